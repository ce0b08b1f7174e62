"""Which format a hand-out is written in."""

import os

from praecli.core.errors import Usage

_ENDINGS = {".md": "md", ".markdown": "md", ".html": "html", ".htm": "html"}
_OTHER_KINDS = "csv doc docx epub gif jpeg jpg json ods odt pages pdf png rtf svg tex xls xlsx xml yaml zip"


def format_for(output: str | None, asked: str | None) -> str:
    """A file is what its name says, so the name and the format asked for must agree."""
    stem, ending = os.path.splitext(output or "")
    named = _ENDINGS.get(ending.lower())
    if ending[1:].lower() in _OTHER_KINDS.split():
        raise Usage(
            f"prae writes Markdown and HTML, and no {ending} file. "
            f"Write {stem}.html, which a browser prints or saves as a PDF."
        )
    if asked and named and asked != named:
        raise Usage(f"{output} is named as {named}, and would hold {asked}. Call it {stem}.{asked}.")
    return asked or named or "md"
