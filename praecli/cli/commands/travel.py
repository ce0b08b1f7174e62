"""travel."""

from praecli.actions import travel as actions
from praecli.cli.jobs import Job, Sequel, job
from praecli.cli.options import MEANWHILE, PARTY, argument, at_most_one, flag, number
from praecli.core.errors import Usage
from praecli.core.numbers import amount
from praecli.core.values import replace
from praecli.rules.downtime.travel import Route
from praecli.views import travel as views


def travel(
    hours: str = argument("HOURS"),
    terrain: int = number("--terrain", "Stacks of Difficult Ground.", 0),
    run: bool = flag("--run", "Run, at the passive value of Athletics."),
    pace: int | None = number("--pace", "The Pace of a mount or a cart."),
    go: bool = flag("--go", "Set out, and take the Fatigue."),
    party: bool = PARTY,
    meanwhile: bool = MEANWHILE,
) -> Job:
    """How far you get, and how tired.

    prae travel 8 --terrain 1
    prae travel 12 --party --go
    """
    at_most_one(run=run, pace=pace)
    if not (length := amount(hours, "The hours")):
        raise Usage("The hours must be more than 0.")
    work = job(views.travel, actions.travel, Route(length, terrain, run, pace), go, party, meanwhile)
    return replace(work, sequel=None if go else Sequel("To set out", "--go"))
