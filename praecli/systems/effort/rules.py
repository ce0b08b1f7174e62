"""Building an effect."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from praecli.core.dice import Dice
from praecli.core.errors import Refusal, Usage, hinted
from praecli.core.names import counted, match, title
from praecli.core.terms import Total
from praecli.core.values import Sparse, Value
from praecli.systems.effort.character import EffortSheet

KINDS = {
    "damage": "destruction",
    "healing": "creation",
    "mental": "knowledge",
    "self": "resilience",
    "movement": "mobility",
    "terrain": "control",
}
SHAPES = ("burst", "cone", "cylinder", "emanation", "line")
HARMS = ("fatigue", "nonlethal", "lethal", "mutilation")
# Each duration, and how often a save may end it.
TRACK = {
    **dict.fromkeys(("1 round", "3 rounds", "1 minute", "3 minutes"), "round"),
    **dict.fromkeys(("10 minutes", "30 minutes"), "minute"),
    "2 hours": "10 minutes",
    "6 hours": "minute",
    "24 hours": "2 hours",
    "1 week": "day",
    "1 month": "week",
    "1 year": "month",
    "1 decade": "year",
    "1 century": "decade",
    "1 millennium": "century",
    "permanent": "millennium",
}
_ROUNDS = {"1 round": 1, "3 rounds": 3, "1 minute": 10, "3 minutes": 30, "10 minutes": 100}
_CAPS = ("1 minute", "10 minutes", "2 hours", "24 hours")
# A ritual's 1d4+1 rounds stand at the track's 3 rounds, and no casting is permanent.
LONGER_CASTINGS = list(TRACK)[2:-1]
_RITUAL, _SYMPATHETIC_RANGE = 3, 10


class Design(Value, kw_only=True):
    """The kind, the shape and the harm are among KINDS, SHAPES and HARMS."""

    domain: str
    kind: str
    proximity: int = 0
    potency: int = 0
    portents: int = 0
    permanence: int = 0
    # Steps of Permanence given up.
    shorter: int = 0
    shape: str | None = None
    sympathetic: bool = False
    stipulations: int = 0
    saves: int = 0
    ritual: bool = False
    longer: int = 0
    resources: int = 0
    helpers: int = 0
    target_level: int | None = None
    harm: str | None = None
    pools: int | None = None


class Effect(Value, kw_only=True):
    domain: str
    kind: str
    supernatural: bool
    effort: Total
    available: Total
    cap: int
    targets: int | None
    shape: str | None
    size: int | None
    area: Mapping[str, Fraction | int]
    range: Total
    potency: Total
    amount: Total | None
    harm: str
    pool: Total
    permanence: Total
    duration: str
    save_every: str
    saves: int
    casting: str
    casting_time: str
    # For a ritual that is not made longer.
    casting_rounds: Sparse[int]
    dice: Sparse[Sequence[int]]
    pounds_created: Mapping[str, int]
    pounds_moved: Mapping[str, int]


def _require_sense(design: Design) -> None:
    """Every part of a design must have something to act on."""
    if (design.helpers or design.longer) and not design.ritual:
        raise Usage(hinted("Helpers and a longer casting are part of a ritual.", "only in ritual"))
    if design.kind == "self" and (design.proximity or design.shape or design.sympathetic):
        raise Refusal(hinted("An effect on yourself reaches nobody else.", "only yourself"))
    if design.shape and design.sympathetic:
        raise Refusal(hinted("Sympathetic targeting is for single targets, not areas.", "sympathetic area"))
    if design.kind in ("movement", "terrain") and (design.harm or design.pools):
        raise Usage(hinted(f"A {design.kind} effect deals no damage.", "harms nobody"))
    if design.kind == "healing" and design.pools not in (None, 1):
        raise Refusal(hinted("Healing restores Health alone.", "heals only health"))


def _available(rank: int, design: Design, cap: int) -> Total:
    effort = Total.of("Domain", rank).plus("ritual", _RITUAL if design.ritual else 0)
    effort = effort.plus("resources", design.resources).plus("longer casting", design.longer, "house ruling")
    return effort.at_most(cap)


def _spent(design: Design) -> Total:
    aspects = {
        "proximity": design.proximity,
        "potency": design.potency,
        "portents": design.portents,
        "permanence": design.permanence,
        "sympathetic": 1 if design.sympathetic else 0,
        "stipulations": design.stipulations,
        "saves": design.saves,
    }
    effort = Total()
    for aspect, amount in aspects.items():
        effort = effort.plus(aspect, amount)
    return effort


def _targets(design: Design, reach: int) -> int | None:
    if design.kind == "self":
        return 1
    return None if design.shape else reach**2


def _area(shape: str | None, size: int) -> dict[str, Fraction | int]:
    if shape is None:
        return {}
    if shape == "cone":
        return {"length": size, "width": size}
    if shape in ("burst", "emanation"):
        return {"radius": Fraction(size, 2)}
    return {"length": 20 * size, "width": Fraction(size, 20)}


def _duration(permanence: int, rank: int, target_level: int | None) -> tuple[str, str]:
    """How long it lasts, as far as the target's level allows, and how often they may save."""
    steps = list(TRACK)
    duration = steps[min(permanence, len(steps)) - 1]
    if target_level is not None:
        levels_below = 2 * rank - target_level
        if levels_below > 0:
            duration = min(duration, _CAPS[min(levels_below, len(_CAPS)) - 1], key=steps.index)
        elif duration not in _ROUNDS or rank < _ROUNDS[duration]:
            return counted(rank, "round"), "round"
    return duration, TRACK[duration]


