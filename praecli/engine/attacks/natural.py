"""A monster's own attacks (rulings 129 and 134)."""

from praecli.core.names import title
from praecli.core.terms import OVERRIDE, Total
from praecli.core.values import replace
from praecli.engine import costs
from praecli.engine.attacks.aims import Declared
from praecli.engine.play import Play
from praecli.rules.character import abilities
from praecli.rules.character.abilities import Use
from praecli.rules.character.effects import NOTHING
from praecli.rules.character.model import Build, per_build
from praecli.rules.tables.character import Ability, Tier
from praecli.rules.tables.effects import Step
from praecli.rules.tables.words import Own


@per_build
def _as_use(build: Build, name: str) -> Use:
    attack = build.attacks[name]
    after = [Step(to="hit", every=True, condition=Own(attack.condition))] if attack.condition else []
    moves = [Step(to="hit", every=True, move="push", amount=attack.push, at_once=True)] if attack.push else []
    tier = Tier(attack.momentum, after=after, moves=moves)
    return Use(name, title(name), Ability(kind="talent"), tier, attack.momentum)


def _recharge(play: Play, key: str, name: str) -> None:
    attacker, now = play[key], play.running_fight().round
    if (ready := attacker.state.recharging.get(name, 0)) > now:
        with play.excused():
            play.forbid(
                f"{attacker.name}'s {title(name)} is recharging until round {ready}. Use another attack."
            )
    ready = now + attacker.build.attacks[name].recharge
    play.put(attacker.with_state(recharging={**attacker.state.recharging, name: ready}))


def declare(play: Play, declared: Declared, name: str) -> Declared:
    """Pay for the attack, and give it its own dice and its condition. Outside a fight it is free."""
    attacker = play[declared.attacker]
    attack, use = attacker.build.attacks[name], _as_use(attacker.build, name)
    if attack.momentum and costs.pays_in_momentum(play, attacker.key):
        with play.excused():
            play.put(abilities.pay(attacker, use, True, NOTHING))
    if attack.recharge and play.in_fight(attacker.key):
        _recharge(play, attacker.key, name)
    return replace(
        declared,
        uses=(*declared.uses, use) if attack.condition or attack.push else declared.uses,
        pool=None if attack.pool is None else Total.of(OVERRIDE, attack.pool),
        modifier=None if attack.mod is None else Total().plus(OVERRIDE, attack.mod),
    )
