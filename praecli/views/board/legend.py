"""The signs of a map in a terminal, and the lines that explain those in view."""

from collections.abc import Collection, Iterable, Sequence

from praecli.engine.board.terrain import DIM, FOG, OBSTACLE, PIT, WALL, WATER
from praecli.results.board import Doorway, Highlight, Picture
from praecli.views.board import windows
from praecli.views.board.windows import Barrier
from praecli.views.layout.text import BOLD, GREEN, RED, YELLOW, dim, flowed, styled, width

GROUND = {
    WALL: ("##", "wall"),
    OBSTACLE: ("o", "obstacle"),
    DIM: (":", "dim"),
    FOG: ("~", "fog"),
    PIT: ("_", "pit"),
    WATER: ("==", "water"),
}
DOORS: dict[Barrier, str] = {"door": "+", "open door": "/", "bars": "H", "secret door": "S"}
TRAP, UNLIT, LOCKED = "^", ",", "L"
HIGHLIGHTS: dict[Highlight, tuple[str, str, str]] = {
    "safe": ("+", GREEN, "in reach"),
    "punished": ("!", RED, "draws a Punish"),
    "area": ("*", YELLOW, "in the area"),
}


def door_sign(door: Doorway) -> str:
    """In a space of its own. A lone + marks where one can move."""
    kind = windows.kind_of(door)
    sign = DOORS[kind]
    return sign + (LOCKED if door.locked else sign)


def _people(picture: Picture, seen: Collection[int], labels: Sequence[str], npc: bool) -> Iterable[str]:
    for token, label in zip(picture.tokens, labels, strict=True):
        if token.npc == npc and any(space in seen for space in token.spaces):
            coloured = styled(label, BOLD, RED if npc else GREEN)
            marks = [mark for mark, holds in (("Flanked", token.flanked), ("hidden", token.lurks)) if holds]
            yield " ".join([coloured, token.name, windows.name(picture, token.at), *marks])


def _secrets(picture: Picture, seen: Collection[int]) -> Iterable[str]:
    """Each door that is not plain, each trap, and each room."""
    for door in (door for door in picture.doors if door.at in seen and not door.open):
        tns = [
            f"{what} {tn}"
            for what, tn in (("spot", door.spot), ("lock", door.lock), ("force", door.force))
            if tn
        ]
        if tns or door.locked:
            yield f"{windows.name(picture, door.at)} {', '.join(tns) or 'locked'}"
    for spot in (*picture.traps, *picture.rooms):
        if spot.at in seen:
            yield " ".join(filter(None, [windows.name(picture, spot.at), spot.name, spot.state]))


def _keys(picture: Picture, seen: Collection[int], barriers: Collection[Barrier]) -> Iterable[str]:
    signs = {picture.ground[space] for space in seen}
    yield from (f"{body} {name}" for sign, (body, name) in GROUND.items() if sign in signs)
    if any(map(str.isdecimal, signs)):
        yield "1-9 Difficult Ground"
    if "wall" in barriers:
        yield "| _ wall"
    filling = [door for door in picture.doors if door.at in seen and not door.edges]
    for kind, sign in DOORS.items():
        if kind in barriers:
            yield f"{sign} {kind}"
        elif kind in map(windows.kind_of, filling):
            yield f"{2 * sign} {kind}"
    if any(door.locked for door in filling):
        yield f"{LOCKED} locked"
    if any(trap.at in seen for trap in picture.traps):
        yield f"{TRAP} trap"
    if any(space in picture.heights for space in seen):
        yield ".2 height 2"
    if any(space in picture.unlit for space in seen):
        yield f"{UNLIT} dark"
    yield from dict.fromkeys(
        f"{patch.sign} {patch.name}" for patch in picture.patches if any(at in seen for at in patch.spaces)
    )
    yield from (
        f"{mark} {name}"
        for kind, (mark, _, name) in HIGHLIGHTS.items()
        if kind in picture.highlights.values()
    )
    if out_of_view := [token for token in picture.tokens if not any(space in seen for space in token.spaces)]:
        yield f"{len(out_of_view)} more out of view"


def lines(
    picture: Picture, seen: Collection[int], labels: Sequence[str], barriers: Collection[Barrier]
) -> list[str]:
    columns = width()
    return [
        *flowed("", _people(picture, seen, labels, npc=False), columns),
        *flowed("", _people(picture, seen, labels, npc=True), columns),
        *flowed("", _secrets(picture, seen), columns),
        *map(dim, flowed("", _keys(picture, seen, barriers), columns)),
    ]
