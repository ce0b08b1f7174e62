"""The events that are worth saying aloud. `name` is a character's name, and `label` a rule's."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal

from praecli.core.errors import Reason
from praecli.core.names import counted, title
from praecli.core.terms import Total
from praecli.core.values import Message
from praecli.engine.events import Event
from praecli.rules.character import texts
from praecli.rules.character.illusions import Illusion
from praecli.rules.character.model import Character
from praecli.rules.rolls import opposition
from praecli.rules.tables.effects import Step
from praecli.rules.tables.words import OwnPart

DamageCause = Literal["Burning", "Bleeding", "dying"]


class Notice(Event, Message):
    """An event that the table should hear of."""


class Said(Notice):
    sentence: str

    def __str__(self) -> str:
        return self.sentence


class WouldBeRefused(Notice):
    reason: Reason

    def __str__(self) -> str:
        return str(self.reason)


class CriticalUnjudged(Notice):
    def __str__(self) -> str:
        return "With no Guard to judge the hit by, the effect is not applied."


class ScoldUnjudged(Notice):
    def __str__(self) -> str:
        return "With no target or Guard, only a 10 is known to hit."


class MomentumUnclaimed(Notice):
    marks: int

    def __str__(self) -> str:
        return f"The Marks give allies {self.marks} Momentum."


class Downed(Notice):
    name: str

    def __str__(self) -> str:
        return f"{self.name} is down."


class Dying(Notice):
    name: str
    # None for someone who is stable already.
    stabilize_tn: int | None
    death_threshold: int
    newly_injured: bool

    def __str__(self) -> str:
        if self.stabilize_tn is None:
            return f"{self.name} is stable, and dies below {self.death_threshold} HP."
        return (
            f"{self.name} is dying: Survival TN {self.stabilize_tn} to stabilize, "
            f"and death below {self.death_threshold} HP."
        )


class HealingStopped(Notice):
    name: str
    healed: int
    offered: int
    dying: bool

    def __str__(self) -> str:
        limit = "does not reach the dying" if self.dying else "stops at the top of their Health Category"
        return f"{self.name} heals {self.healed} of {self.offered}: healing {limit}."


class NothingToPunishWith(Notice):
    name: str

    def __str__(self) -> str:
        return f"{self.name} has no Body to Punish with."


class ConditionDamage(Notice):
    name: str
    dealt: int
    cause: DamageCause

    def __str__(self) -> str:
        return f"{self.name} takes {self.dealt} from {self.cause}."


class BledForActs(Notice):
    name: str
    acts: int

    def __str__(self) -> str:
        return f"{self.name} bled for {counted(self.acts, 'act')}."


class OverBudget(Notice):
    name: str
    part: OwnPart

    def __str__(self) -> str:
        return f"{self.name} had no {title(self.part)} left."


class OutOfTurn(Notice):
    name: str

    def __str__(self) -> str:
        return f"It is not {self.name}'s turn."


class RolledOutOfTurn(Notice):
    name: str

    def __str__(self) -> str:
        return f"It is not {self.name}'s turn."


class JoinedTooLate(Notice):
    def __str__(self) -> str:
        return "Those ahead of the current turn first act in round 2."


class MomentumOutsideFight(Notice):
    def __str__(self) -> str:
        return "Momentum lasts until the fight ends."


class LeftToTheTable(Notice):
    """The part of a rule that only people can carry out."""

    label: str
    text: str
    reader: Character

    def __str__(self) -> str:
        return f"{self.label}: {texts.fill_in(self.text, self.reader)}"


class NobodyReached(Notice):
    label: str
    step: Step

    def __str__(self) -> str:
        step = self.step
        who = "an ally" if step.to == "ally" else "the target"
        what = title(step.condition) if step.condition else f"{step.amount} {title(step.gain or '')}"
        return f"{self.label}: {who} gains {what}."


class SpikesBurst(Notice):
    damage: int

    def __str__(self) -> str:
        return f"Spikes: everyone next to you takes {self.damage} Pure damage."


class OpposedBy(Notice):
    """What someone's sheet gave to the TN of a check against them."""

    name: str
    inputs: Mapping[str, Fraction | str]

    def __str__(self) -> str:
        return opposition.spell(self.name, self.inputs)


class HidingUnjudged(Notice):
    def __str__(self) -> str:
        return "The TN is 10 plus their passive Awareness."


class IllusionCast(Notice):
    points: int
    made: Illusion

    def __str__(self) -> str:
        made = self.made
        bought = {
            f"size {made.size}": made.size,
            counted(made.touches, "touch", "touches"): made.touches,
            f"{made.decibels} decibels": made.decibels,
            f"a smell for {counted(made.smell_radius, 'space')} around": made.smell_radius,
        }
        parts = [f"TN {made.detect_tn} to see through", *(text for text, amount in bought.items() if amount)]
        return f"Illusion: {', '.join(parts)}."


class IllusionStruck(Notice):
    target: str
    dice: Sequence[int]
    result: int
    guard: int
    hit: bool

    def __str__(self) -> str:
        faces, fate = (" ".join(map(str, self.dice)), "hits" if self.hit else "misses")
        return (
            f"The Illusion rolls {faces} for {self.result} against Guard {self.guard}, "
            f"and {fate} {self.target}."
        )


class WeakSpotFound(Notice):
    face: int

    def __str__(self) -> str:
        return f"Weak Spot: an attack that shows a {self.face} deals that enemy 1 more."


class MayCleanse(Notice):
    label: str

    def __str__(self) -> str:
        return f"{self.label} may also Cleanse a condition."


class HealthUnknown(Notice):
    """A rule that turns on the Health Category of someone who has no sheet."""

    label: str

    def __str__(self) -> str:
        return f"{self.label} counts if they are Marred or Desperate."


class SideDamage(Notice):
    """Damage that no attack's own line accounts for."""

    name: str
    dealt: Total

    def __str__(self) -> str:
        return f"{self.name} takes {self.dealt.value} ({self.dealt.explained()})."


class Punished(Notice):
    name: str
    target: str
    dealt: Total

    def __str__(self) -> str:
        return f"{self.name} Punishes {self.target} for {self.dealt.value} ({self.dealt.explained()})."


class Braced(Notice):
    name: str
    brace: Total

    def __str__(self) -> str:
        return f"{self.name} Braces against {self.brace.value} of it ({self.brace.explained()})."


class FootingInDoubt(Notice):
    name: str
    spaces: int

    def __str__(self) -> str:
        return f"{self.name} was driven over Difficult Ground."


class StrideRolled(Notice):
    gait: str
    spaces: int

    def __str__(self) -> str:
        return f"Now move up to {counted(self.spaces, 'space')}."
