"""Whom the players see (ruling 141)."""

from collections.abc import Collection, Mapping

from praecli.core.names import unnumbered
from praecli.core.values import replace
from praecli.engine.fights import Fight, Seat
from praecli.rules.character import derived
from praecli.rules.character.model import Character


def _watchers(fight: Fight, characters: Mapping[str, Character]) -> list[Character]:
    party = (characters[seat.key] for seat in fight.present if seat.key in characters)
    return [member for member in party if not member.npc and not derived.is_dead(member)]


def _in_view_of(fight: Fight, characters: Mapping[str, Character], watcher: Character) -> Collection[str]:
    """With a map, whoever is not on it sees nothing and is not seen."""
    board = fight.board
    if board is None:
        return characters
    if watcher.key not in board.places:
        return ()
    from praecli.engine.board import knowing
    from praecli.engine.board.survey import Survey

    view = knowing.view(Survey(board, characters, watcher.book), watcher.key)
    return {key for key, place in board.places.items() if not view.isdisjoint(board.spaces(place))}


def in_sight(fight: Fight, characters: Mapping[str, Character]) -> list[str]:
    """Their own side, and each enemy whom one of them sees now and who is not Hidden from that one."""
    views = [(watcher, _in_view_of(fight, characters, watcher)) for watcher in _watchers(fight, characters)]
    lurking, found = fight.lurking, []
    for seat in fight.present:
        one = characters.get(seat.key)
        if one is None or seat.secret or seat.key in lurking:
            continue
        is_seen = any(seat.key in view and not one.is_hidden_from(watcher) for watcher, view in views)
        # With no map, the table sees whoever is not Hidden, even if none of the party is in the order.
        is_on_the_table = not views and fight.board is None and not one.is_hidden_from(one)
        if not one.npc or is_seen or is_on_the_table or (one.state.quit and seat.seen):
            found.append(seat.key)
    return found


def _renumbered(names: Mapping[str, str], seen: Collection[str]) -> dict[str, str]:
    """Of each kind, those in sight take the lowest numbers."""
    kinds: dict[str, list[str]] = {}
    # Of one kind, a longer name has a higher number.
    for key in sorted(names, key=lambda key: (len(names[key]), names[key])):
        kinds.setdefault(unnumbered(names[key]), []).append(key)
    called: dict[str, str] = {}
    for keys in kinds.values():
        seen_first = sorted(keys, key=lambda key: key not in seen)
        called |= dict(zip(seen_first, [names[key] for key in keys], strict=True))
    return called


def as_named(fight: Fight, characters: Mapping[str, Character], seen: Collection[str]) -> list[Seat]:
    """The enemies' seats, with the names that the players would know them by if they met now.

    One in disguise has not been met under its own name.
    """
    enemies = [seat for seat in fight.present if seat.key in characters and characters[seat.key].npc]
    own = {
        seat.key: seat.known_as or characters[seat.key].name
        for seat in enemies
        if seat.throwaway and (seat.shown_as or not seat.seen)
    }
    own = _renumbered(own, [seat.key for seat in enemies if seat.key in seen and not seat.shown_as])
    guises = _renumbered(
        {seat.key: seat.shown_as for seat in enemies if seat.shown_as and not seat.seen}, seen
    )
    named = []
    for seat in enemies:
        name = own.get(seat.key, seat.known_as)
        known_as = "" if name == characters[seat.key].name else name
        named.append(replace(seat, known_as=known_as, shown_as=guises.get(seat.key, seat.shown_as)))
    return named


def as_called(fight: Fight, characters: Mapping[str, Character], seen: Collection[str]) -> dict[str, str]:
    """The players' name for everyone in sight."""
    seats = {seat.key: seat for seat in (*fight.present, *as_named(fight, characters, seen))}
    return {key: seat.called(characters[key].name) for key, seat in seats.items() if key in seen}
