"""A fight on a map: what follows from position, and moving."""

import re

import pytest

from tests.actions import arena
from tests.harness import pick


def lay(prae, places, *lines, size="12x9"):
    """Hero, Pal and Foe take their turns in that order."""
    prae.do("combat start hero=12 pal=9 foe=5", f"map new {size}", *lines, f"map place {places}")


def pool(prae, line="strike -t foe"):
    return prae(f"{line} --preview")["pool"]


def test_flanked_needs_no_flag_and_why_names_who_flanks(prae):
    arena.seat(prae)
    lay(prae, "hero=c3 foe=d3 pal=e3")
    assert pool(prae) == 3 + 1
    assert "Flanked by Hero and Pal" in prae.text("strike -t foe --preview --why")
    prae.do("condition add prone -t pal")
    assert pool(prae) == 3


def test_an_ally_beside_you_protects_and_a_flag_still_adds(prae):
    arena.seat(prae)
    lay(prae, "hero=c3 foe=d3 pal=b3")
    assert pool(prae, "strike -c foe -t hero") == 3 - 1
    assert pool(prae, "strike -t foe --flanked") == 3 + 1


def test_a_large_creature_is_measured_from_its_nearest_space(prae):
    arena.seat(prae)
    lay(prae, "hero=c5")
    prae.do("combat add Ogre --hp 40 --size 2 --initiative 1", "map place ogre=e5")
    assert prae("map distance hero ogre")["distance"] == 1
    prae.refused("map place pal=f5", "Ogre")
    prae.refused("map place ogre=l5", "l5")
    # Its size is Brace 2.
    assert prae("move ogre --push 3")["to"] == "f5"


@pytest.mark.parametrize(
    ("style", "move", "critical_range"),
    [
        ("steady", None, 1),
        ("steady", "move d5", 0),
        ("dancer", "move d5", 1),
        ("dancer", None, 0),
        ("mover", "move f5", 2),
        ("mover", "move d5", 0),
        ("vanguard", None, 1),
        ("smasher", None, 1),
    ],
)
def test_a_fighting_style_follows_from_the_map(prae, style, move, critical_range):
    arena.seat(prae, styles=[style])
    lay(prae, "hero=c5 pal=a1 foe=l9")
    prae.do(*filter(None, [move]))
    beside = chr(ord(prae("map")["creatures"]["hero"]["at"][0]) + 1) + "5"
    prae.do(f"map place foe={beside}")
    # A 9 is a Mark with one more of Critical Range, and an 8 with two.
    assert prae("strike -t foe --dice 9,8,1")["marks"] == critical_range


def test_an_aura_reaches_those_beside_its_owner(prae):
    arena.seat_follower(prae, "adjunct")
    lay(prae, "hero=c3 foe=d3 pal=e3")
    assert prae("strike -c pal -t foe --dice 8,3,2,1 --dry-run")["dealt"] == 6 + 1
    prae.do("map place hero=a9")
    assert prae("strike -c pal -t foe --flanked --dice 8,3,2,1")["dealt"] == 6


@pytest.mark.parametrize("command", ["odds", "tn", "roll"])
def test_an_aura_counts_in_the_chance_of_a_task(prae, command):
    arena.seat(prae, "inspire")
    lay(prae, "hero=c3 foe=l9 pal=d3")
    # Inspire makes a 9 a Mark, so one die meets TN 10 on a 9 as well as a 10.
    assert pick(prae(f"{command} athletics jump adjust=7 -c pal"), "tn chance") == (10, 0.2)


def test_an_ability_has_its_range_and_the_gm_can_overrule_it(prae):
    arena.seat(prae, "cheer")
    lay(prae, "hero=a1 pal=e1 foe=l9")
    prae.refused("ability cheer --ally pal", "4", "3")
    prae.do("ability cheer --ally pal --anyway")
    assert "cheer" in " ".join(arena.held(prae, "pal"))


def test_granted_movement_is_printed_as_a_command_that_runs(prae):
    arena.seat(prae, "shove")
    lay(prae, "hero=c3 foe=d3 pal=a9")
    said = prae.text("strike -t foe --with shove --dice 9,2,1")
    (command,) = re.findall(r"prae (move [^`\n]*)", said)
    assert pick(prae(command), "kind to") == ("push", "g3")


