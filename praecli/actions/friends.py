"""Keeping the list of friends."""

from collections.abc import Sequence

from praecli.actions.characters import clean_name, holder_of
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal, Usage
from praecli.core.names import exactly, match
from praecli.results.characters import StillFighting
from praecli.results.friends import Friends
from praecli.rules.character.friends import key_of


def listing(session: Session) -> Friends:
    return Friends(session.roster.config().friends)


def _keep(session: Session, friends: Sequence[str]) -> Friends:
    session.roster.keep_friends(friends)
    return Friends(friends)


def add(session: Session, names: Sequence[str]) -> Friends:
    friends = {exactly(name): name for name in session.roster.config().friends}
    stems = set(map(exactly, session.draft.stems()))
    for name in map(clean_name, names):
        if any(sign in name for sign in "=()/\\"):
            raise Usage("A friend's name cannot hold =, a bracket or a slash. Spell it without.")
        if holder_of(session, name) or exactly(name) in stems:
            raise Refusal(f"{name} has a sheet here, so commands take that name already. Leave them out.")
        friends.setdefault(exactly(name), name)
    return _keep(session, list(friends.values()))


def remove(session: Session, names: Sequence[str]) -> Friends:
    friends = session.roster.config().friends
    leaving = [match(name, friends, "friend called") for name in names]
    for name in leaving:
        if session.in_fight(key_of(name)):
            raise Refusal(StillFighting(name))
    return _keep(session, [name for name in friends if name not in leaving])
