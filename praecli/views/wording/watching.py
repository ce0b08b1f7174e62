"""What the players have seen."""

from praecli.core.names import listed, title
from praecli.core.values import Message
from praecli.results import watching
from praecli.views.changes import change_lines
from praecli.views.layout.text import unstyled


def word(message: Message) -> str | None:
    match message:
        case watching.AttackSeen(attacker, attack, hit, missed):
            fates = [
                f"{verb} {listed(names)}" for verb, names in (("hits", hit), ("misses", missed)) if names
            ]
            return (
                f"{attacker}'s {title(attack)} {' and '.join(fates)}"
                if fates
                else f"{attacker} attacks: {title(attack)}"
            )
        case watching.UseSeen(name, label):
            return f"{name} uses {label}"
        case watching.ChangesSeen(changes):
            return unstyled(change_lines(changes)[0])
        case watching.NotForPlayers():
            return "One of the game's files does not open. `prae watch --once` tells the GM which."
    return None
