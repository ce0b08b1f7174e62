"""The stamina commands."""

from praecli.actions.guests import opposed, playing
from praecli.cli.commands.guests.options import only_with
from praecli.cli.jobs import Job, job
from praecli.cli.options import argument, at_most_one, count, flag, number, split, text
from praecli.core.errors import Usage
from praecli.core.numbers import LIMIT
from praecli.systems.games import Goal
from praecli.systems.stamina import checks, rules, tracking
from praecli.systems.stamina.character import GAME
from praecli.views.guests import stamina as views

_SETTERS = {"equipment": tracking.durability, "breaks": tracking.breaks, "level": tracking.level}
_COST = number("--cost", "The Stamina that it takes; 1 unless given.", 1, 1)
_ROLL = number("--roll", "The table's total, before Fatigue and Wear.", low=-LIMIT)


def _rolled(roll: int | None) -> int:
    if roll is None:
        raise Usage("These rules name no dice. Roll at the table, and give the total with --roll N.")
    return roll


def act(
    cost: int = _COST,
    using: list[str] | None = text("--with", "EQUIPMENT", "The equipment used."),
    wear: int | None = number("--wear", "The Durability that it takes; 1 unless given.", low=1),
    skill: str | None = text("--skill", "CRAFT", "The skill used, which stops fading."),
    roll: int | None = _ROLL,
    dc: int | None = number("--dc --tn", "The number to meet."),
    vs: str | None = text("--vs", "NAME", "They oppose it, for 1 Stamina and with their own Fatigue."),
    against: int | None = number("--against", "The total that they rolled at the table.", low=-LIMIT),
    vs_with: list[str] | None = text("--vs-with", "TEXT", "The equipment that they use."),
    vs_skill: str | None = text("--vs-skill", "TEXT", "The skill that they use."),
) -> Job:
    """Act: pay Stamina and Durability, and see the penalty and the checks due.

    prae stamina act --with net --roll 9 -c oda
    """
    at_most_one(dc=dc is not None, against=against is not None)
    only_with("--with", bool(using), wear=wear)
    only_with("--vs", vs is not None, vs_with=vs_with, vs_skill=vs_skill)
    action = rules.Action(cost, split(using), wear or 1, skill, roll, Goal(dc, against))
    if vs is None:
        return job(views.act, playing(GAME, lambda sheet, _: rules.act(sheet, action)))
    if against is None or roll is None:
        raise Usage("An opposed act takes both totals from the table. Give --roll N and --against N.")
    theirs = rules.Action(1, split(vs_with), 1, vs_skill, against, Goal())
    return job(views.act, opposed(GAME, vs, lambda own, other, _: rules.contest(own, other, action, theirs)))


def check(item: list[str] | None = argument("EQUIPMENT", None), roll: int | None = _ROLL) -> Job:
    """Make a check that is due. Failing it is an Injury or a Break.

    prae stamina check net --roll 3 -c oda
    """
    name = " ".join(item or ())
    return job(views.tested, playing(GAME, lambda sheet, _: checks.check(sheet, name, _rolled(roll))))


def rest(roll: int | None = _ROLL) -> Job:
    """Rest: Health or Discipline against Fatigue.

    prae stamina rest --roll 14 -c oda
    """
    return job(views.tested, playing(GAME, lambda sheet, _: rules.rest(sheet, _rolled(roll))))


def maintain(item: list[str] = argument("EQUIPMENT"), roll: int | None = _ROLL, cost: int = _COST) -> Job:
    """Roll Maintenance against an item's Wear.

    prae stamina maintain net --roll 9 -c oda
    """
    name = " ".join(item)
    return job(views.tested, playing(GAME, lambda sheet, _: rules.maintain(sheet, name, _rolled(roll), cost)))


def idle(
    days: int = count("The days", low=1),
    using: list[str] | None = text("--using", "CRAFT", "Skills kept in use."),
) -> Job:
    """Let days pass, and unused skills fade.

    prae stamina idle 15 --using fishing -c oda
    """
    return job(views.idled, playing(GAME, lambda sheet, _: rules.idle(sheet, days, split(using))))


def track(
    what: str = argument("TRACKED"),
    value: int = count("The value", low=-LIMIT),
    equipment: bool = flag("--equipment", "It is an item, whatever else has that name."),
    breaks: bool = flag("--breaks", "Set an item's Breaks instead."),
    level: bool = flag("--level", "Set a skill's level instead, from 1 to 4."),
) -> Job:
    """Set an attribute, Stamina, a Need, Injuries, a skill's progress or an item's Durability.

    prae stamina set hunger 2 -c oda
    prae stamina set fishing 3 --level -c oda
    """
    chosen = at_most_one(equipment=equipment, breaks=breaks, level=level)
    rule = _SETTERS[chosen] if chosen else tracking.track
    return job(views.tracked, playing(GAME, lambda sheet, _: rule(sheet, what, value)))
