"""The keys of `homebrew.toml`, which has the same form as the book's own tables."""

from typing import Any, get_args

from praecli import data
from praecli.core.fields import Amount, Choice, Field, Flag, Place, Text, Whole, Word
from praecli.core.header import FORMAT
from praecli.core.numbers import LIMIT
from praecli.core.shapes import REQUIRED, ListOf, MapOf, Record, optional
from praecli.formats.character_shape import item_fields
from praecli.formats.effect_shape import EFFECTS, step
from praecli.rules.tables.book import Book
from praecli.rules.tables.words import (
    DAMAGE_TYPES,
    RANKS,
    RESOURCES,
    AbilityFunction,
    AbilityKind,
    AttackSkill,
    Context,
    FatigueRule,
    PartOfTurn,
    Recipient,
    RitualFunction,
)

_COUNT, _SMALL, _FLAG, _TEXT, _WORD = Whole(), Whole(-1000, 1000), Flag(), Text(2000), Word()
_WORDS, _SKILL = ListOf(_WORD), Book().skills.choice("skill")
_STEPS = ListOf(step([name for name in get_args(Recipient) if name != "attacker"]))
_SOURCE: dict[str, Field] = {
    "text": _TEXT,
    "effects": EFFECTS,
    "after": _STEPS,
    "moves": _STEPS,
    "bars": _WORDS,
    "aura": Record(
        {
            "on": (Choice("side", ("allies", "enemies")), REQUIRED),
            "state": (_WORD, REQUIRED),
            "range": (_COUNT, 1),
        }
    ),
}
_USE = optional(
    cost=Whole(0, 1000),
    most=Whole(0, 1000),
    option=_WORD,
    takes=Choice("part of a turn", get_args(PartOfTurn)),
    pays=MapOf(Choice("resource", RESOURCES), _COUNT),
    needs=_WORDS,
    a_round=Whole(1, 1000),
    says=_TEXT,
    steps=_STEPS,
    after=_STEPS,
    moves=_STEPS,
    zone=Book().zones.choice("zone"),
    range=_COUNT,
    radius=Whole(0, 100),
    hostile=_FLAG,
    function=Choice("function", get_args(AbilityFunction)),
    amount=Whole(0, 1000),
)


class _Rung(Field):
    def read(self, raw: Any, at: Place) -> tuple[Any, int]:
        if not isinstance(raw, list) or len(raw) != 2:
            raise at.refuse("must hold pairs such as [12, -4]: an amount, and the change from there on.")
        return Amount().read(raw[0], at), _SMALL.read(raw[1], at)


_STEP: dict[str, Field] = {"step": Amount(positive=True), "change": _SMALL}
_INPUT = optional(
    under=optional(**_STEP),
    on=Choice("thing to change", ("tn", "result", "dice")),
    formula=Choice("formula", ("halving", "half")),
    words=MapOf(_WORD, _SMALL),
    aliases=MapOf(_WORD, _WORD),
    ladder=ListOf(_Rung()),
    least=Whole(-LIMIT),
    rank=_SKILL,
    **{"from": Amount()},
    **dict.fromkeys(("most", "steps"), _COUNT),
    **dict.fromkeys(("flag", "reach", "passive", "round_down"), _FLAG),
    **dict.fromkeys(("excludes", "doubled_by"), _WORD),
    **dict.fromkeys(("unit", "ruling"), _TEXT),
    **_STEP,
)
_NUMBERS, _RANKS = MapOf(_WORD, _SMALL), MapOf(_SKILL, Whole(1, len(RANKS)))
_OPTIONS = MapOf(
    _WORD,
    optional(
        seconds=Whole(-LIMIT),
        per_spaces=Whole(1),
        timed_once=_FLAG,
        keywords=_WORDS,
        adds=_NUMBERS,
        requires=_RANKS,
        requires_one=_RANKS,
        text=_TEXT,
        **dict.fromkeys(("mana", "duration", "resist", "resist_cap"), _COUNT),
        **dict.fromkeys(("mana_per", "element"), _WORD),
    ),
)

# Each table's keys, and the ones that a new row must give.
TABLES: dict[str, tuple[Record, tuple[str, ...]]] = {
    "gear": (
        optional(
            contents=MapOf(_WORD, _COUNT),
            ammo=_WORD,
            sleep=Whole(0, 6),
            burns=Whole(0, 1000),
            light=Whole(0, 100),
            fuel=_WORD,
            thrown=_FLAG,
            consumable=_FLAG,
            lasts_one_use=_FLAG,
            **item_fields() | _SOURCE,
        ),
        ("load",),
    ),
    "tasks": (
        optional(
            base=_SMALL,
            also=ListOf(_SKILL),
            fatigue=Choice("way of tiring", get_args(FatigueRule)),
            exertion=Whole(0, 10),
            context=Choice("context", get_args(Context)),
            inputs=MapOf(_WORD, _INPUT),
            chart=MapOf(_WORD, ListOf(Field())),
            **dict.fromkeys(("text", "note", "ruling", "on_failure"), _TEXT),
            **dict.fromkeys(("extra", "fall"), _FLAG),
        ),
        ("base",),
    ),
    "rituals": (
        optional(
            skill=_SKILL,
            sustain=Choice("way of sustaining", ("flat", "diminishing", "accepted")),
            function=Choice("function", get_args(RitualFunction)),
            keywords=_WORDS,
            unfinished=_FLAG,
            text=_TEXT,
            **dict.fromkeys(("mana", "seconds", "duration", "resist"), _COUNT),
            **dict.fromkeys(("measures", "ranked"), _NUMBERS),
            **dict.fromkeys(("units", "settings"), MapOf(_WORD, _TEXT)),
            **dict.fromkeys(("enhancements", "augments"), _OPTIONS),
        ),
        ("mana", "seconds"),
    ),
    "abilities": (
        optional(
            skill=_SKILL,
            kind=Choice("kind of ability", get_args(AbilityKind)),
            reminds=_FLAG,
            range=_COUNT,
            handling=Choice("handling", ("effect", "function", "positional")),
            keywords=_WORDS,
            uses=ListOf(_USE),
            unarmed=optional(type=_WORD, **{"class": Choice("damage type", DAMAGE_TYPES)}),
            **dict.fromkeys(("name", "way"), _WORD),
            **_SOURCE,
        ),
        ("kind",),
    ),
    "ways": (
        optional(
            attacks=ListOf(Choice("attack", get_args(AttackSkill))),
            element=Book().elements.choice("element"),
            suits=ListOf(_SKILL),
            gear=_WORDS,
            text=_TEXT,
            **dict.fromkeys(("talent", "trick"), _WORD),
        ),
        ("attacks",),
    ),
    "conditions": (optional(**_SOURCE), ()),
    "states": (
        optional(
            shown=_WORD,
            counts_as=_WORD,
            **dict.fromkeys(
                ("once", "reinforce", "ends_at_turn_start", "spares_creator", "one_attack", "tethered"), _FLAG
            ),
            **dict.fromkeys(("free_hide", "ends_on_damage", "waits"), _FLAG),
            **_SOURCE,
        ),
        (),
    ),
    "injuries": (optional(condition=_WORD, **_SOURCE), ()),
}
_CONSTANTS: dict[str, Field] = dict.fromkeys(data.table("constants")["constants"], Whole(0, 1000))
SHAPE = optional(
    format=Whole(1, FORMAT),
    constants=optional(**_CONSTANTS | {"pair_marks": Whole(0, 10), "coins_per_slot": Whole(1)}),
    **{table: MapOf(_WORD, shape) for table, (shape, _) in TABLES.items()},
)
