"""`homebrew.toml`: more rows, or changes to rows, in the same form as the book's own tables."""

from collections.abc import Iterator, Mapping
from typing import Any

from praecli import data
from praecli.core.fields import Amount, Choice, Field, Flag, Phrase, Place, Text, Whole, Word
from praecli.core.header import FORMAT, check_format
from praecli.core.names import advice, quoted
from praecli.core.numbers import LIMIT, exact
from praecli.core.shapes import REQUIRED, Doc, ListOf, MapOf, Record, optional
from praecli.data import Row
from praecli.formats.characters import DAMAGE_TYPES, item_fields
from praecli.rules.character import conditions
from praecli.rules.character.effects import TARGETS
from praecli.rules.character.resources import RESOURCES
from praecli.rules.rituals import pricing as rituals
from praecli.rules.tables.book import RANKS, Book

RECIPIENTS = ("self", "target", "ally", "friend", "us", "hit", "damaged")
ABILITY_FUNCTIONS = (
    *("dodge", "shelter", "shrug off", "calm", "wink", "tweak", "quick draw"),
    *("vanish", "illusion", "weak spot", "woven blade", "store marks", "shatter"),
)
_COUNT, _SMALL, _FLAG, _TEXT, _WORD = Whole(), Whole(-1000, 1000), Flag(), Text(2000), Word()
_WORDS, _SKILL = ListOf(_WORD), Book().choice("skills", "skill")
_RULE: dict[str, Field] = {"when": _WORDS, "any": _WORDS, "unless": _WORDS, "per": _WORD, "over": Whole(1)}
_EFFECTS = ListOf(
    optional(to=Choice("target of an effect", TARGETS), amount=_SMALL, bonus=_WORD, ruling=_TEXT, **_RULE)
)
_STEPS = ListOf(
    optional(
        to=Choice("recipient", RECIPIENTS),
        condition=Phrase(lambda text, _: str(conditions.parse(Book(), text))),
        stance=_WORD,
        gain=Choice("resource", RESOURCES),
        scene=_SMALL,
        category=Choice("category", ("physical", "mental", "social")),
        says=_TEXT,
        **dict.fromkeys(("amount", "heal", "damage", "plus"), Whole(0, 1000)),
        **dict.fromkeys(("every", "optional"), _FLAG),
        **_RULE,
    )
)
_SOURCE: dict[str, Field] = {
    "text": _TEXT,
    "effects": _EFFECTS,
    "after": _STEPS,
    "bars": _WORDS,
    "aura": Record({"on": (Choice("side", ("allies", "enemies")), REQUIRED), "state": (_WORD, REQUIRED)}),
}
_USE = optional(
    cost=Whole(0, 1000),
    most=Whole(0, 1000),
    option=_WORD,
    takes=Choice("part of a turn", ("action", "move", "focus", "reaction", "nothing")),
    pays=MapOf(Choice("resource", RESOURCES), _COUNT),
    needs=_WORDS,
    says=_TEXT,
    steps=_STEPS,
    after=_STEPS,
    function=Choice("function", ABILITY_FUNCTIONS),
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
            thrown=_FLAG,
            consumable=_FLAG,
            **item_fields() | _SOURCE,
        ),
        ("load",),
    ),
    "tasks": (
        optional(
            base=_SMALL,
            also=ListOf(_SKILL),
            context=Choice("context", ("common", "controlled", "dangerous")),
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
            function=Choice("function", ("pray", "restoration", "portent")),
            keywords=_WORDS,
            unfinished=_FLAG,
            text=_TEXT,
            **dict.fromkeys(("mana", "seconds", "duration"), _COUNT),
            **dict.fromkeys(("measures", "ranked"), _NUMBERS),
            **dict.fromkeys(("units", "settings"), MapOf(_WORD, _TEXT)),
            **dict.fromkeys(("enhancements", "augments"), _OPTIONS),
        ),
        ("mana", "seconds"),
    ),
    "abilities": (
        optional(
            skill=_SKILL,
            kind=Choice("kind of ability", ("talent", "trick", "arcana")),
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
            attacks=ListOf(Choice("attack", ("strike", "blast", "scold"))),
            element=Book().choice("elements", "element"),
            suits=ListOf(_SKILL),
            gear=_WORDS,
            text=_TEXT,
            **dict.fromkeys(("talent", "trick"), _WORD),
        ),
        ("attacks",),
    ),
    "conditions": (optional(**_SOURCE), ()),
    "states": (
        optional(counts_as=_WORD, once=_FLAG, reinforce=_FLAG, ends_at_turn_start=_FLAG, **_SOURCE),
        (),
    ),
    "injuries": (optional(condition=_WORD, **_SOURCE), ()),
}
_CONSTANTS: dict[str, Field] = dict.fromkeys(data.table("constants")["constants"], Whole(0, 1000))
_SHAPE = optional(
    format=Whole(1, FORMAT),
    constants=optional(**_CONSTANTS | {"pair_marks": Whole(0, 10), "coins_per_slot": Whole(1)}),
    **{table: MapOf(_WORD, shape) for table, (shape, _) in TABLES.items()},
)


