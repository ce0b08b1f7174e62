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
