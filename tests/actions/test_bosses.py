"""What makes a boss: resistances, routines, shapes, recharge, pushes, flight and traits (ruling 134)."""

import math
import random

import pytest

from praecli.engine.board.grid import grid
from tests.harness import pick

CLAW = {"pool": 1, "mod": 5, "damage": 5}
THORNS = {"name": "Thorns", "on": "damaged", "steps": [{"to": "attacker", "damage": 2, "type": "pure"}]}


def seat(prae, places=None, **boss):
    """Ace and Pal have 30 HP and Guard 7, and Strike with one die for 6. Boss has 60 HP and Guard 5."""
    for stem in ("ace", "pal"):
        prae.sheet(stem, abilities=["dodge", "tweak"], overrides={"strike_damage": 6}, state={"momentum": 6})
    prae.sheet("imp", npc=True, overrides={"max_hp": 9})
    overrides = {"max_hp": 60, "guard": 5} | boss.pop("overrides", {})
    prae.sheet("boss", npc=True, overrides=overrides, **{"attacks": {"claw": CLAW}} | boss)
    prae.do("combat start boss=12 ace=9 pal=7")
    if places:
        prae.do("map new 12x7 --square", f"map place {places}")


def hp(prae, *names):
    return [prae(f"show {name}")["hp"] for name in names]


def at(prae, key):
    return prae("map")["creatures"][key]["at"]


@pytest.mark.parametrize(
    ("kind", "dealt"),
    [("fire", 7 - 3 - 1), ("cold", 7 + 2 - 1), ("psychic", 7 - 2), ("pure", 7), ("piercing", 0)],
)
def test_a_resistance_is_taken_with_armor_and_an_immunity_stops_a_type(prae, kind, dealt):
    seat(prae, overrides={"armor": 1}, resist={"Fire": "3", "cold": -2, "psychic": 2}, immune=["Piercing"])
    assert prae(f"damage 7 --type {kind} -t boss")["dealt"] == dealt


def test_a_preview_counts_a_resistance_and_tells_of_a_trait(prae):
    seat(prae, resist={"bludgeoning": 4}, traits=[THORNS])
    preview = prae("strike -t boss --preview")
    # A 5 to a 9 deals 6 - 4, and a 10 a Mark more.
    assert preview["expected_dealt"] == pytest.approx(0.5 * 2 + 0.1 * 3)
    assert "Boss has Thorns: when damaged, the attacker takes 2 Pure." in preview["notes"]


def test_an_immunity_stops_a_condition_and_a_position(prae):
    seat(prae, "boss=c3 ace=b3 pal=d3", immune=["burning", "flanked"])
    assert "immune to Burning" in prae.text("condition add burning 2 -t boss")
    assert prae("show boss")["conditions"] == {}
    assert prae("strike -t boss --preview")["pool"] == 1


def test_a_routine_is_one_action_and_each_blow_can_be_dodged(prae):
    seat(prae, attacks={"claw": CLAW, "bite": CLAW | {"damage": 9}}, routine=["claw", "bite"])
    first = prae("attack -c boss -t ace --dice 9")
    second = prae("attack -c boss -t ace --dice 1")
    assert pick(second, "weapon hit over_budget") == ("bite", False, None)
    assert "Bite" in first["notes"][-1]
    prae.do("react dodge -c ace")
    assert hp(prae, "ace") == [30 - 5 + 4]
    assert prae("attack -c boss -t ace --dice 1")["over_budget"]


def test_auto_turns_the_rest_of_a_routine_on_someone_still_standing(prae):
    seat(prae, "boss=c3 ace=b3 pal=d3", tactic="dumb", routine=["claw", "claw"])
    prae.do("set hp 4 -c ace", "auto --dice 9,9")
    assert hp(prae, "ace", "pal") == [4 - 5, 30 - 5]


@pytest.mark.parametrize("square", [False, True])
def test_a_cone_is_30_degrees_each_way(square):
    layout, rng = grid(13, 13, square), random.Random(1)

    def bearing(start, end):
        (row, column), (to_row, to_column) = divmod(start, 13), divmod(end, 13)
        if square:
            return math.atan2(to_row - row, to_column - column)
        return math.atan2((to_row - row) * math.sqrt(3) / 2, to_column - column + (to_row % 2 - row % 2) / 2)

    for _ in range(2000):
        start, aim, space = rng.sample(range(169), 3)
        apart = abs(math.remainder(bearing(start, aim) - bearing(start, space), math.tau))
        assert layout.is_within_30_degrees(start, aim, space) == (apart < math.pi / 6 + 1e-9)


