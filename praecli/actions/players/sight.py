"""Whom the players see (ruling 141)."""

from collections.abc import Collection, Mapping

from praecli.core.names import unnumbered
from praecli.engine.fights import Fight
from praecli.rules.character import derived
from praecli.rules.character.model import Character


def _watchers(fight: Fight, characters: Mapping[str, Character]) -> list[Character]:
    party = (characters[key] for key in fight.keys if key in characters and not characters[key].npc)
    return [member for member in party if not derived.is_dead(member)]


def _has_line(fight: Fight, characters: Mapping[str, Character], watcher: Character, key: str) -> bool:
    """With a map, whoever is not on it sees nothing and is not seen."""
    if fight.board is None:
        return True
    from praecli.engine.board.model import Place
    from praecli.engine.board.survey import Survey

    places = fight.board.places
    if watcher.key not in places or key not in places:
        return False
    survey = Survey(fight.board, characters, watcher.book)
    spaces = fight.board.spaces(places[key])
    return any(not survey.line(places[watcher.key], Place(space), watcher.key).blind for space in spaces)


def in_sight(fight: Fight, characters: Mapping[str, Character]) -> list[str]:
    """Their own side, and each enemy whom one of them sees now and who is not Hidden from that one."""
    watchers, found = _watchers(fight, characters), []
    for seat in fight.seats:
        one = characters.get(seat.key)
        if one is None or seat.secret:
            continue
        seeing = (watcher for watcher in watchers if not one.is_hidden_from(watcher))
        is_seen = any(_has_line(fight, characters, watcher, seat.key) for watcher in seeing)
        # With no map, the table sees whoever is not Hidden, even if none of the party is in the order.
        is_on_the_table = not watchers and fight.board is None and not one.is_hidden_from(one)
        if not one.npc or is_seen or is_on_the_table:
            found.append(seat.key)
    return found


def unmet_names(fight: Fight, characters: Mapping[str, Character], seen: Collection[str]) -> dict[str, str]:
    """What the players call each copy that they have not met yet. Those in sight take the lowest numbers."""
    kinds: dict[str, dict[str, str]] = {}
    for seat in fight.seats:
        one = characters.get(seat.key)
        if one and one.npc and seat.throwaway and not seat.seen:
            kinds.setdefault(unnumbered(one.name), {})[seat.key] = seat.known_as or one.name
    called: dict[str, str] = {}
    for copies in kinds.values():
        # Of one kind, a longer name has a higher number.
        keys = sorted(copies, key=lambda key: (len(copies[key]), copies[key]))
        seen_first = sorted(keys, key=lambda key: key not in seen)
        called |= dict(zip(seen_first, map(copies.__getitem__, keys), strict=True))
    return called


def as_called(fight: Fight, characters: Mapping[str, Character], seen: Collection[str]) -> dict[str, str]:
    """The players' name for everyone in sight."""
    unmet = unmet_names(fight, characters, seen)
    seats = (seat for seat in fight.seats if seat.key in seen)
    return {seat.key: unmet.get(seat.key) or seat.known_as or characters[seat.key].name for seat in seats}
