"""From words to a call, by Typer. Only the command that is named is built."""

import re
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from inspect import Parameter, Signature
from typing import Any

import typer

from praecli import __version__
from praecli.actions.parameters import Flag, Series, Stacks, Texts, require_unicode
from praecli.cli.registry import COMMANDS, NO_NAMES, SHARED, TOPICS, slots, subcommands
from praecli.core.errors import UnknownName, Usage
from praecli.core.names import advice, listed, nearest, quoted
from praecli.core.numbers import MINUS, exact, whole
from praecli.core.values import Value, replace
from praecli.game.calls import Call, Slot

_STACKED = ("--boosted", "--impaired", "-b", "-i")
# Groups that are also a command, and so take no argument that could be a slip in a verb.
_STRICT = ("combat", "friend", "map")
_HELP = ("-h", "--help")
# A built command keeps the values of its last call, so threads take turns.
_PARSING = threading.Lock()


class Typed(Value):
    """A call, and how the terminal is to take it."""

    call: Call
    json: bool = False
    ask: bool = False

    @property
    def keeps_watching(self) -> bool:
        return self.call.command.name == "watch" and not self.call.options.get("once")


class Unparsed(Usage):
    """The words do not even have the shape of the command."""


class _HelpWanted(Exception):
    pass


def _stop_for_help(is_wanted: bool) -> None:
    if is_wanted:
        raise _HelpWanted


def _for_typer(slot: Slot) -> tuple[object, object]:
    """Its annotation and its default. Typer only finds the values, and the call checks them."""
    parameter = slot.parameter
    kind = list[str] if parameter.repeats else str
    if slot.place != "option":
        return kind, typer.Argument(... if slot.is_needed else None, metavar=parameter.kind)
    if isinstance(parameter, Stacks):
        return int, typer.Option(0, *slot.flags, count=True)
    if isinstance(parameter, Flag):
        return bool, typer.Option(False, *slot.flags)
    return kind, typer.Option(None, *slot.flags)


def _callback(slots: Iterable[Slot]) -> Callable[..., dict[str, Any]]:
    """A function with those parameters, which gives back the values that were typed."""

    def callback(**values: Any) -> dict[str, Any]:
        return {name: value for name, value in values.items() if value or value == ""}

    declared = {slot.name: _for_typer(slot) for slot in slots}
    declared["help"] = bool, typer.Option(False, *_HELP, is_eager=True, callback=_stop_for_help)
    parameters = [
        Parameter(name, Parameter.KEYWORD_ONLY, annotation=kind, default=default)
        for name, (kind, default) in declared.items()
    ]
    vars(callback).update(__signature__=Signature(parameters))
    return callback


def _app() -> typer.Typer:
    return typer.Typer(add_completion=False, add_help_option=False, rich_markup_mode=None)


@lru_cache(maxsize=256)
def _with_subcommand(name: str, wanted: tuple[Slot, ...]) -> Any:
    app = _app()
    app.callback()(lambda: None)
    app.command(name, add_help_option=False)(_callback(wanted))
    return typer.main.get_command(app)


@cache
def _before_any_subcommand() -> Any:
    app, own = _app(), [Slot("version", Flag()), Slot("rest", Texts("COMMAND"), "words")]
    settings = {"allow_interspersed_args": False}
    app.command(add_help_option=False, context_settings=settings)(_callback([*SHARED.values(), *own]))
    return typer.main.get_command(app)


def _values(built: Any, args: Sequence[str], name: str = "") -> dict[str, Any]:
    try:
        with _PARSING, built.make_context("prae", list(args)) as context:
            values: dict[str, Any] = built.invoke(context)
    except typer.TyperException as error:
        message = f"{error.format_message().rstrip('.')}.".replace("?.", "?")
        raise Unparsed(f"{message} `{' '.join(['prae', *name.split()])} --help` has examples.") from None
    return values


def _respelt(args: Sequence[str]) -> list[str]:
    """Spell out `--boosted 2`, for Typer has no optional values, and keep -3 from looking like a flag."""
    words: list[str] = []
    open_to_number = False
    for word in args:
        name, _, value = word.partition("=")
        if word[:2] in _STACKED and word[2:].isdecimal():
            name, value = word[:2], word[2:]
        if name in _STACKED and value:
            words += [name] * whole(value, name, 0, 1000)
        elif open_to_number and exact(word) is not None:
            flag = words.pop()
            words += [flag] * whole(word, flag, 0, 1000)
        else:
            is_negative = word.startswith("-") and word[1:].removeprefix(".")[:1].isdecimal()
            words.append(MINUS + word[1:] if is_negative else word)
        open_to_number = word in _STACKED
    return words


