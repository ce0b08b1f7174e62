"""Setting out the map, and looking at it."""

import re
from typing import Annotated, Unpack

from praecli.actions.board import pictures, spaces
from praecli.actions.parameters import NEEDED, Common, Flag, Names, Phrase, Text
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.core.errors import Usage
from praecli.core.names import match, quoted
from praecli.core.numbers import setting, whole
from praecli.engine import commands
from praecli.engine.board.grid import LARGEST, grid
from praecli.engine.board.terrain import GROUNDS, Terrain
from praecli.engine.commands import Gait
from praecli.results import board as results
from praecli.rules.character.gaits import HIGHEST


def show(session: Session, centre: str | None = None, whole_map: bool = False) -> results.MapResult:
    play = spaces.scene(session)
    focus = None if centre is None else spaces.aimed_at(session, centre)
    return pictures.whole(play.survey(), play.running_fight(), focus, whole_map)


def moves(session: Session, name: str | None, gait: Gait) -> results.MapResult:
    mover = session.character() if name is None else session.target(name)
    return pictures.with_moves(show(session), spaces.scene(session), mover.key, gait)


def new(
    session: Session,
    size: Annotated[str, Phrase("WIDTHxHEIGHT")],
    *,
    square: Annotated[bool, Flag("Squares, not hexes.")] = False,
    **_common: Unpack[Common],
) -> results.MapResult:
    """Give the fight an empty map, of up to 130x130.

    prae map new 12x8
    """
    sides = re.fullmatch(r"(\d+)[x×*](\d+)", size.replace(" ", "").lower())
    if not sides:
        raise Usage(f"{quoted(size)} is not a map's size. Give its width and its height, as in 12x8.")
    width, height = whole(sides[1], "The width", 1, LARGEST), whole(sides[2], "The height", 1, LARGEST)
    worlds.run(session, commands.LayMap(Terrain(grid(width, height, square))))
    return show(session)


def clear(session: Session, **_common: Unpack[Common]) -> results.MapCleared:
    """Take the map away. The fight goes on.

    prae map clear
    """
    worlds.run(session, commands.LayMap(None))
    return results.MapCleared()


def paint(
    session: Session,
    ground: Annotated[str, Text("open|wall|obstacle|difficult|dim|fog|door|pit|water|height")],
    *areas: Annotated[str, Names("SPACES"), NEEDED],
    **_common: Unpack[Common],
) -> results.MapResult:
    """Change the ground of some spaces, or of a box such as c1:d5.

    A wall blocks the way and the view, an obstacle only the way, and fog the view through it.

    prae map paint wall f1:f4
    prae map paint difficult=2 c3,c4
    prae map paint height=2 g6:h8
    """
    layout = spaces.board_of(session).grid
    name, stacks = setting(ground)
    kind = match(name, [*GROUNDS, "height"], "ground", {"clear": "open", "rough": "difficult"})
    if stacks is not None and kind not in ("difficult", "height"):
        raise Usage(f"Only difficult ground has stacks. Write just {kind}.")
    if stacks is None and kind == "height":
        raise Usage("Say how high, in spaces, as in height=2.")
    painted = []
    for area in areas:
        first, _, second = area.partition(":")
        painted += layout.box(spaces.space(session, first), spaces.space(session, second or first))
    if kind == "height":
        worlds.run(session, commands.Raise(whole(stacks, "The height", -HIGHEST, HIGHEST), painted))
        return show(session)
    sign = GROUNDS[kind] if stacks is None else str(whole(stacks, "The stacks of Difficult Ground", 1, 9))
    worlds.run(session, commands.Paint(sign, painted))
    return show(session)


def distance(
    session: Session,
    first: Annotated[str, Text("NAME")],
    second: Annotated[str, Text("NAME")],
    **_common: Unpack[Common],
) -> results.Distance:
    """How far apart two combatants or spaces are, and what lies between.

    prae map distance mira h7
    """
    (start, one), (end, other) = spaces.place(session, first), spaces.place(session, second)
    survey = spaces.scene(session).survey()
    viewer = next((key for key, there in survey.standing().items() if there == start), "")
    line = survey.line(start, end, viewer, counting=True)
    return results.Distance(
        (one, other),
        survey.board.gap(start, end),
        survey.sees(start, end, viewer),
        line.walled,
        line.interposing,
    )
