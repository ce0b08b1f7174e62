"""The Reaction to someone who leaves your threat."""

from typing import Annotated, Unpack

from praecli.actions.parameters import (
    Common,
    OneTarget,
    Text,
)
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.actions.wellbeing.health import damage_result
from praecli.core.values import replace
from praecli.engine import commands
from praecli.results.health import DamageResult, PunishOffered
from praecli.rules.character import derived


def punish(
    session: Session,
    name: Annotated[str | None, Text("NAME")] = None,
    *,
    target: OneTarget = None,
    **_common: Unpack[Common],
) -> DamageResult | PunishOffered:
    """React to someone leaving your threat: Pure damage.

    prae punish
    prae punish -t howler
    """
    target = target or name
    character = session.character()
    victim = None if target is None else session.target(target).key
    events = worlds.run(session, commands.Punish(character.key, victim))
    if victim is None:
        return PunishOffered(character.name, derived.punish(character))
    return replace(damage_result(session, events), damage=derived.punish(character))
