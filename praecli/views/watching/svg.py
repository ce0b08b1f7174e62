"""A map as SVG. The party are discs and their enemies diamonds, so that sides differ by more than colour."""

import re
from collections.abc import Sequence
from html import escape
from math import cos, pi, sin, sqrt

from praecli.engine.board.grid import column_name
from praecli.results.board import Picture, Token
from praecli.views.board.labels import labels

_SIDE, _MARGIN = 40, 26
_GROUND = {"#": "wall", "o": "obstacle", ":": "dim", "~": "fog", ".": "open"}

_MEANINGS = {
    "wall": "Wall",
    "obstacle": "Obstacle",
    "dim": "Dim light",
    "fog": "Fog",
    "difficult": "Difficult Ground",
}


def _centre(picture: Picture, space: int) -> tuple[float, float]:
    row, column = divmod(space, picture.width)
    if picture.square:
        return _MARGIN + (column + 0.5) * _SIDE, _MARGIN + (row + 0.5) * _SIDE
    return _MARGIN + (column + 0.5 + row % 2 / 2) * _SIDE, _MARGIN + (row * sqrt(3) / 2 + 0.58) * _SIDE


def _polygon(centre: tuple[float, float], corners: int, radius: float, turn: float, kind: str) -> str:
    angles = (turn + 2 * pi * corner / corners for corner in range(corners))
    points = " ".join(f"{centre[0] + radius * sin(a):.1f},{centre[1] + radius * cos(a):.1f}" for a in angles)
    return f'<polygon class="{kind}" points="{points}"/>'


def _cell(picture: Picture, space: int, kind: str) -> str:
    if picture.square:
        return _polygon(_centre(picture, space), 4, _SIDE / sqrt(2), pi / 4, kind)
    return _polygon(_centre(picture, space), 6, _SIDE / sqrt(3), 0, kind)


def _text(centre: tuple[float, float], text: object, kind: str) -> str:
    return f'<text class="{kind}" x="{centre[0]:.1f}" y="{centre[1]:.1f}">{escape(str(text))}</text>'


def _token(picture: Picture, token: Token, label: str) -> list[str]:
    centre = _centre(picture, token.at)
    radius = max(abs(_centre(picture, space)[0] - centre[0]) for space in token.spaces) + _SIDE * 0.46
    kind = ("enemy" if token.npc else "friend") + (" current" if token.current else "")
    if token.npc:
        body = _polygon(centre, 4, radius * 1.15, 0, kind)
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

    lines = [
        _sample(disc("friend"), "Party"),
        _sample(_polygon(middle, 4, _SIDE / 2, 0, "enemy"), "Enemy"),
        _sample(disc("ring current"), "Whose turn it is"),
    ]
    kinds = {
        _GROUND.get(sign, "difficult"): sign for sign in sorted(set(picture.ground) - {"."}, reverse=True)
    }
    lines += [
        _sample(tile(kind), _MEANINGS[kind], "" if sign == "#" else sign) for kind, sign in kinds.items()
    ]
    zones = {patch.name: patch.sign for patch in picture.patches}
    return [*lines, *(_sample(tile("zone"), name, sign) for name, sign in zones.items())]


def draw(picture: Picture) -> list[str]:
    lines = []
    for space, sign in enumerate(picture.ground):
        lines.append(_cell(picture, space, _GROUND.get(sign, "difficult")))
        lines += [_text(_centre(picture, space), sign, "sign")] if sign not in ".#" else []
    for patch in picture.patches:
        for space in patch.spaces:
            lines += [_cell(picture, space, "zone"), _text(_centre(picture, space), patch.sign, "sign")]
    for column in range(picture.width):
        lines.append(_text((_centre(picture, column)[0], _MARGIN / 2), column_name(column), "axis"))
    for row in range(picture.height):
        lines.append(_text((_MARGIN / 2, _centre(picture, row * picture.width)[1]), row + 1, "axis"))
    for token, label in zip(picture.tokens, marks(picture.tokens), strict=True):
        lines += _token(picture, token, label)
    width = _MARGIN + (picture.width + 0.6) * _SIDE
    height = _centre(picture, len(picture.ground) - 1)[1] + 0.7 * _SIDE
    return [f'<svg viewBox="0 0 {width:.0f} {height:.0f}" role="img" aria-label="The map">', *lines, "</svg>"]
