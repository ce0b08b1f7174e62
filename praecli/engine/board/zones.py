"""What lies on the ground: laying it, what it does, and when it ends."""

from collections.abc import Sequence

from praecli.core.errors import Refusal
from praecli.core.names import title
from praecli.core.terms import Total
from praecli.core.values import replace
from praecli.engine import damage, events
from praecli.engine.board import areas, refusals
from praecli.engine.board.grid import Space
from praecli.engine.board.model import Place, Zone
from praecli.engine.board.position import BoardPosition
from praecli.engine.board.terrain import SOLID
from praecli.engine.play import Play
from praecli.engine.position import Needs
from praecli.rules.character import effects
from praecli.rules.character.abilities import Use


def add(play: Play, zone: Zone) -> None:
    """Put a zone on the board."""
    board = play.survey().board
    play.set_board(replace(board, zones=(*board.zones, zone)))


def lay(play: Play, kind: str, creator: str, spaces: Sequence[Space]) -> None:
    """Start a zone, for as long as its row says."""
    row, fight = play[creator].book.zones[kind], play.running_fight()
    until = fight.next_turn_of(creator) + row.rounds - 1 if row.rounds else 0
    amount = row.damage * (effects.facts(play[creator])[row.per] if row.per else 1)
    zone = Zone(kind, tuple(spaces), creator, until, amount)
    add(play, zone)
    play.tell(events.ZoneLaid(zone))


def conjure(play: Play, creator: str, use: Use, kind: str, centre: Space) -> None:
    """Lay an ability's zone on a space that is in its range and in sight."""
    survey, row = play.survey(), play[creator].book.zones[kind]
    name, needs = survey.board.grid.name(centre), Needs(use.label, use.ability.range, sight=True)
    if obstacle := BoardPosition(survey, 0, play.stated).obstacle_to(creator, Place(centre), name, needs):
        play.forbid(obstacle)
    if survey.board.terrain.ground[centre] in SOLID:
        raise Refusal(refusals.SpaceFilled(name, "something solid"))
    if row.empty and (filler := survey.filler(Place(centre))):
        play.forbid(refusals.SpaceFilled(name, play[filler].name))
    lay(play, kind, creator, areas.around(survey.board.terrain, centre, row.radius))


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


def charge_sigils(play: Play, creator: str, result: int) -> None:
    """A new Sigil holds a pattern as hard as the attack that it came with."""
    board, rows = play.survey().board, play[creator].book.zones
    for zone in board.zones:
        if zone.by == creator and rows[zone.kind].bursts and not zone.amount:
            play.set_board(play.survey().board.without(zone))
            add(play, zone._replace(amount=max(1, result)))
