"""The policy for players' characters, through `auto`."""

import pytest

from tests.harness import pick


def table(prae, places, *lines, abilities=(), skills=None, state=None, foes=2, **ace):
    """Ace acts first, with 3 Momentum. Each orc has 30 HP and Guard 8, and hits for 6."""
    skills, attributes = skills or {"strike": 3}, {"body": 3, "mind": 3, "spirit": 3}
    state = {"mana": 0} | (state or {})
    prae.sheet("ace", abilities=list(abilities), skills=skills, attributes=attributes, state=state, **ace)
    prae.sheet("pal", skills={"strike": 3}, overrides={"strike_damage": 6})
    prae.sheet("orc", npc=True, overrides={"guard": 8}, attacks={"axe": {"pool": 3, "mod": 2, "damage": 6}})
    prae.do(f"combat start ace=12 pal=9 orc:{foes}=5")
    if places:
        prae.do("map new 16x7 --square", f"map place {places}")
    prae.do(*lines)


def advice(prae):
    return " | ".join(prae("auto --dry-run")["commands"])


def test_advice_has_its_reason_and_its_commands_and_changes_nothing(prae):
    table(prae, "ace=c3 pal=a1 o1=b3 o2=d3", "set hp 2 -t o2")
    before, said = prae.files(), prae.text("auto --dry-run").splitlines()
    assert said[0] == "Ace attacks Orc 2, whom a hit should drop"
    assert '  prae strike unarmed -t "orc 2" -c ace' in said
    assert prae.files() == before
    prae.do("auto --dice 9,2,1")
    assert (prae("show o2")["hp"], prae("combat")["turn"]) == (2 - 3, "Ace")


def test_with_no_map_it_still_chooses_a_target(prae):
    table(prae, None, "set hp 9 -t o2")
    assert pick(prae("auto"), "target to") == ("orc 2", None)


def test_surge_is_played_only_where_it_heals(prae):
    table(prae, "ace=c3 pal=a1 o1=d3 o2=p7", abilities=["surge"])
    assert "surge" not in advice(prae)
    prae.do("set hp 20")
    assert "surge" not in advice(prae)
    prae.do("set hp 12")
    assert "surge=2" in advice(prae)


def test_a_blast_spares_a_dying_friend(prae):
    table(prae, "ace=a3 pal=f3 o1=e3 o2=g3", "set hp -1 -c pal", skills={"blast": 4})
    assert "f3" not in prae("auto --dry-run")["attack"]["area"]


def test_an_archer_steps_to_a_clear_line(prae):
    gear = {"short bow": 1, "arrows": 10}
    table(prae, "ace=a3 pal=b3 o1=d3", foes=1, gear=gear, equipped=["short bow"])
    assert prae("strike -t o1 --preview")["pool"] == 2
    assert prae("auto --dry-run")["attack"]["pool"] == 3


def test_with_nobody_in_reach_it_defends_or_praises(prae):
    table(prae, "ace=a3 pal=a4 o1=o3 o2=o4", skills={"scold": 3})
    assert "defend -c ace" in advice(prae)
    prae.do("set hp 11 -c pal", "condition add slow -t ace")
    assert "scold -t pal" in advice(prae)


def test_it_cleanses_what_would_cost_more_than_the_recovery(prae):
    table(prae, "ace=c3 pal=a1 o1=d3 o2=p7", "condition add burning 4")
    assert advice(prae).startswith("cleanse burning --focus")


def test_it_goes_to_a_friend_who_is_about_to_die(prae):
    table(prae, "ace=c3 pal=g3 o1=p1 o2=p7", "set hp -9 -c pal")
    assert "stabilize pal" in advice(prae)


def test_a_granted_slide_makes_a_flank(prae):
    table(prae, "ace=c3 pal=d2 o1=d3 o2=p7", way="overseer")
    prae.do("condition add slow -t ace", "auto --seed 1")
    assert prae("map")["creatures"]["orc 1"]["flanked"]


@pytest.mark.parametrize(("condition", "is_played"), [("round stunned", True), ("round covered", False)])
def test_a_homebrew_ability_is_played_for_what_it_does(prae, condition, is_played):
    (prae.home / "homebrew.toml").write_text(
        '[abilities.glare]\nskill = "compel"\nkind = "trick"\nrange = 3\n'
        f'uses = [{{ cost = 2, hostile = true, steps = [{{ to = "target", condition = "{condition}" }}] }}]\n'
    )
    table(prae, "ace=c3 pal=a1 o1=d3 o2=p7", abilities=["glare"])
    assert ("ability glare" in advice(prae)) == is_played


