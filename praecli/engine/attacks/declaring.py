"""What Strikes, Scolds and Blasts share before the dice: declaring the attack, and building its check."""

from collections.abc import Sequence

from praecli.core.errors import Refusal, Usage, hinted
from praecli.core.names import title
from praecli.core.terms import ZERO, Total
from praecli.core.values import replace
from praecli.engine import costs, ledger, position, refusals, targeting
from praecli.engine.abilities import registry, using
from praecli.engine.attacks.aims import Declared
from praecli.engine.commands import Attack
from praecli.engine.play import Play
from praecli.engine.steps import Reach
from praecli.rules.character import conditions, derived, effects, routines
from praecli.rules.character.abilities import Use
from praecli.rules.character.effects import NOTHING, Situation
from praecli.rules.character.model import Build, Character
from praecli.rules.rolls import checks
from praecli.rules.rolls.checks import Adjustments, Check
from praecli.rules.tables.words import AttackSkill, Own


def declare(
    play: Play,
    attack: Attack,
    skill: AttackSkill,
    targets: Sequence[str],
    given: Situation = NOTHING,
    own: str | None = None,
) -> Declared:
    """Pay for each ability used with the attack, do what it does before the roll, and take the Action.

    `own` is the name of a monster's attack, which may be part of its routine.
    """
    key = attack.attacker
    with play.excused():
        ledger.require_able(play, key, f"a {title(skill)}", "action")
    targeting.require_alive(play, targets)
    if targets and "hidden" in effects.facts(play[key]):
        # Attacking ends it anyway, and hiding from one enemy is no help against another.
        play.put(
            conditions.end(
                play[key], lambda held: held.is_named("hidden") and held.against not in ("", *targets)
            )
        )
    placed = play.position
    near = [other for other in dict.fromkeys(placed.beside(key)) if not play.is_out(other)]
    situation = effects.stacked(placed.of_attacker(key), attack.adjust.situation)
    situation |= {
        skill: 1,
        "attack": 1,
        **play.moment(key),
        **(position.auras(play[key], play.stated_near()) if play.stated.nearby else NOTHING),
        **given,
    }
    around: list[str] = []
    for place, use in enumerate(attack.uses):
        _require_fitting(play, key, use, attack.uses[:place], skill, situation)
        reach = using.in_range(play, use, Reach(key, situation, targets, attack.allies, at=attack.place))
        around += reach.around
        _use(play, use, reach)
    situation |= effects.facing(play[key], targets)
    earlier = using.awaited(play, key) if play[key].state.taken else []
    for use in earlier:
        around += play.position.within(key, use.range or 0)
    declared = Declared(key, skill, situation, (*attack.uses, *earlier), attack.allies, near, around=around)
    if any(using.is_the_attack(use) for use in attack.uses):
        declared = replace(declared, takes="focus")
    for hook in registry.ON_DECLARE:
        declared = hook(play, attack, declared)
    if own and declared.takes == "action" and play.in_fight(key):
        declared = _in_routine(play, declared, own)
    with_arcana = any(use.takes == "action" for use in attack.uses)
    if declared.takes == "action" or with_arcana:
        part = ledger.share_action(play, key, attacking=declared.takes == "action", with_arcana=with_arcana)
        if declared.takes != "action":
            ledger.take(play, key, part)
        elif part != declared.takes:
            declared = replace(declared, takes=part)
    ledger.take(play, key, declared.takes)
    return declared


def _in_routine(play: Play, declared: Declared, name: str) -> Declared:
    attacker = play[declared.attacker]
    if name in routines.left(attacker):
        play.put(routines.continued(attacker, name))
        return replace(declared, takes="nothing", goes_on=True)
    play.put(routines.begun(attacker, name))
    return declared


def _use(play: Play, use: Use, reach: Reach) -> None:
    # An Arcana shares the attack's Action.
    part = "nothing" if use.takes == "action" or using.is_the_attack(use) else use.takes
    with play.excused():
        costs.pay_for(play, reach.actor, use, reach.situation)
        ledger.take(play, reach.actor, part)
    using.begin(play, use, reach)
    if not (play.previewing and registry.coded(use).rolls):
        with play.excused():
            using.run_code(play, use, reach)
    ledger.complete(play, reach.actor, part)


def _require_fitting(
    play: Play, key: str, use: Use, earlier: Sequence[Use], skill: AttackSkill, situation: Situation
) -> None:
    if registry.coded(use).react:
        raise Usage(hinted(f"{use.label} is a Reaction.", "reaction declared", use.name))
    if any(other.name == use.name for other in earlier):
        raise Usage(f"{use.label} is named twice, and does not stack with itself. Name it once.")
    if use.ability.kind == "arcana" and any(other.ability.kind == "arcana" for other in earlier):
        raise Refusal("An attack takes one Arcana at most. Leave the other out.")
    for need in use.tier.needs:
        if need not in costs.OWN_NEEDS and not effects.count_of(play[key], situation, Own(need)):
            raise Refusal(refusals.wrong_attack(use.label, need, skill))


def stand_in(attacker: Character, guard: int | None) -> Character:
    """An enemy who has no sheet, and is known at most by their Guard."""
    build = Build(
        attacker.book, "the target", npc=not attacker.npc, hp_unknown=True, overrides={"guard": guard or 0}
    )
    return derived.rested("", build)


def defence(play: Play, declared: Declared, target: Character, given: Situation) -> Situation:
    """The situation in which a target meets this attack."""
    neighbours, placed = play.stated_near(), play.position
    if given.get("melee") and not placed.knows(declared.attacker, target.key):
        neighbours.append(play[declared.attacker])
    situation = {
        **placed.of_target(target.key, declared.attacker, declared.skill),
        declared.skill: 1,
        **effects.facing(target, [declared.attacker]),
        **given,
    }
    if neighbours:
        situation |= position.auras(target, neighbours)
    return play.defence(target, situation)


def check_for(
    play: Play,
    attack: Attack,
    declared: Declared,
    seen: Situation = NOTHING,
    dice: Total = ZERO,
    modifier: Total = ZERO,
    critical_range: Total = ZERO,
) -> Check:
    """The attacker's check, with what the target or the kind of attack adds to it."""
    adjust = Adjustments(
        {**declared.situation, **seen},
        dice + attack.adjust.dice,
        modifier + attack.adjust.modifier,
        critical_range + attack.adjust.critical_range,
    )
    return checks.build(play[attack.attacker], declared.skill, adjust, declared.pool, declared.modifier)
