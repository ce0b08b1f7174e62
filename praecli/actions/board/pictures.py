"""What a drawing of the map shows."""

from collections.abc import Mapping

from praecli.core.names import title
from praecli.engine.board.survey import Survey
from praecli.engine.fights import Fight
from praecli.results.board import Highlight, Patch, Picture, Token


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
