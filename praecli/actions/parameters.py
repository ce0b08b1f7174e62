"""The kinds of parameter that a command's function can have, and those that every command takes.

A signature is the one source of a command's method, flags, help and completion. What comes before `*` is an
argument, and the rest are options. A `kind` is shown in the help, and says what Tab offers.
"""

import inspect
import os
import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Annotated, Any, TypedDict

from praecli.core.dice import read_faces
from praecli.core.errors import Usage
from praecli.core.names import listed, match
from praecli.core.numbers import LIMIT, whole

# The default of what has none. Beside the parameter of `*words`, it says that there must be some.
NEEDED = inspect.Parameter.empty


class Parameter:
    """`also` is another flag for it."""

    kind: str | None = None
    repeats = False

    def __init__(self, about: str = "", also: str = "") -> None:
        self.about, self.also = about, also

    def read(self, value: Any, name: str) -> object:
        """The value as the function takes it, from Python or as it was typed."""
        raise NotImplementedError


class Flag(Parameter):
    def read(self, value: object, name: str) -> bool:
        if not isinstance(value, bool):
            raise TypeError(f"{name} is True or False, not {value!r}.")
        return value


class Stacks(Parameter):
    """A flag that counts once for each time that it is given."""

    repeats = True

    def read(self, value: object, name: str) -> int:
        return 1 if value is True else whole(value, name, 0, 1000)


class Number(Parameter):
    """For an argument, `about` is what to call it."""

    kind = "N"

    def __init__(self, about: str, low: int = 0, high: int = LIMIT, also: str = "") -> None:
        super().__init__(about, also)
        self.low, self.high = low, high

    def read(self, value: object, name: str) -> object:
        return whole(value, name or self.about, self.low, self.high)


class Numbers(Number):
    repeats = True

    def read(self, value: Any, name: str) -> list[int]:
        return [whole(one, name, self.low, self.high) for one in _several(value)]


class Text(Parameter):
    def __init__(self, kind: str, about: str = "", also: str = "") -> None:
        super().__init__(about, also)
        self.kind = kind

    def read(self, value: object, name: str) -> object:
        return _text(value)


class Phrase(Text):
    """An argument that may be typed as several words."""

    repeats = True


class Texts(Text):
    """An option that may be given more than once, or an argument of several words."""

    repeats = True

    def read(self, value: Any, name: str) -> list[str]:
        return list(map(_text, _several(value)))


class Names(Texts):
    """They may also be given with commas."""

    def read(self, value: Any, name: str) -> list[str]:
        return [part.strip() for text in super().read(value, name) for part in text.split(",")]


class Series(Names):
    """An option that takes every word up to the next option."""


class People(Names):
    """An empty list must not pass for none given, which means the character in use."""

    def read(self, value: Any, name: str) -> list[str]:
        if not (names := super().read(value, name)):
            raise Usage(f"{name} names nobody. Name someone, or leave it out.")
        return names


class Choice(Text):
    def __init__(self, names: Iterable[str], about: str) -> None:
        self.names = list(names)
        super().__init__("|".join(self.names), about)

    def read(self, value: object, name: str) -> str:
        return match(_text(value), self.names, f"{name} called", {"markdown": "md"})


class Faces(Text):
    def __init__(self, about: str) -> None:
        super().__init__("FACES", about)

    def read(self, value: Any, name: str) -> list[int]:
        return read_faces(",".join(map(str, _several(value))))


def _several(value: Any) -> Iterable[object]:
    return value if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def _text(value: object) -> str:
    if not isinstance(value, str | int | float | Fraction | os.PathLike):
        raise TypeError(f"{value!r} is not a word or a number.")
    return require_unicode(str(value))


def require_unicode(text: str) -> str:
    if not text.isascii() and re.search("[\ud800-\udfff]", text):
        raise Usage("The command is not UTF-8 text. Set the terminal to UTF-8, and type it again.")
    return text


def at_most_one(**given: object) -> str | None:
    chosen = [name for name, value in given.items() if value]
    if len(chosen) > 1:
        flags = listed("--" + name.replace("_", "-") for name in chosen)
        raise Usage(f"{flags} do not go together. Give one of them.")
    return next(iter(chosen), None)


class Common(TypedDict, total=False):
    """The Game sees to these, so a command's function is never given them."""

    character: Annotated[str | None, Text("NAME", "A character's name, or the path of a sheet.", "-c")]
    dice: Annotated[Sequence[int] | str | None, Faces("Real dice, as in 7,7,3. A 0 is 10.")]
    seed: Annotated[int | None, Number("Repeatable dice.", -(10**11), 10**11)]
    dry_run: Annotated[bool, Flag("Show the result and save nothing.")]
    why: Annotated[bool, Flag("Show every term behind each number.")]
    anyway: Annotated[bool, Flag("The GM overrules position, timing or a condition.")]
    secret: Annotated[bool, Flag("Keep it from all that the players are shown.")]


Targets = Annotated[Sequence[str], People("NAME", "Who it is done to; several with commas.", "-t")]
OneTarget = Annotated[str | None, Text("NAME", "Who it is done to.", "-t")]
WholeParty = Annotated[bool, Flag("Every Prae character not marked npc.")]
Meanwhile = Annotated[bool, Flag("It happens during the time that has just passed.")]
Output = Annotated[str | None, Text("PATH", "Write to this file; - prints.", "-o")]
Format = Annotated[str | None, Choice(("md", "html"), "As the file's ending says, or else md.")]
