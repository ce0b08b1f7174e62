"""The effort commands."""

from collections.abc import Sequence
from typing import Annotated, Unpack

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


def build(
    session: Session,
    domain: Annotated[str, Phrase("DOMAIN")],
    *,
    kind: Annotated[str | None, Choice(rules.KINDS, "What it does, which picks the Practice.")] = None,
    proximity: Annotated[int, Number("Effort for targets, area and range.")] = 0,
    potency: Annotated[int, Number("Effort for strength.")] = 0,
    portents: Annotated[int, Number("Effort for dice.")] = 0,
    permanence: Annotated[int, Number("Effort for duration.")] = 0,
    shorter: Annotated[int, Number("Steps of Permanence to give up.")] = 0,
    shape: Annotated[str | None, Choice(rules.SHAPES, "An area instead of targets.")] = None,
    sympathetic: Annotated[bool, Flag("Target from afar: 1 Effort for +10 range.")] = False,
    stipulations: Annotated[int, Number("Target filters and end conditions, at 1 Effort each.")] = 0,
    saves: Annotated[int, Number("Further saves needed to end it, at 1 Effort each.")] = 0,
    ritual: Annotated[bool, Flag("Cast for 1d4+1 rounds, which are rolled: +3 Effort.")] = False,
    longer: Annotated[
        int,
        Number(
            "Further steps of casting time, for 1 Effort each (a house ruling).",
            high=len(rules.LONGER_CASTINGS),
        ),
    ] = 0,
    resources: Annotated[int, Number("Resource Points spent, for 1 Effort each.")] = 0,
    helpers: Annotated[int, Number("Helpers in a ritual, who raise the cap.")] = 0,
    target_level: Annotated[int | None, Number("The target's level, which caps the duration.")] = None,
    harm: Annotated[
        str | None, Choice(rules.HARMS, "The kind of damage dealt or healed; else fatigue.")
    ] = None,
    pools: Annotated[int | None, Number("How many of the three pools it damages.", low=1, high=3)] = None,
    **_common: Unpack[Common],
) -> Played[rules.Effect]:
    """Build an effect from a Domain, Practices and Effort.

    prae effort build fire --kind damage --proximity 2 --potency 1 -c ember
    """
    if kind is None:
        raise Usage(f"Say what the effect does, with --kind {listed(rules.KINDS, 'or')}.")
    design = rules.Design(
        domain=domain,
        kind=kind,
        proximity=proximity,
        potency=potency,
        portents=portents,
        permanence=permanence,
        shorter=shorter,
        shape=shape,
        sympathetic=sympathetic,
        stipulations=stipulations,
        saves=saves,
        ritual=ritual,
        longer=longer,
        resources=resources,
        helpers=helpers,
        target_level=target_level,
        harm=harm,
        pools=pools,
    )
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
