"""The initiative order."""

from collections.abc import Sequence

from praecli.core.values import Value, replace
from praecli.rules.character.changes import StateChange

MOST_COMBATANTS = 200


class Seat(Value):
    """One combatant's place in the order."""

    key: str
    initiative: int
    modifier: int = 0
    # A random number that settles a tie of both.
    tiebreak: int = 0
    # They have had a turn, and with it their Initial Momentum.
    started: bool = False
    # Their turn has had its opening upkeep, and is still to be taken.
    delayed: bool = False
    stealth: bool = False
    # An enemy who exists only in this fight, and is out of it at 0 HP.
    throwaway: bool = False

    @property
    def order(self) -> tuple[int, int, int]:
        """The highest goes first."""
        return self.initiative, self.modifier, self.tiebreak


class PassedTurn(Value):
    """How the fight stood before a turn was passed, and what the upkeep changed."""

    round: int
    turn: str
    unstarted: Sequence[str]
    delayed: Sequence[str]
    changes: Sequence[StateChange]


class Fight(Value):
    """The order, and whose turn it is."""

    round: int
    turn: str
    seats: tuple[Seat, ...]
    history: tuple[PassedTurn, ...] = ()

    @property
    def keys(self) -> list[str]:
        """Everyone in the fight, in order."""
        return [seat.key for seat in self.seats]

    def seat(self, key: str) -> Seat | None:
        """Someone's seat, if they are in the fight."""
        for seat in self.seats:
            if seat.key == key:
                return seat
        return None

    def with_seat(self, new: Seat) -> "Fight":
        """With a seat changed or added, and the order sorted again."""
        seats = [new if seat.key == new.key else seat for seat in self.seats]
        if self.seat(new.key) is None:
            seats.append(new)
        return replace(self, seats=tuple(sorted(seats, key=lambda seat: seat.order, reverse=True)))

    def without(self, key: str) -> "Fight":
        """With someone's seat gone. It may still be their turn."""
        return replace(self, seats=tuple(seat for seat in self.seats if seat.key != key))

    def next_turn_of(self, key: str) -> int:
        """The round of someone's next turn; for someone outside the fight, the next round."""
        keys = self.keys
        still_to_act = key in keys and keys.index(key) > keys.index(self.turn)
        return self.round if still_to_act else self.round + 1
