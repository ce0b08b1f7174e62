"""What there is to say about finding characters and opening files."""

from praecli.core.errors import Reason
from praecli.core.values import Message
from praecli.results.saying import say

_COMMANDS = {
    "prae": "`prae roll` and the other plain commands",
    "stamina": "`prae stamina act`, `rest`, `maintain` or `idle`",
    "effort": "`prae effort build` or `resolve`",
    "prowess": "`prae prowess roll`, `recover` or `wound`",
    "vitals": "`prae vitals roll`, `damage` or `rest`",
}


def plays_another_game(name: str, system: str, wanted: str) -> str:
    return (
        f"{name} plays {system}, and this command is for {wanted}. "
        f"Use {_COMMANDS[system]}, or name another character with -c."
    )


class NoParty(Message):
    def __str__(self) -> str:
        return "There is no party yet: it is every Prae character not marked npc. Make one: prae new"


class LeftOutOfParty(Message):
    reason: Reason

    def __str__(self) -> str:
        return f"Left out of the party: {say(self.reason)}"


class Skipped(Message):
    reason: Reason

    def __str__(self) -> str:
        return f"Skipped: {say(self.reason)}"