def _with_series(name: str, args: list[str]) -> list[str]:
    """Spell out `--then a b`, for Typer gives an option one word."""
    flags = [one.flags[0] for one in COMMANDS[name].slots.values() if isinstance(one.parameter, Series)]
    words: list[str] = []
    open_flag = None
    for word in args:
        if word.startswith("-"):
            open_flag = word if word in flags else None
        elif open_flag and words[-1] != open_flag:
            words.append(open_flag)
        words.append(word)
    return words


def _resolved(args: Sequence[str]) -> tuple[str, list[str]]:
    """The command, or the group whose help is wanted, and the words after it."""
    name, following = args[0].lower().replace("note:", "note"), list(args[1:])
    # These two are no matter for `cli.words`, for what follows them is free text.
    if name == "remind":
        following = ["remind", *(following[1:] if following[:1] == ["me"] else following)]
    name = "time" if name in ("wait", "remind") else name
    if following and f"{name} {following[0].lower()}" in COMMANDS:
        return f"{name} {following[0].lower()}", following[1:]
    if name == "help":
        return _resolved([*following, "--help"]) if following else ("", [])
    if (name not in COMMANDS or name in _STRICT) and (verbs := subcommands(name)):
        if following and not following[0].startswith("-"):
            raise UnknownName(
                f"`prae {name}` has no command {quoted(following[0])}. {advice(following[0], verbs)}"
            )
        if name not in COMMANDS and following and following[0] not in _HELP:
            raise Usage(f"`prae {name}` needs a command before its options: {listed(verbs, 'or')}.")
    elif name not in COMMANDS:
        near = next((one for one in COMMANDS if one.endswith(f" {name}")), None) or nearest(
            name, COMMANDS, 0.7
        )
        hint = f"Did you mean {near}? " if near else ""
        raise UnknownName(f"There is no command {quoted(args[0])}. {hint}`prae help all` lists them.")
    return name, following


def _parsed(name: str, words: list[str]) -> dict[str, Any]:
    """Typer's time goes by the option, so it is first shown only those that may have been typed."""
    flags = {word.partition("=")[0] for word in words if word.startswith("--")}
    clusters = (word for word in words if word.startswith("-") and not word.startswith("--"))
    flags |= {f"-{letter}" for word in clusters for letter in word[1:]}
    everything = slots(name)
    likely = (slot for slot in everything if not slot.flags or not flags.isdisjoint(slot.flags))
    with suppress(Usage):
        return _values(_with_subcommand(name, tuple(likely)), [name, *words], name)
    # What it suggests for a slip depends on them all.
    return _values(_with_subcommand(name, tuple(everything)), [name, *words], name)


def _typed(name: str, values: dict[str, Any], args: Sequence[str]) -> Typed:
    command, arguments = COMMANDS[name], list[object]()
    for slot in command.slots.values():
        if slot.place == "words":
            arguments += values.pop(slot.name, ())
        elif slot.place == "argument" and slot.name in values:
            value = values.pop(slot.name)
            arguments.append(" ".join(value) if slot.parameter.repeats else value)
    json, ask = values.pop("json", False), values.pop("ask", False)
    call = replace(command.call(arguments, values), typed=args)
    if name == "new" and arguments and not call.options and re.split(r"\W", str(arguments[0]))[0] in NO_NAMES:
        raise Usage("That is not taken for a character's name unless it has a capital, as in: prae new Day")
    return Typed(call, json, ask)


def _topic(args: Sequence[str]) -> str | None:
    """As in `help all`, `--help --all` and `help other games`."""
    if not args or args[0].lower() not in ("help", *_HELP):
        return None
    topic = "-".join(args[1:]).lower().removeprefix("--")
    return topic if topic in TOPICS else None


def _help_on(name: str) -> str:
    from praecli.cli.helping import described

    return described(name)


def parse(args: Sequence[str]) -> Typed | str:
    """What these words ask for or, where help was all that they wanted, its text."""
    require_unicode("".join(args))
    if topic := _topic(args):
        return _help_on(topic)
    name, early, rest = "", dict[str, Any](), args
    with suppress(_HelpWanted):
        if args and args[0].startswith("-"):
            early = _values(_before_any_subcommand(), args)
            rest = early.pop("rest", ())
        if early.get("version"):
            return f"prae {__version__}"
        name, following = _resolved(rest) if rest else ("", [])
        if name in COMMANDS:
            return _typed(name, early | _parsed(name, _with_series(name, _respelt(following))), args)
    return _help_on(name)
