"""The events that are worth saying aloud. `name` is a character's name, and `label` a rule's."""

from collections.abc import Sequence
from typing import Literal

from praecli.core.errors import Hinted, Reason, hinted
from praecli.core.names import counted, title
from praecli.core.terms import Total
from praecli.core.values import Message
from praecli.engine.events import Event
from praecli.rules.character import texts
from praecli.rules.character.illusions import Illusion
from praecli.rules.character.model import Character
from praecli.rules.tables.effects import Step
from praecli.rules.tables.words import OwnPart

DamageCause = Literal["Burning", "Bleeding", "dying"]


class Notice(Event, Message):
    """An event that the table should hear of."""


class Said(Event):
    """What the table should hear, where no code needs the facts."""

    reason: Reason


class Downed(Notice):
    name: str

    def __str__(self) -> str:
        return f"{self.name} is down."


def dying(name: str, stabilize_tn: int | None, death_threshold: int, newly_injured: bool) -> Reason:
    if stabilize_tn is None:
        return f"{name} is stable, and dies below {death_threshold} HP."
    said = f"{name} is dying: Survival TN {stabilize_tn} to stabilize, and death below {death_threshold} HP."
    return hinted(said, "newly injured") if newly_injured else said


def suffered(name: str, dealt: int, cause: DamageCause) -> str:
    return f"{name} takes {dealt} from {cause}."


def bled_for_acts(name: str, acts: int) -> Hinted:
    return hinted(f"{name} bled for {counted(acts, 'act')}.", "bled for acts", acts)


class OverBudget(Notice):
    name: str
    part: OwnPart

    hint = "over budget"

    def __str__(self) -> str:
        return f"{self.name} had no {title(self.part)} left."


class LeftToTheTable(Notice):
    """The part of a rule that only people can carry out."""

    label: str
    text: str
    reader: Character

    def __str__(self) -> str:
        return f"{self.label}: {texts.fill_in(self.text, self.reader)}"


def nobody_reached(label: str, step: Step) -> Hinted:
    who = "an ally" if step.to == "ally" else "the target"
    what = title(step.condition) if step.condition else f"{step.amount} {title(step.gain or '')}"
    return hinted(f"{label}: {who} gains {what}.", "nobody reached", step)


class IllusionCast(Notice):
    points: int
    made: Illusion

    hint = "illusion cast"

    def details(self) -> Sequence[object]:
        return [self.made, self.points]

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
        faces, fate = " ".join(map(str, self.dice)), "hits" if self.hit else "misses"
        return (
            f"The Illusion rolls {faces} for {self.result} against Guard {self.guard}, "
            f"and {fate} {self.target}."
        )


class WeakSpotFound(Notice):
    face: int

    def __str__(self) -> str:
        return f"Weak Spot: an attack that shows a {self.face} deals that enemy 1 more."


class SideDamage(Notice):
    """Damage that no attack's own line accounts for."""

    name: str
    dealt: Total

    recurs = True

    def __str__(self) -> str:
        return f"{self.name} takes {self.dealt.value} ({self.dealt.explained()})."


class HealedShort(Notice):
    name: str
    healed: int
    healing: int
    is_dying: bool

    def __str__(self) -> str:
        limit = "does not reach the dying" if self.is_dying else "stops at the top of their Health Category"
        return f"{self.name} heals {self.healed} of {self.healing}: healing {limit}."


def braced(name: str, brace: Total) -> Hinted:
    return hinted(f"{name} Braces against {brace.value} of it ({brace.explained()}).", "braced")
