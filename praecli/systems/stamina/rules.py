"""Acting, resting, Maintenance and disuse. Each rule gives the sheet afterwards, and a report."""

from collections.abc import Sequence

from praecli.core.errors import Refusal, Usage
from praecli.core.names import fold, match
from praecli.core.shapes import Doc
from praecli.core.terms import Report, Total
from praecli.systems.stamina.character import NEEDS, fatigue_of, max_stamina

_TRIGGER = _MARGIN = 4
_DAYS_A_POINT = (1, 7, 30, 365)


def _with(doc: Doc, table: str, **entries: object) -> Doc:
    return doc | {table: doc[table] | entries}


def _item(doc: Doc, text: str) -> str:
    return match(text, doc["equipment"], f"equipment of {doc['name']} called")


def act(
    doc: Doc, cost: int, using: Sequence[str], wear: int, skill: str | None, roll: int | None, dc: int | None
) -> tuple[Doc, Report]:
    """The penalty and the checks are both judged before the cost is paid."""
    fatigue, items = fatigue_of(doc), {_item(doc, text) for text in using}
    worn = {item: max(0, -doc["equipment"][item]) for item in sorted(items)}
    penalty = Total().plus("Fatigue", fatigue)
    for item, amount in worn.items():
        penalty = penalty.plus(f"Wear on {item}", amount)
    due = {
        name: level for name, level in {"fatigue": fatigue, **worn}.items() if level and not level % _TRIGGER
    }
    waiting = {name: {"dc": level, "penalty": fatigue} for name, level in due.items()}
    doc = _with(doc, "state", stamina=doc["state"]["stamina"] - cost, due=waiting)
    doc = doc | {
        "equipment": {name: left - wear * (name in items) for name, left in doc["equipment"].items()}
    }
    if skill:
        used = match(skill, doc["skills"], f"skill of {doc['name']} called")
        doc = doc | {"skills": doc["skills"] | {used: doc["skills"][used] | {"idle": 0}}}
    result = None if roll is None else Total.of("rolled", roll) + -penalty
    checks = [
        {"kind": "wear" if name in worn else "fatigue", "dc": level, "item": name if name in worn else None}
        for name, level in due.items()
    ]
    outcome = None if result is None or dc is None else _outcome(result.value - dc)
    return doc, {"penalty": penalty, "checks": checks, "result": result, "dc": dc, "outcome": outcome}


def _outcome(margin: int) -> str:
    return "success" if margin >= 0 else "failure"


def _judged(roll: int, penalty: int, dc: int) -> tuple[int, Report]:
    result = Total.of("rolled", roll).plus("Fatigue", -penalty)
    return result.value - dc, {"result": result, "dc": dc, "outcome": _outcome(result.value - dc)}


def check(doc: Doc, text: str | None, roll: int) -> tuple[Doc, Report]:
    """A check that a Trigger Level forced. It costs nothing, and failing it is an Injury or a Break."""
    state = doc["state"]
    if not state["due"]:
        raise Refusal(f"No check is due for {doc['name']}. `prae stamina act` says when one is.")
    name = match(text, state["due"], "due check called") if text else next(iter(state["due"]))
    margin, report = _judged(roll, state["due"][name]["penalty"], state["due"][name]["dc"])
    doc = _with(doc, "state", due={other: due for other, due in state["due"].items() if other != name})
    if margin < 0 and name in doc["equipment"]:
        doc = _with(doc, "state", breaks=state["breaks"] | {name: state["breaks"].get(name, 0) + 1})
    elif margin < 0:
        doc = _with(doc, "state", injuries=state["injuries"] + 1)
    return doc, report


def rest(doc: Doc, roll: int) -> tuple[Doc, Report]:
    margin, report = _judged(roll, fatigue_of(doc), fatigue_of(doc))
    regained = 1 + margin // _MARGIN if margin >= 0 else 0
    return _with(
        doc, "state", stamina=min(max_stamina(doc).value, doc["state"]["stamina"] + regained)
    ), report


def maintain(doc: Doc, text: str, roll: int) -> tuple[Doc, Report]:
    """It is a roll, so it costs 1 Stamina; it is not a use, so Wear is no penalty."""
    item = _item(doc, text)
    margin, report = _judged(roll, fatigue_of(doc), max(0, -doc["equipment"][item]))
    change = (1 + abs(margin) // _MARGIN) * (1 if margin >= 0 else -1)
    doc = doc | {"equipment": doc["equipment"] | {item: doc["equipment"][item] + change}}
    return _with(doc, "state", stamina=doc["state"]["stamina"] - 1), report


def idle(doc: Doc, days: int, practised: Sequence[str]) -> tuple[Doc, Report]:
    """Days short of a whole period are kept, and count toward the next."""
    spared, skills = {match(text, doc["skills"], "skill") for text in practised}, {}
    for name, skill in doc["skills"].items():
        lost, left = (
            (0, 0) if name in spared else divmod(skill["idle"] + days, _DAYS_A_POINT[skill["level"] - 1])
        )
        skills[name] = skill | {"progress": skill["progress"] - lost, "idle": left}
    return doc | {"skills": skills}, {"days": days}


def track(doc: Doc, text: str, value: int) -> tuple[Doc, Report]:
    """Set what the text gives no rule for: a Need, Injuries, a skill's progress or an item's Durability."""
    name = fold(text)
    if not name or not name.isprintable():
        raise Usage("Name a Need, a skill or an item, as in: prae stamina set hunger 2")
    if name in (*NEEDS, "injuries", "stamina"):
        if (value < 0 and name != "stamina") or (name == "stamina" and value > max_stamina(doc).value):
            raise Usage(f"{name} cannot be {value}. Give a number within its range.")
        return _with(doc, "state", **{name: value}), {}
    if name in doc["skills"]:
        return doc | {"skills": doc["skills"] | {name: doc["skills"][name] | {"progress": value}}}, {}
    return doc | {"equipment": doc["equipment"] | {name: value}}, {}
