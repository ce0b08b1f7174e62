"""What a turn still allows, and spending its Move."""

from typing import Literal

from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.core.values import replace
from praecli.engine import commands
from praecli.engine.fights import OTHERS
from praecli.engine.options import Offer, offers
from praecli.results.options import Choice, Choices, Moved
from praecli.rules.character import derived, gaits, health, turn
from praecli.rules.character.model import Character

SpecialMovement = Literal["run", "sprint", "climb", "swim"]


def _choice(character: Character, offer: Offer) -> Choice:
    can_pay = all(character.state.held(resource) >= cost for resource, cost in offer.costs.items())
    option = offer.use.tier.option if offer.use else None
    return Choice(offer.name, option, offer.takes, offer.costs, can_pay, offer.refusal)


def options(session: Session) -> Choices:
    character, fight = session.character(), session.encounter.fight
    health.require_alive(character)
    choices = [_choice(character, offer) for offer in offers(worlds.load(session), character.key)]
    holds = {resource: character.state.held(resource) for choice in choices for resource in choice.costs}
    whose = session.name(fight.turn) if fight and session.in_fight(character.key) else None
    left = turn.left(character)
    if fight and fight.between and whose:
        whose, left = OTHERS, replace(left, action=0, move=0, focus=0)
    return Choices(character.name, whose, left, holds, choices)


def move(session: Session, special: SpecialMovement | None) -> Moved:
    """A special movement takes the passive value here. Rolling for it is a task of Athletics."""
    character = session.character()
    spaces = None if special else derived.pace(character).value
    if special == "run":
        spaces = gaits.spaces(character, special)
    worlds.run(session, commands.Move(character.key, special))
    return Moved(character.name, special or "pace", spaces, turn.left(session.open(character.key)))


def stand(session: Session) -> Moved:
    character = session.character()
    worlds.run(session, commands.StandUp(character.key))
    return Moved(character.name, "stand", None, turn.left(session.open(character.key)))
