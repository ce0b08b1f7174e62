"""Spending mana on a scene, and the scene's end."""

from collections.abc import Sequence
from typing import Annotated, Unpack

from praecli.actions.parameters import Common, Number, Text, WholeParty
from praecli.actions.session.current import Session
from praecli.core.names import title
from praecli.core.terms import Total
from praecli.results.report import Result
from praecli.rules.character import conditions, derived, health


class Boosted(Result):
    name: str
    skill: str
    mana: int


class Converted(Result):
    name: str
    conversion: Total
    momentum: int


class SceneEnded(Result):
    names: Sequence[str]


def boost(session: Session, skill: Annotated[str, Text("SKILL")], **_common: Unpack[Common]) -> Boosted:
    """Spend 1 mana to Boost a skill for the scene.

    prae boost lore
    """
    character, skill = session.character(), session.book.skills.match(skill, "skill")
    health.require_alive(character)
    character = character.spend("mana", 1, f"Boosting {title(skill)}")
    session.save(character.with_scene_dice(skill, 1))
    return Boosted(character.name, skill, character.state.mana)


def convert(
    session: Session, mana: Annotated[int, Number("The mana", low=1)] = 1, **_common: Unpack[Common]
) -> Converted:
    """Turn mana into Momentum.

    prae convert
    """
    # The other commands here should not wait for the engine to load.
    from praecli.actions.session import worlds
    from praecli.engine.commands import Convert

    character = session.character()
    worlds.run(session, Convert(character.key, mana))
    momentum = session.open(character.key).state.momentum
    return Converted(character.name, derived.conversion(character), momentum)


def end_scene(session: Session, *, party: WholeParty = False, **_common: Unpack[Common]) -> SceneEnded:
    """End the scene's boosts, and Short and Round conditions outside a fight.

    prae scene end --party
    """
    people = session.selected(party, changing=True)
    for character in people:
        if not session.in_fight(character.key):
            character = conditions.end_brief(character).with_state(momentum=0)
        session.save(character.with_state(scene={}))
    return SceneEnded([character.name for character in people])
