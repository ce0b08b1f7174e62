"""The built-in monsters."""

from typing import Annotated, Unpack

from praecli import data
from praecli.actions.parameters import Common, Flag, Phrase
from praecli.actions.session.current import Session
from praecli.actions.session.roster import BESTIARY
from praecli.actions.sheets import summary
from praecli.actions.sheets.characters import holder_of
from praecli.actions.sheets.creation import NameTaken
from praecli.core.errors import Refusal, Usage
from praecli.core.names import match
from praecli.formats import characters
from praecli.results.encounters import Beast, Bestiary
from praecli.store import documents


def _beast(session: Session, name: str) -> Beast:
    monster = session.open(BESTIARY + name)
    return Beast(monster.records.notes["about"], summary.of(monster))


def show(
    session: Session,
    name: Annotated[str | None, Phrase("MONSTER")] = None,
    *,
    copy: Annotated[bool, Flag("Make it a sheet of your own, to change.")] = False,
    replace: Annotated[bool, Flag("With --copy, in place of your sheet of that name.")] = False,
    **_common: Unpack[Common],
) -> Bestiary:
    """The built-in monsters.

    They are house content, and work wherever a monster's name does.

    prae bestiary
    prae bestiary mire hound
    """
    if (copy and not name) or (replace and not copy):
        raise Usage("Name the monster to copy, as in: prae bestiary mire hound --copy")
    names = list(data.table("bestiary"))
    if name is not None:
        names = [match(name, names, "built-in monster")]
    if copy:
        monster = session.open(BESTIARY + names[0])
        holder = holder_of(session, monster.name)
        if holder and not replace:
            raise Refusal(NameTaken(monster.name, session.roster.path(holder)))
        key = holder or session.roster.free_key(monster.name)
        session.put_file(session.roster.file(key), documents.dump(characters.to_table(monster)))
        session.notes.append(f"Its sheet is now yours to change: {session.roster.path(key)}")
    return Bestiary([_beast(session, name) for name in names])
