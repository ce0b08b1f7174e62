"""The values that a file may hold. A field reads a value as people type it, writes it back in their
style, and describes itself as JSON Schema."""

from collections.abc import Callable, Collection, Mapping, Sequence
from fractions import Fraction
from typing import Any

from praecli.core.errors import BadFile, Reason, Refusal
from praecli.core.names import advice, fold, quoted
from praecli.core.numbers import LIMIT, amount, exact, whole
from praecli.core.values import Value

Schema = dict[str, Any]


class Place(Value):
    """Where in which file a value stands, and where its warnings go."""

    file: str
    warnings: list[Reason]
    path: tuple[str, ...] = ()

    def into(self, key: str) -> "Place":
        return Place(self.file, self.warnings, (*self.path, key))

    def __str__(self) -> str:
        return f"{self.file}: {'.'.join(self.path)}" if self.path else self.file

    def refuse(self, reason: str) -> BadFile:
        return BadFile(f"{self} {reason}")

    def at_most(self, held: int, most: int) -> int:
        """For a limit that depends on the rest of the sheet, which no field can know."""
        if held > most:
            raise self.refuse(f"is {held}, and can be at most {most}. Lower it.")
        return held

    def warn(self, reason: str) -> None:
        self.warnings.append(f"{self} {reason}")


class Field:
    """Anything at all, kept as it is."""

    def read(self, raw: Any, at: Place) -> Any:
        return raw

    def write(self, value: Any, like: Any = None) -> Any:
        """The value for the file, in the style of the one that it replaces."""
        return value

    def with_strays(self, new: Any, old: Any) -> Any:
        """What is to be written, with the keys of what was there that prae does not know."""
        return new

    def schema(self) -> Schema:
        return {}


class Whole(Field):
    def __init__(self, low: int = 0, high: int = LIMIT) -> None:
        self.low, self.high = low, high

    def read(self, raw: Any, at: Place) -> int:
        if type(raw) is int and self.low <= raw <= self.high:
            return raw
        try:
            return whole(raw, str(at), self.low, self.high)
        except Refusal as refusal:
            raise BadFile(refusal.reason) from None

    def write(self, value: int, like: Any = None) -> int | str:
        return str(value) if isinstance(like, str) else value

    def schema(self) -> Schema:
        return {
            "type": ["integer", "string"],
            "minimum": self.low,
            "maximum": self.high,
            "pattern": r"^[+-]?\d+$",
        }


class Amount(Field):
    """An exact fraction."""

    def __init__(self, positive: bool = False) -> None:
        self.positive = positive

    def read(self, raw: Any, at: Place) -> Fraction:
        try:
            value = amount(raw, str(at))
        except Refusal as refusal:
            raise BadFile(refusal.reason) from None
        if self.positive and not value:
            raise at.refuse("must be more than 0.")
        return value

    def write(self, value: Fraction, like: Any = None) -> int | str:
        return int(value) if value.denominator == 1 else str(value)

    def schema(self) -> Schema:
        return {"type": ["number", "string"], "minimum": 0, "pattern": r"^\d*[./]?\d+$"}


class Flag(Field):
    def read(self, raw: Any, at: Place) -> bool:
        word = fold(str(raw))
        if word not in ("true", "yes", "1", "false", "no", "0"):
            raise at.refuse(f"must be true or false, not {quoted(raw)}.")
        return word in ("true", "yes", "1")

    def schema(self) -> Schema:
        return {"type": "boolean"}


class Text(Field):
    def __init__(self, longest: int = 200, blank: bool = False) -> None:
        self.longest, self.blank = longest, blank

    def read(self, raw: Any, at: Place) -> str:
        if type(raw) not in (str, int) or not (self.blank or str(raw).strip()):
            raise at.refuse(f"must be some text in quotes, not {quoted(raw)}.")
        if len(str(raw)) > self.longest:
            raise at.refuse(f"is longer than {self.longest} characters. Shorten it.")
        return str(raw).strip()

    def schema(self) -> Schema:
        return {"type": "string", "maxLength": self.longest}


class Word(Text):
    """Text that is compared, not shown: a tag, or the name of a row."""

    def read(self, raw: Any, at: Place) -> str:
        word = fold(super().read(raw, at))
        if not word:
            raise at.refuse(f"must be a name, not {quoted(raw)}.")
        return word


class Choice(Field):
    """One of some names, or an alias of one. The aliases are fetched only when needed."""

    def __init__(
        self, kind: str, names: Collection[str], aliases: Callable[[], Mapping[str, str]] = dict
    ) -> None:
        self.kind, self.names, self._aliases = kind, names, aliases

    def known(self, raw: Any) -> str | None:
        word = fold(str(raw))
        for name in (word, word.replace(" ", "_")):
            if name in self.names:
                return name
        alias = self._aliases().get(word)
        return alias if alias in self.names else None

    def read(self, raw: Any, at: Place) -> str:
        name = self.known(raw)
        if name is None:
            raise at.refuse(f"has an unknown {self.kind}, {quoted(raw)}. {advice(str(raw), self.names)}")
        return name

    def schema(self) -> Schema:
        return {"enum": list(self.names)}


class Ladder(Field):
    """A rank, given by its name or by its number from 1."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names

    def read(self, raw: Any, at: Place) -> int:
        if fold(str(raw)) in self.names:
            return self.names.index(fold(str(raw))) + 1
        number = exact(raw)
        if number is None or number not in range(1, len(self.names) + 1):
            choices = advice(str(raw), self.names).removesuffix(".")
            raise at.refuse(f"cannot be {quoted(raw)}. {choices}, or 1 to {len(self.names)}.")
        return int(number)

    def write(self, value: int, like: Any = None) -> int | str:
        if like is not None and exact(like) is not None:
            return Whole().write(value, like)
        name = self.names[value - 1]
        return name.capitalize() if isinstance(like, str) and like.istitle() else name

    def schema(self) -> Schema:
        return {"enum": [*self.names, *range(1, len(self.names) + 1)]}


class Phrase(Text):
    """Text with a grammar of its own. The parsed value prints as that text again."""

    def __init__(self, parse: Callable[[str, Place], Any], spell: Callable[[Any], str] = str) -> None:
        super().__init__(longest=1000)
        self._parse, self._spell = parse, spell

    def read(self, raw: Any, at: Place) -> Any:
        try:
            return self._parse(super().read(raw, at), at)
        except BadFile:
            raise
        except Refusal as refusal:
            raise at.refuse(f"cannot be read. {refusal}") from None

    def write(self, value: Any, like: Any = None) -> str:
        return self._spell(value)
