"""What can be done in a turn, and what came of it."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from praecli.core.names import counted, title
from praecli.engine.fights import OTHERS
from praecli.engine.options import Offer
from praecli.results.combat import Moved, amounts
from praecli.rules.tables.words import PartOfTurn
from praecli.views.layout.tables import table
from praecli.views.layout.text import bold, dim, dotted
from praecli.views.turns import ledger

if TYPE_CHECKING:
    from praecli.actions.fights.options import Choices, Played
    from praecli.results.board import MapResult, MoveResult, Walked


_PARTS: tuple[PartOfTurn, ...] = ("action", "move", "focus", "reaction", "nothing")


def _costs(each: Sequence[str]) -> str:
    """As in '2 or 5 Momentum'."""
    if not any(each):
        return ""
    either = " or ".join(dict.fromkeys(cost or "nothing" for cost in each))
    return re.sub(r" (\w+)(?= or \d+ \1\b)", "", either)


def _row(tiers: Sequence["Offer"]) -> list[str]:
    """An ability has one line for all its costs."""
    first = tiers[0]
    name = f"{title(first.name)} ({first.option})" if first.option else title(first.name)
    costs = _costs([amounts(tier.costs) for tier in tiers])
    usable = [tier for tier in tiers if tier.can_pay and not tier.refused]
    if not usable:
        return [dim(name), dim(costs), dim("not now" if any(one.can_pay for one in tiers) else "cannot pay")]
    if _costs([amounts(tier.costs) for tier in usable]) != costs:
        return [name, costs, dim(f"now only for {amounts(usable[-1].costs) or 'nothing'}")]
    return [name, costs, ""]


def _section(part: PartOfTurn, left: int | None, choices: Sequence["Offer"]) -> list[list[str]]:
    """What is free shares the first line."""
    tiers: dict[tuple[str, str | None], list[Offer]] = {}
    for choice in choices:
        tiers.setdefault((choice.name, choice.option), []).append(choice)
    free = [one for one, *more in tiers.values() if not (more or one.costs or one.refused or one.option)]
    rows = [_row(group) for group in tiers.values() if group[0] not in free]
    heading = bold("Any time") if left is None else f"{bold(title(part))} {dim(f'({left} left)')}"
    return [[f"{heading}  {', '.join(title(choice.name) for choice in free)}".rstrip()], *rows]


def _attack_row(name: str, momentum: int) -> list[str]:
    return [f"Attack: {title(name)}", amounts({"momentum": momentum}) if momentum else "", ""]


def options(result: "Choices") -> list[str]:
    whose = f"{result.turn}'s turn" if result.turn else "not in a fight"
    if result.turn == result.name:
        whose = "your turn"
    elif result.turn == OTHERS:
        whose = "the others act"
    lines = [dotted(bold(result.name), whose, amounts(result.holds))]
    for part in _PARTS:
        if choices := [choice for choice in result.options if choice.takes == part]:
            heading, *rows = _section(part, result.left.of(part), choices)
            if part == "action":
                rows += (_attack_row(name, cost) for name, cost in result.attacks.items())
            lines += [*heading, *(table(("", "", ""), rows) if rows else ())]
    return lines


def moved(result: "Moved | MoveResult | MapResult | Walked") -> list[str]:
    if not isinstance(result, Moved):
        from praecli.views.board import maps

        return maps.moved(result)
    reach = "" if result.spaces is None else f"up to {counted(result.spaces, 'space')}"
    verb = "Move" if result.kind == "pace" else title(result.kind)
    return [dotted(result.name, bold(verb), reach, dim(ledger(result.left)))]


def played(result: "Played") -> list[str]:
    from praecli.views import attacks, rolls

    lines = attacks.any_attack(result.attack) if result.attack else []
    if result.move:
        lines += moved(result.move)
    if result.roll:
        lines += rolls.one(result.roll)
    return lines or [bold(title(result.act))]
