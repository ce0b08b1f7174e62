"""A Scold, or Praise."""

from collections.abc import Sequence
from typing import Annotated, Unpack, cast

from praecli.actions.attacks import declaring, reporting
from praecli.actions.attacks.declaring import Aimed
from praecli.actions.parameters import Names
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.core.errors import Usage
from praecli.core.numbers import setting, whole
from praecli.engine import commands, events
from praecli.results import attacks as results


def _scold_targets(
    session: Session, by_side: Sequence[str], praised: Sequence[str], scolded: Sequence[str]
) -> list[commands.ScoldTarget]:
    named: dict[str, commands.ScoldTarget] = {}
    for words, praise in ((by_side, None), (praised, True), (scolded, False)):
        for text, dice in session.settings(words):
            target = session.target(text)
            if target.is_friend and praise is False:
                raise Usage(declaring.needs_their_guard(target.name))
            if target.key in named:
                raise Usage(f"{target.name} is named twice. Give all their dice at once, as in {text}=2.")
            count = None if dice is None else whole(dice, f"The dice for {target.name}", 1, 10)
            named[target.key] = commands.ScoldTarget(target.key, count, praise)
    return list(named.values())


def _guards(typed: Sequence[str]) -> list[commands.ScoldGuard]:
    return [
        commands.ScoldGuard(whole(guard, "A Guard"), None if dice is None else whole(dice, "The dice", 1, 10))
        for guard, dice in map(setting, typed)
    ]


def scold(
    session: Session,
    *names: Annotated[str, Names("NAME=DICE")],
    guard: Annotated[
        Sequence[int | str] | int, Names("N", "The Guard of each target with no sheet, as N or N=DICE.")
    ] = (),
    praise: Annotated[Sequence[str], Names("NAME", "Praise an NPC, as NAME or NAME=DICE.")] = (),
    foe: Annotated[Sequence[str], Names("NAME", "Scold one of your own side, likewise.")] = (),
    **how: Unpack[Aimed],
) -> results.ScoldResult | results.ScoldPreview:
    """Scold enemies and Praise allies, each die on its own.

    Dice go to the targets in the order named. Those named without a number share what is left.

    prae scold howler -c wren
    prae scold --guard 8=2,10=1 -c wren
    prae scold howler=2 bram=1 --ally mira -c wren
    """
    attacker = declaring.attacker_of(session, "scold", how)
    position, allies = declaring.surroundings(session, how)
    targets = _scold_targets(session, [*names, *how.get("target", ())], praise, foe)
    guards = _guards(cast("Sequence[str]", guard))
    command = commands.Scold(attacker=attacker.key, allies=allies, targets=targets, guards=guards)
    happened = declaring.run(session, command, position, how)
    if how.get("preview"):
        return reporting.scold_previewed(session, worlds.the(events.ScoldPreviewed, happened))
    return reporting.scold_made(session, worlds.the(events.ScoldMade, happened))
