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
