"""The clock's file, format 1."""

from collections.abc import Mapping
from typing import Any, get_args

from praecli.core.fields import Choice, Flag, Place, Text, Whole
from praecli.core.header import FORMAT, check_format
from praecli.core.shapes import REQUIRED, Doc, ListOf, Record
from praecli.core.values import fields
from praecli.rules.downtime.clock import Casting, Clock, Stretch, Timer, TimerKind

LAST_MOMENT = 10**11
_MOMENT, _KEY, _COUNT = Whole(0, LAST_MOMENT), Text(1000), Whole()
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
SHAPE = Record(
    {
        "format": (Whole(1, FORMAT), None),
        "seconds": (_MOMENT, REQUIRED),
        "rounds": (_COUNT, 0),
        "stretch": (_STRETCH, None),
        "timers": (ListOf(_TIMER), ()),
    }
)


def read(raw: Mapping[str, Any], at: Place) -> Clock:
    check_format(raw, at)
    doc = SHAPE.read(raw, at)
    timers = [
        Timer(**one | {"casting": Casting(**one["casting"]) if one["casting"] else None})
        for one in doc["timers"]
    ]
    stretch = Stretch(**doc["stretch"]) if doc["stretch"] else None
    return Clock(doc["seconds"], tuple(sorted(timers, key=lambda one: one.order)), stretch, doc["rounds"])


def to_table(clock: Clock) -> Doc:
    timers = tuple(
        fields(one) | {"casting": fields(one.casting) if one.casting else None} for one in clock.timers
    )
    stretch = fields(clock.stretch) if clock.stretch else None
    table: Doc = SHAPE.write(
        {"format": FORMAT, "seconds": clock.now, "rounds": clock.rounds, "stretch": stretch, "timers": timers}
    )
    return table
