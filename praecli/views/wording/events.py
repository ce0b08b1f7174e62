"""What the engine gives notice of."""

from shlex import quote

from praecli.core.names import counted, listed, title
from praecli.core.values import Message
from praecli.engine import events
from praecli.results.tns import ReadFromOtherSide
from praecli.rules.character import texts
from praecli.rules.character.illusions import Illusion
from praecli.rules.tables.effects import Step
from praecli.views.wording import say


def _illusion(points: int, made: Illusion) -> str:
    bought = {
        f"size {made.size}": made.size,
        counted(made.touches, "touch", "touches"): made.touches,
        f"{made.decibels} decibels": made.decibels,
        f"a smell for {counted(made.smell_radius, 'space')} around": made.smell_radius,
    }
    parts = [f"TN {made.detect_tn} to see through", *(text for text, amount in bought.items() if amount)]
    said = f"Illusion: {', '.join(parts)}."
    if made.touches:
        said += " It attacks with `prae ability illusion --option attack -t NAME`."
    if made.unspent:
        said += (
            f" {made.unspent} of its {points} points bought nothing. They are spent as it is conjured, "
            "as in: prae ability illusion visual=1 touch=1 sound=1 tn=1"
        )
    return said


def word(message: Message) -> str | None:
    return _health(message) or _turns(message) or _attacks(message) or _abilities(message) or _map(message)


def _health(message: Message) -> str | None:
    match message:
        case events.Died(name):
            return f"{name} is dead."
        case events.Downed(name):
            return f"{name} is down."
        case events.Dying(name, None, threshold, _):
            return f"{name} is stable, and dies below {threshold} HP."
        case events.Dying(name, tn, threshold, newly_injured):
            dying = f"{name} is dying: Survival TN {tn} to stabilize, and death below {threshold} HP."
            return f"{dying} Name the injury, as in `prae injury add concussion`." if newly_injured else dying
        case events.HealingStopped(name, healed, offered, is_dying):
            limit = "does not reach the dying" if is_dying else "stops at the top of their Health Category"
            return f"{name} heals {healed} of {offered}: healing {limit}."
        case events.NothingToPunishWith(name):
            return f"{name} has no Body to Punish with. Set punish under [overrides], or use `prae damage`."
    return None


def _turns(message: Message) -> str | None:
    match message:
        case events.ConditionDamage(name, dealt, cause):
            return f"{name} takes {dealt} from {cause}."
        case events.BledForActs(name, acts):
            return (
                f"{name} bled for {counted(acts, 'act')}; for another count, "
                f"undo and use `prae next --acts {acts + 1}`."
            )
        case events.OverBudget(name, part):
            return f"{name} had no {title(part)} left. If the GM did not grant it, `prae undo` takes it back."
        case events.OutOfTurn(name):
            return f"It is not {name}'s turn. With `prae use --turn`, commands follow the turn."
        case events.RolledOutOfTurn(name):
            return (
                f"It is not {name}'s turn: add --reaction for a Skilled Reaction, or see `prae use --turn`."
            )
        case events.SwapPending(first, second, number):
            return f"{first} and {second} swap initiatives as round {number} opens."
        case events.Overruled(reason):
            return f"Overruled: {say(reason).partition('. ')[0].rstrip('.')}."
        case events.BeganStunned(name):
            return f"{name} is Stunned: no Action, Move or Focus."
        case events.SternEnded(name, armor):
            return f"{name} loses Stern's extra {armor} Armor."
        case events.PowerLost(name, safe, lost):
            return f"{name} holds over {safe} Power, and loses {lost}."
        case events.JoinedTooLate():
            return "Those ahead of the current turn first act in round 2; with --now the round starts over."
        case events.MomentumOutsideFight():
            return "Momentum lasts until the fight ends, or until `prae scene end` or a rest."
    return None


