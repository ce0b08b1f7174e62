"""A map in ASCII. Each space is four columns wide, and on hexes every other row is set in by two.

A drawn wall or door takes the first column of the space on its right, or underlines the space above it.
"""

from praecli.engine.board.grid import column_name
from praecli.engine.board.terrain import OPEN, UNKNOWN, WALL
from praecli.results.board import Picture, Token
from praecli.views.board import legend, windows
from praecli.views.board.labels import labels
from praecli.views.board.windows import Barrier, Window
from praecli.views.layout.text import BOLD, CYAN, DIM, GREEN, RED, YELLOW, dim, height, length, styled, width

_CELL, _LEGEND_ROWS = 4, 8
_BESIDE: dict[Barrier, str] = {"wall": "|", **legend.DOORS}
_BELOW: dict[Barrier, str] = {"wall": "_", **legend.DOORS}


class _Drawing:
    def __init__(self, picture: Picture, window: Window) -> None:
        self.picture, self.window, self.labels = picture, window, labels(picture.tokens)
        self.barriers = windows.barriers(picture, window)
        self.tokens = {
            space: (token, label)
            for token, label in zip(picture.tokens, self.labels, strict=True)
            for space in token.spaces
        }
        # What is drawn in place of the ground, with its colour.
        self.signs = {door.at: (legend.door_sign(door), YELLOW) for door in picture.doors if not door.edges}
        self.signs |= {
            trap.at: (legend.TRAP, DIM if trap.state == "sprung" else RED) for trap in picture.traps
        }
        self.signs |= {space: (patch.sign, CYAN) for patch in picture.patches for space in patch.spaces}

    def _ground(self, space: int) -> tuple[str, list[str]]:
        """Up to three columns, and their colour."""
        picture, sign = self.picture, self.picture.ground[space]
        if space in self.signs:
            return self.signs[space][0], [self.signs[space][1]]
        if sign == UNKNOWN:
            return "", []
        body = legend.GROUND[sign][0] if sign in legend.GROUND else sign
        if sign == OPEN and space in picture.unlit:
            body = legend.UNLIT
        if space in picture.heights and sign != WALL:
            return f"{body[0]}{picture.heights[space]}"[-3:], []
        return body, [DIM] if sign == OPEN else []

    def _token(self, space: int, token: Token, label: str) -> tuple[str, str, str]:
        before, after = ("[", "]") if token.current and space == token.at else ("", "")
        if self.picture.highlights.get(space) == "area":
            before = after = styled("*", YELLOW)
        # A label of three takes the place of what follows it.
        return before, styled(label, BOLD, RED if token.npc else GREEN), after if len(label) < 3 else ""

    def _bare(self, space: int) -> tuple[str, str, str]:
        body, colour = self._ground(space)
        highlight = self.picture.highlights.get(space)
        if highlight is None:
            return "", styled(body, *colour), ""
        mark, code, _ = legend.HIGHLIGHTS[highlight]
        if body in (OPEN, legend.UNLIT):
            return "", styled(mark, BOLD, code), ""
        return styled(mark, BOLD, code), styled(body, *colour), ""

    def _cell(self, space: int) -> str:
        before, body, after = (
            self._token(space, *self.tokens[space]) if space in self.tokens else self._bare(space)
        )
        left = self.barriers.get((space - 1, space))
        below = self.barriers.get((space, space + self.picture.width))
        filler = _BELOW[below] if below else " "
        if left and space % self.picture.width:
            before = _BESIDE[left]
        elif not before:
            before = "_" if below == "wall" else " "
        cell = before + body + after
        return cell + filler * (_CELL - length(cell))

    def lines(self) -> list[str]:
        picture, (columns, rows) = self.picture, self.window
        margin = max(2, len(str(rows[-1] + 1)))
        letters = "".join(f"{column_name(column):<{_CELL}}" for column in columns)
        lines = [dim(" " * (margin + 2) + letters.rstrip())]
        for row in rows:
            indent = "  " if row % 2 and not picture.square else ""
            drawn = "".join(self._cell(row * picture.width + column) for column in columns)
            lines.append(f"{dim(f'{row + 1:>{margin}}')} {indent}{drawn}".rstrip())
        seen = set(self.window.spaces(picture))
        barriers = {kind for edge, kind in self.barriers.items() if edge[0] in seen}
        return [*lines, *legend.lines(picture, seen, self.labels, barriers)]


def draw(picture: Picture, spare_rows: int = 2, more: str = "prae map") -> list[str]:
    """As much as fits the screen, leaving some rows for whatever else is printed. `more` leads its hint."""
    whole = windows.extent(picture)
    if picture.whole:
        return _Drawing(picture, whole).lines()
    columns = max(3, (width() - 3 - max(2, len(str(picture.height)))) // _CELL)
    screen_rows = height() - spare_rows
    room, least = min(len(whole.rows), screen_rows), max(3, screen_rows - _LEGEND_ROWS)
    # The legend's length depends on who is in view, so rows go until it all fits.
    while True:
        window = whole.around(picture, columns, max(3, room))
        lines = _Drawing(picture, window).lines()
        if window != whole:
            lines.append(dim(f"This is {window} of {whole} · more: {more} --at SPACE, or --all"))
        excess = len(lines) - screen_rows
        if excess <= 0 or room <= least:
            return lines
        room = max(least, room - excess)