def test_a_creature_that_is_struck_is_forced_half_of_what_was_left(prae):
    arena.seat(prae)
    lay(prae, "hero=b3 foe=c3 pal=e3")
    assert pick(prae("move foe --push 5"), "to damage") == ("d3", 4)
    assert prae("map")["creatures"]["pal"]["at"] == "g3"


def test_the_edge_stops_a_push_unhurt_and_a_pull_ends_beside_its_source(prae):
    arena.seat(prae)
    lay(prae, "hero=j3 foe=k3 pal=a9")
    assert pick(prae("move foe --push 5"), "to damage") == ("l3", 0)
    assert pick(prae("move foe --pull 5"), "to damage") == ("k3", 0)


def test_whoever_drops_to_0_on_the_way_stops_there(prae):
    arena.seat(prae, state={"hp": 2})
    prae.sheet("foe", npc=True, overrides={"punish": 3})
    lay(prae, "hero=c3 foe=d3 pal=a9")
    assert pick(prae("move a3"), "to punished_by") == ("c3", ["foe"])


def test_a_slide_passes_an_enemy_and_takes_no_move(prae):
    arena.seat(prae)
    lay(prae, "hero=a1 foe=b1 pal=l9", "map paint wall a2:d2")
    prae.refused("move c1", "c1")
    assert pick(prae("move c1 --slide"), "kind cost left.move") == ("slide", 3, 1)


def test_toward_goes_as_far_as_the_pace_allows(prae):
    arena.seat(prae)
    lay(prae, "hero=a1 foe=l1 pal=l9")
    assert pick(prae("move --toward foe"), "cost") == (6,)
    assert prae("map distance hero foe")["distance"] == 11 - 6


def test_moves_marks_the_spaces_that_draw_a_punish(prae):
    arena.seat(prae)
    prae.sheet("foe", npc=True, overrides={"punish": 3})
    lay(prae, "hero=c3 foe=d3 pal=a9")
    moves = prae("map --moves")["moves"]
    assert (moves["b3"]["punished_by"], moves["a3"]["punished_by"]) == ([], ["foe"])
    assert "d3" not in moves


def test_undo_covers_the_map(prae):
    arena.seat(prae)
    lay(prae, "hero=c3 foe=h3 pal=a9")
    prae.do("move e3", "map paint wall a1", "undo 2")
    assert pick(prae("map"), "creatures.hero.at rows.0") == ("c3", "." * 12)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("map new 131x3", ["130"]),
        ("map new wide", ["12x8"]),
        ("map paint lava c1", ["lava", "wall"]),
        ("map paint wall c3", ["c3", "Hero"]),
        ("move m1", ["m1", "l9"]),
        ("move l9", ["l9", "--sprint"]),
        ("blast --at z1", ["z1", "l9"]),
        ("blast at z1", ["z1"]),
        ("strike -t foe", ["5", "reach", "move"]),
    ],
)
def test_bad_input_says_why_and_the_way_out(prae, line, words):
    arena.seat(prae)
    lay(prae, "hero=c3 foe=h3 pal=a9")
    prae.refused(line, *words)


def test_a_ragged_map_names_its_row(prae):
    arena.seat(prae)
    lay(prae, "hero=c3", "map paint wall l4")
    path = prae.home / "encounter.toml"
    path.write_text(path.read_text().replace(" #", "", 1))
    prae.refused("map", "row 4")


def test_the_players_map_leaves_out_the_hidden(prae):
    arena.seat(prae)
    lay(prae, "hero=c3 foe=d3 pal=a9")
    prae.do("condition add hidden -t foe")
    assert "foe" not in (prae.text("map --players") + prae.text("map --players --json")).lower()
    assert "Foe" in prae.text("map")


@pytest.mark.parametrize("size", ["18x14", "52x52"])
def test_a_map_fits_80_by_24(prae, size, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")
    arena.seat(prae)
    lay(prae, "hero=r14 foe=q14 pal=p12", "map paint wall a1", "map paint fog b2", size=size)
    lines = prae.text("map").splitlines()
    assert len(lines) <= 23
    assert max(map(len, lines)) <= 80
    assert any(line.lstrip().startswith("14") for line in lines)


def test_the_map_is_drawn_in_ascii_too(prae, monkeypatch):
    arena.seat(prae)
    lay(prae, "hero=c3 foe=d3 pal=a9", "map paint wall a1")
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    drawn = prae.process("map", "--moves").stdout.decode("ascii")
    assert "?" not in drawn
    assert "Foe" in drawn
