"""What others think of the character."""

from collections.abc import Mapping, Sequence
from typing import Any

from praecli.actions.extras import Extras
from praecli.actions.rolls import Attempt, described, set_up, thrown
from praecli.actions.session.current import Session
from praecli.core.errors import Usage
from praecli.core.names import candidates, fold, is_name, listed, match, nearest, title
from praecli.core.numbers import whole
from praecli.core.terms import Report
from praecli.rules.character.model import Character
from praecli.rules.downtime import social
from praecli.rules.rolls import checks

FACETS = ("attitude", "trust", "mood", "owes", "owed", "reputation")


def _npc(character: Character, text: str) -> str:
    """Someone already known by that name or one of its words, or else someone new."""
    if not is_name(text, 100):
        raise Usage("Name the NPC in up to 100 characters, as in: prae social barkeep")
    known = [name for name in character.social if f" {fold(text)} " in f" {name} "]
    return known[0] if len(known) == 1 else fold(text)


def _tie(npc: str, tie: Mapping[str, Any]) -> Report:
    report: Report = {"npc": npc}
    for scale in social.SCALES:
        rank, degree, _ = social.standing(scale, tie[scale])
        report[scale] = {
            "rank": rank,
            "degree": degree,
            "successes": tie[f"{scale}_successes"],
            "needed": social.needed(tie[scale]),
        }
    return report | {key: tie[key] for key in ("mood", "intensity", "owes", "owed")}


def show(session: Session, text: str | None) -> Report:
    character = session.character()
    if text is None:
        ties = [_tie(npc, tie) for npc, tie in character.social.items()]
        return {"name": character.name, "relationships": ties, "reputation": character.reputation}
    if not candidates(text, ((name, name) for name in character.social)):
        session.notes.append(f"Nothing is recorded of {title(fold(text))} yet, so this is a stranger's view.")
        return {"name": character.name} | _tie(_npc(character, text), social.RELATIONSHIP.blank)
    npc = match(text, character.social, "NPC")
    return {"name": character.name} | _tie(npc, character.social[npc])


def assign(session: Session, text: str, facet: str, words: Sequence[str]) -> Report:
    character, facet = session.character(), match(facet, FACETS, "part of a relationship")
    npc = _npc(character, text)
    if facet == "reputation":
        said = " ".join(words).strip()
        if not said or len(said) > 2000:
            raise Usage("Say what the reputation is, in up to 2,000 characters, or 'none' to forget it.")
        session.save(character.with_entry("reputation", fold(text), None if said == "none" else said))
        return {"name": character.name, "group": fold(text), "reputation": said}
    if len(words) > 2 or not fold(words[0]) or len(words[0]) > 100:
        raise Usage(f"Give {facet} a word and at most one number, as in: attitude like 2")
    word, number = words[0], next(iter(words[1:]), None)
    tie = dict(character.social.get(npc, social.RELATIONSHIP.blank))
    if facet in social.SCALES:
        rank = match(word, social.SCALES[facet], f"rank of {facet}", {"neutral": social.SCALES[facet][2]})
        tie |= {facet: social.step_of(facet, rank, number), f"{facet}_successes": 0}
    elif facet == "mood":
        tie |= {
            "mood": fold(word),
            "intensity": whole(number or int(fold(word) != "calm"), "The intensity", 0, 4),
        }
    else:
        debt = match(word, ("none", *social.DEBTS), "size of debt")
        tie[facet] = None if debt == "none" else debt
    if npc not in character.social and (
        near := nearest(npc, [word for name in character.social for word in name.split()])
    ):
        session.notes.append(
            f"{title(npc)} is someone new. If you meant {title(near)}, `prae undo` takes it back."
        )
    session.save(character.with_entry("social", npc, tie))
    return {"name": character.name} | _tie(npc, tie)


def invest(
    session: Session, text: str, scale: str, tn: int | None, successes: int | None, times: int, extras: Extras
) -> Report:
    character, scale = session.character(), match(scale, social.SCALES, "thing to invest in")
    if (tn is None) == (successes is None):
        raise Usage(f"Give {listed(['--tn N to roll', '--successes N from the table'], 'or')}, but not both.")
    npc, rolls = _npc(character, text), []
    for _ in range(times if successes is None else 0):
        setup = set_up(session, character, Attempt([social.SKILLS[scale]], extras, tn))
        rolls.append(described(character, setup) | thrown(setup, session.dice))
        character = checks.after_rolling(character, setup.check)
    gained = sum(roll["outcome"] == "success" for roll in rolls) if successes is None else successes
    tie = dict(character.social.get(npc, social.RELATIONSHIP.blank))
    tie[scale], tie[f"{scale}_successes"] = social.invest(tie[scale], tie[f"{scale}_successes"] + gained)
    session.save(character.with_entry("social", npc, tie))
    hours = social.HOURS_A_ROLL * (len(rolls) or gained)
    return {"name": character.name, "successes": gained, "hours": hours, "rolls": rolls} | _tie(npc, tie)
