"""Position and turns: rulings 115, 120, 132, 133, 145, 146, 148 and 149."""

import pytest

from tests.actions.arena import held, seat, seat_armed, shown
from tests.harness import pick

FIGHT = "combat start hero=20 foe=10 pal=5"


def lay(prae, places="hero=c3 foe=d3 pal=a1", size="12x7"):
    prae.do(FIGHT, f"map new {size}", f"map place {places}")


@pytest.mark.parametrize(
    ("poise", "brawn", "end"), [(1, 0, "g3"), (3, 0, "f3"), (4, 0, "f3"), (4, 1, "e3"), (6, 3, "c3")]
)
def test_passive_poise_braces_by_the_tn_that_it_meets(prae, poise, brawn, end):
    """Passive is 2 + rank + Brawn, and Brace is 1 at TN 5 and 1 more for each 2."""
    seat(prae)
    prae.sheet("hero", skills={"poise": poise}, attributes={"brawn": brawn})
    lay(prae, "foe=b3 hero=c3")
    assert prae("move hero --push 4 -c foe")["to"] == end


@pytest.mark.parametrize(("dice", "end"), [("9,2,1", "d3"), ("8,2,1", "f3")])
def test_a_rolled_brace_takes_the_place_of_the_passive_for_a_round(prae, dice, end):
    seat(prae, skills={"poise": 3})
    lay(prae, "foe=b3 hero=c3")
    prae.do(f"roll poise brace spaces=3 --dice {dice}", "next")
    assert prae("move hero --push 4 -c foe --dry-run")["to"] == end
    prae.do("next", "next", "next")
    assert prae("move hero --push 4 -c foe")["to"] == "f3"


@pytest.mark.parametrize("act", ["defend", "move", "roll lore"])
def test_a_delay_comes_before_anything_else(prae, act):
    seat(prae)
    prae.do(FIGHT, act)
    prae.refused("combat delay 3", "--anyway")


@pytest.mark.parametrize(
    "line", ["move --climb", "move --run", "roll athletics climb", "roll acrobatics climb"]
)
def test_the_prone_only_crawl(prae, line):
    seat(prae)
    prae.do(FIGHT, "condition add prone", "roll athletics crawl --dry-run")
    prae.refused(line, "prone")


def test_a_turn_has_one_kind_of_special_movement(prae):
    seat(prae)
    lay(prae, "hero=a3 foe=l7")
    prae.do("condition add quick 3", "move c3 --run", "move e3 --run")
    for line in ("move g3 --sprint", "move --swim", "roll athletics sprint"):
        prae.refused(line, "one kind")
    assert prae("show")["conditions"]["breached"] == 1


@pytest.mark.parametrize(("line", "word"), [("move foe c2", "step"), ("move foe c2 --slide", "slide")])
def test_what_draws_no_punish_cannot_be_punished(prae, line, word):
    seat(prae)
    lay(prae)
    prae.do("next", line)
    prae.refused("punish -t foe", word)


def test_coming_up_to_someone_is_not_leaving_them(prae):
    seat(prae)
    lay(prae, "hero=c3 foe=g3")
    prae.do("next", "move foe d3")
    prae.refused("punish -t foe")


def test_the_hidden_are_not_punished_the_dying_are_and_the_stunned_do_not(prae):
    seat(prae)
    prae.sheet("foe", npc=True, overrides={"punish": 2})
    lay(prae)
    for change, punishers in (
        ("set hp -1", ["foe"]),
        ("condition add hidden", []),
        ("condition add stunned -t foe", []),
    ):
        prae.do(change)
        assert prae("move a3 --dry-run")["punished_by"] == punishers
        prae.do("undo")
    prae.do("condition add hidden")
    prae.refused("punish -c foe -t hero", "hidden")


def test_walls_that_touch_at_a_corner_are_sealed(prae):
    seat(prae, "inspire")
    lay(prae, "hero=b2 foe=c3 pal=h8", "8x8 --square")
    prae.do("map paint wall a4,b3,c2,d1")
    assert pick(prae("map"), "creatures.hero.threats creatures.foe.threats") == (0, 0)
    prae.refused("strike -t foe", "wall")
    prae.do("map place foe=h1 pal=c3")
    assert prae("map")["creatures"]["hero"]["protected"] is False
    assert prae("odds lore -c pal")["critical_range"] == 0
    prae.refused("move d4")
    prae.do("map place hero=d4 foe=c3 pal=h8")
    assert pick(prae("move foe --push 2"), "to damage") == ("c3", 2)


@pytest.mark.parametrize(
    ("grid", "line", "path"),
    [
        ("--square", "move g2", "c2 d2 e2 f2 g2"),
        ("--square", "move b6", "b3 b4 b5 b6"),
        ("--square", "move --toward @g2", "c2 d2 e2 f2 g2"),
        ("--square", "move e5 --via e2", "c2 d2 e2 e3 e4 e5"),
        ("", "move g2", "c2 d2 e2 f2 g2"),
    ],
)
def test_a_move_goes_straight(prae, grid, line, path):
    seat(prae)
    lay(prae, "hero=b2 foe=l7", f"12x7 {grid}")
    assert prae(line)["path"] == path.split()


