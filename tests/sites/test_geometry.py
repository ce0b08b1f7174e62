"""On seeded random maps, sight and steps agree with wight force that shares none of their code."""

import json
import random
from fractions import Fraction
from itertools import pairwise, product

import pytest

from praecli.core.fields import Place
from praecli.engine.board import sightlines
from praecli.engine.board.fixtures import Fixtures
from praecli.engine.board.grid import grid
from praecli.engine.board.terrain import Terrain
from praecli.formats.imports import uvtt
from tests.sites.party import person, wight

WIDTH, HEIGHT, ORIGIN = 7, 6, (3, -2)
SPACES = range(WIDTH * HEIGHT)


def meet(one, other):
    """By solving for the point that they share, exactly."""
    ((x, y), (to_x, to_y)), ((u, v), (to_u, to_v)) = one, other
    across, down, other_across, other_down = to_x - x, to_y - y, to_u - u, to_v - v
    if turn := across * other_down - down * other_across:
        along = ((u - x) * other_down - (v - y) * other_across) / turn
        return 0 <= along <= 1 and 0 <= ((u - x) * down - (v - y) * across) / turn <= 1
    ends = [((a - x) * across + (b - y) * down) / (across**2 + down**2) for a, b in other]
    return (u - x) * down == (v - y) * across and min(ends) <= 1 and max(ends) >= 0


def centre(space):
    return Fraction(2 * (space % WIDTH) + 1, 2), Fraction(2 * (space // WIDTH) + 1, 2)


class Drawn:
    """Walls on the grid, on half spaces or anywhere, some of them off the map."""

    def __init__(self, seed):
        rng, parts = random.Random(seed), (1, 2, 40)[seed % 3]

        def line(points):
            found = set()
            while len(found) < points:
                found.add(
                    tuple(
                        Fraction(rng.randint(-parts, (side + 1) * parts), parts) for side in (WIDTH, HEIGHT)
                    )
                )
            return sorted(found)

        def written(points):
            return [{"x": float(x + ORIGIN[0]), "y": float(y + ORIGIN[1])} for x, y in points]

        wall, thing, shut, ajar = line(3), line(2), line(2), line(2)
        self.blocking = [*pairwise(wall), thing, shut]
        self.file = {
            "resolution": {
                "map_origin": dict(zip("xy", ORIGIN, strict=True)),
                "map_size": {"x": WIDTH, "y": HEIGHT},
            },
            "line_of_sight": [written(wall)],
            "objects_line_of_sight": [written(thing)],
            "portals": [
                {"bounds": written(shut), "closed": True},
                {"bounds": written(ajar), "closed": False},
            ],
        }

    def is_blocked(self, start, end):
        return start != end and any(meet((centre(start), centre(end)), piece) for piece in self.blocking)

    def steps(self, start):
        found, edge = {start: 0}, [start]
        for here in edge:
            for space in SPACES:
                is_near = max(abs(a - b) for a, b in zip(centre(here), centre(space), strict=True)) == 1
                if is_near and space not in found and not self.is_blocked(here, space):
                    found[space] = found[here] + 1
                    edge.append(space)
        return found


def name(space):
    return f"{'abcdefg'[space % WIDTH]}{space // WIDTH + 1}"


@pytest.mark.parametrize("seed", range(18))
def test_a_line_a_view_and_a_step_are_blocked_where_the_centres_line_meets_a_wall(seed):
    drawn = Drawn(seed)
    terrain = uvtt.read(drawn.file, "x", Place("x", [])).terrain
    for start in SPACES[seed % 3 :: 3]:
        clear = {end for end in SPACES if not drawn.is_blocked(start, end)}
        assert {end for end in SPACES if not terrain.is_walled_off(start, end)} == clear
        assert sightlines.of(terrain).view(start) == clear
        for end in terrain.grid.neighbours(start):
            assert terrain.is_barred(start, end) == (end not in clear)


@pytest.mark.parametrize("seed", range(6))
def test_at_the_table_a_move_takes_the_fewest_steps_round_the_walls(prae, seed):
    drawn, rng = Drawn(seed), random.Random(seed)
    (prae.home / "drawn.uvtt").write_text(json.dumps(drawn.file))
    wight(person(prae, "ace", pace=50)).do(["map", "import", str(prae.home / "drawn.uvtt")], "explore drawn")
    start = rng.choice(SPACES)
    prae.do(f"map place ace={name(start)}", "combat start")
    steps = drawn.steps(start)
    for end in rng.sample([space for space in SPACES if space != start], 8):
        assert prae(f"map distance @{name(start)} @{name(end)}")["sight"] != drawn.is_blocked(start, end)
        if end in steps:
            assert prae(f"move @{name(end)} --dry-run")["cost"] == steps[end]
        else:
            prae.refused(f"move @{name(end)}", "no way")


@pytest.mark.parametrize("seed", range(60))
def test_the_sweep_sees_just_what_each_line_would(seed):
    # Those lines are checked against wight force in test_board_geometry.py.
    rng = random.Random(seed)
    layout = grid(rng.randint(2, 12), rng.randint(2, 12), seed % 3 > 0)
    spaces = range(layout.width * layout.height)
    ground = "#" + "".join(rng.choices("." * rng.randint(6, 20) + "##~_", k=len(spaces) - 1))
    heights = {space: rng.choice([-1, 1, 2]) for space in spaces if seed % 2 and rng.random() < 0.1}
    terrain = Terrain(layout, ground, Fixtures(heights=heights))
    for start in (space for space in rng.sample(spaces, 4) if ground[space] != "#"):
        clear = {end for end in spaces if not terrain.is_walled_off(start, end, terrain.fog)}
        assert sightlines.of(terrain).view(start) == clear


@pytest.mark.parametrize(("width", "height", "square"), list(product((1, 4, 9), (1, 8), (False, True))))
def test_a_table_of_distances_is_each_distance(width, height, square):
    layout, spaces = grid(width, height, square), range(width * height)
    assert all(layout.distances(start) == [layout.distance(start, end) for end in spaces] for start in spaces)
