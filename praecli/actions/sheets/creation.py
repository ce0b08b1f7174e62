"""Making a character."""

from collections.abc import Sequence
from typing import Annotated, Unpack

from praecli.actions.guests import sheets as guests
from praecli.actions.parameters import Choice, Flag, Names, Number, Phrase
from praecli.actions.session.current import Session
from praecli.actions.session.reading_back import read_back
from praecli.actions.sheets import natures, summary
from praecli.actions.sheets.characters import clean_name, holder_of, tell_of_namesakes
from praecli.actions.sheets.natures import Nature
from praecli.actions.sheets.picks import Picks, completed, with_picks
from praecli.core.errors import Refusal, Usage
from praecli.core.expressions.rolling import evaluate
from praecli.core.fields import Place
from praecli.core.header import SYSTEMS
from praecli.core.numbers import setting
from praecli.core.values import Flat, Message, replace
from praecli.formats import characters
from praecli.results.report import Mixed
from praecli.results.summary import AnySummary
from praecli.rules.character import derived
from praecli.rules.character.model import Build
from praecli.rules.creation import legality, outfits
from praecli.rules.gear.items import item_and_count
from praecli.rules.tables.words import ATTRIBUTES, TOP_LEVEL
from praecli.store import documents

_NAMES = "Arlen Brisa Corvin Delphi Edda Farrow Gale Hollis Isolde Joren Kestrel Lio"
_HOMES = "Ashgrove Brook Cairn Dunmore Fell Harrow Marsh Reed Thorn Wick"


class Created(Mixed):
    summary: Flat[AnySummary]
    path: str


class NameTaken(Message):
    name: str
    path: str

    def __str__(self) -> str:
        return f"{self.name} already exists, in {self.path}. Choose another name, or add --replace."


class OnlyForMonsters(Message):
    def __str__(self) -> str:
        return "--hp, --guard and their like describe a monster. Add --npc, or leave them out."


class Making(Picks, Nature, total=False):
    pass


def claim(session: Session, typed: str | None, overwrite: bool, random: bool = False) -> tuple[str, str]:
    """The new character's name, and the key of the file for it."""
    if typed is not None:
        name = clean_name(typed)
    elif random:
        name = " ".join(session.dice.random.choice(names.split()) for names in (_NAMES, _HOMES))
    else:
        raise Usage("Give the character a name, as in: prae new Ash --random")
    holder = holder_of(session, name)
    if holder and not overwrite:
        raise Refusal(NameTaken(name, session.roster.path(holder)))
    return name, holder or session.roster.free_key(name)


def new(
    session: Session,
    name: Annotated[str | None, Phrase("TEXT")] = None,
    *,
    level: Annotated[int, Number("From 1 to 11.", low=1, high=TOP_LEVEL)] = 1,
    gear: Annotated[
        Sequence[str], Names("ITEM", "Buy an item, or ITEM=COUNT, with the starting money.")
    ] = (),
    npc: Annotated[bool, Flag("A monster or an NPC, outside the party and the creation rules.")] = False,
    system: Annotated[str, Choice(SYSTEMS, "The game.")] = "prae",
    replace: Annotated[bool, Flag("Overwrite the character of that name.")] = False,
    **how: Unpack[Making],
) -> Created:
    """Make a character. In a terminal it asks for each choice.

    prae new
    prae new Ash --random --way bravo --level 3
    prae new Ghoul --npc --hp 24 --guard 8 --pool 3 --damage 5
    prae new Orc --npc --hp 20 --attack "axe pool=3 mod=2 damage=6" --tactic defensive
    """
    name, key = claim(session, name, replace, how.get("random", False))
    if system == "prae":
        build = _built(session, Build(session.book, name, npc=npc, level=level), gear, how)
        table = characters.to_table(derived.rested(key, build))
        with read_back():
            characters.read(table, key, session.book, Place(name, []))
    elif gear or level != 1 or set(how) - {"attribute", "skill", "random"}:
        raise Usage(f"A {system} character takes only --attribute, --skill and --random. Leave the rest out.")
    else:
        table = guests.create(session, system, name, npc, how)
    tell_of_namesakes(session, name, key)
    session.put_file(session.roster.file(key), documents.dump(table))
    if not npc:
        session.roster.config.choose(key)
        session.notes.append(f"{name} is now the character in use.")
    if system == "prae":
        tell_unspent(session, session.open(key).build)
    return Created(summary.of_key(session, key), session.roster.path(key))


def _built(session: Session, blank: Build, gear: Sequence[str], how: Making) -> Build:
    if natures.describes_a_monster(how) and not blank.npc:
        raise Usage(OnlyForMonsters())
    # A random NPC is built as a player's character would be.
    monster, picks = blank.npc and not how.get("random"), how.copy()
    build = replace(blank, npc=monster, overrides=natures.overrides(how))
    if picks.get("attribute") and not picks.get("priority") and not monster:
        spent = with_picks(build, picks)
        picks["priority"] = sorted(
            ATTRIBUTES, key=lambda parent: -sum(map(spent.attribute, ATTRIBUTES[parent]))
        )
    build = completed(build, picks, session.dice.random)
    if not monster:
        build = replace(build, purse={"nights": evaluate(outfits.STARTING_NIGHTS, session.dice).total.value})
    for text in gear:
        item, count = item_and_count([part for part in setting(text) if part])
        build = outfits.buy_and_equip(build, session.book.gear.match(item, "item"), count)
    if picks.get("random") and not gear:
        build = outfits.for_way(build, session.dice.random)
    return natures.given(session, replace(build, npc=blank.npc), how)


def tell_unspent(session: Session, build: Build) -> None:
    if unspent := legality.unspent(build):
        choices = ", ".join(f"{what} {count}" for what, count in unspent.items())
        session.notes.append(f"{build.name} has still to choose: {choices}. Spend them with `prae choose`.")
