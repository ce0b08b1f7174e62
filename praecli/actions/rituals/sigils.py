"""Setting off a Sigil."""

from collections.abc import Sequence

from praecli.actions import health
from praecli.actions.rituals import running
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.core.errors import Usage
from praecli.engine import commands
from praecli.results import rituals as results
from praecli.results.friends import TellTo
from praecli.rules.character.health import require_alive, restore_category
from praecli.rules.rituals.sigils import explosion


def set_off(session: Session, text: str, names: Sequence[str]) -> results.SigilSetOff:
    """The first one named is whoever touched it."""
    caster = session.character()
    label = running.named(caster, text)
    asked, priced = running.priced(caster, label)
    if asked.row.function != "sigil":
        raise Usage(results.NotASigil(label))
    victims = session.keys(names)
    burst = explosion(asked, priced, caster.build.rank(asked.row.skill or "tinkering"))
    hurt = []
    if victims and burst.does == "damage":
        events = worlds.run(session, commands.DealDamage(victims, burst.amount, burst.damage_type, area=True))
        hurt = list(health.damage_result(session, events).targets)
        for condition in burst.conditions:
            worlds.run(session, commands.AddCondition(victims, condition, caster.key))
    elif victims:
        require_alive(session.open(victims[0]))
        if burst.does == "heal":
            worlds.run(session, commands.Heal(victims[:1], burst.amount))
        elif session.open(victims[0]).is_friend:
            session.notes.append(TellTo(session.name(victims[0]), "restore"))
        else:
            session.save(restore_category(session.open(victims[0])))
    running.use_once(session, caster.key, label, priced.measures.get("triggers", 1))
    return results.SigilSetOff(
        caster.name, label, burst.does, burst.amount, burst.damage_type, burst.burning, burst.resist_tn, hurt
    )
