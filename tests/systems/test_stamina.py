import pytest

from tests.harness import pick


@pytest.fixture(autouse=True)
def oda(prae):
    prae.seat("oda")


@pytest.mark.parametrize(
    ("spent", "penalty", "checks"), [(5, 0, []), (8, 3, []), (9, 4, [4]), (10, 5, []), (13, 8, [8])]
)
def test_fatigue_and_trigger_levels_are_judged_before_paying(prae, spent, penalty, checks):
    prae.do(f"stamina act --cost {spent}")
    report = prae("stamina act --roll 10")
    assert (report["penalty"], report["result"], [check["dc"] for check in report["checks"]]) == (
        penalty,
        10 - penalty,
        checks,
    )
    assert pick(prae("show"), "stamina max_stamina") == (4 - spent, 5)


def test_failed_checks_are_recorded(prae):
    prae.do("stamina act --cost 9")
    assert prae("stamina act --with net")["penalty"] == 8
    prae.do("stamina check net --roll 7", "stamina check fatigue --roll 7")
    assert pick(prae("show"), "injuries breaks stamina equipment.net") == (1, {"net": 1}, -5, -5)
    prae.refused("stamina check --roll 9", "No check is due")


@pytest.mark.parametrize(("roll", "stamina"), [(3, -2), (4, -1), (7, -1), (8, 0), (99, 5)])
def test_resting_by_margin_at_fatigue_2(prae, roll, stamina):
    prae.do("stamina act --cost 7", f"stamina rest --roll {roll}")
    assert prae("show")["stamina"] == stamina


@pytest.mark.parametrize(("roll", "durability"), [(0, -6), (3, -5), (4, -3), (8, -2)])
def test_maintenance_by_margin_at_wear_4(prae, roll, durability):
    prae.do(f"stamina maintain net --roll {roll}")
    assert pick(prae("show"), "equipment.net stamina") == (durability, 4)


def test_skills_fade_by_the_day_week_month_and_year(prae):
    prae.do("stamina idle 200", "stamina idle 165")
    assert [skill["progress"] for skill in prae("show")["skills"].values()] == [2 - 52, 5 - 365, 1 - 12, -1]


def test_needs_are_counters_and_no_die_is_invented(prae):
    prae.do("stamina set hunger 2")
    assert prae("show")["needs"] == {"hunger": 2, "thirst": 0, "exhaustion": 0}
    prae.refused("stamina rest", "no dice", "--roll")


def test_maintenance_at_a_trigger_level_forces_the_check(prae):
    prae.do("stamina act --cost 9")
    # The net is at Wear 4 too, but mending it is not using it.
    assert prae("stamina maintain net --roll 5")["checks"] == [{"kind": "fatigue", "dc": 4, "item": None}]
    assert pick(prae("stamina check --roll 7"), "result outcome checks") == (7 - 4, "failure", [])
    assert pick(prae("show"), "injuries stamina") == (1, -5)


def test_maintenance_can_cost_more(prae):
    prae.do("stamina maintain axe --roll 1 --cost 3")
    assert prae("show")["stamina"] == 5 - 3


@pytest.mark.parametrize("line", ["act", "act --with axe", "rest --roll 9", "maintain net --roll 20"])
def test_a_check_stays_due_until_it_is_rolled(prae, line):
    prae.do("stamina act --with net")
    assert prae(f"stamina {line}")["checks"] == [{"kind": "wear", "dc": 4, "item": "net"}]
    assert prae("show")["due"] == {"net": "DC 4"}
    prae.do("stamina check net --roll 3")
    assert pick(prae("show"), "breaks due") == ({"net": 1}, {})


def test_a_second_check_of_one_kind_waits_behind_the_first(prae):
    prae.do("stamina act --cost 9", "stamina act --cost 4")
    assert [check["dc"] for check in prae("stamina act")["checks"]] == [4, 8]
    assert prae("show")["due"] == {"fatigue": "DC 4 and 8"}
    assert pick(prae("stamina check fatigue --roll 7"), "dc result") == (4, 7 - 4)
    prae.do("stamina act --cost 3", "stamina act")
    assert pick(prae("stamina check fatigue --roll 15"), "dc result") == (8, 15 - 8)
    assert pick(prae("stamina check --roll 24"), "dc outcome checks") == (12, "success", [])
    assert pick(prae("show"), "injuries breaks") == (2, {})


