"""On seeded random boards, the map agrees with brute force that shares none of its code."""

import math
import random
from itertools import combinations, pairwise, product

import pytest

from praecli.core.dice import Dice, TypedDice
from praecli.core.errors import Refusal
from praecli.core.values import replace
from praecli.engine import commands, events
from praecli.engine.apply import apply
from praecli.engine.board.grid import grid
from praecli.engine.board.model import Place
from praecli.engine.board.paths import Field
from praecli.engine.board.terrain import Terrain
from praecli.engine.play import Play
from praecli.rules.attacks.blasts import Pattern
from tests.engine.table import Table, enemy, person, the

SEEDS = range(24)
PEOPLE, MONSTERS = ("ace", "pal"), ("foe", "orc", "imp")


class Paper:
    """The board as drawn: each space is a point in the plane, and neighbours are those that touch."""

    def __init__(self, seed, signs="......#o12~"):
        rng = random.Random(seed)
        self.width, self.height, self.square = rng.randint(5, 7), rng.randint(4, 6), seed % 2 == 1
        self.spaces = range(self.width * self.height)
        self.ground = rng.choices(signs, k=len(self.spaces))
        self.at = dict(zip(PEOPLE + MONSTERS, rng.sample(self.spaces, 5), strict=True))
        for space in self.at.values():
            self.ground[space] = "."
        self.near = [
            [other for other in self.spaces if 0 < math.dist(self.point(space), self.point(other)) < 1.5]
            for space in self.spaces
        ]
        self.touching = [
            [other for other in self.near[space] if not self.sealed(space, other)] for space in self.spaces
        ]
        self.steps = [self.flood(space) for space in self.spaces]
        self.table = Table(
            *(person(key, overrides={"pace": 4}) for key in PEOPLE),
            *(enemy(key, overrides={"punish": 1, "armor": armor}) for armor, key in enumerate(MONSTERS)),
        )
        terrain = Terrain(grid(self.width, self.height, self.square), "".join(self.ground))
        self.table.do(commands.LayMap(terrain))
        self.table.do(commands.Put(self.at))
        self.survey = Play(self.table.world, Dice(0)).survey()

    def centre(self, column, row):
        return (column, row) if self.square else (column + row % 2 / 2, row * math.sqrt(3) / 2)

    def point(self, space):
        return self.centre(space % self.width, space // self.width)

    def flood(self, start):
        steps, edge = {start: 0}, [start]
        for space in edge:
            for other in self.near[space]:
                if other not in steps:
                    steps[other] = steps[space] + 1
                    edge.append(other)
        return steps

    def line(self, start, end):
        steps, (x, y), (to_x, to_y) = self.steps[start][end], self.point(start), self.point(end)
        points = []
        for step in range(1, steps):
            point = (x + (to_x - x) * step / steps, y + (to_y - y) * step / steps)
            gaps = [math.dist(point, self.point(space)) for space in self.spaces]
            points.append({space for space in self.spaces if gaps[space] < min(gaps) + 1e-9})
        return points

    def sealed(self, one, other):
        """Two squares that meet only at a corner, where the two others that meet there are walls."""
        middle = [(a + b) / 2 for a, b in zip(self.point(one), self.point(other), strict=True)]
        around = [space for space in self.spaces if math.dist(middle, self.point(space)) < 0.75]
        others = [space for space in around if space not in (one, other)]
        return self.square and len(others) == 2 and all(self.ground[space] == "#" for space in others)

    def blocked(self, start, end, signs):
        """Every way that the line could be drawn meets one of these, or a sealed corner."""
        return all(
            any(self.ground[space] in signs for space in way)
            or any(self.sealed(*step) for step in pairwise([start, *way, end]))
            for way in product(*self.line(start, end))
        )

    def walks(self, here, left, punishers=frozenset(), spent=0, jumps=1):
        """Every walk of the first person's, as (end, Punishes, cost). Their jump clears one space."""
        yield here, len(punishers), spent
        threats = {key for key in MONSTERS if self.at[key] in self.touching[here]}
        for space in self.touching[here]:
            if self.ground[space] not in "#o" and space not in [self.at[key] for key in MONSTERS]:
                cost = 1 + (int(self.ground[space]) if self.ground[space].isdigit() else 0)
                cost += 1 if space == self.at["pal"] else 0
                if cost <= left:
                    yield from self.walks(space, left - cost, punishers | threats, spent + cost, jumps)
        for over in self.touching[here] if jumps and self.ground[here] not in "12" else ():
            drawn = punishers | threats | {key for key in MONSTERS if self.at[key] in self.touching[over]}
            for space in self.touching[over] if self.ground[over] in "12" else ():
                cost = 3 if space == self.at["pal"] else 2
                is_free = self.ground[space] in ".~" and space not in [self.at[key] for key in MONSTERS]
                if is_free and self.steps[here][space] == 2 and cost <= left:
                    yield from self.walks(space, left - cost, drawn, spent + cost, 0)


@pytest.mark.parametrize("seed", SEEDS)
def test_distance_is_the_fewest_steps_and_a_line_is_the_nearest_spaces(seed):
    paper = Paper(seed, "....###o1~")
    geometry = paper.survey.board.grid
    for start, end in random.Random(seed).sample(list(product(paper.spaces, repeat=2)), 80):
        assert geometry.distance(start, end) == paper.steps[start][end]
        assert [set(point) for point in geometry.line(start, end)] == paper.line(start, end)
        line = paper.survey.line(Place(start), Place(end))
        assert line.walled == paper.blocked(start, end, "#")
        assert line.blind == paper.blocked(start, end, "#~")


def test_flanked_is_two_enemies_who_touch_you_and_not_each_other():
    seen = set()
    for seed in range(60):
        paper = Paper(seed)
        for key, space in paper.at.items():
            enemies = MONSTERS if key in PEOPLE else PEOPLE
            near = [paper.at[other] for other in enemies if paper.at[other] in paper.touching[space]]
            flanked = any(one not in paper.touching[other] for one, other in combinations(near, 2))
            threats = paper.survey.threats(key)
            assert (len(threats), paper.survey.flanking(threats) is not None) == (len(near), flanked)
            seen.add((len(near) > 1, flanked))
    assert seen == {(False, False), (True, False), (True, True)}


@pytest.mark.parametrize("signs", ["......###o12~", ".........o12"])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_space_is_safe_if_some_walk_there_draws_no_punish(seed, signs):
    paper = Paper(seed, signs)
    safe = {
        end for end, punishes, cost in paper.walks(paper.at["ace"], 4, jumps=0) if cost == 1 or not punishes
    }
    field, free = Field(paper.survey, "ace", MONSTERS), set(paper.spaces) - set(paper.at.values())
    assert {space for space in free if field.is_safe(space, 4)} == safe & free


@pytest.mark.parametrize("seed", SEEDS)
def test_a_move_draws_the_fewest_punishes_and_then_costs_the_least(seed):
    paper, best = Paper(seed, "......###o12~"), {}
    for end, punishes, cost in paper.walks(paper.at["ace"], 4):
        found = (0, 1) if cost == 1 else (punishes, cost)
        best[end] = min(best.get(end, found), found)
    for space in paper.spaces:
        walk = commands.Walk("ace", to=space)
        if space in best and space not in paper.at.values():
            moved = the(events.Moved, apply(paper.table.world, walk, Dice(0))[1])
            assert (len(moved.punished_by), moved.cost) == best[space]
        else:
            with pytest.raises(Refusal):
                apply(paper.table.world, walk, Dice(0))


@pytest.mark.parametrize("seed", range(8))
def test_no_centre_and_strings_beat_the_best_blast(seed):
    paper = Paper(seed, "........#~")
    world = paper.table.world

    def net(command):
        aim = the(events.BlastPreviewed, apply(world, commands.Preview(command), Dice(0))[1]).aim
        after = apply(world, command, TypedDice(0, [10] * aim.check.pool.value))[0].characters
        return aim.chance * sum((30 - one.state.hp) * (1 if one.npc else -1) for one in after.values())

    blast = commands.Blast(attacker="ace", pattern=Pattern())
    reach, gains = Pattern().range(paper.survey.book), []
    for centre, wide, hard in product(paper.spaces, range(3), range(7)):
        if paper.ground[centre] != "#" and not paper.blocked(paper.at["ace"], centre, "#~"):
            long = max(0, paper.steps[paper.at["ace"]][centre] - reach)
            gains.append(net(replace(blast, pattern=Pattern(hard=hard, wide=wide, long=long), at=centre)))
    assert net(replace(blast, harden="best")) == pytest.approx(max(gains))
