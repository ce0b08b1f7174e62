"""The Reactions that are worth making. In a rating either side makes them, and at the table people do."""

from collections.abc import Iterator, Mapping

from praecli.core.values import replace
from praecli.engine import commands
from praecli.engine.attacks.aims import ScoldAim, StrikeAim
from praecli.engine.triggers import DamageInstance, Trigger
from praecli.engine.world import World
from praecli.rules.character import conditions, derived, effects, turn
from praecli.rules.character.abilities import Use
from praecli.rules.character.model import Character
from praecli.rules.rolls import checks
from praecli.rules.rolls.odds import SIDES, chance_of
from praecli.rules.tables.words import AbilityFunction
from praecli.tactics import purses
from praecli.tactics.arsenal import stake
from praecli.tactics.bearings import OWN
from praecli.tactics.repertoire import Knowledge
from praecli.tactics.table import Table

Answer = tuple[float, commands.React | commands.UseAbility]
# In HP: keeping someone on their feet, a point of Alacrity, and what a Reaction that is kept may yet bring.
_STILL_UP, _ALACRITY, _KEPT = 8.0, 1.4, 0.8
_TO_OWN_SIDE, _TO_AN_ENEMY = ("wink", "tweak"), ("dodge", "shelter", "shrug off", "calm", "quick draw")
_HARMFUL = ("burning", "bleeding", "impaired", "breached", "vulnerable", "restrained", "stunned", "blind")


def _of_sparing(knowledge: Knowledge, victim: Character, amount: int) -> float:
    """That someone had taken this much less."""
    hp = victim.state.hp
    if hp > 0:
        return OWN * amount * stake(knowledge.kind(victim), hp)
    is_saved = hp + amount > 0 or (derived.is_dead(victim) and hp + amount >= derived.death_threshold(victim))
    return amount + _STILL_UP if is_saved else 0.2 * amount


def _shrugging(knowledge: Knowledge, actor: Character, use: Use, hurt: DamageInstance) -> Answer:
    tops = (top for top in (0, *derived.category_tops(actor).values()) if top < hurt.before.hp)
    saved = max(tops, default=0) + 1 - actor.state.hp
    held = (one for one in actor.state.conditions if one.duration in conditions.CLEANSABLE)
    worst = next((one.name for one in held if one.name in _HARMFUL and one.by != actor.key), None)
    worth = _of_sparing(knowledge, actor, saved) + (1 if worst else 0)
    return worth, commands.React(actor.key, use, cleanse=worst)


def _marks(trigger: Trigger, wider: int = 0) -> int:
    assert trigger.attack
    check, so_far = trigger.attack.aim.check, trigger.amendments
    check = replace(check, critical_range=(check.critical_range + so_far.critical_range).plus("", wider))
    return max(0, checks.read(check, trigger.dice).marks.value + so_far.marks.value)


def _tweaking(
    knowledge: Knowledge, world: World, trigger: Trigger, actor: Character, use: Use
) -> Iterator[Answer]:
    """For each number of dice, what a hit would deal by the chance that one of them makes it."""
    assert trigger.attack and trigger.outcome
    aim, kind = trigger.attack.aim, knowledge.kind(actor)
    if isinstance(aim, ScoldAim):
        lowest, targets = aim.shares[0].hits_on, trigger.outcome.targets
    elif isinstance(aim, StrikeAim):
        lowest, targets = min(SIDES, (aim.guard or 0) - aim.check.modifier.value), trigger.outcome.targets
    else:
        lowest, targets = aim.tn.value - aim.check.modifier.value, list(aim.defences)
    enemies = [world.characters[key] for key in targets if not world.characters[key].is_ally_of(actor)]
    gain = sum(
        min(kind.output, one.state.hp) * stake(knowledge.kind(one), one.state.hp)
        for one in enemies
        if one.state.hp > 0
    )
    for count in range(1, len(trigger.outcome.missed) + 1):
        chance = chance_of(count, lowest)
        if isinstance(aim, ScoldAim):
            chance = count * chance_of(1, lowest) / len(trigger.attack.dice)
        yield gain * chance, commands.React(actor.key, replace(use, spent=count))


