"""Domains and Practices."""

from collections.abc import Mapping

from praecli.core.names import counted, title
from praecli.results.guests import Played
from praecli.systems.effort.resolving import NetSuccesses
from praecli.systems.effort.rules import Effect
from praecli.views.layout.text import bold, decimal, dim, dotted

_AMOUNTS = {"damage": "damage", "healing": "healing", "mental": "damage", "self": "damage or healing"}


def _reach(built: Effect) -> str:
    if built.kind == "self":
        return "yourself only"
    how_far = f"range rank {built.range.value}"
    if built.shape is None:
        return dotted(f"up to {counted(built.targets, 'target')}", how_far)
    measures = ", ".join(f"{name} {decimal(yards, 2)}" for name, yards in built.area.items())
    return dotted(f"{built.shape}: {measures} yards", how_far)


def _casting(built: Effect) -> str:
    rolled = f" ({built.dice[0]} on 1d4, +1)" if built.dice else ""
    return f"{built.casting_time}{rolled} to cast"


def _pounds(weights: Mapping[str, int]) -> str:
    return ", ".join(f"{pounds:,} {kind}" for kind, pounds in weights.items())


def _remarks(built: Effect) -> list[str]:
    remarks = []
    if built.kind in ("healing", "terrain"):
        remarks.append(f"Creates, in pounds: {_pounds(built.pounds_created)}")
    if built.kind == "movement":
        remarks.append(
            f"Moves, in pounds: {_pounds(built.pounds_moved)} (as printed, though rarer is heavier)"
        )
    if not built.supernatural:
        remarks.append("At rank 1 this can be a trained feat, but nothing supernatural.")
    if built.available.value == built.cap:
        remarks.append(f"Effort is at its cap of {built.cap}: {built.available.explained()}.")
    if any(term.ruling for term in built.available.terms):
        remarks.append("Effort from a longer casting is a house ruling.")
    return remarks


def effect(played: Played[Effect]) -> list[str]:
    built = played.figures
    amount = f"{built.amount.value} {built.harm} {_AMOUNTS[built.kind]}" if built.amount is not None else ""
    lasting = f"Permanence {built.permanence.value}: {built.duration}"
    details = [
        dotted(
            bold(counted(built.pool.value, "die", "dice")), f"Potency {bold(built.potency.value)}", amount
        ),
        _reach(built),
        dotted(lasting, f"a save each {built.save_every}", f"{built.saves} to end it"),
        *_remarks(built),
    ]
    effort = f"Effort {built.effort.value} of {built.available.value}"
    return [
        dotted(played.name, bold(f"{title(built.domain)} {built.kind}"), effort, _casting(built)),
        *(f"  {line}" for line in details),
        dim("  The rules name no die: roll at the table, then `prae effort resolve --successes N`."),
    ]


def net(result: NetSuccesses) -> list[str]:
    foes = [dotted(foe.name, f"Defense {foe.defense}") for foe in result.foes] or ["Unopposed"]
    lines = [
        dotted(foe, bold(counted(total.value, "net success", "net successes")), dim(total.explained()))
        for foe, total in zip(foes, result.net, strict=True)
    ]
    if not result.created:
        return [*lines, "With no success left, the effect is not created."]
    if result.potency is not None:
        lines.append(f"Each net success is a point of defeat or victory, at Potency {result.potency}.")
    return lines
