import pytest

from praecli.core.errors import AmbiguousName, UnknownName
from praecli.core.names import match, slug

NAMES = ["Dan", "Daniel", "Ka’el Dûn", "long sword", "long bow", "short spear"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("dan", "Dan"),
        ("DANI", "Daniel"),
        ("ka'el dun", "Ka’el Dûn"),
        ("kael", "Ka’el Dûn"),
        ("Long-Sword", "long sword"),
        ("long_bow", "long bow"),
        ("spear", "short spear"),
    ],
)
def test_exact_then_prefix_then_word(typed, meant):
    assert match(typed, NAMES, "thing") == meant


def test_an_ambiguous_name_lists_the_candidates():
    with pytest.raises(AmbiguousName, match="long sword or long bow"):
        match("long", NAMES, "thing")


def test_a_typo_gets_the_nearest_name():
    with pytest.raises(UnknownName, match="Did you mean Daniel"):
        match("danile", NAMES, "thing")


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("Ka’el Dûn", "kael-dun"),
        ("../../etc/x", "etc-x"),
        ("CON", "con-1"),
        ("龍", "龍"),
        ("a" * 99, "a" * 40),
    ],
)
def test_file_names_are_portable(name, stem):
    assert slug(name) == stem