def test_the_best_blast_passes_over_the_hidden_and_a_dying_friend(prae):
    seat(prae)
    lay(prae, "hero=a3 foe=e3 pal=l7")
    prae.do(
        "combat add Imp --hp 9 --count 4 --initiative 1",
        "map place i1=e2 i2=f3 i3=d3 i4=e4",
        "condition add hidden -t foe",
    )
    prae.refused("blast -t foe --cast", "hidden")
    prae.do("map place foe=a7 pal=e3")
    assert "e3" in prae("blast --best")["area"]
    prae.do("set hp -9 -t pal")
    assert not {"e3", "a7"} & set(prae("blast --best")["area"])


def test_a_blast_from_off_the_map_has_its_area(prae):
    seat(prae, elements=["earth", "mud"])
    lay(prae, "foe=c2")
    prae.do("blast --at c2 --element mud --cast --dice 9,2,1")
    assert prae("map")["zones"] == [{"kind": "mud", "spaces": ["c2"]}] and shown(prae, "foe", "hp") == (29,)


@pytest.mark.parametrize(
    "line",
    [
        "strike -t pal",
        "scold pal",
        "blast -t pal --cast",
        "punish -t pal",
        "ability mark -t pal",
        "gain xp 1 -t pal",
        "level-up -c pal",
    ],
)
def test_the_dead_are_left_in_peace(prae, line):
    seat(prae, "mark")
    prae.do("damage 45 -t pal")
    prae.refused(line, "dead")


def test_the_dead_have_no_share(prae):
    seat(prae)
    prae.do("damage 45 -t pal", "gain xp 3 --party", "gain 2g --party", "gain 2g --party --split")
    assert (shown(prae, "pal", "xp toks"), shown(prae, "hero", "xp toks")) == ((0, 0), (3, 120))


@pytest.mark.parametrize("line", ["travel 2 --go", "rest short", "social invest maud attitude"])
def test_nobody_spends_hours_in_a_fight(prae, line):
    seat(prae)
    prae.do(FIGHT, "travel 2")
    prae.refused(line, "fight")


def test_a_fight_is_decided_once_a_side_is_down_or_gone(prae):
    seat(prae)
    assert prae("combat start hero=9 pal=5")["decided"] is None
    assert prae("combat add foe --initiative 1")["decided"] is None
    assert "won" in prae.text("damage 30 -t foe --dry-run") and "won" not in prae.text(
        "damage 29 -t foe --dry-run"
    )
    assert prae("combat remove foe --dry-run")["decided"] == "won"
    assert "lost" not in prae.text("damage 30") and "lost" in prae.text("damage 30 -t pal")
    assert prae("combat")["decided"] == "lost"


def test_a_thrown_weapon_is_out_of_hand_until_it_is_picked_up(prae):
    seat_armed(prae, "dagger")
    throw = "strike dagger --thrown -t foe --dice 2,3,4"
    prae.do(FIGHT, throw)
    prae.refused(throw, "thrown", "gear equip")
    assert prae("strike -t foe --preview")["weapon"] == "unarmed"
    prae.do("gear equip dagger", throw, "combat end")
    assert prae("strike -t foe --preview")["weapon"] == "dagger"


@pytest.mark.parametrize(
    ("way", "ability", "places", "wider"),
    [("berserker", "mark", "hero=c3 foe=d3 pal=a1", 1), ("overseer", "inspire", "hero=c3 foe=l7 pal=d3", 1)],
)
def test_critical_range_from_the_map_counts_for_a_skill(prae, way, ability, places, wider):
    """Reckless is for the hero and Inspire for the pal. Oversight is only for attacks, and adds nothing."""
    seat(prae, ability, way=way)
    lay(prae, places)
    roller = "hero" if way == "berserker" else "pal"
    assert prae(f"roll lore --dice 9 -c {roller}")["marks"] == wider
    assert held(prae, roller) == set()


def test_an_opened_kit_sells_as_what_is_left(prae):
    (prae.home / "homebrew.toml").write_text(
        '[gear.nail]\nload = 0\ncost = "10t"\n'
        '[gear.box]\nkind = "kit"\nload = 1\ncost = "30t"\ncontents = { nail = 4 }\n'
    )
    prae.sheet("hero", gear={"box": 2})

    def price(count):
        return prae(f"gear sell box {count} --dry-run")["price"]

    assert (price(1), price(2)) == (15, 30)
    prae.do("gear drop nail 2")
    assert (price(1), price(2)) == (15, 25)
    prae.do("gear drop nail 5")
    assert (price(1), price(2)) == (5, 5)
    prae.sheet("pal").do("give box -t pal")
    assert (price(1), prae("gear sell box -c pal")["price"]) == (0, 5)
