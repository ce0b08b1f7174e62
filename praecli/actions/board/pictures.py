"""What a drawing of the map shows."""

from collections.abc import Mapping

from praecli.core.names import title
from praecli.core.values import replace
from praecli.engine import position
from praecli.engine.board import moving
from praecli.engine.board.position import BoardPosition
from praecli.engine.board.setting import place_of
from praecli.engine.board.survey import Survey, is_down
from praecli.engine.commands import Gait
from praecli.engine.fights import Fight
from praecli.engine.play import Play
from praecli.engine.position import NOTHING_STATED
from praecli.results import board as results
from praecli.results.board import Highlight, Patch, Picture, Token
from praecli.rules.character import effects


def of(
    survey: Survey, fight: Fight, focus: int | None = None, highlights: Mapping[int, Highlight] = {}
) -> Picture:
    board, standing = survey.board, survey.standing()
    tokens = [
        Token(
            survey.characters[key].name,
            standing[key].at,
            board.spaces(standing[key]),
            survey.characters[key].npc,
            key == fight.acting,
            survey.flanking(survey.threats(key)) is not None,
        )
        for key in fight.keys
        if key in standing
    ]
    patches = [
        Patch(title(zone.kind), survey.book.zones[zone.kind].sign, zone.spaces) for zone in board.zones
    ]
    if focus is None:
        focus = next((token.at for token in sorted(tokens, key=lambda token: not token.current)), 0)
    grid = board.grid
    return Picture(
        grid.width, grid.height, grid.square, board.terrain.ground, tokens, patches, focus, highlights
    )


def _creature(placed: BoardPosition, key: str) -> results.Creature:
    character, board = placed.survey.characters[key], placed.survey.board
    situation = position.defence(character, placed.of_target(key), fighting=True)
    is_protected = effects.count_of(character, situation, "protected") > 0
    return results.Creature(
        character.name,
        board.grid.name(board.places[key].at),
        board.places[key].radius + 1,
        flanked=bool(situation.get("flanked")),
        protected=is_protected and "ring raised" not in effects.facts(character),
        threats=situation.get("threats", 0),
    )


def whole(survey: Survey, fight: Fight, focus: int | None, uncropped: bool) -> results.MapResult:
    """The map with all that follows from it."""
    board, layout, characters = survey.board, survey.board.grid, survey.characters
    placed = BoardPosition(survey, fight.round, NOTHING_STATED)
    absent = [characters[key] for key in fight.keys if key in characters and key not in board.places]
    acting = characters.get(fight.acting)
    return results.MapResult(
        "square" if layout.square else "hex",
        layout.width,
        layout.height,
        board.terrain.rows,
        {key: _creature(placed, key) for key in survey.standing()},
        [results.ZoneShown(zone.kind, list(map(layout.name, zone.spaces))) for zone in board.zones],
        [one.name for one in absent if not is_down(one)],
        replace(of(survey, fight, focus), whole=uncropped),
        (fight.round, acting.name if acting else None),
    )


def with_moves(shown: results.MapResult, play: Play, key: str, gait: Gait) -> results.MapResult:
    """With the spaces that someone could move to, and which of them draw a Punish."""
    start, field = place_of(play, key).at, moving.field_for(play, key, gait)
    ends = {
        space: route
        for space, route in sorted(field.ends(moving.allowance(play, key, gait)).items())
        if space != start
    }
    highlights: dict[int, Highlight] = {
        space: "punished" if route.punishes else "safe" for space, route in ends.items()
    }
    return replace(
        shown,
        picture=replace(shown.picture, focus=start, highlights=highlights),
        moves={
            field.grid.name(space): results.Destination(route.cost, field.names(route.punishers))
            for space, route in ends.items()
        },
        name=play[key].name,
    )
