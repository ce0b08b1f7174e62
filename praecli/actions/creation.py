"""Making a character, checking one, and gaining a level."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from praecli.actions import guests, summary
from praecli.actions.characters import clean_name, holder_of
from praecli.actions.gear import item_and_count
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal, Usage
from praecli.core.expression import evaluate
from praecli.core.fields import Place
from praecli.core.names import match
from praecli.core.numbers import exact, setting, whole
from praecli.core.terms import Report
from praecli.formats import characters as sheet
from praecli.rules.character import derived, resources
from praecli.rules.character.model import Character
from praecli.rules.creation import choices, legality, outfits
from praecli.rules.tables.book import ATTRIBUTES, PARENT, RANKS, TOP_LEVEL
from praecli.store import documents

_NAMES = (
    "Arlen",
    "Brisa",
    "Corvin",
    "Delphi",
    "Edda",
    "Farrow",
    "Gale",
    "Hollis",
    "Isolde",
    "Joren",
    "Kestrel",
    "Lio",
)
_HOMES = ("Ashgrove", "Brook", "Cairn", "Dunmore", "Fell", "Harrow", "Marsh", "Reed", "Thorn", "Wick")


class Picks(NamedTuple):
    """Choices as they are typed. A skill or an attribute without a value goes up by one."""

    way: str | None = None
    priority: Sequence[str] = ()
    attributes: Sequence[str] = ()
    skills: Sequence[str] = ()
    abilities: Sequence[str] = ()
    styles: Sequence[str] = ()
    elements: Sequence[str] = ()
    tones: Sequence[str] = ()
    random: bool = False


class Birth(NamedTuple):
    name: str | None
    level: int = 1
    npc: bool = False
    system: str = "prae"
    replace: bool = False
    gear: Sequence[str] = ()
    overrides: Mapping[str, int] = {}
    nights: int | None = None


def with_picks(character: Character, picks: Picks) -> Character:
    book = character.book
    if picks.way:
        character = choices.answer(character, "way", book.match("ways", picks.way, "Way"))
    if picks.priority:
        order = [match(text, ATTRIBUTES, "attribute") for text in picks.priority]
        character = character.but(priority=(*order, *(name for name in ATTRIBUTES if name not in order)))
    for text, value in map(setting, picks.attributes):
        name = match(text, (*PARENT, *ATTRIBUTES) if character.npc else PARENT, "sub-attribute")
        character = character.with_entry(
            "attributes", name, whole(value or character.attribute(name) + 1, name, 0, 100)
        )
    for text, value in map(setting, picks.skills):
        skill = book.match("skills", text, "skill")
        rank = RANKS.index(match(value, RANKS, "rank")) + 1 if value and exact(value) is None else value
        character = character.with_entry(
            "skills", skill, whole(rank or character.rank(skill) + 1, f"The rank of {skill}", 1, 6)
        )
    for text in picks.abilities:
        name = match(
            text, dict.fromkeys([*book["abilities"], *book["rituals"]]), "ability", book.aliases("abilities")
        )
        character = choices.answer(character, "abilities", name)
    for kind in legality.SPECIALTIES:
        for text in getattr(picks, kind):
            character = choices.answer(character, kind, book.match(kind, text, kind[:-1]))
    return character


def _completed(session: Session, before: Character, picks: Picks) -> Character:
    """With the picks made, and the rest too if asked. Any rule that this newly breaks is refused."""
    character = with_picks(before, picks)
    excused = {problem.rule for problem in legality.choice_problems(before)}
    if picks.priority:
        excused.discard("priority")
    if picks.random and not character.npc:
        # Picks may rest on choices still to come, and not every throw of the dice supplies those.
        attempts = (choices.at_random(character, session.dice.random) for _ in range(4))
        finished = character
        for finished in attempts:
            if all(problem.rule in excused for problem in legality.choice_problems(finished)):
                break
        character = finished
    unmade = {rule for rule in ("way", "priority") if not getattr(character, rule)}
    for problem in () if character.npc else legality.choice_problems(character):
        if problem.rule not in excused | unmade:
            raise Refusal(f"That would break the rule on {problem.rule}: {problem.message} Choose otherwise.")
    return character


def claim(session: Session, birth: Birth, random: bool) -> tuple[str, str]:
    """The new character's name, and the key of the file for it."""
    if birth.name is None and not random:
        raise Usage("Give the character a name, as in: prae new Ash --random")
    dice = session.dice.random
    name = f"{dice.choice(_NAMES)} {dice.choice(_HOMES)}" if birth.name is None else clean_name(birth.name)
    holder = holder_of(session, name)
    if holder and not birth.replace:
        raise Refusal(
            f"{name} already exists, in {session.roster.path(holder)}. Choose another name, or add --replace."
        )
    return name, holder or session.roster.free_key(name)


