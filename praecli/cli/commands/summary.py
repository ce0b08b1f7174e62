"""show, party and export."""

from functools import partial

from praecli.actions import summary
from praecli.cli.jobs import Job, job
from praecli.cli.options import OUTPUT, PARTY, argument, choice, file_or_none
from praecli.core.values import replace
from praecli.views.summary import screen as views


def show(name: list[str] | None = argument("NAME", None)) -> Job:
    """A character on one screen.

    prae show
    prae show bram --why
    """
    return job(views.show, summary.show, " ".join(name) if name else None)


def party() -> Job:
    """The whole party, a line each.

    prae party
    """
    return job(views.party, summary.party)


def export(
    name: str | None = argument("NAME", None),
    form: str | None = choice("--format", ("md", "html"), "As the file's ending says, or else md."),
    party: bool = PARTY,
    output: str | None = OUTPUT,
) -> Job:
    """A sheet to print or to share.

    prae export --format md
    prae export --party --format html -o party.html
    """
    from praecli.views.layout.markup import format_for
    from praecli.views.summary.pages import sheets

    view = partial(sheets, format_for(output, form))
    return replace(job(view, summary.export, name, party), document=True, output=file_or_none(output))
