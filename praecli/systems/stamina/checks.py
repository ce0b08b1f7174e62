"""The checks that Trigger Levels force. Each stays due until it is rolled."""

from collections.abc import Sequence
from typing import Literal

from praecli.core.errors import Refusal
from praecli.core.names import match, numbered
from praecli.core.terms import Total
from praecli.core.values import Value, replace, with_entry
from praecli.systems.games import Outcome, no_check_due
from praecli.systems.stamina.character import DueCheck, StaminaSheet, due_subjects, fatigue_of, wear_of

_FATIGUE = "fatigue"
_TRIGGER = 4
# Leaves room for a number within the longest name that a sheet can hold.
_LONGEST_STEM = 190


class ForcedCheck(Value):
    kind: Literal["wear", "fatigue"]
    dc: int
    item: str | None


class Tested(Value):
    result: Total
    dc: int
    outcome: Outcome
    # Those that are due afterwards.
    checks: Sequence[ForcedCheck] = ()

    @property
    def margin(self) -> int:
        return self.result.value - self.dc


def against(dc: int, roll: int, fatigue: int) -> Tested:
    result = Total.of("rolled", roll).plus("Fatigue", -fatigue)
    return Tested(result, dc, "success" if result.value >= dc else "failure")


def due(sheet: StaminaSheet) -> list[ForcedCheck]:
    """The oldest first."""
    checks = []
    for key, subject in due_subjects(sheet).items():
        dc = sheet["state"]["due"][key]["dc"]
        if subject == _FATIGUE:
            checks.append(ForcedCheck("fatigue", dc, None))
        else:
            checks.append(ForcedCheck("wear", dc, subject))
    return checks


def _triggered(sheet: StaminaSheet, subject: str, level: int) -> StaminaSheet:
    """With one more check due, if that much Fatigue or Wear is a Trigger Level."""
    if not level or level % _TRIGGER:
        return sheet
    state = sheet["state"]
    key = next(key for key in numbered(subject[:_LONGEST_STEM]) if key not in state["due"])
    entry: DueCheck = {"dc": level, "penalty": fatigue_of(sheet), "of": None if key == subject else subject}
    return {**sheet, "state": {**state, "due": {**state["due"], key: entry}}}


def of_fatigue(sheet: StaminaSheet) -> StaminaSheet:
    return _triggered(sheet, _FATIGUE, fatigue_of(sheet))


def of_wear(sheet: StaminaSheet, item: str) -> StaminaSheet:
    return _triggered(sheet, item, wear_of(sheet, item))


def check(sheet: StaminaSheet, text: str, roll: int) -> tuple[StaminaSheet, Tested]:
    """The oldest check, or the oldest of those named. It is free, and failing it is an Injury or a Break."""
    state, subjects = sheet["state"].copy(), due_subjects(sheet)
    if not subjects:
        raise Refusal(no_check_due(sheet["name"]))
    names = list(dict.fromkeys(subjects.values()))
    subject = match(text, names, "due check called") if text else names[0]
    key = next(key for key in subjects if subjects[key] == subject)
    tested = against(state["due"][key]["dc"], roll, state["due"][key]["penalty"])
    state["due"] = with_entry(state["due"], key, None)
    if tested.outcome == "failure" and subject == _FATIGUE:
        state["injuries"] += 1
    elif tested.outcome == "failure":
        state["breaks"] = {**state["breaks"], subject: state["breaks"].get(subject, 0) + 1}
    sheet = {**sheet, "state": state}
    return sheet, replace(tested, checks=due(sheet))
