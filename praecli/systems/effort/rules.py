"""Building an effect."""

from collections.abc import Mapping
from fractions import Fraction

from praecli.core.errors import Refusal, Usage
from praecli.core.names import counted, match, title
from praecli.core.terms import Total
from praecli.core.values import Value
from praecli.systems.effort.character import EffortSheet
from praecli.systems.games import OnlyInRitual, SympatheticArea, TooMuchEffort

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
_RITUAL, _SYMPATHETIC_RANGE = 3, 10


class Design(Value, kw_only=True):
    """The kind, the shape and the harm are among KINDS, SHAPES and HARMS."""

    domain: str
    kind: str
    proximity: int
    potency: int
    portents: int
    permanence: int
    shape: str | None
    sympathetic: bool
    stipulations: int
    saves: int
    ritual: bool
    longer: int
    resources: int
    helpers: int
    target_level: int | None
    harm: str
    pools: int


class Effect(Value, kw_only=True):
    domain: str
    kind: str
    supernatural: bool
    effort: Total
    available: Total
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
    pounds_created: Mapping[str, int]
    pounds_moved: Mapping[str, int]


def _available(rank: int, design: Design) -> Total:
    if (design.helpers or design.longer) and not design.ritual:
        raise Usage(OnlyInRitual())
    effort = Total.of("Domain", rank).plus("ritual", _RITUAL if design.ritual else 0)
    effort = effort.plus("resources", design.resources).plus("longer casting", design.longer, "house ruling")
    return effort.at_most(3 * rank + design.helpers)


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


def _amount(potency: Total, design: Design) -> Total | None:
    if design.kind not in ("damage", "healing"):
        return None
    amount = potency.plus(design.harm, -HARMS.index(design.harm))
    if design.kind == "damage":
        amount = amount.plus("pools", -2 * (design.pools - 1))
    return amount.at_least(0)


def build(sheet: EffortSheet, design: Design) -> Effect:
    name, domain, kind = sheet["name"], match(design.domain, sheet["domains"], "Domain"), design.kind
    rank = sheet["domains"][domain]
    if not rank:
        raise Refusal(
            f"{name} has no rank in {title(domain)}, and needs 1 to attempt this. Use another Domain."
        )
    if design.shape and design.sympathetic:
        raise Refusal(SympatheticArea())
    effort, available = _spent(design), _available(rank, design)
    if effort.value > available.value:
        raise Refusal(TooMuchEffort(name, domain, effort.value, available.value, 3 * rank))

    def aspect(practice: str, spent: int) -> Total:
        return (
            Total.of(title(practice), sheet["practices"].get(practice, 0)).at_least(1).plus("Effort", spent)
        )

    reach, potency = aspect("control", design.proximity).value, aspect(KINDS[kind], design.potency)
    permanence = aspect("resilience" if kind == "self" else "knowledge", design.permanence)
    duration, save_every = _duration(permanence.value, rank, design.target_level)
    further = _SYMPATHETIC_RANGE if design.sympathetic else 0
    return Effect(
        domain=domain,
        kind=kind,
        supernatural=rank > 1,
        effort=effort,
        available=available,
        targets=None if design.shape else reach**2,
        shape=design.shape,
        size=reach**3 if design.shape else None,
        area=_area(design.shape, reach**3),
        range=aspect("mobility", design.proximity).plus("sympathetic", further),
        potency=potency,
        amount=_amount(potency, design),
        harm=design.harm,
        pool=aspect("knowledge" if kind == "mental" else "mobility", design.portents),
        permanence=permanence,
        duration=duration,
        save_every=save_every,
        saves=1 + design.saves,
        casting=_casting(design),
        pounds_created={"rare": 2 * rank**2, "uncommon": 20 * rank**2, "common": 200 * rank**2},
        pounds_moved={"anything": 20 * rank**2, "uncommon": 200 * rank**2, "rare": 2000 * rank**2},
    )