def test_a_line_goes_on_past_its_aim_as_far_as_a_wall(prae):
    seat(prae, "boss=a3 ace=e3 pal=h3", attacks={"ray": {"damage": 6, "range": 9, "shape": "line"}})
    assert prae("attack ray -c boss --at b3 --preview")["area"] == [f"{column}3" for column in "bcdefghij"]
    prae.do("map paint wall g3", "attack ray -c boss --at b3")
    assert hp(prae, "ace", "pal", "boss") == [24, 30, 60]
    prae.refused("attack ray -c boss -t pal", "No aim", "Pal")


def test_auto_points_a_cone_between_two_and_waits_for_it_to_recharge(prae):
    breath = {"damage": 9, "range": 4, "shape": "cone", "recharge": 2}
    seat(prae, "boss=a4 ace=d3 pal=d5", attacks={"claw": CLAW, "breath": breath}, tactic="hold")
    prae.do("auto")
    assert hp(prae, "ace", "pal") == [21, 21]
    prae.do("next", "next", "next")
    prae.refused("attack breath -c boss -t ace", "round 3")
    assert prae("auto --dry-run")["attack"]["weapon"] == "claw"
    prae.do("next", "next", "next", "attack breath -c boss -t ace")


def test_a_push_is_made_at_once_and_a_wall_hurts(prae):
    seat(prae, "boss=c3 ace=d3 pal=a1", attacks={"ram": CLAW | {"push": 3}})
    prae.do("attack -c boss -t ace --dice 1")
    assert at(prae, "ace") == "d3"
    prae.do("undo", "map paint wall f3", "attack -c boss -t ace --dice 9")
    assert (at(prae, "ace"), hp(prae, "ace")) == ("e3", [30 - 5 - 2])
    prae.do("move pal --push 1 -c boss", "map clear")
    assert "Ram: Ace is pushed 3." in prae("attack -c boss -t ace --dice 9")["notes"]


def test_a_flier_passes_over_all_but_walls_and_lands_on_a_free_space(prae):
    seat(prae, "boss=a3 ace=c3 pal=l7", flies=True)
    prae.do("map paint obstacle b1:b7", "map paint difficult=4 d1:d7", "map paint wall f1:f7")
    assert prae("move boss e3 --no-punish --dry-run")["cost"] == 4
    prae.refused("move boss b3", "obstacle")
    prae.refused("move boss g3", "no way")


def test_standing_effects_add_to_an_override_and_a_phase_brings_its_own(prae):
    hide = {"name": "Hide", "effects": [{"to": "guard", "amount": 2}, {"to": "category", "amount": 1}]}
    fury = {"name": "Fury", "on": "marred", "effects": [{"to": "damage", "amount": 3}]}
    seat(prae, traits=[hide, fury])
    assert pick(prae("show boss"), "guard max_hp") == (5 + 2, 60 + 3)
    assert prae("attack -c boss -t ace --dice 9 --dry-run")["damage"] == 5
    prae.do("set hp 42 -t boss")
    assert prae("attack -c boss -t ace --dice 9 --dry-run")["damage"] == 5 + 3
    prae.do("combat end")
    assert prae("attack -c boss -t ace --dice 9 --dry-run")["damage"] == 5


@pytest.mark.parametrize(("cue", "after_a_miss", "after_a_hit"), [("attacked", 28, 28), ("damaged", 30, 28)])
def test_a_trait_answers_a_blow_once_though_a_reaction_amends_it(prae, cue, after_a_miss, after_a_hit):
    seat(prae, traits=[THORNS | {"on": cue}])
    prae.do("strike -t boss --dice 1")
    assert hp(prae, "ace") == [after_a_miss]
    prae.do("react tweak --dice 9")
    assert hp(prae, "ace", "boss") == [after_a_hit, 60 - 6]


def test_a_trait_of_a_turn_is_taken_back_with_it(prae):
    vents = {"name": "Vents", "on": "turn end", "steps": [{"to": "around", "damage": 3, "type": "fire"}]}
    mend = {"name": "Mend", "on": "turn start", "steps": [{"heal": 4}]}
    seat(prae, "boss=c3 ace=b3 pal=h3", traits=[vents, mend], state={"hp": 45})
    prae.do("next")
    assert hp(prae, "boss", "ace", "pal") == [45 + 4, 27, 30]
    prae.do("combat back")
    assert hp(prae, "ace") == [30]


def test_one_blow_brings_every_phase_that_it_passes_and_the_fight_goes_on(prae):
    cues = ("marred", "desperate", "dropped")
    seat(prae, "boss=c3 ace=b3 pal=h3", traits=[{"name": cue, "on": cue, "summon": "imp"} for cue in cues])
    prae.do("damage 60 --type pure -t boss")
    assert pick(prae("combat"), "order decided") == (["Boss", "Imp 1", "Imp 2", "Imp 3", "Ace", "Pal"], None)
    assert max(prae(f"map distance @c3 'imp {number}'")["distance"] for number in (1, 2, 3)) == 1
    prae.do("undo")
    assert prae("combat")["order"] == ["Boss", "Ace", "Pal"]