def read(raw: Mapping[str, Any], at: Place) -> Book:
    check_format(raw, at)
    doc = _SHAPE.read(raw, at)
    doc.pop("format", None)
    if "constants" in doc:
        doc["constants"] = {"constants": doc["constants"]}
    for row in doc.get("rituals", {}).values():
        if "mana" in row:
            row.setdefault("unfinished", False)
    book = Book(doc)
    for table, (_, needed) in TABLES.items():
        for name in doc.get(table, ()):
            row, place = book[table][name], at.into(table).into(name)
            for key in needed:
                if key not in row and not row.get("unfinished"):
                    raise place.refuse(f"has no {key}. Add a line such as: {key} = ...")
            for problem in _problems(book, table, name, row):
                raise place.refuse(problem)
    return book


def _problems(book: Book, table: str, name: str, row: Row) -> Iterator[str]:
    """What the shape alone cannot tell: names of other rows, and keys that depend on each other."""
    steps = [*row.get("after", ()), *(s for use in row.get("uses", ()) for s in _steps_of(use))]
    references = {
        "skills": [name.partition(" ")[0]] if table == "tasks" else [],
        "gear": [*row.get("contents", ()), *row.get("gear", ())],
        "abilities": [row[key] for key in ("talent", "trick") if key in row],
        "ways": [row["way"]] if "way" in row else [],
        "conditions": [row["condition"]] if "condition" in row else [],
        "states": [step["stance"] for step in steps if "stance" in step]
        + ([row["aura"]["state"]] if "aura" in row else []),
    }
    for other, names in references.items():
        for missing in (named for named in names if named not in book[other]):
            yield f"names {quoted(missing)}, which is not among the {other}. {advice(missing, book[other])}"
    if any("to" not in effect for effect in row.get("effects", ())):
        yield 'has an effect with no target. Give each a key such as: to = "dice".'
    if table == "abilities" and ("skill" in row) == ("way" in row):
        yield "needs either the skill or the way that teaches it."
    if table == "ways" and not row["attacks"]:
        yield 'needs an attack, as in: attacks = ["strike"].'
    if table == "tasks":
        yield from _task_problems(name, row)
    for option in rituals.options(row).values():
        if option.get("mana_per", None) not in (None, *rituals.options(row)):
            yield f"has no enhancement {quoted(option['mana_per'])} for mana_per to count."


def _steps_of(use: Doc) -> list[Row]:
    return [*use.get("steps", ()), *use.get("after", ())]


def _task_problems(name: str, row: Row) -> Iterator[str]:
    inputs = row.get("inputs", {})
    if " " not in name:
        yield 'needs its skill and its own name, as in [tasks."athletics vault"].'
    for key, rule in inputs.items():
        if rule.get("formula") == "halving" and (not rule.get("from") or "least" in rule or rule.get("flag")):
            yield f"halves {key}, which needs a `from` above 0, and no `least` or `flag`."
    for key, values in row.get("chart", {}).items():
        words = inputs.get(key, {}).get("words")
        if key not in inputs:
            yield f"charts {quoted(key)}, which is not one of its inputs."
        elif not all(
            str(v) in words if words else (exact(v) or 0) >= 0 and exact(v) is not None for v in values
        ):
            yield f"charts a value that {key} cannot take."
        elif inputs[key].get("formula") == "halving" and not all(map(exact, values)):
            yield f"charts {key} at 0, which cannot be halved."
