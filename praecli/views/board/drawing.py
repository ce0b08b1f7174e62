"""A map in ASCII. Each space is four columns wide, and on hexes every other row is set in by two."""

from praecli.core.numbers import clamp
from praecli.engine.board.grid import column_name
from praecli.results.board import Highlight, Picture
from praecli.views.board.labels import labels
from praecli.views.layout.text import BOLD, CYAN, DIM, GREEN, RED, YELLOW, dim, flowed, height, styled, width

_CELL, _MARGIN, _LEGEND_ROWS = 4, 5, 8
_GROUND = {"#": ("##", "wall"), "o": ("o ", "obstacle"), ":": (": ", "dim"), "~": ("~ ", "fog")}
_HIGHLIGHTS: dict[Highlight, tuple[str, str, str]] = {
    "safe": ("+", GREEN, "in reach"),
    "punished": ("!", RED, "draws a Punish"),
    "area": ("*", YELLOW, "in the area"),
}


def _window(size: int, focus: int, room: int) -> range:
    start = clamp(focus - room // 2, 0, max(0, size - room))
    return range(start, min(size, start + room))


def _bare_cell(picture: Picture, space: int, patch: str | None) -> str:
    sign, highlight = picture.ground[space], picture.highlights.get(space)
    body = patch or _GROUND.get(sign, (f"{sign} ",))[0]
    colour = [DIM] if body == ". " else []
    if patch:
        colour = [CYAN]
    if highlight is None:
        return f" {styled(body.rstrip(), *colour)}{' ' * (3 - len(body.rstrip()))}"
    mark, code, _ = _HIGHLIGHTS[highlight]
    return (
        f" {styled(mark, BOLD, code)}  "
        if body == ". "
        else f"{styled(mark, BOLD, code)}{styled(body, *colour)} "
    )


def _token_cell(label: str, is_npc: bool, is_current: bool, in_area: bool) -> str:
    before, after = "[]" if is_current else "  "
    if in_area:
        before, after = styled("*", YELLOW), styled("*", YELLOW)
    # A label of three takes the place of what follows it.
    return f"{before}{styled(label, BOLD, RED if is_npc else GREEN)}{after if len(label) < 3 else ''}"


def _legend(picture: Picture, seen: set[int], names: list[str]) -> list[str]:
    def where(space: int) -> str:
        return f"{column_name(space % picture.width)}{space // picture.width + 1}"

    sides: dict[bool, list[str]] = {False: [], True: []}
    out_of_view = 0
    for token, label in zip(picture.tokens, names, strict=True):
        if seen.isdisjoint(token.spaces):
            out_of_view += 1
        else:
            coloured = styled(label, BOLD, RED if token.npc else GREEN)
            sides[token.npc].append(
                f"{coloured} {token.name} {where(token.at)}{' Flanked' if token.flanked else ''}"
            )
    signs = {picture.ground[space] for space in seen}
    keys = [f"{body.strip()} {name}" for sign, (body, name) in _GROUND.items() if sign in signs]
    keys += ["1-9 Difficult Ground"] if any(map(str.isdecimal, signs)) else []
    keys += dict.fromkeys(
        f"{patch.sign} {patch.name}" for patch in picture.patches if not seen.isdisjoint(patch.spaces)
    )
    keys += [
        f"{mark} {name}"
        for kind, (mark, _, name) in _HIGHLIGHTS.items()
        if kind in picture.highlights.values()
    ]
    keys += [f"{out_of_view} more out of view"] if out_of_view else []
    columns = width()
    return [
        *flowed("", sides[False], columns),
        *flowed("", sides[True], columns),
        *map(dim, flowed("", keys, columns)),
    ]


def _drawn(picture: Picture, columns: range, rows: range) -> list[str]:
    names, cells = labels(picture.tokens), {}
    patches = {space: patch.sign for patch in picture.patches for space in patch.spaces}
    for token, label in zip(picture.tokens, names, strict=True):
        for space in token.spaces:
            in_area = picture.highlights.get(space) == "area"
            cells[space] = _token_cell(label, token.npc, token.current and space == token.at, in_area)
    lines = [dim("    " + "".join(f"{column_name(column):<{_CELL}}" for column in columns).rstrip())]
    for row in rows:
        spaces = (row * picture.width + column for column in columns)
        indent = "  " if row % 2 and not picture.square else ""
        drawn = "".join(
            cells.get(space) or _bare_cell(picture, space, patches.get(space)) for space in spaces
        )
        lines.append(f"{dim(f'{row + 1:>2}')} {indent}{drawn.rstrip()}")
    return [
        *lines,
        *_legend(picture, {row * picture.width + column for row in rows for column in columns}, names),
    ]


def draw(picture: Picture, spare_rows: int = 2) -> list[str]:
    """As much as fits the screen, leaving some rows for whatever else is printed."""
    if picture.whole:
        return _drawn(picture, range(picture.width), range(picture.height))
    row, column = divmod(picture.focus, picture.width)
    columns = _window(picture.width, column, max(3, (width() - _MARGIN) // _CELL))
    room = min(picture.height, height() - spare_rows)
    # The legend's length depends on who is in view, so rows go until it all fits.
    while True:
        lines = _drawn(picture, columns, _window(picture.height, row, max(3, room)))
        excess = len(lines) - (height() - spare_rows)
        if excess <= 0 or room <= height() - spare_rows - _LEGEND_ROWS or room <= 3:
            return lines
        room -= 1
