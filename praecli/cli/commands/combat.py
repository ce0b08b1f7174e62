"""The combat commands."""

from praecli.actions import combat
from praecli.cli import monsters
from praecli.cli.jobs import Job, job
from praecli.cli.options import argument, count, flag, number, split, text
from praecli.core.numbers import LIMIT
from praecli.engine.fights import MOST_COMBATANTS
from praecli.views import combat as views


def show(
    players: bool = flag("--players", "Only the enemies whom the players see, without their numbers."),
) -> Job:
    """The tracker.

    prae combat
    prae combat --players
    """
    if players:
        from praecli.actions.players import showing

        return job(views.tracker, showing.tracker)
    return job(views.tracker, combat.tracker)


def start(
    names: list[str] | None = argument("NAME", None),
    party: bool = flag("--party", "The party joins those named."),
    stealth: list[str] | None = text("--stealth", "NAME", "Those who begin in stealth."),
) -> Job:
    """Roll initiative, for the party unless you name others.

    NAME=12 gives an initiative rolled at the table. NAME:3 brings three copies of a monster's sheet.

    prae combat start --party howler:3
    prae combat start mira=9 bram=12
    """
    return job(views.tracker, combat.start, split(names), party, split(stealth))


def add(
    name: list[str] = argument("NAME"),
    copies: int | None = number(
        "--count", "Throwaway copies: NAME 1, NAME 2 and so on.", low=1, high=MOST_COMBATANTS
    ),
    initiative: int | None = number("--initiative", "The total, if not rolled here.", low=-LIMIT),
    hp: int | None = monsters.HP,
    guard: int | None = monsters.GUARD,
    armor: int | None = monsters.ARMOR,
    pool: int | None = monsters.POOL,
    mod: int | None = monsters.MOD,
    damage: int | None = monsters.DAMAGE,
    size: int | None = monsters.SIZE,
    now: bool = flag("--now", "On the first turn of a fight, start again from the top of the order."),
) -> Job:
    """Someone joins: a character, copies of a monster, or an enemy with no sheet.

    prae combat add howler --count 2
    prae combat add Bandit --hp 12 --guard 8 --pool 2 --damage 5 --count 3
    """
    overrides = monsters.overrides(hp, guard, armor, pool, mod, damage)
    return job(
        views.tracker, combat.add, combat.Newcomer(" ".join(name), overrides, copies, initiative, size), now
    )


_ACTS = number("--acts", "The Actions, Moves and Focuses taken while Bleeding.", high=100)


def end_turn(acts: int | None = _ACTS) -> Job:
    """End your turn while the others act. `next` begins the next one.

    prae end turn
    """
    return job(views.turn_passed, combat.finish_turn, acts)


def advance(acts: int | None = _ACTS) -> Job:
    """End this turn and begin the next, with all the upkeep.

    prae next
    """
    return job(views.turn_passed, combat.advance, acts)


def back() -> Job:
    """Reverse what the last `next` did.

    prae combat back
    """
    return job(views.tracker, combat.back)


def delay(initiative: int = count("The initiative", low=-LIMIT)) -> Job:
    """Take this turn, and all later ones, at a lower initiative.

    prae combat delay 3
    """
    return job(views.tracker, combat.delay, initiative)


def swap(first: str = argument("NAME"), second: str = argument("NAME")) -> Job:
    """Swap two initiatives, as Augury allows.

    prae combat swap mira bram
    """
    return job(views.tracker, combat.swap, first, second)


def remove(name: list[str] = argument("NAME")) -> Job:
    """Someone leaves the fight.

    prae combat remove bram
    """
    return job(views.after_leaving, combat.remove, " ".join(name))


def end() -> Job:
    """End the fight. Momentum, Power and stances go.

    prae combat end
    """
    return job(views.ended, combat.end)
