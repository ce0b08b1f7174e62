"""Adding and removing injuries."""

from typing import Annotated, Unpack

from praecli.actions.parameters import (
    NEEDED,
    Common,
    Number,
    Phrase,
    Targets,
    Texts,
)
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal, Usage
from praecli.core.names import candidates_among, fold, is_name, match, nearest
from praecli.core.numbers import whole
from praecli.results.friends import tell_to
from praecli.results.health import InjuryResult
from praecli.rules.character import health
from praecli.rules.character.model import Character


def _injured(character: Character, name: str, recovery: int | None) -> Character:
    """A new injury takes the place of an unnamed one, and what that one costs unless a cost is given."""
    injuries = character.state.injuries
    if name in injuries and recovery is None:
        raise Refusal(f"{character.name} already has that injury. Change what it takes with --recovery N.")
    unnamed = next((held for held in injuries if held.startswith(health.UNNAMED_INJURY)), None)
    if unnamed is None or name in injuries:
        return health.with_injury(character, name, recovery or 1)
    if character.state.wound == unnamed:
        character = character.with_state(wound=name)
    return health.with_injury(
        health.with_injury(character, unnamed, None), name, recovery or injuries[unnamed]
    )


def add_injury(
    session: Session,
    *words: Annotated[str, Texts("INJURY"), NEEDED],
    recovery: Annotated[int | None, Number("The Recovery that mends it.", low=1)] = None,
    target: Targets = (),
    **_common: Unpack[Common],
) -> InjuryResult:
    """Add an injury, or name the one left by dropping to 0 HP.

    prae injury add concussion --recovery 3
    """
    if recovery is None and len(words) > 1 and words[-1].isdecimal():
        words, recovery = words[:-1], whole(words[-1], "The Recovery", 1)
    text = " ".join(words)
    table = session.book.injuries
    found = candidates_among(text, table)
    name = found[0] if len(found) == 1 else fold(text)
    if not is_name(name, 200):
        raise Usage("Name the injury in up to 200 characters, as in: prae injury add concussion")
    if name not in table:
        near = nearest(name, table)
        session.notes.append(
            "The book gives that injury no effect." + (f" Did you mean {near}?" if near else "")
        )
    injured = [
        session.save(_injured(character, name, recovery)) for character in session.selected(False, target)
    ]
    return InjuryResult(name, injured[-1].state.injuries[name])


def remove_injury(
    session: Session,
    injury: Annotated[str, Phrase("OWN-INJURY")],
    *,
    target: Targets = (),
    **_common: Unpack[Common],
) -> InjuryResult:
    """Remove an injury without spending Recovery.

    prae injury remove concussion
    """
    for character in session.selected(False, target):
        if character.is_friend:
            name = fold(injury)
            session.notes.append(tell_to(character.name, "remove", name))
            continue
        name = match(injury, character.state.injuries, f"injury on {character.name} called")
        session.save(health.with_injury(character, name, None))
    return InjuryResult(name)
