"""The GM's word on an attack that had no Guard. It amends the trigger, as a Reaction does."""

from collections.abc import Sequence

from praecli.core.errors import Refusal, Usage, hinted
from praecli.core.names import listed
from praecli.core.values import replace
from praecli.engine import reactions
from praecli.engine.attacks.aims import Aim, ScoldAim, StrikeAim
from praecli.engine.commands import Judge
from praecli.engine.notices import Notice, Said
from praecli.engine.play import Play
from praecli.engine.triggers import Trigger
from praecli.rules.rolls.odds import SIDES


def _had_no_guard(aim: Aim) -> bool:
    if isinstance(aim, ScoldAim):
        return [share.tn for share in aim.shares] == [None]
    return isinstance(aim, StrikeAim) and aim.guard is None


def awaits_word(trigger: Trigger | None, attacker: str) -> bool:
    """Whether the last thing to happen was an attack of theirs that nobody has judged."""
    if trigger is None or trigger.attack is None or trigger.attacker != attacker:
        return False
    return _had_no_guard(trigger.attack.aim) and trigger.amendments.hits is None


def _dice_that_hit(dice: Sequence[int], said: int | None) -> int:
    """A Scold's highest dice are those that hit, and two that show one face fare alike."""
    counts = sorted({len([other for other in dice if other >= face]) for face in dice})
    if said is None and len(counts) == 1:
        return counts[0]
    if said is None or (said and said not in counts):
        rolled = f"That Scold rolled {listed(map(str, dice))}, so {listed(map(str, counts), 'or')} could hit."
        raise Usage(hinted(rolled, "dice that hit", counts[0]))
    return said


def judge(play: Play, command: Judge) -> None:
    """Resolve the attack again as a hit or a miss. Nothing is paid or rolled."""
    trigger, name = play.trigger, play[command.attacker].name
    if trigger is None or trigger.attack is None or trigger.attacker != command.attacker:
        raise Refusal(hinted(f"No attack of {name}'s is waiting for the GM's word.", "nothing to judge"))
    if not _had_no_guard(trigger.attack.aim):
        raise Refusal(f"{name}'s last attack had a number to meet, and is settled. Nothing more is needed.")
    dice = trigger.dice
    if isinstance(trigger.attack.aim, ScoldAim):
        hits = _dice_that_hit(dice, command.hits)
    elif command.hits is None or command.hits <= 1:
        hits = 1 if command.hits is None else command.hits
    else:
        raise Usage("A Strike hits once or not at all. Leave the number out.")
    if (earlier := trigger.amendments.hits) is not None:
        settled = f"{name}'s last attack has {'landed' if earlier else 'missed'} already."
        if earlier == hits:
            raise Refusal(f"{settled} Nothing more is needed.")
        play.forbid(settled)
    if not hits and SIDES in dice:
        play.forbid("That attack rolled a 10, which hits whatever the Guard.")
    standing = reactions.resolved(play, trigger, trigger.amendments)
    judged = reactions.resolved(play, trigger, replace(trigger.amendments, hits=hits))
    reactions.amend(play, standing, judged)
    # What was said with the roll, such as its Bleeding, has not happened twice.
    told = [event for event in standing.happened if isinstance(event, Said | Notice)]
    play.events = [event for event in play.events if event not in told]
