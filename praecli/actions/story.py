"""Writing the story down as it happens. It is kept in short chapters, and only ever added to."""

from collections import Counter
from collections.abc import Sequence

from praecli.actions.session.current import Session
from praecli.actions.session.rewriting import read_back
from praecli.core.errors import BadFile, Usage
from praecli.core.fields import Place
from praecli.core.header import FORMAT
from praecli.core.names import listed, unnumbered
from praecli.core.values import replace
from praecli.formats import story
from praecli.formats.story import Entry, EntryKind
from praecli.results.story import Noted
from praecli.rules.character.model import Character
from praecli.store import documents, paths

# Each change to a chapter is journalled whole, so none grows long.
_CHAPTER_BYTES = 30_000

_HEADING = b"\n[[entries]]\n"


def chapters(session: Session) -> list[str]:
    stems = sorted((stem for stem in session.draft.stems(paths.STORY) if stem.isdecimal()), key=int)
    return [paths.chapter(stem) for stem in stems]


def _takes_more(session: Session, file: str, contents: bytes) -> bool:
    """A chapter that the user has laid out in another way may not open with an entry after it."""
    try:
        if not session.draft.has_written(file):
            story.read(documents.parse(contents + _HEADING, file), Place(file, []))
    except BadFile:
        return False
    return True


def add(session: Session, entry: Entry) -> None:
    """As text at the end, so that what the user has written there is not touched."""
    clock, files = session.time.clock, chapters(session)
    contents = session.draft.read(files[-1]) if files else None
    if contents is None or len(contents) > _CHAPTER_BYTES or not _takes_more(session, files[-1], contents):
        number = int(files[-1].removesuffix(".toml").rpartition("/")[2]) + 1 if files else 1
        files, contents = [paths.chapter(f"{number:03}")], f"format = {FORMAT}\n".encode()
    table = story.to_table(replace(entry, seconds=clock.now if clock else None))
    with read_back():
        story.read({"entries": [table]}, Place(session.draft.path(files[-1]), []))
    added = _HEADING + documents.dump(table)
    session.draft.write(
        files[-1], contents + (added.replace(b"\n", b"\r\n") if b"\r\n" in contents else added)
    )


def of_party(session: Session, member: Character, kind: EntryKind, text: str = "", amount: int = 0) -> None:
    """What befalls an NPC is the GM's own business."""
    if not member.npc and not member.is_friend and not member.build.sample:
        add(session, Entry(kind, text, [member.name], amount))


def of_fight(session: Session, rounds: int, everyone: Sequence[Character]) -> None:
    enemies = [one for one in everyone if one.npc and not one.is_unseen]
    counts = Counter(unnumbered(enemy.name) for enemy in enemies)
    names = (
        listed(name if count == 1 else f"{name} x{count}" for name, count in counts.items()) if counts else ""
    )
    fallen = [one.name for one in everyone if not one.npc and one.state.hp <= 0]
    beaten = len([enemy for enemy in enemies if enemy.state.hp <= 0])
    add(session, Entry("fight", names, fallen, rounds, len(enemies), beaten))


def note(session: Session, text: str) -> Noted:
    if not text.strip() or len(text) > story.LONGEST_NOTE:
        raise Usage(f"A note is some text of up to {story.LONGEST_NOTE:,} characters. Type it again.")
    add(session, Entry("note", text.strip()))
    return Noted(text.strip())
