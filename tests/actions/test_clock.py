"""The clock. A Sigil takes 20 minutes and 1 mana, and lasts 12 hours."""

import shutil
from random import Random

import pytest

from tests.harness import ROOT, pick


def now(prae):
    return pick(prae("time"), "day clock")


def rituals(prae, name="mira"):
    return [row["label"] for row in prae(f"ritual --active -c {name}")["active"]]


def test_there_is_no_clock_until_it_is_given_something_to_do(prae):
    prae.seat("mira").do("ritual sigil --cast", "travel 4 --go")
    assert "Sigil" in prae.text("rest long")
    assert (now(prae), rituals(prae)) == ((None, None), ["sigil"])
    assert not (prae.home / "clock.toml").exists()
    prae.refused("ritual sigil --keep", "time start")
    # What was running already is timed from the start.
    assert pick(prae("wait 1h30m"), "clock seconds upcoming.0.clock") == ("09:30", 34_200, "20:00")


@pytest.mark.parametrize(
    ("line", "then"),
    [
        ("time 2 days", (3, "08:00")),
        ("wait an hour", (1, "09:00")),
        ("time until 8:00", (2, "08:00")),
        ("time until 6pm", (1, "18:00")),
        ("time until day 3 14:00", (3, "14:00")),
        ("travel 2.5 --go", (1, "10:30")),
        ("travel 2.5", (1, "08:00")),
        ("rest breather", (1, "08:01")),
        ("rest long", (2, "06:00")),
        ("rest long --hours 7", (1, "15:00")),
        ("rest long --second", (1, "17:00")),
        ("ritual sigil --cast", (1, "08:20")),
    ],
)
def test_what_moves_it(prae, line, then):
    prae.seat("mira").do("time start", line)
    assert now(prae) == then


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("time -3h", "negative"),
        ("time soonish", "soonish"),
        ("time 3", "3h"),
        ("time 101 years", "100 years"),
        ("time until 25:00", "25:00"),
        ("time until day 1 6:00", "gone by"),
        ("time remind whenever tea", "whenever"),
        ("time remind 2h", "what"),
        ("time start", "running"),
        ("travel 1000000 --go", "100 years"),
        ("condition add poisoned 200 years", "100 years"),
    ],
)
def test_a_bad_span_is_refused_by_name(prae, line, word):
    prae.seat("mira").do("time start")
    prae.refused(line, word)


@pytest.mark.parametrize(
    ("when", "clock"), [("6pm", "18:00"), ("at 6 pm", "18:00"), ("12am", "00:00"), ("12:30pm", "12:30")]
)
def test_a_reminder_takes_any_time_of_day_that_until_does(prae, when, clock):
    prae.do("time start", f"time remind {when} dinner")
    assert pick(prae("time")["upcoming"][0], "clock what") == (clock, "dinner")


def test_what_falls_due_happens_in_order_and_is_told_with_its_time(prae):
    prae.seat("mira").do(
        "time start", "gear use torch", "condition add poisoned 2 10m", "remind me in 30m the bells"
    )
    prae.do("ritual sigil --cast")
    assert prae("time 1d")["notes"] == [
        "Day 1 08:30 · the bells",
        "Day 1 09:00 · Mira Quill's torch burns out.",
        "Day 1 20:20 · Mira Quill's Sigil ends.",
    ]
    assert prae("show")["conditions"] == {}


def test_a_torch_burns_on_when_the_clock_is_stopped(prae):
    prae.seat("mira").do("time start", "gear use torch", "time 20m", "time stop")
    assert prae("gear snuff")["minutes_left"] == 40


def test_a_ritual_can_be_renewed_until_the_clock_is_past_its_end(prae):
    prae.seat("mira").do(
        "time start", "ritual sigil --cast", "time 12h", "ritual sigil --sustain", "time 12h"
    )
    assert rituals(prae) == ["sigil"]
    prae.do("time 1s")
    prae.refused("ritual sigil --sustain", "sigil")


def test_portent_lapses_after_a_day(prae):
    prae.sheet("seer", abilities=["portent"], skills={"insight": 3}).do("time start", "ritual portent --cast")
    prae.do("time 23h")
    assert prae("show")["portent"] > 0
    prae.do("time 1h")
    assert prae("show")["portent"] == 0


def test_a_condition_ended_by_hand_takes_its_timer_with_it(prae):
    prae.seat("mira").do("time start", "condition add blind 10m", "condition remove blind")
    prae.do("condition add rest blind", "time 1h")
    assert prae("show")["conditions"] == {"blind": 1}


def test_a_night_renews_with_the_mana_of_each_hour(prae):
    """Cast by 16:20, so due at 04:20, just after mana has returned."""
    prae.seat("mira").do("time start 16:00", "ritual sigil --cast --keep", "set mana 0", "rest long")
    assert (prae("show")["mana"], rituals(prae)) == (3 - 1, ["sigil"])


@pytest.mark.parametrize(("start", "mana"), [("22:00", 3), ("21:59", 0), ("3:00", 3), ("3:01", 0)])
def test_mana_returns_only_to_those_asleep_from_3_to_4(prae, start, mana):
    prae.seat("mira").do(f"time start {start}", "set mana 0", "rest long --hours 6")
    assert prae("show")["mana"] == mana


def test_a_journey_that_would_outlast_a_ritual_says_what_keeping_it_costs(prae):
    prae.seat("mira").do("time start", "ritual sigil --cast")
    assert "Keeping it takes 2 mana" in prae.text("travel 25")
    assert "Sigil" not in prae.text("travel 12")