@pytest.mark.parametrize("item", ["long rope", "z" * 200])
def test_the_command_offered_for_a_check_works(prae, item):
    prae.sheet("ed", system="stamina", equipment={item: -4}).choose("ed")
    prae.do(f"stamina act --with '{item}' --wear 4", f"stamina act --with '{item}'")
    prae.do(f"stamina check {item} --roll 3", f"stamina check {item} --roll 7")
    assert prae("show")["breaks"] == {item: 2}


@pytest.mark.parametrize(
    ("words", "keys", "values"),
    [
        ("health 4", "attributes.health max_stamina stamina", (4, 4 + 2, 5)),
        ("health 1", "max_stamina stamina", (1 + 2, 3)),
        ("Coord 3", "attributes.coordination", (3,)),
        ("fatigue 3", "stamina fatigue", (-3, 3)),
        ("fatigue 0", "stamina", (5,)),
        ("stamina -2", "fatigue", (2,)),
        ("injury 2", "injuries", (2,)),
        ("thir 1", "needs.thirst", (1,)),
        ("fishing -1", "skills.fishing.progress", (-1,)),
        ("fishing 3 --level", "skills.fishing.level skills.fishing.progress", ("journeyer", 2)),
        ("rowing 2 --level", "skills.rowing.level", ("apprentice",)),
        ("net 2 --breaks", "breaks.net", (2,)),
    ],
)
def test_what_is_not_equipment_is_not_set_as_equipment(prae, words, keys, values):
    prae.do(f"stamina set {words}")
    assert pick(prae("show"), f"{keys} equipment") == (*values, {"axe": 1, "net": -4})


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("health 5", "1 to 4"),
        ("health 0", "1 to 4"),
        ("stamina 6", "at most 5"),
        ("hunger -1", "Hunger"),
        ("h 1", "health or hunger"),
        ("max_stamina 6", "Health + Discipline"),
        ("wear 2", "Name the item"),
        ("progress 2", "skill"),
        ("fishing 5 --level", "1 to 4"),
        ("oar 1 --breaks", "no equipment"),
        ("net 1 --breaks --level", "do not go together"),
    ],
)
def test_what_cannot_be_set(prae, words, cause):
    prae.refused(f"stamina set {words}", cause)


def test_new_equipment_is_announced(prae):
    assert "new equipment: oar" in prae.text("stamina set oar 0")
    assert "If you meant hunger" in prae.text("stamina set hungr 2")
    prae.do("undo", "stamina set fish 1", "stamina set disc 2 --equipment", "stamina set disc 3")
    assert prae("show")["equipment"] == {"axe": 1, "net": -4, "oar": 0, "fish": 1, "disc": 3}


def test_a_break_can_be_mended(prae):
    prae.do("stamina set net 1 --breaks", "stamina set net 0 --breaks")
    assert prae("show")["breaks"] == {}


def test_an_opponent_pays_and_is_told_of_their_checks(prae):
    prae.sheet("fay", system="stamina", equipment={"oar": -8}, state={"stamina": -4})
    line = "stamina act --roll 5 --vs fay --vs-with oar --against 16"
    assert "Due now for Fay: Maintenance on oar at DC 8" in prae.text(f"{line} --dry-run")
    acted = prae(line)
    assert pick(acted, "against outcome checks") == (16 - 4 - 8, "success", [])
    assert [check["dc"] for check in acted["opponent"]["checks"]] == [4, 8]
    assert pick(prae("show fay"), "stamina equipment.oar") == (-5, -9)


def test_a_goal_needs_no_sheet_and_no_roll(prae):
    assert prae("stamina act --roll 5 --against 5")["outcome"] == "tie"
    assert "needs a roll of 10" in prae.text("stamina act --with net --dc 6")
