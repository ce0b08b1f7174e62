import pytest

from tests.harness import pick


@pytest.mark.parametrize("system", ["stamina", "effort", "prowess", "vitals"])
def test_the_shared_commands(prae, system):
    prae.do(f"new Plain --system {system}", f"new Ash --system {system} --random --seed 1", "rename ash Bo")
    assert prae("check")["legal"]
    assert system in prae.text("list")
    assert "Bo" in prae.text("export --format html")
    prae.refused("roll lore", f"prae {system}")
    prae.do("undo")
    assert prae("show")["name"] == "Ash"


def test_a_guests_command_names_the_right_one(prae):
    prae.seat("mira", "pike").refused("vitals roll agility", "prae roll")
    prae.refused("stamina act -c pike", "prae prowess roll")


def test_an_opposed_roll_reads_the_other_sheet(prae):
    prae.sheet("ana", system="prowess", attributes={"reflex": 2}, skills={"stealth": 1})
    prae.sheet("bo", system="prowess", attributes={"reflex": 1})
    rolled = prae("prowess roll stealth --vs bo --dice 1,2,3,2,3,3")
    assert pick(rolled, "result against outcome") == (6 + 3, 8 + 1, "tie")

    prae.sheet("cy", system="vitals", stats={"agility": 4}).sheet("di", system="vitals", stats={"agility": 6})
    assert pick(prae("vitals roll agility -c cy --vs di --dice 7,4"), "against outcome") == (10, "success")
    prae.refused("vitals roll agility -c cy --vs bo", "prowess")

    prae.sheet("ed", system="stamina").sheet("fay", system="stamina", state={"stamina": -3})
    assert pick(prae("stamina act -c ed --roll 8 --vs fay --against 10"), "against outcome") == (7, "success")

    prae.sheet(
        "gil", system="effort", domains={"fire": 3, "air": 1}, practices={"resilience": 2, "control": 1}
    )
    assert prae("effort resolve --successes 4 --vs gil")["net"] == [4 - 5 // 2]
    assert prae("effort resolve --successes 4 --vs gil --vs-skill air,control")["net"] == [4 - 1]


def test_a_tracked_name_has_a_limit(prae):
    prae.seat("oda").refused(f"stamina set {'z' * 201} 1", "200")


@pytest.mark.parametrize(
    ("line", "needed"),
    [
        ("stamina act --wear 2 -c oda", "--with"),
        ("stamina act --vs-with net -c oda", "--vs"),
        ("prowess roll stealth --vs-skill perception -c pike", "--vs"),
        ("prowess roll attack --vs-prowess 1 -c pike", "--vs"),
        ("vitals roll agility --vs-skill wisdom -c sol", "--vs"),
    ],
)
def test_an_option_that_would_do_nothing_is_refused(prae, line, needed):
    assert prae.seat("oda", "pike", "sol").refused(line, f"without {needed}.")["status"] == 2


def test_a_new_sheet_keeps_what_was_typed(prae):
    prae.refused("new Ash --system effort --skill fire=2 --skill Fire=3", "two different values")
    prae.do("new Ash --system effort --attribute control=0")
    assert "control = 0" in prae.path("ash").read_text()
