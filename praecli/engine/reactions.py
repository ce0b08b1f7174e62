"""A Reaction amends the trigger, and everyone moves by the difference that it makes.

The trigger is resolved twice on the characters as they then were: once as it stands, and once as amended.
So nothing is declared, paid for or rolled a second time, and nothing that has happened since is lost.
"""

from typing import NamedTuple

from praecli.core.errors import Refusal, Usage, hinted
from praecli.core.terms import Total
from praecli.core.values import replace
from praecli.engine import costs, damage, events, ledger
from praecli.engine.abilities import refusals as misuses
from praecli.engine.abilities import registry, using
from praecli.engine.abilities.hooks import Answer
from praecli.engine.attacks import stages
from praecli.engine.attacks.aims import RolledAttack
from praecli.engine.commands import React
from praecli.engine.play import Play
from praecli.engine.steps import Reach
from praecli.engine.triggers import Amendments, Trigger
from praecli.engine.world import World
from praecli.rules.character import conditions, effects
from praecli.rules.character.changes import StateChange, shift
from praecli.rules.rolls import checks


class Resolution(NamedTuple):
    """A trigger under some amendments, what it then does to each of those concerned, and its events."""

    trigger: Trigger
    changes: list[StateChange]
    happened: list[events.Event]


def _fits(play: Play, command: React, blow: Trigger) -> bool:
    hook = registry.coded(command.use).react
    if hook is None or command.use.name in blow.amendments.used.get(command.actor, ()):
        return False
    try:
        hook(Play(replace(play.world(), overruled=False), play.dice), command, blow)
    except Refusal:
        return False
    return True


def react(play: Play, command: React) -> None:
    """Answer the trigger with an ability. Of several blows that it fits, it is the one that hurt most."""
    if play.trigger is None or not play.trigger.others:
        _answer(play, command)
        return
    blows = play.trigger.blows
    fitting = [place for place, blow in enumerate(blows) if _fits(play, command, blow)]
    place = max(fitting, key=lambda place: sum(one.dealt.value for one in blows[place].instances), default=0)
    play.trigger = blows[place]
    _answer(play, command)
    blows[place] = play.trigger
    play.trigger = replace(blows[0], others=blows[1:])


def _answer(play: Play, command: React) -> None:
    """A Cleanse that comes with it follows the damage."""
    use, key = command.use, command.actor
    coded, trigger = registry.coded(use), play.trigger
    if coded.react is None:
        raise Usage(hinted(f"{use.label} is not a Reaction.", "not a reaction", use.name))
    if command.cleanse and not coded.cleanses:
        raise Usage(hinted("Only Shrug Off also Cleanses.", "does not cleanse"))
    if coded.helps and len(command.helping) == 1 and play[command.helping[0]].is_friend:
        _help_friend(play, command)
        return
    if trigger is None:
        raise Refusal(misuses.NothingToAnswer(use.label))
    used = trigger.amendments.used.get(key, ())
    if use.name in used:
        raise Refusal(
            hinted(
                f"{play[key].name} has used {use.label} on this blow, and it does not stack.",
                "already answered",
            )
        )

    answer = coded.react(play, command, trigger)
    using.in_range(play, use, Reach(key, allies=answer.helped))
    standing = resolved(play, trigger, trigger.amendments)
    _pay(play, command, standing.changes)
    amendments = replace(
        _rerolled(play, trigger, answer), used={**answer.amendments.used, key: (*used, use.name)}
    )
    amendments = _give_help(play, command, trigger, answer, amendments)
    amend(play, standing, resolved(play, trigger, amendments))
    if trigger.attack and answer.reroll:
        _recharge(play, trigger.attack, amendments)
    if command.cleanse:
        play.put(conditions.cleanse(play[key], command.cleanse))
    elif coded.cleanses and play[key].state.conditions:
        play.say(hinted(f"{use.label} may also Cleanse a condition.", "may cleanse"))


def amend(play: Play, standing: Resolution, amended: Resolution) -> None:
    """Move everyone by the difference between two resolutions of the trigger."""
    play.trigger = amended.trigger
    differences = [
        StateChange(old.key, old.after, new.after)
        for old, new in zip(standing.changes, amended.changes, strict=True)
    ]
    _move_by(play, differences, amended.trigger.upkeep)
    # A trait that has fired once for this blow does not summon again.
    fired = [event for event in standing.happened if isinstance(event, events.TraitFired)]
    play.events += [event for event in amended.happened if event not in fired]
    play.is_unsettled = True
    if attacker := amended.trigger.attacker:
        play.hurt_by |= dict.fromkeys(amended.trigger.targets, attacker)
    if not any(isinstance(event, events.ZoneLaid) for event in standing.happened):
        _keep_zones(play, amended.happened)
    _move_grants(play, standing.happened, amended.happened)


