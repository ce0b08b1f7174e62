"""The clock's file, format 1."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

from praecli.core.fields import Choice, Flag, Place, Text, Whole, Word
from praecli.core.header import FORMAT, check_format
from praecli.core.numbers import LONG_LIMIT
from praecli.core.shapes import REQUIRED, Doc, ListOf, Record
from praecli.core.values import Value, fields, replace
from praecli.formats import patches
from praecli.formats.character_shape import ritual_shape
from praecli.rules.character.changes import StateChange
from praecli.rules.character.records import ActiveRitual
from praecli.rules.downtime.clock import (
    Casting,
    Clock,
    ManaDrawn,
    PassedTime,
    RitualWas,
    Sleep,
    Stretch,
    Timer,
    TimerKind,
)

_MOMENT, _KEY, _COUNT = Whole(0, LONG_LIMIT), Text(1000), Whole()
_CASTING = Record(
    {
        "words": (ListOf(Text()), REQUIRED),
        "pledges": (ListOf(_KEY), ()),
        "targets": (ListOf(_KEY), ()),
        **dict.fromkeys(("paused", "interrupted", "counted"), (_COUNT, 0)),
    }
)
_TIMER = Record(
    {
        "kind": (Choice("kind of timer", get_args(TimerKind)), REQUIRED),
        "due": (_MOMENT, REQUIRED),
        "what": (Text(2000), REQUIRED),
        "who": (Text(1000, blank=True), ""),
        "keep": (Flag(), False),
        "casting": (_CASTING, None),
        "turn": (Text(1000, blank=True), ""),
        "between": (Flag(), False),
    },
    known_by=("kind", "who", "what"),
)
_STRETCH = Record(
    {
        "kind": (Text(), REQUIRED),
        "start": (_MOMENT, REQUIRED),
        "end": (_MOMENT, REQUIRED),
        "who": (ListOf(_KEY), ()),
    }
)
_SLEEP = Record({"who": (_KEY, REQUIRED), "start": (_MOMENT, REQUIRED)})
_RITUAL_WAS = Record(
    {"who": (_KEY, REQUIRED), "label": (Word(), REQUIRED), "ritual": (ritual_shape(Word()), None)}
)
_DRAWN = Record({"who": (_KEY, REQUIRED), "tear": (Text(), REQUIRED), "mana": (_COUNT, REQUIRED)})
_PASSED = Record(
    {
        "round": (Whole(1), REQUIRED),
        "turn": (_KEY, REQUIRED),
        "between": (Flag(), False),
        "ended": (ListOf(_TIMER), ()),
        "begun": (ListOf(_TIMER), ()),
        "changes": (ListOf(patches.SHAPE), ()),
        "rituals": (ListOf(_RITUAL_WAS), ()),
        "drawn": (ListOf(_DRAWN), ()),
    }
)

SHAPE = Record(
    {
        "format": (Whole(1, FORMAT), None),
        "seconds": (_MOMENT, REQUIRED),
        "rounds": (_COUNT, 0),
        "stretch": (_STRETCH, None),
        "timers": (ListOf(_TIMER), ()),
        "sleeps": (ListOf(_SLEEP), ()),
        "passed": (ListOf(_PASSED), ()),
    }
)


def _timer(doc: Doc) -> Timer:
    return replace(Timer(**doc), casting=Casting(**doc["casting"]) if doc["casting"] else None)


def _timers(docs: Sequence[Doc]) -> tuple[Timer, ...]:
    return tuple(sorted(map(_timer, docs), key=lambda one: one.order))


def _passed(doc: Doc) -> PassedTime:
    rituals = [
        RitualWas(one["who"], one["label"], ActiveRitual(**one["ritual"]) if one["ritual"] else None)
        for one in doc["rituals"]
    ]
    return PassedTime(
        doc["round"],
        doc["turn"],
        doc["between"],
        _timers(doc["ended"]),
        _timers(doc["begun"]),
        [patches.read(patch) for patch in doc["changes"]],
        rituals,
        [ManaDrawn(**one) for one in doc["drawn"]],
    )


def read(raw: Mapping[str, Any], at: Place) -> Clock:
    check_format(raw, at)
    doc = SHAPE.read(raw, at)
    return Clock(
        doc["seconds"],
        _timers(doc["timers"]),
        Stretch(**doc["stretch"]) if doc["stretch"] else None,
        doc["rounds"],
        tuple(map(_passed, doc["passed"])),
        tuple(Sleep(**sleep) for sleep in doc["sleeps"]),
    )


def _as_doc(value: Any) -> Any:
    if isinstance(value, StateChange):
        return patches.to_doc(value)
    if isinstance(value, Value):
        return {name: _as_doc(item) for name, item in fields(value).items()}
    return tuple(map(_as_doc, value)) if isinstance(value, list | tuple) else value


def to_table(clock: Clock) -> Doc:
    table: Doc = SHAPE.write({"format": FORMAT, "seconds": clock.now} | _as_doc(clock))
    return table
