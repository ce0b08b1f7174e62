"""Acting, resting, Maintenance and disuse. Each rule gives the sheet afterwards, and its result."""

from collections.abc import Sequence
from typing import Literal

from praecli.core.errors import Refusal, Usage
from praecli.core.names import fold, is_name, match
from praecli.core.terms import Total
from praecli.core.values import Value, replace
from praecli.systems.games import Goal, NoCheckDue, NothingToTrack, Opposable, Outcome
from praecli.systems.stamina.character import (
    NEEDS,
    DueCheck,
    Skill,
    StaminaSheet,
    fatigue_of,
    max_stamina,
    with_stamina,
)

_TRIGGER = _MARGIN = 4
_DAYS_A_POINT = (1, 7, 30, 365)


class Action(Value):
    cost: int
    using: Sequence[str]
    wear: int
    skill: str | None
    # The table's total, if it has rolled.
    roll: int | None
    dc: int | None


class ForcedCheck(Value):
    kind: Literal["wear", "fatigue"]
    dc: int
    item: str | None


class Acted(Opposable, kw_only=True):
    penalty: Total
    checks: Sequence[ForcedCheck]
    dc: int | None


class Tested(Value):
    result: Total
    dc: int
    outcome: Outcome

    @property
    def margin(self) -> int:
        return self.result.value - self.dc


class Idled(Value):
    days: int


def _item(sheet: StaminaSheet, text: str) -> str:
    return match(text, sheet["equipment"], f"equipment of {sheet['name']} called")


def _wear(sheet: StaminaSheet, item: str) -> int:
    return max(0, -sheet["equipment"][item])


def _with_durability(sheet: StaminaSheet, item: str, durability: int) -> StaminaSheet:
    return {**sheet, "equipment": {**sheet["equipment"], item: durability}}


def _with_skill(sheet: StaminaSheet, name: str, skill: Skill) -> StaminaSheet:
    return {**sheet, "skills": {**sheet["skills"], name: skill}}


def act(sheet: StaminaSheet, action: Action) -> tuple[StaminaSheet, Acted]:
    """The penalty and the checks are both judged before the cost is paid."""
    fatigue = fatigue_of(sheet)
    worn = {item: _wear(sheet, item) for item in sorted({_item(sheet, text) for text in action.using})}
    penalty = Total().plus("Fatigue", fatigue)
    for item, wear in worn.items():
        penalty = penalty.plus(f"Wear on {item}", wear)
        sheet = _with_durability(sheet, item, sheet["equipment"][item] - action.wear)
    due: dict[str, DueCheck] = {}
    forced = []
    for name, level in {"fatigue": fatigue, **worn}.items():
        if level and level % _TRIGGER == 0:
            due[name] = {"dc": level, "penalty": fatigue}
            forced.append(
                ForcedCheck("wear", level, name) if name in worn else ForcedCheck("fatigue", level, None)
            )
    state = sheet["state"]
    sheet = {**sheet, "state": {**state, "stamina": state["stamina"] - action.cost, "due": due}}
    if action.skill:
        used = match(action.skill, sheet["skills"], f"skill of {sheet['name']} called")
        sheet = _with_skill(sheet, used, {**sheet["skills"][used], "idle": 0})
    acted = Acted(penalty=penalty, checks=forced, dc=action.dc)
    if action.roll is None:
        return sheet, acted
    result = Total.of("rolled", action.roll) + -penalty
    return sheet, replace(acted, result=result, outcome=Goal(action.dc).outcome(result.value))


def _tested(roll: int, penalty: int, dc: int) -> Tested:
    result = Total.of("rolled", roll).plus("Fatigue", -penalty)
    return Tested(result, dc, "success" if result.value >= dc else "failure")


def check(sheet: StaminaSheet, text: str | None, roll: int) -> tuple[StaminaSheet, Tested]:
    """A check that a Trigger Level forced. It costs nothing, and failing it is an Injury or a Break."""
    state = sheet["state"].copy()
    if not state["due"]:
        raise Refusal(NoCheckDue(sheet["name"]))
    name = match(text, state["due"], "due check called") if text else next(iter(state["due"]))
    tested = _tested(roll, state["due"][name]["penalty"], state["due"][name]["dc"])
    state["due"] = {other: due for other, due in state["due"].items() if other != name}
    if tested.outcome == "failure" and name in sheet["equipment"]:
        state["breaks"] = {**state["breaks"], name: state["breaks"].get(name, 0) + 1}
    elif tested.outcome == "failure":
        state["injuries"] += 1
    return {**sheet, "state": state}, tested


def rest(sheet: StaminaSheet, roll: int) -> tuple[StaminaSheet, Tested]:
    tested = _tested(roll, fatigue_of(sheet), fatigue_of(sheet))
    regained = 1 + tested.margin // _MARGIN if tested.outcome == "success" else 0
    return with_stamina(sheet, min(max_stamina(sheet).value, sheet["state"]["stamina"] + regained)), tested


def maintain(sheet: StaminaSheet, text: str, roll: int) -> tuple[StaminaSheet, Tested]:
    """It is a roll, so it costs 1 Stamina; it is not a use, so Wear is no penalty."""
    item = _item(sheet, text)
    tested = _tested(roll, fatigue_of(sheet), _wear(sheet, item))
    steps = 1 + abs(tested.margin) // _MARGIN
    change = steps if tested.outcome == "success" else -steps
    sheet = _with_durability(sheet, item, sheet["equipment"][item] + change)
    return with_stamina(sheet, sheet["state"]["stamina"] - 1), tested


def idle(sheet: StaminaSheet, days: int, practised: Sequence[str]) -> tuple[StaminaSheet, Idled]:
    """Days short of a whole period are kept, and count toward the next."""
    spared = {match(text, sheet["skills"], "skill") for text in practised}
    for name, skill in sheet["skills"].items():
        unused_for = 0 if name in spared else skill["idle"] + days
        lost, left = divmod(unused_for, _DAYS_A_POINT[skill["level"] - 1])
        sheet = _with_skill(sheet, name, {**skill, "progress": skill["progress"] - lost, "idle": left})
    return sheet, Idled(days)


def track(sheet: StaminaSheet, text: str, value: int) -> tuple[StaminaSheet, None]:
    """Set what the text gives no rule for: a Need, Injuries, a skill's progress or an item's Durability."""
    name, state = fold(text), sheet["state"].copy()
    if not is_name(text, 200):
        raise Usage(NothingToTrack())
    counts: tuple[Literal["hunger", "thirst", "exhaustion", "injuries", "stamina"], ...]
    counts = (*NEEDS, "injuries", "stamina")
    for count in counts:
        if name == count:
            out_of_range = value > max_stamina(sheet).value if count == "stamina" else value < 0
            if out_of_range:
                raise Usage(f"{name} cannot be {value}. Give a number within its range.")
            state[count] = value
            return {**sheet, "state": state}, None
    if name in sheet["skills"]:
        return _with_skill(sheet, name, {**sheet["skills"][name], "progress": value}), None
    return _with_durability(sheet, name, value), None
