"""Making a character, checking one, and gaining a level."""

from collections.abc import Mapping, Sequence

from praecli.actions import guests, natures, story, summary
from praecli.actions.characters import clean_name, holder_of, tell_of_namesakes
from praecli.actions.gear import item_and_count
from praecli.actions.natures import Nature
from praecli.actions.picks import Picks, completed, with_picks
from praecli.actions.session import differences
from praecli.actions.session.current import Session
from praecli.actions.session.reading_back import read_back
from praecli.core.errors import Refusal, Usage
from praecli.core.expressions.rolling import evaluate
from praecli.core.fields import Place
from praecli.core.header import Problem
from praecli.core.numbers import setting
from praecli.core.values import Value, replace
from praecli.formats import characters
from praecli.results import creation as results
from praecli.results.creation import Checked, Grown, UnknownSubject
from praecli.results.report import Party, one_or_party
from praecli.results.session import LeftOutOfParty
from praecli.rules.character import derived, resources
from praecli.rules.character.model import Build, Character
from praecli.rules.creation import legality, outfits
from praecli.rules.tables.words import ATTRIBUTES, PARENT, TOP_LEVEL, Override
from praecli.store import documents

_NAMES = "Arlen Brisa Corvin Delphi Edda Farrow Gale Hollis Isolde Joren Kestrel Lio"
_HOMES = "Ashgrove Brook Cairn Dunmore Fell Harrow Marsh Reed Thorn Wick"


class NewCharacter(Value):
    """All that is asked of a new character, but for their choices."""

    name: str | None
    level: int = 1
    npc: bool = False
    system: str = "prae"
    overwrite: bool = False
    gear: Sequence[str] = ()
    overrides: Mapping[Override, int] = {}
    # The starting money, if it has been rolled already.
    nights: int | None = None
    nature: Nature = Nature()

    @property
    def is_monster(self) -> bool:
        return bool(self.overrides) or self.nature != Nature()

    @property
    def is_only_for_prae(self) -> bool:
        return bool(self.gear) or self.is_monster or self.level != 1


def claim(session: Session, asked: NewCharacter, random: bool) -> tuple[str, str]:
    """The new character's name, and the key of the file for it."""
    if asked.name is not None:
        name = clean_name(asked.name)
    elif random:
        name = " ".join(session.dice.random.choice(names.split()) for names in (_NAMES, _HOMES))
    else:
        raise Usage("Give the character a name, as in: prae new Ash --random")
    holder = holder_of(session, name)
    if holder and not asked.overwrite:
        raise Refusal(results.NameTaken(name, session.roster.path(holder)))
    return name, holder or session.roster.free_key(name)


def new(session: Session, asked: NewCharacter, picks: Picks) -> results.Created:
    name, key = claim(session, asked, picks.random)
    if asked.system == "prae":
        table = characters.to_table(derived.rested(key, _built(session, name, asked, picks)))
        with read_back():
            characters.read(table, key, session.book, Place(name, []))
    elif replace(picks, attributes=(), skills=(), random=False) != Picks() or asked.is_only_for_prae:
        raise Usage(
            f"A {asked.system} character takes only --attribute, --skill and --random. Leave the rest out."
        )
    else:
        table = guests.create(session, asked.system, name, asked.npc, picks)
    tell_of_namesakes(session, name, key)
    session.put_file(session.roster.file(key), documents.dump(table))
    if not asked.npc:
        session.roster.choose(key)
        session.notes.append(f"{name} is now the character in use.")
    if asked.system == "prae":
        _tell_unspent(session, session.open(key).build)
    return results.Created(summary.of_key(session, key), session.roster.path(key))


