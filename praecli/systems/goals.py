"""What a total is measured against, in the games that add up their dice."""

from typing import NamedTuple


class Goal(NamedTuple):
    """A DC, which is met, or an opponent's total, which is beaten; or neither."""

    dc: int | None = None
    against: int | None = None

    @property
    def needed(self) -> int | None:
        return self.dc if self.against is None else self.against + 1

    def outcome(self, result: int) -> str | None:
        if self.needed is None:
            return None
        return "tie" if result == self.against else "success" if result >= self.needed else "failure"
