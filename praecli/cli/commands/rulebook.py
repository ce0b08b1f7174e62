"""rule."""

from praecli.actions import rulebook
from praecli.cli.jobs import Job, job
from praecli.cli.options import argument
from praecli.views import rulebook as views


def rule(words: list[str] = argument("RULE")) -> Job:
    """Look up a rule by its name, its kind, or words in it.

    prae rule breached
    prae rule empowered blast
    prae rule ways
    """
    return job(views.rule, rulebook.rule, " ".join(words))
