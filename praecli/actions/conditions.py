"""Adding and ending conditions, and the Actions that do only that."""

from collections.abc import Sequence

from praecli.actions.session.current import Session
from praecli.actions.steps import inflict
from praecli.core.errors import Refusal, UnknownName, Usage
from praecli.core.names import candidates, fold, is_name, match, quoted, title
from praecli.core.numbers import exact, whole
from praecli.core.terms import Report
from praecli.rules.character import abilities, conditions
from praecli.rules.character.model import Character, Condition
from praecli.rules.tables.book import Book

_COUNTED = {
    "fatigue": "fatigue",
    "exhaustion": "exhaustion",
    "exhausted": "exhaustion",
    "reinforce": "reinforce",
}


def _named(book: Book, words: Sequence[str], custom: bool) -> Condition:
    condition = conditions.parse(book, " ".join(words))
    if not is_name(condition.name, 100):
        raise Usage("A condition's name is up to 100 printable characters. Type it again.")
    if condition.name in _COUNTED:
        raise Usage(f"That is counted on the sheet. Use: prae gain {_COUNTED[condition.name]}")
    if custom or conditions.is_known(book, condition.name):
        return condition
    known = [*book["conditions"], "prone", "hidden", "flanked", "protected", "concealed", "difficult ground"]
    if candidates(condition.name, ((name, name) for name in known)):
        return condition._replace(name=match(condition.name, known, "condition"))
    if near := conditions.misspelling(book, condition.name):
        raise UnknownName(
            f"There is no condition {quoted(condition.name)}. Did you mean {near}? For your own, add --new."
        )
    return condition


def add(
    session: Session, words: Sequence[str], targets: Sequence[str], by: str | None, custom: bool, party: bool
) -> Report:
    condition = _named(session.book, words, custom)
    creator = session.target(by).key if by else session.encounter.turn if session.encounter else None
    people = session.selected(party, targets, changing=True)
    for character in people:
        inflict(session, character.key, condition, creator)
    if not conditions.is_known(session.book, condition.name):
        session.notes.append(
            f"{title(condition.name)} is your own: prae tracks it, and it changes no number."
        )
    names = [character.name for character in people]
    return {
        "names": names,
        "condition": condition.name,
        "duration": condition.duration,
        "stacks": condition.stacks,
    }


def _held(character: Character, text: str) -> str:
    names = dict.fromkeys([*(held.name for held in character.state.conditions), *character.state.stances])
    for cause, name in conditions.imposed(character):
        if name == fold(text) and name not in names:
            raise Refusal(
                f"{character.name} is {title(name)} because of {cause}, and it ends only when that does."
            )
    return match(text, names, f"condition on {character.name} called", character.book.aliases("conditions"))


def remove(session: Session, words: Sequence[str], targets: Sequence[str]) -> Report:
    words = " ".join(words).split()
    stacks = whole(words.pop(), "The stacks", 1) if words[1:] and exact(words[-1]) is not None else None
    duration = fold(words.pop(0)) if words[1:] and fold(words[0]) in conditions.DURATIONS else None
    for character in session.selected(False, targets):
        name = _held(character, " ".join(words))
        matching = [
            held
            for held in character.state.conditions
            if held.name == name and duration in (None, held.duration)
        ]
        if not matching and name not in character.state.stances:
            raise Refusal(
                f"{character.name} has {title(name)}, but not for that duration. Leave the duration out."
            )
        character = conditions.reduce(
            character, matching.__contains__, stacks or sum(held.stacks for held in matching)
        )
        session.save(
            character.with_state(stances=tuple(held for held in character.state.stances if held != name))
        )
    return {"condition": name}


def cleansed(character: Character, text: str) -> Character:
    name = _held(character, text)
    after = conditions.end(
        character, lambda held: held.name == name and held.duration in conditions.CLEANSABLE
    )
    if after is character:
        raise Refusal(
            f"Cleanse ends Short, Round and Combat conditions, and this {title(name)} lasts longer. "
            f"It takes a rest."
        )
    return after


def cleanse(session: Session, text: str, focus: bool, name: str | None) -> Report:
    character, takes = (
        session.character() if name is None else session.target(name),
        "focus" if focus else "action",
    )
    abilities.require_able(character, "Cleanse", {takes})
    name = _held(character, text)
    character = cleansed(character.spend("recovery", focus, "Cleansing with a Focus"), name)
    session.save(abilities.take_part_of_turn(character, takes, session.in_fight(character.key)))
    return {"name": character.name, "condition": name}


def defend(session: Session) -> Report:
    character = session.character()
    abilities.require_able(character, "Defend", {"action"})
    session.save(abilities.take_part_of_turn(character, "action", session.in_fight(character.key)))
    inflict(session, character.key, Condition("round", "covered"), character.key)
    return {"name": character.name}
