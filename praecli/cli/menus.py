"""A menu in the terminal, which narrows as its user types."""

import textwrap
from collections.abc import Mapping

import questionary
from prompt_toolkit.filters import Condition, is_done
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent, merge_key_bindings
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import ConditionalContainer, FormattedTextControl, HSplit, Window
from questionary.prompts.common import InquirerControl

from praecli.cli import terminal
from praecli.core.names import title
from praecli.views.changes import harmless
from praecli.views.layout.text import width

BACK = "(go back)"


def _matches_nothing(menu: InquirerControl) -> bool:
    """Questionary then shows the whole list again, and points at its first row."""
    return (menu.search_filter or "").lower() not in str(menu.get_pointed_at().title).lower()


def _guard_enter(asked: questionary.Question, menu: InquirerControl) -> None:
    """Enter chooses only a row that matches what was typed."""
    keys = KeyBindings()

    @keys.add(Keys.Enter, eager=True, filter=Condition(lambda: _matches_nothing(menu)))
    def stay(event: KeyPressEvent) -> None:
        pass

    # Questionary drops a paste and any letter beyond ASCII, which would leave the first row chosen too.
    @keys.add(Keys.BracketedPaste)
    @keys.add(Keys.Any)
    def narrow(event: KeyPressEvent) -> None:
        if (typed := event.data.strip()) and typed.isprintable():
            menu.search_filter, menu.pointed_at = (menu.search_filter or "") + typed, 0

    # Of two bindings for a key, the later wins.
    asked.application.key_bindings = merge_key_bindings([asked.application.key_bindings or keys, keys])


def _explain(asked: questionary.Question, menu: InquirerControl, explanations: Mapping[str, str]) -> None:
    """Add a pane for the answer pointed at. Questionary's own scrolls away below a long list."""
    layout = asked.application.layout

    def lines() -> list[str]:
        parts = explanations.get(str(menu.get_pointed_at().value), "").splitlines()
        if _matches_nothing(menu):
            parts = ["Nothing matches what you typed. Backspace takes it back."]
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
    controls = asked.application.layout.find_all_controls()
    menu = next(control for control in controls if isinstance(control, InquirerControl))
    _guard_enter(asked, menu)
    _explain(asked, menu, explanations)
    chosen = str(asked.unsafe_ask())
    if chosen != BACK:
        terminal.write([f"{prompt} {chosen if chosen in extra else title(harmless(chosen))}"])
    return chosen
