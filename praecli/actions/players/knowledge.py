"""What the players know, as one value (ruling 141). Every view that is for them is drawn from it alone."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from praecli.actions.players import secrets, sight, witnessing
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.core.errors import BadFile, Refusal
from praecli.core.numbers import LIMIT
from praecli.core.values import Message, Value, replace
from praecli.engine import fights
from praecli.engine.fights import Decision, Fight
from praecli.results.session import LeftOutOfParty, NoParty
from praecli.rules.character import conditions, derived, turn
from praecli.rules.character.model import Build, Character, State
from praecli.rules.tables.book import Book
from praecli.rules.tables.words import HealthCategory, Override

if TYPE_CHECKING:
    from praecli.engine.board.model import Board

# The HP of a likeness in each Health Category, whatever its original has. No blow takes them all.
_LIKENESS_HP: dict[HealthCategory, int] = {
    "unscathed": 3000,
    "marred": 2000,
    "desperate": 1000,
    "dying": 0,
    "dead": -LIMIT,
}
# No real Guard is so high, so a sentence about a likeness is never also true of its original.
_LIKENESS_GUARD = 999


class Known(Value):
    """An enemy in it is only a likeness, and whoever is unseen is not in it at all."""

    book: Book
    # Those in the fight or at the site or, with neither, the party.
    characters: Mapping[str, Character]
    now: int | None = None
    fight: Fight | None = None
    decided: Decision | None = None
    acts: Sequence[Message] = ()
    # The GM's key for each of theirs. It is for carrying out what a player asks, and is never shown.
    keys: Mapping[str, str] = {}

    @property
    def is_fighting(self) -> bool:
        return self.fight is not None and bool(self.fight.seats)


@lru_cache(maxsize=256)
def _build_of_a_likeness(book: Book, name: str, size: int, hp_unknown: bool, can_punish: bool) -> Build:
    """The same one again, with all that has been derived from it."""
    overrides: dict[Override, int] = {
        "max_hp": _LIKENESS_HP["unscathed"],
        "guard": _LIKENESS_GUARD,
        "punish": 1 if can_punish else 0,
    }
    return Build(book, name, npc=True, hp_unknown=hp_unknown, size=size, overrides=overrides)


def _likeness(enemy: Character, name: str) -> Character:
    """What a look at an enemy tells: their name and size, how hurt they are, and what holds for them."""
    can_punish = derived.punish(enemy).value > 0 and turn.reactions_left(enemy) > 0
    build = _build_of_a_likeness(enemy.book, name, enemy.build.size, enemy.build.hp_unknown, can_punish)
    hp = _LIKENESS_HP[derived.category(enemy)]
    overt = tuple(held for held in enemy.state.conditions if not conditions.row(enemy.book, held.name).covert)
    return Character(
        enemy.key,
        build,
        State(hp, 0, 0, conditions=overt, stances=enemy.state.stances, quit=enemy.state.quit),
    )


def _board(
    fight: Fight, characters: Mapping[str, Character], seen: Mapping[str, str], book: Book
) -> "Board | None":
    """As they remember it, with those in sight, and as much of each zone as no wall hides."""
    board = fight.board
    if board is None:
        return None
    from praecli.engine.board import knowing
    from praecli.engine.board.survey import Survey

    known = knowing.as_known(Survey(board, characters, book))
    party = [key for key in seen if not characters[key].npc]
    watching = [board.places[key].at for key in party if key in board.places]
    unmet = {seat.key for seat in fight.present if not seat.seen and seat.key not in seen}
    zones = []
    for zone in board.zones:
        if zone.secret or zone.by in unmet or (book.zones[zone.kind].covert and zone.by not in party):
            continue
        spaces = list(zone.spaces)
        if zone.by not in party:
            spaces = [
                one for one in spaces if not all(board.terrain.is_walled_off(at, one) for at in watching)
            ]
            if not book.zones[zone.kind].dark:
                spaces = [one for one in spaces if known.terrain.is_known(one)]
        if spaces:
            zones.append(zone._replace(spaces=tuple(spaces), by=seen.get(zone.by, ""), amount=0))
    places = {seen[key]: place for key, place in board.places.items() if key in seen}
    return replace(known, places=places, zones=tuple(zones))


def _with_this_turn(order: Fight, fight: Fight, seen: Mapping[str, str]) -> Fight:
    """With what those in sight have drawn on themselves, and been granted."""

    def among(pairs: Sequence[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
        return tuple((seen[one], seen[other]) for one, other in pairs if one in seen and other in seen)

    grants = (grant for grant in fight.grants if grant.source in seen and grant.subject in seen)
    return replace(
        order,
        punished=among(fight.punished),
        provoked=among(fight.provoked),
        moved=tuple((seen[key], kind) for key, kind in fight.moved if key in seen),
        grants=tuple(one._replace(source=seen[one.source], subject=seen[one.subject]) for one in grants),
    )


def _order(fight: Fight, seen: Mapping[str, str], enemies: Collection[str]) -> Fight:
    """The turn of someone unseen looks like the start of the next one's."""
    seats = tuple(
        fights.Seat(seen[seat.key], seat.initiative, started=seat.started, throwaway=seat.key in enemies)
        for seat in fight.seats
        if seat.key in seen
    )
    if fight.turn in seen or not seats:
        order = Fight(fight.round, seen.get(fight.turn, ""), seats, between=fight.between)
        return _with_this_turn(order, fight, seen)
    later = [seen[seat.key] for seat in fight.places[(fight.place_of(fight.turn) or 0) :] if seat.key in seen]
    return Fight(fight.round, later[0], seats) if later else Fight(fight.round + 1, seats[0].key, seats)


