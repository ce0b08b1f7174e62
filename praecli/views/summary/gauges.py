"""A character's health and resources, small enough for a line."""

from fractions import Fraction

from praecli.core.names import title
from praecli.core.terms import Report
from praecli.views.layout.text import BOLD, GREEN, RED, YELLOW, bar, dim, styled, width

_COLOURS = {"unscathed": GREEN, "marred": YELLOW}
_WHEN_HELD = (
    "momentum",
    "power",
    "reinforce",
    "fatigue",
    "exhaustion",
    "persistent",
    "portent",
    "qi",
    "alacrity",
    "flourish",
)


def category(report: Report) -> str:
    stable = ", stable" * bool(report.get("stabilized"))
    return styled(title(report["category"]) + stable, BOLD, _COLOURS.get(report["category"], RED))


def health_bar(report: Report, cells: int) -> str:
    """A stretch for each Health Category."""
    tops, colour = list(report["category_tops"].values()), _COLOURS.get(report["category"], RED)
    shares = (
        Fraction(report["hp"] - low, max(1, high - low)) for low, high in zip([0, *tops], tops, strict=False)
    )
    return dim("│").join(bar(share, cells, colour) for share in shares)


def small_bar(report: Report) -> str:
    """For a line of a table, where there is room."""
    return health_bar(report, 3) if width() >= 70 else ""


def hp_of(report: Report) -> str:
    return f"{report['hp']}/{report['max_hp'].value}" + (
        f"+{report['reinforce']}" if report["reinforce"] else ""
    )


def held(report: Report, *skipped: str) -> list[str]:
    return [f"{title(name)} {report[name]}" for name in _WHEN_HELD if report[name] and name not in skipped]
