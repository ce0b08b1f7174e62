"""Acting, resting, Maintenance and disuse. Each rule gives the sheet afterwards, and its result."""

from collections.abc import Sequence

from praecli.core.names import match
from praecli.core.terms import Total
from praecli.core.values import Value, replace
from praecli.systems.games import Goal, Opposable, Side
from praecli.systems.stamina import checks
from praecli.systems.stamina.character import (
    StaminaSheet,
    fatigue_of,
    item_called,
    max_stamina,
    wear_of,
    with_durability,
    with_skill,
    with_stamina,
)
from praecli.systems.stamina.checks import ForcedCheck, Tested

_MARGIN = 4
_DAYS_A_POINT = (1, 7, 30, 365)


class Action(Value):
    cost: int
    using: Sequence[str]
    wear: int
    skill: str | None
    # The table's total, if it has rolled.
    roll: int | None
    goal: Goal


class Acted(Opposable, kw_only=True):
    penalty: Total
    checks: Sequence[ForcedCheck]
    dc: int | None


class Idled(Value):
    days: int


def act(sheet: StaminaSheet, action: Action) -> tuple[StaminaSheet, Acted]:
    """The penalty and the checks are both judged before the cost is paid."""
    penalty = Total().plus("Fatigue", fatigue_of(sheet))
    sheet = checks.of_fatigue(sheet)
    for item in sorted({item_called(sheet, text) for text in action.using}):
        penalty = penalty.plus(f"Wear on {item}", wear_of(sheet, item))
        sheet = checks.of_wear(sheet, item)
        sheet = with_durability(sheet, item, sheet["equipment"][item] - action.wear)
    sheet = with_stamina(sheet, sheet["state"]["stamina"] - action.cost)
    if action.skill:
        used = match(action.skill, sheet["skills"], f"skill of {sheet['name']} called")
        sheet = with_skill(sheet, used, {**sheet["skills"][used], "idle": 0})
    acted = Acted(penalty=penalty, checks=checks.due(sheet), dc=action.goal.dc, against=action.goal.against)
    if action.roll is None:
        return sheet, acted
    result = Total.of("rolled", action.roll) + -penalty
    return sheet, replace(acted, result=result, outcome=action.goal.outcome(result.value))


def contest(
    sheet: StaminaSheet, their_sheet: StaminaSheet, action: Action, their_action: Action
) -> tuple[Side[StaminaSheet, Acted], Side[StaminaSheet, Acted]]:
    sheet, own = act(sheet, action)
    their_sheet, other = act(their_sheet, their_action)
    return Side(sheet, own.judged(other)), Side(their_sheet, other.judged(own))


def rest(sheet: StaminaSheet, roll: int) -> tuple[StaminaSheet, Tested]:
    tested = checks.against(fatigue_of(sheet), roll, fatigue_of(sheet))
    regained = 1 + tested.margin // _MARGIN if tested.outcome == "success" else 0
    sheet = with_stamina(sheet, min(max_stamina(sheet).value, sheet["state"]["stamina"] + regained))
    return sheet, replace(tested, checks=checks.due(sheet))


def maintain(sheet: StaminaSheet, text: str, roll: int, cost: int) -> tuple[StaminaSheet, Tested]:
    """It is an action, which costs Stamina and can force a check; but no use, so Wear is only its DC."""
    item = item_called(sheet, text)
    tested = checks.against(wear_of(sheet, item), roll, fatigue_of(sheet))
    steps = 1 + abs(tested.margin) // _MARGIN
    change = steps if tested.outcome == "success" else -steps
    sheet = with_durability(checks.of_fatigue(sheet), item, sheet["equipment"][item] + change)
    sheet = with_stamina(sheet, sheet["state"]["stamina"] - cost)
    return sheet, replace(tested, checks=checks.due(sheet))


def idle(sheet: StaminaSheet, days: int, practised: Sequence[str]) -> tuple[StaminaSheet, Idled]:
    """Days short of a whole period are kept, and count toward the next."""
    spared = {match(text, sheet["skills"], "skill") for text in practised}
    for name, skill in sheet["skills"].items():
        unused_for = 0 if name in spared else skill["idle"] + days
        lost, left = divmod(unused_for, _DAYS_A_POINT[skill["level"] - 1])
        sheet = with_skill(sheet, name, {**skill, "progress": skill["progress"] - lost, "idle": left})
    return sheet, Idled(days)
