"""Every way in which some words fit one command."""

from collections.abc import Iterator
from typing import NamedTuple

from praecli.cli.words.english import ARTICLES
from praecli.cli.words.forms import FORMS
from praecli.cli.words.lexicon import Lexicon
from praecli.cli.words.options import OptionReader
from praecli.cli.words.pieces import UNKNOWN, Piece, Words
from praecli.core.names import fold

_KEPT = 24
_NOWHERE = "nowhere"


class Fit(NamedTuple):
    command: str
    # The plain command. Words that fit nowhere are in it only if it can say what is wrong with them.
    words: tuple[str, ...]
    cost: int
    # The words that fit nowhere, and whether they were left out.
    strays: tuple[str, ...] = ()
    left_out: bool = False
    # An argument is missing.
    unfinished: bool = False
    # An argument was only part of a name, or only part of one of its words.
    loose: bool = False
    guessed: bool = False
    # The first word was an argument or, for a roll, anything but an aside.
    stands_alone: bool = False

    @property
    def faulty(self) -> bool:
        return bool(self.strays) or self.unfinished

    @property
    def looks(self) -> bool:
        return FORMS[self.command].looks

    def having(self, *more: str) -> "Fit":
        return self._replace(words=(*self.words, *more))


class Fitter:
    def __init__(self, command: str, lexicon: Lexicon) -> None:
        self._command, self._form, self._lexicon = command, FORMS[command], lexicon
        self._options = OptionReader(command, self._form, lexicon)
        self._arguments = {
            f"argument {place}": kind for place, kind in enumerate(self._form.arguments.split())
        }

    def _next(self, words: Words, so_far: tuple[Piece, ...]) -> Iterator[Piece]:
        slots = [piece.slot for piece in so_far if piece.slot]
        for slot, kind in self._arguments.items():
            yield from (piece._replace(slot=slot) for piece in self._lexicon.read(kind.strip("[]."), words))
            # Of two arguments of one kind, the first is filled first.
            if slot not in slots and list(self._arguments.values()).count(kind) > 1:
                break
        for piece in so_far:
            if piece.inputs:
                yield from piece.inputs(words)
        yield from self._options.read(words, slots[-1] if slots else "")
        if fold(words[0]) in (*ARTICLES, *self._form.fillers.split()):
            yield Piece(1)
        # An option that is typed as one is never passed over, for its value would be misread.
        if not words[0].startswith("--"):
            yield Piece(1, (words[0],), UNKNOWN, _NOWHERE)

    def _joined(self, so_far: tuple[Piece, ...], piece: Piece) -> tuple[Piece, ...] | None:
        """None where its place is taken. A name may be said twice, as in `shoot h1 with my bow`."""
        option = self._options.options.get(piece.slot)
        repeats = option.repeats if option else "..." in self._arguments.get(piece.slot, "")
        earlier = next((other for other in so_far if other.slot == piece.slot), None)
        if earlier is None or repeats or piece.slot in ("", _NOWHERE):
            return (*so_far, piece)
        if piece.words and earlier.words == piece.words and not any(map(str.isdecimal, piece.text)):
            return (*so_far, Piece(piece.length, cost=piece.cost))
        return None

    def fits(self, words: Words) -> list[Fit]:
        """Left to right, keeping only the likeliest ways of reaching each word."""
        reaching: dict[int, list[tuple[Piece, ...]]] = {0: [()]}
        for place in range(len(words)):
            for so_far in sorted(reaching.pop(place, ()), key=_cost)[:_KEPT]:
                for piece in self._next(words[place:], so_far):
                    if joined := self._joined(so_far, piece):
                        reaching.setdefault(place + piece.length, []).append(joined)
        return [
            self._fit(pieces, words) for pieces in sorted(reaching.get(len(words), ()), key=_cost)[:_KEPT]
        ]

    def _fit(self, pieces: tuple[Piece, ...], typed: Words) -> Fit:
        def of(*slots: str) -> list[str]:
            return [word for slot in slots for piece in pieces if piece.slot == slot for word in piece.words]

        lacking = [slot for slot, kind in self._arguments.items() if kind[0] != "[" and not of(slot)]
        strays, arguments = of(_NOWHERE), of(*self._arguments)
        others = [piece for piece in pieces if piece.slot not in (*self._arguments, _NOWHERE)]
        inputs = [word for piece in others if piece.slot.startswith("input") for word in piece.words]
        options = [word for piece in others if not piece.slot.startswith("input") for word in piece.words]
        if strays and lacking:
            arguments = [*(_unbroken(pieces, typed) or strays), *arguments]
        named = [piece for piece in pieces if piece.slot in self._arguments]
        names = [piece for piece in named if "TEXT" not in self._arguments[piece.slot]]
        is_in_need = bool(self._form.needs) and not of(*self._form.needs)
        unfinished = is_in_need or bool(lacking and not strays)
        may_lead = [*names, *(one for one in others if one.words)] if self._form.judges else names
        return Fit(
            self._command,
            (*self._command.split(), *arguments, *inputs, *options),
            _cost(pieces) + (UNKNOWN if unfinished else 0),
            tuple(strays),
            left_out=bool(strays and not lacking),
            unfinished=unfinished,
            loose=any(piece.loose for piece in names),
            guessed=any(piece.guessed for piece in names),
            stands_alone=bool(named) and not lacking and pieces[0] in may_lead,
        )


def _cost(pieces: tuple[Piece, ...]) -> int:
    return sum(piece.cost for piece in pieces)


def _unbroken(pieces: tuple[Piece, ...], typed: Words) -> Words:
    """The stray words with the articles between them, as in `lord of the pit`, if nothing else is between."""
    places = [place for place, piece in enumerate(pieces) if piece.slot == _NOWHERE]
    run = pieces[places[0] : places[-1] + 1]
    start = sum(piece.length for piece in pieces[: places[0]])
    return typed[start : start + len(run)] if all(piece.slot in ("", _NOWHERE) for piece in run) else []
