"""Aligned columns. Nothing is ever cut: in a pipe a row runs on, and in a narrow terminal Rich folds it."""

import sys
from collections.abc import Iterable, Sequence

from praecli.views.layout.text import dim, length, padded, width, wrapped

_LEAST_PROSE = 20


def table(headers: Sequence[str], rows: Iterable[Sequence[object]], indent: int = 2) -> list[str]:
    """A heading that starts with > is aligned right. The last column may be prose."""
    right = [header.startswith(">") for header in headers]
    cells = [["" if cell is None else str(cell) for cell in row] for row in rows]
    if any(names := [header.lstrip(">") for header in headers]):
        cells.insert(0, [dim(name) for name in names])
    widths = [max(map(length, column)) for column in zip(*cells, strict=True)]

    def aligned(row: Sequence[str]) -> str:
        return (" " * indent + "  ".join(map(padded, row, widths, right))).rstrip()

    lines = [aligned(row) for row in cells]
    if not sys.stdout.isatty() or all(length(line) <= width() for line in lines):
        return lines
    last = indent + sum(widths[:-1]) + 2 * len(widths[:-1])
    if width() - last >= _LEAST_PROSE:
        return [part for line in lines for part in wrapped(line, width(), last)]
    if last - 2 > width():
        return _folded(cells, right)
    # Too little room beside the columns, so the last one goes underneath where it must.
    stacked = []
    for line, row in zip(lines, cells, strict=True):
        if length(line) <= width():
            stacked.append(line)
        else:
            stacked += [aligned(row[:-1]), *wrapped("      " + row[-1], width(), 6)]
    return stacked


def _folded(cells: list[list[str]], right: list[bool]) -> list[str]:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    grid = Table.grid(padding=(0, 1))
    for aligned in right:
        grid.add_column(justify="right" if aligned else "left", overflow="fold")
    for row in cells:
        # As Text, a name is never read as markup or an emoji code.
        grid.add_row(*map(Text.from_ansi, row))
    console = Console(width=width(), force_terminal=True, color_system="standard")
    with console.capture() as captured:
        console.print(grid)
    return captured.get().splitlines()