def _worths(
    knowledge: Knowledge,
    world: World,
    trigger: Trigger,
    actor: Character,
    function: AbilityFunction,
    use: Use,
) -> Iterator[Answer]:
    """The engine still judges range and the rest."""
    key, outcome, attacker = actor.key, trigger.outcome, world.characters.get(trigger.attacker or "")
    by_enemy = attacker is not None and not attacker.is_ally_of(actor)
    is_strike = trigger.attack is not None and trigger.attack.declared.skill == "strike"
    hurt = [
        one for one in trigger.instances if one.dealt.value and world.characters[one.victim].is_ally_of(actor)
    ]
    if function in ("dodge", "shelter"):
        for one in hurt:
            if (one.victim == key) == (function == "dodge"):
                worth = _of_sparing(
                    knowledge, world.characters[one.victim], min(use.tier.amount, one.dealt.value)
                )
                yield worth, commands.React(key, use, [] if one.victim == key else [one.victim])
    elif function == "shrug off":
        yield from (
            _shrugging(knowledge, actor, use, one)
            for one in hurt
            if one.victim == key and one.dropped_category
        )
    elif function == "calm" and by_enemy and is_strike and hurt and hurt[0].victim != key and _marks(trigger):
        yield (
            _of_sparing(knowledge, world.characters[hurt[0].victim], use.tier.amount) + _KEPT / 2,
            commands.React(key, use),
        )
    elif (
        function == "wink"
        and is_strike
        and outcome
        and outcome.verdict == "hit"
        and not by_enemy
        and trigger.attacker != key
    ):
        target = world.characters[outcome.targets[0]]
        if (hp := target.state.hp) > 0:
            more = min(hp, 1 + _marks(trigger, use.tier.amount) - _marks(trigger))
            yield more * stake(knowledge.kind(target), hp), commands.React(key, use)
    elif function == "tweak" and trigger.attacker == key and outcome and outcome.missed:
        yield from _tweaking(knowledge, world, trigger, actor, use)
    elif function == "quick draw" and by_enemy and outcome and key in outcome.spared:
        has_the_weapons = effects.total(actor, "alacrity").value != 0
        if has_the_weapons:
            yield _ALACRITY, commands.UseAbility(key, use)


def react(table: Table, knowledge: Knowledge, before: World, least_mana: Mapping[str, int]) -> None:
    """Answer the trigger. Someone whom it has just dropped may still Dodge it."""
    for key, was in before.characters.items():
        world, reactions = table.world, knowledge.reactions(was)
        if not reactions or world.trigger is None or not was.is_fighting:
            continue
        actor, trigger = world.characters[key], world.trigger
        is_theirs = (
            trigger.attack is not None
            and trigger.characters[trigger.attack.declared.attacker].build.npc == was.build.npc
        )
        fitting = _TO_OWN_SIDE if is_theirs else _TO_AN_ENEMY
        if reactions.keys().isdisjoint(fitting) or not turn.reactions_left(actor):
            continue
        held, found = purses.within_reach(actor, least_mana.get(key, actor.state.mana)), []
        for function, use in reactions.items():
            if use.spent <= held and (actor.state.hp > 0 or function in ("dodge", "shrug off")):
                for worth, command in _worths(knowledge, world, trigger, actor, function, use):
                    cost = command.use.spent
                    if cost <= held and (gain := worth - purses.price(actor, cost, rounds=2) - _KEPT) > 0:
                        found.append((gain, command))
        for _, command in sorted(found, key=lambda one: -one[0]):
            if _is_in_range(world, command, trigger):
                purses.make_ready(table, key, command.use.spent)
                if table.attempt(command) is not None:
                    break


def _is_in_range(world: World, command: commands.React | commands.UseAbility, trigger: Trigger) -> bool:
    """Asked first, so that no mana is converted for a Reaction that would be refused."""
    board, spaces = world.fight.board if world.fight else None, command.use.range
    if board is None or spaces is None or not isinstance(command, commands.React):
        return True
    other = command.helping[0] if command.helping else trigger.attacker
    here, there = board.places.get(command.actor), board.places.get(other or "")
    return here is None or there is None or board.gap(here, there) <= spaces


def punish(table: Table, mover: str) -> None:
    """Everyone who has been given the chance takes it."""
    assert table.world.fight
    for key, target in table.world.fight.provoked:
        punisher, victim = table.world.characters[key], table.world.characters[target]
        if target == mover and punisher.state.hp > 0 and victim.state.hp > 0:
            table.attempt(commands.Punish(key, target))
