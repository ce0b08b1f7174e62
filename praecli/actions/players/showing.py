"""The order, the map and the whole table, as the players know them."""

from contextlib import suppress
from typing import TYPE_CHECKING

from praecli.actions.fights import tracking
from praecli.actions.players import knowledge
from praecli.actions.players.knowledge import Known
from praecli.actions.session.current import Session
from praecli.actions.session.roster import answering_to
from praecli.actions.sheets import summary
from praecli.actions.timekeeping import timers
from praecli.core.errors import Refusal, UnknownName
from praecli.core.names import listed
from praecli.core.values import fields
from praecli.engine.commands import Gait
from praecli.engine.play import Play
from praecli.engine.refusals import NoFight
from praecli.engine.world import World
from praecli.results.clock import Time
from praecli.results.combat import Tracker
from praecli.results.watching import Scene

if TYPE_CHECKING:
    from praecli.results.board import MapResult

_ACTS = 6


def _tracker(known: Known) -> Tracker:
    if known.fight is None or not known.fight.seats:
        return Tracker()
    return tracking.order(known.fight, known.characters, known.decided, glimpsed=True)


def _map(known: Known, centre: str | None = None, whole_map: bool = False) -> "MapResult":
    from praecli.actions.board import pictures, spaces
    from praecli.engine.board.refusals import no_map
    from praecli.engine.board.survey import Survey

    if known.fight is None:
        raise Refusal(NoFight())
    board = known.fight.board
    if board is None:
        raise Refusal(no_map())
    focus = None if centre is None else board.grid.find(centre.removeprefix("@"))
    if centre is not None and focus is None:
        key = _named(known, centre)
        focus = board.places[key].at if key in board.places else spaces.on_grid(board.grid, centre)
    return pictures.whole(Survey(board, known.characters, known.book), known.fight, focus, whole_map)


def _named(known: Known, text: str) -> str:
    """Neither an answer nor a suggestion may be someone unseen."""
    names = {key: one.name for key, one in known.characters.items()}
    found = answering_to(text, names, names)
    if len(found) != 1:
        raise UnknownName(f"The players know nobody by just that name. They see {listed(names.values())}.")
    return found[0]


def tracker(session: Session) -> Tracker:
    return _tracker(knowledge.cut(session))


def board(session: Session, centre: str | None, whole_map: bool) -> "MapResult":
    return _map(knowledge.cut(session), centre, whole_map)


def moves(session: Session, gait: Gait) -> "MapResult":
    """Where one of their own could go, were there nothing but what they know."""
    from praecli.actions.board import pictures

    known, key = knowledge.cut(session), None
    shown = _map(known)
    with suppress(Refusal):
        key = session.anyone()
    session.warnings.clear()
    if key is None or key not in shown.creatures or known.characters[key].npc:
        return shown
    return pictures.with_moves(shown, Play(World(known.characters, known.fight), session.dice), key, gait)


def scene(session: Session) -> Scene:
    return scene_of(knowledge.cut(session))


def scene_of(known: Known) -> Scene:
    time = None if known.now is None else Time(**fields(timers.moment(known.now)))
    if known.fight is None:
        return Scene(time, party=[summary.of(member) for member in known.characters.values()])
    if known.fight.site and not known.fight.seats:
        party = [summary.of(one) for one in known.characters.values() if not one.npc and not one.is_friend]
        return Scene(time, map=_map(known), party=party)
    if not known.fight.seats:
        return Scene(time, party=[])
    return Scene(time, _tracker(known), _map(known) if known.fight.board else None, known.acts[-_ACTS:])
