"""The one door for damage, whatever deals it, and the one for healing."""

from collections.abc import Sequence

from praecli.core.terms import Total
from praecli.core.values import replace
from praecli.engine import events, notices
from praecli.engine.play import Play
from praecli.engine.triggers import DamageInstance, Trigger
from praecli.rules.character import derived, health
from praecli.rules.character.effects import Situation
from praecli.rules.character.model import Character
from praecli.rules.rolls import tasks
from praecli.rules.tables.words import DamageType


def land(
    play: Play,
    victim: str,
    damage: Total,
    damage_type: DamageType,
    situation: Situation | None = None,
    number: int | None = None,
    by: str | None = None,
) -> Total:
    """Deal one instance of damage, less what Reactions have taken off it, and give what was dealt.

    Each instance is recorded, so that a Reaction can answer it. `number` is for landing such a record again.
    """
    before = play[victim]
    if situation is None:
        situation = play.defence(before)
    if number is None:
        number = len([earlier for earlier in play.instances if earlier.victim == victim])
    softening = play.amendments.softening(victim, number)
    after, dealt = health.take(before, damage, damage_type, situation, softening)
    dropped = derived.category(play.put(after)) != derived.category(before)
    play.instances.append(
        DamageInstance(victim, number, before.state, damage, damage_type, situation, dealt, dropped)
    )
    play.tell(events.Damaged(victim, dealt))
    if before.build.traits and dealt.value and before.is_fighting:
        play.watch_health(before)
        play.stir(victim, "damaged", by)
    return dealt


def deal(
    play: Play,
    victim: str,
    damage: Total,
    damage_type: DamageType,
    situation: Situation | None = None,
    by: str | None = None,
) -> Total:
    """As `land`, and say so if it leaves the victim dying or dead."""
    before = play[victim]
    dealt = land(play, victim, damage, damage_type, situation, by=by)
    tell_of_dying(play, before)
    return dealt


def deal_aside(
    play: Play,
    victim: str,
    damage: Total,
    damage_type: DamageType,
    situation: Situation | None = None,
    by: str | None = None,
) -> Total:
    """As `deal`, for damage that is no attack's own, and so must say where it comes from."""
    before = play[victim]
    if situation is None and play.board:
        situation = play.defence(before, play.position.of_target(victim))
    dealt = land(play, victim, damage, damage_type, situation, by=by)
    play.tell(notices.SideDamage(before.name, dealt))
    tell_of_dying(play, before)
    return dealt


def suffer(play: Play, victim: str, amount: int, cause: notices.DamageCause) -> None:
    """As `land`, for the Pure damage of someone's own condition."""
    dealt = land(play, victim, Total.of(cause, amount), "pure")
    play.say(notices.suffered(play[victim].name, dealt.value, cause))


def tell_of_dying(play: Play, before: Character) -> None:
    """Give notice if someone has died, or has lost HP while dying, since they were `before`."""
    after = play[before.key]
    if after.state.hp > 0 or after.state.hp >= before.state.hp or after.is_friend:
        return
    if derived.is_dead(after):
        if not derived.is_dead(before):
            play.say(f"{after.name} is dead.")
    elif play.is_throwaway(after.key):
        play.tell(notices.Downed(after.name))
    else:
        newly_injured = before.state.hp > 0 and not after.npc
        tn = None if after.state.stabilized else tasks.stabilize_tn(after).value
        play.say(notices.dying(after.name, tn, derived.death_threshold(after), newly_injured))


def keep_as_trigger(play: Play, upkeep: bool = False) -> None:
    """Make the damage that a command has dealt, if any, the thing that Reactions answer."""
    if play.instances:
        victims = {instance.victim: play[instance.victim] for instance in play.instances}
        play.trigger = Trigger(victims, tuple(play.instances), upkeep=upkeep)


def keep_behind_trigger(play: Play, instances: Sequence[DamageInstance]) -> None:
    """What an attack brought on, such as a collision, can be answered as well."""
    assert play.trigger
    victims = {instance.victim: play[instance.victim] for instance in instances}
    play.trigger = replace(play.trigger, others=(*play.trigger.others, Trigger(victims, tuple(instances))))


def heal(play: Play, key: str, healing: int) -> int:
    """Heal someone, and give the HP that they regained."""
    before = play[key]
    after = play.put(health.heal(before, healing))
    healed = after.state.hp - before.state.hp
    play.tell(events.Healed(key, healed))
    if healed < healing and not after.build.hp_unknown:
        play.tell(notices.HealedShort(after.name, healed, healing, after.state.hp <= 0))
    return healed
