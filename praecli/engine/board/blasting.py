"""A Blast on the map: settling its centre, and so its area and its targets."""

from collections.abc import Sequence

from praecli.core.errors import Refusal
from praecli.core.terms import Total
from praecli.core.values import replace
from praecli.engine import events, targeting
from praecli.engine.attacks import declaring
from praecli.engine.board import aiming, areas, refusals, zones
from praecli.engine.board.grid import Space
from praecli.engine.board.model import Place
from praecli.engine.board.position import BoardPosition
from praecli.engine.board.terrain import WALL
from praecli.engine.commands import Blast
from praecli.engine.play import Play
from praecli.engine.position import Needs
from praecli.rules.attacks import blasts
from praecli.rules.character import effects, health
from praecli.rules.rolls.checks import Check
from praecli.rules.rolls.odds import SIDES

# Beyond this many points of TN to spare, the rest goes on Hard strings without a search.
_MOST_SEARCHED = 40
_PLENTY = 1000


def _chances(check: Check, tn: int, searching: bool) -> list[float]:
    return aiming.chances(check.pool.value, tn - check.modifier.value) if searching else [1.0]


def _search(play: Play, command: Blast) -> tuple[Blast, aiming.Search]:
    """The attack is declared on a copy of the play, to learn what its abilities will add."""
    trial, key = Play(play.world(), play.dice), command.attacker
    trial.previewing, searching = True, command.harden == "best" and not command.natural
    declared = declaring.declare(
        trial,
        replace(command, place=None, uses=[use for use in command.uses if not use.tier.zone]),
        "blast",
        (),
    )
    caster, power = trial[key], Total().plus("Power", command.power)
    check = declaring.check_for(trial, command, declared, modifier=power)
    pattern, book = command.pattern, caster.book
    if searching:
        spare = SIDES + check.modifier.value - pattern.tn(book).value
        pattern = replace(pattern, hard=pattern.hard + max(0, spare - _MOST_SEARCHED))
    tn, powered = pattern.tn(book).value, {}
    for zone in zones.powered(play, key):
        drawn = declaring.check_for(trial, command, declared, {"powered": 1}, modifier=power)
        powered[zone.spaces[0]] = _chances(drawn, tn, searching)
    kind, plenty = blasts.damage_type(caster, command.element, command.natural), Total.of("", _PLENTY)
    marks = aiming.marks(play.survey(), key, command.targets)
    softness = {
        other: health.through(
            trial[other], plenty, kind, declaring.defence(trial, declared, trial[other], {"area": 1})
        ).value
        - _PLENTY
        for other in marks.weighed
    }
    search = aiming.Search(
        key,
        pattern.range(book),
        pattern.wide,
        blasts.damage(caster, check, pattern, command.natural).value,
        _chances(check, tn, searching),
        powered,
        may_widen=searching and not pattern.wide,
        softness=softness,
        required=[target for target in command.targets if target in softness],
        spared=marks.spared,
        centre=command.at,
        shapes=not command.shaped and effects.total(caster, "shaping").value > 0,
        has_line=command.element is not None and book.elements[command.element].line,
    )
    return replace(command, pattern=pattern), search


def _aimed(play: Play, command: Blast) -> Blast:
    """With the centre chosen and, if the best is wanted, the strings. Unchanged where the GM overrules."""
    survey, key = play.survey(), command.attacker
    here = survey.board.places[key]
    asked, search = _search(play, command)

    def can_see(there: Place) -> bool:
        """A Blast needs only sight of its centre."""
        return not survey.line(here, there, key).blind

    shot = aiming.best(survey, search, can_see)
    if shot is None and search.spared and (command.targets or command.at is not None):
        # What was asked for cannot be had without them, and the note of allies in the area says so.
        shot = aiming.best(survey, replace(search, spared=()), can_see)
    if shot is None:
        if command.at is None:
            needs = Needs("that Blast", search.range, sight=True)
            obstacles = (play.position.obstacle(key, target, needs) for target in command.targets)
            with play.excused():
                play.forbid(
                    next(
                        filter(None, obstacles),
                        refusals.NoCentre([play[one].name for one in command.targets]),
                    )
                )
        return command
    old = asked.pattern
    pattern = replace(old, hard=old.hard + shot.hard, wide=old.wide + shot.wide, long=old.long + shot.long)
    harden = None if command.harden == "best" else command.harden
    return replace(
        command, at=shot.centre, pattern=pattern, harden=harden, shaped=command.shaped or shot.shaped
    )


def _area(play: Play, command: Blast, centre: Space) -> Sequence[Space]:
    survey, caster = play.survey(), play[command.attacker]
    grid, area = survey.board.grid, list(areas.around(survey.board.terrain, centre, command.pattern.wide))
    if command.element and caster.book.elements[command.element].line and caster.key in survey.board.places:
        area += [space for space in areas.bolt(survey, caster.key, centre) if space not in area]
    most = command.pattern.wide if effects.total(caster, "shaping").value else 0
    if len(command.shaped) > most:
        raise Refusal(refusals.CannotShape(most))
    for space in command.shaped:
        if space not in area and set(area).isdisjoint(grid.neighbours(space)):
            raise Refusal(refusals.NotByTheArea(grid.name(space)))
    return [space for space in area if space not in command.shaped] + [
        space for space in command.shaped if space not in area
    ]


def settle(play: Play, command: Blast) -> tuple[Blast, Sequence[Space]]:
    """The Blast with everyone in its area as a target, and that area. With nothing to aim at, it has none."""
    survey, key = play.survey(), command.attacker
    standing, caster = survey.standing(), play[key]
    enemies = [other for other in standing if not play[other].is_ally_of(caster)]
    named = [target for target in command.targets if target in standing]
    if command.at is None:
        for target in named:
            targeting.require_in_sight(play, caster, play[target])
    is_placed = key in survey.board.places
    in_sight = [enemy for enemy in enemies if not play[enemy].is_hidden_from(caster)]
    wants_best = command.harden == "best" and (named or (in_sight and not command.targets))
    if is_placed and (wants_best or (command.at is None and named)):
        command = _aimed(play, command)
    if command.at is None:
        return command, ()
    centre, name = command.at, survey.board.grid.name(command.at)
    if survey.board.terrain.ground[centre] == WALL:
        raise Refusal(refusals.SpaceFilled(name, "wall"))
    needs = Needs("that Blast", command.pattern.range(caster.book), sight=True)
    if is_placed and (
        obstacle := BoardPosition(survey, 0, play.stated).obstacle_to(key, Place(centre), name, needs)
    ):
        with play.excused():
            play.forbid(obstacle)
    if command.element and caster.book.elements[command.element].helps:
        for ally in command.allies:
            play.require_way(key, ally, Needs("that Blast", needs.spaces))
    area = _area(play, command, centre)
    inside = areas.caught(survey, area)
    if allies := [play[other].name for other in inside if other not in enemies]:
        play.tell(events.AlliesInArea(allies))
    # An effect for one creature goes to the first: one who was named, else an enemy.
    targets = [target for target in command.targets if target in inside or target not in standing]
    targets += sorted(
        (other for other in inside if other not in targets), key=lambda other: other not in enemies
    )
    for zone in zones.powered(play, key):
        if centre in zone.spaces:
            command = replace(command, adjust=command.adjust.given({"powered": 1}))
            play.set_board(play.survey().board.without(zone))
    return replace(command, targets=targets), area