def test_an_absent_friend_keeps_half_of_their_mana(prae):
    table(prae, "ace=c3 pal=a1 o1=d3 o2=e3", "set momentum 0", abilities=["pin"], state={"mana": 3})
    assert "convert" in advice(prae)
    prae.do("set mana 2")
    assert "convert" not in advice(prae)


@pytest.mark.parametrize(
    ("attitudes", "others", "target"),
    [
        ([], 30, "pal"),
        (["dislike lowest hp"], 30, "pal"),
        (["hate dying"], 30, "ace"),
        (["hate ace"], 30, "ace"),
        ([], -2, "ace"),
    ],
)
def test_a_monster_spares_the_dying_unless_it_names_them_or_nobody_is_left(prae, attitudes, others, target):
    prae.sheet("ace", state={"hp": -1}).sheet("pal", state={"hp": others})
    prae.sheet("orc", npc=True, attitudes=attitudes).do("combat start orc=12 ace=9 pal=7")
    prae.do("map new 9x3", "map place orc=a1 ace=b1 pal=f3")
    assert prae("auto")["target"] == target


def test_it_attacks_from_where_it_is_and_then_goes_to_a_friend_who_has_just_dropped(prae):
    table(prae, "ace=c3 pal=g3 o1=a1 o2=p7", "set hp 0 -c pal", skills={"scold": 4, "survival": 3})
    prae.do("auto --dice 9,9,9,9,9,9,9")
    assert prae("show o1")["hp"] < 30
    assert prae("show pal")["stabilized"]


def test_an_enemy_on_one_hp_is_finished_before_a_fresh_one_is_begun(prae):
    table(prae, "ace=c3 pal=a1 o1=b3 o2=d3", "set hp 1 -t o2", overrides={"strike_damage": 8})
    assert prae("auto --dry-run")["target"] == "orc 2"


def test_deter_is_not_for_the_friend_who_can_best_bear_the_blows(prae):
    table(prae, "ace=c3 pal=e3 o1=f3 o2=f4", "set hp 5", abilities=["deter"], skills={"scold": 3})
    assert "deter" not in advice(prae)


def test_it_steps_away_from_a_monster_that_scalds_those_beside_it(prae):
    table(prae, "ace=c3 pal=p1 o1=d3", foes=1)
    assert "move" not in " ".join(prae("auto --dry-run --dice 1,1,1")["commands"])
    prae.do("combat end")
    vents = {"name": "Vents", "on": "turn end", "steps": [{"to": "around", "damage": 5}]}
    prae.sheet("stove", npc=True, traits=[vents]).do("combat start ace=12 stove=5", "map new 16x7 --square")
    prae.do("map place ace=c3 stove=d3", "auto --dice 1,1,1")
    assert prae("map distance ace stove")["distance"] == 2


def test_no_slide_takes_it_out_of_reach_before_its_attack(prae):
    table(prae, "ace=c3 pal=a3 o1=d3 o2=d4", "set hp 6", abilities=["dance"])
    assert prae("auto --dry-run")["attack"]


def test_it_dares_a_punish_to_drop_an_enemy(prae):
    table(prae, "ace=c3 pal=a1 o1=d3 o2=h3", "set hp 2 -t o2", overrides={"strike_damage": 8})
    assert prae("auto --dry-run")["target"] == "orc 2"


def test_spikes_are_not_loosed_on_a_friend_for_an_enemy_whom_the_blow_drops(prae):
    ace = {"way": "battlerager", "overrides": {"strike_damage": 8}}
    table(prae, "ace=c3 pal=b3 o1=d3", "set hp 3 -t orc", "condition add restrained -t ace", foes=1, **ace)
    assert "battle stance" not in advice(prae)


def test_deter_is_not_for_a_friend_who_has_it_from_another(prae):
    table(prae, "ace=c3 pal=e3 o1=f3 o2=f4", "set hp 5 -c pal", abilities=["deter"], skills={"scold": 3})
    assert "deter" in advice(prae)
    prae.do("condition add round deterred -t pal --by pal", "condition add round protected -t pal --by pal")
    assert "deter" not in advice(prae)


def test_no_momentum_goes_on_hampering_an_enemy_whom_the_blow_drops(prae):
    table(prae, "ace=c3 pal=e3 o1=d3 o2=p7", abilities=["lure"], overrides={"strike_damage": 8})
    prae.do("set momentum 20", "set hp 4 -t o1")
    assert "lure" not in advice(prae)


def test_it_does_not_push_a_friend_out_of_its_own_secure(prae):
    table(prae, "ace=c3 pal=c4 o1=d3 o2=e3", "set hp 5 -c pal", way="sentinel", abilities=["roar"])
    prae.do("ability secure --ally pal -c ace", "set momentum 12", "auto --seed 1")
    assert prae("map distance ace pal")["distance"] == 1