def _of_fight(session: Session, now: int | None) -> Known:
    worlds.open_the_fight(session)
    fight = session.encounter.scene
    assert fight
    everyone = {key: session.open(key) for key in fight.keys}
    everyone |= {key: session.opened[key] for key in session.encounter.present if key in session.opened}
    called = sight.as_called(fight, everyone, sight.in_sight(fight, everyone))
    seen, characters = secrets.keys_for(everyone, called), {}
    for key, name in called.items():
        one = secrets.without(everyone[key], seen)
        characters[one.key] = _likeness(one, name) if one.npc else one
    order = _order(fight, seen, [key for key in seen if everyone[key].npc])
    if fight.site:
        standing_by = (fights.Seat(seen[seat.key], 0) for seat in fight.site.bystanders if seat.key in seen)
        order = replace(order, site=fights.Site(fight.site.name, "", tuple(standing_by)))
    if order.turn and fight.turn not in seen:
        characters[order.turn] = characters[order.turn].with_state(taken={}, reactions=0)
    unseen = set(everyone).difference(seen)
    met = [everyone[seat.key] for seat in fight.seats if seat.seen or seat.key in seen]
    return Known(
        session.book,
        characters,
        now,
        replace(order, board=_board(fight, everyone, seen, session.book)),
        fights.decision(met, contested=fight.contested and unseen.isdisjoint(fight.keys)),
        [one.what for one in witnessing.account(session).sightings if unseen.isdisjoint(one.keys)],
        {theirs: key for key, theirs in seen.items()},
    )


def party(session: Session) -> dict[str, Character]:
    try:
        members = session.party()
    except Refusal as refusal:
        # Its one sheet may be half edited, and then the last picture should stand.
        if not isinstance(refusal.reason, NoParty) or any(
            isinstance(one, LeftOutOfParty) for one in session.warnings
        ):
            raise
        return {}
    keys = {member.key: member.key for member in members}
    return {member.key: secrets.without(member, keys) for member in members}


def cut(session: Session) -> Known:
    """What is wrong with a file might name a secret, so it is for one of the GM's commands to say."""
    try:
        now = session.time.clock.now if session.time.clock else None
        return (
            _of_fight(session, now) if session.encounter.scene else Known(session.book, party(session), now)
        )
    except Refusal:
        raise BadFile(
            "One of the game's files does not open. `prae watch --once` tells the GM which."
        ) from None
    finally:
        session.warnings.clear()
