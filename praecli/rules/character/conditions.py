"""Conditions: their words, how they stack, and when they end."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from praecli.core.errors import Refusal, Usage
from praecli.core.names import fold, nearest, quoted, title
from praecli.core.numbers import LIMIT, whole
from praecli.rules.character.model import FRIEND, Character, Condition
from praecli.rules.tables.book import Book
from praecli.rules.tables.effects import ConditionRow
from praecli.rules.tables.words import DURATIONS, ConditionName, Duration, Own

BRIEF = DURATIONS[:2]
CLEANSABLE = DURATIONS[:3]
_NO_EFFECT = ConditionRow()


def duration_named(word: str) -> Duration | None:
    return next((duration for duration in DURATIONS if duration == word), None)


@lru_cache(maxsize=1024)
def parse(book: Book, text: str) -> Condition:
    """As in 'combat burning 2', in any order. The duration is Combat unless given, and a name that the book
    lacks is the GM's own."""
    by, ends = "", 0
    if origin := re.search(r" \(by (.+?)(?:, round (\d{1,7}))?\)$", text):
        text, by, ends = text[: origin.start()], origin[1], int(origin[2] or 0)
    against = ""
    if opponent := re.search(r" \(against (.+)\)$", text):
        text, against = text[: opponent.start()], opponent[1]
    numbers = [word for word in text.split() if re.fullmatch(r"[-+−]?[\d./]+", word)]
    words = fold(" ".join(word for word in text.split() if word not in numbers)).split()
    duration: Duration = "combat"
    for end in (0, -1):
        if words and (named := duration_named(words[end])):
            duration = named
            del words[end]
            break
    name = " ".join(words)
    if len(numbers) > 1 or not re.fullmatch(r"[^()]*[^\d\s()./+]", name):
        raise Usage(f"{quoted(text)} names no condition. Write one as: combat burning 2.")
    if name not in book.conditions:
        name = book.conditions.aliases.get(name, name)
    count = whole(numbers[0], "The stacks", 1) if numbers else 1
    return Condition(duration, Own(name), count, by, ends, against)


@lru_cache(maxsize=1024)
def row(book: Book, name: str) -> ConditionRow:
    for table in (book.conditions, book.states):
        if name in table:
            return table[name]
    from praecli.rules.character import bonuses

    return bonuses.row(book, name) or _NO_EFFECT


def misspelling(book: Book, name: str) -> str | None:
    """The condition that a name of the GM's own looks too much like."""
    if name in book.circumstances:
        return None
    return nearest(name, [*book.conditions, "prone", "hidden"], 0.8)


def book_name(book: Book, name: str) -> str:
    """The named condition that this one is, as Rage's is Boosted. A position only has the like effect."""
    state = row(book, name)
    return state.counts_as if state.counts_as and not state.text else name


def label(book: Book, condition: Condition) -> str:
    """As in 'Combat Burning 2', or 'Round Boosted (Rage)' for one that an ability has narrowed."""
    state = row(book, condition.name)
    kind = "reinforce" if state.reinforce else book_name(book, condition.name)
    source = state.shown or condition.name
    words = [title(f"{condition.duration} {source if kind == condition.name else kind}")]
    if state.face:
        words.append(f"(on a {condition.stacks})")
    elif condition.stacks > 1:
        words.append(str(condition.stacks))
    if kind != condition.name:
        words.append(f"({title(source)})")
    if condition.against:
        words.append(
            "(against "
            f"{title(os.path.basename(condition.against).removesuffix('.toml').removeprefix(FRIEND))})"
        )
    return " ".join(words)


def counted(book: Book, condition: Condition) -> tuple[str, int]:
    """The label of one stack of it, and how many there are."""
    if row(book, condition.name).face:
        return label(book, condition), 1
    return label(book, condition._replace(stacks=1)), condition.stacks


def is_called(book: Book, condition: Condition, name: str) -> bool:
    return name in (condition.name, book_name(book, condition.name))


def is_immune(character: Character, name: str) -> bool:
    immune = character.build.immune
    return bool(immune) and (name in immune or book_name(character.book, name) in immune)


