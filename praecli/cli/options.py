"""Kinds of option and argument, and those that many commands share. A metavar says what Tab offers."""

from collections.abc import Iterable, Mapping
from typing import Any

import typer

from praecli.actions.circumstances import Circumstances
from praecli.core.errors import Usage
from praecli.core.names import Name, listed, match
from praecli.core.numbers import LIMIT, whole
from praecli.core.terms import Total
from praecli.rules.tables.words import Context


def flag(names: str, about: str) -> Any:
    return typer.Option(False, *names.split(), help=about)


def text(names: str, kind: str, about: str, default: Any = None) -> Any:
    """Annotated as a list, it may be given more than once."""
    return typer.Option(default, *names.split(), metavar=kind, help=about, show_default=False)


def number(name: str, about: str, default: Any = None, low: int = 0, high: int = LIMIT) -> Any:
    def parse(typed: str) -> int:
        return whole(typed, name.split()[0], low, high)

    return typer.Option(default, *name.split(), metavar="N", parser=parse, help=about, show_default=False)


def choice(name: str, choices: Iterable[str], about: str, default: Any = None) -> Any:
    names = list(choices)

    def parse(typed: str) -> str:
        return match(typed, names, f"{name} called", {"markdown": "md"})

    return typer.Option(default, name, metavar="|".join(names), parser=parse, help=about, show_default=False)


def argument(kind: str, default: Any = ...) -> Any:
    return typer.Argument(default, metavar=kind, hidden=True)


def count(name: str, default: Any = ..., low: int = 0) -> Any:
    return typer.Argument(default, metavar="N", hidden=True, parser=lambda typed: whole(typed, name, low))


def split(words: Iterable[str] | None) -> list[str]:
    """From an option that is repeated, or given with commas, or both."""
    return [part.strip() for word in words or () for part in word.split(",")]


def file_or_none(output: str | None) -> str | None:
    """- is standard output."""
    return None if output == "-" else output


def at_most_one(**given: object) -> str | None:
    chosen = [name for name, value in given.items() if value]
    if len(chosen) > 1:
        raise Usage(
            f"{listed('--' + name.replace('_', '-') for name in chosen)} do not go together. "
            f"Give one of them."
        )
    return next(iter(chosen), None)


def given(values: Mapping[Name, int | None]) -> dict[Name, int]:
    return {name: value for name, value in values.items() if value is not None}


def circumstances(
    boosted: int, impaired: int, mod: int, cr: int = 0, assist: bool = False, holding: list[str] | None = None
) -> Circumstances:
    """From the options that every roll takes."""
    modifier, wider = Total().plus("modifier", mod), Total().plus("--cr", cr)
    return Circumstances(boosted, impaired, assist, modifier, wider, split(holding))


def context(controlled: bool, dangerous: bool) -> Context | None:
    at_most_one(controlled=controlled, dangerous=dangerous)
    if controlled:
        return "controlled"
    return "dangerous" if dangerous else None


BOOSTED = typer.Option(
    0, "--boosted", "-b", count=True, show_default=False, help="A die more. For two: -bb or --boosted 2."
)
IMPAIRED = typer.Option(0, "--impaired", "-i", count=True, show_default=False, help="A die fewer, likewise.")
MOD = number("--mod", "A further modifier.", 0, -LIMIT)
CR = number("--cr", "A Critical Range wider by N, or narrower if negative.", 0, -LIMIT)
CONTROLLED = flag("--controlled", "The result is at least the passive value.")
DANGEROUS = flag("--dangerous", "A failure is a Blunder.")
CHECK = argument("SKILL [TASK [INPUT...]]", None)
ASSIST = flag("--assist", "A helper with at least Basic rank adds a die.")
WHILE = text("--while", "CONDITION", "A condition or position that holds for this alone.")
PARTY = flag("--party", "Every Prae character not marked npc.")
MEANWHILE = flag("--meanwhile", "It happens during the time that has just passed.")
TARGET = text("--target -t", "NAME", "Who it is done to; several with commas.")
VS = text("--vs", "NAME", "Read the other side's passive value, attitude and trust.")
OUTPUT = text("--output -o", "PATH", "Write to this file; - prints.")
