"""The abilities that answer an attack or damage."""

from praecli.core.errors import Refusal, hinted
from praecli.core.names import listed
from praecli.core.values import replace
from praecli.engine.abilities import refusals as misuses
from praecli.engine.abilities.hooks import Answer
from praecli.engine.attacks.aims import AttackOutcome, RolledAttack
from praecli.engine.commands import React
from praecli.engine.play import Play
from praecli.engine.triggers import DamageInstance, Trigger


def _own_damage(play: Play, command: React, trigger: Trigger) -> list[DamageInstance]:
    instances = trigger.dealt_to(command.actor)
    if not instances:
        raise Refusal(
            hinted(
                f"{command.use.label} answers damage, "
                f"and the last blow dealt {play[command.actor].name} none.",
                "not hurt",
            )
        )
    return instances


def _attack(command: React, trigger: Trigger, own: bool) -> tuple[RolledAttack, AttackOutcome]:
    if trigger.attack is None or trigger.outcome is None or (trigger.attacker == command.actor) != own:
        raise Refusal(misuses.wrong_attacker(command.use.label, own))
    return trigger.attack, trigger.outcome


def _require_ally(play: Play, command: React, key: str) -> None:
    if not play[key].is_ally_of(play[command.actor]):
        play.forbid(misuses.not_an_ally(command.use.label, play[key].name))


def dodge(play: Play, command: React, trigger: Trigger) -> Answer:
    """Take less from the worst instance of damage."""
    worst = _own_damage(play, command, trigger)[0]
    return Answer(trigger.amendments.reducing(worst, command.use.label, command.use.tier.amount))


def shrug_off(play: Play, command: React, trigger: Trigger) -> Answer:
    """Stay in the Health Category that the damage would have dropped."""
    for instance in _own_damage(play, command, trigger):
        if instance.dropped_category:
            return Answer(trigger.amendments.stopping(instance, command.use.label))
    raise Refusal(
        "Shrug Off is for damage that drops a Health Category, "
        f"and {play[command.actor].name} stayed in theirs. Save it."
    )


def shelter(play: Play, command: React, trigger: Trigger) -> Answer:
    """An ally takes less. Unless they are named, it is the one target who was hurt."""
    victims = dict.fromkeys(instance.victim for instance in trigger.instances)
    hurt = [key for key in victims if key != command.actor and trigger.dealt_to(key)]
    allies = [key for key in hurt if play[key].is_ally_of(play[command.actor])]
    chosen = command.helping or [key for key in allies if key in trigger.targets] or allies or hurt
    if len(chosen) != 1 or chosen[0] not in hurt:
        raise Refusal(
            hinted(
                "Shelter helps one ally who took damage, "
                "and the last blow hurt "
                f"{listed([trigger.characters[key].name for key in hurt]) or 'nobody else'}.",
                "no one to shelter",
            )
        )
    _require_ally(play, command, chosen[0])
    worst = trigger.dealt_to(chosen[0])[0]
    return Answer(trigger.amendments.reducing(worst, command.use.label, command.use.tier.amount), chosen)


def wink(play: Play, command: React, trigger: Trigger) -> Answer:
    """An ally's attack has a wider Critical Range, and a Mark more."""
    attack, _ = _attack(command, trigger, own=False)
    _require_ally(play, command, attack.declared.attacker)
    so_far, use = trigger.amendments, command.use
    wider = so_far.critical_range.plus(use.label, use.tier.amount)
    amended = replace(so_far, critical_range=wider, marks=so_far.marks.plus(use.label, 1))
    return Answer(amended, [attack.declared.attacker])


def calm(play: Play, command: React, trigger: Trigger) -> Answer:
    """A hit on an ally has fewer Marks."""
    _, outcome = _attack(command, trigger, own=False)
    hit = [key for key in outcome.targets if key not in (command.actor, *outcome.spared)]
    if outcome.verdict == "miss" or (outcome.targets and not hit):
        raise Refusal("Calm answers a hit on an ally, and that attack missed them. Save it.")
    allies = [key for key in hit if play[key].is_ally_of(play[command.actor])]
    if hit and not allies:
        _require_ally(play, command, hit[0])
    so_far, use = trigger.amendments, command.use
    amended = replace(so_far, marks=so_far.marks.plus(use.label, -use.tier.amount))
    return Answer(amended, allies or hit)


def tweak(play: Play, command: React, trigger: Trigger) -> Answer:
    """Roll dice of your own miss again, one for each Momentum: those named, or the lowest that missed."""
    _, outcome = _attack(command, trigger, own=True)
    if not outcome.missed:
        play.forbid(f"Tweak answers a miss, and {play[command.actor].name}'s attack hit. Save it.")
    dice, count = trigger.dice, command.use.spent
    if count > len(dice):
        raise Refusal(hinted(f"That attack had {len(dice)} dice to reroll, not {count}.", "too many rerolls"))
    places = sorted(range(len(dice)), key=lambda place: (place not in outcome.missed, dice[place]))
    named: list[int] = []
    for face in command.faces:
        showing = [place for place in places if dice[place] == face and place not in named]
        if not showing:
            raise Refusal(f"No die is left that shows {face}. The attack rolled {listed(map(str, dice))}.")
        named.append(showing[0])
    chosen = [*named, *(place for place in places if place not in named)]
    return Answer(trigger.amendments, reroll=chosen[:count])
