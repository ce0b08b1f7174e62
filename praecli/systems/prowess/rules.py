"""Checks, Prowess and wounds. Each rule gives the sheet afterwards, and its result."""

from collections.abc import Sequence
from fractions import Fraction

from praecli.core.dice import Dice, sums
from praecli.core.errors import Refusal, Usage, hinted
from praecli.core.names import match, title
from praecli.core.numbers import clamp
from praecli.core.terms import Total
from praecli.core.values import Sparse, Value, replace
from praecli.systems.games import Goal, Opposable, Side, Spread, chance_to_beat, chance_to_meet
from praecli.systems.prowess.character import (
    ALIASES,
    ATTRIBUTES,
    RESISTANCES,
    SKILLS,
    WOUND_SLOTS,
    ProwessSheet,
    bonus,
    is_dying,
    with_prowess,
)

# The attribute that each uses unless another is named.
DEEDS = {"attack": "strength", "spell": "mind", "maneuver": "strength"}
SPELL_DC = "spell dc"
_DICE = 3


class Check(Value):
    what: str
    attribute: str | None
    advantage: int
    disadvantage: int
    prowess: int
    modifier: int
    goal: Goal
    preview: bool
    # The spell has this DC, and no roll to hit: only the Prowess dice are rolled.
    spell_dc: int | None = None


class Rolled(Opposable, kw_only=True):
    skill: str
    modifier: Total
    dc: int | None
    pool: Total
    chance: Fraction | None = None
    dice: Sparse[Sequence[int]] = None

    @property
    def fails_outright(self) -> bool:
        return self.pool.value == 0 and self.skill != SPELL_DC

    @property
    def spread(self) -> Spread:
        return {total + self.modifier.value: ways for total, ways in sums(self.pool.value, 6).items()}


class Recovered(Value):
    dice: Sequence[int]
    regained: int
    prowess: int


class Wounded(Value):
    wounds: int
    dying: bool


def _require_prowess(sheet: ProwessSheet, what: str, attribute: str, wanted: int) -> None:
    held, score = sheet["state"]["prowess"], max(0, sheet["attributes"].get(attribute, 0))
    if wanted and what not in (*RESISTANCES, *DEEDS):
        raise Refusal(
            "Prowess goes on attacks, spells, maneuvers and resistances, not on skill checks. Leave it out."
        )
    if wanted > min(held, score):
        raise Refusal(
            f"{sheet['name']} has {held} Prowess and {title(attribute)} {score}, "
            f"so can add {min(held, score)} at most, not {wanted}. Add fewer."
        )


def _unrolled(sheet: ProwessSheet, check: Check) -> Rolled:
    rolls = SKILLS | RESISTANCES | DEEDS | {name: name for name in ATTRIBUTES}
    what = match(check.what, rolls, "skill, resistance or attack", ALIASES)
    attribute = match(check.attribute, ATTRIBUTES, "attribute", ALIASES) if check.attribute else rolls[what]
    _require_prowess(sheet, what, attribute, check.prowess)
    if check.spell_dc is None:
        modifier = bonus(sheet, attribute, what)
        pool = Total.of("base", _DICE).plus("Advantage", check.advantage)
        pool = pool.plus("Disadvantage", -check.disadvantage).at_least(0)
        # Prowess cannot save a check that Disadvantage has failed.
        pool = pool.plus("Prowess", check.prowess) if pool.value else pool
    elif what == "spell":
        what = SPELL_DC
        modifier = Total.of("DC", check.spell_dc)
        pool = Total().plus("Prowess", check.prowess)
    else:
        raise Usage(hinted("Only a spell has a Spell DC.", "spell dc misused", what))
    modifier = modifier.plus("modifier", check.modifier)
    return Rolled(skill=what, modifier=modifier, dc=check.goal.dc, against=check.goal.against, pool=pool)


def _without_tie(rolled: Rolled) -> Rolled:
    """A Spell DC is a DC, so a resistance that meets it holds."""
    if rolled.skill == SPELL_DC and rolled.outcome == "tie":
        return replace(rolled, outcome="failure")
    return rolled


def roll(sheet: ProwessSheet, dice: Dice, check: Check) -> tuple[ProwessSheet, Rolled]:
    unrolled, goal = _unrolled(sheet, check), check.goal
    if unrolled.fails_outright:
        return sheet, replace(unrolled, chance=Fraction(0), dice=[], outcome="failure")
    if goal.needed is not None:
        unrolled = replace(unrolled, chance=chance_to_meet(unrolled.spread, goal.needed))
    if check.preview:
        return sheet, unrolled
    faces = dice.roll(unrolled.pool.value, 6)
    result = Total().plus(f"on {len(faces)}d6", sum(faces)) + unrolled.modifier
    rolled = replace(unrolled, dice=faces, result=result, outcome=goal.outcome(result.value))
    return with_prowess(sheet, sheet["state"]["prowess"] - check.prowess), _without_tie(rolled)


def _chance_against(own: Rolled, other: Rolled) -> Fraction:
    if own.fails_outright:
        return Fraction(0)
    return Fraction(1) if other.fails_outright else chance_to_beat(own.spread, other.spread)


def contest(
    sheet: ProwessSheet, their_sheet: ProwessSheet, dice: Dice, check: Check, their_check: Check
) -> tuple[Side[ProwessSheet, Rolled], Side[ProwessSheet, Rolled]]:
    # Judged first, so that nobody is asked for dice that a refusal would waste.
    theirs = _unrolled(their_sheet, their_check).skill
    if _unrolled(sheet, check).skill == SPELL_DC and theirs not in RESISTANCES:
        raise Usage(hinted("A Spell DC is met by a resistance.", "no resistance named", list(RESISTANCES)))
    sheet, own = roll(sheet, dice, check)
    their_sheet, other = roll(their_sheet, dice, their_check)
    if check.preview:
        return Side(sheet, replace(own, chance=_chance_against(own, other))), Side(their_sheet, other)
    if own.skill == SPELL_DC and own.result is not None and other.result is not None:
        met = Goal(dc=own.result.value)
        resisted = replace(other, dc=met.dc, outcome=met.outcome(other.result.value))
        return Side(sheet, _without_tie(own.judged(other))), Side(their_sheet, resisted)
    return Side(sheet, own.judged(other)), Side(their_sheet, other.judged(own))


def recover(sheet: ProwessSheet, dice: Dice, everything: bool) -> tuple[ProwessSheet, Recovered]:
    held, most = sheet["state"]["prowess"], sheet["max_prowess"]
    if everything or held == most:
        return with_prowess(sheet, most), Recovered([], most - held, most)
    faces = dice.roll(most, 6)
    successes = [face for face in faces if face >= sheet["recovery_score"]]
    now = min(most, held + len(successes) + sheet["bonus_score"])
    return with_prowess(sheet, now), Recovered(faces, now - held, now)


def wound(sheet: ProwessSheet, wounds: int) -> tuple[ProwessSheet, Wounded]:
    now = clamp(sheet["state"]["wounds"] + wounds, 0, WOUND_SLOTS)
    sheet = {**sheet, "state": {**sheet["state"], "wounds": now}}
    return sheet, Wounded(now, is_dying(sheet))
