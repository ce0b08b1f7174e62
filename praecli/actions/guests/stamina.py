"""The stamina commands."""

from collections.abc import Sequence
from typing import Annotated, Unpack

from praecli.actions.guests.options import only_with
from praecli.actions.guests.sheets import opposed, playing
from praecli.actions.parameters import Common, Flag, Names, Number, Phrase, Text, at_most_one
from praecli.actions.session.current import Session
from praecli.core.errors import Usage
from praecli.core.numbers import LIMIT
from praecli.results.guests import Played
from praecli.systems.games import Goal
from praecli.systems.stamina import checks, rules, tracking
from praecli.systems.stamina.character import GAME
from praecli.systems.stamina.checks import Tested

_SETTERS = {"equipment": tracking.durability, "breaks": tracking.breaks, "level": tracking.level}
_Cost = Annotated[int, Number("The Stamina that it takes; 1 unless given.", low=1)]
_Roll = Annotated[int | None, Number("The table's total, before Fatigue and Wear.", low=-LIMIT)]


def _rolled(roll: int | None) -> int:
    if roll is None:
        raise Usage("These rules name no dice. Roll at the table, and give the total with --roll N.")
    return roll


def act(
    session: Session,
    *,
    cost: _Cost = 1,
    with_: Annotated[Sequence[str], Names("EQUIPMENT", "The equipment used.")] = (),
    wear: Annotated[int | None, Number("The Durability that it takes; 1 unless given.", low=1)] = None,
    skill: Annotated[str | None, Text("CRAFT", "The skill used, which stops fading.")] = None,
    roll: _Roll = None,
    dc: Annotated[int | None, Number("The number to meet.", also="--tn")] = None,
    vs: Annotated[
        str | None, Text("NAME", "They oppose it, for 1 Stamina and with their own Fatigue.")
    ] = None,
    against: Annotated[int | None, Number("The total that they rolled at the table.", low=-LIMIT)] = None,
    vs_with: Annotated[Sequence[str], Names("TEXT", "The equipment that they use.")] = (),
    vs_skill: Annotated[str | None, Text("TEXT", "The skill that they use.")] = None,
    **_common: Unpack[Common],
) -> Played[rules.Acted]:
    """Act: pay Stamina and Durability, and see the penalty and the checks due.

    prae stamina act --with net --roll 9 -c oda
    """
    at_most_one(dc=dc is not None, against=against is not None)
    only_with("--with", bool(with_), wear=wear)
    only_with("--vs", vs is not None, vs_with=vs_with, vs_skill=vs_skill)
    action = rules.Action(cost, with_, wear or 1, skill, roll, Goal(dc, against))
    if vs is None:
        return playing(session, GAME, lambda sheet, _: rules.act(sheet, action))
    if against is None or roll is None:
        raise Usage("An opposed act takes both totals from the table. Give --roll N and --against N.")
    theirs = rules.Action(1, vs_with, 1, vs_skill, against, Goal())
    return opposed(session, GAME, vs, lambda own, other, _: rules.contest(own, other, action, theirs))


def check(
    session: Session,
    item: Annotated[str | None, Phrase("EQUIPMENT")] = None,
    *,
    roll: _Roll = None,
    **_common: Unpack[Common],
) -> Played[Tested]:
    """Make a check that is due. Failing it is an Injury or a Break.

    prae stamina check net --roll 3 -c oda
    """
    return playing(session, GAME, lambda sheet, _: checks.check(sheet, item or "", _rolled(roll)))


def rest(session: Session, *, roll: _Roll = None, **_common: Unpack[Common]) -> Played[Tested]:
    """Rest: Health or Discipline against Fatigue.

    prae stamina rest --roll 14 -c oda
    """
    return playing(session, GAME, lambda sheet, _: rules.rest(sheet, _rolled(roll)))


def maintain(
    session: Session,
    item: Annotated[str, Phrase("EQUIPMENT")],
    *,
    roll: _Roll = None,
    cost: _Cost = 1,
    **_common: Unpack[Common],
) -> Played[Tested]:
    """Roll Maintenance against an item's Wear.

    prae stamina maintain net --roll 9 -c oda
    """
    return playing(session, GAME, lambda sheet, _: rules.maintain(sheet, item, _rolled(roll), cost))


def idle(
    session: Session,
    days: Annotated[int, Number("The days", low=1)],
    *,
    using: Annotated[Sequence[str], Names("CRAFT", "Skills kept in use.")] = (),
    **_common: Unpack[Common],
) -> Played[rules.Idled]:
    """Let days pass, and unused skills fade.

    prae stamina idle 15 --using fishing -c oda
    """
    return playing(session, GAME, lambda sheet, _: rules.idle(sheet, days, using))


def track(
    session: Session,
    what: Annotated[str, Text("TRACKED")],
    value: Annotated[int, Number("The value", low=-LIMIT)],
    *,
    equipment: Annotated[bool, Flag("It is an item, whatever else has that name.")] = False,
    breaks: Annotated[bool, Flag("Set an item's Breaks instead.")] = False,
    level: Annotated[bool, Flag("Set a skill's level instead, from 1 to 4.")] = False,
    **_common: Unpack[Common],
) -> Played[tracking.Tracked]:
    """Set an attribute, Stamina, a Need, Injuries, a skill's progress or an item's Durability.

    prae stamina set hunger 2 -c oda
    prae stamina set fishing 3 --level -c oda
    """
    chosen = at_most_one(equipment=equipment, breaks=breaks, level=level)
    rule = _SETTERS[chosen] if chosen else tracking.track
    return playing(session, GAME, lambda sheet, _: rule(sheet, what, value))
