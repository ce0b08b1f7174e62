"""damage, heal, stabilize, punish and injuries."""

import re

from praecli.actions import health
from praecli.cli.jobs import Job, job
from praecli.cli.options import (
    ASSIST,
    BOOSTED,
    CR,
    IMPAIRED,
    MOD,
    PARTY,
    TARGET,
    WHILE,
    argument,
    circumstances,
    flag,
    number,
    split,
    text,
)
from praecli.core.errors import Usage
from praecli.core.names import match
from praecli.core.numbers import whole
from praecli.rules.tables.words import DAMAGE_TYPES
from praecli.views import health as views
from praecli.views.report import nothing

_AMOUNT = argument("AMOUNT")
_ONE_TARGET = text("--target -t", "NAME", "Who it is done to.")


def _number_or_dice(typed: str, name: str) -> int | str:
    return typed if re.search(r"(?i)d[\d%]|\d *[-+*]", typed) else whole(typed, name)


def damage(
    amount: str = _AMOUNT,
    kind: str = text(
        "--type", "DAMAGE", "Psychic and Pure ignore Armor; Persistent lowers maximum HP.", "bludgeoning"
    ),
    aoe: bool = flag("--aoe", "An area effect, which Covered and Breached change."),
    holding: list[str] | None = WHILE,
    target: list[str] | None = TARGET,
    party: bool = PARTY,
) -> Job:
    """Take damage, through Armor and Reinforce.

    prae damage 7
    prae damage 2d6+1
    prae damage 5 --type fire --aoe -t mira,bram
    """
    damage_type = match(kind, DAMAGE_TYPES, "damage type")
    request = health.DamageRequest(
        split(target), _number_or_dice(amount, "The damage"), damage_type, aoe, split(holding)
    )
    return job(views.damage, health.damage, request, party)


def heal(amount: str = _AMOUNT, target: list[str] | None = TARGET, party: bool = PARTY) -> Job:
    """Heal, as far as the top of the Health Category.

    prae heal 6
    prae heal 2d4
    """
    return job(views.healing, health.heal, _number_or_dice(amount, "The healing"), split(target), party)


def stabilize(
    name: str | None = argument("NAME", None),
    target: str | None = _ONE_TARGET,
    by: str | None = text("--by", "NAME", "Record that someone else has done it, with no roll."),
    below: int | None = number("--below", "How far under 0 HP a friend is.", high=30),
    boosted: int = BOOSTED,
    impaired: int = IMPAIRED,
    mod: int = MOD,
    cr: int = CR,
    assist: bool = ASSIST,
) -> Job:
    """Roll Survival to stop someone dying.

    prae stabilize -t bram
    prae stabilize --by mira -c bram
    """
    patient = target or name
    if by is not None:
        return job(nothing, health.stabilized_by, patient, by)
    if patient is None:
        raise Usage("Say who is dying, with -t NAME, or who has stabilized you, with --by NAME.")
    added = circumstances(boosted, impaired, mod, cr, assist)
    return job(views.stabilizing, health.stabilize, patient, below, added)


def punish(name: str | None = argument("NAME", None), target: str | None = _ONE_TARGET) -> Job:
    """React to someone leaving your threat: Pure damage.

    prae punish
    prae punish -t howler
    """
    return job(views.punish, health.punish, target or name)


def add_injury(
    words: list[str] = argument("INJURY"),
    recovery: int | None = number("--recovery", "The Recovery that mends it.", low=1),
    target: list[str] | None = TARGET,
) -> Job:
    """Add an injury, or name the one left by dropping to 0 HP.

    prae injury add concussion --recovery 3
    """
    if recovery is None and words[1:] and words[-1].isdecimal():
        words, recovery = words[:-1], whole(words[-1], "The Recovery", 1)
    return job(nothing, health.add_injury, " ".join(words), recovery, split(target))


def remove_injury(words: list[str] = argument("OWN-INJURY"), target: list[str] | None = TARGET) -> Job:
    """Remove an injury without spending Recovery.

    prae injury remove concussion
    """
    return job(nothing, health.remove_injury, " ".join(words), split(target))
