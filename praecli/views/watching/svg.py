"""A map as SVG. The party are discs and their enemies diamonds, so that sides differ by more than colour."""

import re
from collections.abc import Sequence
from functools import lru_cache
from html import escape
from math import cos, pi, sin, sqrt

from praecli.engine.board.grid import column_name
from praecli.engine.board.terrain import DOOR, GROUNDS, OPEN, UNKNOWN, WALL
from praecli.results.board import Picture, Token
from praecli.views.board import windows
from praecli.views.board.labels import labels
from praecli.views.board.legend import DOORS, LOCKED, TRAP
from praecli.views.board.windows import Barrier, Edge, Window

_SIDE, _MARGIN = 40, 26
# A larger map is cut down to this many spaces each way, around whoever is acting.
_MOST, _MOST_TO_TOUCH = 52, 31
_GROUND = {sign: kind for kind, sign in GROUNDS.items()}
_UNSIGNED = (OPEN, WALL, DOOR)
_MEANINGS = {
    "wall": "Wall",
    "obstacle": "Obstacle",
    "dim": "Dim light",
    "fog": "Fog",
    "difficult": "Difficult Ground",
    "pit": "Pit",
    "water": "Water",
}


def _centre(picture: Picture, space: int) -> tuple[float, float]:
    return _centre_of(picture.square, *divmod(space, picture.width))


def _centre_of(square: bool, row: int, column: int) -> tuple[float, float]:
    if square:
        return _MARGIN + (column + 0.5) * _SIDE, _MARGIN + (row + 0.5) * _SIDE
    return _MARGIN + (column + 0.5 + row % 2 / 2) * _SIDE, _MARGIN + (row * sqrt(3) / 2 + 0.58) * _SIDE


def _polygon(
    centre: tuple[float, float], corners: int, radius: float, turn: float, kind: str, name: str = ""
) -> str:
    angles = (turn + 2 * pi * corner / corners for corner in range(corners))
    points = " ".join(f"{centre[0] + radius * sin(a):.1f},{centre[1] + radius * cos(a):.1f}" for a in angles)
    named = f' data-space="{name}"' if name else ""
    return f'<polygon class="{kind}" points="{points}"{named}/>'


def _cell(picture: Picture, space: int, kind: str, name: str = "") -> str:
    return _tile(picture.square, *divmod(space, picture.width), kind, name)


@lru_cache(maxsize=4 * _MOST**2)
def _tile(square: bool, row: int, column: int, kind: str, name: str) -> str:
    """A served map is drawn again after every act, and little of it has changed."""
    centre = _centre_of(square, row, column)
    if square:
        return _polygon(centre, 4, _SIDE / sqrt(2), pi / 4, kind, name)
    return _polygon(centre, 6, _SIDE / sqrt(3), 0, kind, name)


def _text(centre: tuple[float, float], text: object, kind: str) -> str:
    return f'<text class="{kind}" x="{centre[0]:.1f}" y="{centre[1]:.1f}">{escape(str(text))}</text>'


def classes(npc: bool, is_current: bool) -> str:
    """Of someone's token, and of their row in the order."""
    side = "enemy" if npc else "friend"
    return f"{side} current" if is_current else side


def _token(picture: Picture, token: Token, label: str) -> list[str]:
    centre = _centre(picture, token.at)
    radius = max(abs(_centre(picture, space)[0] - centre[0]) for space in token.spaces) + _SIDE * 0.46
    kind = classes(token.npc, token.current)
    if token.npc:
        body = _polygon(centre, 4, radius * 1.15, 0, f"{kind} lurks" if token.lurks else kind)
    else:
        body = f'<circle class="{kind}" cx="{centre[0]:.1f}" cy="{centre[1]:.1f}" r="{radius:.1f}"/>'
    return [body, _text(centre, label, "label")]


def marks(tokens: Sequence[Token]) -> list[str]:
    """The terminal's labels, with H#1 for h1, which beside the axes would read as a space."""
    return [
        re.sub(r"(\d+)", r"#\1", label.upper() if label[-1].isdecimal() else label)
        for label in labels(tokens)
    ]


def _sample(shape: str, meaning: str, sign: str = "") -> str:
    inside = _text((_SIDE / 2, _SIDE / 2), sign, "sign") if sign else ""
    drawn = f'<svg viewBox="0 0 {_SIDE} {_SIDE}" aria-hidden="true">{shape}{inside}</svg>'
    return f"<span>{drawn}{escape(meaning)}</span>"


def legend(picture: Picture) -> list[str]:
    """Of the two sides, and of whatever else is on this map."""
    middle = (_SIDE / 2, _SIDE / 2)

    def disc(kind: str) -> str:
        return f'<circle class="{kind}" cx="{middle[0]}" cy="{middle[1]}" r="{_SIDE * 0.42:.1f}"/>'

    def tile(kind: str) -> str:
        return _polygon(middle, 4, _SIDE / sqrt(2), pi / 4, kind)

    diamond = _polygon(middle, 4, _SIDE / 2, 0, "enemy")
    lines = [_sample(disc("friend"), "Party")]
    if any(token.current for token in picture.tokens):
        lines += [_sample(diamond, "Enemy"), _sample(disc("ring current"), "Whose turn it is")]
    else:
        # Between fights there is no order to name them.
        marked = zip(picture.tokens, marks(picture.tokens), strict=True)
        lines += [_sample(diamond, f"{mark} {token.name}") for token, mark in marked if token.npc]
    if any(token.lurks for token in picture.tokens):
        lines.append(_sample(_polygon(middle, 4, _SIDE / 2, 0, "enemy lurks"), "Lying hidden"))
    kinds = {
        _GROUND.get(sign, "difficult"): sign
        for sign in sorted(set(picture.ground) - {OPEN, DOOR, UNKNOWN}, reverse=True)
    }
    lines += [
        _sample(tile(kind), _MEANINGS[kind], "" if sign == WALL else sign) for kind, sign in kinds.items()
    ]
    doors = {windows.kind_of(door) for door in picture.doors}
    lines += [_sample(tile("door"), kind.capitalize(), sign) for kind, sign in DOORS.items() if kind in doors]
    if any(door.locked for door in picture.doors):
        lines.append(_sample(tile("door"), "Locked", LOCKED))
    if picture.traps:
        lines.append(_sample(tile("trap"), "Trap", TRAP))
    if picture.heights:
        lines.append(_sample(tile("open"), "Height", "+2"))
    zones = {patch.name: patch.sign for patch in picture.patches}
    return [*lines, *(_sample(tile("zone"), name, sign) for name, sign in zones.items())]