def _built(session: Session, name: str, asked: NewCharacter, picks: Picks) -> Build:
    if asked.is_monster and not asked.npc:
        raise Usage(results.OnlyForMonsters())
    # A random NPC is built as a player's character would be.
    monster = asked.npc and not picks.random
    build = Build(session.book, name, npc=monster, level=asked.level, overrides=asked.overrides)
    if picks.attributes and not picks.priority and not monster:
        spent = with_picks(build, picks)
        by_points = sorted(ATTRIBUTES, key=lambda parent: -sum(map(spent.attribute, ATTRIBUTES[parent])))
        picks = replace(picks, priority=by_points)
    build = completed(build, picks, session.dice.random)
    if not monster:
        nights = asked.nights
        if nights is None:
            nights = evaluate(outfits.STARTING_NIGHTS, session.dice).total.value
        build = replace(build, purse={"nights": nights})
    for text in asked.gear:
        item, count = item_and_count([part for part in setting(text) if part])
        build = outfits.buy_and_equip(build, session.book.gear.match(item, "item"), count)
    if picks.random and not asked.gear:
        build = outfits.for_way(build, session.dice.random)
    return natures.given(session, replace(build, npc=asked.npc), asked.nature)


def _still_to_choose(name: str, unspent: Mapping[str, int]) -> str:
    choices = ", ".join((f"{what} {count}" for what, count in unspent.items()))
    return f"{name} has still to choose: {choices}. Spend them with `prae choose`."


def _tell_unspent(session: Session, build: Build) -> None:
    if unspent := legality.unspent(build):
        session.notes.append(_still_to_choose(build.name, unspent))


def levelled(build: Build) -> Build:
    """A level higher, with its choices still to make."""
    if build.level >= TOP_LEVEL:
        raise Refusal(
            f"{build.name} is level {TOP_LEVEL}, where the book's table ends. "
            "`prae check` lists what is unspent."
        )
    # Attributes written out to match the table keep following it.
    kept = {
        name: value
        for name, value in build.attributes.items()
        if name in PARENT or name not in build.priority
    }
    return replace(build, level=build.level + 1, attributes=kept)


def grow(session: Session, picks: Picks, levelling: bool, party: bool = False) -> Grown | Party[Grown]:
    people = [session.open(session.sheet(one.key)) for one in session.selected(party, changing=True)]
    if levelling:
        people = session.living(people, party)
    return one_or_party([_grow(session, character, picks, levelling) for character in people], party)


def _grow(session: Session, before: Character, picks: Picks, levelling: bool) -> Grown:
    """Gain a level or not, and spend what there is to spend. Damage taken stays taken."""
    build = completed(levelled(before.build) if levelling else before.build, picks, session.dice.random)
    state, after = before.state, before.with_build(build)
    old, new = derived.capacities(before), derived.capacities(after)
    xp = max(0, state.xp - resources.xp_to_level(before.build.level)) if levelling else state.xp
    after = session.save(
        after.with_state(
            hp=state.hp + max(0, new.hp - old.hp) if state.hp > 0 else state.hp,
            mana=state.mana + max(0, new.mana - old.mana),
            recovery=state.recovery + max(0, new.recovery - old.recovery),
            xp=xp,
        )
    )
    _tell_unspent(session, build)
    if levelling:
        story.of_party(session, after, "level", amount=build.level)
    if levelling and build.level < TOP_LEVEL:
        needed = max(0, resources.xp_to_level(build.level) - xp)
        session.notes.append(f"Level {build.level + 1} takes {needed} more XP (a house ruling).")
    return Grown(build.name, build.level, legality.unspent(build), differences.of_growth(before, after))


def check(session: Session, name: str | None, party: bool) -> Checked | results.PartyChecked:
    if not party:
        return _checked(session, session.sheet(session.key(name)))
    rows = [_checked(session, member.key) for member in session.party()]
    for left_out in [warning for warning in session.warnings if isinstance(warning, LeftOutOfParty)]:
        unreadable = Problem("unreadable", "A sheet does not open.", left_out.reason)
        rows.append(Checked(False, "Unreadable sheet", [unreadable], {}))
    problems = [problem for row in rows for problem in row.problems]
    return results.PartyChecked(not problems, problems, rows)


def _checked(session: Session, key: str) -> Checked:
    if session.system(key) != "prae":
        name, problems = guests.problems(session, key)
        return Checked(not problems, name, problems, {})
    build = session.open(key).build
    problems = legality.problems(build)
    for attitude in natures.unknown_subjects(session, build):
        problems.append(Problem("unknown_attitude", "An attitude names nothing.", UnknownSubject(attitude)))
    return Checked(not problems, build.name, problems, legality.unspent(build))
