"""A day of fights as bytes, for a worker: its values, with the book as its homebrew."""

import io
import pickle
from functools import lru_cache
from typing import Any

from praecli.actions.session.desk import read_book
from praecli.core.values import Value
from praecli.engine.board.fixtures import Fixtures
from praecli.engine.board.grid import grid
from praecli.engine.board.terrain import Terrain
from praecli.rules.tables.book import Book
from praecli.tactics.days import Day, Simulator


def _book(homebrew: bytes | None) -> Book:
    return read_book(homebrew, "homebrew")[0]


def _terrain(width: int, height: int, square: bool, drawn: str, fixtures: Fixtures) -> Terrain:
    return Terrain(grid(width, height, square), drawn, fixtures)


def _value(kind: type[Value], given: dict[str, Any]) -> Value:
    return kind(**given)


class _Packer(pickle.Pickler):
    homebrew: bytes | None = None

    def reducer_override(self, item: object) -> Any:
        if isinstance(item, Book):
            return _book, (self.homebrew,)
        if isinstance(item, Terrain):
            return _terrain, (item.grid.width, item.grid.height, item.grid.square, item.drawn, item.fixtures)
        return (_value, (type(item), vars(item))) if isinstance(item, Value) else NotImplemented


def pack(day: Day, homebrew: bytes | None) -> bytes:
    parcel = io.BytesIO()
    packer = _Packer(parcel)
    packer.homebrew = homebrew
    packer.dump(day)
    return parcel.getvalue()


@lru_cache(maxsize=1)
def simulator(parcel: bytes) -> Simulator:
    """The parcel is one that `pack` has just made."""
    return Simulator(pickle.loads(parcel))
