"""People whose sheets are elsewhere, and what to tell them."""

from collections.abc import Mapping
from typing import Literal

from praecli.core.names import listed, title, with_count
from praecli.core.values import Message
from praecli.rules.gear.money import spell_price
from praecli.rules.tables.words import RESOURCES


def _deed(what: str, change: int) -> str:
    size, gaining = abs(change), change > 0
    if what == "HP":
        return (
            f"heal {size}, within their Health Category"
            if gaining
            else f"take {size} damage, before any Armor"
        )
    if what == "stabilized":
        return "they are stable"
    if what.lower() in RESOURCES:
        return f"{'gain' if gaining else 'spend'} {size} {what}"
    thing = what.removesuffix(" carried")
    return f"{'gain' if gaining else 'lose'} {with_count(thing, size)}"


class TellOfChanges(Message):
    name: str
    # By how much each thing on their sheet goes up or down, and their purse in Toks.
    changes: Mapping[str, int]
    toks: int

    def __str__(self) -> str:
        deeds = [_deed(what, change) for what, change in self.changes.items()]
        if self.toks:
            deeds.append(f"{'gain' if self.toks > 0 else 'spend'} {spell_price(abs(self.toks))}")
        return f"Tell {self.name}: {listed(deeds)}."


def tell_to(
    name: str,
    deed: Literal["remove", "set", "restore", "restoration", "harmony", "contest"],
    what: str = "",
    number: int = 0,
) -> str:
    """What a friend must do that is no gain or loss."""
    orders = {
        "remove": f"remove {title(what)}",
        "set": f"set {title(what)} to {number}",
        "restore": "restore a Health Category",
        "restoration": f"gain 1 Recovery, end a Rest condition or remove {number} Persistent damage"
        + (f", with {what}" if what else ""),
        "harmony": f"roll {title(what)} too. The best result, so far {number}, counts for you all",
        "contest": f"roll {title(what)} against {number}. Marks only break a tie",
    }
    return f"Tell {name}: {orders[deed]}."
