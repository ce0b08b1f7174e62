"""The attacks that each combatant has, and what the engine's previews say that they would deal."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from praecli.core.dice import Dice
from praecli.core.errors import Refusal
from praecli.core.values import replace
from praecli.engine import commands, events
from praecli.engine.apply import apply
from praecli.engine.world import World
from praecli.rules.attacks import blasts, scolds, weapons
from praecli.rules.attacks.blasts import Pattern
from praecli.rules.character import derived
from praecli.rules.character.model import Build, Character
from praecli.rules.gear import items
from praecli.rules.rolls import checks
from praecli.rules.tables.words import AttackSkill

AnyAttack = commands.Strike | commands.Scold | commands.Blast
# An area is likely to catch more than the one whom it is aimed at.
_AREA_BONUS = 1.3


class Arm(NamedTuple):
    """One way of attacking. `name` is a weapon's, or that of a monster's own area attack."""

    skill: AttackSkill
    name: str | None
    spaces: int
    is_melee: bool = False
    momentum: int = 0
    ammunition: str | None = None

    def is_ready(self, attacker: Character) -> bool:
        """Whether they have what it takes. A monster needs no ammunition (ruling 149)."""
        if self.ammunition and not attacker.npc and not items.carried(attacker.build).get(self.ammunition):
            return False
        return self.momentum <= attacker.state.momentum


class Prospect(NamedTuple):
    worth: float
    arm: Arm


def _arms(character: Character) -> list[Arm]:
    build, book, found = character.build, character.book, []
    is_monster = bool(build.attacks) or "strike_damage" in build.overrides
    for name in weapons.usable(build):
        weapon = weapons.weapon(build, name)
        if name in build.attacks or name == weapons.default_name(build) or weapon.ranges or not is_monster:
            spaces = weapon.ranges.close if weapon.ranges else weapon.reach
            cost = build.attacks[name].momentum if name in build.attacks else 0
            found.append(
                Arm("strike", name, spaces, weapon.ranges is None, cost, items.item(build, name).ammo)
            )
    for name, attack in build.attacks.items():
        if attack.is_area:
            pattern = blasts.pattern_of(book, attack)
            found.append(Arm("blast", name, pattern.range(book) + pattern.wide, momentum=attack.momentum))
    if checks.has_rank_for(character, "scold"):
        found.append(Arm("scold", None, scolds.RANGE))
    if checks.has_rank_for(character, "blast"):
        found.append(Arm("blast", None, book.constants.blast_range))
    return found


def command(attacker: Character, arm: Arm, target: str) -> AnyAttack:
    """The plain attack with an arm."""
    key = attacker.key
    if arm.skill == "strike":
        return commands.Strike(attacker=key, target=target, weapon=arm.name)
    if arm.skill == "scold":
        return commands.Scold(attacker=key, targets=[commands.ScoldTarget(target)])
    pattern = blasts.pattern_of(attacker.book, attacker.build.attacks[arm.name]) if arm.name else Pattern()
    return commands.Blast(
        attacker=key, pattern=pattern, targets=[target], harden=None if arm.name else "best", natural=arm.name
    )


def expected(world: World, attack: AnyAttack) -> float:
    """What a preview says that an attack would deal."""
    try:
        _, happened = apply(world, commands.Preview(attack), Dice(0))
    except Refusal:
        return 0
    for event in happened:
        if isinstance(event, events.StrikePreviewed | events.BlastPreviewed):
            return float(event.expected_dealt or 0)
        if isinstance(event, events.ScoldPreviewed):
            return float(sum(share.expected_dealt or 0 for share in event.shares))
    return 0


class Arsenal:
    """Everyone is judged as if rested and alone, so that an answer holds for every turn of every fight."""

    def __init__(self, characters: Mapping[str, Character]) -> None:
        self.rested = {key: derived.rested(key, one.build) for key, one in characters.items()}
        self._prospects: dict[tuple[str, str], Sequence[Prospect]] = {}
        # Copies of one monster are judged once.
        kinds: list[tuple[str, Build]] = []
        self._kind: dict[str, str] = {}
        for key, one in characters.items():
            build = replace(one.build, name="")
            self._kind[key] = next((first for first, like in kinds if like == build), key)
            kinds += [(key, build)] if self._kind[key] == key else []

    def prospects(self, attacker: str, target: str) -> Sequence[Prospect]:
        """The best first. Of melee weapons that cost nothing only the best is kept, and so of ranged ones."""
        pair = self._kind[attacker], self._kind[target]
        if pair not in self._prospects:
            self._prospects[pair] = self._judged(self.rested[attacker], self.rested[target])
        return self._prospects[pair]

    def _judged(self, attacker: Character, target: Character) -> list[Prospect]:
        world, found = World({attacker.key: attacker, target.key: target}), []
        for arm in _arms(attacker):
            worth = expected(world, command(attacker, arm, target.key))
            natural = attacker.build.attacks.get(arm.name or "")
            worth += 1 if natural and natural.condition else 0
            found.append(Prospect(worth * _AREA_BONUS if arm.skill == "blast" else worth, arm))
        kept: list[Prospect] = []
        for one in sorted(found, key=lambda prospect: -prospect.worth):
            if not any(_outdoes(better.arm, one.arm) for better in kept):
                kept.append(one)
        return kept


def _outdoes(better: Arm, other: Arm) -> bool:
    """Whether an arm that deals more can always be used in another's place."""
    return better.skill == other.skill != "blast" and better.spaces >= other.spaces and not better.momentum
