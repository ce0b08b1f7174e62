"""Why the engine refuses an ability or a Reaction. `name` is always a character's name."""

from collections.abc import Sequence

from praecli.core.errors import Hinted, hinted
from praecli.core.names import listed, title
from praecli.core.values import Message


class DoesNotKnow(Message):
    name: str
    ability: str
    known: Sequence[str]

    def __str__(self) -> str:
        way_out = (
            f"Choose from {listed(self.known, 'or')}" if self.known else "Add it to the sheet's abilities"
        )
        return f"{self.name} does not know {title(self.ability)}. {way_out}."


def not_an_ally(label: str, name: str) -> str:
    return f"{label} is for an ally, and {name} is on the other side. Name an ally."


def used_up_this_round(label: str, name: str, limit: int) -> str:
    often = "once" if limit == 1 else f"{limit} times"
    return f"That use of {label} works {often} a round. Wait for {name}'s next turn."


class NothingToAnswer(Message):
    purpose: str

    def __str__(self) -> str:
        return (
            f"{self.purpose} follows an attack or damage, and there has been none this turn. "
            "Enter that first, with its damage."
        )


def wrong_attacker(label: str, own: bool) -> Hinted:
    whose = "your own" if own else "someone else's"
    return hinted(f"{label} answers {whose} attack roll, and the last blow was not that.", "wrong attacker")


def not_dying(name: str, hp: int, stabilized: bool) -> Hinted:
    state = "already stable" if stabilized else f"not dying, at {hp} HP"
    return hinted(f"{name} is {state}.", "not dying")
