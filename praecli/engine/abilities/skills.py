"""The coded abilities that skills teach, other than Reactions."""

from collections.abc import Sequence

from praecli.core.errors import hinted
from praecli.core.terms import ZERO, Total
from praecli.core.values import replace
from praecli.engine import checks, notices
from praecli.engine.attacks.aims import RolledAttack
from praecli.engine.play import Play
from praecli.engine.steps import Reach, inflict
from praecli.rules.character import effects
from praecli.rules.character.abilities import Use
from praecli.rules.character.model import Character, Condition
from praecli.rules.rolls import opposition, tasks
from praecli.rules.rolls.checks import Adjustments
from praecli.rules.tables.words import Own

_SPOTTED = Own("weak spot seen")


def vanish(play: Play, use: Use, reach: Reach) -> None:
    """Hide from the first target, Impaired. With no target, the table judges the roll."""
    character = play[reach.actor]
    task = tasks.named(character.book, "sneak", "hide")
    reach = replace(reach, targets=[key for key in reach.targets if not play[key].is_friend])
    checks.require_unsensed(play, reach.actor, reach.targets[:1])
    inputs = opposition.from_sheet(task, play[reach.targets[0]]) if reach.targets else {}
    attempt = tasks.attempt(
        character, task, inputs, play.for_check(reach.actor, Adjustments({"impaired": 1}))
    )
    if reach.targets:
        play.say(opposition.spell(play[reach.targets[0]].name, inputs))
    else:
        attempt = replace(attempt, tn=None)
        play.say(hinted("The TN is 10 plus their passive Awareness.", "hiding unjudged"))
    checks.hide(play, reach.actor, attempt, only_from=reach.targets[:1])


def find_weak_spot(play: Play, use: Use, reach: Reach) -> None:
    """Roll a face, and keep it as a condition's stacks: on the target or, with none, on the finder."""
    (face,) = play.dice.roll(1)
    if reach.targets:
        inflict(play, reach.targets[0], Condition("combat", Own("weak spot"), face), reach.actor)
    else:
        inflict(play, reach.actor, Condition("combat", _SPOTTED, face), reach.actor)
    play.tell(notices.WeakSpotFound(face))


def hit_weak_spot(target: Character, dice: Sequence[int]) -> Total:
    """An attack that shows the Weak Spot's face deals 1 more."""
    return Total.of("Weak Spot", 1) if effects.facts(target).get("weak spot") in dice else ZERO


def recall_weak_spot(play: Play, attack: RolledAttack, attacker: Character) -> None:
    """Say so when an attack shows the Weak Spot of an enemy who has no sheet."""
    face = effects.facts(attacker).get(_SPOTTED)
    if face and face in (play.amendments.dice or attack.dice):
        play.say(f"A {face} shows: if that hurt the enemy with the Weak Spot, it deals 1 more.")
