"""Keeping the list of friends."""

from collections.abc import Sequence
from typing import Annotated, Unpack

from praecli.actions.parameters import NEEDED, Common, Names
from praecli.actions.session.current import Session
from praecli.actions.sheets.characters import clean_name, holder_of, still_fighting
from praecli.core.errors import Refusal, Usage
from praecli.core.names import exactly, match
from praecli.results.report import Result
from praecli.rules.character.friends import key_of


class Friends(Result):
    friends: Sequence[str]


def listing(session: Session, **_common: Unpack[Common]) -> Friends:
    """People at the table whose sheets are elsewhere.

    Commands take their names, change your side only, and print what to tell them.

    prae friend
    """
    return Friends(session.roster.config.settings().friends)


def _keep(session: Session, friends: Sequence[str]) -> Friends:
    session.roster.config.keep_friends(friends)
    return Friends(friends)


def add(
    session: Session, *names: Annotated[str, Names("TEXT"), NEEDED], **_common: Unpack[Common]
) -> Friends:
    """Name the friends whom you play with.

    prae friend add Ash "Old Tom"
    """
    friends = {exactly(name): name for name in session.roster.config.settings().friends}
    stems = set(map(exactly, session.draft.stems()))
    for name in (clean_name(name) for name in names if name not in ("and", "")):
        if any(sign in name for sign in "=()/\\"):
            raise Usage("A friend's name cannot hold =, a bracket or a slash. Spell it without.")
        if holder_of(session, name) or exactly(name) in stems:
            raise Refusal(f"{name} has a sheet here, so commands take that name already. Leave them out.")
        friends.setdefault(exactly(name), name)
    return _keep(session, list(friends.values()))


def remove(
    session: Session, *names: Annotated[str, Names("FRIEND"), NEEDED], **_common: Unpack[Common]
) -> Friends:
    """Take friends off the list.

    prae friend remove ash
    """
    friends = session.roster.config.settings().friends
    leaving = [match(name, friends, "friend called") for name in names]
    for name in leaving:
        if session.in_fight(key_of(name)):
            raise Refusal(still_fighting(name))
    return _keep(session, [name for name in friends if name not in leaving])
