"""Rests, and everything that Recovery buys (rulings 87 to 94)."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import ceil
from typing import Literal

from praecli.core.errors import Reason, Refusal, hinted
from praecli.core.names import counted, match, title
from praecli.core.numbers import LIMIT, ceil_div, plain
from praecli.core.values import Value, replace
from praecli.rules import refusals
from praecli.rules.character import conditions, derived, effects, health
from praecli.rules.character.model import Character
from praecli.rules.downtime import clock
from praecli.rules.gear import inventory, items, thrown
from praecli.rules.rolls.attempts import STRAIN
from praecli.rules.tables.words import DURATIONS, RESTS, RestKind

Purchase = Literal["category", "fatigue", "persistent", "condition", "injury"]
CATEGORY_COST = 2
PERSISTENT_A_POINT = 3
RELAXING_HOURS = 2
_ENDS = {"breather": DURATIONS[:3], "short": DURATIONS[:4], "long": DURATIONS[:5]}


class RestPlan(Value):
    """A rest, and what is to be bought at it."""

    kind: RestKind
    restore: int = 0
    fatigue: int = 0
    persistent: int = 0
    injury: int = 0
    which_injury: str | None = None
    remove: Sequence[str] = ()
    exchange: int = 0
    meal: bool = False
    cook: bool = False
    relax: bool = False
    hours: Fraction | None = None
    second: bool = False
    no_refill: bool = False


def check_plan(plan: RestPlan) -> None:
    parts: dict[RestKind, tuple[str, ...]] = {
        "long": ("injury", "second", "no_refill"),
        "short": ("restore", "fatigue", "persistent", "remove", "meal", "cook"),
    }
    for needed, names in parts.items():
        if RESTS.index(plan.kind) < RESTS.index(needed):
            for name in names:
                if getattr(plan, name):
                    raise Refusal(hinted(f"That needs a {needed} rest.", "needs longer rest", needed, name))


def hours_needed(character: Character, second: bool) -> int:
    build = character.build
    saved = sum(items.item(build, name).sleep for name in items.carried(build))
    return (9 if second else 6) - saved


def length(people: Sequence[Character], plan: RestPlan, start: int) -> int:
    """In seconds, for a rest that begins at some moment (ruling 126)."""
    if plan.hours is not None:
        return ceil(plan.hours * clock.HOUR)
    if plan.kind != "long" and plan.relax:
        return RELAXING_HOURS * clock.HOUR
    if plan.kind != "long":
        return clock.MINUTE * (1 if plan.kind == "breather" else 30)
    least = clock.HOUR * max(hours_needed(one, plan.second) for one in people)
    return least if plan.second else clock.night(start, least)


def rest(character: Character, plan: RestPlan, skipped: list[Reason] | None = None) -> Character:
    """With `skipped`, a part that the character cannot afford is listed there instead of refused."""
    health.require_alive(character)
    if plan.kind == "long":
        _check_sleep(character, plan)
    elif plan.kind == "short" and plan.hours is not None and plan.hours < Fraction(1, 2):
        raise Refusal("A short rest takes at least 30 minutes. Take a breather instead.")
    character = _wind_down(character, plan.kind)
    if plan.kind == "long":
        character = _sleep(character, plan)
    character = _spend(character, plan, skipped, _exchange, _eat, _relax, _mend_persistent)
    if plan.kind == "long":
        # Only now, so that the Health Category restored reaches as far as the mended maximum (ruling 92).
        character = health.restore_category(character)
    character = _spend(character, plan, skipped, _restore, _lift_fatigue, _remove, _mend_injury)
    character = health.heal(character, LIMIT)
    if plan.kind == "long":
        character = character.with_state(recovery=derived.max_recovery(character).value)
        if not plan.no_refill and not plan.second:
            character = character.with_state(mana=derived.max_mana(character).value)
    return derived.within_capacity(character)


def _spend(
    character: Character,
    plan: RestPlan,
    skipped: list[Reason] | None,
    *parts: Callable[[Character, RestPlan], Character],
) -> Character:
    for part in parts:
        try:
            character = part(character, plan)
        except Refusal as refusal:
            if skipped is None:
                raise
            skipped.append(refusal.reason)
    return character


def wastes_mana(character: Character, plan: RestPlan) -> bool:
    """Whether the rest would end the same without its exchange, but for the mana."""
    if not plan.exchange:
        return False
    exchanging = rest(character, plan, []).with_state(mana=0)
    without = rest(character, replace(plan, exchange=0), []).with_state(mana=0)
    return exchanging.state == without.state


def _check_sleep(character: Character, plan: RestPlan) -> None:
    if plan.second and "second rest" in character.state.today:
        raise Refusal(hinted(f"{character.name} has had both of today's long rests.", "rested twice"))
    needed = hours_needed(character, plan.second)
    if plan.hours is not None and plan.hours < needed:
        raise Refusal(
            f"{character.name} needs {needed} hours for this long rest, not {plain(plan.hours)}. "
            "Sleep longer, or take a short rest."
        )


def end_of_fight(character: Character) -> Character:
    """What goes when the fighting stops, rest or no rest."""
    return conditions.end_brief(thrown.gathered(character)).with_state(
        momentum=0,
        power=0,
        marked_power=0,
        qi=0,
        alacrity=0,
        flourish=0,
        taken={},
        reactions=0,
        stern=0,
        stances=(),
        fired=(),
        recharging={},
        quit=None,
    )


def _wind_down(character: Character, kind: RestKind) -> Character:
    """Longer rests include shorter ones (ruling 90)."""
    character = conditions.end(end_of_fight(character), lambda held: held.duration in _ENDS[kind])
    character = character.with_state(reinforce=0, scene=character.state.scene if kind == "breather" else {})
    records = character.records
    for name, counter in records.counters.items():
        if counter.refill in RESTS[: RESTS.index(kind) + 1]:
            records = records.with_counter(name, replace(counter, value=counter.max or 0))
    return health.heal(character.with_records(records), LIMIT)


def _sleep(character: Character, plan: RestPlan) -> Character:
    state = character.state
    character = character.with_state(fatigue=0, portent=0, today=(), travelled=0, travel_fatigue=0)
    if plan.second:
        exhaustion = max(0, state.exhaustion - 1)
        done = (deed for deed in state.today if not deed.endswith(STRAIN))
        character = character.with_state(exhaustion=exhaustion, today=(*done, "second rest"))
    return character


def _more_recovery(character: Character, amount: int) -> Character:
    """It may pass the maximum until the rest ends (ruling 91)."""
    return character.with_state(recovery=character.state.recovery + amount)


def _once_today(character: Character, deed: str) -> Character:
    if deed in character.state.today:
        raise Refusal(refusals.done_today(character.name, deed))
    return character.with_state(today=(*character.state.today, deed))


def _exchange(character: Character, plan: RestPlan) -> Character:
    bonus = effects.total(character, "exchange", {"mana spent": plan.exchange}).value
    return _more_recovery(character.spend("mana", plan.exchange, "The exchange"), plan.exchange + bonus)


def _eat(character: Character, plan: RestPlan) -> Character:
    """One Hearty Meal a day, whether cooked or bought (ruling 145)."""
    if not plan.meal and not plan.cook:
        return character
    build = character.build
    if plan.cook:
        if "mess kit" not in items.carried(build) or not items.count(build, "rations"):
            raise Refusal(
                hinted(f"{character.name} needs a Mess Kit and loose Rations to cook.", "nothing to cook")
            )
        build = inventory.drop(build, "rations", 1)
    return _more_recovery(_once_today(character, "cooked").with_build(build), 1)


def _relax(character: Character, plan: RestPlan) -> Character:
    if not plan.relax:
        return character
    if plan.hours is not None and plan.hours < RELAXING_HOURS:
        raise Refusal(f"Relaxing takes {RELAXING_HOURS} hours. Rest for that long, or do without it.")
    return _more_recovery(_once_today(character, "relaxed"), 1)


def _require(character: Character, asked: int, held: int, what: str) -> None:
    if asked > held:
        raise Refusal(f"{character.name} has {held} {what}, not {asked}. Ask for no more than that.")


def _mend_persistent(character: Character, plan: RestPlan) -> Character:
    held, cost = character.state.persistent, ceil_div(plan.persistent, PERSISTENT_A_POINT)
    # The last point of Recovery must remove something.
    _require(character, (cost - 1) * PERSISTENT_A_POINT + 1, held, "Persistent damage")
    character = character.spend("recovery", cost, f"Removing {plan.persistent} Persistent damage")
    return health.heal(character.with_state(persistent=max(0, held - plan.persistent)), LIMIT)


def _restore(character: Character, plan: RestPlan) -> Character:
    purpose = f"Restoring {counted(plan.restore, 'Health Category', 'Health Categories')}"
    for restored in range(plan.restore):
        if not health.can_restore(character):
            _require(character, plan.restore, restored, "Health Categories left to restore")
        character = health.restore_category(character)
    return character.spend("recovery", CATEGORY_COST * plan.restore, purpose)


def _lift_fatigue(character: Character, plan: RestPlan) -> Character:
    if plan.kind == "long":
        return character
    character = character.spend("recovery", plan.fatigue, f"Removing {plan.fatigue} Fatigue as well")
    _require(character, plan.fatigue, character.state.fatigue, "Fatigue")
    return character.with_state(fatigue=character.state.fatigue - plan.fatigue)


def _remove(character: Character, plan: RestPlan) -> Character:
    if plan.kind != "short":
        return character
    for text in plan.remove:
        name = match(text, day_conditions(character), f"Day condition on {character.name} called")
        character = remove_day_condition(character.spend("recovery", 1, f"Removing {title(name)}"), name)
    return character


def day_conditions(character: Character) -> list[str]:
    names: list[str] = [held.name for held in character.state.conditions if held.duration == "day"]
    if character.state.fatigue:
        names.append("fatigue")
    return list(dict.fromkeys(names))


def remove_day_condition(character: Character, name: str) -> Character:
    """One stack of it, as with Fatigue."""
    if name == "fatigue" and character.state.fatigue:
        return character.with_state(fatigue=character.state.fatigue - 1)
    return conditions.reduce(character, lambda held: (held.duration, held.name) == ("day", name), 1)


def _mend_injury(character: Character, plan: RestPlan) -> Character:
    if not plan.injury:
        return character
    owed = character.state.injuries
    names = [match(plan.which_injury, owed, "injury")] if plan.which_injury else list(owed)
    _require(character, plan.injury, sum(owed[name] for name in names), "Recovery owed to injuries")
    character = character.spend("recovery", plan.injury, "Mending an injury")
    left = plan.injury
    for name in names:
        paid = min(left, owed[name])
        character = health.with_injury(character, name, owed[name] - paid if paid < owed[name] else None)
        left -= paid
    return character


def could_buy(character: Character) -> list[Purchase]:
    """What the remaining Recovery would still do."""
    if derived.is_dead(character):
        return []
    state = character.state
    is_stable = not derived.needs_stabilizing(character)
    wanted: dict[Purchase, bool] = {
        "category": state.recovery >= CATEGORY_COST and health.can_restore(character) and is_stable,
        "fatigue": state.fatigue > 0,
        "persistent": state.persistent > 0,
        "condition": any(name != "fatigue" for name in day_conditions(character)),
        "injury": bool(state.injuries),
    }
    return [purchase for purchase, so in wanted.items() if so and state.recovery]
