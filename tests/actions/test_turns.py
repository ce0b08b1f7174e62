"""A turn's Action, Move, Focus and Reaction."""

import pytest

from praecli.cli.prompt import status_line
from tests.actions.arena import held, seat, seat_follower, shown
from tests.harness import pick

FIGHT = "combat start hero=20 foe=18 pal=16"
MISS = "--dice 1,2,3"


def left(prae, name="hero"):
    return pick(prae(f"options -c {name}"), "left.action left.move left.focus left.reaction")


@pytest.mark.parametrize(
    ("condition", "allowed"),
    [
        ("haste", (2, 1, 1, 1)),
        ("quick", (1, 2, 1, 1)),
        ("focused 2", (1, 1, 3, 1)),
        ("restrained", (0, 1, 1, 1)),
        ("slow", (1, 0, 1, 1)),
        ("dazed", (1, 1, 0, 1)),
    ],
)
def test_a_condition_changes_what_a_turn_allows(prae, condition, allowed):
    seat(prae)
    prae.do(FIGHT, f"condition add {condition}")
    assert left(prae) == allowed


def test_encumbrance_takes_the_focus(prae):
    seat(prae, gear={"anvil": {"count": 1, "load": 11}})
    assert pick(prae(FIGHT), "left.action left.focus") == (1, 0)


@pytest.mark.parametrize(
    ("line", "remaining"),
    [
        (f"strike -t foe {MISS}", (0, 1, 1, 1)),
        ("defend", (0, 1, 1, 1)),
        ("roll sneak hide --dice 4", (0, 1, 1, 1)),
        ("move", (1, 0, 1, 1)),
        ("roll lore --dice 4", (1, 1, 0, 1)),
        ("roll athletics run spaces=9 --dice 4", (1, 0, 0, 1)),
        ("punish -t foe", (1, 1, 1, 0)),
        ("strike -t foe --preview", (1, 1, 1, 1)),
        ("roll lore --times 2 --dice 4,4", (1, 1, 1, 1)),
    ],
)
def test_what_each_act_takes(prae, line, remaining):
    seat(prae)
    prae.do(FIGHT, line)
    assert left(prae) == remaining


def test_going_over_is_flagged_and_the_next_turn_starts_afresh(prae):
    seat(prae)
    prae.do(FIGHT)
    assert [prae("move").get("over_budget") for _ in range(2)] == [None, True]
    prae.do("next", "next", "next")
    assert left(prae) == (1, 1, 1, 1)


def test_short_haste_is_spent_by_the_second_action(prae):
    seat(prae)
    prae.do(FIGHT, "condition add short haste", "defend")
    assert "short haste" in held(prae, "hero")
    assert "over_budget" not in prae("defend")
    assert "short haste" not in held(prae, "hero")


def test_the_ledger_is_in_the_tracker_and_the_status_line(prae):
    seat(prae)
    prae.do(FIGHT, "defend")
    assert "left: Move, Focus, Reaction" in prae.text("combat")
    assert status_line(None).endswith("Hero's turn · left: Move, Focus, Reaction")


def test_acting_out_of_turn_says_so(prae):
    seat(prae)
    prae.do(FIGHT)
    assert "use --turn" in prae.text(f"strike -c foe -t hero {MISS}")


def test_bleeding_hurts_at_each_act_and_the_table_can_add_more(prae):
    seat(prae)
    prae.do(FIGHT, "condition add bleeding 2", "move", "roll lore --dice 4")
    assert shown(prae, "hero", "hp") == (26,)
    prae.do("next --acts 3")
    assert shown(prae, "hero", "hp") == (24,)


def test_the_cleanse_that_ends_bleeding_is_free(prae):
    seat(prae)
    prae.do(FIGHT, "condition add bleeding 2", "cleanse bleeding", "next")
    assert shown(prae, "hero", "hp") == (30,)


@pytest.mark.parametrize(("way", "stacks"), [("run", 1), ("sprint", 2), ("climb", 2), ("swim", 3)])
def test_a_special_movement_impairs_and_breaches(prae, way, stacks):
    seat(prae)
    prae.do(FIGHT, f"move --{way}")
    assert shown(prae, "hero", "conditions.breached conditions.impaired") == (stacks, stacks)


def test_a_skilled_reaction_impairs_the_roll_that_it_buys(prae):
    seat(prae, skills={"poise": 3})
    prae.do(FIGHT, "next")
    assert prae("roll poise --reaction --dice 4,5")["pool"] == 2
    assert left(prae)[2:] == (1, 0)
    prae.refused("roll poise --reaction", "no Reaction")