def add(character: Character, new: Condition) -> Character:
    """Named conditions stack, whoever gives them. An ability's other effects are refreshed (ruling 8)."""
    if is_immune(character, new.name):
        return character
    held = list(character.state.conditions)
    if book_name(character.book, new.name) in character.book.states:
        others = (old for old in held if (old.name, old.against) != (new.name, new.against))
        return character.with_state(conditions=(*others, new))
    for index, old in enumerate(held):
        if old.name == new.name and old._replace(stacks=0) == new._replace(stacks=0):
            held[index] = old._replace(stacks=min(old.stacks + new.stacks, LIMIT))
            return character.with_state(conditions=tuple(held))
    return character.with_state(conditions=(*held, new))


def end(character: Character, ends: Callable[[Condition], bool]) -> Character:
    """Without the conditions that match. If none does, it is the very same character."""
    if not character.state.conditions:
        return character
    kept = tuple([held for held in character.state.conditions if not ends(held)])
    return character if kept == character.state.conditions else character.with_state(conditions=kept)


def end_brief(character: Character) -> Character:
    return end(character, lambda held: held.duration in BRIEF)


def rounds_later(
    character: Character, rounds: int, spared: Callable[[Condition], bool] = lambda _: False
) -> Character:
    """Outside a fight, Short and Round conditions end, but for those that have more rounds to run."""
    held = character.state.conditions
    running = [
        one._replace(round=one.round - rounds)
        for one in held
        if one.by == character.key and one.round > rounds
    ]
    ended = end(character, lambda one: one.duration in BRIEF and not spared(one))
    return ended.with_state(conditions=(*ended.state.conditions, *running)) if running else ended


def end_short(character: Character, name: ConditionName) -> Character:
    return end(character, lambda held: (held.duration, held.name) == ("short", name))


def cleanse(character: Character, name: str) -> Character:
    book = character.book
    cleansed = end(character, lambda held: is_called(book, held, name) and held.duration in CLEANSABLE)
    if cleansed is character:
        raise Refusal(
            f"Cleanse ends Short, Round and Combat conditions, and this {title(name)} lasts longer. "
            "It takes a rest."
        )
    return cleansed


def reduce(character: Character, which: Callable[[Condition], bool], stacks: int) -> Character:
    """With some stacks gone from the matching conditions, the shortest-lived first."""
    held = list(character.state.conditions)
    for index in sorted(range(len(held)), key=lambda index: DURATIONS.index(held[index].duration)):
        if which(held[index]):
            taken = min(stacks, held[index].stacks)
            held[index] = held[index]._replace(stacks=held[index].stacks - taken)
            stacks -= taken
    return character.with_state(conditions=tuple(condition for condition in held if condition.stacks))


def labels(character: Character, durations: Sequence[Duration] = DURATIONS) -> list[str]:
    """What is held, as the table says it: the stacks of several creators count together."""
    counts: dict[Condition, int] = {}
    for held in character.state.conditions:
        if held.duration in durations:
            kind = Condition(held.duration, held.name, against=held.against)
            counts[kind] = counts.get(kind, 0) + held.stacks
    return [label(character.book, kind._replace(stacks=count)) for kind, count in counts.items()]


def imposed(character: Character) -> list[tuple[str, ConditionName]]:
    """Conditions that last as long as their cause does: (cause, condition)."""
    found: list[tuple[str, ConditionName]] = []
    if character.state.hp <= 0:
        found += [("dying", "impaired"), ("dying", "bleeding")]
    injuries = character.book.injuries
    for name in character.state.injuries:
        if name in injuries and (condition := injuries[name].condition):
            found.append((name, condition))
    return [one for one in found if not is_immune(character, one[1])] if character.build.immune else found


def stacks(character: Character) -> Mapping[ConditionName, int]:
    """Every condition that holds, whatever its cause or duration."""
    state = character.state
    if not state.conditions and not state.injuries and state.hp > 0:
        return {}
    causes = tuple(imposed(character)) if state.injuries or state.hp <= 0 else ()
    return _stacks(character.build.book, state.conditions, causes)


def has(character: Character, name: ConditionName) -> bool:
    """Unlike `in`, this has mypy check the name."""
    return name in stacks(character)


@lru_cache(maxsize=4096)
def _stacks(
    book: Book, conditions: tuple[Condition, ...], causes: tuple[tuple[str, ConditionName], ...]
) -> dict[ConditionName, int]:
    counts: dict[ConditionName, int] = {}
    held = [(condition.name, condition.stacks) for condition in conditions]
    for name, count in [*held, *((name, 1) for _, name in causes)]:
        counts[name] = counts.get(name, 0) + count
        if alike := row(book, name).counts_as:
            counts[alike] = counts.get(alike, 0) + count
    return counts
