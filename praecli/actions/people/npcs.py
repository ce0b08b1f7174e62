"""What the sheets say of an NPC between them. Each has its own attitude and trust, but there is one mood."""

from collections.abc import Callable, Collection
from contextlib import suppress

from praecli.actions.session.current import Session
from praecli.core.errors import Refusal, UnknownName
from praecli.core.names import candidates_among, fold
from praecli.core.values import replace
from praecli.rules.character import effects
from praecli.rules.character.model import Character
from praecli.rules.character.records import Relationship
from praecli.rules.downtime import social
from praecli.rules.rolls.checks import Check

_STRANGER = Relationship()


def others(session: Session, but: str, holding: Callable[[bytes], bool] = bool) -> list[Character]:
    """Every other sheet that opens, of those whose text may hold what is wanted.

    What is wrong with any of them is for a command about them to say.
    """
    warned, sample = len(session.warnings), session.used_sample
    opened = []
    for key in session.roster.everyone():
        if key != but:
            with suppress(Refusal):
                if holding(session.roster.contents(key)):
                    opened.append(session.open(key))
    del session.warnings[warned:]
    session.used_sample = sample
    return opened


def _is_moody(relationship: Relationship) -> bool:
    return (relationship.mood, relationship.intensity) != (_STRANGER.mood, _STRANGER.intensity)


def _with_mood(relationship: Relationship, of: Relationship) -> Relationship:
    return replace(relationship, mood=of.mood, intensity=of.intensity)


def relationships(session: Session, character: Character) -> dict[str, Relationship]:
    """The character's own, and a stranger's with anyone whose mood another sheet has recorded."""
    known = dict(character.records.social)
    for other in others(session, character.key):
        for npc, theirs in other.records.social.items():
            own = known.get(npc, _STRANGER)
            if _is_moody(theirs) and not _is_moody(own):
                known[npc] = _with_mood(own, theirs)
    return known


def share_mood(session: Session, character: Character, npc: str, latest: Relationship) -> None:
    for other in others(session, character.key):
        if (theirs := other.records.social.get(npc)) is not None:
            session.save(other.with_records(other.records.with_relationship(npc, _with_mood(theirs, latest))))


def opposed(session: Session, known: Collection[str], versus: str) -> tuple[str | None, Character | None]:
    """Which of the known NPCs a name means, and whose sheet. There is at least one of the two."""
    matching = candidates_among(versus, known)
    npc = matching[0] if len(matching) == 1 else None
    try:
        other = session.target(versus)
    except UnknownName:
        if npc is None:
            raise
        return npc, None
    if fold(other.name) in known:
        npc = fold(other.name)
    return npc, other


def _resents(cause: str, recorded: bool) -> str:
    dropped = f"{cause}: their attitude drops a degree, unless you use the ability first, for 1 mana."
    return dropped if recorded else f"{dropped} Record it with `prae social set`."


def resent(session: Session, roller: Character, check: Check, versus: str | None) -> None:
    """Lower the attitude of whoever was rolled against, if the roll brings that. `roller` is as before it."""
    lost = effects.total(roller, "resentment", check.situation)
    if lost.value <= 0:
        return
    character = session.open(roller.key)
    known = character.records.social
    npc = None
    if versus:
        # The name may have been that of someone whom only another sheet knows.
        with suppress(UnknownName):
            npc, _ = opposed(session, known, versus)
    if npc is not None:
        lowered = social.resentful(known[npc], lost.value)
        session.save(character.with_records(character.records.with_relationship(npc, lowered)))
    session.notes.append(_resents(lost.terms[0].source, recorded=npc is not None))