def test_the_same_stretch_passes_once(prae):
    prae.seat("mira", "bram").do("time start", "travel 2 --go", "travel 3 --go -c bram")
    assert now(prae) == (1, "11:00")
    prae.do("travel 1 --go", "rest short -c bram", "ritual sigil --cast --meanwhile")
    assert (now(prae), prae("time")["upcoming"][0]["clock"]) == ((1, "12:30"), "00:20")


def test_show_and_a_rename_keep_the_timers(prae):
    prae.seat("mira").do("time start", "ritual sigil --cast", "rename Nia")
    assert "Day 1 08:20 · Sigil ends in 12 h" in prae.text("show")
    prae.do("time 13h")
    assert rituals(prae, "nia") == []


def test_a_rest_after_a_rename_takes_its_own_half_hour(prae):
    prae.seat("mira").do("time start", "rest short", "rename Nia", "rest short")
    assert now(prae) == (1, "09:00")


def begin_casting(prae):
    """Mira is Trained, so it bears 3 rounds of interruption. It costs 2 mana, and takes 10 rounds."""
    (prae.home / "homebrew.toml").write_text("[rituals.sigil]\nmana = 2\nseconds = 60\n")
    prae.seat("mira").do("time start", "combat start mira=9", "ritual sigil --cast")
    assert (prae("show")["mana"], rituals(prae)) == (2, [])


def test_a_casting_in_a_fight_takes_its_rounds_and_a_pause_adds_one(prae):
    begin_casting(prae)
    prae.refused("ritual sigil --cast", "still casting")
    prae.do("next", "ritual --pause", *["next"] * 9)
    assert rituals(prae) == []
    prae.do("next")
    assert (prae("show")["mana"], rituals(prae)) == (1, ["sigil"])


def test_a_ritual_that_is_cast_in_a_fight_can_be_kept(prae):
    """Of Mira's 3 mana the casting takes 1, and the renewal after 12 hours another."""
    prae.seat("mira").do("time start", "combat start mira=9", "ritual sigil --cast --keep", "combat end")
    assert "Sigil is cast" in prae.text("time")
    prae.do("time 13h")
    assert (prae("show")["mana"], rituals(prae)) == (1, ["sigil"])


def test_a_casting_that_fails_as_it_ends_takes_only_the_up_front_mana(prae):
    """Pray joins one other, and takes a round. Of its 2 mana Mira pays 1 up front, and Bram owes the rest."""
    (prae.home / "homebrew.toml").write_text("[rituals.pray]\nmana = 2\n")
    prae.seat("mira", "bram").sheet("edda")
    mana = prae("show bram")["mana"]
    prae.do("time start", "combat start mira=9", "ritual pray --cast -t bram,edda --from bram=1")
    said = prae.text("next")
    assert "fails" in said and "completes" not in said
    assert (prae("show mira")["mana"], prae("show bram")["mana"]) == (2, mana)


def test_a_casting_that_is_interrupted_too_long_loses_its_mana(prae):
    begin_casting(prae)
    prae.do("next", *["defend", "next"] * 3)
    assert len(prae("time")["upcoming"]) == 1
    assert "fails" in prae.do("defend", "next")
    prae.do("combat end", "time 1h")
    assert (prae("show")["mana"], rituals(prae)) == (2, [])


@pytest.mark.parametrize("seed", range(5))
def test_one_step_or_many_come_to_the_same(prae, seed):
    rng = Random(seed)
    prae.sheet(
        "ace", abilities=["sigil"], skills={"tinkering": 3}, overrides={"max_mana": 60}, gear={"torch": 3}
    )
    prae.do("time start", "gear use torch", "ritual sigil --cast")
    for _ in range(3):
        prae.do("ritual sigil --cast --keep", f"condition add burning {rng.randint(1, 900)}h")
        prae.do(f"time remind {rng.randint(1, 900)}h Bells")
    prae.do(f"set mana {rng.choice([5, 20, 56])}")
    steps, before = [rng.choice([1, 1200, 43_200, rng.randrange(10**6)]) for _ in range(12)], prae.files()
    prae.do(*(f"time {seconds}s" for seconds in steps))
    in_many = prae("show"), prae("time"), prae("ritual --active")
    for path, contents in before.items():
        path.write_bytes(contents)
    prae.do(f"time {sum(steps)}s")
    assert (prae("show"), prae("time"), prae("ritual --active")) == in_many


def test_a_century_of_kept_sigils_costs_only_the_27_days_before_they_are_accepted(prae):
    """Renewals 1 to 53 come before day 27, and each rounds up to 1 mana."""
    prae.sheet("ace", abilities=["sigil"], skills={"tinkering": 3}, overrides={"max_mana": 600})
    prae.do("time start", *["ritual sigil --cast --keep"] * 10)
    assert len(prae("time 100 years")["notes"]) == 10
    assert prae("show")["mana"] == 600 - 10 * (1 + 53)


def test_the_frozen_clock_and_story_open_whole(prae):
    shutil.copytree(ROOT / "tests/store/format-1-campaign", prae.home, dirs_exist_ok=True)
    assert [pick(one, "kind day clock") for one in prae("time")["upcoming"]] == [
        ("casting", 2, "09:10"),
        ("reminder", 2, "12:00"),
        ("ritual", 2, "20:20"),
    ]
    prae.do("time 12h")
    assert (sorted(rituals(prae, "edda")), prae("show")["mana"]) == (["sigil", "sigil 2"], 1)
    recap = prae.text("recap --all")
    assert all(words in recap for words in ("The ferryman lied", "Howler x2", "3g", "4 for Edda", "level 2"))
    assert "ferryman" not in prae.text("recap")
