"""tn, rule and travel."""

from functools import partial

from praecli.actions import rulebook as reference
from praecli.actions import tns as targets
from praecli.actions import travel as journeys
from praecli.actions.extras import Extras
from praecli.actions.rolls import Attempt
from praecli.cli.commands.rolls import CONTROLLED, DANGEROUS, WORDS
from praecli.cli.jobs import Job, job
from praecli.cli.options import (
    ASSIST,
    BOOSTED,
    CR,
    IMPAIRED,
    MOD,
    OUTPUT,
    PARTY,
    VS,
    WHILE,
    argument,
    at_most_one,
    choice,
    flag,
    number,
    split,
    text,
)
from praecli.core.errors import Usage
from praecli.core.numbers import amount, share
from praecli.views import lookups as views


def tn(
    words: list[str] | None = WORDS,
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
        from praecli.views.layout.markup import format_for
        from praecli.views.summary.pages import cheat_sheet

        work = job(
            partial(cheat_sheet, form or format_for(output)),
            targets.cheat_sheet,
            words or (),
        )
        return work._replace(document=True, output=output)
    extras, context = (
        Extras(boosted, impaired, mod, cr, assist, split(holding)),
        at_most_one(controlled=controlled, dangerous=dangerous),
    )
    return job(
        views.tn,
        targets.tn,
        Attempt(words or (), extras, None, context, vs),
        None if chance is None else share(chance, "--chance"),
    )


def rule(words: list[str] = argument("RULE")) -> Job:
    """Look up a rule by its name, its kind, or words in it.

    prae rule breached
    prae rule empowered blast
    prae rule ways
    """
    return job(views.rule, reference.rule, " ".join(words))


def travel(
    hours: str = argument("HOURS"),
    terrain: int = number("--terrain", "Stacks of Difficult Ground.", 0),
    run: bool = flag("--run", "Run, at the passive value of Athletics."),
    pace: int | None = number("--pace", "The Pace of a mount or a cart."),
    go: bool = flag("--go", "Set out, and take the Fatigue."),
    party: bool = PARTY,
) -> Job:
    """How far you get, and how tired.

    prae travel 8 --terrain 1
    prae travel 12 --party --go
    """
    at_most_one(run=run, pace=pace)
    if not (length := amount(hours, "The hours")):
        raise Usage("The hours must be more than 0.")
    return job(views.travel, journeys.travel, length, terrain, run, pace, go, party)
