"""A Blast on the map: settling its centre, and so its area and its targets."""

from collections.abc import Sequence

from praecli.core.errors import Refusal
from praecli.core.names import listed, title
from praecli.core.terms import Total
from praecli.core.values import replace
from praecli.engine import targeting
from praecli.engine.attacks import declaring
from praecli.engine.board import aiming, areas, refusals, searches, setting, sweeping, zones
from praecli.engine.board.grid import Space
from praecli.engine.board.model import Place
from praecli.engine.board.position import BoardPosition
from praecli.engine.board.terrain import WALL
from praecli.engine.commands import Blast
from praecli.engine.play import Play
from praecli.engine.position import Needs
from praecli.rules.attacks import blasts
from praecli.rules.character import effects, health
from praecli.rules.character.effects import NOTHING, Situation
from praecli.rules.rolls.checks import Check
from praecli.rules.rolls.odds import SIDES

# Beyond this many points of TN to spare, the rest goes on Hard strings without a search.
_MOST_SEARCHED = 40


def _search(play: Play, command: Blast) -> tuple[Blast, aiming.Search]:
    """The attack is declared on a copy of the play, to learn what its abilities will add."""
    trial = Play(play.world(), play.dice)
    trial.previewing = True
    plain = replace(command, place=None, uses=[use for use in command.uses if not use.tier.zone])
    declared, caster = declaring.declare(trial, plain, "blast", ()), trial[command.attacker]
    kind = blasts.damage_type(caster, command.element, command.natural)

    def _check_with(more: Situation) -> Check:
        power = Total().plus("Power", command.power)
        return declaring.check_for(trial, command, declared, more, modifier=power)

    def _softness(key: str) -> int:
        defence = declaring.defence(trial, declared, trial[key], {"area": 1})
        return -health.soak(trial[key], kind, defence)

    asked = command.pattern
    if command.harden == "best" and not command.natural:
        spare = SIDES + _check_with(NOTHING).modifier.value - asked.tn(caster.book).value
        asked = replace(asked, hard=asked.hard + max(0, spare - _MOST_SEARCHED))
    hardened = replace(command, pattern=asked)
    return hardened, searches.of(trial, hardened, _check_with, _softness)


def _aimed(play: Play, command: Blast) -> Blast:
    """With the centre chosen and, if the best is wanted, the strings. Unchanged where the GM overrules."""
    survey, key = play.survey(), command.attacker
    asked, search = _search(play, command)
    shot = aiming.best(survey, search)
    if shot is None and search.spared and (command.targets or command.at is not None):
        # What was asked for cannot be had without them, and the note of allies in the area says so.
        shot = aiming.best(survey, replace(search, spared=()))
    if shot is None:
        if command.at is None:
            needs = Needs("that Blast", search.range, sight=True)
            obstacles = (play.position.obstacle(key, target, needs) for target in command.targets)
            with play.excused():
                play.forbid(
                    next(
                        filter(None, obstacles),
                        refusals.no_centre([play[one].name for one in command.targets]),
                    )
                )
        return command
    return searches.aimed(asked, shot)


def _area(play: Play, command: Blast, centre: Space) -> Sequence[Space]:
    survey, caster = play.survey(), play[command.attacker]
    grid, area = survey.board.grid, list(areas.around(survey.board.terrain, centre, command.pattern.wide))
    if command.element and caster.book.elements[command.element].line and caster.key in survey.board.places:
        area += [space for space in areas.bolt(survey, caster.key, centre) if space not in area]
    most = command.pattern.wide if effects.total(caster, "shaping").value else 0
    if len(command.shaped) > most:
        raise Refusal(
            f"Shape changes a space for each Wide string, which here is {most}. Name no more than that."
        )
    for space in command.shaped:
        if space not in area and set(area).isdisjoint(grid.neighbours(space)):
            raise Refusal(
                f"{grid.name(space)} is neither in the Blast's area nor beside it. Shape another space."
            )
    return [space for space in area if space not in command.shaped] + [
        space for space in command.shaped if space not in area
    ]


def _swept(play: Play, command: Blast, name: str, named: Sequence[str]) -> tuple[Blast, Sequence[Space]]:
    survey, caster = play.survey(), play[command.attacker]
    own, attack = setting.place_of(play, caster.key), caster.build.attacks[name]
    if command.at == own.at:
        raise Refusal(f"{title(name)} spreads from {caster.name}'s own space. Aim it at another.")
    if command.at is None and (named or not command.targets):
        amount = Total.of("", attack.damage)
        sweep = sweeping.best(
            survey, caster.key, name, lambda key: health.through(play[key], amount, attack.type).value, named
        )
        if sweep is None:
            whom = listed(play[key].name for key in named) or "an enemy"
            with play.excused():
                play.forbid(f"No aim of {title(name)} catches {whom}. Get closer, or name fewer.")
        command = replace(command, at=sweep.at if sweep else None)
    return command, () if command.at is None else sweeping.area(survey, caster.key, name, command.at)


def _centred(play: Play, command: Blast, named: Sequence[str]) -> tuple[Blast, Sequence[Space]]:
    survey, key, caster = play.survey(), command.attacker, play[command.attacker]
    is_placed = key in survey.board.places
    enemies = (play[other] for other in survey.standing() if not play[other].is_ally_of(caster))
    sees_any = any(not enemy.is_hidden_from(caster) for enemy in enemies)
    wants_best = command.harden == "best" and (named or (sees_any and not command.targets))
    if is_placed and (wants_best or (command.at is None and named)):
        command = _aimed(play, command)
    if command.at is None:
        return command, ()
    centre, name = command.at, survey.board.grid.name(command.at)
    if survey.board.terrain.ground[centre] == WALL:
        raise Refusal(refusals.space_filled(name, "wall"))
    needs = Needs("that Blast", command.pattern.range(caster.book), sight=True)
    if is_placed and (
        obstacle := BoardPosition(survey, 0, play.stated).obstacle_to(key, Place(centre), name, needs)
    ):
        with play.excused():
            play.forbid(obstacle)
    if command.element and caster.book.elements[command.element].helps:
        for ally in command.allies:
            play.require_way(key, ally, Needs("that Blast", needs.spaces))
    return command, _area(play, command, centre)


def settle(play: Play, command: Blast) -> tuple[Blast, Sequence[Space]]:
    """The Blast with everyone in its area as a target, and that area. With nothing to aim at, it has none."""
    survey, key = play.survey(), command.attacker
    standing, caster = survey.standing(), play[key]
    enemies = [other for other in standing if not play[other].is_ally_of(caster)]
    named = [target for target in command.targets if target in standing]
    if command.at is None:
        for target in named:
            targeting.require_in_sight(play, caster, play[target])
    if command.natural and caster.build.attacks[command.natural].shape:
        command, area = _swept(play, command, command.natural, named)
    else:
        command, area = _centred(play, command, named)
    if command.at is None:
        return command, ()
    centre = command.at
    inside = areas.caught(survey, area)
    if allies := [play[other].name for other in inside if other not in enemies]:
        play.say(f"Careful: the area holds {listed(allies)}.")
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
