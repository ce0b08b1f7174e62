"""tn."""

from functools import partial

from praecli.actions import tns
from praecli.actions.checks import CheckRequest
from praecli.cli.jobs import Job, job
from praecli.cli.options import (
    ASSIST,
    BOOSTED,
    CHECK,
    CONTROLLED,
    CR,
    DANGEROUS,
    IMPAIRED,
    MOD,
    OUTPUT,
    VS,
    WHILE,
    choice,
    circumstances,
    context,
    file_or_none,
    flag,
    text,
)
from praecli.core.numbers import share
from praecli.core.values import replace
from praecli.views import tns as views
from praecli.views.layout.markup import format_for


def tn(
    words: list[str] | None = CHECK,
    vs: str | None = VS,
    chance: str | None = text("--chance", "PERCENT", "How far, high or heavy you get at this chance."),
    boosted: int = BOOSTED,
    impaired: int = IMPAIRED,
    mod: int = MOD,
    cr: int = CR,
    assist: bool = ASSIST,
    controlled: bool = CONTROLLED,
    dangerous: bool = DANGEROUS,
    holding: list[str] | None = WHILE,
    everything: bool = flag("--all", "A cheat-sheet of every task."),
    form: str | None = choice("--format", ("md", "html"), "The cheat-sheet's format; md unless given."),
    output: str | None = OUTPUT,
) -> Job:
    """What is the TN, and can I make it?

    A task without inputs shows its chart, its inputs, and how much you manage without rolling. Every task
    also takes adjust=N, for the GM's own change.

    prae tn athletics jump
    prae tn athletics jump spaces=3
    prae tn force deadlift --chance 75%
    prae tn sneak stealth --vs bram
    prae tn --all --format html
    """
    if everything or form or output:
        work = job(partial(views.cheat_sheet, format_for(output, form)), tns.cheat_sheet, words or ())
        return replace(work, document=True, output=file_or_none(output))
    added = circumstances(boosted, impaired, mod, cr, assist, holding)
    request = CheckRequest(words or (), added, None, context(controlled, dangerous), vs)
    return job(views.tn, tns.tn, request, None if chance is None else share(chance, "--chance"))
