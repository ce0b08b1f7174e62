"""The bestiary, prepared encounters and ratings."""

from fractions import Fraction

from praecli.core.names import listed, title, with_count
from praecli.results import encounters as results
from praecli.results.combat import prizes
from praecli.views import combat
from praecli.views.board import maps
from praecli.views.board.drawing import draw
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

_COLOURS = {"trivial": CYAN, "easy": GREEN, "fair": GREEN, "hard": YELLOW, "deadly": RED}
_MOST_BARS, _BAR = 6, 20


def bestiary(result: results.Bestiary) -> list[str]:
    if len(result.monsters) == 1:
        return [*stat_block(result.monsters[0].sheet), dim("House content, not the book's.")]
    rows = []
    for beast in result.monsters:
        sheet = beast.sheet
        arms = ", ".join(sheet.attacks or ())
        rows.append(
            (
                bold(sheet.name) + (" (boss)" if "boss" in sheet.player_notes else ""),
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
        dim("House content. One boss, or four of another, suits four of its level. Rate yours to be sure."),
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


def _troop(troop: results.Troop, side: str) -> str:
    return dotted(
        bold(with_count(troop.name, troop.count)),
        side,
        f"at {' '.join(troop.at)}" if troop.at else "",
        "hidden" if troop.hidden else "",
        f"shown as {troop.shown_as}" if troop.shown_as else "",
        f"arrives in round {troop.arrives}" if troop.arrives > 1 else "",
    )


def _outline(result: results.Plan) -> list[str]:
    lines = [bold(result.encounter), *result.gm_notes]
    lines += [f"  {_troop(troop, '')}" for troop in result.monsters]
    lines += [f"  {_troop(troop, 'an ally')}" for troop in result.allies]
    if won := prizes(result.spoils):
        lines.append(f"Winning brings {won}.")
    return lines


def created(result: results.Plan) -> list[str]:
    return [*_outline(result), dim(result.path)]


def plan(result: results.Plan) -> list[str]:
    lines = _outline(result)
    if result.picture:
        lines += draw(result.picture, 0, "add")
        if result.party:
            lines.append(f"The party starts at {' '.join(result.party)}.")
    for sheet in {troop.name: troop.sheet for troop in (*result.monsters, *result.allies)}.values():
        lines += ["", *stat_block(sheet)]
    return lines


def begun(result: results.Begun) -> list[str]:
    lines = [bold(result.encounter), *result.gm_notes, *combat.tracker(result)]
    if result.map:
        # The tracker has given the round and the turn.
        _heading, *drawn = maps.show(result.map)
        lines += drawn
    return [*lines, dim("Commands follow the turn. `prae auto --until-player` plays the monsters'.")]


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
    starts = range(first, usual[-1] + 1, step)
    shares: dict[int, Fraction] = {}
    for rounds, share in lengths.items():
        start = max((start for start in starts if start <= rounds), default=first)
        shares[start] = shares.get(start, Fraction(0)) + share
    rows = []
    for start, share in shares.items():
        if start == starts[-1] and max(lengths) >= start + step:
            label = f"{start}+"
        elif step > 1:
            label = f"{start}-{start + step - 1}"
        else:
            label = str(start)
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
    fights = "1 fight" if result.fights == 1 else f"{result.fights:,} fights"
    return [*lines, dim(dotted(fights, f"--seed {result.seed}"))]


def rating(result: results.Rated | results.Replay) -> list[str]:
    return rated(result) if isinstance(result, results.Rated) else list(result.script)
