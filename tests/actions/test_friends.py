"""Playing with one sheet, while the others use paper."""

import pytest

from tests.actions.arena import seat, seat_follower
from tests.harness import pick


def told(report):
    return [note for note in report["notes"] if note.startswith("Tell")]


@pytest.fixture
def table(prae):
    seat(prae, "shelter", "cheer", "weak spot", "dodge", "bind", gear={"torch": 3}, purse={"nights": 9})
    prae.do("friend add Bram 'Old Tom'")
    return prae


def test_a_friend_can_be_told_to_empty_their_purse(table):
    assert told(table("set 0g -t bram")) == ["Tell Bram: set Toks to 0."]


def test_the_list(table):
    assert table("friend add bram, and Wren")["friends"] == ["Bram", "Old Tom", "Wren"]
    assert table("friend remove tom")["friends"] == ["Bram", "Wren"]
    table.do("undo")
    assert table("friend")["friends"] == ["Bram", "Old Tom", "Wren"]
    table.refused("friend add pal", "has a sheet")
    table.refused("damage 3 -t nobody", "prae friend add Nobody")
    table.refused("show bram", "elsewhere")
    table.refused("roll lore -c bram", "elsewhere")


@pytest.mark.parametrize(
    ("line", "said", "key", "value"),
    [
        ("give 5g -t bram", "gain 5g", "toks", 4 * 30),
        ("give torch 2 -t bram", "gain Torch x2", "gear.Torch", 1),
        ("give mana -t bram", "gain 1 mana", "mana", 2),
        ("give 2g -c bram -t hero", "spend 2g", "toks", 11 * 30),
        ("give rope -c bram -t hero", "lose Rope", "gear.Rope", 1),
        ("ability cheer -t bram", "gain Short Cheer", "momentum", 9),
        ("damage 6 -t bram", "take 6 damage", "hp", 30),
        ("heal 4 -c bram", "heal 4", "hp", 30),
        ("condition add burning 2 -t bram", "gain Combat Burning x2", "conditions", {}),
        ("condition remove burning -t bram", "remove Burning", "conditions", {}),
        ("gain xp 3 -t bram", "gain 3 XP", "xp", 0),
        ("react shelter -t bram", "Shelter", "momentum", 7),
        ("stabilize -t bram --below 7 --dice 7", "stable", "hp", 30),
        ("stabilize -t bram --below 7 --dice 6", "take 1 damage", "hp", 30),
        ("contest lore --vs bram --dice 6", "roll Lore against 6", "hp", 30),
    ],
)
def test_my_side_changes_and_they_are_told(table, line, said, key, value):
    (note,) = told(table(line))
    assert note.startswith("Tell Bram") and said in note
    assert pick(table("show"), key) == (value,)
    assert sorted(path.stem for path in table.files() if path.parent.name != "story") == [
        "config",
        "foe",
        "hero",
        "pal",
    ]


def test_praise(table):
    # Spirit 1, so a 9 reaches Praise's 10.
    praised = table("scold bram --dice 9,10,8")
    assert pick(praised, "hits targets.0.healing targets.0.hp") == (2, 6, None)
    assert "heal 6" in told(praised)[0]


def test_a_friend_shelters_me(table):
    table.do("damage 9")
    assert told(table("react shelter -c bram")) == ["Tell Bram: spend 2 Momentum."]
    assert table("show")["hp"] == 25


def test_borrowed_mana(prae):
    prae.seat("mira").do("friend add Bram")
    assert told(prae("ritual sigil explosive=3 --cast --from bram=2")) == ["Tell Bram: spend 2 mana."]
    assert told(prae("borrow 1 mana from bram")) == ["Tell Bram: spend 1 mana."]
    assert prae("show")["mana"] == 2


def test_being_stabilized(table):
    table.refused("stabilize --by bram", "not dying")
    table.do("damage 33", "stabilize --by bram", "next")
    assert pick(table("show"), "hp stabilized") == (-3, True)


def test_a_friend_is_said_to_stabilize_me(table):
    table.do("damage 33", "bram stabilizes me")
    assert table("show")["stabilized"]


def test_a_friend_in_the_order(table):
    table.refused("combat start hero=9 bram", "Bram=12")
    assert table("combat start hero=9 bram=12")["order"] == ["Bram", "Hero"]
    table.refused("friend remove bram", "in the fight")
    assert "Tell" not in table.do("use --turn", "next", "next", "combat back", "combat", "combat end")


def test_a_scold_split_between_guards(table):
    split = table("scold --guard 8=2,11=1 --dice 7,6,9")
    assert [(row["pool"], row["hits"]) for row in split["targets"]] == [(2, 1), (1, 0)]
    assert [row["pool"] for row in table("scold --guard 8 --guard 9 --preview")["targets"]] == [2, 1]


def test_a_tone_that_needs_their_health(prae):
    seat(prae, tones=["shattering"])
    assert "Shattering" in prae("scold --guard 9 --dice 7,1,2")["notes"][0]
    assert prae("scold --guard 9 --target-is marred --dice 7,1,2")["hits"] == 1


def test_an_enemy_whose_hp_is_unknown(table):
    table.do("combat start hero=9", "combat add Bandit --guard 8 --initiative 3", "damage 35 -t bandit")
    assert pick(table("damage 5 -t bandit"), "damage_taken hp changes.0.new") == (40, None, 40)
    assert pick(table("combat"), "combatants.1.damage_taken combatants.1.max_hp") == (40, None)
    assert "took 40" in table.text("combat") and "took 40" in table.text("show bandit")
    table.do("set hp 6 -t bandit")
    assert pick(table("show bandit"), "hp max_hp") == (6, 46)


def test_a_punish_on_nobody(table):
    table.do("combat start hero=9")
    assert table("punish")["damage"] == 3
    table.refused("punish", "no Reaction")


def test_the_others_act_between_my_turns(table):
    assert "fight of one" in table.text("combat start hero=9")
    table.do("set momentum 4", "damage 9", "react dodge")
    ended = table("end turn")
    assert pick(ended, "round between left.action left.reaction") == (1, True, 0, 0)
    assert any("Bind" in note for note in ended["notes"])
    table.refused("end turn", "prae next")
    table.do("damage 9")
    table.refused("react dodge", "no Reaction")
    assert pick(table("next"), "round between left.reaction") == (2, None, 1)
    assert table("show")["momentum"] == 3


def test_whose_round_condition_it_is(table):
    """Mine ends with my next turn; an enemy's ends with theirs, which comes after it (line 1922)."""
    table.do("combat start hero=9", "defend", "end turn", "condition add round impaired", "next")
    assert table("show")["conditions"] == {"covered": 1, "impaired": 1}
    table.do("end turn")
    assert table("show")["conditions"] == {"impaired": 1}
    table.do("next")
    assert table("show")["conditions"] == {}
    table.do("combat back")
    assert pick(table("combat"), "round between") == (2, True)
    table.do("combat back")
    assert pick(table("show"), "conditions") == ({"covered": 1, "impaired": 1},)


def test_my_weak_spot_is_remembered(table):
    table.do("ability weak spot --dice 7")
    assert any("A 7 shows" in note for note in table("strike --guard 8 --dice 7,2,1")["notes"])
    assert "notes" not in table("strike --guard 8 --dice 8,2,1")


def test_every_point_of_damage_has_its_source(prae):
    seat_follower(prae, "sculptor", tones=["cutting"])
    assert "Hero takes 1 (1 Carve)" in prae.text("ability carve")
    assert "3 for 1 hit, +2 Cutting" in prae.text("scold -t foe --dice 9,1,2")
