"""Where people stand. The rules ask, and never learn whether a person or a board answered."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from praecli.core.errors import Reason
from praecli.core.values import Value
from praecli.rules.character import conditions, derived, effects, profiles, turn
from praecli.rules.character.effects import NOTHING, Situation, whether
from praecli.rules.character.model import Character
from praecli.rules.character.profiles import profile
from praecli.rules.tables.effects import Aura
from praecli.rules.tables.words import AttackSkill


class Needs(NamedTuple):
    """What something asks of the way to its target. A wall stops everything."""

    label: str
    spaces: int | None
    sight: bool = False
    in_melee: bool = False


class Position(Protocol):
    """The questions that the rules put. Combatants are given by key."""

    def knows(self, *keys: str) -> bool:
        """Whether a map holds them all, so that nothing about them need be assumed."""

    def of_attacker(self, attacker: str) -> Situation:
        """What holds for someone who attacks: threats, the ground, auras, fighting styles."""

    def of_target(
        self, target: str, attacker: str | None = None, skill: AttackSkill | None = None
    ) -> Situation:
        """What holds for someone who is attacked or hurt, such as Flanked or Protected."""

    def interposing(self, attacker: str, target: str) -> int:
        """How many things a map shows in the way of a shot."""

    def beside(self, key: str) -> Sequence[str]:
        """Who is close enough to someone for a Talent to count."""

    def within(self, key: str, spaces: int) -> Sequence[str]:
        """Whom a map shows within some distance of someone."""

    def spaces_between(self, attacker: str, target: str) -> int | None:
        """The length of a shot or a throw, or None if nobody has measured it."""

    def allies_beside(self, attacker: str, target: str) -> int:
        """How many of the attacker's allies stand next to the target."""

    def senses(self, watcher: str, other: str) -> bool | None:
        """Whether one is in the other's combat sense, or None if no map says."""

    def obstacle(self, actor: str, target: str, needs: Needs) -> Reason | None:
        """Why a map shows that one cannot get at the other."""


class StatedPosition(Value):
    """What the table says of one command, when the map is on the table."""

    attacker: Situation = NOTHING
    targets: Situation = NOTHING
    nearby: Sequence[str] = ()
    spaces: int | None = None
    beside_target: int = 0

    def of_attacker(self, attacker: str) -> Situation:
        """As stated."""
        return self.attacker

    def of_target(
        self, target: str, attacker: str | None = None, skill: AttackSkill | None = None
    ) -> Situation:
        """The same for every target."""
        return self.targets

    def knows(self, *keys: str) -> bool:
        """There is no map."""
        return False

    def interposing(self, attacker: str, target: str) -> int:
        """What is stated holds for the attacker."""
        return 0

    def within(self, key: str, spaces: int) -> Sequence[str]:
        """The table names them."""
        return ()

    def senses(self, watcher: str, other: str) -> bool | None:
        """There is no map."""
        return None

    def obstacle(self, actor: str, target: str, needs: Needs) -> Reason | None:
        """The table has judged that."""
        return None

    def beside(self, key: str) -> Sequence[str]:
        """The same for the attacker and the targets."""
        return self.nearby

    def spaces_between(self, attacker: str, target: str) -> int | None:
        """As stated."""
        return self.spaces

    def allies_beside(self, attacker: str, target: str) -> int:
        """As stated."""
        return self.beside_target


NOTHING_STATED = StatedPosition()


def reaches(aura: Aura, giver: Character, subject: Character, of_giver: Situation = NOTHING) -> bool:
    """Whether an aura works on someone who is near enough."""
    if (
        (aura.on == "allies") != giver.is_ally_of(subject)
        or giver.key == subject.key
        or derived.is_dead(giver)
    ):
        return False
    return effects.holds(aura, giver, {**of_giver, **whether(protecting=turn.protects(giver))})


def auras(subject: Character, neighbours: Iterable[Character]) -> dict[str, int]:
    """The states that those who are taken to be nearby put on someone."""
    return {
        aura.state: 1
        for giver in neighbours
        for aura in profile(giver).auras
        if reaches(aura, giver, subject)
    }


def defence(target: Character, given: Situation, fighting: bool) -> Situation:
    """A target's whole situation. Protected counts once, whether an ally, a stance or the light gives it."""
    beside_ally = min(1, given.get("protected", 0))
    situation = {**given, "beside ally": beside_ally, **whether(fighting=fighting)}
    situation |= {word: 0 for word in target.build.immune if word in situation}
    cover = beside_ally + effects.total(target, "protected", situation).value
    return situation | whether(protected=cover > 0)


def seen_by_attacker(target: Character, situation: Situation) -> dict[str, int]:
    """What the attacker's own effects may ask about a target who is in this situation."""
    category = derived.category(target)
    if target.build.hp_unknown:
        category = next((stated for stated in profiles.LIVING if situation.get(stated)), category)
    return {**_exposure(target, situation), f"target {category}": 1}


def _exposure(target: Character, situation: Situation) -> Situation:
    breached = effects.count_of(target, situation, "breached")
    for held in target.state.conditions:
        row = conditions.row(target.book, held.name)
        if row.spares_creator and row.counts_as == "breached" and situation.get(f"against {held.by}"):
            breached -= held.stacks
    return whether(
        target_breached=breached > 0 or effects.count_of(target, situation, "flanked") > 0,
        target_protected=effects.count_of(target, situation, "protected") > 0,
    )
