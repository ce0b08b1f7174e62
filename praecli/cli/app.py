"""The Typer app: a group that builds a command only when it is called."""

import re
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, NoReturn

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption
from typer.main import get_command_from_info
from typer.models import CommandInfo

from praecli import __version__
from praecli.cli.jobs import Job, Options, Routine
from praecli.cli.registry import COMMANDS, subcommands
from praecli.core.errors import UnknownName, Usage
from praecli.core.names import advice, listed, nearest, quoted
from praecli.core.numbers import MINUS, exact, whole
from praecli.core.values import replace

if TYPE_CHECKING:
    from typer._click import Command, Context, HelpFormatter

_SETTINGS = {"help_option_names": ["-h", "--help"]}
_STACKED = ("--boosted", "--impaired", "-b", "-i")


@cache
def shared_options() -> list[TyperOption]:
    def option(names: str, about: str, kind: str | None = None) -> TyperOption:
        declared = f"shared_{names}".split()
        return TyperOption(
            param_decls=declared, help=about, metavar=kind, is_flag=not kind or None, default=None
        )

    return [
        option("character --character -c", "A character's name, or the path of a sheet.", "NAME"),
        option("json --json", "Print one JSON object."),
        option("dice --dice", "Real dice, as in 7,7,3. A 0 is 10.", "FACES"),
        option("ask --ask -d", "Ask for the real dice."),
        option("seed --seed", "Repeatable dice.", "N"),
        option("dry_run --dry-run", "Show the result and save nothing."),
        option("why --why", "Show every term behind each number."),
        option("anyway --anyway", "The GM overrules a rule of position, timing or condition."),
        option("secret --secret", "Keep it from all that the players are shown."),
    ]


def _respelt(args: Sequence[str]) -> list[str]:
    """Spell out `--boosted 2`, for Typer has no optional values, and keep -3 from looking like a flag."""
    words: list[str] = []
    open_to_number = False
    for word in args:
        name, _, value = re.sub(r"^(-[bi])(\d+)$", r"\1=\2", word).partition("=")
        if name in _STACKED and value:
            words += [name] * whole(value, name, 0, 1000)
        elif open_to_number and exact(word) is not None:
            words[-1:] *= whole(word, words[-1], 0, 1000)
        else:
            words.append(MINUS + word[1:] if re.match(r"-\.?\d", word) else word)
        open_to_number = word in _STACKED
    return words


class PraeCommand(TyperCommand):
    """Takes the shared options besides its own, and gives its job with them."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.own_params = self.params
        self.params = [*self.own_params, *shared_options()]

    def parse_args(self, ctx: "Context", args: list[str]) -> list[str]:
        return super().parse_args(ctx, _respelt(args))

    def invoke(self, ctx: "Context") -> tuple[Job | Routine, Options]:
        early = ctx.parent.params if ctx.parent else {}
        shared = {}
        for name in [name for name in ctx.params if name.startswith("shared_")]:
            value = ctx.params.pop(name)
            shared[name.removeprefix("shared_")] = early.get(name, value) if value in (None, False) else value
        if shared["seed"] is not None:
            shared["seed"] = whole(shared["seed"], "--seed", -(10**11), 10**11)
        return super().invoke(ctx), Options(**shared)

    def format_help(self, ctx: "Context", formatter: "HelpFormatter") -> None:
        from praecli.cli.helping import describe_command

        describe_command(self, command, shared_options(), formatter)


@cache
def command(name: str) -> PraeCommand:
    module, function = COMMANDS[name].rsplit(".", 1)
    callback = getattr(import_module(f"praecli.cli.commands.{module}"), function)
    info = CommandInfo(name, cls=PraeCommand, callback=callback, context_settings=_SETTINGS)
    built = get_command_from_info(info, pretty_exceptions_short=False, rich_markup_mode=None)
    assert isinstance(built, PraeCommand)
    return built


class PraeGroup(TyperGroup):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.params = [*self.params, *shared_options()]

    def list_commands(self, ctx: "Context") -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: "Context", cmd_name: str) -> "Command | None":
        return command(cmd_name) if cmd_name in COMMANDS else None

    def resolve_command(self, ctx: "Context", args: list[str]) -> tuple[str, "Command", list[str]]:
        group, following = args[0].lower(), args[1:]
        # These two are no matter for `cli.words`, for what follows them is free text.
        if group == "remind":
            following = ["remind", *(following[1:] if following[:1] == ["me"] else following)]
        group = "time" if group in ("wait", "remind") else group
        if following and f"{group} {following[0].lower()}" in COMMANDS:
            group, following = f"{group} {following[0].lower()}", following[1:]
        elif group == "help":
            return self.resolve_command(ctx, [*following, "--help"]) if following else self._help(ctx, "")
        elif (verbs := subcommands(group)) and (
            group not in COMMANDS or group in ("combat", "friend", "map")
        ):
            if following and not following[0].startswith("-"):
                raise UnknownName(
                    f"`prae {group}` has no command {quoted(following[0])}. {advice(following[0], verbs)}"
                )
            if group not in COMMANDS and following[:1] not in ([], ["-h"], ["--help"]):
                raise Usage(f"`prae {group}` needs a command before its options: {listed(verbs, 'or')}.")
            if group not in COMMANDS:
                return self._help(ctx, group)
        if group not in COMMANDS:
            near = next((name for name in COMMANDS if name.endswith(f" {group}")), None) or nearest(
                group, COMMANDS, 0.7
            )
            hint = f"Did you mean {near}? " if near else ""
            raise UnknownName(f"There is no command {quoted(args[0])}. {hint}`prae --help` lists them all.")
        return group, command(group), following

    def _help(self, ctx: "Context", group: str) -> NoReturn:
        from praecli.cli.helping import describe_group

        formatter = ctx.make_formatter()
        describe_group(group, command, shared_options(), formatter)
        print(formatter.getvalue().rstrip())
        raise typer.Exit

    def format_help(self, ctx: "Context", formatter: "HelpFormatter") -> None:
        from praecli.cli.helping import describe_group

        describe_group("", command, shared_options(), formatter)


app = typer.Typer(cls=PraeGroup, add_completion=False, rich_markup_mode=None, context_settings=_SETTINGS)


@app.callback(invoke_without_command=True)
def root(ctx: typer.Context, version: bool = typer.Option(False, "--version")) -> None:
    if version or ctx.invoked_subcommand is None:
        print(f"prae {__version__}" if version else ctx.get_help())
        raise typer.Exit


@cache
def _group() -> "Command":
    group = typer.main.get_command(app)
    callback = group.callback
    assert callback is not None
    # The shared options are for the command that follows, not for `root`.
    group.callback = lambda version, **shared: callback(version=version)
    return group


def parse(args: Sequence[str]) -> tuple[Job | Routine, Options] | None:
    """The work that these words ask for, or None where help was all they wanted."""
    if not (typed := "".join(args)).isascii() and re.search("[\ud800-\udfff]", typed):
        raise Usage("The command is not UTF-8 text. Set the terminal to UTF-8, and type it again.")
    try:
        with _group().make_context("prae", list(args)) as ctx:
            work, options = _group().invoke(ctx)
    except typer.Exit:
        return None
    except typer.TyperException as error:
        path = getattr(getattr(error, "ctx", None), "command_path", "prae")
        message = f"{error.format_message().rstrip('.')}.".replace("?.", "?")
        raise Usage(f"{message} `{path} --help` has examples.") from None
    words = (word if re.fullmatch(r"[^\s'\"]+", word) else f'"{word}"' for word in args)
    return work, replace(options, command=" ".join(words), words=args)
