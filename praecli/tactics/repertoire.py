"""What each character can do with their abilities, drawn once from the engine's own offers."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from praecli.core.values import replace
from praecli.engine import costs, options
from praecli.engine.abilities import registry, using
from praecli.engine.world import World
from praecli.rules.attacks import weapons
from praecli.rules.character import abilities
from praecli.rules.character.abilities import Use
from praecli.rules.character.effects import NOTHING, Situation
from praecli.rules.character.model import Character
from praecli.rules.tables.effects import Step
from praecli.rules.tables.words import AbilityFunction, PartOfTurn, Resource
from praecli.tactics.appraisal import Appraiser
from praecli.tactics.arsenal import Arsenal, Kind
from praecli.tactics.gauge import Arm

# When it is played: on its own before the attack, declared with it, or as an attack of its own.
Timing = Literal["before", "with", "attack"]
# What is true only at the time, and so is asked then.
_PASSING_NEEDS = (*costs.OWN_NEEDS, "hidden")


class Ploy(NamedTuple):
    """One use of an ability."""

    use: Use
    takes: PartOfTurn
    timing: Timing
    momentum: int
    # What it costs besides.
    pays: Mapping[Resource, int]
    # Each step, and whether it follows the attack. Those of a Talent that follows Tricks are among them.
    steps: Sequence[tuple[Step, bool]]
    # It is for one ally, or for one target, who is to be chosen.
    helps: bool
    aims: bool


class Repertoire:
    def __init__(self, kind: Kind) -> None:
        character = self._character = kind.rested
        offered = (
            options.offers(World({character.key: character}), character.key) if character.build.known else []
        )
        uses = [offer.use for offer in offered if offer.use]
        self.reactions: Mapping[AbilityFunction, Use] = {
            use.tier.function: use for use in uses if use.tier.function and use.takes == "reaction"
        }
        ordinary = (
            use for use in uses if use not in self.reactions.values() and "peace" not in use.tier.needs
        )
        self._ploys = [ploy for use in ordinary if (ploy := self._ploy(use))]
        self._by_arm: dict[Arm, Sequence[Ploy]] = {}
        self.is_empty = not self._ploys
        self.hides = any(ploy.use.tier.function == "vanish" for ploy in self._ploys)
        self.spends_momentum = any(use.spent for use in uses)

    def _ploy(self, use: Use) -> Ploy | None:
        character, tier = self._character, use.tier
        if registry.coded(use).takes_points:
            # One to be seen, and the rest on touches, each of which is an attack.
            use = replace(use, points={"visual": 1, "touch": use.spent - 1})
        pays = abilities.price(character, use, True, NOTHING)
        if "mana" in pays:
            return None
        steps = [*((step, False) for step in tier.steps), *((step, True) for step in tier.after)]
        helps = any(step.to in ("ally", "friend") and not step.optional for step, _ in steps)
        helps = helps or any(step.to == "ally" for step in tier.moves)
        if helps and use.ability.kind == "trick":
            rows = (character.book.abilities[name] for name in costs.known_abilities(character))
            following = (step for row in rows for step in row.after if "trick" in step.when)
            steps += [(replace(step, when=()), False) for step in following]
        timing: Timing = "before"
        if using.is_the_attack(use):
            timing = "attack"
        elif using.attack_needed(use) or use.takes == "action":
            timing = "with"
        # An optional step goes only to someone who is named for another.
        named = {step.to for step, _ in steps if not step.optional}
        steps = [(step, is_after) for step, is_after in steps if step.to in named]
        aims = any(step.to == "target" for step in (*(step for step, _ in steps), *tier.moves))
        return Ploy(use, use.takes, timing, pays.pop("momentum", 0), pays, steps, helps, aims)

    def attacking(self, arm: Arm) -> Situation:
        held = (
            weapons.weapon(self._character.build, arm.name).situation
            if arm.skill == "strike" and arm.name
            else {}
        )
        return {**arm.situation, "attack": 1, "hit": 1, "hits": 1, "targeted": 1, "placed": 1, **held}

    def ploys(self, arm: Arm) -> Sequence[Ploy]:
        """Those that could go with an attack."""
        if arm not in self._by_arm:
            true = self.attacking(arm)
            self._by_arm[arm] = [
                ploy
                for ploy in self._ploys
                if ploy.timing == "attack"
                or all(need in true or need in _PASSING_NEEDS for need in ploy.use.tier.needs)
            ]
        return self._by_arm[arm]


class Knowledge(Arsenal):
    """All that is worked out once for a fight, or for all the fights of a rating."""

    def __init__(self, characters: Sequence[Character]) -> None:
        super().__init__(characters)
        self.appraiser, self._repertoires = Appraiser(), dict[Kind, Repertoire]()
        self._reactions: dict[str, Mapping[AbilityFunction, Use]] = {}

    def repertoire(self, character: Character) -> Repertoire:
        kind = self.kind(character)
        if kind not in self._repertoires:
            self._repertoires[kind] = Repertoire(kind)
        return self._repertoires[kind]

    def reactions(self, character: Character) -> Mapping[AbilityFunction, Use]:
        if character.key not in self._reactions:
            self._reactions[character.key] = self.repertoire(character).reactions
        return self._reactions[character.key]


def playable(character: Character) -> list[str]:
    """What could be played in a fight: no Ritual, and no Talent that is always on."""
    rows = {name: character.book.abilities.get(name) for name in character.build.known}
    return [
        name
        for name, row in rows.items()
        if row and (row.kind != "talent" or any("mana" not in tier.pays for tier in row.uses))
    ]
