import pytest

from tests.harness import pick


@pytest.fixture(autouse=True)
def ember(prae):
    prae.seat("ember")


@pytest.mark.parametrize(
    ("flags", "keys", "values"),
    [
        (
            "--kind damage --proximity 2 --potency 1",
            "effort available targets range potency pool",
            (3, 3, 25, 4, 3, 2),
        ),
        ("--kind healing", "potency", (1,)),
        ("--kind mental --portents 1", "potency pool", (4, 5)),
        ("--kind self", "potency permanence duration save_every", (5, 5, "10 minutes", "minute")),
        ("--kind movement", "potency pounds_moved.anything", (2, 180)),
        ("--kind terrain", "potency pounds_created.rare pounds_created.common", (3, 18, 1800)),
        ("--kind damage --proximity 1 --shape cone", "size area.length", (64, 64)),
        ("--kind damage --shape burst", "area.radius", (13.5,)),
        ("--kind damage --proximity 1 --shape line", "area.length area.width", (1280, 3.2)),
        ("--kind damage --sympathetic --stipulations 1 --saves 1", "effort range saves", (3, 12, 2)),
        ("--kind damage --potency 3 --harm lethal", "amount", (3,)),
        ("--kind damage --potency 3 --pools 3", "amount", (1,)),
        ("--kind damage --ritual --resources 9", "available", (9,)),
        ("--kind damage --ritual --resources 9 --helpers 2", "available", (11,)),
        ("--kind damage --permanence 3", "duration save_every", ("2 hours", "10 minutes")),
    ],
)
def test_building(prae, flags, keys, values):
    assert pick(prae(f"effort build fire {flags}"), keys) == values


@pytest.mark.parametrize(
    ("level", "cap"),
    [
        (6, ("3 rounds", "round")),
        (5, ("1 minute", "round")),
        (4, ("10 minutes", "minute")),
        (3, ("2 hours", "10 minutes")),
        (1, ("24 hours", "2 hours")),
    ],
)
def test_the_targets_level_caps_a_week(prae, level, cap):
    assert (
        pick(
            prae(f"effort build fire --kind damage --ritual --permanence 6 --target-level {level}"),
            "duration save_every",
        )
        == cap
    )


def test_limits(prae):
    prae.refused("effort build fire --kind damage --potency 4", "4 Effort", "has 3")
    prae.refused("effort build smoke --kind damage --potency 4 --ritual", "has 3")
    prae.refused("effort build fire --kind damage --shape cone --sympathetic", "not areas")
    assert prae("effort build smoke --kind damage")["supernatural"] is False


def test_net_successes(prae):
    assert prae("effort resolve --successes 3 --defense 6 --defense 4")["net"] == [0, 1]
    assert prae("effort resolve --successes 5 --defense 3 --defense 20 --interrupt 2")["net"] == [2, 0]


def test_a_defense_is_one_domain_and_one_practice(prae):
    assert "Ember · Defense 4" in prae.text(
        "effort resolve --successes 3 --vs ember --vs-skill smoke,control"
    )
    prae.refused("effort resolve --successes 3 --vs ember --vs-skill fire,smoke", "one Domain")
    prae.refused("effort resolve --successes 3 --vs ember --vs-skill control,mobility", "one Practice")
    prae.refused("effort resolve --successes 3 --vs-skill fire", "without --vs")


def test_what_the_successes_come_to_is_told(prae):
    assert "not created" in prae.text("effort resolve --successes 2 --interrupt 2")
    assert "Potency 3" in prae.text("effort resolve --successes 2 --potency 3")


def test_an_effect_on_yourself_has_one_target(prae):
    assert prae("effort build fire --kind self")["targets"] == 1
    assert "yourself only" in prae.text("effort build fire --kind self")


@pytest.mark.parametrize(
    ("flags", "amount"),
    [
        ("mental", None),
        ("mental --harm fatigue", 4),
        ("mental --harm lethal", 4 - 2),
        ("mental --pools 2", 4 - 2),
        ("self", None),
        ("self --harm mutilation", 5 - 3),
        ("healing --potency 2 --harm nonlethal --pools 1", 3 - 1),
    ],
)
def test_harm_counts_wherever_it_is_given(prae, flags, amount):
    assert prae(f"effort build fire --kind {flags}")["amount"] == amount
    prae.do(f"effort build fire --kind {flags}")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("self --proximity 1", "nobody else"),
        ("self --shape burst", "nobody else"),
        ("self --sympathetic", "nobody else"),
        ("movement --harm lethal", "no damage"),
        ("terrain --pools 2", "no damage"),
        ("healing --pools 2", "Health alone"),
        ("damage --shorter 4", "3 at most"),
        ("damage --ritual --longer 14", "0 to 13"),
    ],
)
def test_a_part_with_nothing_to_act_on_is_refused(prae, flags, cause):
    prae.refused(f"effort build fire --kind {flags}", cause)


@pytest.mark.parametrize(
    ("flags", "values"),
    [
        ("", ("a major action", "a major action", None)),
        ("--ritual --dice 1", ("1d4+1 rounds", "2 rounds", 2)),
        ("--ritual --dice 4", ("1d4+1 rounds", "5 rounds", 5)),
        ("--ritual --longer 3", ("1d4+1 rounds, and 3 steps up the track", "10 minutes", None)),
    ],
)
def test_the_time_to_cast(prae, flags, values):
    line = f"effort build fire --kind damage {flags}"
    assert pick(prae(line), "casting casting_time casting_rounds") == values
    assert values[1] in prae.text(line)


def test_permanence_may_be_less_by_choice(prae):
    assert pick(prae("effort build fire --kind damage --shorter 2"), "permanence duration") == (2, "3 rounds")


def test_resources_past_the_cap_are_pointed_out(prae):
    assert "cap of 10" in prae.text("effort build fire --kind damage --ritual --resources 9 --helpers 1")
