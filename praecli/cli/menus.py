"""A menu in the terminal, which narrows as its user types."""

import textwrap
from collections.abc import Mapping

import questionary
from prompt_toolkit.filters import is_done
from prompt_toolkit.layout import ConditionalContainer, FormattedTextControl, HSplit, Window
from questionary.prompts.common import InquirerControl

from praecli.cli import terminal
from praecli.core.names import title
from praecli.views.layout.text import width
from praecli.views.report import harmless

BACK = "(go back)"


def _explain(asked: questionary.Question, explanations: Mapping[str, str]) -> None:
    """Add a pane for the answer pointed at. Questionary's own scrolls away below a long list."""
    layout = asked.application.layout
    menu = next(control for control in layout.find_all_controls() if isinstance(control, InquirerControl))

    def lines() -> list[str]:
        parts = explanations.get(str(menu.get_pointed_at().value), "").splitlines()
        wrapped = (textwrap.wrap(harmless(part), width() - 4, subsequent_indent="  ") for part in parts)
        return ["", *(f" {line}" for part in wrapped for line in part)]

    pane = Window(FormattedTextControl(lambda: "\n".join(lines())), height=lambda: len(lines()))
    layout.container = HSplit([layout.container, ConditionalContainer(pane, ~is_done)])


def select(prompt: str, options: Mapping[str, str], *extra: str) -> str:
    """Each answer has the first line of its text beside it, and the rest underneath when it is pointed at."""
    column, rows, explanations = max(map(len, options), default=0) + 2, [], {}
    for name, about in options.items():
        first, _, explanations[name] = about.partition("\n")
        line, room = harmless(f"{title(name):<{column}}{first}"), width() - 4
        if len(line) > room:
            line, explanations[name] = line[: room - 3] + "...", about
        rows.append(questionary.Choice(line, name))
    asked = questionary.select(
        prompt,
        [*rows, *extra],
        qmark="",
        instruction=" ",
        erase_when_done=True,
        use_search_filter=True,
        use_jk_keys=False,
    )
    _explain(asked, explanations)
    chosen = str(asked.unsafe_ask())
    if chosen != BACK:
        terminal.write([f"{prompt} {chosen if chosen in extra else title(harmless(chosen))}"])
    return chosen
