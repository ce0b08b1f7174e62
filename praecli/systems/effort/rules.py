"""Building an effect, and counting its successes."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from praecli.core.errors import Refusal, Usage
from praecli.core.names import match, title
from praecli.core.shapes import Doc
from praecli.core.terms import Report, Total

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
_CAPS = ("1 minute", "10 minutes", "2 hours", "24 hours")
_RITUAL, _SYMPATHETIC_RANGE = 3, 10


class Design(NamedTuple):
    domain: str
    kind: str
    proximity: int = 0
    potency: int = 0
    portents: int = 0
    permanence: int = 0
    shape: str | None = None
    sympathetic: bool = False
    stipulations: int = 0
    saves: int = 0
    ritual: bool = False
    longer: int = 0
    resources: int = 0
    helpers: int = 0
    target_level: int | None = None
    harm: str = "fatigue"
    pools: int = 1


def _available(rank: int, design: Design) -> Total:
    if (design.helpers or design.longer) and not design.ritual:
        raise Usage("--helpers and --longer are part of a ritual. Add --ritual.")
    effort = (
        Total.of("Domain", rank).plus("ritual", _RITUAL * design.ritual).plus("resources", design.resources)
    )
    return effort.plus("longer casting", design.longer, "house ruling").at_most(3 * rank + design.helpers)


def _area(shape: str, size: int) -> Report:
    if shape == "cone":
        return {"length": size, "width": size}
    if shape in ("burst", "emanation"):
        return {"radius": Fraction(size, 2)}
    return {"length": 20 * size, "width": Fraction(size, 20)}


def _duration(permanence: int, rank: int, target_level: int | None) -> Report:
    steps = list(TRACK)
    duration = steps[min(permanence, len(steps)) - 1]
    below = None if target_level is None else 2 * rank - target_level
    if below is not None and below > 0:
        duration = min(duration, _CAPS[min(below, len(_CAPS)) - 1], key=steps.index)
    elif below is not None and rank < dict(zip(steps, (1, 3, 10, 30, 100), strict=False)).get(
        duration, rank + 1
    ):
        return {"duration": f"{rank} round{'s' * (rank > 1)}", "save_every": "round"}
    return {"duration": duration, "save_every": TRACK[duration]}


def build(doc: Doc, design: Design) -> tuple[Doc, Report]:
    domain, kind = match(design.domain, doc["domains"], "Domain"), match(design.kind, KINDS, "kind of effect")
    shape, harm = (
        design.shape and match(design.shape, SHAPES, "shape"),
        match(design.harm, HARMS, "kind of damage"),
    )
    rank = doc["domains"][domain]
    if not rank:
        raise Refusal(
            f"{doc['name']} has no rank in {title(domain)}, and needs 1 to attempt this. Use another Domain."
        )
    if shape and design.sympathetic:
        raise Refusal(
            "Sympathetic targeting is for single targets, not areas. Leave out --shape or --sympathetic."
        )
    effort, available = Total(), _available(rank, design)
    for aspect in ("proximity", "potency", "portents", "permanence", "sympathetic", "stipulations", "saves"):
        effort = effort.plus(aspect, int(getattr(design, aspect)))
    if effort.value > available.value:
        raise Refusal(
            f"That takes {effort.value} Effort, and {doc['name']} has {available.value} in {title(domain)}. "
            f"Spend less; --ritual and --resources raise it, as far as {3 * rank} plus --helpers."
        )

    def aspect_of(practice: str, spent: int) -> Total:
        return Total.of(title(practice), doc["practices"].get(practice, 0)).at_least(1).plus("Effort", spent)

    reach, potency = aspect_of("control", design.proximity).value, aspect_of(KINDS[kind], design.potency)
    permanence = aspect_of("resilience" if kind == "self" else "knowledge", design.permanence)
    amount = (
        potency.plus(harm, -HARMS.index(harm))
        .plus("pools", -2 * (design.pools - 1) * (kind == "damage"))
        .at_least(0)
    )
    return doc, {
        "domain": domain,
        "kind": kind,
        "supernatural": rank > 1,
        "effort": effort,
        "available": available,
        "targets": None if shape else reach**2,
        "shape": shape,
        "size": reach**3 if shape else None,
        "area": _area(shape, reach**3) if shape else {},
        "range": aspect_of("mobility", design.proximity).plus(
            "sympathetic", _SYMPATHETIC_RANGE * design.sympathetic
        ),
        "potency": potency,
        "amount": amount if kind in ("damage", "healing") else None,
        "harm": harm,
        "pool": aspect_of("knowledge" if kind == "mental" else "mobility", design.portents),
        "permanence": permanence,
        **_duration(permanence.value, rank, design.target_level),
        "saves": 1 + design.saves,
        "casting": "1d4+1 rounds" + f", and {design.longer} steps up the track" * bool(design.longer)
        if design.ritual
        else "a major action",
        "pounds_created": {"rare": 2 * rank**2, "uncommon": 20 * rank**2, "common": 200 * rank**2},
        "pounds_moved": {"anything": 20 * rank**2, "uncommon": 200 * rank**2, "rare": 2000 * rank**2},
    }


def resolve(successes: int, defenses: Sequence[int], interrupting: int) -> Report:
    left = Total.of("successes", successes).plus("interruption", -interrupting)
    net = [left.plus(f"half of {defense}", -(defense // 2)).at_least(0) for defense in defenses or [0]]
    return {"net": net, "defenses": list(defenses), "created": left.value > 0}
