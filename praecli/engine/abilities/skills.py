"""The coded abilities that skills teach, other than Reactions."""

from collections.abc import Sequence

from praecli.core.terms import Total
from praecli.core.values import replace
from praecli.engine import checks, events
from praecli.engine.play import Play
from praecli.engine.steps import Reach, inflict
from praecli.rules.character import effects
from praecli.rules.character.abilities import Use
from praecli.rules.character.model import Character, Condition
from praecli.rules.rolls import opposition, tasks
from praecli.rules.rolls.checks import Adjustments


def vanish(play: Play, use: Use, reach: Reach) -> None:
    """Hide from the first target, Impaired. With no target, the table judges the roll."""
    character = play[reach.actor]
    task = tasks.named(character.book, "sneak", "hide")
    inputs = opposition.from_sheet(task, play[reach.targets[0]]) if reach.targets else {}
    attempt = tasks.attempt(character, task, inputs, Adjustments({"impaired": 1}))
    if reach.targets:
        play.tell(events.OpposedBy(play[reach.targets[0]].name, inputs))
    else:
        attempt = replace(attempt, tn=None)
        play.tell(events.HidingUnjudged())
    checks.hide(play, reach.actor, attempt, only_from=reach.targets[0] if reach.targets else "")


def illusion(play: Play, use: Use, reach: Reach) -> None:
    """The Momentum spent is the points that the player shares out."""
    play.tell(events.IllusionCast(use.spent, play[reach.actor].build.rank("deception")))


def find_weak_spot(play: Play, use: Use, reach: Reach) -> None:
    """Roll a face, and keep it on the target as the condition's stacks."""
    (face,) = play.dice.roll(1)
    if reach.targets:
        inflict(play, reach.targets[0], Condition("combat", "weak spot", face), reach.actor)
    play.tell(events.WeakSpotFound(face))


def hit_weak_spot(target: Character, dice: Sequence[int]) -> Total:
    """An attack that shows the Weak Spot's face deals 1 more."""
    return Total.of("Weak Spot", 1) if effects.facts(target).get("weak spot") in dice else Total()
