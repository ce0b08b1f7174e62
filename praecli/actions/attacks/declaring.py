"""What every attack is declared with, and handing one to the engine."""

from collections.abc import Sequence
from typing import Annotated, TypedDict

from praecli.actions.fights import uses
from praecli.actions.parameters import Flag, Names, Number, Targets, Text, Texts
from praecli.actions.rolling.circumstances import Boosts, Critical, Holding, circumstances, situation_of
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.core.values import replace
from praecli.engine import commands, events
from praecli.engine.position import StatedPosition
from praecli.rules.character import effects, health
from praecli.rules.character.effects import NOTHING, Situation
from praecli.rules.character.model import Character
from praecli.rules.rolls import checks
from praecli.rules.tables.words import AttackSkill


class Attacking(Boosts, Critical, Holding, total=False):
    target: Targets
    target_is: Annotated[Sequence[str], Names("CONDITION", "Anything else that holds for the target.")]
    with_: Annotated[
        Sequence[str], Texts("ABILITY", "An ability to use; ABILITY=5 or ABILITY=OPTION picks a tier.")
    ]


class AtAGuard(Attacking, total=False):
    preview: Annotated[bool, Flag("Show the chance and the expected damage, without rolling.", "--odds")]
    flanked: Annotated[bool, Flag("The target is Flanked.")]
    protected: Annotated[bool, Flag("The target is beside an ally.")]


class Helped(TypedDict, total=False):
    ally: Annotated[Sequence[str], Names("NAME", "The ally whom an effect, or a Scold's Marks, helps.")]
    place: Annotated[str | None, Text("SPACE", "Where an ability used with it lays something on the map.")]
    near: Annotated[Sequence[str], Names("NAME", "Those close enough for their Talents to count.")]


class Aimed(AtAGuard, Helped, total=False):
    pass


class Blasting(Attacking, Helped, total=False):
    pass


Threats = Annotated[int, Number("Enemies who threaten you.", high=1000)]
Guard = Annotated[int | None, Number("The Guard of a target with no sheet.")]


def attacker_of(session: Session, skill: AttackSkill, how: Aimed) -> Character:
    """Someone who cannot attack at all hears so before any slip in a name."""
    attacker = session.character()
    if not how.get("preview"):
        health.require_alive(attacker)
        checks.require_rank(attacker, skill)
    return attacker


def _holding(session: Session, words: Sequence[str], more: Situation) -> Situation:
    return effects.stacked(
        situation_of(session.book, words), {name: count for name, count in more.items() if count}
    )


def surroundings(
    session: Session, how: Aimed, own: Situation = NOTHING, theirs: Situation = NOTHING
) -> tuple[StatedPosition, list[str]]:
    """Where people stand, and the allies whom the attack may help. `own` and `theirs` hold besides."""
    near, allies = session.keys(how.get("near", ())), session.keys(how.get("ally", ()))
    flags = effects.whether(flanked=how.get("flanked", False), protected=how.get("protected", False))
    attacker_is = _holding(session, how.get("while_", ()), own)
    target_is = _holding(session, how.get("target_is", ()), {**flags, **theirs})
    return StatedPosition(attacker_is, target_is, near), allies


def run(
    session: Session,
    attack: commands.Strike | commands.Scold | commands.Blast,
    position: StatedPosition,
    how: Aimed,
) -> list[events.Event]:
    """Add the dice and the abilities that any attack may have, and hand it to the engine."""
    attacker = session.open(attack.attacker)
    declared = [uses.declared(attacker, text) for text in how.get("with_", ())]
    # What holds for the attacker is part of the position.
    adjust = replace(circumstances(**how), holding=()).adjustments(session.book)
    attack = replace(attack, adjust=adjust, uses=declared)
    if (place := how.get("place")) is not None:
        attack = replace(attack, place=uses.space(session, place))
    return worlds.run(session, commands.Preview(attack) if how.get("preview") else attack, position)


def element_named(session: Session, text: str | None) -> str | None:
    return session.book.elements.match(text, "element") if text else None


def needs_their_guard(name: str) -> str:
    return f"{name}'s Guard is on their own sheet. Ask, and give --guard N in place of their name."
