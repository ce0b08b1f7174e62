"""The initiative order."""

from praecli.results.combat import Combatant, Glimpse, Tracker
from praecli.views.layout.tables import table
from praecli.views.layout.text import YELLOW, bold, dim, dotted, styled
from praecli.views.options import ledger
from praecli.views.summary.gauges import category, held, hp_of, small_bar


def _name(row: Combatant) -> str:
    if row.current:
        return bold(row.seen.name)
    return dim(row.seen.name) if row.seen.category == "dead" else row.seen.name


def _row(row: Combatant) -> list[object]:
    seen = row.seen
    start = ["▶" if row.current else "", row.initiative_roll, _name(row)]
    labels = [styled(label, YELLOW) for label in seen.holding if not (seen.npc and label.endswith("(dying)"))]
    if isinstance(seen, Glimpse):
        return [*start, category(seen.category), "", "", "", ", ".join(labels)]
    labels = [*held(seen, "momentum", "reinforce"), *labels]
    if seen.hp <= 0:
        labels.insert(0, category(seen.category, seen.stabilized))
    return [
        *start,
        small_bar(seen),
        hp_of(seen),
        seen.guard.value,
        seen.resources["momentum"],
        ", ".join(labels),
    ]


def tracker(result: Tracker) -> list[str]:
    if result.turn is None:
        return ["No fight is running. Begin one with `prae combat start`."]
    if result.round is None:
        return [f"A turn passes for {result.turn}."]
    lines = [
        dotted(
            f"Round {result.round}", bold(f"{result.turn}'s turn"), ledger(result.left) if result.left else ""
        )
    ]
    lines += table(("", ">", "", "", ">HP", ">Guard", ">Mom.", ""), map(_row, result.combatants), 0)
    if result.dice:
        lines.append(dim(f"Initiative dice: {'  '.join(map(str, result.dice))}"))
    return lines


def ended(result: Tracker) -> list[str]:
    return [f"The fight ends in round {result.round}. Combat conditions last until `prae rest breather`."]


def after_leaving(result: Tracker) -> list[str]:
    return tracker(result) if result.combatants else ended(result)
