"""Help, as plain text. In a command's docstring, the lines that start with `prae` are its examples."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Protocol

from typer.core import TyperArgument

from praecli.cli.registry import FOR_A_PLAYER, GROUPS, SECTIONS, subcommands

if TYPE_CHECKING:
    from typer._click import HelpFormatter, Parameter


class Built(Protocol):
    """A command, as far as its help goes."""

    name: str | None
    help: str | None
    own_params: list["Parameter"]


# Builds the command of a name.
Lookup = Callable[[str], Built]


def prose(built: Built) -> list[str]:
    return [
        " ".join(part.split()) for part in (built.help or "").split("\n\n") if not part.startswith("prae ")
    ]


def examples(built: Built) -> list[str]:
    return [
        line
        for part in (built.help or "").split("\n\n")
        if part.startswith("prae ")
        for line in part.splitlines()
    ]


def usage(built: Built) -> str:
    words = [f"prae {built.name}"]
    for param in built.own_params:
        if isinstance(param, TyperArgument):
            word = param.metavar or ""
            if param.nargs < 0 and " " not in word:
                word += "..."
            words.append(word if param.required else f"[{word}]")
    return " ".join(words)


def option_rows(params: Iterable["Parameter"]) -> list[tuple[str, str]]:
    return [
        (
            " ".join(filter(None, (", ".join(sorted(param.opts, key=len)), param.metavar))),
            getattr(param, "help", ""),
        )
        for param in params
        if not isinstance(param, TyperArgument)
    ]


def _section(formatter: "HelpFormatter", heading: str, rows: list[tuple[str, str]]) -> None:
    if rows:
        with formatter.section(heading):
            formatter.write_dl(rows, col_max=24)


def describe_command(
    built: Built, command: Lookup, shared: Iterable["Parameter"], formatter: "HelpFormatter"
) -> None:
    formatter.write(f"Usage: {usage(built)}\n")
    for paragraph in prose(built):
        formatter.write_paragraph()
        formatter.write_text(paragraph)
    formatter.write("\nExamples:\n" + "".join(f"  {line}\n" for line in examples(built)))
    _section(formatter, "Commands", _verbs(built.name or "", command))
    _section(formatter, "Options", option_rows(built.own_params))
    _section(formatter, "On every command", option_rows(shared))


def _verbs(group: str, command: Lookup) -> list[tuple[str, str]]:
    return [(verb, prose(command(f"{group} {verb}"))[0]) for verb in subcommands(group)]


def describe_group(
    group: str, command: Lookup, shared: Iterable["Parameter"], formatter: "HelpFormatter"
) -> None:
    formatter.write(f"Usage: {' '.join(['prae', *group.split()])} COMMAND\n")
    if group:
        formatter.write(f"\n{GROUPS[group]}\n")
        _section(formatter, "Commands", _verbs(group, command))
        formatter.write(f"\nExamples:\n  {examples(command(f'{group} {subcommands(group)[0]}'))[0]}\n")
        return
    formatter.write("\nA table companion for Prae. Try: prae roll lore --boosted\n")
    _section(formatter, "To play", [(name, prose(command(name))[0]) for name in FOR_A_PLAYER])
    rows = []
    for heading, names in SECTIONS.items():
        firsts = dict.fromkeys(name.split()[0] for name in names)
        rows.append((f"{heading}:", ", ".join(firsts)))
    _section(formatter, "Every command, each with its own --help", rows)
    _section(
        formatter,
        "On every command",
        [*option_rows(shared), ("-h, --help", "Help, with examples.")],
    )
