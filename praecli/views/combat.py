"""The initiative order."""

from praecli.core.names import with_count
from praecli.results.combat import Combatant, Decided, Glimpse, OnPaper, Tracker
from praecli.results.saying import say
from praecli.views.layout.tables import table
from praecli.views.layout.text import YELLOW, bold, dim, dotted, styled
from praecli.views.report import CHANGES
from praecli.views.summary.gauges import category, held, hp_of, small_bar
from praecli.views.turns import ledger


def _name(row: Combatant) -> str:
    if row.current:
        return bold(row.seen.name)
    is_dead = not isinstance(row.seen, OnPaper) and row.seen.category == "dead"
    return dim(row.seen.name) if is_dead else row.seen.name


def _row(row: Combatant) -> list[object]:
    seen = row.seen
    start = ["▶" if row.current else "", row.initiative_roll, _name(row)]
    if isinstance(seen, OnPaper):
        return [*start, "", "", "", "", dim("sheet elsewhere")]
    labels = [styled(label, YELLOW) for label in seen.holding if not (seen.npc and label.endswith("(dying)"))]
    if isinstance(seen, Glimpse):
        return [*start, category(seen.category) if seen.category else "", "", "", "", ", ".join(labels)]
    labels = [*held(seen, "momentum", "reinforce"), *labels]
    if row.known_as:
        labels.append(dim(f"{row.known_as} to the players"))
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


def whose_turn(result: Tracker) -> str:
    return f"{result.turn}'s turn is over" if result.between else f"{result.turn}'s turn"


def tracker(result: Tracker) -> list[str]:
    if result.turn is None:
        return ["No fight is running. Begin one with `prae combat start`."]
    if result.round is None:
        return [f"A turn passes for {result.turn}."]
    lines = [
        dotted(f"Round {result.round}", bold(whose_turn(result)), ledger(result.left) if result.left else "")
    ]
    lines += table(("", ">", "", "", ">HP", ">Guard", ">Mom.", ""), map(_row, result.combatants), 0)
    for wave in result.waves or ():
        band = with_count(wave.name, wave.count)
        lines.append(dim(f"Round {wave.round} brings {band}."))
    if result.dice:
        lines.append(dim(f"Initiative dice: {'  '.join(map(str, result.dice))}"))
    if result.decided:
        lines.append(bold(say(Decided(result.decided, result.spoils))))
    elif result.between:
        lines.append(dim("The others act. `prae next` begins the next turn."))
    elif len(result.combatants) == 1:
        lines.append(
            dim("A fight of one: `prae end turn` lets the others act, and `prae my turn` starts your next.")
        )
    return lines


def turn_passed(result: Tracker) -> list[str]:
    """The upkeep comes before the order."""
    heading, *order = tracker(result)
    return [heading, CHANGES, *order]


def revealed(result: Tracker) -> list[str]:
    """At a site there may be no fight."""
    return tracker(result) if result.combatants else []


def ended(result: Tracker) -> list[str]:
    return [f"The fight ends in round {result.round}. Combat conditions last until `prae rest breather`."]


def after_leaving(result: Tracker) -> list[str]:
    return tracker(result) if result.combatants else ended(result)
