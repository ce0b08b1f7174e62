"""Something touches a running ritual: a Sigil goes off, a Ward warns, or a conjured element hurts."""

from collections.abc import Sequence

from praecli.actions.rituals import running, sigils
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal
from praecli.core.names import listed, title
from praecli.engine import commands
from praecli.results import rituals as results
from praecli.rules.character.model import Condition


def _ward_warns(name: str, label: str, intruders: Sequence[str]) -> str:
    return f"{title(label)} warns {name} of {listed(intruders) or 'a breach'}."


def trigger(
    session: Session, text: str, names: Sequence[str], at: str | None
) -> results.SigilSetOff | results.Triggered:
    caster = session.character()
    label = running.named(caster, text)
    asked, priced = running.priced(caster, label)
    if asked.row.function == "sigil":
        return sigils.set_off(session, label, names, at)
    keys, measures = session.keys(names), priced.measures
    is_harmful = asked.row.function == "element" and ("damage" in measures or "vulnerable" in measures)
    if at or not (asked.row.function == "ward" or (is_harmful and keys)):
        raise Refusal(
            f"--trigger does nothing with {title(label)} like that. "
            "It is for a Sigil, a Ward, and conjured fire or potent ice with -t; only a Sigil takes --at. "
            "To stop it, use --end."
        )
    if asked.row.function == "ward":
        session.notes.append(_ward_warns(caster.name, label, [session.name(key) for key in keys]))
        running.use_once(session, caster.key, label, measures.get("triggers", 1))
    elif "damage" in measures:
        worlds.run(session, commands.DealDamage(keys, measures["damage"], "pure"))
    else:
        chill = Condition("round", "vulnerable", measures["vulnerable"])
        worlds.run(session, commands.AddCondition(keys, chill, caster.key))
    return results.Triggered(caster.name, label)
