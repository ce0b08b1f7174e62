"""Rests, and everything that Recovery buys (rulings 87 to 94)."""

from fractions import Fraction
from typing import NamedTuple

from praecli.core.errors import Refusal, Usage
from praecli.core.names import counted, listed, match, title
from praecli.core.numbers import LIMIT, ceil_div, plain
from praecli.rules.character import conditions, derived, effects, health
from praecli.rules.character.model import Character
from praecli.rules.gear import inventory as gear
from praecli.rules.gear import items

RESTS = ("breather", "short", "long")
_ENDS = {
    "breather": conditions.DURATIONS[:3],
    "short": conditions.DURATIONS[:4],
    "long": conditions.DURATIONS[:5],
}
_CATEGORY_COST = 2
_PERSISTENT_A_POINT = 3


class Plan(NamedTuple):
    kind: str
    restore: int = 0
    fatigue: int = 0
    persistent: int = 0
    injury: int = 0
    which_injury: str | None = None
    remove: tuple[str, ...] = ()
    exchange: int = 0
    meal: bool = False
    cook: bool = False
    relax: bool = False
    hours: Fraction | None = None
    second: bool = False
    refill: bool = True


def check_plan(plan: Plan) -> None:
    long_only = {"--injury": plan.injury, "--second": plan.second, "--no-refill": not plan.refill}
    spends = {"--restore": plan.restore, "--fatigue": plan.fatigue, "--persistent": plan.persistent}
    spends |= {"--remove": bool(plan.remove), "--meal": plan.meal, "--cook": plan.cook}
    wrong = {"breather": long_only | spends, "short": long_only, "long": {}}[plan.kind]
    for flag, given in wrong.items():
        if given:
            needed = "long" if flag in long_only else "short"
            raise Refusal(f"{flag} needs a {needed} rest. Use `prae rest {needed}`.")


def hours_needed(character: Character, second: bool) -> int:
    saved = sum(items.item(character, name).get("sleep", 0) for name in items.carried(character))
    return (9 if second else 6) - int(saved)


def rest(character: Character, plan: Plan, skipped: list[str] | None = None) -> Character:
    """With `skipped`, a part that the character cannot afford is listed there instead of refused."""
    health.require_alive(character)
    if plan.kind == "long":
        _check_sleep(character, plan)
    elif plan.kind == "short" and plan.hours is not None and plan.hours < Fraction(1, 2):
        raise Refusal("A short rest takes at least 30 minutes. Take a breather instead.")
    character = _wind_down(character, plan.kind)
    if plan.kind == "long":
        character = _sleep(character, plan)
    for part in (_exchange, _eat, _relax, _mend_persistent, _restore, _lift_fatigue, _remove, _mend_injury):
        try:
            character = part(character, plan)
        except (Refusal, Usage) as refusal:
            if skipped is None:
                raise
            skipped.append(str(refusal))
    character = health.heal(character, LIMIT)
    if plan.kind == "long":
        mana = derived.max_mana(character).value if plan.refill and not plan.second else character.state.mana
        character = character.with_state(recovery=derived.max_recovery(character).value, mana=mana)
    return derived.within_capacity(character)


def wastes_mana(character: Character, plan: Plan) -> bool:
    """Whether the rest would end the same without its exchange, but for the mana."""
    if not plan.exchange:
        return False
    endings = (rest(character, asked, []).with_state(mana=0) for asked in (plan, plan._replace(exchange=0)))
    first, second = ((ending.state, ending.injuries) for ending in endings)
    return first == second


def _check_sleep(character: Character, plan: Plan) -> None:
    if plan.second and "second rest" in character.state.today:
        raise Refusal(
            f"{character.name} has had both of today's long rests. `prae rest long` starts a new day."
        )
    needed = hours_needed(character, plan.second)
    if plan.hours is not None and plan.hours < needed:
        raise Refusal(
            f"{character.name} needs {needed} hours for this long rest, not {plain(plan.hours)}. "
            "Sleep longer, or take a short rest."
        )


def end_of_fight(character: Character) -> Character:
    """What goes when the fighting stops, rest or no rest."""
    character = conditions.end_brief(character)
    spent = ("momentum", "power", "marked_power", "qi", "alacrity", "flourish", "acts", "reactions", "stern")
    return character.with_state(**dict.fromkeys(spent, 0), stances=())


def _wind_down(character: Character, kind: str) -> Character:
    """Longer rests include shorter ones (ruling 90)."""
    character = conditions.end(end_of_fight(character), lambda held: held.duration in _ENDS[kind])
    character = character.with_state(reinforce=0, scene=character.state.scene if kind == "breather" else {})
    for name, counter in character.counters.items():
        if counter["refill"] in RESTS[: RESTS.index(kind) + 1]:
            character = character.with_entry("counters", name, {**counter, "value": counter["max"] or 0})
    return health.heal(character, LIMIT)


