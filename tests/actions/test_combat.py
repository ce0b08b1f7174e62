import pytest

from tests.harness import pick


@pytest.fixture
def fight(prae):
    """Bram, then Wren and Mira tied at 9, which Wren's higher modifier wins."""
    prae.seat("mira", "bram", "wren", "howler").do("combat start mira=9 wren=9 bram=12")
    return prae


def test_the_order(fight):
    assert pick(fight("combat"), "round turn order") == (1, "Bram Oake", ["Bram Oake", "Wren", "Mira Quill"])


def test_initiative_is_a_d10_and_the_modifier(prae):
    rows = prae.seat("mira", "bram", "howler")("combat start --dice 6,5")["combatants"]
    assert [pick(row, "name initiative_roll") for row in rows] == [("Mira Quill", 7), ("Bram Oake", 6)]


def test_momentum_comes_on_the_first_turn_and_after_each(fight):
    assert [row["momentum"] for row in fight("combat")["combatants"]] == [3, 0, 0]
    fight.do("next", "next")
    assert [row["momentum"] for row in fight("next")["combatants"]] == [4, 5, 4]
    fight.do("combat end")
    assert fight("show wren")["momentum"] == 0


def test_an_effect_ends_on_its_creators_turn_when_initiatives_tie(fight):
    fight.do("next", "next", "condition add round slow -t bram")
    held = [pick(fight("next"), "turn combatants.0.conditions.slow") for _ in range(4)]
    assert held == [("Bram Oake", 1), ("Wren", 1), ("Mira Quill", 1), ("Bram Oake", None)]


def test_going_back_never_ticks_twice(fight):
    fight.do("condition add burning 2 -t wren", "condition add round slow --by wren", "next")
    before = fight("combat")
    fight.do("combat back", "next", "next", "next", "combat back", "combat back")
    assert fight("combat") == before
    assert fight("show wren")["hp"] == 28


def test_going_back_keeps_what_else_happened(fight):
    fight.do("condition add burning 2 -t wren", "next", "damage 5 --type pure -t wren", "combat back")
    assert pick(fight("show wren"), "hp momentum") == (25, 0)


def test_removing_the_one_whose_turn_it_is(fight):
    fight.do("next")
    assert pick(fight("combat remove wren"), "round turn combatants.1.momentum") == (1, "Mira Quill", 3)
    assert pick(fight("combat remove mira"), "round turn") == (2, "Bram Oake")
    assert fight("combat remove bram")["order"] == []


def test_what_a_departed_creator_made_still_ends(fight):
    fight.do("condition add round slow -t mira", "combat remove bram", "next")
    assert fight("show")["conditions"] == {"slow": 1}
    # Bram's turn would have opened round 2 (ruling 124).
    fight.do("next")
    assert fight("show")["conditions"] == {}


def test_undo_does_not_add_back_clamped_damage(fight):
    before = fight.files()
    fight.do("damage 500 -t wren", "undo")
    assert fight.files() == before


def test_delaying_does_not_repeat_the_upkeep(fight):
    fight.refused("combat delay 13", "lower")
    assert pick(fight("combat delay 3"), "turn order") == ("Wren", ["Wren", "Mira Quill", "Bram Oake"])
    fight.do("next")
    assert pick(fight("next"), "round turn combatants.2.momentum") == (1, "Bram Oake", 3)


def test_dying_and_bleeding(fight):
    fight.do("set hp -2 -c bram", "defend -c bram", "next")
    # 1 for the Action, and 1 as the turn ends.
    assert fight("show bram")["hp"] == -4


def test_stern_builds_until_the_next_turn(fight):
    fight.do("next", "damage 5 -t bram", "damage 5 -t bram")
    assert pick(fight("show bram"), "hp armor") == (54, 5)
    fight.do("next", "next")
    assert fight("show bram")["armor"] == 3


def test_over_9_power_only_the_marks_are_kept(fight):
    fight.do("next", "next", "gain power 8", "blast --cast --dice 5,5,1", "next", "next", "next")
    assert fight("show")["power"] == 2


def test_copies_leave_the_monsters_sheet_alone(fight):
    sheet = fight.path("howler").read_bytes()
    fight.do(
        "combat add howler --count 2 --initiative 10",
        "combat add howler --count 1 --initiative 2",
        "damage 30 -t h1",
    )
    fight.refused("damage 3 -t howler", "Howler 1, Howler 2 or Howler 3")
    assert fight("next")["turn"] == "Howler 2"
    assert fight.path("howler").read_bytes() == sheet


def test_a_newcomer_waits_unless_the_round_starts_over(fight):
    assert fight("combat add Bandit --hp 9 --initiative 20")["turn"] == "Bram Oake"
    assert fight("combat add Chief --hp 9 --initiative 15 --now")["turn"] == "Bandit"
    fight.do("next")
    assert pick(fight("next"), "round turn combatants.2.momentum") == (1, "Bram Oake", 3)


def test_players_see_no_enemy_numbers(fight):
    fight.do("combat add Ogre --hp 77 --guard 13 --initiative 1", "damage 30 -t ogre")
    assert fight.text("combat --players").splitlines()[-1].split() == ["1", "Ogre", "Marred"]
    assert not fight("combat --players")["combatants"][-1].keys() & {"hp", "max_hp", "guard", "armor"}


def test_following_the_turn(fight):
    fight.do("use --turn", "next")
    assert fight("show")["name"] == "Wren"
    fight.do("combat end")
    assert fight("show")["name"] == "Mira Quill"


def test_a_fight_outlives_a_lost_sheet_and_a_broken_file(fight):
    fight.path("wren").unlink()
    fight.refused("next", "combat remove")
    fight.do("combat remove wren", "next")
    (fight.home / "encounter.toml").write_text("round = [")
    fight.refused("next", "encounter.toml", "combat end")
    fight.do("roll lore", "combat end")
    assert fight("combat")["round"] is None
