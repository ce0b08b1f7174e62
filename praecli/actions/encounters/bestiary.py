"""The built-in monsters."""

from praecli import data
from praecli.actions import summary
from praecli.actions.characters import holder_of
from praecli.actions.session.current import Session
from praecli.actions.session.roster import BESTIARY
from praecli.core.errors import Refusal
from praecli.core.names import match
from praecli.formats import characters
from praecli.results.creation import NameTaken
from praecli.results.encounters import Beast, Bestiary
from praecli.store import documents


def _beast(session: Session, name: str) -> Beast:
    monster = session.open(BESTIARY + name)
    return Beast(monster.records.notes["about"], summary.of(monster))


def show(session: Session, text: str | None, copying: bool, overwrite: bool) -> Bestiary:
    names = list(data.table("bestiary"))
    if text is not None:
        names = [match(text, names, "built-in monster")]
    if copying:
        monster = session.open(BESTIARY + names[0])
        holder = holder_of(session, monster.name)
        if holder and not overwrite:
            raise Refusal(NameTaken(monster.name, session.roster.path(holder)))
        key = holder or session.roster.free_key(monster.name)
        session.put_file(session.roster.file(key), documents.dump(characters.to_table(monster)))
        session.notes.append(f"Its sheet is now yours to change: {session.roster.path(key)}")
    return Bestiary([_beast(session, name) for name in names])
