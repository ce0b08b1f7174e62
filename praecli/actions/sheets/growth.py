"""Gaining a level, and making the choices that are left."""

from collections.abc import Mapping, Sequence
from typing import Unpack

from praecli.actions.chronicle import story
from praecli.actions.parameters import WholeParty
from praecli.actions.session import differences
from praecli.actions.session.current import Session
from praecli.actions.sheets.creation import tell_unspent
from praecli.actions.sheets.picks import Growth, Picks, completed
from praecli.core.errors import Refusal
from praecli.core.values import ForText, replace
from praecli.results.report import Change, Party, Result, one_or_party
from praecli.rules.character import derived, resources
from praecli.rules.character.model import Build, Character
from praecli.rules.creation import legality
from praecli.rules.tables.words import PARENT, TOP_LEVEL


class Grown(Result):
    name: str
    level: int
    unspent: Mapping[str, int]
    # The changes to the sheet, and to all that follows from it.
    table: ForText[Sequence[Change]]


def levelled(build: Build) -> Build:
    """A level higher, with its choices still to make."""
    if build.level >= TOP_LEVEL:
        raise Refusal(
            f"{build.name} is level {TOP_LEVEL}, where the book's table ends. "
            "`prae check` lists what is unspent."
        )
    # Attributes written out to match the table keep following it.
    kept = {
        name: value
        for name, value in build.attributes.items()
        if name in PARENT or name not in build.priority
    }
    return replace(build, level=build.level + 1, attributes=kept)


def _grow(session: Session, before: Character, picks: Picks, levelling: bool) -> Grown:
    """Gain a level or not, and spend what there is to spend. Damage taken stays taken."""
    build = completed(levelled(before.build) if levelling else before.build, picks, session.dice.random)
    state, after = before.state, before.with_build(build)
    old, new = derived.capacities(before), derived.capacities(after)
    xp = max(0, state.xp - resources.xp_to_level(before.build.level)) if levelling else state.xp
    after = session.save(
        after.with_state(
            hp=state.hp + max(0, new.hp - old.hp) if state.hp > 0 else state.hp,
            mana=state.mana + max(0, new.mana - old.mana),
            recovery=state.recovery + max(0, new.recovery - old.recovery),
            xp=xp,
        )
    )
    tell_unspent(session, build)
    if levelling:
        story.of_party(session, after, "level", amount=build.level)
    if levelling and build.level < TOP_LEVEL:
        needed = max(0, resources.xp_to_level(build.level) - xp)
        session.notes.append(f"Level {build.level + 1} takes {needed} more XP (a house ruling).")
    return Grown(build.name, build.level, legality.unspent(build), differences.of_growth(before, after))


def _grow_all(session: Session, picks: Picks, levelling: bool, party: bool = False) -> Grown | Party[Grown]:
    people = [session.open(session.sheet(one.key)) for one in session.selected(party, changing=True)]
    if levelling:
        people = session.living(people, party)
    return one_or_party([_grow(session, character, picks, levelling) for character in people], party)


def level_up(session: Session, *, party: WholeParty = False, **how: Unpack[Growth]) -> Grown | Party[Grown]:
    """Gain a level. In a terminal it asks for each choice.

    prae level-up
    prae level-up --skill awareness --random
    """
    return _grow_all(session, Picks(**how, way=None, priority=()), levelling=True, party=party)


def choose(session: Session, **how: Unpack[Picks]) -> Grown | Party[Grown]:
    """Make the choices that are still unspent.

    prae choose
    prae choose --random
    """
    return _grow_all(session, how, levelling=False)
