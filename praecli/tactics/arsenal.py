"""The attacks that each combatant has, and what they deal to whom when nothing else has a say."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from praecli.core.values import replace
from praecli.engine import commands
from praecli.engine.board.grid import Space
from praecli.rules.attacks import blasts, scolds, weapons
from praecli.rules.attacks.blasts import Pattern
from praecli.rules.character import derived, sources
from praecli.rules.character.model import Build, Character
from praecli.rules.character.profiles import profile
from praecli.rules.gear import items
from praecli.rules.rolls import checks
from praecli.rules.rolls.checks import Adjustments
from praecli.rules.tables.character import Tier
from praecli.tactics import gauge
from praecli.tactics.gauge import Arm, Punch

AnyAttack = commands.Strike | commands.Scold | commands.Blast
# An area is likely to catch more than the one whom it is aimed at.
_AREA_BONUS = 1.3
# In HP: a condition or a Push that comes with a monster's attack.
_RIDER = 1.0
# Dropping someone is worth this many of their turns.
_TURNS_SAVED = 3.0
_LEAST_HP = 4


class Prospect(NamedTuple):
    worth: float
    arm: Arm


def is_ready(arm: Arm, attacker: Character, round: int) -> bool:
    """Whether they have what it takes. A monster needs no ammunition (ruling 149)."""
    state = attacker.state
    if arm.ammunition and not attacker.npc and not items.carried(attacker.build).get(arm.ammunition):
        return False
    return arm.momentum <= state.momentum and state.recharging.get(arm.name or "", 0) <= round


def _arms(character: Character) -> list[Arm]:
    build, book, found = character.build, character.book, []
    is_monster = bool(build.attacks) or "strike_damage" in build.overrides
    for name in weapons.usable(build):
        weapon = weapons.weapon(build, name)
        if name in build.attacks or name == weapons.default_name(build) or weapon.ranges or not is_monster:
            spaces = weapon.ranges.close if weapon.ranges else weapon.reach
            cost = build.attacks[name].momentum if name in build.attacks else 0
            ammunition = items.item(build, name).ammo
            if weapon.ranges is None or name in build.attacks or items.item(build, name).ranged:
                found.append(
                    Arm("strike", name, spaces, weapon.damage_type, weapon.ranges is None, cost, ammunition)
                )
    for name, attack in build.attacks.items():
        if attack.is_area:
            pattern = blasts.pattern_of(book, attack)
            found.append(
                Arm("blast", name, pattern.range(book) + pattern.wide, attack.type, momentum=attack.momentum)
            )
    if checks.has_rank_for(character, "scold"):
        found.append(Arm("scold", None, scolds.RANGE, "psychic"))
    if checks.has_rank_for(character, "blast"):
        found.append(Arm("blast", None, book.constants.blast_range, "bludgeoning"))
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


def _outdoes(build: Build, better: Arm, other: Arm) -> bool:
    """Whether an arm that deals more can always be used in another's place."""
    own = build.attacks.get(better.name or "")
    is_limited = better.momentum or better.ammunition or (own and own.recharge)
    is_alike = better.skill == other.skill == "strike" and better.is_melee == other.is_melee
    return is_alike and better.spaces >= other.spaces and not is_limited


def _saves_focus(tier: Tier) -> bool:
    return bool(tier.steps) and all(
        step.to == "self" and "focused" in (step.condition or "") for step in tier.steps
    )


