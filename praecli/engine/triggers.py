"""The last attack or damage, kept as it stood before anyone was hurt, so that a Reaction can amend it."""

from collections.abc import Mapping, Sequence

from praecli.core.terms import Total
from praecli.core.values import Value, replace
from praecli.engine.attacks.aims import AttackOutcome, RolledAttack
from praecli.rules.character.effects import Situation
from praecli.rules.character.health import UNSOFTENED, Softening
from praecli.rules.character.model import Character, State
from praecli.rules.tables.words import DamageType


class DamageInstance(Value):
    """One instance of damage to one victim, and what came of it."""

    victim: str
    # How many earlier instances the same command dealt this victim.
    number: int
    before: State
    damage: Total
    damage_type: DamageType
    situation: Situation
    dealt: Total
    dropped_category: bool


class Softened(Value):
    """What Reactions have taken off one instance."""

    victim: str
    number: int
    softening: Softening


class Amendments(Value):
    """What Reactions have done to a trigger so far."""

    softened: Sequence[Softened] = ()
    critical_range: Total = Total()
    marks: Total = Total()
    # The attack's dice, once any have been rolled again.
    dice: Sequence[int] = ()
    # The names of the abilities that each reactor has used on it.
    used: Mapping[str, Sequence[str]] = {}
    # The GM's word on an attack that had no Guard: how many hits it scored. A Strike scores one or none.
    hits: int | None = None

    def softening(self, victim: str, number: int) -> Softening:
        """What comes off a victim's nth instance of damage."""
        for entry in reversed(self.softened):
            if (entry.victim, entry.number) == (victim, number):
                return entry.softening
        return UNSOFTENED

    def reducing(self, instance: DamageInstance, source: str, amount: int) -> "Amendments":
        """With an instance's damage lowered by an amount."""
        so_far = self.softening(instance.victim, instance.number)
        return self._with(instance, replace(so_far, reductions=so_far.reductions.plus(source, -amount)))

    def stopping(self, instance: DamageInstance, source: str) -> "Amendments":
        """With an instance's damage stopped at the bottom of the victim's Health Category."""
        so_far = self.softening(instance.victim, instance.number)
        return self._with(instance, replace(so_far, stopped_by=source))

    def _with(self, instance: DamageInstance, softening: Softening) -> "Amendments":
        return replace(self, softened=(*self.softened, Softened(instance.victim, instance.number, softening)))


UNAMENDED = Amendments()


class Trigger(Value):
    """Something that a Reaction can answer. It lasts until the next one, or until the turn ends."""

    # Everyone concerned, as they were. Whatever happens to them later has no say in it.
    characters: Mapping[str, Character]
    instances: Sequence[DamageInstance]
    attack: RolledAttack | None = None
    outcome: AttackOutcome | None = None
    amendments: Amendments = UNAMENDED
    # It came with passing the turn, so going back a turn must take back its amendments too.
    upkeep: bool = False
    # The other blows of the same Action, such as a routine's, which can be answered too.
    others: "Sequence[Trigger]" = ()

    @property
    def blows(self) -> "list[Trigger]":
        """This one and the others, each on its own."""
        return [replace(self, others=()), *self.others] if self.others else [self]

    @property
    def attacker(self) -> str | None:
        """Who made the attack, if it was one."""
        return self.attack.declared.attacker if self.attack else None

    @property
    def dice(self) -> Sequence[int]:
        """Those of the attack as they now lie, if it was one."""
        return self.amendments.dice or (self.attack.dice if self.attack else ())

    @property
    def targets(self) -> Sequence[str]:
        """Whom it was aimed at. An attack may hurt others too, such as the attacker."""
        if self.outcome:
            return self.outcome.targets
        return list(dict.fromkeys(instance.victim for instance in self.instances))

    def dealt_to(self, victim: str) -> list[DamageInstance]:
        """The instances that hurt someone, the worst first."""
        hurting = [one for one in self.instances if one.victim == victim and one.dealt.value]
        return sorted(hurting, key=lambda instance: instance.dealt.value, reverse=True)
