"""options and move."""

from typing import cast

from praecli.actions import options as actions
from praecli.cli.jobs import Job, job
from praecli.cli.options import at_most_one, flag
from praecli.views import options as views


def options() -> Job:
    """What you can do now, and what each thing costs.

    prae options
    """
    return job(views.options, actions.options)


def move(
    run: bool = flag("--run", "Farther, for a stack of Impaired and of Breached."),
    sprint: bool = flag("--sprint", "Farther still, for two stacks of each."),
    climb: bool = flag("--climb", "Climb, with its Impaired and Breached."),
    swim: bool = flag("--swim", "Swim, with its Impaired and Breached."),
) -> Job:
    """Spend the turn's Move.

    To roll for the distance as well, use the task, as in `prae roll athletics sprint spaces=15`.

    prae move
    prae move --run
    """
    special = at_most_one(run=run, sprint=sprint, climb=climb, swim=swim)
    return job(views.moved, actions.move, cast("actions.SpecialMovement | None", special))
