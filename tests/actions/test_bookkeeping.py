"""Whatever is done in whatever order, the books balance."""

from random import Random

import pytest

STEPS = [
    *(
        "damage {n}",
        "damage {n} --type persistent",
        "heal {n}",
        "set hp {n}",
        "gain reinforce {n}",
        "gain fatigue {few}",
    ),
    *(
        "spend mana {few}",
        "gain mana {few}",
        "gain recovery",
        "boost lore",
        "convert",
        "scene end",
        "next",
        "roll lore",
    ),
    *(
        "condition add short boosted {few}",
        "condition add poisoned",
        "cleanse poisoned",
        "condition add round burning",
    ),
    *(
        "rest breather",
        "rest short --restore 1 --exchange {few}",
        "rest long --party",
        "rest short --persistent {few}",
    ),
    *(
        "gear add torch {few}",
        "gear drop torch",
        "gear drop candle",
        "gear unequip shield",
        "gear equip shield",
    ),
    *("give {n}t -t {other}", "give {few}g -t {other}", "give torch -t {other}", "give mana -t {other}"),
    *("injury add concussion", "injury remove concussion", "stabilize -t {other}"),
]


@pytest.mark.parametrize("seed", range(6))
def test_random_days(prae, seed):
    random, first = Random(seed), prae.seat("mira", "bram").files()
    for step in range(60):
        one, other = random.sample(["mira", "bram"], 2)
        line = random.choice(STEPS).format(n=random.randint(1, 25), few=random.randint(1, 3), other=other)
        before = prae.files()
        if prae.run(f"{line} -c {one} --seed {step}").status:
            assert prae.files() == before
        sheets = prae("party")["party"]
        assert sum(sheet["toks"] for sheet in sheets) == 450 + 305
        for sheet in sheets:
            assert sheet["hp"] <= sheet["max_hp"]
            assert 0 <= sheet["mana"] <= 3
            assert 0 <= sheet["recovery"] <= sheet["max_recovery"]
            assert 0 <= sheet["fatigue"] <= 6
    last = prae.files()
    while not prae.run("undo").status:
        pass
    assert prae.files() == first
    while not prae.run("redo").status:
        pass
    assert prae.files() == last
