"""A character's health and resources, small enough for a line."""

from fractions import Fraction
from itertools import pairwise

from praecli.core.names import title
from praecli.results.summary import Vitals
from praecli.rules.tables.words import HealthCategory, Resource
from praecli.views.layout.text import BOLD, GREEN, RED, YELLOW, bar, dim, styled, width

_COLOURS = {"unscathed": GREEN, "marred": YELLOW}
_WHEN_HELD: tuple[Resource, ...] = (
    "momentum", "power", "reinforce", "fatigue", "exhaustion", "persistent", "portent",
    "qi", "alacrity", "flourish",
)  # fmt: skip


def category(name: HealthCategory, stabilized: bool = False) -> str:
    return styled(f"{title(name)}, stable" if stabilized else title(name), BOLD, _COLOURS.get(name, RED))


def health_bar(vitals: Vitals, cells: int) -> str:
    """A stretch for each Health Category."""
    bands = pairwise([0, *vitals.category_tops.values()])
    shares = (Fraction(vitals.hp - low, max(1, high - low)) for low, high in bands)
    return dim("│").join(bar(share, cells, _COLOURS.get(vitals.category, RED)) for share in shares)


def small_bar(vitals: Vitals) -> str:
    """For a line of a table, where there is room."""
    return health_bar(vitals, 3) if width() >= 70 and not vitals.unknown else ""


def hp_of(vitals: Vitals) -> str:
    if vitals.unknown:
        return f"took {vitals.unknown.damage_taken}"
    hp, reinforce = f"{vitals.hp}/{vitals.max_hp.value}", vitals.resources["reinforce"]
    return f"{hp}+{reinforce}" if reinforce else hp


def pools(vitals: Vitals) -> list[tuple[str, int, int]]:
    """The name of each resource that has a maximum, what is held, and that maximum."""
    return [
        ("Mana", vitals.resources["mana"], vitals.max_mana.value),
        ("Recovery", vitals.resources["recovery"], vitals.max_recovery.value),
    ]


def held(vitals: Vitals, *skipped: Resource) -> list[str]:
    shown = (name for name in _WHEN_HELD if vitals.resources[name] and name not in skipped)
    return [f"{title(name)} {vitals.resources[name]}" for name in shown]
