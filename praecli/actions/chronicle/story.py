"""Writing the story down as it happens. It is kept in short chapters, and only ever added to."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Annotated, Unpack

from praecli.actions.parameters import Common, Flag, Phrase
from praecli.actions.session.current import Session
from praecli.actions.session.reading_back import read_back
from praecli.core.errors import BadFile, Usage
from praecli.core.fields import Place
from praecli.core.header import FORMAT
from praecli.core.names import counted, listed, unnumbered, with_count
from praecli.core.numbers import plain
from praecli.core.values import replace
from praecli.formats import story
from praecli.formats.story import Entry, EntryKind
from praecli.results.report import Result
from praecli.rules.character import derived
from praecli.rules.character.model import Character
from praecli.store import documents, paths

# Each change to a chapter is journalled whole, so none grows long.
_CHAPTER_BYTES = 30_000

_HEADING = b"\n[[entries]]\n"


class Noted(Result):
    note: str
    secret: bool


def _stems(session: Session) -> list[str]:
    return sorted((stem for stem in session.draft.stems(paths.STORY) if stem.isdecimal()), key=int)


def chapters(session: Session) -> list[str]:
    return [paths.chapter(stem) for stem in _stems(session)]


def _takes_more(session: Session, file: str, contents: bytes) -> bool:
    """A chapter that the user has laid out in another way may not open with an entry after it."""
    try:
        if file not in session.draft.written:
            story.read(documents.parse(contents + _HEADING, file), Place(file, []))
    except BadFile:
        return False
    return True


def _open_chapter(session: Session) -> tuple[str, bytes]:
    """The file and the contents of the last chapter or, if that can take no more, of a new one."""
    number = 1
    if stems := _stems(session):
        file = paths.chapter(stems[-1])
        contents = session.draft.read(file)
        if contents is not None and len(contents) <= _CHAPTER_BYTES and _takes_more(session, file, contents):
            return file, contents
        number = int(stems[-1]) + 1
    return paths.chapter(f"{number:03}"), f"format = {FORMAT}\n".encode()


def add(session: Session, entry: Entry) -> None:
    """As text at the end, so that what the user has written there is not touched."""
    clock = session.time.clock
    file, contents = _open_chapter(session)
    table = story.to_table(
        replace(entry, seconds=clock.now if clock else None, secret=entry.secret or session.secret)
    )
    with read_back():
        story.read({"entries": [table]}, Place(session.draft.path(file), []))
    added = _HEADING + documents.dump(table)
    if b"\r\n" in contents:
        added = added.replace(b"\n", b"\r\n")
    session.draft.write(file, contents + added)


def _is_of_party(character: Character) -> bool:
    return not character.npc and not character.is_friend and not character.build.sample


def of_party(session: Session, member: Character, kind: EntryKind, text: str = "", amount: int = 0) -> None:
    """What befalls an NPC is the GM's own business."""
    if _is_of_party(member):
        add(session, Entry(kind, text, [member.name], amount))


def of_life_and_death(session: Session, before: Character, now: Character) -> None:
    """A death is written at once, so a Reaction that prevents it must be written too."""
    if derived.is_dead(now) != derived.is_dead(before):
        of_party(session, now, "death" if derived.is_dead(now) else "revival")


def _as_known(session: Session, one: Character) -> str:
    """One who is in disguise is not named by the story before it is revealed."""
    scene = session.encounter.scene if one.npc else None
    seat = scene.seat_or_bystander(one.key) if scene else None
    return seat.called(one.name) if seat else one.name


def of_gift(session: Session, giver: Character, taker: Character, what: str) -> None:
    if _is_of_party(giver) or _is_of_party(taker):
        add(session, Entry("gift", what, [_as_known(session, giver), _as_known(session, taker)]))


def of_journey(session: Session, people: Sequence[Character], miles: Fraction, minutes: int) -> None:
    if names := [one.name for one in people if _is_of_party(one)]:
        add(session, Entry("journey", counted(plain(round(miles, 1)), "mile"), names, minutes))


def _counted_names(names: Iterable[str]) -> str:
    counts = Counter(map(unnumbered, names))
    return listed(with_count(name, count) for name, count in counts.items())


def of_fight(session: Session, rounds: int, everyone: Sequence[Character], met: Mapping[str, str]) -> None:
    """`met` has the players' name for each whom they have seen."""
    enemies = [one for one in everyone if one.npc and one.key in met]
    unseen = _counted_names(one.name for one in everyone if one.npc and met.get(one.key) != one.name)
    fallen = [one.name for one in everyone if not one.npc and one.state.hp <= 0]
    beaten = len([enemy for enemy in enemies if enemy.state.hp <= 0])
    against = _counted_names(met[enemy.key] for enemy in enemies)
    add(session, Entry("fight", against, fallen, rounds, len(enemies), beaten, unseen=unseen))


def note(
    session: Session,
    text: Annotated[str, Phrase("TEXT")],
    *,
    gm: Annotated[bool, Flag("Only `recap --gm` shows it.")] = False,
    **_common: Unpack[Common],
) -> Noted:
    """Write something down for the recap.

    prae note "The ferryman lied about the bridge"
    prae note --gm "The abbot paid him"
    """
    if not text.strip() or len(text) > story.LONGEST_NOTE:
        raise Usage(f"A note is some text of up to {story.LONGEST_NOTE:,} characters. Type it again.")
    add(session, Entry("note", text.strip(), secret=gm))
    return Noted(text.strip(), gm or session.secret)
