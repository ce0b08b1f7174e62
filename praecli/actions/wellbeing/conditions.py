"""Adding and ending conditions, and the Actions that do only that."""

from collections.abc import Sequence
from itertools import product
from math import ceil
from typing import Annotated, Literal, NamedTuple, Unpack

from praecli.actions.parameters import NEEDED, Common, Flag, Number, Phrase, Targets, Text, Texts, WholeParty
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.actions.timekeeping import spans, timers
from praecli.core.errors import Refusal, UnknownName, Usage
from praecli.core.names import candidates_among, fold, is_name, match, quoted, title
from praecli.core.numbers import MINUS, exact, whole
from praecli.core.units import UNITS, quantity
from praecli.core.values import Message, Sparse
from praecli.engine import commands
from praecli.results.friends import tell_to
from praecli.results.report import Named, Result
from praecli.rules.character import bonuses, conditions, health
from praecli.rules.character.model import Character, Condition
from praecli.rules.downtime.clock import duration_for
from praecli.rules.tables.book import Book
from praecli.rules.tables.words import DURATIONS, ConditionName, Duration, Own

_COUNTED = {
    "fatigue": "fatigue",
    "exhaustion": "exhaustion",
    "exhausted": "exhaustion",
    "reinforce": "reinforce",
}
_MOST_ROUNDS = 100
_POSITIONS = ("prone", "hidden", "flanked", "protected", "concealed", "difficult ground")


class ConditionAdded(Result):
    names: Sequence[str]
    condition: str
    duration: Duration
    stacks: int


class ConditionEnded(Result):
    name: Sparse[str]
    condition: str


class MisspeltCondition(Message):
    typed: str
    near: str

    def __str__(self) -> str:
        return (
            f"There is no condition {quoted(self.typed)}. Did you mean {self.near}? For your own, add --new."
        )


# Any other word, such as a condition of your own or a span of time, is given as `Own`.
ConditionWord = ConditionName | Duration | Literal["rounds"] | int


_Creator = Annotated[str | None, Text("NAME", "Its creator, if not whoever's turn it is.")]


class _Timed(NamedTuple):
    """Some words without any length of time, and that length: as rounds, or else as seconds on the clock."""

    words: list[str]
    rounds: int | None = None
    seconds: int | None = None


def _with_length(typed: Sequence[str], has_clock: bool) -> _Timed:
    words = " ".join(typed).split()
    for start, length in product(range(len(words)), (2, 1)):
        part = words[start : start + length]
        span = quantity([part[0].lstrip(f"-{MINUS}"), *part[1:]], "time")
        # In `burning 2 round` and `poisoned 1 day`, the word is a duration and the number is the stacks.
        if span is None or conditions.duration_named(fold(part[-1])):
            continue
        before = words[: start - 1] if start and fold(words[start - 1]) == "for" else words[:start]
        others, seconds = [*before, *words[start + length :]], spans.length(part)
        if has_clock and seconds and span.unit != UNITS["rounds"]:
            return _Timed(others, seconds=seconds)
        rounds = ceil(span.converted(UNITS["rounds"]))
        if not 0 < rounds <= _MOST_ROUNDS:
            raise Usage(
                f"A condition is timed for 1 to {_MOST_ROUNDS} rounds, not {' '.join(part)}. "
                "For longer, begin the clock with `prae time start`, or give its duration as rest, "
                "day or chronic."
            )
        return _Timed(others, rounds)
    return _Timed(words)


def _named(book: Book, words: Sequence[str], custom: bool) -> Condition:
    condition = conditions.parse(book, " ".join(words))
    if not is_name(condition.name, 100):
        raise Usage("A condition's name is up to 100 printable characters. Type it again.")
    if condition.name in _COUNTED:
        raise Usage(f"That is counted on the sheet. Use: prae gain {_COUNTED[condition.name]}")
    if custom or condition.name in book.circumstances:
        return condition
    known = [*book.conditions, *_POSITIONS]
    if candidates_among(condition.name, known):
        return condition._replace(name=Own(match(condition.name, known, "condition")))
    if near := conditions.misspelling(book, condition.name):
        raise UnknownName(MisspeltCondition(condition.name, near))
    return condition


