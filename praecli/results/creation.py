"""Making a character, checking one, and gaining a level."""

from collections.abc import Mapping, Sequence

from praecli.core.header import Problem
from praecli.core.names import listed, quoted
from praecli.core.values import Flat, ForText, Message, Value
from praecli.results.report import Change, Judged
from praecli.results.summary import AnySummary
from praecli.rules.character.monsters import FEELINGS, SUBJECTS


class Created(Value):
    summary: Flat[AnySummary]
    path: str


class Grown(Value):
    name: str
    level: int
    unspent: Mapping[str, int]
    # The changes to the sheet, and to all that follows from it.
    table: ForText[Sequence[Change]]


class Checked(Judged):
    name: str
    problems: Sequence[Problem]
    unspent: Mapping[str, int]


class PartyChecked(Judged):
    problems: Sequence[Problem]
    party: Sequence[Checked]


class NameTaken(Message):
    name: str
    path: str

    def __str__(self) -> str:
        return f"{self.name} already exists, in {self.path}. Choose another name, or add --replace."


class OnlyForMonsters(Message):
    def __str__(self) -> str:
        return "--hp, --guard and their like describe a monster. Add --npc, or leave them out."


class UnknownSubject(Message):
    attitude: str

    def __str__(self) -> str:
        return (
            f"The attitude {quoted(self.attitude)} names nothing that prae knows. "
            f"Give {listed(FEELINGS, 'or')}, and then {listed(SUBJECTS, 'or')}."
        )
