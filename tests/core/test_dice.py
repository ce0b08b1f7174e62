import pytest

from tests.harness import pick


@pytest.mark.parametrize(
    ("expression", "faces", "total"),
    [
        ("90+6d10", "1,2,3,4,5,0", 115),
        ("4d6kh3-1", "6,1,4,3", 12),
        ("2d20kl1", "17,4", 4),
        ("-1d6+10", "4", 6),
        ("d%", "73", 73),
    ],
)
def test_expressions(prae, expression, faces, total):
    assert prae(f"dice {expression} --dice {faces}")["total"] == total


@pytest.mark.parametrize(
    "expression", ["1001d6", "600d6+600d6", "2d0", "3d6kh4", "d", "1/0", "nan", "2000000"]
)
def test_bad_expressions(prae, expression):
    assert prae.refused(f"dice {expression}")["status"] == 2


@pytest.mark.parametrize(
    ("faces", "word"), [("7,7", "3 dice"), ("1,2,3,4", "3 dice"), ("7,7,11", "11"), ("a,b,c", "'a'")]
)
def test_wrong_real_dice(prae, faces, word):
    prae.seat("mira").refused(f"roll lore --dice {faces}", word)


def test_a_seed_repeats(prae):
    first, again, other = (pick(prae(f"dice 20d10 --seed {seed}"), "dice") for seed in (5, 5, 6))
    assert first == again != other


def test_asking_needs_a_terminal(prae):
    done = prae.process("roll", "lore", "-d", input=b"1 2 3\n")
    assert done.returncode == 2
    assert b"--dice" in done.stderr


@pytest.mark.parametrize(
    ("expression", "faces", "total"),
    [
        ("4d6dl1", "1,2,3,4", 9),
        ("4d6d1", "1,2,3,4", 9),
        ("4d6dh2", "1,2,3,4", 3),
        ("4d6 drop lowest", "1,2,3,4", 9),
        ("4d6 keep highest 2", "1,2,3,4", 7),
        ("2d20 kl1 + 5", "17,4", 9),
        ("d20 adv+1", "4,17", 18),
        ("1D20 dis", "4,17", 4),
        ("2d6!", "6,2,6,3", 17),
        ("2d6!>=5", "5,2,1", 8),
        ("2d6r1", "1,4,1,5", 9),
        ("2d6ro1", "1,4,1", 5),
        ("2d6r<3", "2,1,6,3", 9),
        ("5d10>=8", "8,7,10,1,9", 3),
        ("5d10>8", "8,7,10,1,9", 2),
        ("3d6<=2+1", "1,2,3", 3),
        ("2d10!>=10>=8", "10,3,8", 2),
        ("(2d4+1)*3", "2,3", 18),
        ("2+1d4*3", "2", 8),
        ("1d4x10", "3", 30),
        ("3d6/2", "1,2,4", 3),
        ("20-(1d4-1)", "3", 18),
        ("2d6[fire]+1d4[cold]", "1,2,3", 6),
    ],
)
def test_what_other_rollers_write(prae, expression, faces, total):
    assert prae(f"dice '{expression}' --dice {faces}")["total"] == total


@pytest.mark.parametrize(("typed", "label"), [("fire damage", "fire damage"), ("'# 2 traps'", "2 traps")])
def test_a_label(prae, typed, label):
    assert pick(prae(f"dice 2d6+1 {typed} --dice 3,4"), "total label") == (8, label)


@pytest.mark.parametrize(
    ("expression", "word"),
    [
        ("1d1!", "for ever"),
        ("1d6r<7", "for ever"),
        ("1000d2!", "1,000"),
        ("1d6/(2-2)", "divides by 0"),
        ("(1d6", "not a dice expression"),
        ("2d6 d4", "not a dice expression"),
        ("2d6 fire + 1d4", "not a dice expression"),
        ("2d20 adv", "not a dice expression"),
        ("2d6dl2", "dropped"),
        ("999999*999999*2", "more than"),
        ("(" * 500 + "1" + ")" * 500, "Brackets"),
    ],
)
def test_dice_past_a_limit(prae, expression, word):
    prae.refused(f"dice '{expression}'", word)


def test_a_reroll_asks_for_its_face(prae):
    prae.refused("dice 2d6r1 --dice 1,4", "3 dice")


def test_damage_and_healing_take_dice(prae):
    prae.seat("mira")
    assert pick(prae("damage 2d6+1 --dice 3,4"), "dealt hp dice") == (8, 22, [3, 4])
    assert pick(prae("heal 1d4 --dice 3"), "healed hp") == (3, 25)
    assert prae("damage 1d4-3 --dice 1")["hp"] == 25
    prae.refused("damage 1/2", "whole number")
