"""How a fight looks to one combatant: what each HP is worth, who is in danger, and where it is safe.

Every worth in the policy is in one unit, which is a point of damage to an enemy who is far from dropping.
"""

from collections.abc import Sequence

from praecli.engine.board.grid import Space
from praecli.engine.board.model import Place
from praecli.engine.board.survey import Survey
from praecli.engine.world import World
from praecli.rules.character import conditions, derived
from praecli.rules.character.model import Character
from praecli.tactics.arsenal import Arsenal, Body

_MOST_ROUNDS = 5.0
# What Flanked and Protected do to the damage that someone takes.
_FLANKED, _PROTECTED = 1.2, 0.8
# An HP of one's own side, beside an enemy's.
OWN = 0.7


def _is_tethered(holder: Body, giver: Body) -> bool:
    book, held = holder.character.book, holder.character.state.conditions
    return any(one.by == giver.key and conditions.row(book, one.name).tethered for one in held)


class Bearings:
    def __init__(self, world: World, arsenal: Arsenal, key: str) -> None:
        assert world.fight
        self.world, self.arsenal, self.actor = world, arsenal, world.characters[key]
        board = world.fight.board
        self.board = board if board and key in board.places else None
        self.round, self.me = world.fight.round, self.body(self.actor)
        self.friends: list[Body] = []
        self.foes: list[Body] = []
        # Those at 0 HP who still fill a space.
        self.fallen: list[Body] = []
        self.taken: set[Space] = set()
        side, characters = self.actor.build.npc, world.characters
        for other in self.board.places if self.board else world.fight.keys:
            one = characters.get(other)
            if one is None or other == key or one.state.quit:
                continue
            if one.state.hp > 0:
                body = self.body(one)
                (self.friends if one.build.npc == side else self.foes).append(body)
                self.taken.add(body.at)
            elif not one.npc and not derived.is_dead(one):
                self.fallen.append(self.body(one))
                self.taken.add(self.fallen[-1].at)
        self.dying = [one for one in self.fallen if not side and not one.character.state.stabilized]
        output = self.me.kind.output + sum([friend.kind.output for friend in self.friends])
        # How long the other side will last, and as much of that as is planned for.
        self.lasts = sum([foe.character.state.hp for foe in self.foes]) / (output or 1)
        self.rounds = min(_MOST_ROUNDS, self.lasts)
        self._attacks: dict[str, float] | None = None
        self._others: list[tuple[Body, int, int, float]] | None = None

    @property
    def ours(self) -> list[Body]:
        return [self.me, *self.friends]

    @property
    def everyone(self) -> list[Body]:
        """All who fill a space."""
        return [self.me, *self.friends, *self.foes, *self.fallen]

    def body(self, character: Character) -> Body:
        """Most are as they were when anyone last looked."""
        if self.board is None:
            return Body(character, self.arsenal.kind(character), 0, 0, (1,))
        place, known = self.board.places[character.key], self.arsenal.bodies.get(character.key)
        if known is None or known.character is not character or known.at != place.at:
            distances = self.board.terrain.grid.distances(place.at)
            known = Body(character, self.arsenal.kind(character), place.at, place.radius, distances)
            self.arsenal.bodies[character.key] = known
        return known

    def sees(self, space: Space) -> bool:
        board = self.board
        rows = self.actor.book.zones
        if board is None or (
            board.terrain.is_clear
            and not any(rows[zone.kind].dark or rows[zone.kind].blocks_sight for zone in board.zones)
        ):
            return True
        survey = Survey(board, self.world.characters, self.actor.book)
        return survey.sees(board.places[self.me.key], Place(space), self.me.key)

    def body_of(self, enemy: Character) -> Body:
        for foe in self.foes:
            if foe.key == enemy.key:
                return foe
        return self.body(enemy)

    def exposure(self, body: Body) -> float:
        """The attacks that someone can expect in the coming round, if each enemy goes for the closest."""
        if self._attacks is None:
            ours = self.ours
            self._attacks = dict.fromkeys([one.key for one in ours], 0.1)
            for foe in self.foes:
                gaps = [foe.distances[one.at] - foe.radius - one.radius for one in ours]
                least, blows = min(gaps), len(foe.character.build.routine) or 1
                if least > 2 * foe.kind.pace + foe.kind.arm.spaces:
                    continue
                share = min(1.0, self.rounds) * blows / gaps.count(least)
                for one, gap in zip(ours, gaps, strict=True):
                    if gap == least:
                        self._attacks[one.key] += share
        if body.key in self._attacks:
            return self._attacks[body.key]
        able = [0.7 if one.gap(body) <= one.kind.arm.spaces else 0.25 for one in self.friends]
        return min(sum(able), body.character.state.hp / (self.me.kind.output or 1))

    def is_flanked(self, body: Body, by: Sequence[Body], at: Space | None = None) -> bool:
        """Whether two of some are next to someone, or to a space, and not to each other."""
        where = body.at if at is None else at
        near = [one for one in by if one.would_touch(body, where)]
        return len(near) > 1 and any(first.gap(second) > 1 for first in near for second in near)

    def is_protected(self, body: Body, by: Sequence[Body], at: Space | None = None) -> bool:
        where = body.at if at is None else at
        for one in by:
            if one is not body and one.would_touch(body, where):
                return self.board is not None
        return False

    def tied_to(self, body: Body) -> list[Body]:
        """Those next to someone who give them help that holds only there, or have it from them."""
        near = [one for one in self.ours if one is not body and one.gap(body) <= 1]
        return [one for one in near if _is_tethered(one, body) or _is_tethered(body, one)]

    def _alternatives(self) -> list[tuple[Body, int, int, float]]:
        """For each enemy: how near the closest friend is, how many are that near, and their mean stake."""
        if self._others is None:
            self._others = []
            for foe in self.foes:
                least, count, stakes = 1000, 0, 0.0
                for friend in self.friends:
                    gap = foe.distances[friend.at] - foe.radius - friend.radius
                    if gap < least:
                        least, count, stakes = gap, 1, friend.stake
                    elif gap == least:
                        count, stakes = count + 1, stakes + friend.stake
                self._others.append((foe, least, count, stakes / count if count else self.me.stake))
        return self._others

    def safety(self, space: Space) -> tuple[float, int]:
        """What the side gains if the actor ends there: blows should fall on whoever can best bear them.

        With it comes the number of enemies who would be next to them.
        """
        me, worth, near = self.me, 0.0, 0
        mine = me.stake
        for friend in self.friends:
            if friend.would_touch(me, space):
                mine = me.stake * _PROTECTED
                worth += OWN * (1 - _PROTECTED) * friend.stake * friend.kind.foe.output * 0.3
        drawn = []
        for foe, least, count, others in self._others or self._alternatives():
            gap = foe.distances[space] - foe.radius - me.radius
            near += 1 if gap <= 1 else 0
            if foe.kind.aura and gap <= foe.kind.aura_range:
                worth -= OWN * me.stake * foe.kind.aura
            if gap <= least:
                drawn.append((foe.kind.output if gap < least else foe.kind.output / (count + 1), others))
        if near > 1 and self.is_flanked(me, self.foes, space):
            mine *= _FLANKED
        for damage, others in drawn:
            worth -= OWN * 0.7 * damage * (mine - others)
        return worth * min(1.0, self.rounds), near
