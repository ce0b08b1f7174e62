"""A Reaction resumes from the stage before damage. In each, a Strike of 8, 1, 2 hits for 6."""

import pytest

from praecli.core.errors import Refusal
from praecli.core.values import replace
from praecli.engine import events
from praecli.engine.abilities import refusals as misuses
from praecli.engine.commands import AddCondition, DealDamage, EndTurn, GoBack, Heal
from praecli.formats import triggers
from praecli.rules.character.model import Condition
from tests.engine.table import BOOK, Table, enemy, person, the, use

READY = {"momentum": 5}


def struck(*known, **state):
    table = Table(
        enemy("foe"), person("ace", *known, state=READY | state), person("pal", *known, state=READY)
    )
    table.strike("foe", "ace", 8, 1, 2)
    return table


def test_dodge_takes_four_off_and_is_paid_for():
    table = struck("dodge")
    assert the(events.StrikeMade, table.react("ace", "dodge")).dealt.value == 2
    assert (table.state("ace").hp, table.state("ace").momentum, table.state("ace").reactions) == (28, 3, 1)


def test_two_reactions_add_up_and_stop_at_nothing():
    table = struck("dodge", "shelter")
    table.react("ace", "dodge")
    table.react("pal", "shelter")
    assert table.state("ace").hp == 30


def test_a_condition_gained_since_has_no_say():
    table = struck("dodge")
    table.do(AddCondition(["ace"], Condition("combat", "vulnerable", 3)))
    table.react("ace", "dodge")
    assert (table.state("ace").hp, table.held("ace")) == (28, ["Combat Vulnerable 3"])


def test_what_has_happened_since_is_kept():
    table = struck("dodge")
    table.do(Heal(["ace"], 1))
    table.react("ace", "dodge")
    assert table.state("ace").hp == 30 - 6 + 1 + 4


def test_a_dodge_that_prevents_dying_prevents_the_injury():
    table = struck("dodge", hp=5)
    assert (table.state("ace").hp, list(table.state("ace").injuries)) == (-1, ["unnamed injury"])
    table.react("ace", "dodge")
    assert (table.state("ace").hp, table.state("ace").injuries) == (3, {})


def test_someone_killed_by_the_damage_can_still_react():
    table = Table(enemy("foe"), person("ace", "dodge", state=READY))
    table.do(DealDamage(["ace"], 42))
    table.react("ace", "dodge")
    assert table.state("ace").hp == -8


def test_shrug_off_cleanses_after_the_damage():
    table = Table(enemy("foe"), person("ace", "shrug off", state={"hp": 22}))
    table.do(AddCondition(["ace"], Condition("round", "breached")))
    table.strike("foe", "ace", 8, 1, 2, 3)
    table.react("ace", "shrug off", cleanse="breached")
    assert (table.state("ace").hp, table.held("ace")) == (21, [])


def test_tweak_rolls_only_its_own_dice_and_nothing_is_declared_again():
    table = Table(person("ace", "tweak", "weak spot", state=READY), enemy("foe"))
    table.strike("ace", "foe", 4, 3, 1, 2, uses=[use("weak spot")])
    made = the(events.StrikeMade, table.react("ace", "tweak", 9, cost=1))
    assert (list(made.roll.dice), made.verdict) == ([3, 9, 2], "hit")
    assert table.held("foe") == ["Combat Weak Spot (on a 4)"]


def test_burning_can_be_answered_and_going_back_then_leaves_no_gain():
    table = Table(enemy("foe"), person("ace", "dodge", state=READY))
    table.do(AddCondition(["ace"], Condition("combat", "burning", 5)))
    table.do(EndTurn())
    table.react("ace", "dodge")
    assert table.state("ace").hp == 29
    table.do(GoBack())
    assert table.state("ace").hp == 30


def test_spikey_can_be_answered():
    table = Table(
        person("ace", "dodge", state=READY), enemy("foe", way="battlerager", overrides={"punish": 6})
    )
    table.strike("ace", "foe", 1, 2, 3)
    assert table.state("ace").hp == 25
    table.react("ace", "dodge")
    assert table.state("ace").hp == 29


def test_the_trigger_ends_with_the_turn():
    table = struck("dodge")
    table.do(EndTurn())
    with pytest.raises(Refusal) as refused:
        table.react("ace", "dodge")
    assert refused.value.reason == misuses.NothingToAnswer("Dodge")


def test_a_trigger_that_was_saved_is_answered_in_the_same_way():
    table = struck("dodge", "shelter")
    table.react("pal", "shelter")
    table.world = replace(table.world, trigger=triggers.decode(triggers.encode(table.world.trigger), BOOK))
    table.react("ace", "dodge")
    assert table.state("ace").hp == 30


@pytest.mark.parametrize(
    "contents",
    [b"{", b"[]", b'["Trigger", {}]', b'["Session", {}]', b'{"kind": "strike", "dice": [8, 1, 2]}'],
)
def test_a_record_that_cannot_be_read_is_no_trigger(contents):
    assert triggers.decode(contents, BOOK) is None
