"""The map commands."""

from praecli.actions.board import maps
from praecli.cli.jobs import Job, job
from praecli.cli.options import argument, flag, split, text
from praecli.views.board import maps as views


def show(
    moves: bool = flag("--moves", "Mark where you can move, and which of those spaces draw a Punish."),
    players: bool = flag("--players", "Only those whom the players see."),
    centre: str | None = text("--at", "SPACE", "The part of a large map around this."),
    whole: bool = flag("--all", "All of a large map."),
) -> Job:
    """The fight's map.

    With one, Flanked, Protected, threats, range, sight, auras and fighting styles need no flags.

    prae map
    prae map --moves
    """
    if players:
        from praecli.actions.players import showing

        return (
            job(views.show, showing.moves, "pace") if moves else job(views.show, showing.board, centre, whole)
        )
    if moves:
        return job(views.show, maps.moves, None, "pace")
    return job(views.show, maps.show, centre, whole)


def new(
    size: list[str] = argument("WIDTHxHEIGHT"), square: bool = flag("--square", "Squares, not hexes.")
) -> Job:
    """Give the fight an empty map, of up to 52x52.

    prae map new 12x8
    """
    return job(views.show, maps.new, "".join(size), square)


def place(words: list[str] = argument("NAME=SPACE")) -> Job:
    """Put combatants on the map, or with NAME=off lift them off. It is no Move.

    prae map place mira=c3 bram=d4
    """
    return job(views.show, maps.place, split(words))


def paint(
    ground: str = argument("open|wall|obstacle|difficult|dim|fog"), spaces: list[str] = argument("SPACES")
) -> Job:
    """Change the ground of some spaces, or of a box such as c1:d5.

    A wall blocks the way and the view, an obstacle only the way, and fog the view through it.

    prae map paint wall f1:f4
    prae map paint difficult=2 c3,c4
    """
    return job(views.show, maps.paint, ground, split(spaces))


def distance(first: str = argument("NAME"), second: str = argument("NAME")) -> Job:
    """How far apart two combatants or spaces are, and what lies between.

    prae map distance mira h7
    """
    return job(views.distance, maps.distance, first, second)


def clear() -> Job:
    """Take the map away. The fight goes on.

    prae map clear
    """
    return job(views.cleared, maps.clear)
