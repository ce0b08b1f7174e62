"""A whole home that holds only what the players know. Whatever a command makes of it may be told to them."""

from collections.abc import Mapping

from praecli.actions.players import knowledge
from praecli.actions.players.knowledge import Known
from praecli.actions.players.naming import Player
from praecli.actions.session import fight_file, sheet_files
from praecli.actions.session.current import Session
from praecli.core.errors import BadFile, Refusal
from praecli.core.values import Value
from praecli.formats import characters
from praecli.rules.character.model import Character
from praecli.rules.downtime.clock import Clock
from praecli.store import documents, paths
from praecli.store.invented import Invented
from praecli.store.versions import Deferred, Version


class Imagined(Value):
    known: Known
    home: Invented
    # Those who have a sheet of their own, in the fight or not.
    party: Mapping[str, Character]
    # Everyone who can be named.
    names: Mapping[str, str]

    def player(self, key: str) -> Player:
        """As one of the party is here, where every key is the players' own."""
        if key not in self.party:
            raise BadFile(
                "Your character is not in the party just now, or the sheet does not open. Ask the GM."
            )
        return Player(key, self.names, [key for key, one in self.known.characters.items() if one.npc])


def _sheet(member: Character) -> Version:
    readings = sheet_files.readings_of(member)
    return Deferred(Version(None), lambda _: documents.dump(characters.to_table(member)), readings)


def _clock(clock: Clock, party: Mapping[str, Character]) -> Version:
    """With no reminder, and no timer of anything that they do not know that they have."""
    timers = (one for one in clock.timers if one.who in party and one.kind != "reminder")
    own = tuple(timer for timer in timers if timer.concerns(party[timer.who]))
    sleeps = tuple(sleep for sleep in clock.sleeps if sleep.who in party)
    return Version(b"", {"clock": (Clock(clock.now, own, rounds=clock.rounds, sleeps=sleeps), ())})


def _party(session: Session, known: Known) -> dict[str, Character]:
    """With no fight or site, what is known is the party already."""
    if known.fight is None:
        return dict(known.characters)
    try:
        members = knowledge.party(session)
    except Refusal:
        return {}
    return {key: known.characters.get(key, member) for key, member in members.items()}


def imagined(session: Session) -> Imagined:
    known = knowledge.cut(session)
    party, friends = _party(session, known), session.roster.friends()
    files = {paths.sheet(key): _sheet(member) for key, member in party.items()}
    files[paths.HOMEBREW] = Version(None, {"book": (known.book, ())})
    files[paths.CONFIG] = Version(documents.dump({"friends": list(friends.values())}))
    if known.fight:
        others = [one for key, one in known.characters.items() if key not in party and not one.is_friend]
        files[paths.ENCOUNTER] = fight_file.holding(known.fight, others)
    if clock := session.time.clock:
        files[paths.CLOCK] = _clock(clock, party)
    names = {key: one.name for key, one in (party | dict(known.characters)).items()}
    return Imagined(known, Invented(files), party, names | friends)