class Kind:
    """Some copies of one monster, or one character, as if rested and alone."""

    def __init__(self, character: Character) -> None:
        self.rested = derived.rested(character.key, character.build)
        self.arms = _arms(self.rested)
        self.dice = {arm: gauge.dice_now(self.rested, arm) for arm in self.arms}
        rows = (character.book.abilities.get(name) for name in character.build.known)
        uses = (
            [tier for tier in row.uses if tier.takes is None] for row in rows if row and row.kind == "trick"
        )
        # How many Focuses they could use in a turn, not counting one that only puts a Focus by.
        self.tricks = len([tiers for tiers in uses if any(not _saves_focus(tier) for tier in tiers)])
        self.pace = derived.pace(self.rested).value
        self._punches: dict[tuple[Arm, int, bool], Punch] = {}
        self._prospects: dict[Kind, Sequence[Prospect]] = {}
        self._asked = profile(self.rested).asked | {"target breached" for _ in character.build.styles}
        # What hitting them costs the attacker; and staying near them, with how near that is.
        self.backlash, self.aura, self.aura_range = 0, 0, 0
        for trait in character.build.traits:
            for step in trait.steps:
                if trait.on in ("attacked", "damaged") and step.to in ("attacker", "target"):
                    self.backlash += step.damage or 0
                elif trait.on in ("turn start", "turn end") and step.to == "around" and step.damage:
                    self.aura, self.aura_range = self.aura + step.damage, max(self.aura_range, trait.range)
        # Whom they are judged against, what they deal to them in a turn, and with which arm.
        self.foe, self.output, self.arm = self, 0.0, self.arms[0]

    @cached_property
    def first_aid(self) -> tuple[int, int]:
        """The pool and the modifier with which they stabilize."""
        check = checks.build(self.rested, "survival", Adjustments({"stabilize": 1, "task": 1, "fighting": 1}))
        return check.pool.value, check.modifier.value

    def minds_threats(self, arm: Arm) -> bool:
        return arm.skill == "blast" or "threats" in self._asked

    def punch(self, arm: Arm, threats: int = 0, at_breached: bool = False) -> Punch:
        found = self._punches.get((arm, threats, at_breached))
        if found is None:
            minded = threats if self.minds_threats(arm) else 0
            is_breached = at_breached and "target breached" in self._asked
            if (minded, is_breached) != (threats, at_breached):
                found = self.punch(arm, minded, is_breached)
            else:
                found = gauge.punch(
                    self.rested, arm, {"threats": threats, "target breached": 1 if at_breached else 0}
                )
            self._punches[arm, threats, at_breached] = found
        return found

    def alone(self, arm: Arm, target: "Kind") -> float:
        dealt = gauge.blow(self.punch(arm), gauge.cover(target.rested, arm)).damage
        own = self.rested.build.attacks.get(arm.name or "")
        return dealt + _RIDER if own and (own.condition or own.push) else dealt

    def for_action(self, arm: Arm, target: "Kind") -> float:
        """With the rest of the routine that it is part of."""
        routine = self.rested.build.routine
        if arm.name not in routine:
            return self.alone(arm, target)
        return sum(self.alone(one, target) * routine.count(one.name) for one in self.arms if one.name)

    def prospects(self, target: "Kind") -> Sequence[Prospect]:
        """The best first. An arm is left out if a better one can always take its place."""
        if target not in self._prospects:
            found = (
                Prospect(self.for_action(arm, target) * (_AREA_BONUS if arm.skill == "blast" else 1), arm)
                for arm in self.arms
            )
            kept: list[Prospect] = []
            for one in sorted(found, key=lambda prospect: -prospect.worth):
                if not any(_outdoes(self.rested.build, better.arm, one.arm) for better in kept):
                    kept.append(one)
            self._prospects[target] = kept
        return self._prospects[target]


def stake(kind: Kind, hp: int) -> float:
    """What one HP of someone's is worth: the more they deal and the fewer they have, the more."""
    return 1 + _TURNS_SAVED * kind.output / (hp if hp > _LEAST_HP else _LEAST_HP)


class Body:
    """A combatant who is still fighting. With no map, everyone is next to everyone."""

    __slots__ = ("at", "character", "distances", "key", "kind", "radius", "stake")

    def __init__(
        self, character: Character, kind: Kind, at: Space, radius: int, distances: Sequence[int]
    ) -> None:
        self.character, self.key, self.kind = character, character.key, kind
        self.at, self.radius, self.distances = at, radius, distances
        self.stake = stake(kind, character.state.hp)

    def of_losing(self, damage: float, chance: float = 1) -> float:
        """`damage` is the mean, with the misses. To drop them is worth as much at 1 HP as at a few."""
        hp = max(1, self.character.state.hp)
        return min(damage / hp, chance) * max(hp, _LEAST_HP) * self.stake

    def gap(self, other: "Body") -> int:
        return self.distances[other.at] - self.radius - other.radius

    def would_touch(self, other: "Body", space: Space) -> bool:
        """Whether the other would be next to them on that space."""
        return self.distances[space] <= self.radius + other.radius + 1


class Arsenal:
    """It depends only on who is there at the start, so that an answer holds for every turn of every fight."""

    def __init__(self, characters: Iterable[Character]) -> None:
        self.bodies: dict[str, Body] = {}
        self._builds: list[tuple[Build, Kind]] = []
        self._kinds = {one.key: self._like(one) for one in characters}
        self._first = list(dict.fromkeys(self._kinds.values()))
        for kind in self._first:
            self._face(kind)

    def _like(self, character: Character) -> Kind:
        build = replace(character.build, name="")
        found = next((kind for like, kind in self._builds if like == build), None)
        if found is None:
            found = Kind(character)
            self._builds.append((build, found))
        sources.share(character.build, found.rested.build)
        return found

    def _face(self, kind: Kind) -> None:
        foes = [other for other in self._first if other.rested.npc != kind.rested.npc]
        kind.foe = max(foes, key=lambda foe: foe.rested.state.hp, default=kind)
        usual = kind.prospects(kind.foe)
        kind.output, kind.arm = next((one for one in usual if not one.arm.momentum), usual[0])

    def kind(self, character: Character) -> Kind:
        found = self._kinds.get(character.key)
        if found is None:
            found = self._kinds[character.key] = self._like(character)
            self._face(found)
        return found

    def prospects(self, attacker: Character, target: Character) -> Sequence[Prospect]:
        return self.kind(attacker).prospects(self.kind(target))
