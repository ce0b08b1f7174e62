"""Every way in which some words fit one command."""

from collections.abc import Iterator
from typing import NamedTuple

from praecli.cli.words.lexicon import Lexicon
from praecli.cli.words.options import OptionReader
from praecli.cli.words.phrases import FILLERS, FORMS
from praecli.cli.words.pieces import ANY, AS_WORD, UNKNOWN, Piece, Words
from praecli.core.names import fold

_KEPT = 24
_NOWHERE = "nowhere"


class Fit(NamedTuple):
    command: str
    words: tuple[str, ...]
    cost: int
    # Some word fits nowhere, or an argument is missing.
    faulty: bool
    unfinished: bool
    # The words that were left out, since the command might have taken them for something that they are not.
    left_out: tuple[str, ...]
    # It begins with an argument, and each of them was typed whole.
    stands_alone: bool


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
            yield from piece.inputs(words) if piece.inputs else ()
        yield from self._options.read(words, slots[-1] if slots else "")
        if fold(words[0]) in (*FILLERS, *self._form.fillers.split()):
            yield Piece(1)
        if self._form.has_source and fold(words[0]) == "from":
            start = 2 if "".join(words[1:2]) in FILLERS else 1
            yield from (Piece(start + name.length) for name in self._lexicon.read("NAME|TEXT", words[start:]))
        if self._form.has_scenery and fold(words[0]) == "the" and words[1:] and words[1].isalpha():
            yield from [] if self._lexicon.has_enemies else [Piece(2, cost=ANY + AS_WORD)]
        yield Piece(1, (words[0],), UNKNOWN, _NOWHERE)

    def _joined(self, so_far: tuple[Piece, ...], piece: Piece) -> tuple[Piece, ...] | None:
        """None where its place is taken. An argument may be said twice, as in `shoot h1 with my bow`."""
        option = self._options.options.get(piece.slot)
        repeats = option.repeats if option else "..." in self._arguments.get(piece.slot, "")
        earlier = next((other for other in so_far if other.slot == piece.slot), None)
        if earlier is None or repeats or piece.slot in ("", _NOWHERE):
            return (*so_far, piece)
        if piece.slot in self._arguments and earlier.words == piece.words and not piece.text.isdecimal():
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
        return [self._fit(pieces, words) for pieces in sorted(reaching[len(words)], key=_cost)[: 4 * _KEPT]]

    def _is_guessed(self, argument: Piece) -> bool:
        return argument.loose and "TEXT" not in self._arguments[argument.slot]

    def _fit(self, pieces: tuple[Piece, ...], typed: Words) -> Fit:
        def of(*slots: str) -> list[str]:
            return [word for slot in slots for piece in pieces if piece.slot == slot for word in piece.words]

        lacking = [slot for slot, kind in self._arguments.items() if kind[0] != "[" and not of(slot)]
        strays = of(_NOWHERE)
        arguments, left_out = of(*self._arguments), list[str]()
        others = [piece for piece in pieces if piece.slot not in (*self._arguments, _NOWHERE)]
        inputs = [word for piece in others if piece.slot.startswith("input") for word in piece.words]
        options = [word for piece in others if not piece.slot.startswith("input") for word in piece.words]
        if strays and lacking:
            arguments = [*(_unbroken(pieces, typed) or strays), *arguments]
        elif self._form.judges:
            inputs += strays
        else:
            left_out = strays
        named = [piece for piece in pieces if piece.slot in self._arguments]
        alone = (
            bool(named) and pieces[0] is named[0] and not lacking and not any(map(self._is_guessed, named))
        )
        unfinished = (lacking and not strays) or (self._form.needs and not of(self._form.needs))
        cost = _cost(pieces) + (UNKNOWN if unfinished else 0)
        words = (*self._command.split(), *arguments, *inputs, *options)
        return Fit(
            self._command, words, cost, bool(strays or unfinished), bool(unfinished), tuple(left_out), alone
        )


def _cost(pieces: tuple[Piece, ...]) -> int:
    return sum(piece.cost for piece in pieces)


def _unbroken(pieces: tuple[Piece, ...], typed: Words) -> Words:
    """The stray words with the fillers between them, as in `lord of the pit`, if nothing else is between."""
    places = [place for place, piece in enumerate(pieces) if piece.slot == _NOWHERE]
    run = pieces[places[0] : places[-1] + 1]
    start = sum(piece.length for piece in pieces[: places[0]])
    return typed[start : start + len(run)] if all(piece.slot in ("", _NOWHERE) for piece in run) else []
