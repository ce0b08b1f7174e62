"""Whether someone may use an ability, and paying for it."""

from praecli.core.errors import Refusal, hinted
from praecli.engine import ledger
from praecli.engine.abilities import refusals as misuses
from praecli.engine.play import Play
from praecli.rules.character import abilities, turn
from praecli.rules.character.abilities import Use
from praecli.rules.character.effects import NOTHING, Situation
from praecli.rules.character.model import Character

# What a use may need of its user. Its other needs are of the attack that it is declared with.
OWN_NEEDS = ("peace", "own turn", "protecting")


def known_abilities(character: Character) -> list[str]:
    """The Talents, Tricks and Arcana that someone knows."""
    return [name for name in character.build.known if name in character.book.abilities]


def require_known(character: Character, ability: str) -> None:
    """Refuse an ability that is not on the sheet, or taught by the Way."""
    if ability not in character.build.known:
        raise Refusal(misuses.DoesNotKnow(character.name, ability, known_abilities(character)))


def pays_in_momentum(play: Play, key: str) -> bool:
    """Someone who holds Momentum outside the order is in a fight that is being run without the tracker."""
    return play.in_fight(key) or play[key].state.momentum > 0


def _require_timely(play: Play, key: str, use: Use) -> None:
    character, tier = play[key], use.tier
    if play.fight is None or not play.in_fight(key):
        return
    if "peace" in tier.needs:
        play.forbid(hinted(f"That use of {use.label} is for outside a fight.", "only in peace"))
    if "own turn" in tier.needs and play.fight.acting != key:
        play.forbid(f"{use.label} is for {character.name}'s own turn. Wait for it.")
    if tier.a_round is not None:
        if turn.taken(character, use.name) >= tier.a_round:
            play.forbid(misuses.used_up_this_round(use.label, character.name, tier.a_round))
        play.put(turn.count(character, use.name))


def pay_for(play: Play, key: str, use: Use, attack: Situation = NOTHING) -> None:
    """Pay for an ability, or refuse it. `attack` is its user's situation, or that of their attack."""
    require_known(play[key], use.name)
    ledger.require_standing(play, key)
    try:
        abilities.require_allowed(play[key], use)
    except Refusal as refusal:
        play.forbid(refusal.reason)
    if "protecting" in use.tier.needs:
        with play.overrulable():
            turn.require_giving(play[key], "protection")
    _require_timely(play, key, use)
    fighting = pays_in_momentum(play, key)
    play.put(abilities.pay(play[key], use, fighting, attack))
    if not fighting and use.tier.cost:
        play.say(f"Outside a fight, {use.label} costs 1 mana at its lowest tier (a house ruling).")
