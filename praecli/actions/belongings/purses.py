"""Money into and out of a purse, and a sum shared among several."""

from collections.abc import Sequence
from typing import Literal

from praecli.actions.belongings.amounts import Sum
from praecli.actions.chronicle import story
from praecli.actions.session.current import Session
from praecli.actions.session.roster import SAMPLE
from praecli.core.names import fold
from praecli.core.values import Sparse
from praecli.results.friends import TellOfChanges
from praecli.results.report import Result
from praecli.rules.character import friends
from praecli.rules.character.model import Character
from praecli.rules.gear import inventory, money

Verb = Literal["gain", "spend", "set"]


class Purse(Result):
    name: str
    toks: int


class Split(Result):
    share: int
    remainder: int
    remainder_to: str
    party: Sequence[Purse]
    friends: Sparse[Sequence[str]]


def change(session: Session, character: Character, verb: Verb, amount: Sum) -> Purse:
    build = character.build
    if verb == "spend":
        build = inventory.pay(build, amount.toks, "That")
    elif verb == "set":
        build = inventory.with_purse(build, amount.coins)
    else:
        build = inventory.with_purse(build, money.add(build.purse, amount.coins))
        story.of_party(session, character, "money", amount=amount.toks)
    session.save(character.with_build(build))
    return Purse(character.name, money.worth(build.purse))


def sharers(session: Session) -> list[Character]:
    """The party and the friends. Until a character is made, the sample is the party."""
    party = [session.character()] if session.roster.everyone() == [SAMPLE] else session.party(changing=True)
    return [
        *party,
        *(session.open(friends.key_of(name)) for name in session.roster.config.settings().friends),
    ]


def share_out(session: Session, total: int, targets: Sequence[str] = ()) -> Split:
    people = session.living(session.targets(targets) if targets else sharers(session), passing_over=True)
    if len(people) == 1 and not targets:
        session.notes.append("Nobody else is here to share it. `prae friend add` names the others.")
    return share_among(session, total, people)


def _hand_over(session: Session, taker: Character, toks: int) -> None:
    if taker.is_friend:
        session.notes.append(TellOfChanges(taker.name, {}, toks))
    else:
        change(session, taker, "gain", Sum(money.in_nights(toks)))


def share_among(session: Session, total: int, people: Sequence[Character]) -> Split:
    """To the Tok. What is left goes to the current character, or else the first by name (ruling 128)."""
    people = sorted(people, key=lambda one: (one.is_friend, fold(one.name)))
    share, remainder = divmod(total, len(people))
    current = session.onlooker()
    lucky = next((one for one in people if current and one.key == current.key), people[0])
    for one in people:
        if toks := share + (remainder if one is lucky else 0):
            _hand_over(session, one, toks)
    here = [session.open(one.key) for one in people if not one.is_friend]
    purses = [Purse(one.name, money.worth(one.build.purse)) for one in here]
    return Split(share, remainder, lucky.name, purses, [one.name for one in people if one.is_friend] or None)
