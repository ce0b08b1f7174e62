"""Where faces come from: chance, a seed, or the dice on the real table."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random

from praecli.core.errors import Conflict, Usage
from praecli.core.names import counted
from praecli.core.numbers import whole

MOST_DICE = 1000
Ask = Callable[[str], str]


def read_faces(text: str) -> list[int]:
    words = [word for word in re.split(r"[,\s]+", text) if word]
    if len(words) > MOST_DICE:
        raise Usage(f"At most {MOST_DICE:,} dice can be typed in.")
    return [whole(word, "A face of the dice") for word in words]


def sums(count: int, sides: int) -> dict[int, int]:
    """How many of the rolls of some dice come to each total."""
    ways = {0: 1}
    for _ in range(count):
        totals = range(min(ways) + 1, max(ways) + sides + 1)
        ways = {total: sum(ways.get(total - face, 0) for face in range(1, sides + 1)) for total in totals}
    return ways


def _on_die(face: int, sides: int) -> int:
    if face == 0 and sides == 10:
        return 10
    if not 1 <= face <= sides:
        raise Usage(f"A d{sides} cannot show {face}. Give faces from 1 to {sides}.")
    return face


def _wrong_count(wanted: int, given: int) -> Usage:
    return WrongDice(
        f"This takes {counted(wanted, 'die', 'dice')}, and you gave {given}. "
        + ("Give a face for each, as in 7,7,3." if wanted else "Leave the dice out.")
    )


class WrongDice(Usage):
    """More faces were given than are rolled, or fewer."""


class Dice:
    """Seeded dice. Every source can start again, for a command is worked out once more under the lock."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.random, self._has_begun = Random(seed), False

    def begin(self) -> None:
        """Called before each attempt at a command."""
        if self._has_begun:
            self.restart()
        self._has_begun = True

    def restart(self) -> None:
        self.random.seed(self.seed)

    def roll(self, count: int, sides: int = 10) -> list[int]:
        return [self.random.randrange(sides) + 1 for _ in range(count)]

    def check_enough(self) -> None:
        """Refuse if faces were wanted and not given."""

    def check_all_used(self) -> None:
        """Refuse if faces were given and not wanted."""


class TypedDice(Dice):
    def __init__(self, seed: int, faces: Sequence[int]) -> None:
        super().__init__(seed)
        self._faces, self.given = faces, len(faces)
        self._wanted = 0

    def restart(self) -> None:
        super().restart()
        self._wanted = 0

    def roll(self, count: int, sides: int = 10) -> list[int]:
        faces = [_on_die(face, sides) for face in self._faces[self._wanted : self._wanted + count]]
        self._wanted += count
        # Padding lets the command reach its last roll, so that the refusal can name the whole count.
        return faces + [1] * (count - len(faces))

    def check_enough(self) -> None:
        if self._wanted > len(self._faces):
            raise _wrong_count(self._wanted, len(self._faces))

    def check_all_used(self) -> None:
        if self._wanted != len(self._faces):
            raise _wrong_count(self._wanted, len(self._faces))


class AskedDice(Dice):
    def __init__(self, seed: int, ask: Ask) -> None:
        super().__init__(seed)
        self._ask = ask
        self._answers: list[tuple[int, list[int]]] = []
        self._replay: list[tuple[int, list[int]]] | None = None

    def restart(self) -> None:
        super().restart()
        self._replay = list(self._answers)

    def roll(self, count: int, sides: int = 10) -> list[int]:
        if not count:
            return []
        if self._replay is not None:
            asked, faces = self._replay.pop(0) if self._replay else (0, [])
            if (asked, len(faces)) != (sides, count):
                raise Conflict("The sheet changed while you were rolling. Run the command again.")
            return faces
        faces = self._asked(count, sides)
        self._answers.append((sides, faces))
        return faces

    def _asked(self, count: int, sides: int) -> list[int]:
        slip = ""
        while True:
            typed = self._ask(f"{slip}Roll {count}d{sides}: ")
            with suppress(Usage):
                if len(faces := [_on_die(face, sides) for face in read_faces(typed)]) == count:
                    return faces
            slip = f"Give {counted(count, 'face')} from 1 to {sides}, or Ctrl-C to stop. "
