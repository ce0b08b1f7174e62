"""Maps from other tools. The files are our own."""

import json

import pytest

from tests.harness import SITES, pick
from tests.sites.party import person, places

TOMB = json.loads((SITES / "tomb.json").read_text())


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


# Two rooms of 3 by 3, from b2 to g4, with a door between d3 and e3.
HUT = {
    "resolution": {"map_origin": {"x": 10, "y": 20}, "map_size": {"x": 8, "y": 5}},
    "line_of_sight": [
        points((11, 21), (17, 21), (17, 24), (11, 24), (11, 21)),
        points((14, 21), (14, 22)),
        points((14, 23), (14, 24)),
        points((90, 90), (95, 95)),
    ],
    "portals": [{"bounds": points((14, 22), (14, 23)), "closed": True}],
    "image": "A" * 2_000_000,
}


@pytest.fixture
def imports(prae, monkeypatch):
    monkeypatch.chdir(person(prae, "ace").home)

    def write(name, contents):
        (prae.home / name).write_bytes(
            contents if isinstance(contents, bytes) else json.dumps(contents).encode()
        )
        return f"map import {name}"

    return write


def test_a_watabou_dungeon(prae, imports):
    made = prae(imports("tomb.json", TOMB))
    assert pick(made, "name width height doors rooms") == ("Tomb of Nobody", 13, 11, 3, 4)
    shown = prae("explore tomb")
    assert shown["rows"] == [
        "#############",
        "##...########",
        "##...########",
        "###+####...##",
        "##....#.....#",
        "#.....+.....#",
        "##....#..1..#",
        "###+####...##",
        "##...########",
        "##...########",
        "#############",
    ]
    assert pick(shown, "creatures.ace.at doors.d4.bars doors.d8.secret doors.g6.locked") == (
        "b6",
        True,
        True,
        False,
    )
    # It has no word of the secret door to the south.
    assert "with columns. Ways lead north, east and west." in " ".join(prae("move --party d6")["notes"])
    assert prae("move --party room 1")["notes"][1:] == [
        "Room 1: A round room, 5 spaces across, with shallow water. A way leads west.",
        "GM: A chest with a key in it.",
    ]


@pytest.mark.parametrize("ending", ["dd2vtt", "uvtt", "df2vtt"])
def test_a_universal_vtt_map(prae, imports, ending):
    made = prae(imports(f"old_hut.{ending}", HUT))
    assert pick(made, "name width height doors rooms") == ("Old Hut", 8, 5, 1, 0)
    assert "90" not in (prae.home / "encounters" / "old-hut.toml").read_text()
    prae.do("explore old hut")
    assert places(prae)["ace"][0] in "bcdefg" and len(prae("map --players")["known"]) == 9
    prae.do("map place ace=e3")
    assert not prae("map distance d3 e3")["sight"]
    prae.do("door open e3")
    assert prae("map distance d3 e3")["sight"] and not prae("map distance d2 e2")["sight"]
    assert pick(prae("move b2"), "cost stopped") == (3, None)
    prae.refused("move a2", "no way")
    assert "|.   .   .  /.   .   .  |." in prae.text("map")


def test_nobody_threatens_across_a_drawn_wall_or_stands_astride_one(prae, imports):
    prae.sheet("ogre", npc=True, size=2).sheet("imp", npc=True)
    prae.do(imports("hut.uvtt", HUT), "explore hut", "map place ace=d2 imp=e2")
    assert prae("map")["creatures"]["ace"]["threats"] == 0
    prae.refused("strike -t imp", "wall")
    prae.do("map place imp=off ogre=f3")
    prae.refused("map place ogre=e3", "too large")


def test_the_file_takes_more_tables_at_its_end(prae, imports):
    prae.do(imports("tomb.json", TOMB) + " --name Tomb")
    path = prae.home / "encounters" / "tomb.toml"
    example = path.read_text().partition("dark.\n")[2].replace("# ", "").replace("#", "").replace("c4", "c3")
    path.write_text(path.read_text() + example + '[[doors]]\nat = "c6"\n[[rooms]]\nspaces = "b6"\n')
    shown = prae("explore tomb")
    assert pick(shown, "traps.c3.name doors.c6.open room") == ("Dart plate", False, "Room 5")
    assert len(shown["creatures"]) == 3


def test_no_encounter_is_overwritten_unasked(prae, imports):
    prae.do(imports("tomb.json", TOMB))
    prae.refused("map import tomb.json", "--replace")
    prae.refused(imports("tomb.json", b"{") + " --replace", "cut off")
    prae.do(imports("tomb.json", TOMB | {"story": "Rebuilt."}) + " --replace")
    assert "never finished" in prae.removed()["tomb-of-nobody.toml"]


def test_a_file_with_a_byte_order_mark_and_odd_text(prae, imports):
    odd = json.dumps(TOMB | {"title": 'A "../\u001b\ud800Tomb', "story": 'x\n"""\\'})
    assert prae(imports("tomb.json", b"\xef\xbb\xbf" + odd.encode()))["encounter"] == "a-tomb"
    assert 'x """\\' in prae("explore a-tomb")["notes"]


def sized(width, height):
    return HUT | {"resolution": {"map_size": {"x": width, "y": height}}}


@pytest.mark.parametrize(
    ("contents", "words"),
    [
        (b"", ["not JSON"]),
        (b"\x89PNG\r\n\x1a\n\xff", ["not JSON", "Universal VTT"]),
        (json.dumps(HUT).encode()[:-9], ["cut off"]),
        (b'{"a":' * 100_000, ["nests"]),
        ([1, 2], ["another kind"]),
        ({"walls": []}, ["another kind"]),
        (sized(131, 5), ["131x5", "130x130"]),
        (sized(0, 5), ["no spaces"]),
        (sized("wide", 5), ["map_size.x", "no number"]),
        (HUT | {"line_of_sight": [points((float("nan"), 1))]}, ["line_of_sight.x"]),
        (HUT | {"portals": [3]}, ["portals"]),
        ({"rects": []}, ["no floor"]),
        ({"rects": [{"x": 0, "y": 0, "w": 129, "h": 1}]}, ["131x3"]),
        ({"rects": [{"x": 0, "y": 0, "w": 10**9, "h": 1}]}, ["far off"]),
        (TOMB | {"doors": [{"x": 1}]}, ["doors.y"]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_refused_with_its_cause(prae, imports, contents, words):
    assert prae.refused(imports("bad.json", contents), "bad.json", *words)["code"] == "bad_file"


def test_the_largest_map_and_no_file(prae, imports):
    assert pick(prae(imports("big.uvtt", sized(130, 130))), "width height") == (130, 130)
    prae.refused("map import gone.json", "no file")
