"""Setting what the text gives no rule for. Each function gives the sheet afterwards, and its result."""

from typing import Literal

from praecli.core.errors import Usage, hinted
from praecli.core.names import candidates_among, fold, is_name, match, nearest, title
from praecli.core.numbers import whole
from praecli.core.values import ForText, Value, with_entry
from praecli.systems.games import not_set_directly
from praecli.systems.stamina.character import (
    ATTRIBUTES,
    LEVELS,
    NEEDS,
    TOP_ATTRIBUTE,
    Skill,
    StaminaSheet,
    item_called,
    max_stamina,
    with_durability,
    with_skill,
    with_stamina,
)

_COUNTS: tuple[Literal["hunger", "thirst", "exhaustion", "injuries"], ...] = (*NEEDS, "injuries")
_SETTABLE = (*ATTRIBUTES, *_COUNTS, "stamina", "fatigue")
_NOT_SETTABLE = ("max stamina", "durability", "wear", "break", "breaks", "progress")
_ALIASES = {"injury": "injuries"}
_LONGEST_NAME = 200


class Tracked(Value):
    new_item: ForText[str | None] = None
    # A name on the sheet that the new item's may be a slip for.
    resembles: ForText[str | None] = None


def _name(text: str) -> str:
    if not is_name(text, _LONGEST_NAME):
        raise Usage(hinted("Name what to set in up to 200 characters.", "nothing to track"))
    return fold(text)


def _with_number(sheet: StaminaSheet, name: str, value: int) -> StaminaSheet:
    """The name is one of the game's own."""
    if name in ATTRIBUTES:
        level = whole(value, title(name), 1, TOP_ATTRIBUTE)
        sheet = {**sheet, "attributes": {**sheet["attributes"], name: level}}
        return with_stamina(sheet, min(sheet["state"]["stamina"], max_stamina(sheet).value))
    if name == "fatigue":
        # With no Fatigue to clear, Stamina stays where it is.
        fatigue = whole(value, "Fatigue")
        return with_stamina(sheet, -fatigue if fatigue else max(0, sheet["state"]["stamina"]))
    if name == "stamina":
        most = max_stamina(sheet).value
        if value > most:
            raise Usage(f"{sheet['name']} has at most {most} Stamina, not {value}. Give {most} or less.")
        return with_stamina(sheet, value)
    state = sheet["state"].copy()
    state[match(name, _COUNTS, "count")] = whole(value, title(name))
    return {**sheet, "state": state}


def track(sheet: StaminaSheet, text: str, value: int) -> tuple[StaminaSheet, Tracked]:
    """A skill or an item answers only to its whole name, for a new bow is no short way to say bowyer."""
    name = _name(text)
    name = _ALIASES.get(name, name)
    if name in _SETTABLE:
        return _with_number(sheet, name, value), Tracked()
    if name in sheet["skills"]:
        return with_skill(sheet, name, {**sheet["skills"][name], "progress": value}), Tracked()
    if name not in sheet["equipment"]:
        if name in _NOT_SETTABLE:
            raise Usage(not_set_directly(name))
        if candidates_among(name, _SETTABLE):
            return _with_number(sheet, match(name, _SETTABLE, "number"), value), Tracked()
    return durability(sheet, name, value)


def durability(sheet: StaminaSheet, text: str, value: int) -> tuple[StaminaSheet, Tracked]:
    item = _name(text)
    if item in sheet["equipment"]:
        return with_durability(sheet, item, value), Tracked()
    resembles = nearest(item, {*_SETTABLE, *sheet["skills"], *sheet["equipment"]} - {item}, 0.7)
    return with_durability(sheet, item, value), Tracked(item, resembles)


def breaks(sheet: StaminaSheet, text: str, value: int) -> tuple[StaminaSheet, Tracked]:
    state = sheet["state"].copy()
    state["breaks"] = with_entry(state["breaks"], item_called(sheet, text), whole(value, "Breaks") or None)
    return {**sheet, "state": state}, Tracked()


def level(sheet: StaminaSheet, text: str, value: int) -> tuple[StaminaSheet, Tracked]:
    """A new skill is added. Disuse is counted afresh, for each level fades at its own pace."""
    name, wanted = _name(text), whole(value, "A skill's level", 1, len(LEVELS))
    skill: Skill = sheet["skills"].get(name, {"level": wanted, "progress": 0, "idle": 0})
    if skill["level"] != wanted:
        skill = {**skill, "level": wanted, "idle": 0}
    return with_skill(sheet, name, skill), Tracked()
