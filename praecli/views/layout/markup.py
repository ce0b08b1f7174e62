"""One plain outline of a page, written as Markdown or as self-contained HTML. All of it is escaped."""

import html
import os
import re
from collections.abc import Sequence
from typing import NamedTuple


class Section(NamedTuple):
    heading: str
    # Each as (its label, its text).
    lines: Sequence[tuple[str, str]] = ()
    # The first row holds the headings.
    table: Sequence[Sequence[object]] = ()
    # Rows of empty boxes for a pencil, each as (its label, how many).
    boxes: Sequence[tuple[str, int]] = ()
    # The labels of empty lines to write on.
    blanks: Sequence[str] = ()


class Page(NamedTuple):
    title: str
    subtitle: str
    sections: Sequence[Section]
    # It is to be read in one column.
    is_prose: bool = False


def _md(text: object) -> str:
    return re.sub(r"[\\`*_\[\]<>|#~&$]|:(?=\w+:|//)", r"\\\g<0>", str(text))


def _fives(count: int) -> list[int]:
    return [min(5, count - start) for start in range(0, count, 5)]


def markdown(pages: Sequence[Page]) -> list[str]:
    lines = []
    for page in pages:
        lines += [f"# {_md(page.title)}", "", _md(page.subtitle), ""]
        for heading, labelled, rows, boxes, blanks in page.sections:
            lines += [f"## {_md(heading)}", ""]
            lines += [
                f"- **{_md(label)}:** {_md(text)}" if label else f"- {_md(text)}" for label, text in labelled
            ]
            lines += [
                f"- **{_md(label)}:** {' '.join('☐' * run for run in _fives(count))}"
                for label, count in boxes
            ]
            lines += [f"- **{_md(label)}:** {_md('_' * 30)}" for label in blanks]
            if (labelled or boxes) and rows:
                lines.append("")
            for index, row in enumerate(rows):
                lines.append(f"| {' | '.join(map(_md, row))} |")
                if index == 0:
                    lines.append("|" + " --- |" * len(row))
            lines.append("")
    return lines[:-1]


def tag(name: str, text: object, kind: str = "") -> str:
    opening = f"{name} class={kind}" if kind else name
    return f"<{opening}>{html.escape(str(text))}</{name}>"


def head_of_page(name: str, style_sheet: str) -> list[str]:
    with open(os.path.join(os.path.dirname(__file__), style_sheet), encoding="utf-8") as file:
        style = file.read().splitlines()
    return [
        "<!doctype html>",
        '<html lang="en">',
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width">',
        tag("title", name),
        "<style>",
        *style,
        "</style>",
    ]


def _html_table(rows: Sequence[Sequence[object]]) -> list[str]:
    lines = ["<table>"]
    for index, row in enumerate(rows):
        cells = "".join(tag("th" if index == 0 else "td", cell) for cell in row)
        lines.append(f"<tr>{cells}</tr>")
    return [*lines, "</table>"]


def page_of_html(pages: Sequence[Page]) -> list[str]:
    lines = head_of_page(", ".join(page.title for page in pages), "print.css")
    for page in pages:
        lines += [
            '<article class="prose">' if page.is_prose else "<article>",
            f"<header>{tag('h1', page.title)}{tag('p', page.subtitle)}</header>",
            "<div>",
        ]
        for heading, labelled, rows, boxes, blanks in page.sections:
            lines.append(f"<section>{tag('h2', heading)}")
            lines += [
                f"<p>{tag('b', label) if label else ''} {html.escape(text)}</p>" for label, text in labelled
            ]
            for label, count in boxes:
                runs = "".join(f"<span>{'<s></s>' * run}</span>" for run in _fives(count))
                lines.append(f'<p class="boxes">{tag("b", label)}{runs}</p>')
            lines += [f'<p class="blank">{tag("b", label)}</p>' for label in blanks]
            if rows:
                lines += _html_table(rows)
            lines.append("</section>")
        lines += ["</div>", "</article>"]
    return [*lines, "</html>"]


FORMATS = {"md": markdown, "html": page_of_html}
