"""A command as its function declares it, and one use of it."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from importlib import import_module
from typing import Any, Literal, cast, get_args

from praecli.actions.parameters import NEEDED, Common, Faces, Parameter
from praecli.core.names import advice
from praecli.core.values import Value
from praecli.results.report import Result
from praecli.views.report import View

Place = Literal["argument", "words", "option"]


class Slot:
    """One of a function's parameters."""

    def __init__(
        self, name: str, parameter: Parameter, place: Place = "option", default: object = None
    ) -> None:
        self.name, self.parameter, self.place, self.default = name, parameter, place, default
        self.is_needed = default is NEEDED
        # An argument has none. `with_` is --with.
        self.flags: list[str] = []
        if place == "option":
            self.flags = [f"--{name.rstrip('_').replace('_', '-')}", *parameter.also.split()]

    def read(self, value: object) -> Any:
        return self.parameter.read(value, "".join(self.flags[:1]))


def slots_of(options: type) -> dict[str, Slot]:
    """Those of a TypedDict."""
    return {name: Slot(name, kind.__metadata__[0]) for name, kind in options.__annotations__.items()}


COMMON = slots_of(Common)


def _checked(slots: Mapping[str, Slot], keywords: Mapping[str, object]) -> dict[str, Any]:
    """A keyword that says nothing is left out."""
    values = {}
    for name, value in keywords.items():
        if name not in slots:
            raise TypeError(f"There is no keyword {name}. {advice(name, slots)}")
        if value is not None and value is not False:
            values[name] = slots[name].read(value)
    return values


def common_of(keywords: Mapping[str, object]) -> Common:
    return cast(Common, _checked(COMMON, keywords))


class Later:
    """Stands for a module, or for something in one, until it is needed, so that a roll loads little."""

    def __init__(self, path: str) -> None:
        self._path = path

    def __getattr__(self, name: str) -> "Later":
        if name.startswith("_"):
            raise AttributeError(name)
        inside = self.__dict__[name] = Later(f"{self._path}.{name}")
        return inside

    def _found(self) -> Any:
        module, _, name = self._path.rpartition(".")
        return getattr(import_module(module), name)


def found(function: Any) -> Any:
    return function._found() if isinstance(function, Later) else function


def _no_view(result: Result) -> list[str]:
    """For a command whose changes and notes are its whole answer."""
    return []


class Declared:
    """The first parameter of its function is not the user's to give."""

    def __init__(self, function: object, view: object = None, name: str = "") -> None:
        self._function, self._view, self.name = function, view, name

    @cached_property
    def function(self) -> Callable[..., Any]:
        return cast(Callable[..., Any], found(self._function))

    @cached_property
    def view(self) -> View:
        return cast(View, found(self._view or _no_view))

    def load(self) -> None:
        """Import it now, and not when it is first called."""
        found(self._function)
        found(self._view)

    @cached_property
    def slots(self) -> dict[str, Slot]:
        """Its own, without those that every command takes."""
        slots: dict[str, Slot] = {}
        for one in list(inspect.signature(self.function).parameters.values())[1:]:
            if one.kind is one.VAR_KEYWORD:
                slots |= slots_of(get_args(one.annotation)[0])
                continue
            parameter = one.annotation.__metadata__[0]
            if one.kind is one.VAR_POSITIONAL:
                slots[one.name] = Slot(one.name, parameter, "words", *one.annotation.__metadata__[1:])
            else:
                place: Place = "option" if one.kind is one.KEYWORD_ONLY else "argument"
                slots[one.name] = Slot(one.name, parameter, place, one.default)
        return {name: slot for name, slot in slots.items() if name not in COMMON}

    @cached_property
    def _keywords(self) -> dict[str, Slot]:
        return {name: slot for name, slot in self.slots.items() if slot.place != "words"} | COMMON

    def _arguments(self, given: Sequence[object]) -> list[object]:
        values: list[object] = []
        for place, slot in enumerate(self.slots.values()):
            if slot.place == "words":
                if slot.is_needed and not given[place:]:
                    raise TypeError(f"{self.name} needs {slot.name}.")
                return [*values, *slot.read(given[place:])]
            if slot.place == "option" or place == len(given):
                break
            is_left_out = given[place] is None and slot.default is None
            values.append(None if is_left_out else slot.read(given[place]))
        if len(given) > len(values):
            raise TypeError(f"{self.name} has no place for {given[len(values)]!r}.")
        return values

    def call(self, arguments: Sequence[object] = (), keywords: Mapping[str, object] = {}) -> "Call":
        """With every value checked."""
        values, options = self._arguments(arguments), _checked(self._keywords, keywords)
        common = {name: options.pop(name) for name in COMMON if name in options}
        return Call(self, values, options, cast(Common, common))


def _needs_no_quotes(word: str) -> bool:
    return word.split() == [word] and "'" not in word and '"' not in word


class Call(Value):
    command: Declared
    arguments: Sequence[object]
    options: Mapping[str, Any]
    common: Common
    # As it was typed, if it was.
    typed: Sequence[str] = ()

    @property
    def words(self) -> Sequence[str]:
        """As it was typed, or as it would have been."""
        if self.typed:
            return self.typed
        words = [*self.command.name.split(), *(str(one) for one in self.arguments if one is not None)]
        for name, value in {**self.options, **self.common}.items():
            slot = COMMON.get(name) or self.command.slots[name]
            if isinstance(slot.parameter, Faces):
                value = ",".join(map(str, value))
            for one in value if isinstance(value, list) else [value]:
                words += slot.flags[:1] if one is True else [*slot.flags[:1], str(one)]
        return words

    @property
    def line(self) -> str:
        """For the journal and the log."""
        return " ".join(word if _needs_no_quotes(word) else f'"{word}"' for word in self.words)
