"""Between a site and its fights: bystanders take seats, and the survivors stand by again."""

from praecli.core.values import replace
from praecli.engine.fights import Fight, Seat
from praecli.engine.play import Play
from praecli.rules.character import conditions
from praecli.rules.downtime import rests


def seated(play: Play, fight: Fight, key: str) -> Fight:
    """With a bystander who has just been given a seat. The site's spoils go with its last monster."""
    was, seat = fight.bystander(key), fight.seat(key)
    if was is None or seat is None or fight.site is None:
        return fight
    stealth = was.stealth or seat.stealth
    seat = replace(
        was,
        initiative=seat.initiative,
        modifier=seat.modifier,
        tiebreak=seat.tiebreak,
        stealth=stealth,
        spent_round=seat.spent_round,
    )
    site = replace(fight.site, bystanders=tuple(one for one in fight.site.bystanders if one is not was))
    others = (play.characters.get(one.key) for one in site.bystanders)
    if site.spoils and play[key].npc and not any(one and one.npc and one.is_fighting for one in others):
        return replace(fight.with_seat(seat), site=replace(site, spoils=None), spoils=site.spoils)
    return replace(fight.with_seat(seat), site=site)


def standing_by(play: Play, seat: Seat) -> Seat:
    """One who leaves the order and stays on the map. A monster that is Hidden goes on lying so."""
    one = play.characters.get(seat.key)
    is_hidden = bool(one and one.npc and any(held.is_named("hidden") for held in one.state.conditions))
    if one and seat.throwaway:
        play.put(conditions.end(rests.end_of_fight(one), lambda held: held.is_named("hidden")))
    kept = Seat(seat.key, 0, stealth=is_hidden, throwaway=seat.throwaway, origin=seat.origin)
    return replace(kept, seen=seat.seen, secret=seat.secret, known_as=seat.known_as, shown_as=seat.shown_as)


def without(play: Play, fight: Fight, seat: Seat) -> Fight:
    """One who leaves the order leaves the map too, unless they are of a party that is exploring it."""
    assert fight.board
    one = play.characters.get(seat.key)
    if fight.site and one and not one.npc and not seat.throwaway:
        return fight.with_bystanders([*fight.site.bystanders, standing_by(play, seat)])
    return replace(fight, board=fight.board.with_place(seat.key, None))


def _stays(play: Play, fight: Fight, seat: Seat) -> bool:
    """The party do, even one who has fled off the map. A monster must be on it, and above 0 HP."""
    one = play.characters.get(seat.key)
    if one is None or not (one.npc or seat.throwaway):
        return True
    return one.is_fighting and fight.board is not None and seat.key in fight.board.places


def after(play: Play, fight: Fight) -> Fight:
    """The site as a fight leaves it. Spoils that were not won wait for the next."""
    assert fight.site and fight.board
    staying = [standing_by(play, seat) for seat in fight.seats if _stays(play, fight, seat)]
    bystanders = (*staying, *fight.site.bystanders)
    keys = [seat.key for seat in bystanders]
    enemies = (play.characters[seat.key] for seat in staying if seat.key in play.characters)
    unwon = fight.spoils if fight.awaits_enemies or any(one.npc for one in enemies) else None
    site = replace(fight.site, bystanders=bystanders, spoils=fight.site.spoils or unwon)
    places = {
        key: place._replace(moved=0, slid=0, start=None)
        for key, place in fight.board.places.items()
        if key in keys
    }
    board = replace(fight.board, places=places, zones=())
    return Fight(0, "", (), board=board, waves=fight.waves, site=site)
