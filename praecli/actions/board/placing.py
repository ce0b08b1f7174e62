"""Putting people on the map, and lifting them off."""

from typing import Annotated, Unpack

from praecli.actions.board import maps, spaces
from praecli.actions.parameters import NEEDED, Common, Names
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.actions.sites import stocking
from praecli.core.errors import Usage
from praecli.core.names import quoted
from praecli.engine import commands
from praecli.results import board as results

_OFF = ("off", "none", "-")


def place(
    session: Session, *words: Annotated[str, Names("NAME=SPACE"), NEEDED], **_common: Unpack[Common]
) -> results.MapResult:
    """Put combatants on the map, or with NAME=off lift them off. It is no Move.

    At a site, NAME:COUNT=SPACE brings new copies of a monster.

    prae map place mira=c3 bram=d4
    """
    is_a_site = spaces.scene(session).running_fight().site is not None
    wanted: dict[str, int | None] = {}
    stocked = []
    for name, where in session.settings(words):
        if where is None:
            raise Usage(f"Give {quoted(name)} a space, as in {name[:40]}=c3.")
        at = None if where.lower() in _OFF else spaces.space(session, where)
        if is_a_site and at is not None and (new := stocking.newcomers(session, name)):
            stocked.append((*new, at))
        else:
            wanted[session.target(name).key] = at
    worlds.run(session, commands.Put(wanted))
    for model, count, at in stocked:
        stocking.stock(session, model, count, at)
    return maps.show(session)
