"""The files that are made from the program itself. `python -m tests.generated` writes them afresh."""

import html
import os
import re
import tempfile

from praecli import Game
from praecli.cli import helping
from praecli.cli.app import parse
from praecli.cli.completion import scripts as completions
from praecli.cli.registry import SECTIONS, SHARED
from praecli.views.layout import text
from tests.harness import ROOT

# A line that starts with # is run, and not shown.
PICTURED = {
    "table": ("roll lore --boosted --tn 9 --dice 7,10,3,7", "damage 13", "show"),
    "fight": (
        "#new Ash --random --way berserker --seed 1",
        "#new Edda --random --way sculptor --seed 2",
        "#new Wren --random --way warden --seed 3",
        "encounter rate hound:4 --fights 30 --seed 1",
        "#combat start hound:3=14 ash=9 edda=8 wren=7",
        "#map new 14x5",
        "#map paint wall h1:h2",
        "#map paint difficult c4:e5",
        "#map place ash=f3 edda=b2 wren=c3 h1=j4 h2=g3 h3=l2",
        "auto --dice 9,9,4,2",
        "map",
    ),
}
STYLES = {
    text.BOLD: "font-weight:bold",
    text.DIM: "opacity:.6",
    text.RED: "fill:#f07178",
    text.GREEN: "fill:#98c379",
    text.YELLOW: "fill:#e5c07b",
    text.CYAN: "fill:#56b6c2",
}


def option_table(params):
    rows = [
        f"| `{names}` | {about} |".replace("|", "\\|").replace("\\| ", "| ").replace(" \\|", " |")
        for names, about in helping.option_rows(params)
    ]
    return ["| Option | |", "| --- | --- |", *rows, ""] if rows else []


def reference():
    lines = [
        "# Commands",
        "",
        "Generated from `--help` by `python -m tests.generated`.",
        "",
        "## On every command",
        "",
    ]
    lines += option_table(SHARED.values())
    for heading, names in SECTIONS.items():
        lines += [f"## {heading}", ""]
        for name, command in names.items():
            lines += [f"### `{helping.usage(name)}`", "", " ".join(helping.prose(name)), ""]
            lines += ["```", *helping.examples(name), "```", "", *option_table(command.slots.values())]
    return "\n".join(lines)


def picture(commands):
    """Needs an empty PRAE_HOME, so that the sample character is the first one shown."""
    lines = []
    for line in commands:
        outcome = Game.open().perform(parse(line.removeprefix("#").split()).call)
        if not line.startswith("#"):
            lines += [text.bold(f"$ prae {line}"), *outcome.lines(), ""]

    def span(found):
        return f'<tspan style="{";".join(STYLES[code] for code in found[1].split(";"))}">{found[2]}</tspan>'

    rows = (re.sub("\x1b\\[([\\d;]+)m(.*?)\x1b\\[0m", span, html.escape(line)) for line in lines)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 {18 * len(lines) + 16}" '
            'font-size="14" '
            'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" fill="#dcdfe4">',
            '<rect width="100%" height="100%" rx="8" fill="#21252b"/>',
            *(
                f'<text x="16" y="{28 + 18 * index}" xml:space="preserve">{row}</text>'
                for index, row in enumerate(rows)
                if row
            ),
            "</svg>\n",
        ]
    )


def files():
    scripts = {f"completions/{name}": completions.script(shell) for shell, name in completions.FILES.items()}
    pictures = {f"docs/{name}.svg": picture(commands) for name, commands in PICTURED.items()}
    return scripts | {"docs/commands.md": reference()} | pictures


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.pop("PRAE_CHARACTER", None)
        os.environ.update(PRAE_HOME=home, COLUMNS="80", LINES="24")
        for path, contents in files().items():
            (ROOT / path).write_text(contents, encoding="utf-8")
