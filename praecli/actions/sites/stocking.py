"""Setting people and monsters down at a site."""

from collections.abc import Sequence

from praecli.actions.board import spaces
from praecli.actions.encounters import files
from praecli.actions.fights import joining
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal
from praecli.core.numbers import name_and_count
from praecli.engine import commands
from praecli.engine.board.deploying import Ground
from praecli.engine.fights import MOST_COMBATANTS, Seat
from praecli.engine.refusals import fight_full
from praecli.formats.prepared import Band
from praecli.rules.character.model import Character


def set_down(session: Session, newcomers: Sequence[Character], at: int | None) -> None:
    """On a space and around it or, with none, at their side's edge."""
    survey = spaces.scene(session).survey()
    ground = Ground(survey.board.terrain)
    for place in survey.standing().values():
        ground.fill(place)
    for one in newcomers:
        ground.put(one, ground.around(ground.edge(one.npc) if at is None else at))
    worlds.run(session, commands.Put(ground.spaces))


def newcomers(session: Session, text: str) -> tuple[Character, int] | None:
    """A monster and how many, if the text has a count or names one of whom the site has none."""
    name, count = name_and_count(text, MOST_COMBATANTS)
    if count is not None:
        return files.model(session, Band(name)), count
    named = session.target(text)
    return (named, 1) if named.npc and named.key not in session.encounter.present else None


def stock(session: Session, model: Character, count: int, at: int) -> None:
    """Bring copies of a monster, to stand by."""
    if count + len(session.encounter.present) > MOST_COMBATANTS:
        raise Refusal(fight_full(MOST_COMBATANTS))
    keys = joining.copies(session, joining.rested(model.build, model.records), count)
    scene, seats = session.encounter.scene, (Seat(key, 0, throwaway=True) for key in keys)
    assert scene and scene.site
    session.encounter.keep(scene.with_bystanders([*scene.site.bystanders, *seats]))
    set_down(session, list(map(session.open, keys)), at)
