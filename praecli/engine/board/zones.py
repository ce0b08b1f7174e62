"""What lies on the ground: laying it, what it does, and when it ends."""

from collections.abc import Sequence

from praecli.core.errors import Refusal, hinted
from praecli.core.names import counted, title
from praecli.core.terms import Total
from praecli.core.values import replace
from praecli.engine import damage, events
from praecli.engine.board import areas, refusals
from praecli.engine.board.grid import Space
from praecli.engine.board.model import Place, Zone
from praecli.engine.board.position import BoardPosition
from praecli.engine.board.terrain import SOLID
from praecli.engine.commands import LeaveBehind
from praecli.engine.play import Play
from praecli.engine.position import Needs
from praecli.rules.character import effects
from praecli.rules.character.abilities import Use
from praecli.rules.tables.effects import Element


def add(play: Play, zone: Zone) -> None:
    """Put a zone on the board."""
    board = play.survey().board
    play.set_board(replace(board, zones=(*board.zones, zone)))


def lay(play: Play, kind: str, creator: str, spaces: Sequence[Space]) -> None:
    """Start a zone, for as long as its row says."""
    if not spaces:
        return
    row, fight = play[creator].book.zones[kind], play.running_fight()
    until = fight.next_turn_of(creator) + row.rounds - 1 if row.rounds else 0
    amount = row.damage * (effects.facts(play[creator])[row.per] if row.per else 1)
    zone = Zone(kind, tuple(spaces), creator, until, amount)
    add(play, zone)
    play.tell(events.ZoneLaid(zone))


def lay_element(play: Play, element: Element, creator: str, centre: Space, area: Sequence[Space]) -> None:
    """Leave what an element leaves where its Blast lands, if it leaves anything."""
    if element.zone:
        lay(play, element.zone, creator, [centre] if play[creator].book.zones[element.zone].single else area)


def leave_behind(play: Play, command: LeaveBehind) -> None:
    """It ends with its maker's turn or, if they have none, with that of whoever is acting now."""
    fight = play.running_fight()
    by = command.maker if play.in_fight(command.maker) else fight.turn
    zone = Zone(command.kind, tuple(command.spaces), by, fight.round + command.rounds, command.damage)
    add(play, zone)
    play.tell(events.ZoneLaid(zone))


def conjure(play: Play, creator: str, use: Use, kind: str, centre: Space) -> None:
    """Lay an ability's zone on a space that is in its range and in sight."""
    survey, row = play.survey(), play[creator].book.zones[kind]
    name, needs = survey.board.grid.name(centre), Needs(use.label, use.range, sight=True)
    if obstacle := BoardPosition(survey, 0, play.stated).obstacle_to(creator, Place(centre), name, needs):
        play.forbid(obstacle)
    if survey.board.terrain.ground[centre] in SOLID:
        raise Refusal(refusals.space_filled(name, "something solid"))
    if row.empty and (filler := survey.filler(Place(centre))):
        play.forbid(refusals.space_filled(name, play[filler].name))
    radius = row.radius if use.tier.radius is None else use.tier.radius
    # An Illusion grows by a size for each point of its looks after the first.
    radius = max(radius, use.points.get("visual", 1) - 1)
    lay(play, kind, creator, areas.around(survey.board.terrain, centre, radius))


def require_beside(play: Play, creator: str, kind: str, target: str) -> None:
    """Refuse a target who is next to none of someone's zones of a kind, if they have any."""
    board = play.survey().board
    there = board.places[target]
    own = [
        Place(space)
        for zone in board.zones
        if (zone.by, zone.kind) == (creator, kind)
        for space in zone.spaces
    ]
    if own and not any(board.are_adjacent(place, there) for place in own):
        play.forbid(hinted(f"{play[target].name} is not next to the {title(kind)}.", "not by the zone", kind))


def shift(play: Play, creator: str, kind: str, to: Space, most: int) -> None:
    """Move someone's latest zone of a kind, keeping its size, by no more than some spaces."""
    board = play.survey().board
    zone = next((zone for zone in reversed(board.zones) if (zone.by, zone.kind) == (creator, kind)), None)
    if zone is None:
        raise Refusal(hinted(f"{play[creator].name} has no {title(kind)} on the map.", "no such zone"))
    spread = {space: max(board.grid.distance(space, other) for other in zone.spaces) for space in zone.spaces}
    centre = min(spread, key=spread.__getitem__)
    if board.terrain.ground[to] in SOLID:
        raise Refusal(refusals.space_filled(board.grid.name(to), "something solid"))
    if board.terrain.costs_to(to, 0, 0).get(centre, most) >= most:
        play.forbid(
            f"The {title(kind)} moves {counted(most, 'space')} in a turn, "
            f"and {board.grid.name(to)} is farther."
        )
    play.set_board(board.without(zone))
    lay(play, kind, creator, areas.around(board.terrain, to, spread[centre]))


def recharge_sigil(play: Play, creator: str, result: int) -> None:
    """Someone's latest Sigil follows the attack that it came with, when that is rolled again."""
    board, rows = play.survey().board, play[creator].book.zones
    own = [zone for zone in board.zones if zone.by == creator and rows[zone.kind].bursts]
    if own:
        play.set_board(board.without(own[-1]))
        add(play, own[-1]._replace(amount=max(1, result)))


def _hurt(play: Play, key: str, zone: Zone) -> None:
    if zone.amount and not play.is_out(key):
        damage.deal_aside(play, key, Total.of(title(zone.kind), zone.amount), "pure")


def enter(play: Play, key: str, space: Space) -> None:
    """Someone comes onto a space, by their own will or not."""
    board = play.board
    if board and board.zones:
        for zone in board.zones_under(board.places[key]._replace(at=space)):
            if play[key].book.zones[zone.kind].hurts_entering:
                _hurt(play, key, zone)


def linger(play: Play, key: str) -> None:
    """Someone ends their turn where they stand."""
    board = play.survey().board
    for zone in board.zones_under(board.places[key]) if key in board.places else ():
        if play[key].book.zones[zone.kind].hurts_staying:
            _hurt(play, key, zone)


def due(play: Play, turn_of: str) -> list[Zone]:
    """The zones that end with this turn."""
    now = play.running_fight().round
    return [zone for zone in play.survey().board.zones if zone.by == turn_of and 0 < zone.until <= now]


def powered(play: Play, caster: str) -> list[Zone]:
    """The spaces that someone has Powered, which they are only once the turn of drawing has ended."""
    fight, rows = play.running_fight(), play[caster].book.zones
    return [
        zone
        for zone in play.survey().board.zones
        if zone.by == caster
        and rows[zone.kind].powers
        and (zone.until <= fight.round or fight.acting != caster)
    ]


def charge_sigils(play: Play, creator: str, result: int, element: str | None) -> None:
    """A new Sigil holds a pattern as hard as the attack that it came with, and that attack's element."""
    board, rows = play.survey().board, play[creator].book.zones
    for zone in board.zones:
        if zone.by == creator and rows[zone.kind].bursts and not zone.amount:
            play.set_board(play.survey().board.without(zone))
            add(play, zone._replace(amount=max(1, result), element=element))