def _casting(design: Design) -> str:
    if not design.ritual:
        return "a major action"
    return f"1d4+1 rounds, and {design.longer} steps up the track" if design.longer else "1d4+1 rounds"


def _casting_time(design: Design, rounds: int | None) -> str:
    if design.longer:
        return LONGER_CASTINGS[design.longer - 1]
    return counted(rounds, "round") if rounds else _casting(design)


def _amount(potency: Total, design: Design) -> Total | None:
    """A mental effect, or one on yourself, need not harm or heal, so it has an amount only if asked."""
    if design.kind not in ("damage", "healing") and not design.harm and not design.pools:
        return None
    harm, further_pools = design.harm or HARMS[0], (design.pools or 1) - 1
    return potency.plus(harm, -HARMS.index(harm)).plus("pools", -2 * further_pools).at_least(0)


def build(sheet: EffortSheet, dice: Dice, design: Design) -> Effect:
    name, domain, kind = sheet["name"], match(design.domain, sheet["domains"], "Domain"), design.kind
    rank = sheet["domains"][domain]
    if not rank:
        raise Refusal(
            f"{name} has no rank in {title(domain)}, and needs 1 to attempt this. Use another Domain."
        )
    _require_sense(design)
    cap = 3 * rank + design.helpers
    effort, available = _spent(design), _available(rank, design, cap)
    if effort.value > available.value:
        raise Refusal(
            hinted(
                f"That takes {effort.value} Effort, and {name} has {available.value} in {title(domain)}.",
                "too much effort",
                3 * rank,
            )
        )

    def aspect(practice: str, spent: int) -> Total:
        return (
            Total.of(title(practice), sheet["practices"].get(practice, 0)).at_least(1).plus("Effort", spent)
        )

    reach, potency = aspect("control", design.proximity).value, aspect(KINDS[kind], design.potency)
    permanence = aspect("resilience" if kind == "self" else "knowledge", design.permanence)
    if design.shorter >= permanence.value:
        raise Refusal(
            f"Permanence is {permanence.value}, and cannot go below 1. "
            f"Shorten it by {permanence.value - 1} at most, not {design.shorter}."
        )
    permanence = permanence.plus("by choice", -design.shorter)
    duration, save_every = _duration(permanence.value, rank, design.target_level)
    further = _SYMPATHETIC_RANGE if design.sympathetic else 0
    faces = dice.roll(1, 4) if design.ritual and not design.longer else None
    rounds = faces[0] + 1 if faces else None
    return Effect(
        domain=domain,
        kind=kind,
        supernatural=rank > 1,
        effort=effort,
        available=available,
        cap=cap,
        targets=_targets(design, reach),
        shape=design.shape,
        size=reach**3 if design.shape else None,
        area=_area(design.shape, reach**3),
        range=aspect("mobility", design.proximity).plus("sympathetic", further),
        potency=potency,
        amount=_amount(potency, design),
        harm=design.harm or HARMS[0],
        pool=aspect("knowledge" if kind == "mental" else "mobility", design.portents),
        permanence=permanence,
        duration=duration,
        save_every=save_every,
        saves=1 + design.saves,
        casting=_casting(design),
        casting_time=_casting_time(design, rounds),
        casting_rounds=rounds,
        dice=faces,
        pounds_created={"rare": 2 * rank**2, "uncommon": 20 * rank**2, "common": 200 * rank**2},
        pounds_moved={"anything": 20 * rank**2, "uncommon": 200 * rank**2, "rare": 2000 * rank**2},
    )
