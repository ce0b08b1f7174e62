"""What every sheet has, whichever game it is for."""

from collections.abc import Mapping
from typing import Any

from praecli.core.errors import Reason
from praecli.core.fields import Choice, Field, Flag, Place, Schema, Text, Whole
from praecli.core.names import fold
from praecli.core.shapes import REQUIRED
from praecli.core.values import Value

FORMAT = 1
SYSTEMS = ("prae", "stamina", "effort", "prowess", "vitals")
NAME = Text(100)
Fields = dict[str, tuple[Field, Any]]


class Problem(Value):
    """A creation rule that a sheet breaks."""

    rule: str
    message: str
    fix: Reason

    def __hash__(self) -> int:
        return hash((self.rule, self.message))


class _Notes(Field):
    """The player's own. Read as text, only so that an export can print it."""

    def read(self, raw: Any, at: Place) -> dict[str, str]:
        notes = raw if isinstance(raw, Mapping) else {"notes": raw}
        return {
            key: ", ".join(map(str, note)) if isinstance(note, list) else str(note)
            for key, note in notes.items()
        }

    def schema(self) -> Schema:
        return {"type": ["object", "string"]}


def header(system: str) -> tuple[Fields, Fields]:
    """The keys that open a sheet, and the one that closes it."""
    top: Fields = {
        "format": (Whole(1, FORMAT), FORMAT),
        "system": (Choice("system", (system,)), system),
        "name": (NAME, REQUIRED),
        "npc": (Flag(), False),
    }
    return top, {"notes": (_Notes(), {})}


def check_format(raw: Mapping[str, Any], at: Place) -> None:
    for key, value in raw.items():
        if fold(key) == "format" and (version := Whole(1).read(value, at.into(key))) > FORMAT:
            raise at.refuse(
                f"is in format {version}, newer than this prae reads ({FORMAT}). Upgrade prae to open it."
            )


def system_of(raw: Mapping[str, Any], at: Place) -> str:
    check_format(raw, at)
    for key, value in raw.items():
        if fold(key) == "system":
            return Choice("system", SYSTEMS).read(value, at.into(key))
    return "prae"