def _ground(picture: Picture, space: int) -> list[str]:
    sign, height = picture.ground[space], picture.heights.get(space)
    if sign == UNKNOWN:
        return []
    kind = "dim" if sign == OPEN and space in picture.unlit else _GROUND.get(sign, "difficult")
    text = "" if sign in _UNSIGNED else sign
    if height and sign != WALL:
        text += f"{height:+}"
    cell = _cell(picture, space, kind)
    return [cell, _text(_centre(picture, space), text, "sign")] if text else [cell]


def _barrier(picture: Picture, edge: Edge, kind: Barrier) -> list[str]:
    """Along the edge between two squares. A door has its sign, so that colour is not the only one."""
    (x, y), (to_x, to_y) = _centre(picture, edge[0]), _centre(picture, edge[1])
    middle, half_x, half_y = ((x + to_x) / 2, (y + to_y) / 2), (to_y - y) / 2, (to_x - x) / 2
    ends = f'x1="{middle[0] - half_x:.0f}" y1="{middle[1] - half_y:.0f}"'
    ends += f' x2="{middle[0] + half_x:.0f}" y2="{middle[1] + half_y:.0f}"'
    if kind == "wall":
        return [f'<line class="wall" {ends}/>']
    return [
        f'<line class="{"ajar" if kind == "open door" else "door"}" {ends}/>',
        _text(middle, DOORS[kind], "sign"),
    ]


def _fixtures(picture: Picture, window: Window) -> list[str]:
    shown, lines = set(window.spaces(picture)), []
    signs = [(space, "zone", patch.sign) for patch in picture.patches for space in patch.spaces]
    signs += [(trap.at, "trap", TRAP) for trap in picture.traps]
    for door in (door for door in picture.doors if not door.edges):
        signs.append((door.at, "door", DOORS[windows.kind_of(door)] + (LOCKED if door.locked else "")))
    for space, kind, sign in signs:
        if space in shown:
            lines += [_cell(picture, space, kind), _text(_centre(picture, space), sign, "sign")]
    for edge, barrier in windows.barriers(picture, window).items():
        if edge[0] in shown:
            lines += _barrier(picture, edge, barrier)
    return lines


def _pickable(picture: Picture, spaces: Sequence[int]) -> list[str]:
    """A clear pane over each space that could be picked."""
    ground = (space for space in spaces if picture.ground[space] not in (UNKNOWN, WALL))
    return [
        _cell(
            picture, space, "pane focus" if space == picture.focus else "pane", windows.name(picture, space)
        )
        for space in ground
    ]


def _names(picture: Picture, spaces: Sequence[int]) -> list[str]:
    """On a phone the axes scroll out of view, so each space bears its own name."""
    return [
        _name(picture.square, *divmod(space, picture.width))
        for space in spaces
        if picture.ground[space] not in (UNKNOWN, WALL)
    ]


@lru_cache(maxsize=_MOST**2)
def _name(square: bool, row: int, column: int) -> str:
    x, y = _centre_of(square, row, column)
    return _text((x, y + _SIDE * 0.3), f"{column_name(column)}{row + 1}", "place")


def draw(picture: Picture, to_touch: bool = False) -> list[str]:
    """One that is `to_touch` is smaller, and keeps each space as large as a fingertip."""
    most = _MOST_TO_TOUCH if to_touch else _MOST
    window = windows.extent(picture).around(picture, most, most)
    spaces = window.spaces(picture)
    lines = [line for space in spaces for line in _ground(picture, space)] + _fixtures(picture, window)
    left, top = window.columns[0] * _SIDE, _centre(picture, spaces[0])[1] - _centre(picture, 0)[1]
    for column in window.columns:
        lines.append(_text((_centre(picture, column)[0], top + _MARGIN / 2), column_name(column), "axis"))
    for row in window.rows:
        lines.append(_text((left + _MARGIN / 2, _centre(picture, row * picture.width)[1]), row + 1, "axis"))
    if to_touch:
        lines += _names(picture, spaces)
    for token, label in zip(picture.tokens, marks(picture.tokens), strict=True):
        if token.at in spaces:
            lines += _token(picture, token, label)
    width = _MARGIN + (len(window.columns) + 0.6) * _SIDE
    height = _centre(picture, spaces[-1])[1] + 0.7 * _SIDE - top
    box = f"{left:.0f} {top:.0f} {width:.0f} {height:.0f}"
    size = f' width="{width:.0f}" height="{height:.0f}"' if to_touch else ""
    if to_touch:
        lines += _pickable(picture, spaces)
    return [f'<svg class="map" viewBox="{box}"{size} role="img" aria-label="The map">', *lines, "</svg>"]