def _require_one_name(session: Session, name: str) -> None:
    """Words that were typed apart may hold one of the book's conditions, or begin or end with someone."""
    words = name.split()
    if len(words) < 2:
        return
    names = session.manner.player.names if session.manner.player else session.roster.names()
    people = {"me", *(word for one in names.values() for word in fold(one).split())}
    for word in words:
        if word in session.book.conditions or word in _POSITIONS:
            raise UnknownName(MisspeltCondition(name, word))
        if word in people and word in (words[0], words[-1]):
            raise Usage(f"{title(word)} is no part of a condition. Name them with -t, or add --new.")


def add(
    session: Session,
    *typed: Annotated[ConditionWord, Texts("[DURATION] CONDITION [N]"), NEEDED],
    by: _Creator = None,
    new: Annotated[bool, Flag("A condition of your own, however like another it is spelt.")] = False,
    target: Targets = (),
    party: WholeParty = False,
    **_common: Unpack[Common],
) -> ConditionAdded:
    """Add a condition, for the Combat unless you give another duration.

    The durations are short, round, combat, rest, day and chronic. Or give rounds or, on the clock, a span.

    prae condition add burning 2
    prae condition add round impaired -t bram
    prae condition add stunned 2 rounds
    """
    timed = _with_length(list(map(str, typed)), session.time.clock is not None)
    condition = _named(session.book, timed.words, new)
    is_quoted = any(" " in str(word) for word in typed)
    if not new and not is_quoted and condition.name not in session.book.circumstances:
        _require_one_name(session, condition.name)
    return _give(session, session.selected(party, target, changing=True), condition, timed, by)


def bonus(
    session: Session,
    what: Annotated[str, Text("BONUS")],
    amount: Annotated[int, Number("The amount", low=-1000, high=1000)],
    *duration: Annotated[ConditionWord, Texts("DURATION")],
    by: _Creator = None,
    target: Targets = (),
    party: WholeParty = False,
    **_common: Unpack[Common],
) -> ConditionAdded:
    """The GM's temporary gift or penalty: to Guard, Armor, Pace, damage, a skill, attack or any roll.

    It ends as a condition does, and lasts for the Combat unless you give another duration.

    prae bonus armor 2 round
    prae bonus sneak -1 rest
    """
    book = session.book
    subject = match(what, bonuses.subjects(book), "bonus to", book.skills.aliases | {"armour": "armor"})
    if not amount:
        raise Usage("A bonus of 0 changes nothing. Give another, or a negative one for a penalty.")
    timed = _with_length(list(map(str, duration)), session.time.clock is not None)
    lasts = match(" ".join(timed.words), DURATIONS, "duration") if timed.words else "combat"
    condition = Condition(lasts, bonuses.name_for(subject, amount), abs(amount))
    return _give(session, session.selected(party, target, changing=True), condition, timed, by)


def _give(
    session: Session, people: Sequence[Character], condition: Condition, timed: _Timed, by: str | None
) -> ConditionAdded:
    words, rounds, seconds = timed
    if rounds:
        condition = condition._replace(duration="round")
    elif seconds and not any(conditions.duration_named(fold(word)) for word in words):
        condition = condition._replace(duration=duration_for(seconds))
    creator = session.target(by).key if by else None
    worlds.run(
        session,
        commands.AddCondition([character.key for character in people], condition, creator, rounds or 1),
    )
    for character in people:
        if seconds and not character.is_friend and not conditions.is_immune(character, condition.name):
            timers.start(session, "condition", character.key, str(condition), seconds)
    if rounds and rounds > 1:
        session.notes.append(f"It lasts through its creator's next {rounds} turns.")
    if condition.name not in session.book.circumstances and not bonuses.row(session.book, condition.name):
        session.notes.append(
            f"{title(condition.name)} is your own: prae tracks it, and it changes no number."
        )
    names = [character.name for character in people]
    return ConditionAdded(names, condition.name, condition.duration, condition.stacks)


