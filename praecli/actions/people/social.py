"""What others think of the character."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Unpack

from praecli.actions.chronicle import story
from praecli.actions.parameters import (
    NEEDED,
    Common,
    Meanwhile,
    Number,
    Phrase,
    Targets,
    Text,
    Texts,
    WholeParty,
)
from praecli.actions.people import npcs
from praecli.actions.rolling.checks import CheckRequest, attempt_of, result_of
from praecli.actions.rolling.circumstances import Aided, circumstances
from praecli.actions.session.current import Session
from praecli.actions.timekeeping import passing
from praecli.core.errors import Usage
from praecli.core.names import (
    candidates_among,
    fold,
    has_words,
    is_name,
    match,
    nearest,
    overlaps,
    title,
)
from praecli.core.numbers import whole
from praecli.core.values import Value, fields, replace
from praecli.results.report import Party, Result, one_or_party
from praecli.results.rolls import RollResult
from praecli.rules.character import health
from praecli.rules.character.model import Character
from praecli.rules.character.records import Relationship
from praecli.rules.downtime import social
from praecli.rules.downtime.clock import HOUR
from praecli.rules.rolls import attempts, checks
from praecli.rules.tables.words import DEBTS, Scale

FACETS = ("attitude", "trust", "mood", "owes", "owed", "reputation")


class Progress(Value):
    rank: str
    degree: int
    successes: int
    needed: int


class Regard(Value):
    """What one NPC thinks of the character."""

    npc: str
    attitude: Progress
    trust: Progress
    mood: str
    intensity: int
    owes: str | None
    owed: str | None


class OneRelationship(Regard, Result, kw_only=True):
    name: str


class Relationships(Result):
    name: str
    relationships: Sequence[Regard]
    reputation: Mapping[str, str]


class Reputation(Result):
    name: str
    group: str
    reputation: str


class Invested(Regard, Result, kw_only=True):
    name: str
    successes: int
    hours: int
    rolls: Sequence[RollResult]


def _npc(character: Character, text: str) -> str:
    """Someone already known by that name or one of its words, or else someone new."""
    if not is_name(text, 100):
        raise Usage("Name the NPC in up to 100 characters, as in: prae social barkeep")
    known = [name for name in character.records.social if has_words(name, fold(text))]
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


def _progress(relationship: Relationship, scale: Scale) -> Progress:
    step, successes = social.progress(relationship, scale)
    standing = social.standing(scale, step)
    return Progress(standing.rank, standing.degree, successes, social.needed(step))


def _regard(npc: str, held: Relationship) -> Regard:
    attitude, trust = _progress(held, "attitude"), _progress(held, "trust")
    return Regard(npc, attitude, trust, held.mood, held.intensity, held.owes, held.owed)


def show(
    session: Session, npc: Annotated[str | None, Phrase("NPC")] = None, **_common: Unpack[Common]
) -> OneRelationship | Relationships:
    """What others think of you.

    prae social
    prae social barkeep
    """
    character = session.character()
    known = npcs.relationships(session, character)
    if npc is None:
        everyone = [_regard(key, known[key]) for key in character.records.social]
        return Relationships(character.name, everyone, character.records.reputation)
    if not candidates_among(npc, known):
        session.notes.append(f"Nothing is recorded of {title(fold(npc))} yet, so this is a stranger's view.")
        return OneRelationship(name=character.name, **fields(_regard(_npc(character, npc), Relationship())))
    met = candidates_among(npc, character.records.social)
    key = match(npc, met or known, "NPC")
    return OneRelationship(name=character.name, **fields(_regard(key, known[key])))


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
    size = match(word, ("none", *DEBTS), "size of debt")
    debt = None if size == "none" else size
    return replace(relationship, owes=debt) if facet == "owes" else replace(relationship, owed=debt)


def assign(
    session: Session,
    npc: Annotated[str, Text("NPC")],
    facet: Annotated[str, Text("|".join(FACETS))],
    *typed: Annotated[str | int, Texts("RANK [N]"), NEEDED],
    target: Targets = (),
    party: WholeParty = False,
    **_common: Unpack[Common],
) -> OneRelationship | Reputation | Party[OneRelationship | Reputation]:
    """Record an attitude, trust, a mood, a debt or a reputation.

    Degrees run from 1 to 3, and from -1 to 1 for Apathy and Wary. `owes` is their debt, and `owed` is yours.

    prae social set barkeep attitude dislike 1
    prae social set barkeep owes small
    prae social set "the Holds" reputation "a runaway scholar"
    """
    words = list(map(str, typed))
    keys = [session.with_sheet(one).key for one in session.selected(party, target, changing=True)]
    facet = match(facet, FACETS, "part of a relationship")
    return one_or_party([_assign(session, session.open(key), npc, facet, words) for key in keys], party)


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
) -> OneRelationship | Reputation:
    npc, records = _npc(character, text), character.records
    if facet == "reputation":
        said = " ".join(words).strip()
        if not said or len(said) > 2000:
            raise Usage("Say what the reputation is, in up to 2,000 characters, or 'none' to forget it.")
        session.save(
            character.with_records(records.with_reputation(fold(text), None if said == "none" else said))
        )
        return Reputation(character.name, fold(text), said)
    relationship = _assigned(npcs.relationships(session, character).get(npc, Relationship()), facet, words)
    _tell_if_new(session, character, npc)
    _keep(session, character, npc, relationship)
    if facet == "mood":
        npcs.share_mood(session, character, npc, relationship)
    return OneRelationship(name=character.name, **fields(_regard(npc, relationship)))


def _successes(rolls: Sequence[RollResult], by_the_chart: bool) -> int:
    if by_the_chart:
        return sum(social.charted(roll.result.value) for roll in rolls)
    return len([roll for roll in rolls if roll.outcome == "success"])


def invest(
    session: Session,
    npc: Annotated[str, Text("NPC")],
    scale: Annotated[str, Text("attitude|trust")],
    *,
    tn: Annotated[int | None, Number("One success for meeting this, in place of the book's chart.")] = None,
    times: Annotated[int, Number("The number of rolls, at 3 hours each.", low=1, high=1000)] = 1,
    successes: Annotated[int | None, Number("Successes rolled at the table.")] = None,
    meanwhile: Meanwhile = False,
    **how: Unpack[Aided],
) -> Invested:
    """Spend time winning someone over: 3, 6 or 9 successes a degree.

    A Controlled roll of Charm or Diplomacy gives 1 to 4 successes, at TN 5, 8, 11 and 14.

    prae social invest barkeep attitude --tn 7 --times 4
    """
    if tn is not None and successes is not None:
        raise Usage("Give --tn N to roll or --successes N from the table, but not both.")
    character, which = session.character(), match(scale, social.SCALES, "thing to invest in")
    npc, rolls = _npc(character, npc), []
    health.require_alive(character)
    passing.require_peace(session, [character])
    _tell_if_new(session, character, npc)
    if successes is None:
        request = CheckRequest([social.SKILLS[which]], circumstances(**how), tn)
        if tn is None:
            request = replace(request, tn=social.CHART[0], context="controlled")
        for _ in range(times):
            attempt = attempt_of(session, character, request)
            rolls.append(result_of(character, attempts.roll(attempt, session.dice)))
            character = checks.after_rolling(character, attempt.check)
        gained, spells = _successes(rolls, by_the_chart=tn is None), times
    else:
        gained = spells = successes
    known = npcs.relationships(session, character).get(npc, Relationship())
    relationship, hours = social.invest(known, which, gained), social.HOURS_A_ROLL * spells
    _keep(session, character, npc, relationship)
    if hours:
        passing.take(session, "visit", character.key, hours * HOUR, meanwhile)
    return Invested(
        name=character.name, successes=gained, hours=hours, rolls=rolls, **fields(_regard(npc, relationship))
    )
