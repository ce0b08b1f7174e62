"""What a map adds to any command: the movement that it grants, what it lays, and why its numbers are so."""

from collections.abc import Iterator, Sequence
from shlex import quote

from praecli.core.errors import Reason
from praecli.core.names import counted, listed, title
from praecli.engine import events
from praecli.engine.board.fixtures import Room
from praecli.engine.board.paths import Field
from praecli.engine.board.position import BoardPosition
from praecli.engine.board.survey import Survey, Threat
from praecli.engine.fights import Grant
from praecli.engine.play import Play
from praecli.engine.position import NOTHING_STATED
from praecli.results.board import ForTheGm, MayMove


def _granted(play: Play, grant: Grant) -> str:
    source, subject, label = play[grant.source].name, play[grant.subject].name, grant.label
    if grant.shared:
        label += " (just one of these)" if grant.shared == "one" else f" ({grant.spaces} spaces in all)"
    if grant.kind != "slide":
        return f"{label}: prae move {quote(subject)} --{grant.kind} {grant.spaces} -c {quote(source)}"
    survey = play.survey()
    ends = Field(survey, grant.subject, sliding=True).ends(grant.spaces)
    farthest = survey.board.grid.name(max(ends.values(), key=lambda route: route.cost).space)
    price = f", giving up 1 {title(grant.price)} for each space" if grant.price else ""
    example = f"prae move {quote(subject)} {farthest} --slide"
    return f"{label} Slides {subject} up to {grant.spaces}{price}, as in: {example}"


def read_aloud(room: Room) -> list[Reason]:
    """A room's text, and then the GM's notes on it."""
    first, *rest = [line for line in room.text.splitlines() if line.strip()] or [""]
    notes = (ForTheGm(line) for line in room.notes.splitlines() if line.strip())
    return [f"{room.name}: {first}" if first else f"They enter {room.name}.", *rest, *notes]


def notes(play: Play, happened: Sequence[events.Event]) -> Iterator[Reason]:
    """`play` is as things stand afterwards."""
    survey = play.survey()
    for event in happened:
        if isinstance(event, events.RoomEntered):
            yield from read_aloud(survey.board.terrain.fixtures.rooms[event.room])
        elif isinstance(event, events.ZoneLaid):
            spaces = map(survey.board.grid.name, event.zone.spaces)
            yield f"{title(event.zone.kind)} lies on {listed(spaces)}."
        elif (
            isinstance(event, events.MayMove)
            and not event.grant.at_once
            and play.in_fight(event.grant.source)
            and survey.stands(event.grant.subject)
        ):
            yield MayMove(_granted(play, event.grant))


def _names(survey: Survey, threats: Sequence[Threat]) -> list[str]:
    return [
        survey.characters[one.key].name + (f"'s {title(one.zone)}" if one.zone else "") for one in threats
    ]


def _because(name: str, state: str, by: Sequence[str] = ()) -> str:
    return f"{name} is {state} by {listed(by)}." if by else f"{name} is {state}."


def _because_of(name: str, label: str, giver: str | None) -> str:
    """An aura, a zone or a fighting style."""
    return f"{name} is within {giver}'s {label}." if giver else f"{name} stands so that {label} counts."


def _surroundings(position: BoardPosition, key: str, attacking: bool) -> Iterator[Reason]:
    survey = position.survey
    name, place, threats = survey.characters[key].name, survey.board.places[key], survey.threats(key)
    if attacking and threats:
        yield _because(name, "threatened", _names(survey, threats))
    if not attacking and (pair := survey.flanking(threats)):
        yield _because(name, "Flanked", _names(survey, pair))
    if not attacking and (allies := survey.protectors(key)):
        yield _because(name, "Protected", [survey.characters[ally].name for ally in allies])
    if survey.difficulty(place, key):
        yield _because(name, "on Difficult Ground")
    if survey.is_dim(place):
        yield _because(name, "in dim light")
    for giver, state in position.aura_givers(key):
        yield _because_of(
            name, title(survey.book.states[state].shown or state), survey.characters[giver].name
        )
    reaching = [zone for zone, _ in survey.states_from_zones(key)]
    underfoot = [
        zone for zone in survey.board.zones_under(place) if survey.book.zones[zone.kind].state is None
    ]
    for zone in (*reaching, *underfoot):
        yield _because_of(name, title(zone.kind), None)


def _attack(event: events.Event) -> tuple[str, list[str | None]] | None:
    match event:
        case events.StrikeMade() | events.StrikePreviewed():
            return event.attacker.key, [event.aim.target]
        case events.ScoldMade() | events.ScoldPreviewed():
            return event.attacker.key, [share.target for share in event.aim.shares]
        case events.BlastCast() | events.BlastPreviewed():
            return event.attacker.key, list(event.aim.defences)
    return None


def _measured(name: str, target: str, distance: int, interposing: int) -> str:
    between = f", with {interposing} in the way" if interposing else ""
    return f"{target} is {counted(distance, 'space')} from {name}{between}."


def causes(play: Play, happened: Sequence[events.Event]) -> Iterator[Reason]:
    """`play` is as things stood beforehand."""
    survey = play.survey()
    position, places = BoardPosition(survey, play.running_fight().round, NOTHING_STATED), survey.board.places
    for event in happened:
        if (attack := _attack(event)) is None:
            continue
        attacker, targets = attack
        if attacker not in places:
            continue
        name = play[attacker].name
        is_strike = isinstance(event, events.StrikeMade | events.StrikePreviewed)
        yield from _surroundings(position, attacker, attacking=True)
        for style in position.styles(attacker) if is_strike else ():
            yield _because_of(name, f"the {title(style)} style", None)
        for target in (target for target in targets if target is not None and target in places):
            line = survey.line(places[attacker], places[target], attacker, counting=is_strike)
            yield _measured(
                name, play[target].name, survey.board.gap(places[attacker], places[target]), line.interposing
            )
            yield from _surroundings(position, target, attacking=False)
            if survey.is_unlit(places[target]) or (line.blind and is_strike):
                yield _because(play[target].name, "Concealed")
