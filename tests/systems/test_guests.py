import pytest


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
