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


@pytest.fixture
def mage(prae):
    prae.sheet("mage", system="prowess", attributes={"mind": 3, "reflex": 1})


def test_a_defender_adds_prowess(prae, mage):
    line = "prowess roll spell -c mage --vs pike --vs-skill evasion"
    prae.refused(f"{line} --vs-prowess 3", "Pike", "2 at most")
    prae.refused("prowess roll deception -c mage --vs pike --vs-skill insight --vs-prowess 1", "skill checks")
    rolled = prae(f"{line} --prowess 1 --vs-prowess 2 --dice 3,3,3,3,1,1,1,6,6")
    assert pick(rolled, "result against outcome") == (12 + 3, 15 + 2 + 1, "failure")
    assert (prae("show mage")["prowess"], prae("show pike")["prowess"]) == (1, 0)


def test_prowess_raises_a_spell_dc(prae, mage):
    rolled = prae("prowess roll spell -c mage --spell-dc 12 --prowess 2 --dice 2,5")
    assert pick(rolled, "skill pool result") == ("spell dc", 2, 12 + 7)
    assert prae("show mage")["prowess"] == 0
    assert prae("prowess roll spell -c mage --spell-dc 12 --against 12")["outcome"] == "failure"


@pytest.mark.parametrize(
    ("last", "caster", "defender"), [(3, "success", "failure"), (4, "failure", "success")]
)
def test_a_resistance_that_meets_the_spell_dc_holds(prae, mage, last, caster, defender):
    line = "prowess roll spell -c mage --spell-dc 10 --prowess 1 --vs pike --vs-skill evasion"
    assert pick(prae(f"{line} --dice 3,3,3,{last}"), "result outcome opponent.outcome") == (
        13,
        caster,
        defender,
    )


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("attack --spell-dc 12", "Only a spell"),
        ("spell --spell-dc 12 --advantage 1", "not a check"),
        ("spell --spell-dc 12 --prowess 1", "Mind 0"),
        ("spell --spell-dc 12 --vs mage", "--vs-skill resolve"),
    ],
)
def test_the_limits_on_a_spell_dc(prae, mage, flags, cause):
    prae.refused(f"prowess roll {flags}", cause)


def test_any_roll_beats_an_outright_failure(prae, mage):
    line = "prowess roll deception --disadvantage 2 --mod -5 --vs mage --vs-disadvantage 3"
    assert pick(prae(f"{line} --dice 1"), "result outcome opponent.outcome") == (
        1 - 1 - 5,
        "success",
        "failure",
    )
    assert prae(f"{line} --preview")["chance"] == 1
    assert "spends no Prowess" in prae.text("prowess roll attack --disadvantage 3 --prowess 2")
    assert prae("show")["prowess"] == 2


def test_opposed_odds_agree_with_icepool(prae, mage):
    line = "prowess roll attack --prowess 1 --vs mage --vs-skill evasion --vs-advantage 2 --preview"
    lead = 4 @ icepool.d6 + 3 - (5 @ icepool.d6 + 1)
    assert prae(line)["chance"] == pytest.approx(lead.probability(">", 0))
    assert prae("show")["prowess"] == 2


def test_the_first_level_fixes_the_maximum_and_the_bonus_score(prae):
    table = {"system": "prowess", "attributes": {"mind": 2, "reflex": 2}, "max_prowess": 4, "bonus_score": 1}
    checked = prae.sheet("early", **table).run("check early")
    assert checked.status == 1
    assert "Maximum Prowess is 4" in checked.out and "Bonus Score is 1" in checked.out
    assert prae.sheet("later", level=2, **table)("check later")["legal"]
    assert pick(prae("show later"), "level recovery_score bonus_score") == (2, 5, 1)
