"""The effort commands."""

from collections.abc import Sequence
from typing import Annotated, Any, Unpack, cast

from praecli.actions.guests.options import only_with
from praecli.actions.guests.sheets import playing, sheet_of
from praecli.actions.parameters import Choice, Common, Flag, Names, Number, Numbers, Phrase
from praecli.actions.session.current import Session
from praecli.core.errors import Usage
from praecli.core.names import listed
from praecli.core.values import fields
from praecli.results.guests import Played
from praecli.results.report import Result
from praecli.systems.effort import resolving, rules
from praecli.systems.effort.character import GAME


class Resolved(resolving.NetSuccesses, Result):
    pass


class Designing(Common, total=False):
    proximity: Annotated[int, Number("Effort for targets, area and range.")]
    potency: Annotated[int, Number("Effort for strength.")]
    portents: Annotated[int, Number("Effort for dice.")]
    permanence: Annotated[int, Number("Effort for duration.")]
    shorter: Annotated[int, Number("Steps of Permanence to give up.")]
    shape: Annotated[str | None, Choice(rules.SHAPES, "An area instead of targets.")]
    sympathetic: Annotated[bool, Flag("Target from afar: 1 Effort for +10 range.")]
    stipulations: Annotated[int, Number("Target filters and end conditions, at 1 Effort each.")]
    saves: Annotated[int, Number("Further saves needed to end it, at 1 Effort each.")]
    ritual: Annotated[bool, Flag("Cast for 1d4+1 rounds, which are rolled: +3 Effort.")]
    longer: Annotated[
        int,
        Number(
            "Further steps of casting time, for 1 Effort each (a house ruling).",
            high=len(rules.LONGER_CASTINGS),
        ),
    ]
    resources: Annotated[int, Number("Resource Points spent, for 1 Effort each.")]
    helpers: Annotated[int, Number("Helpers in a ritual, who raise the cap.")]
    target_level: Annotated[int | None, Number("The target's level, which caps the duration.")]
    harm: Annotated[str | None, Choice(rules.HARMS, "The kind of damage dealt or healed; else fatigue.")]
    pools: Annotated[int | None, Number("How many of the three pools it damages.", low=1, high=3)]


def build(
    session: Session,
    domain: Annotated[str, Phrase("DOMAIN")],
    *,
    kind: Annotated[str | None, Choice(rules.KINDS, "What it does, which picks the Practice.")] = None,
    **how: Unpack[Designing],
) -> Played[rules.Effect]:
    """Build an effect from a Domain, Practices and Effort.

    prae effort build fire --kind damage --proximity 2 --potency 1 -c ember
    """
    if kind is None:
        raise Usage(f"Say what the effect does, with --kind {listed(rules.KINDS, 'or')}.")
    design = rules.Design(domain=domain, kind=kind, **cast("dict[str, Any]", how))
    return playing(session, GAME, lambda sheet, dice: (sheet, rules.build(sheet, dice, design)))


def resolve(
    session: Session,
    *,
    successes: Annotated[int | None, Number("The successes rolled at the table.")] = None,
    defense: Annotated[Sequence[int], Numbers("A foe's Domain + Practice; repeat it for each.")] = (),
    vs: Annotated[Sequence[str], Names("NAME", "Foes who defend by their sheets, after any --defense.")] = (),
    vs_skill: Annotated[
        Sequence[str], Names("TEXT", "Their Domain,Practice: their best and Resilience unless given.")
    ] = (),
    interrupt: Annotated[int, Number("The successes of an interrupting effect.")] = 0,
    potency: Annotated[int | None, Number("The effect's Potency, to show beside the defeat.")] = None,
    **_common: Unpack[Common],
) -> Resolved:
    """Net successes against each defender.

    prae effort resolve --successes 3 --defense 6 --defense 4
    """
    if successes is None:
        raise Usage("These rules name no die. Roll at the table, and give the count with --successes N.")
    only_with("--vs", bool(vs), vs_skill=vs_skill)
    sheets = (sheet_of(session, GAME, session.key(name)) for name in vs)
    foes = [resolving.Foe(stat) for stat in defense]
    foes += (resolving.defending(sheet, vs_skill) for sheet in sheets)
    return Resolved(**fields(resolving.resolve(successes, foes, interrupt, potency)))
