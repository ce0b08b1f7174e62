"""What others think of the character."""

from collections.abc import Sequence

from praecli.actions import npcs, story
from praecli.actions.checks import CheckRequest, attempt_of, facts_of, result_of
from praecli.actions.circumstances import Circumstances
from praecli.actions.session.current import Session
from praecli.actions.timekeeping import passing
from praecli.core.errors import Usage
from praecli.core.names import candidates, fold, is_name, match, nearest, overlaps, title
from praecli.core.numbers import whole
from praecli.core.values import Value, replace
from praecli.results import social as results
from praecli.results.report import Party, one_or_party
from praecli.results.social import OneRelationship, Regard
from praecli.rules.character import health
from praecli.rules.character.model import Character
from praecli.rules.character.records import Relationship
from praecli.rules.downtime import social
from praecli.rules.downtime.clock import HOUR
from praecli.rules.downtime.social import Scale
from praecli.rules.rolls import attempts, checks

FACETS = ("attitude", "trust", "mood", "owes", "owed", "reputation")


class Rolling(Value):
    """Time invested by rolling here, not at the table."""

    # With none, it is the Controlled roll of the book's chart.
    tn: int | None
    times: int
    circumstances: Circumstances


def _npc(character: Character, text: str) -> str:
    """Someone already known by that name or one of its words, or else someone new."""
    if not is_name(text, 100):
        raise Usage("Name the NPC in up to 100 characters, as in: prae social barkeep")
    known = [name for name in character.records.social if f" {fold(text)} " in f" {name} "]
    return match(text, known, "NPC") if known else fold(text)


def _tell_if_new(session: Session, character: Character, npc: str) -> None:
    """A new name that is much like a known one, or shares a word with it, may be a slip."""
    known = character.records.social
    if npc in known:
        return
    words = [word for word in npc.split() if word not in ("the", "of")]
    sharing = (name for name in known if overlaps(name, npc) or not set(name.split()).isdisjoint(words))
    if near := next(sharing, None) or nearest(npc, [word for name in known for word in name.split()]):
        session.notes.append(
            f"{title(npc)} is someone new. If you meant {title(near)}, `prae undo` takes it back."
        )


def _progress(relationship: Relationship, scale: Scale) -> results.Progress:
    step, successes = social.progress(relationship, scale)
    standing = social.standing(scale, step)
    return results.Progress(standing.rank, standing.degree, successes, social.needed(step))


def _regard(npc: str, held: Relationship) -> Regard:
    attitude, trust = _progress(held, "attitude"), _progress(held, "trust")
    return Regard(npc, attitude, trust, held.mood, held.intensity, held.owes, held.owed)


def show(session: Session, text: str | None) -> OneRelationship | results.Relationships:
    character = session.character()
    known = npcs.relationships(session, character)
    if text is None:
        everyone = [_regard(npc, known[npc]) for npc in character.records.social]
        return results.Relationships(character.name, everyone, character.records.reputation)
    if not candidates(text, ((name, name) for name in known)):
        session.notes.append(f"Nothing is recorded of {title(fold(text))} yet, so this is a stranger's view.")
        return OneRelationship(character.name, _regard(_npc(character, text), Relationship()))
    met = candidates(text, ((name, name) for name in character.records.social))
    npc = match(text, met or known, "NPC")
    return OneRelationship(character.name, _regard(npc, known[npc]))


def _assigned(relationship: Relationship, facet: str, words: Sequence[str]) -> Relationship:
    if len(words) > 2 or not fold(words[0]) or len(words[0]) > 100:
        raise Usage(f"Give {facet} a word and at most one number, as in: attitude like 2")
    word, number = words[0], words[1] if len(words) > 1 else None
    for scale, ranks in social.SCALES.items():
        if facet == scale:
            rank = match(word, ranks, f"rank of {scale}", {"neutral": ranks[2]})
            return social.with_progress(relationship, scale, social.step_of(scale, rank, number), 0)
    if facet == "mood":
        usual = 0 if fold(word) == "calm" else 1
        return replace(relationship, mood=fold(word), intensity=whole(number or usual, "The intensity", 0, 4))
    size = match(word, ("none", *social.DEBTS), "size of debt")
    debt = None if size == "none" else size
    return replace(relationship, owes=debt) if facet == "owes" else replace(relationship, owed=debt)


def assign(
    session: Session, text: str, facet: str, words: Sequence[str], party: bool, names: Sequence[str]
) -> OneRelationship | results.Reputation | Party[OneRelationship | results.Reputation]:
    keys = [session.with_sheet(one).key for one in session.selected(party, names, changing=True)]
    facet = match(facet, FACETS, "part of a relationship")
    return one_or_party([_assign(session, session.open(key), text, facet, words) for key in keys], party)


def _keep(session: Session, character: Character, npc: str, relationship: Relationship) -> None:
    """A change of attitude or trust is part of the story."""
    old = character.records.social.get(npc, Relationship())
    session.save(character.with_records(character.records.with_relationship(npc, relationship)))
    for scale in social.SCALES:
        step, _ = social.progress(relationship, scale)
        if step != social.progress(old, scale)[0]:
            story.of_party(
                session, character, "regard", f"{title(npc)}, {scale}: {title(social.spell(scale, step))}"
            )


def _assign(
    session: Session, character: Character, text: str, facet: str, words: Sequence[str]
) -> OneRelationship | results.Reputation:
    npc, records = _npc(character, text), character.records
    if facet == "reputation":
        said = " ".join(words).strip()
        if not said or len(said) > 2000:
            raise Usage("Say what the reputation is, in up to 2,000 characters, or 'none' to forget it.")
        session.save(
            character.with_records(records.with_reputation(fold(text), None if said == "none" else said))
        )
        return results.Reputation(character.name, fold(text), said)
    relationship = _assigned(npcs.relationships(session, character).get(npc, Relationship()), facet, words)
    _tell_if_new(session, character, npc)
    _keep(session, character, npc, relationship)
    if facet == "mood":
        npcs.share_mood(session, character, npc, relationship)
    return OneRelationship(character.name, _regard(npc, relationship))


def invest(
    session: Session, text: str, scale_text: str, effort: Rolling | int, meanwhile: bool
) -> results.Invested:
    """`effort` is the rolls to make, or the successes that were rolled at the table."""
    character, scale = session.character(), match(scale_text, social.SCALES, "thing to invest in")
    npc, rolls = _npc(character, text), []
    health.require_alive(character)
    passing.require_peace(session, [character])
    _tell_if_new(session, character, npc)
    if isinstance(effort, Rolling):
        request = CheckRequest([social.SKILLS[scale]], effort.circumstances, effort.tn)
        if effort.tn is None:
            request = replace(request, tn=social.CHART[0], context="controlled")
        for _ in range(effort.times):
            attempt = attempt_of(session, character, request)
            rolls.append(result_of(facts_of(character, attempt), attempts.roll(attempt, session.dice)))
            character = checks.after_rolling(character, attempt.check)
        gained, spells = len([roll for roll in rolls if roll.outcome == "success"]), effort.times
        if effort.tn is None:
            gained = sum(social.charted(roll.roll.result.value) for roll in rolls)
    else:
        gained = spells = effort
    relationship = social.invest(
        npcs.relationships(session, character).get(npc, Relationship()), scale, gained
    )
    _keep(session, character, npc, relationship)
    if spells:
        passing.take(session, "visit", character.key, social.HOURS_A_ROLL * HOUR * spells, meanwhile)
    return results.Invested(
        character.name, gained, social.HOURS_A_ROLL * spells, rolls, _regard(npc, relationship)
    )
