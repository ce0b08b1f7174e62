"""rest."""

from praecli.actions import rests
from praecli.cli.jobs import Job, job
from praecli.cli.options import MEANWHILE, PARTY, argument, flag, number, split, text
from praecli.core.names import match
from praecli.core.numbers import amount
from praecli.rules.downtime.rests import RestPlan
from praecli.rules.tables.words import RESTS
from praecli.views import rests as views


def rest(
    kind: str = argument("breather|short|long"),
    restore: int = number("--restore", "Health Categories, at 2 Recovery each.", 0),
    fatigue: int = number("--fatigue", "Fatigue to remove, at 1 each.", 0),
    persistent: int = number("--persistent", "Persistent damage to remove, at 1 for every 3.", 0),
    injury: int = number("--injury", "Recovery to put toward an injury, at a long rest.", 0),
    which: str | None = text("--which", "OWN-INJURY", "The injury to mend, if not the oldest."),
    remove: list[str] | None = text("--remove", "HELD", "A Day condition to remove, for 1."),
    exchange: int = number("--exchange", "Mana to exchange for Recovery.", 0),
    meal: bool = flag("--meal", "A Hearty Meal: 1 Recovery."),
    cook: bool = flag("--cook", "Make that meal with a Mess Kit and a ration."),
    relax: bool = flag("--relax", "Relax, once a day: 1 Recovery."),
    hours: str | None = text(
        "--hours", "HOURS", "How long it lasts. On the clock, a long rest otherwise ends at 06:00."
    ),
    second: bool = flag("--second", "The day's second long rest: no mana, and one Exhaustion less."),
    no_refill: bool = flag("--no-refill", "You were awake between 3 and 4, so no mana."),
    party: bool = PARTY,
    meanwhile: bool = MEANWHILE,
) -> Job:
    """Take a breather, a short rest or a night's sleep, and spend Recovery.

    prae rest breather
    prae rest short --restore 1 --exchange 1
    prae rest long --party
    """
    length = None if hours is None else amount(hours, "--hours")
    plan = RestPlan(
        match(kind, RESTS, "kind of rest"),
        restore=restore,
        fatigue=fatigue,
        persistent=persistent,
        injury=injury,
        which_injury=which,
        remove=split(remove),
        exchange=exchange,
        meal=meal,
        cook=cook,
        relax=relax,
        hours=length,
        second=second,
        no_refill=no_refill,
    )
    return job(views.rest, rests.rest, plan, party, meanwhile)
