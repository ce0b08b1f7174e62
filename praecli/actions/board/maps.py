"""Setting out the map, and looking at it."""

import re
from collections.abc import Sequence

from praecli.actions.board import pictures, spaces
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.core.errors import Usage
from praecli.core.names import match, quoted
from praecli.core.numbers import setting, whole
from praecli.core.values import replace
from praecli.engine import commands
from praecli.engine.board import moving
from praecli.engine.board.grid import LARGEST, grid
from praecli.engine.board.setting import place_of
from praecli.engine.board.terrain import GROUNDS, Terrain
from praecli.engine.commands import Gait
from praecli.engine.play import Play
from praecli.results import board as results
from praecli.rules.character import effects

_OFF = ("off", "none", "-")


def _creature(play: Play, key: str) -> results.Creature:
    character, board = play[key], play.survey().board
    situation = play.defence(character, play.position.of_target(key))
    is_protected = effects.count_of(
        character, situation, "protected"
    ) > 0 and "ring raised" not in effects.facts(character)
    return results.Creature(
        character.name,
        board.grid.name(board.places[key].at),
        board.places[key].radius + 1,
        flanked=bool(situation.get("flanked")),
        protected=is_protected,
        threats=situation.get("threats", 0),
    )


def _for_players(play: Play) -> set[str]:
    """Take the Hidden off the map, with whatever they have laid on it, and give their keys."""
    unseen = {key for key, character in play.characters.items() if character.is_unseen}
    board = play.survey().board
    places = {key: place for key, place in board.places.items() if key not in unseen}
    play.set_board(
        replace(board, places=places, zones=tuple(zone for zone in board.zones if zone.by not in unseen))
    )
    return unseen


def show(
    session: Session, players: bool = False, centre: str | None = None, whole_map: bool = False
) -> results.MapResult:
    play = spaces.scene(session)
    unseen = _for_players(play) if players else set()
    survey, fight = play.survey(), play.running_fight()
    board, layout = survey.board, survey.board.grid
    focus = None if centre is None else spaces.aimed_at(session, centre)
    absent = [
        key for key in fight.keys if key in play.characters and key not in board.places and key not in unseen
    ]
    return results.MapResult(
        "square" if layout.square else "hex",
        layout.width,
        layout.height,
        board.terrain.rows,
        {key: _creature(play, key) for key in survey.standing()},
        [results.ZoneShown(zone.kind, list(map(layout.name, zone.spaces))) for zone in board.zones],
        [play[key].name for key in absent if not play.is_out(key)],
        replace(pictures.of(survey, fight, focus), whole=whole_map),
        (fight.round, None if fight.turn in unseen or fight.between else session.name(fight.turn)),
    )


def moves(session: Session, name: str | None, gait: Gait, players: bool = False) -> results.MapResult:
    """With the spaces that someone could move to, and which of them draw a Punish."""
    mover = session.character() if name is None else session.target(name)
    if players and mover.is_unseen:
        return show(session, players)
    play = spaces.scene(session)
    if players:
        _for_players(play)
    start, field = place_of(play, mover.key).at, moving.field_for(play, mover.key, gait)
    ends = {
        space: route
        for space, route in sorted(field.ends(moving.allowance(play, mover.key, gait)).items())
        if space != start
    }
    highlights: dict[int, results.Highlight] = {
        space: "punished" if route.punishes else "safe" for space, route in ends.items()
    }
    result = show(session, players)
    return replace(
        result,
        picture=replace(result.picture, focus=start, highlights=highlights),
        moves={
            field.grid.name(space): results.Destination(route.cost, field.names(route.punishers))
            for space, route in ends.items()
        },
        name=mover.name,
    )


def new(session: Session, size: str, square: bool) -> results.MapResult:
    sides = re.fullmatch(r"(\d+) ?[x×*] ?(\d+)", size.lower())
    if not sides:
        raise Usage(f"{quoted(size)} is not a map's size. Give its width and its height, as in 12x8.")
    width, height = whole(sides[1], "The width", 1, LARGEST), whole(sides[2], "The height", 1, LARGEST)
    worlds.run(session, commands.LayMap(Terrain(grid(width, height, square))))
    return show(session)


def clear(session: Session) -> results.MapCleared:
    worlds.run(session, commands.LayMap(None))
    return results.MapCleared()


def place(session: Session, words: Sequence[str]) -> results.MapResult:
    spaces.board_of(session)
    wanted: dict[str, int | None] = {}
    for name, where in session.settings(words):
        if where is None:
            raise Usage(f"Give {quoted(name)} a space, as in {name[:40]}=c3.")
        wanted[session.target(name).key] = None if where.lower() in _OFF else spaces.space(session, where)
    worlds.run(session, commands.Put(wanted))
    return show(session)


def paint(session: Session, ground: str, areas: Sequence[str]) -> results.MapResult:
    layout = spaces.board_of(session).grid
    name, stacks = setting(ground)
    kind = match(name, GROUNDS, "ground", {"clear": "open", "rough": "difficult"})
    if stacks is not None and kind != "difficult":
        raise Usage(f"Only difficult ground has stacks. Write just {kind}.")
    painted = []
    for area in areas:
        first, _, second = area.partition(":")
        painted += layout.box(spaces.space(session, first), spaces.space(session, second or first))
    sign = GROUNDS[kind] if stacks is None else str(whole(stacks, "The stacks of Difficult Ground", 1, 9))
    worlds.run(session, commands.Paint(sign, painted))
    return show(session)


def distance(session: Session, first: str, second: str) -> results.Distance:
    (start, one), (end, other) = spaces.place(session, first), spaces.place(session, second)
    survey = spaces.scene(session).survey()
    viewer = next((key for key, there in survey.standing().items() if there == start), "")
    line = survey.line(start, end, viewer, counting=True)
    return results.Distance(
        (one, other), survey.board.gap(start, end), not line.blind, line.walled, line.interposing
    )