def _recharge(play: Play, attack: RolledAttack, amendments: Amendments) -> None:
    """A Sigil's TN is the result of the attack that it was laid with."""
    rows = play[attack.declared.attacker].book.zones
    if play.board and any(use.tier.zone and rows[use.tier.zone].bursts for use in attack.declared.uses):
        from praecli.engine.board import zones

        result = checks.read(attack.aim.check, amendments.dice).result.value
        zones.recharge_sigil(play, attack.declared.attacker, result)


def _move_grants(play: Play, had_happened: list[events.Event], happened: list[events.Event]) -> None:
    """More Marks or fewer may bring a critical effect's movement, or take it away."""
    old, new = (
        [event.grant._replace(batch=0) for event in side if isinstance(event, events.MayMove)]
        for side in (had_happened, happened)
    )
    if play.fight and old != new:
        lost = [grant for grant in old if grant not in new]
        kept = [grant for grant in play.fight.grants if grant._replace(batch=0) not in lost]
        gained = [grant._replace(batch=len(play.fight.grants)) for grant in new if grant not in old]
        play.fight = replace(play.fight, grants=(*kept, *gained))


def _keep_zones(play: Play, happened: list[events.Event]) -> None:
    """A Blast that only now succeeds leaves its element on the map."""
    laid = [event.zone for event in happened if isinstance(event, events.ZoneLaid)]
    if laid and play.board:
        play.set_board(replace(play.board, zones=(*play.board.zones, *laid)))


def _help_friend(play: Play, command: React) -> None:
    use, key = command.use, command.actor
    costs.pay_for(play, key, use)
    using.in_range(play, use, Reach(key, allies=command.helping))
    ledger.take(play, key, use.takes)
    play.say(f"Tell {play[command.helping[0]].name} of your {use.label}. {use.ability.text}")
    using.begin(play, use, Reach(key, allies=command.helping))


def resolved(play: Play, trigger: Trigger, amendments: Amendments) -> Resolution:
    """The play itself is left as it is."""
    then = Play(World(trigger.characters, play.fight), play.dice, amendments)
    outcome, changes = None, []
    if trigger.attack:
        outcome = stages.resolve(then, trigger.attack)
        changes = [StateChange(key, was.state, then[key].state) for key, was in trigger.characters.items()]
    else:
        for one in trigger.instances:
            victim = then.put(replace(then[one.victim], state=one.before))
            damage.land(then, one.victim, one.damage, one.damage_type, one.situation, one.number)
            damage.tell_of_dying(then, victim)
            changes.append(StateChange(one.victim, one.before, then[one.victim].state))
    after = replace(trigger, instances=tuple(then.instances), outcome=outcome, amendments=amendments)
    return Resolution(after, changes, then.events)


def _pay(play: Play, command: React, caused: list[StateChange]) -> None:
    """A Reaction comes before the damage, so someone whom it killed or Stunned can still pay."""
    key = command.actor
    now = unhurt = play[key]
    for change in reversed(caused):
        if change.key == key:
            unhurt = shift(unhurt, change.after, change.before)
    play.put(unhurt)
    costs.pay_for(play, key, command.use)
    ledger.take(play, key, command.use.takes)
    play.put(shift(now, unhurt.state, play[key].state))


def _rerolled(play: Play, trigger: Trigger, answer: Answer) -> Amendments:
    if trigger.attack is None or not answer.reroll:
        return answer.amendments
    dice = list(answer.amendments.dice or trigger.attack.dice)
    for place, face in zip(answer.reroll, play.dice.roll(len(answer.reroll)), strict=True):
        dice[place] = face
    # New dice need the GM's word anew.
    return replace(answer.amendments, dice=dice, hits=None)


def _give_help(
    play: Play, command: React, trigger: Trigger, answer: Answer, so_far: Amendments
) -> Amendments:
    """Do the Reaction's own steps. Critical Range that they give the attacker counts for this very roll."""
    before = dict(play.characters)
    using.begin(play, command.use, Reach(command.actor, allies=answer.helped))
    if trigger.attack is None:
        return so_far
    attacker, check = trigger.attack.declared.attacker, trigger.attack.aim.check
    had = effects.total(before[attacker], "critical range", check.situation)
    has = effects.total(play[attacker], "critical range", check.situation)
    counted = (*had.terms, *check.critical_range.terms)
    gained = Total(term for term in has.terms if term not in counted)
    return replace(so_far, critical_range=gained + so_far.critical_range)


def _move_by(play: Play, differences: list[StateChange], upkeep: bool) -> None:
    made = []
    for change in differences:
        if change.before != change.after:
            now = play[change.key]
            play.watch_health(now)
            made.append(
                StateChange(now.key, now.state, play.put(shift(now, change.before, change.after)).state)
            )
    if upkeep and play.fight and play.fight.history:
        *earlier, last = play.fight.history
        amended = replace(last, changes=(*last.changes, *made))
        play.fight = replace(play.fight, history=(*earlier, amended))