def _sleep(character: Character, plan: Plan) -> Character:
    state = character.state
    character = character.with_state(
        fatigue=0,
        portent=0,
        exhaustion=max(0, state.exhaustion - plan.second),
        today=(*state.today, "second rest") if plan.second else (),
    )
    return health.restore_category(character)


def _more_recovery(character: Character, amount: int) -> Character:
    """It may pass the maximum until the rest ends (ruling 91)."""
    return character.with_state(recovery=character.state.recovery + amount)


def _once_today(character: Character, deed: str) -> Character:
    if deed in character.state.today:
        raise Refusal(f"{character.name} has already {deed} today. `prae rest long` starts a new day.")
    return character.with_state(today=(*character.state.today, deed))


def _exchange(character: Character, plan: Plan) -> Character:
    bonus = effects.total(character, "exchange", {"mana spent": plan.exchange}).value
    return _more_recovery(character.spend("mana", plan.exchange, "The exchange"), plan.exchange + bonus)


def _eat(character: Character, plan: Plan) -> Character:
    if plan.cook:
        if "mess kit" not in items.carried(character) or not items.count(character, "rations"):
            raise Refusal(
                f"{character.name} needs a Mess Kit and loose Rations to cook. For a bought meal use --meal."
            )
        character = gear.drop(_once_today(character, "cooked"), "rations", 1)
    return _more_recovery(character, plan.meal or plan.cook)


def _relax(character: Character, plan: Plan) -> Character:
    return _more_recovery(_once_today(character, "relaxed"), 1) if plan.relax else character


def _require(character: Character, wanted: int, held: int, what: str) -> None:
    if wanted > held:
        raise Refusal(f"{character.name} has {held} {what}, not {wanted}. Ask for no more than that.")


def _mend_persistent(character: Character, plan: Plan) -> Character:
    held, cost = character.state.persistent, ceil_div(plan.persistent, _PERSISTENT_A_POINT)
    _require(character, cost and (cost - 1) * _PERSISTENT_A_POINT + 1, held, "Persistent damage")
    character = character.spend("recovery", cost, f"Removing {plan.persistent} Persistent damage")
    return health.heal(character.with_state(persistent=max(0, held - plan.persistent)), LIMIT)


def _restore(character: Character, plan: Plan) -> Character:
    purpose = f"Restoring {counted(plan.restore, 'Health Category', 'Health Categories')}"
    character = character.spend("recovery", _CATEGORY_COST * plan.restore, purpose)
    for restored in range(plan.restore):
        if not health.can_restore(character):
            _require(character, plan.restore, restored, "Health Categories left to restore")
        character = health.restore_category(character)
    return character


def _lift_fatigue(character: Character, plan: Plan) -> Character:
    if plan.kind == "long":
        return character
    character = character.spend("recovery", plan.fatigue, f"Removing {plan.fatigue} Fatigue as well")
    _require(character, plan.fatigue, character.state.fatigue, "Fatigue")
    return character.with_state(fatigue=character.state.fatigue - plan.fatigue)


def _remove(character: Character, plan: Plan) -> Character:
    for text in plan.remove if plan.kind == "short" else ():
        name = match(text, day_conditions(character), f"Day condition on {character.name} called")
        character = remove_day_condition(character.spend("recovery", 1, f"Removing {title(name)}"), name)
    return character


def day_conditions(character: Character) -> list[str]:
    names = [held.name for held in character.state.conditions if held.duration == "day"]
    return list(dict.fromkeys(names + ["fatigue"] * bool(character.state.fatigue)))


def remove_day_condition(character: Character, name: str) -> Character:
    """One stack of it, as with Fatigue."""
    if name == "fatigue" and character.state.fatigue:
        return character.with_state(fatigue=character.state.fatigue - 1)
    return conditions.reduce(character, lambda held: (held.duration, held.name) == ("day", name), 1)


def _mend_injury(character: Character, plan: Plan) -> Character:
    if not plan.injury:
        return character
    names = (
        [match(plan.which_injury, character.injuries, "injury")]
        if plan.which_injury
        else [*character.injuries]
    )
    _require(
        character, plan.injury, sum(character.injuries[name] for name in names), "Recovery owed to injuries"
    )
    character, left = character.spend("recovery", plan.injury, "Mending an injury"), plan.injury
    for name in names:
        paid = min(left, character.injuries[name])
        character, left = (
            character.with_entry("injuries", name, character.injuries[name] - paid or None),
            left - paid,
        )
    return character


def could_buy(character: Character) -> str:
    """What the remaining Recovery would still do."""
    state = character.state
    offers = (
        (
            state.recovery >= _CATEGORY_COST and health.can_restore(character),
            "a Health Category for 2 (--restore 1)",
        ),
        (state.fatigue, "a Fatigue for 1 (--fatigue 1)"),
        (state.persistent, "3 Persistent damage for 1 (--persistent 3)"),
        (set(day_conditions(character)) - {"fatigue"}, "a Day condition for 1 (--remove NAME)"),
        (character.injuries, "part of an injury, at a long rest (--injury N)"),
    )
    return listed((offer for wanted, offer in offers if wanted), "or") if state.recovery else ""
