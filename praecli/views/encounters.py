"""A monster's turn, the bestiary, prepared encounters and ratings."""

from fractions import Fraction

from praecli.core.names import counted, listed, title
from praecli.results import encounters as results
from praecli.views import attacks, combat
from praecli.views.board import maps
from praecli.views.layout.tables import table
from praecli.views.layout.text import (
    BOLD,
    CYAN,
    GREEN,
    RED,
    YELLOW,
    bar,
    bold,
    decimal,
    dim,
    dotted,
    percent,
    styled,
    width,
    wrapped,
)
from praecli.views.summary.monsters import stat_block

_PURPOSES = {
    "attack": "attacks {}",
    "flank": "moves to flank {}",
    "protect": "attacks {} from beside an ally",
    "close in": "can reach nobody, and closes on {}",
    "flee": "is Desperate, and flees",
    "panic": "is terrified, and flees",
    "no action": "has no Action with which to attack {}",
    "cornered": "is cornered, and turns on {}",
    "hold": "can get at nobody, and holds its ground",
}
_COLOURS = {"trivial": CYAN, "easy": GREEN, "fair": GREEN, "hard": YELLOW, "deadly": RED}
_MOST_BARS, _BAR = 6, 20


def auto(result: results.AutoTurn) -> list[str]:
    deed = _PURPOSES[result.purpose].format(result.target_name)
    reason = (result.attitude or "its best chance") if result.target and result.purpose != "hold" else ""
    lines = [dotted(f"{bold(result.name)} {deed}", title(result.tactic), reason)]
    lines += maps.moved(result.move) if result.move else []
    return lines + attacks.any_attack(result.attack) if result.attack else lines


def bestiary(result: results.Bestiary) -> list[str]:
    if len(result.monsters) == 1:
        return [
            *stat_block(result.monsters[0].sheet, min(width(), 100)),
            dim("House content, not the book's."),
        ]
    rows = []
    for beast in result.monsters:
        sheet = beast.sheet
        arms = ", ".join(sheet.attacks or ())
        rows.append(
            (
                bold(sheet.name),
                sheet.level,
                sheet.hp,
                sheet.guard.value,
                sheet.armor.value,
                sheet.tactic,
                arms,
            )
        )
    return [
        *table(("", ">Level", ">HP", ">Guard", ">Armor", "Tactic", "Attacks"), rows, 0),
        dim("House content, not the book's. Four of one are a fair fight for four of its level."),
    ]


def listing(result: results.Listing) -> list[str]:
    if not result.encounters:
        return [
            "No encounter is prepared. Save a fight with `prae encounter save NAME`, or write one in:",
            result.folder,
        ]
    rows = [
        (bold(row.file), row.name, "map" if row.has_map else "", row.problem or ", ".join(row.monsters))
        for row in result.encounters
    ]
    return table(("", "", "", ""), rows, 0)


def begun(result: results.Begun) -> list[str]:
    lines = [bold(result.encounter), *result.gm_notes, *combat.tracker(result)]
    lines += maps.show(result.map)[1:] if result.map else []
    return [*lines, dim("Commands follow the turn. `prae auto` plays a monster's.")]


def saved(result: results.Saved) -> list[str]:
    return [f"{bold(result.encounter)} is saved, with its monsters rested:", result.path]


def _lengths(result: results.Rated) -> list[str]:
    """Rounds are grouped, so that there are only a few bars."""
    lengths = {
        int(rounds): Fraction(share).limit_denominator(result.fights)
        for rounds, share in result.lengths.items()
    }
    usual = [rounds for rounds, share in lengths.items() if share >= Fraction(1, 50)] or list(lengths)
    first, step = usual[0], (usual[-1] - usual[0]) // _MOST_BARS + 1
    starts, shares = range(first, usual[-1] + 1, step), dict[int, Fraction]()
    for rounds, share in lengths.items():
        start = max((start for start in starts if start <= rounds), default=first)
        shares[start] = shares.get(start, Fraction(0)) + share
    rows = []
    for start, share in shares.items():
        label = f"{start}+" if start == starts[-1] and max(lengths) >= start + step else str(start)
        label = f"{start}-{start + step - 1}" if step > 1 and "+" not in label else label
        rows.append((label, bar(share / max(shares.values()), _BAR, CYAN), percent(share)))
    return table((">Rounds", "", ">"), rows)


def rated(result: results.Rated) -> list[str]:
    won = f"won {bold(percent(Fraction(result.win_chance)))} ± {decimal(Fraction(result.margin) * 100)}"
    rating = styled(result.rating, BOLD, _COLOURS[result.rating])
    drops, deaths = percent(result.down_chance), percent(result.death_chance)
    rows = [
        (
            toll.name,
            bar(toll.down_chance, 10, RED),
            percent(toll.down_chance),
            f"{round(toll.hp_lost)}/{toll.hp}",
            decimal(toll.mana_spent),
            round(toll.damage),
        )
        for toll in result.characters.values()
    ]
    lines = [
        dotted(bold(result.encounter), rating, won, f"{decimal(result.rounds)} rounds"),
        f"Someone drops in {drops} of fights, and dies in {deaths}.",
        *table(("", "Drops", ">", ">HP lost", ">Mana", ">Deals"), rows),
        *_lengths(result),
    ]
    if result.unused:
        lines += map(dim, wrapped(f"Never played: {listed(map(title, result.unused))}.", width()))
    return [*lines, dim(dotted(counted(f"{result.fights:,}", "fight"), f"--seed {result.seed}"))]


def rating(result: results.Rated | results.Replay) -> list[str]:
    return rated(result) if isinstance(result, results.Rated) else list(result.script)
