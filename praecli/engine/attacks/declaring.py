"""What Strikes, Scolds and Blasts share before the dice: declaring the attack, and building its check."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from praecli.core.errors import Refusal, Usage
from praecli.core.terms import Total
from praecli.engine import costs, events, position, refusals
from praecli.engine.abilities import registry, using
from praecli.engine.attacks.aims import Declared
from praecli.engine.commands import Attack
from praecli.engine.play import Play
from praecli.engine.steps import Reach
from praecli.rules.character import derived, effects
from praecli.rules.character.abilities import Use
from praecli.rules.character.effects import NOTHING, Situation
from praecli.rules.character.model import Build, Character
from praecli.rules.rolls import checks
from praecli.rules.rolls.checks import Adjustments, Check
from praecli.rules.tables.words import AttackSkill

_NO_TERMS = Total()


@contextmanager
def excused(play: Play, previewing: bool) -> Iterator[None]:
    """A preview still shows the odds of what would be refused, and says why."""
    before = dict(play.characters)
    try:
        yield
    except Refusal as refusal:
        if not previewing:
            raise
        play.characters = before
        play.tell(events.WouldBeRefused(refusal.reason))


def declare(
    play: Play,
    attack: Attack,
    skill: AttackSkill,
    targets: Sequence[str],
    previewing: bool,
    given: Situation = NOTHING,
) -> Declared:
    """Pay for each ability used with the attack, and do what it does before the roll."""
    key = attack.attacker
    near = play.position.near(key)
    situation = effects.stacked(play.position.of_attacker(key), attack.adjust.situation)
    situation |= {
        skill: 1,
        "attack": 1,
        **position.auras(play[key], [play[other] for other in near]),
        **given,
    }
    situation |= {f"against {target}": 1 for target in targets}
    for place, use in enumerate(attack.uses):
        _require_fitting(play[key], use, attack.uses[:place], skill, situation)
        with excused(play, previewing):
            costs.pay_for(play, key, use, situation)
        reach = Reach(key, situation, targets, attack.allies)
        using.begin(play, use, reach)
        if not previewing:
            using.run_code(play, use, reach)
    declared = Declared(key, skill, situation, attack.uses, attack.allies, near)
    for hook in registry.ON_DECLARE:
        declared = hook(play, attack, declared)
    return declared


def _require_fitting(
    attacker: Character, use: Use, earlier: Sequence[Use], skill: AttackSkill, situation: Situation
) -> None:
    if registry.coded(use).react:
        raise Usage(refusals.ReactionDeclared(use.label, use.name))
    if any(other.name == use.name for other in earlier):
        raise Usage(refusals.DeclaredTwice(use.label))
    if use.ability.kind == "arcana" and any(other.ability.kind == "arcana" for other in earlier):
        raise Refusal(refusals.TwoArcana())
    for need in use.tier.needs:
        if need != "peace" and not effects.count_of(attacker, situation, need):
            raise Refusal(refusals.WrongAttack(use.label, need, skill))


def stand_in(attacker: Character, guard: int | None) -> Character:
    """An enemy who has no sheet, and is known at most by their Guard."""
    build = Build(attacker.book, "the target", npc=not attacker.npc, overrides={"guard": guard or 0})
    return derived.rested("", build)


def defence(play: Play, declared: Declared, target: Character, given: Situation) -> Situation:
    """The situation in which a target meets this attack."""
    neighbours = [play[key] for key in play.position.near(target.key)]
    if given.get("melee"):
        neighbours.append(play[declared.attacker])
    situation = {
        **play.position.of_target(target.key),
        declared.skill: 1,
        f"against {declared.attacker}": 1,
        **given,
        **position.auras(target, neighbours),
    }
    return play.defence(target, situation)


def check_for(
    play: Play,
    attack: Attack,
    declared: Declared,
    seen: Situation = NOTHING,
    dice: Total = _NO_TERMS,
    modifier: Total = _NO_TERMS,
    critical_range: Total = _NO_TERMS,
) -> Check:
    """The attacker's check, with what the target or the kind of attack adds to it."""
    adjust = Adjustments(
        {**declared.situation, **seen},
        dice + attack.adjust.dice,
        modifier + attack.adjust.modifier,
        critical_range + attack.adjust.critical_range,
    )
    return checks.build(play[attack.attacker], declared.skill, adjust, declared.pool)