def _attacks(message: Message) -> str | None:
    match message:
        case events.WouldBeRefused(reason):
            return say(reason)
        case events.NoCriticalEffect(weapon_type):
            return (
                f"The book gives {title(weapon_type)} weapons no critical effect, "
                "so there is none (a house ruling)."
            )
        case events.CriticalUnjudged():
            return "With no Guard to judge the hit by, the effect is not applied. Add --guard N or -t NAME."
        case events.ScoldUnjudged():
            return "With no target or --guard, only a 10 is known to hit. Add --guard N, or NAME=DICE."
        case events.MomentumUnclaimed(marks):
            return f"The Marks give allies {marks} Momentum. Tell them; with --ally NAME, prae hands it over."
        case events.OnlySoftStrings():
            return "With only Soft strings you may just store the Power, and target nothing."
        case events.MarksStoredOnFailure():
            return "Marks store Power even when the Blast fails (a house ruling)."
        case events.UnsafePower(safe):
            return f"Over {safe} Power: as your next turn begins, all but this turn's Marks is lost."
    return None


def _unreached(label: str, step: Step) -> str:
    who, flag = ("an ally", "--ally") if step.to == "ally" else ("the target", "-t")
    what = title(step.condition) if step.condition else f"{step.amount} {title(step.gain or '')}"
    return f"{label}: {who} gains {what}. With {flag} NAME, prae applies it."


def _abilities(message: Message) -> str | None:
    match message:
        case events.PaidInMana(label):
            return f"Outside a fight, {label} costs 1 mana at its lowest tier (a house ruling)."
        case events.LeftToTheTable(label, text, reader):
            return f"{label}: {texts.fill_in(text, reader)}"
        case events.NobodyReached(label, step):
            return _unreached(label, step)
        case events.GainLost(name, resource, most):
            return f"{name} holds at most {most} {title(resource)}, so some is lost."
        case events.SpikesBurst(damage):
            return (
                f"Spikes: everyone next to you takes {damage} Pure damage. "
                "prae deals it to a melee target and to those named with --near."
            )
        case events.SideDamage(name, dealt):
            return f"{name} takes {dealt.value} ({dealt.explained()})."
        case events.OpposedBy(name, inputs):
            return say(ReadFromOtherSide(name, inputs))
        case events.HidingUnjudged():
            return "The TN is 10 plus their passive Awareness. With -t NAME, prae settles it."
        case events.IllusionCast(points, made):
            return _illusion(points, made)
        case events.IllusionStruck(target, dice, result, guard, hit):
            faces, fate = " ".join(map(str, dice)), "hits" if hit else "misses"
            return f"The Illusion rolls {faces} for {result} against Guard {guard}, and {fate} {target}."
        case events.AuguryAssumed():
            return "No Augury has been entered in this round, so its limits are the table's to judge."
        case events.WeakSpotFound(face):
            return f"Weak Spot: an attack that shows a {face} deals that enemy 1 more."
        case events.WeakSpotShown(face):
            return f"A {face} shows: if that hurt the enemy with the Weak Spot, it deals 1 more."
        case events.HelpedFriend(name, label, text):
            return f"Tell {name} of your {label}. {text}"
        case events.HealthUnknown(label):
            return (
                f"{label} counts if they are Marred or Desperate: say so with --target-is marred, "
                "or desperate."
            )
        case events.MayCleanse(label):
            return f"{label} may also Cleanse a condition: add --cleanse NAME."
    return None


def _map(message: Message) -> str | None:
    match message:
        case events.ZoneEnded(kind):
            return f"{title(kind)} is gone from the map."
        case events.Punished(name, target, dealt):
            return f"{name} Punishes {target} for {dealt.value} ({dealt.explained()})."
        case events.Braced(name, brace):
            return f"{name} Braces against {brace.value} of it ({brace.explained()}). --brace 0 waives that."
        case events.FootingInDoubt(name, spaces):
            return (
                f"{name} was driven over Difficult Ground: "
                f"prae roll poise footing spaces={spaces} -c {quote(name)}"
            )
        case events.AlliesInArea(names):
            return f"Careful: the area holds {listed(names)}."
        case events.SigilBurst(space, damage, diameter):
            return f"The Sigil at {space} goes off: {damage} damage, {counted(diameter, 'space')} across."
        case events.NothingGranted(name):
            return f"No ability has granted {name} a Slide in this turn, so this one is taken to be the GM's."
        case events.StrideRolled(gait, spaces):
            return f"Now move up to {counted(spaces, 'space')}, with --{gait}."
    return None
