"""What the GM calls out, where the enemy has no sheet: whether an attack hit, or an enemy's total."""

from collections.abc import Sequence
from typing import Annotated, Unpack

from praecli.actions.attacks import reporting
from praecli.actions.parameters import Common, Flag, Number, Text
from praecli.actions.rolling.circumstances import While, situation_of
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.actions.wellbeing import amounts
from praecli.core.expressions.rolling import Rolled
from praecli.core.terms import Total
from praecli.core.values import Flat, ForText, Sparse
from praecli.engine import commands, events
from praecli.engine.position import StatedPosition
from praecli.results.attacks import EffectText, ScoldResult, StrikeResult
from praecli.results.report import Result
from praecli.rules.attacks import damage_types
from praecli.rules.tables.words import DamageType


class Called(Result):
    name: str
    attack: str
    hit: bool
    damage: int
    effect: str | None
    effects: Sequence[EffectText]
    # A Scold's dice.
    hits: Sparse[int] = None


class Met(Result):
    name: str
    result: int
    guard: Total
    hit: bool
    # None where no damage was given.
    dealt: Total | None
    # What the attacker's roll should have gained or lost.
    their_dice: ForText[Total]
    rolled: Flat[Rolled | None]


def _judged(session: Session, hits: int | None) -> Called:
    attacker, trigger = session.character(), worlds.trigger(session)
    if trigger and trigger.attacker == attacker.key:
        # The allies whom it helps are moved too.
        for key in trigger.characters:
            session.open(key)
    attack = reporting.of_events(session, worlds.run(session, commands.Judge(attacker.key, hits)))
    if isinstance(attack, ScoldResult):
        return Called(attacker.name, "scold", attack.hits > 0, attack.damage, None, (), attack.hits)
    assert isinstance(attack, StrikeResult)
    return Called(
        attacker.name, attack.weapon, bool(attack.hit), attack.damage.value, attack.effect, attack.effects
    )


def landed(
    session: Session,
    hits: Annotated[int | None, Number("The dice that hit", low=1, high=1000)] = None,
    **_common: Unpack[Common],
) -> Called:
    """The GM says that your last attack hit. You get what a hit gives you, and nothing is rolled.

    For a Scold, say how many of its dice hit.

    prae landed
    """
    return _judged(session, hits)


def missed(session: Session, **_common: Unpack[Common]) -> Called:
    """The GM says that your last attack missed.

    prae missed
    """
    return _judged(session, 0)


def incoming(
    session: Session,
    result: Annotated[int, Number("The total", low=-1000)],
    *,
    damage: Annotated[int | str | None, Text("AMOUNT", "What it deals if it hits.")] = None,
    type: Annotated[DamageType | None, Text("DAMAGE", "The type of that damage.")] = None,
    scold: Annotated[bool, Flag("It is a Scold, and so Psychic.")] = False,
    while_: While = (),
    **_common: Unpack[Common],
) -> Met:
    """An enemy's total, against your Guard as it now stands.

    Without --damage it only answers.

    prae incoming 12
    prae incoming 12 --damage 6 --type fire
    """
    victim = session.character()
    kind = damage_types.named(type or ("psychic" if scold else "bludgeoning"))
    amount, rolled = (None, None) if damage is None else amounts.settle(session, damage, "The damage")
    command = commands.Incoming(victim.key, "scold" if scold else "strike", result, amount, kind)
    happened = worlds.run(session, command, StatedPosition(targets=situation_of(session.book, while_)))
    met, hurt = worlds.the(events.AttackMet, happened), worlds.first(events.Damaged, happened)
    dealt = hurt.dealt if hurt else Total()
    return Met(victim.name, result, met.guard, met.hit, None if amount is None else dealt, met.dice, rolled)