def test_the_gm_can_overrule_a_condition_but_not_a_cost(prae):
    seat(prae, "surge", state={"momentum": 0})
    prae.do(FIGHT, "set momentum 0", "condition add stunned")
    prae.refused(f"strike -t foe {MISS}", "Stunned", "--anyway")
    assert "Overruled" in prae.text(f"strike -t foe {MISS} --anyway")
    prae.refused("strike -t foe --with surge --anyway", "Momentum")


def test_flourish_is_spent_twice_a_round_on_your_own_turn(prae):
    seat(prae, "flourish", state={"flourish": 4})
    prae.do(FIGHT, "ability flourish --option boosted", "ability flourish --option covered")
    prae.refused("ability flourish --option boosted", "a round")
    prae.do("next")
    prae.refused("ability flourish --option boosted", "own turn")


def test_whoever_raises_a_whirlwind_cannot_punish(prae):
    seat(prae, "whirlwind")
    prae.do(FIGHT, "ability whirlwind")
    prae.refused("punish -t foe", "Whirlwind", "Punish")


def test_quick_draw_answers_only_a_miss(prae):
    seat_follower(prae, "iaidoka", "greataxe")
    prae.do(FIGHT, "set alacrity 0", "next", "strike -c foe -t hero --dice 10,1,2")
    prae.refused("react quick draw", "a miss")
    prae.do(f"strike -c foe -t hero {MISS}", "react quick draw")
    assert shown(prae, "hero", "alacrity") == (1,)


def test_options_give_each_cost_and_whether_it_can_be_paid(prae):
    seat(prae, "surge")
    prae.do(FIGHT, "set momentum 3")
    rows = [pick(row, "costs can_pay") for row in prae("options")["options"] if row["name"] == "surge"]
    assert rows == [({"momentum": 2}, True), ({"momentum": 5}, False)]
    (line,) = [line for line in prae.text("options").splitlines() if "Surge" in line]
    assert line.split() == ["Surge", "2", "or", "5", "Momentum", "now", "only", "for", "2", "Momentum"]
    prae.do("set momentum 1")
    assert "cannot pay" in prae.text("options")


def test_damage_says_who_could_react(prae):
    seat(prae, "dodge", "shelter")
    prae.do(FIGHT)
    assert "Could react: Hero (Dodge)." in prae("damage 5")["notes"]
    assert "Could react: Hero (Shelter)." in prae("damage 5 -t pal -c foe")["notes"]
    prae.do("set momentum 0")
    assert "notes" not in prae("damage 5")


def test_a_broken_encounter_does_not_stop_a_roll(prae):
    seat(prae)
    (prae.home / "encounter.toml").write_text("round = ")
    assert prae("roll lore --dice 4")["dice"] == [4]


@pytest.mark.parametrize("command", [["run", "-"], ["play"]])
def test_anyway_holds_for_a_whole_script_or_prompt(prae, command):
    seat(prae)
    prae.do(FIGHT, "condition add stunned")
    prae.process(*command, "--anyway", input=b"defend\n")
    assert "round covered" in held(prae, "hero")


def test_several_can_each_make_a_skilled_reaction(prae):
    seat(prae)
    prae.do(FIGHT, "next", "roll poise --reaction -c hero,pal")
    assert (left(prae)[3], left(prae, "pal")[3]) == (0, 0)


@pytest.mark.parametrize("more", ["", "--times 2"])
def test_the_stunned_cannot_hide_outside_a_fight(prae, more):
    seat(prae)
    prae.do("condition add stunned")
    prae.refused(f"roll sneak hide {more}", "Stunned", "Hide")


@pytest.mark.parametrize(
    "words", ["stunned 2 rounds", "stunned for 2 turns", "2 rounds stunned", "stunned 12s"]
)
def test_a_condition_for_some_rounds(prae, words):
    prae.seat("mira", "bram").do("combat start bram=12 mira=9", f"condition add {words}", *["next"] * 4)
    assert prae("show")["conditions"] == {"stunned": 1}
    prae.do("next")
    assert prae("show")["conditions"] == {}


def test_rounds_outside_a_fight(prae):
    prae.seat("mira").do("condition add burning 2 3 rounds", "next", "next")
    assert prae("show")["conditions"] == {"burning": 2}
    prae.do("next")
    assert prae("show")["conditions"] == {}
    prae.refused("condition add stunned 3 hours", "100 rounds")
    assert prae("condition add burning 2 round")["stacks"] == 2