def test_traits_that_set_each_other_off_stop_at_10(prae):
    seat(prae, traits=[THORNS])
    prae.do("combat add boss --count 1 --initiative 1")
    said = prae.text("attack -c boss.toml -t 'boss 1' --dice 9")
    assert "10 times" in said
    assert hp(prae, "boss.toml", "'boss 1'") == [60 - 10 * 2, 60 - 5 - 10 * 2]


def test_a_summons_without_end_stops_at_30(prae):
    seat(prae, traits=[{"name": "Swarm", "on": "damaged", "summon": "imp:20"}])
    prae.do("damage 1 -t boss")
    assert "at most 30" in prae.text("damage 1 -t boss")
    prae.do("damage 1 -t boss")
    assert len(prae("combat")["order"]) == 3 + 30


def test_a_trait_that_answers_damage_is_told_once_for_each_time_that_it_fires(prae):
    seat(prae, traits=[THORNS | {"steps": [{"damage": 1, "type": "pure"}]}])
    said = prae.text("damage 7 --type pure -t boss")
    assert (said.count("Boss takes 1 (1 Thorns)"), hp(prae, "boss")) == (10, [60 - 7 - 10])


def test_a_dodge_answers_the_worst_blow_of_a_routine(prae):
    seat(prae, attacks={"claw": CLAW | {"damage": 1}, "bite": CLAW | {"damage": 9}}, routine=["bite", "claw"])
    prae.do("damage 1 -t ace", "auto --dice 5,5", "react dodge -c ace")
    assert hp(prae, "ace")[0] > 30 - 1 - 9


@pytest.mark.parametrize(
    ("trait", "cause"),
    [
        ({"on": "damaged"}, "does nothing"),
        ({"on": "turn end", "steps": THORNS["steps"]}, "has none"),
        ({"on": "marred", "summon": "ace"}, "unknown monster"),
        ({"on": "marred", "summon": "howlr:2"}, "Did you mean Howler?"),
    ],
)
def test_a_trait_that_could_not_work_is_refused(prae, trait, cause):
    prae.sheet("ace").sheet("boss", npc=True, traits=[{"name": "Odd"} | trait]).refused("show boss", cause)


def test_a_monster_plays_the_abilities_of_the_book(prae):
    seat(prae, "boss=c3 ace=b3 pal=h3", abilities=["pin"], tactic="dumb", overrides={"guard": 9})
    prae.sheet("ace", skills={"strike": 4}, overrides={"strike_damage": 9})
    prae.do("auto --dice 9")
    assert prae("show ace")["conditions"] == {"impaired": 2}


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"traits": [{"name": "X", "on": "bloodied"}]}, ["traits.on", "bloodied", "turn start", "dropped"]),
        ({"traits": [{"name": "X", "steps": [{"heal": 1}]}]}, ["traits.X", "turn start"]),
        ({"traits": [{"name": "X", "on": "marred", "summon": "impp:2"}]}, ["traits.X.summon", "Imp"]),
        ({"traits": [{"name": "X", "on": "marred", "summon": "imp:31"}]}, ["traits.summon", "30"]),
        ({"routine": ["claw", "sting"]}, ["routine", "sting", "claw"]),
        ({"resist": {"acid": 2}}, ["resist", "acid", "fire"]),
        ({"attacks": {"ray": {"shape": "ring"}}}, ["attacks.ray.shape", "cone", "line"]),
    ],
)
def test_a_bad_key_is_refused_with_its_choices(prae, keys, words):
    prae.sheet("imp", npc=True).sheet("boss", npc=True, **{"attacks": {"claw": CLAW}} | keys)
    assert prae.refused("show boss", *words)["code"] == "bad_file"


def test_a_copy_has_all_of_its_sheet_and_one_screen_shows_it(prae):
    prae.seat("mira").do("bestiary ash wyrm --copy", "combat start mira=9 'ash wyrm:1=5'")
    keys = "attacks resist immune flies routine traits"
    assert pick(prae("show 'ash wyrm 1'"), keys) == pick(prae("bestiary ash wyrm")["monsters"][0], keys)
    assert all(
        len(prae.text(f"bestiary {one['name']}").splitlines()) <= 24 for one in prae("bestiary")["monsters"]
    )


@pytest.mark.parametrize("is_fighting", [False, True])
def test_a_summons_follows_a_renamed_monster(prae, is_fighting):
    call = {"name": "Call", "on": "marred", "summon": "pup:2"}
    prae.sheet("ace").sheet("pup", npc=True).sheet("dam", npc=True, traits=[call], overrides={"max_hp": 30})
    lines = ["combat start ace=9 dam:1=5", "rename pup Whelp"]
    prae.do(*(lines if is_fighting else reversed(lines)), "set hp 15 -t dam")
    assert prae("combat")["order"][2:] == ["Whelp 1", "Whelp 2"]
    assert "Whelp:2" in prae.path("dam").read_text()