def held_by(character: Character, text: str) -> str:
    """The condition or stance that a typed name means."""
    held = [condition.name for condition in character.state.conditions]
    in_the_book = [conditions.book_name(character.book, name) for name in held]
    names = dict.fromkeys([*in_the_book, *held, *character.state.stances])
    for cause, name in conditions.imposed(character):
        if name == fold(text) and name not in names:
            raise Refusal(
                f"{character.name} is {title(name)} because of {cause}, and it ends only when that does."
            )
    return match(text, names, f"condition on {character.name} called", character.book.conditions.aliases)


def _without(character: Character, name: str, duration: Duration | None, stacks: int | None) -> Character:
    state = character.state
    matching = [
        held
        for held in state.conditions
        if conditions.is_called(character.book, held, name) and duration in (None, held.duration)
    ]
    if not matching and name not in state.stances:
        raise Refusal(
            f"{character.name} has {title(name)}, but not for that duration. Leave the duration out."
        )
    removed = stacks or sum(held.stacks for held in matching)
    character = conditions.reduce(character, lambda held: held in matching, removed)
    return character.with_state(stances=tuple(stance for stance in state.stances if stance != name))


def _with_stacks(words: list[str]) -> tuple[list[str], int | None]:
    """The other words, and the first number among them. A word alone is the name."""
    if len(words) > 1:
        for place, word in enumerate(words):
            if exact(word) is not None:
                return [*words[:place], *words[place + 1 :]], whole(word, "The stacks", 1)
    return words, None


def _with_duration(words: list[str]) -> tuple[list[str], Duration | None]:
    """The other words, and a duration that comes first or last."""
    if len(words) > 1:
        if duration := conditions.duration_named(fold(words[0])):
            return words[1:], duration
        if duration := conditions.duration_named(fold(words[-1])):
            return words[:-1], duration
    return words, None


def remove(
    session: Session,
    *typed: Annotated[ConditionWord, Texts("[DURATION] HELD [N]"), NEEDED],
    target: Targets = (),
    **_common: Unpack[Common],
) -> ConditionEnded:
    """Remove a condition, or some stacks of it.

    prae condition remove burning
    """
    words, stacks = _with_stacks(" ".join(map(str, typed)).split())
    words, duration = _with_duration(words)
    for character in session.selected(False, target):
        if character.is_friend:
            name: str = _named(session.book, words, custom=False).name
            session.notes.append(tell_to(character.name, "remove", name))
            continue
        name = held_by(character, " ".join(words))
        session.save(_without(character, name, duration, stacks))
    return ConditionEnded(None, name)


def cleanse(
    session: Session,
    condition: Annotated[ConditionName, Phrase("HELD")],
    *,
    focus: Annotated[bool, Flag("Use your Focus and 1 Recovery, not your Action.")] = False,
    target: Annotated[str | None, Text("NAME", "Who Cleanses; the same as -c.", "-t")] = None,
    **_common: Unpack[Common],
) -> ConditionEnded:
    """End every stack of a Short, Round or Combat condition.

    prae cleanse burning
    """
    character = session.character() if target is None else session.with_sheet(session.target(target))
    health.require_alive(character)
    name = held_by(character, condition)
    worlds.run(session, commands.Cleanse(character.key, name, focus))
    return ConditionEnded(character.name, name)


def defend(session: Session, **_common: Unpack[Common]) -> Named:
    """Use your Action for Round Covered.

    prae defend
    """
    character = session.character()
    worlds.run(session, commands.Defend(character.key))
    return Named(character.name)
