"""Exploring: a site, its doors, a search, and an imported map."""

from shlex import quote
from typing import TYPE_CHECKING

from praecli.core.names import counted
from praecli.results.board import MapResult
from praecli.views import rolls
from praecli.views.board import maps
from praecli.views.layout.text import bold, dim, dotted

if TYPE_CHECKING:
    from praecli.actions.sites.doors import DoorSwung, DoorTried, Searched
    from praecli.actions.sites.exploring import SiteLeft
    from praecli.actions.sites.importing import Imported


def arrived(result: MapResult) -> list[str]:
    return maps.show(result, maps.ROWS_FOR_NOTES)


def left(result: "SiteLeft") -> list[str]:
    return [f"The party leaves {bold(result.site)}. To come back: prae explore {quote(result.encounter)}"]


def swung(result: "DoorSwung") -> list[str]:
    return [f"{result.name} {'opens' if result.open else 'closes'} the door at {bold(result.door)}."]


def tried(result: "DoorTried") -> list[str]:
    fate = "bursts open" if result.open else "is unlocked, and still closed"
    return [*rolls.one(result), f"The door at {result.door} {bold('holds' if result.locked else fate)}."]


def searched(result: "Searched") -> list[str]:
    if result.around and not result.found:
        return [*rolls.one(result), f"Nothing is found within a space of {result.around}."]
    return rolls.one(result)


def imported(result: "Imported") -> list[str]:
    start = f"the party starts at {result.start}" if result.start else ""
    size, stem = f"{result.width}x{result.height}", quote(result.encounter)
    return [
        dotted(bold(result.name), size, counted(result.doors, "door"), counted(result.rooms, "room"), start),
        dim(result.path),
        f"Stock it with `prae encounter edit {stem}`, and enter it with `prae explore {stem}`.",
    ]
