"""What a map adds to any command: the movement that it grants, what it lays, and why its numbers are so."""

from collections.abc import Iterator, Sequence

from praecli.core.errors import Reason
from praecli.core.names import title
from praecli.engine import events
from praecli.engine.board.paths import Field
from praecli.engine.board.position import BoardPosition
from praecli.engine.board.survey import Survey, Threat
from praecli.engine.play import Play
from praecli.engine.position import NOTHING_STATED
from praecli.results.board import Because, BecauseOf, Granted, Laid, Measured


def notes(play: Play, happened: Sequence[events.Event]) -> Iterator[Reason]:
    """`play` is as things stand afterwards."""
    survey = play.survey()
    name = survey.board.grid.name
    for event in happened:
        if isinstance(event, events.ZoneLaid):
            yield Laid(event.zone.kind, list(map(name, event.zone.spaces)))
        elif isinstance(event, events.MayMove) and survey.stands(event.grant.subject):
            grant = event.grant
            ends = Field(survey, grant.subject, sliding=True).ends(grant.spaces)
            example = name(max(ends.values(), key=lambda route: route.cost).space)
            source, subject = play[grant.source].name, play[grant.subject].name
            yield Granted(
                grant.label, source, subject, grant.kind, grant.spaces, grant.shared, grant.price, example
            )


def _names(survey: Survey, threats: Sequence[Threat]) -> list[str]:
    return [
        survey.characters[one.key].name + (f"'s {title(one.zone)}" if one.zone else "") for one in threats
    ]


def _surroundings(position: BoardPosition, key: str, attacking: bool) -> Iterator[Reason]:
    survey = position.survey
    name, place, threats = survey.characters[key].name, survey.board.places[key], survey.threats(key)
    if attacking and threats:
        yield Because(name, "threatened", _names(survey, threats))
    if not attacking and (pair := survey.flanking(threats)):
        yield Because(name, "flanked", _names(survey, pair))
    if not attacking and (allies := survey.protectors(key)):
        yield Because(name, "protected", [survey.characters[ally].name for ally in allies])
    if survey.difficulty(place):
        yield Because(name, "difficult ground")
    if survey.is_dim(place):
        yield Because(name, "dim light")
    for giver, state in position.aura_givers(key):
        yield BecauseOf(name, title(survey.book.states[state].shown or state), survey.characters[giver].name)
    reaching = [zone for zone, _ in survey.states_from_zones(key)]
    underfoot = [
        zone for zone in survey.board.zones_under(place) if survey.book.zones[zone.kind].state is None
    ]
    for zone in (*reaching, *underfoot):
        yield BecauseOf(name, title(zone.kind), None)


def _attack(event: events.Event) -> tuple[str, list[str | None]] | None:
    match event:
        case events.StrikeMade() | events.StrikePreviewed():
            return event.attacker.key, [event.aim.target]
        case events.ScoldMade() | events.ScoldPreviewed():
            return event.attacker.key, [share.target for share in event.aim.shares]
        case events.BlastCast() | events.BlastPreviewed():
            return event.attacker.key, list(event.aim.defences)
    return None


def causes(play: Play, happened: Sequence[events.Event]) -> Iterator[Reason]:
    """`play` is as things stood beforehand."""
    survey = play.survey()
    position, places = BoardPosition(survey, play.running_fight().round, NOTHING_STATED), survey.board.places
    for event in happened:
        if (attack := _attack(event)) is None or attack[0] not in places:
            continue
        attacker, name = attack[0], play[attack[0]].name
        is_strike = isinstance(event, events.StrikeMade | events.StrikePreviewed)
        yield from _surroundings(position, attacker, attacking=True)
        for style in position.styles(attacker) if is_strike else ():
            yield BecauseOf(name, f"the {title(style)} style", None)
        for target in (target for target in attack[1] if target is not None and target in places):
            line = survey.line(places[attacker], places[target], attacker, counting=is_strike)
            yield Measured(
                name, play[target].name, survey.board.gap(places[attacker], places[target]), line.interposing
            )
            yield from _surroundings(position, target, attacking=False)
            if line.blind and is_strike:
                yield Because(play[target].name, "concealed")
