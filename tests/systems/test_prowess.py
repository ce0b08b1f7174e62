import icepool
import pytest

from tests.harness import pick


@pytest.fixture(autouse=True)
def pike(prae):
    prae.seat("pike")


def test_the_sheet(prae):
    sheet = prae("show")
    assert pick(sheet, "prowess max_prowess speed initiative") == (2, 3, 25, 2)
    assert sheet["resistances"] == {"resolve": -1, "focus": 0, "endurance": 3, "evasion": 3}
    assert len(sheet["skills"]) == 19
    assert prae.sheet("weak", system="prowess", attributes={"strength": -1})("show weak")["speed"] == 20


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("stealth --dc 10 --dice 1,2,3", (3, 10, "success")),
        ("stealth --advantage 2 --disadvantage 1 --dice 1,2,3,4", (4, 14, None)),
        ("stealth --disadvantage 2 --dc 11 --dice 6", (1, 10, "failure")),
        ("stealth --disadvantage 4 --advantage 1", (0, None, "failure")),
        ("attack --prowess 2 --dice 1,1,1,6,6", (5, 18, None)),
        ("deception --against 8 --dice 3,3,3", (3, 8, "tie")),
    ],
)
def test_rolls(prae, flags, expected):
    assert pick(prae(f"prowess roll {flags}"), "pool result outcome") == expected


@pytest.mark.parametrize("flags", ["stealth --prowess 1", "attack --prowess 3", "spell --prowess 1"])
def test_the_limits_on_prowess(prae, flags):
    prae.refused(f"prowess roll {flags}", "Prowess")


@pytest.mark.parametrize("advantage", range(4))
def test_odds_agree_with_icepool(prae, advantage):
    for dc in (8, 15, 22):
        expected = ((3 + advantage) @ icepool.d6 + 4).probability(">=", dc)
        assert prae(f"prowess roll stealth --advantage {advantage} --dc {dc} --preview")[
            "chance"
        ] == pytest.approx(expected)


def test_recovery(prae):
    prae.do("prowess roll evasion --prowess 2")
    assert prae("prowess recover --dice 5,4,1")["prowess"] == 1
    assert prae("prowess recover --all")["prowess"] == 3
    prae.sheet("hero", system="prowess", bonus_score=1, state={"prowess": 0})
    assert prae("prowess recover -c hero --dice 1,1,1")["prowess"] == 1


def test_the_third_wound_is_dying(prae):
    assert prae("prowess wound 2")["dying"] is False
    assert "dying" in prae.text("prowess wound")


def test_point_buy(prae):
    assert (
        prae("new Ash --system prowess --attribute mind=3 --attribute reflex=2 --attribute social=-1")[
            "initiative"
        ]
        == 2
    )
    prae.refused("new Bo --system prowess --attribute mind=3 --attribute reflex=2", "add to 4")
    prae.refused("new Bo --system prowess --attribute mind=4", "3 or less")


@pytest.mark.parametrize("line", ["roll stealth", "roll endurance", "recover", "roll attack -c bo --vs pike"])
def test_the_unconscious_do_not_roll(prae, line):
    prae.sheet("bo", system="prowess").do("prowess wound 3")
    assert prae.refused(f"prowess {line}", "Pike is unconscious", "--heal")["status"] == 1
    prae.do(f"prowess {line} --anyway", "prowess wound --heal", f"prowess {line}")


def test_what_takes_no_roll_is_open_to_the_unconscious(prae):
    prae.do("prowess wound 3", "prowess roll stealth --dc 10 --preview", "prowess recover --all")
