"""The points of Conjure Senses (lines 4168 to 4195, and ruling 108)."""

from collections.abc import Mapping

from praecli.core.errors import Refusal, Usage
from praecli.core.names import fold
from praecli.core.numbers import whole
from praecli.rules.character.model import Condition
from praecli.rules.tables.words import BookCondition

SENSES = ("sight", "hearing", "smell", "taste", "touch")
_KEPT, _KEEPING = "kept", 2
# What it is to be without a sense, where the book has a word for that.
_LACKS: dict[str, BookCondition] = {"sight": "blind", "hearing": "deafened"}
_UNSPENT_TN = 13


def _is_kept(sense: str, value: str) -> bool:
    if fold(value) not in ("1", _KEPT):
        raise Usage(f"Write {sense} to lend that sense, or {sense}={_KEPT} to have it yourself too.")
    return fold(value) == _KEPT


def measures(settings: Mapping[str, str], points: int, rank: int) -> dict[str, int]:
    """What some points buy. Each makes it easier to detect, but for those that hide it."""
    hidden, awareness = (whole(settings.get(name, 0), name) for name in ("hidden", "awareness"))
    lent = {sense: _is_kept(sense, settings[sense]) for sense in SENSES if sense in settings}
    shown = awareness + sum(1 + _KEEPING if is_kept else 1 for is_kept in lent.values())
    if shown + hidden > points:
        raise Refusal(
            f"That takes {shown + hidden} points, and the ritual has {points}. Add a Greater Sense."
        )
    if 1 + awareness > rank:
        raise Refusal(f"Its Awareness cannot pass the caster's rank. Give awareness={rank - 1} at most.")
    return {"detect tn": _UNSPENT_TN - shown + hidden, "awareness rank": 1 + awareness}


def lacking(settings: Mapping[str, str]) -> list[Condition]:
    """What the caster suffers for as long as it runs."""
    lent = (sense for sense in _LACKS if sense in settings and not _is_kept(sense, settings[sense]))
    return [Condition("chronic", _LACKS[sense]) for sense in lent]
