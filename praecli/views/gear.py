"""Load, and the shop."""

from praecli.actions.belongings.gear import GearSold
from praecli.actions.belongings.purses import Purse, Split
from praecli.actions.belongings.resources import Counted
from praecli.actions.belongings.using import GearUsed, Snuffed
from praecli.actions.belongings.weighing import Load, Shop
from praecli.core.names import counted, listed, title
from praecli.results.report import Party
from praecli.rules.gear import money
from praecli.views.layout.tables import table
from praecli.views.layout.text import CYAN, RED, bold, dim, dotted, styled

_MOST_SLOTS_DRAWN = 60


def _slots(result: Load) -> str:
    free, cells = result.free_slots, []
    for slot in range(min(result.max_slots, _MOST_SLOTS_DRAWN)):
        colour = CYAN if slot < free else RED
        cells.append(styled("█", colour) if slot < result.slots else dim("░"))
    return " ".join([*cells[:free], "│", *cells[free:]])


def _burden(result: Load) -> list[str]:
    level = result.encumbrance
    example = f": {listed(result.could_drop, 'or')} would do" if result.could_drop else ""
    return [
        f"It costs your Focus, {counted(level, 'die', 'dice')} on every roll "
        f"({2 * level} to jump, sprint, swim, balance or sneak), and leaves Pace {result.pace.value}.",
        f"To shed a level, free {counted(result.to_shed, 'slot')}{example}.",
    ]


def load(result: Load) -> list[str]:
    room = (
        styled(f"Encumbrance {result.encumbrance}", RED)
        if result.encumbrance
        else f"{result.flexible} flexible"
    )
    rows = (
        (
            row.count,
            row.load,
            row.slots,
            dotted(row.item, dim("equipped") if row.equipped else "", dim(row.note)),
        )
        for row in result.items
    )
    lines = [
        dotted(
            result.name, bold(f"{result.slots} of {result.free_slots} slots"), room, f"purse {result.purse}"
        ),
        f"  {_slots(result)}",
        *table((">count", ">load", ">slots", ""), rows),
    ]
    if result.encumbrance:
        lines += _burden(result)
    if result.slots > result.max_slots:
        lines.append(f"Nobody can carry more than {result.max_slots} slots.")
    return lines


def shop(result: Shop) -> list[str]:
    lines = []
    for kind in dict.fromkeys(ware.kind for ware in result.items):
        rows = (
            (title(ware.item), ware.price, ware.load, ware.detail)
            for ware in result.items
            if ware.kind == kind
        )
        lines += [bold(title(kind)), *table(("", ">price", ">load", ""), rows)]
    return lines


def used(result: GearUsed | Party[GearUsed]) -> list[str]:
    if isinstance(result, Party):
        return [line for one in result.party for line in used(one)]
    fate = f"{title(result.item)}: one is used up" if result.consumed else f"{title(result.item)} lasts"
    if result.is_light:
        fate = f"{title(result.item)}: one is lit"
    return [dotted(result.name, f"rolled {result.dice[0]}" if result.dice else "", bold(fate))]


def gained(result: Counted | Purse | Party[Counted | Purse] | Split) -> list[str]:
    if not isinstance(result, Split):
        return []
    over = f"{money.spell_price(result.remainder)} over to {result.remainder_to}" if result.remainder else ""
    return [dotted(f"{bold(money.spell_price(result.share))} each", over)]


def sold(result: GearSold) -> list[str]:
    sale = f"{title(result.item)} sells for {bold(money.spell_price(result.price))}."
    return [sale, *gained(result.split)] if result.split else [sale]


def snuffed(result: Snuffed) -> list[str]:
    return [
        dotted(result.name, f"{title(result.item)} is out", f"{counted(result.minutes_left, 'minute')} left")
    ]
