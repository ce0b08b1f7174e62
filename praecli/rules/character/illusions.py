"""What the points of an Illusion buy (lines 3246 to 3260)."""

from collections.abc import Mapping

from praecli.core.errors import Refusal
from praecli.core.values import Value

CATEGORIES = ("visual", "touch", "sound", "smell", "taste", "tn")
_NEEDS = {"touch": "visual", "taste": "touch"}
_SPEECH, _DECIBELS_A_POINT = 60, 5


class Illusion(Value):
    detect_tn: int
    size: int
    touches: int
    decibels: int
    smell_radius: int
    unspent: int


def bought(rank: int, points: int, spent: Mapping[str, int]) -> Illusion:
    """Each sense adds 1 to the TN, as does every point of taste or of TN."""
    visual, touch, sound, smell, taste, tn = (spent.get(name, 0) for name in CATEGORIES)
    unspent = points - sum(spent.values())
    if unspent < 0:
        raise Refusal(f"That Illusion has {points} points, and those are {points - unspent}. Spend fewer.")
    for name, needed in _NEEDS.items():
        if spent.get(name) and not spent.get(needed):
            raise Refusal(f"An Illusion with {name} needs a point in {needed}. Add {needed}=1.")
    senses = len([sense for sense in (visual, touch, sound, smell) if sense])
    decibels = _SPEECH + _DECIBELS_A_POINT * (sound - 1) if sound else 0
    return Illusion(rank + senses + taste + tn, visual, touch, decibels, smell, unspent)
