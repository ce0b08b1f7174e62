"""A character's turn, as a sensible player might take it."""

from collections.abc import Iterable, Sequence

from praecli.core.values import replace
from praecli.engine import commands
from praecli.engine.board.grid import Space
from praecli.rules.attacks import scolds
from praecli.rules.character import derived, effects, turn
from praecli.rules.character.abilities import Use
from praecli.rules.character.model import Character
from praecli.tactics import areas, arsenal, engaging, footwork
from praecli.tactics.arsenal import AnyAttack, Arm, Arsenal
from praecli.tactics.engaging import Engagement, Outlook
from praecli.tactics.repertoire import Ploy, Repertoire
from praecli.tactics.table import Table, allies, enemies

_FIRST_AID = Arm("strike", None, 1, is_melee=True)
# Someone who is this few turns from death is worth giving up an attack for.
_TURNS_TO_SPARE = 4
_MOST_ACTS = 3
_QI_WORTH_SPENDING = 2


class Player:
    """`least_mana` is what they will not go below."""

    def __init__(
        self, table: Table, knowledge: Arsenal, key: str, known: Repertoire, least_mana: int
    ) -> None:
        self.table, self.knowledge, self.key, self.known = table, knowledge, key, known
        self.least_mana = least_mana
        self._seen: tuple[object, Outlook] | None = None

    @property
    def actor(self) -> Character:
        return self.table.world.characters[self.key]

    @property
    def outlook(self) -> Outlook:
        """As things stand now."""
        if self._seen is None or self._seen[0] is not self.table.world:
            self._seen = self.table.world, Outlook(self.table, self.knowledge, self.key)
        return self._seen[1]

    def take_turn(self) -> None:
        engaging.get_up(self.table, self.key)
        self._give_first_aid()
        for _ in range(_MOST_ACTS):
            pool = enemies(self.table, self.actor)
            if not pool or self.actor.state.hp <= 0:
                return
            engagement = self._engage(pool)
            self.outlook.go(engagement.stand)
            if engagement.arm is None or not engaging.may_attack(self.table, self.key):
                return
            self._play_tricks(engagement.arm, engagement.target)
            if not self._attack(engagement.arm, engagement.target) or not turn.left_of(self.actor, "action"):
                break
        self._attack_with_focus()

    def _engage(self, pool: Sequence[Character]) -> Engagement:
        outlook = self.outlook
        if found := outlook.best(pool) or outlook.best(pool, "run"):
            return found
        nearest = min(pool, key=lambda enemy: outlook.gap(enemy.key)).key
        is_far = outlook.gap(nearest) > 2 * derived.pace(self.actor).value
        is_fleeing = derived.category(self.table.world.characters[nearest]) == "desperate"
        return outlook.approach(nearest, "run" if is_far or is_fleeing else "pace")

    def _give_first_aid(self) -> None:
        for patient in self.table.world.characters.values():
            state = patient.state
            if state.hp > 0 or patient.npc or state.stabilized or derived.is_dead(patient):
                continue
            ways = self.outlook.footwork
            if ways is None or patient.key not in ways.board.places or not turn.left_of(self.actor, "focus"):
                return
            is_urgent = state.hp - derived.death_threshold(patient) < _TURNS_TO_SPARE
            stand = ways.stand_for(patient.key, _FIRST_AID, footwork.anywhere)
            if stand and (is_urgent or not stand.route or stand.space in ways.by_foes):
                self.outlook.go(stand)
                self.table.attempt(commands.Stabilize(self.key, patient.key))

    def _lack(self, ploy: Ploy) -> int:
        """Of Momentum. Someone with a Dodge or the like keeps its price back."""
        cost = ploy.costs.get("momentum", 0)
        return cost + self.known.reserve - self.actor.state.momentum if cost else 0

    def _might_pay(self, ploy: Ploy) -> bool:
        state = self.actor.state
        for resource, cost in ploy.costs.items():
            if resource != "momentum" and state.held(resource) < cost:
                return False
        lack = self._lack(ploy)
        return lack <= 0 or (state.mana > self.least_mana and lack <= derived.conversion(self.actor).value)

    def _make_ready(self, ploy: Ploy) -> None:
        if self._lack(ploy) > 0:
            self.table.attempt(commands.Convert(self.key))

    def _allies_within(self, spaces: int | None) -> list[str]:
        """The most hurt first."""
        friends = sorted(allies(self.table.world, self.actor), key=lambda friend: friend.state.hp)
        return [friend.key for friend in friends if spaces is None or self._gap(friend.key) <= spaces]

    def _gap(self, other: str) -> int:
        fight = self.table.world.fight
        assert fight and fight.board
        return fight.board.gap(fight.board.places[self.key], fight.board.places[other])

    def _flanking_space(self, target: str) -> Space | None:
        ways = self.outlook.footwork
        if ways is None:
            return None
        there = ways.board.places[target]
        ring = (
            space for space in ways.grid.within(there.at, there.radius + 1) if space not in ways.field.filled
        )
        return next((space for space in ring if space != ways.place.at and ways.flanks(space, target)), None)

    def _fitting(self, ploys: Iterable[Ploy], target: str) -> Iterable[tuple[Ploy, commands.UseAbility]]:
        """Each that would do some good now, with whom it is for."""
        for ploy in ploys:
            if not self._might_pay(ploy):
                continue
            holder = self.table.world.characters[target] if ploy.aim == "enemy" else self.actor
            spaces, command = ploy.use.ability.range, commands.UseAbility(self.key, ploy.use)
            if ploy.lasting and effects.facts(holder).get(ploy.lasting):
                continue
            if ploy.aim == "self":
                yield ploy, command
            elif ploy.aim == "ally":
                if friends := self._allies_within(spaces):
                    yield ploy, replace(command, allies=friends[:1])
            elif spaces is None or self._gap(target) <= spaces:
                if ploy.aim == "enemy":
                    yield ploy, replace(command, targets=[target])
                elif ploy.aim == "enemy's space" and (ways := self.outlook.footwork):
                    yield ploy, replace(command, at=ways.board.places[target].at)
                elif (space := self._flanking_space(target)) is not None:
                    yield ploy, replace(command, at=space)

    def _play_tricks(self, arm: Arm, target: str) -> None:
        saves_focus = self.known.extra_attacks or self.actor.state.qi >= _QI_WORTH_SPENDING

        def has_time(ploy: Ploy) -> bool:
            if ploy.use.takes == "focus":
                return not saves_focus and turn.left_of(self.actor, "focus") > 0
            return ploy.use.takes != "reaction" or turn.reactions_left(self.actor) > 0

        for ploy, command in self._fitting(filter(has_time, self.known.tricks[arm.skill]), target):
            self._make_ready(ploy)
            self.table.attempt(command)

    def _with_riders(self, attack: AnyAttack, arm: Arm, target: str) -> AnyAttack:
        """The best Arcana that can be paid for, and any Talent that helps."""
        uses: list[Use] = []
        helped = self._allies_within(scolds.RANGE)[:1] if arm.skill == "scold" else []
        for ploy, command in self._fitting(self.known.riders[arm.skill], target):
            if ploy.use.ability.kind == "arcana" and any(use.ability.kind == "arcana" for use in uses):
                continue
            self._make_ready(ploy)
            uses.append(ploy.use)
            helped = list(command.allies) or helped
        return replace(attack, uses=uses, allies=helped)

    def _aimed(self, blast: commands.Blast, target: str) -> commands.Blast | None:
        actor, ways = self.actor, self.outlook.footwork
        blast = replace(blast, element=self.known.element, power=actor.state.power)
        # An Arcana may change the dice, and the engine's own search knows how.
        if ways is None or any(step.to == "self" for use in blast.uses for step in use.tier.steps):
            return replace(blast, targets=() if ways else [target])
        found = areas.aim(ways, blast, None)
        return found[1] if found and found[0] > 0 else None

    def _attack(self, arm: Arm, target: str) -> bool:
        if not engaging.may_attack(self.table, self.key):
            return False
        plain = arsenal.command(self.actor, arm, target)
        ridden = self._with_riders(plain, arm, target)
        for attack in (ridden, plain) if ridden.uses else (ridden,):
            aimed = self._aimed(attack, target) if isinstance(attack, commands.Blast) else attack
            if aimed and self.table.attempt(aimed) is not None:
                return True
        return False

    def _attack_with_focus(self) -> None:
        actor = self.actor
        has_qi = actor.state.qi >= _QI_WORTH_SPENDING
        if (
            not (self.known.extra_attacks or has_qi)
            or actor.state.hp <= 0
            or not turn.left_of(actor, "focus")
        ):
            return
        pool = enemies(self.table, actor)
        if not pool:
            return
        target = min(pool, key=lambda enemy: (self._gap(enemy.key), enemy.state.hp)).key
        if has_qi:
            self.table.attempt(commands.Strike(attacker=self.key, target=target, qi=min(actor.state.qi, 10)))
            return
        for ploy in self.known.extra_attacks:
            arms = (arm for _, arm in self.knowledge.prospects(self.key, target))
            arm = next((arm for arm in arms if arm.skill in ploy.use.tier.needs), None)
            if arm and self.table.attempt(replace(arsenal.command(actor, arm, target), uses=[ploy.use])):
                return