def new(session: Session, birth: Birth, picks: Picks) -> Report:
    name, key = claim(session, birth, picks.random)
    if birth.system != "prae":
        if picks._replace(attributes=(), skills=(), random=False) != Picks() or birth.gear or birth.overrides:
            raise Usage(
                f"A {birth.system} character takes only --attribute, --skill and --random. "
                f"Leave the rest out."
            )
        table = guests.create(
            session, birth.system, name, birth.npc, picks.attributes, picks.skills, picks.random
        )
    else:
        table = sheet.to_table(_born(session, name, birth, picks))
        sheet.read(table, key, session.book, Place(name, []))
    session.draft.write(session.roster.file(key), documents.dump(table))
    if not birth.npc:
        session.roster.configure(character=key)
        session.notes.append(f"{name} is now the character in use.")
    _tell_unspent(session, session.open(key) if birth.system == "prae" else None)
    return summary.of_key(session, key) | {"path": session.roster.path(key)}


def _born(session: Session, name: str, birth: Birth, picks: Picks) -> Character:
    if birth.overrides and not birth.npc:
        raise Usage("--hp, --guard and their like describe a monster. Add --npc, or leave them out.")
    character = sheet.blank(name, session.book, level=birth.level, overrides=dict(birth.overrides))
    # A random NPC is built as a player's character would be.
    character = character.but(npc=birth.npc and not picks.random)
    if picks.attributes and not picks.priority and not character.npc:
        spent = with_picks(character, picks)
        by_points = sorted(ATTRIBUTES, key=lambda parent: -sum(map(spent.attribute, ATTRIBUTES[parent])))
        picks = picks._replace(priority=by_points)
    character = _completed(session, character, picks)
    if not character.npc:
        nights = (
            evaluate(outfits.STARTING_NIGHTS, session.dice)[0].value if birth.nights is None else birth.nights
        )
        character = character.but(purse={"nights": nights})
    for text in birth.gear:
        item, count = item_and_count([part for part in setting(text) if part])
        character = outfits.buy_and_equip(character, session.book.match("gear", item, "item"), count)
    if picks.random and not birth.gear:
        character = outfits.for_way(character, session.dice.random)
    return character.but(npc=birth.npc).with_state(**derived.capacities(character))


def _tell_unspent(session: Session, character: Character | None) -> None:
    if character and (left := legality.unspent(character)):
        choices_left = ", ".join(f"{what} {count}" for what, count in left.items())
        session.notes.append(
            f"{character.name} has still to choose: {choices_left}. Spend them with `prae choose`."
        )


def _raised(character: Character) -> Character:
    if character.level >= TOP_LEVEL:
        raise Refusal(
            f"{character.name} is level {TOP_LEVEL}, where the book's table ends. "
            f"`prae check` lists what is unspent."
        )
    # Attributes written out to match the table keep following it.
    kept = {
        name: value
        for name, value in character.attributes.items()
        if name in PARENT or name not in character.priority
    }
    raised = character.but(level=character.level + 1, attributes=kept)
    xp = max(0, character.state.xp - resources.xp_to_level(character.level))
    return raised.with_state(xp=xp)


def starting_point(character: Character, levelling: bool) -> Character:
    return _raised(character) if levelling else character


def grow(session: Session, picks: Picks, levelling: bool, party: bool = False) -> Report:
    reports = [_grow(session, one, picks, levelling) for one in session.selected(party, changing=True)]
    return {"party": reports} if party or reports[1:] else reports[0]


def _grow(session: Session, before: Character, picks: Picks, levelling: bool) -> Report:
    """Gain a level or not, and spend what there is to spend. Damage taken stays taken."""
    character = _completed(session, starting_point(before, levelling), picks)
    gained = {
        name: most - derived.capacities(before)[name] for name, most in derived.capacities(character).items()
    }
    gained["hp"] *= before.state.hp > 0
    character = character.with_state(
        **{name: getattr(before.state, name) + max(0, more) for name, more in gained.items()}
    )
    _tell_unspent(session, session.save(character))
    if levelling and character.level < TOP_LEVEL:
        needed = resources.xp_to_level(character.level) - character.state.xp
        session.notes.append(f"Level {character.level + 1} takes {max(0, needed)} more XP (a house ruling).")
    return {"name": character.name, "level": character.level, "unspent": legality.unspent(character)}


def check(session: Session, name: str | None, party: bool) -> Report:
    reports = [
        _checked(session, key)
        for key in ([one.key for one in session.party()] if party else [session.key(name)])
    ]
    if not party:
        return reports[0]
    problems = [problem for report in reports for problem in report["problems"]]
    return {"legal": not problems, "problems": problems, "party": reports}


def _checked(session: Session, key: str) -> Report:
    if session.system(key) == "prae":
        character = session.open(key)
        name, problems, unspent = character.name, legality.problems(character), legality.unspent(character)
    else:
        guest = guests.load(session, key)
        name, problems, unspent = guest.doc["name"], guests.game(guest.system).problems(guest.doc), {}
    rows = [problem._asdict() for problem in problems]
    return {"name": name, "legal": not problems, "problems": rows, "unspent": unspent}
