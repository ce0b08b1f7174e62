"""That the party is at a site, and who else is there."""

from praecli.actions.board import spaces
from praecli.actions.fights import bystanders
from praecli.actions.players import sight
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal
from praecli.engine.fights import Fight
from praecli.results.combat import InSight


def require_site(session: Session) -> Fight:
    """The site, with no fight running at it."""
    scene = session.encounter.scene
    if scene and scene.places:
        raise Refusal("A fight is running, and each moves on their own turn. End it with `prae combat end`.")
    if scene is None:
        raise Refusal("The party is at no site. Begin with `prae explore ENCOUNTER`.")
    return scene


def tell_of_company(session: Session) -> None:
    """The monsters who are in sight, and those who are not and could be."""
    worlds.open_the_fight(session)
    seen = (session.opened[key] for key in sight.in_sight(require_site(session), session.opened))
    if names := [one.name for one in seen if one.npc and one.is_fighting]:
        session.notes.append(InSight(names))
    bystanders.tell_of_the_unseen(session)
    play = spaces.scene(session)
    survey = play.survey()
    party = [place for key, place in survey.standing().items() if not play[key].npc]
    if party and all(map(survey.is_unlit, party)):
        session.notes.append("It is dark here. `prae gear use torch` lights one.")
