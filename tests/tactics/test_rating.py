"""Rating a fight: it is the real rules, and its numbers can be trusted."""

import itertools
import os
import signal
import subprocess
import time
from fractions import Fraction
from functools import cache

import pytest

from praecli import data
from praecli.core.errors import Refusal
from praecli.engine.apply import apply
from praecli.tactics.ratings import LOOKS, USUAL_FIGHTS, Tally
from tests.harness import PROGRAM, ROOT, pick, posix_only

WAYS = list(data.table("ways"))
MONSTERS = ["mire hound:2 'bog witch'", "cinder imp:2", "quarry ogre 'toll pikeman'", "reed archer:3"]


def prepare(prae, stem, text):
    (prae.home / "encounters").mkdir(exist_ok=True)
    (prae.home / "encounters" / f"{stem}.toml").write_text(text)


def assert_replays(prae, words):
    replay = prae(f"encounter rate {words}")
    script = prae.home / "replay.prae"
    script.write_text("\n".join(replay["script"]))
    prae.do(f"run {script}")
    standing = prae("combat")["combatants"]
    assert sorted(one["hp"] for one in standing) == sorted(replay["hp"].values())
    assert {key: prae(f"show '{key}'")["hp"] for key in replay["hp"]} == replay["hp"]
    return replay


@pytest.mark.parametrize("group", range(7))
def test_a_replay_leaves_everyone_where_the_simulation_did(prae, group):
    for number, way in enumerate(WAYS[group::7]):
        prae.do(f"new P{number} --random --way '{way}' --level 4 --seed {group}")
    assert_replays(prae, f"{MONSTERS[group % 4]} --replay 2 --seed {group}")


def test_the_replays_cover_all_19_ways():
    assert sum(len(WAYS[group::7]) for group in range(7)) == 19


def test_a_replay_of_a_prepared_fight_with_allies_begins_in_the_middle_of_another(prae):
    prae.seat("mira", "bram", "howler").do("combat start mira=9 howler=3", "damage 9")
    prepare(
        prae,
        "gate",
        'monsters = [{ name = "howler", count = 2 }]\nallies = [{ name = "toll pikeman" }]\n'
        '[map]\nrows = """\n...#.....\n.1.#..o..\n.1.....~.\n...#.....\n"""',
    )
    assert "toll pikeman" in assert_replays(prae, "gate --replay 1 --seed 3")["hp"]


def test_with_no_characters_it_rates_a_generated_party_and_says_so(prae):
    before, rated = prae.files(), prae("encounter rate mire hound:1 --fights 3")
    assert (rated["generated"], len(rated["characters"]), prae.files()) == (True, 4, before)
    assert "generated party of level 1" in rated["notes"][0]
    assert_replays(prae, "mire hound:1 --replay 1")


def test_a_plain_duel_agrees_with_its_exact_chance(prae):
    """One die each, so the only Mark is a 10. Ace hits on a 5 for 5, and Foe on a 7 for 7."""
    prae.sheet("ace", overrides={"max_hp": 12, "guard": 7, "strike_damage": 5})
    prae.sheet("foe", npc=True, tactic="dumb", overrides={"max_hp": 11, "guard": 5, "strike_damage": 7})
    prepare(prae, "duel", 'party = "a1"\nmonsters = [{ name = "foe", at = "b1" }]\nmap.rows = ".."')

    def blows(needed, damage):
        return [(Fraction(10 - needed, 10), damage), (Fraction(1, 10), damage + 1)]

    @cache
    def wins(ace, foe, is_aces_turn):
        if foe <= 0 or ace <= 0:
            return Fraction(1 if foe <= 0 else 0)
        by_ace = sum(chance * wins(ace, foe - dealt, False) for chance, dealt in blows(5, 5))
        by_foe = sum(chance * wins(ace - dealt, foe, True) for chance, dealt in blows(7, 7))
        ace_misses, foe_misses = Fraction(4, 10), Fraction(6, 10)
        first = (by_ace + ace_misses * by_foe) / (1 - ace_misses * foe_misses)
        return first if is_aces_turn else by_foe + foe_misses * first

    rated = prae("encounter rate duel --fights 1000 --seed 1 --jobs 1")
    assert abs(rated["win_chance"] - (wins(12, 11, True) + wins(12, 11, False)) / 2) < rated["margin"] < 0.031


def test_a_seed_gives_the_same_result_on_any_number_of_cores(prae):
    prae.seat("mira", "wren", "howler")
    words = "encounter rate howler:2 --fights 40 --seed 5"
    assert prae(f"{words} --jobs 1") == prae(f"{words} --jobs 3")


def test_more_monsters_do_not_raise_the_chance_and_aim_finds_the_count(prae):
    prae.seat("wren")
    words = "--fights 20 --seed 1 --jobs 1"
    rated = [prae(f"encounter rate 'mire hound:{count}' {words}") for count in (1, 2, 3)]
    chances = [one["win_chance"] for one in rated]
    assert chances == sorted(chances, reverse=True)
    deadly = next(count for count, one in enumerate(rated, 1) if one["rating"] == "deadly")
    assert pick(prae(f"encounter rate mire hound --aim deadly {words}"), "count rating") == (deadly, "deadly")


def test_a_party_does_better_with_its_abilities_even_homebrew(prae):
    (prae.home / "homebrew.toml").write_text(
        '[abilities."war cry"]\nskill = "rouse"\nkind = "trick"\n'
        'uses = [{ steps = [{ condition = "short boosted 2" }] }]\n'
    )
    rated = []
    for abilities in ([], ["war cry", "dodge", "pin", "vanish"]):
        prae.sheet("ace", abilities=abilities, skills={"strike": 2}, overrides={"strike_damage": 6})
        rated.append(prae("encounter rate mire hound --fights 60 --seed 1 --jobs 1"))
    assert rated[1]["win_chance"] > rated[0]["win_chance"] + 0.1
    assert rated[1]["unused"] == ["vanish"]


def test_it_starts_from_the_present_state_and_keeps_to_the_mana(prae):
    prae.seat("bram", "howler").do("set hp 1")
    rated = prae("encounter rate howler:3 --fights 10 --seed 1 --mana 0")
    assert pick(rated, "rating characters.bram.hp characters.bram.mana_spent") == ("deadly", 1, 0)


def test_the_party_stabilizes_and_reacts(prae):
    prae.seat("wren", "bram", "mira").do("set hp -1 -c mira")
    script = "\n".join(prae("encounter rate mire hound:3 --replay 1 --seed 1")["script"])
    assert "stabilize mira" in script
    assert "react " in script


@pytest.mark.parametrize("name", list(data.table("bestiary")))
def test_a_fight_with_each_built_in_monster_replays(prae, name):
    row = data.table("bestiary")[name]
    count = 1 if "boss" in row["notes"] else 2
    assert_replays(prae, f"'{name}:{count}' --level {row['level']} --replay 1 --seed 1")


def test_an_ambush_with_a_wave_replays(prae):
    prae.seat("mira", "bram", "wren")
    bands = '{ name = "howler", hidden = true }, { name = "mire hound", count = 2, arrives = 2 }'
    prepare(prae, "well", f"monsters = [{bands}]")
    assert "mire hound 2" in assert_replays(prae, "well --replay 1 --seed 1")["hp"]


def test_the_fight_as_it_stands_is_rated_and_replays(prae):
    prae.seat("bram", "wren").do("combat start bram=12 wren=9 'quarry ogre:3=5'")
    assert prae("encounter rate --now --fights 10 --seed 1")["rating"] == "deadly"
    prae.do("set hp 1 -t q1,q2,q3", "condition add stunned -t q1,q2,q3")
    assert pick(prae("encounter rate --now --fights 10 --seed 1"), "win_chance rating") == (1, "trivial")
    assert_replays(prae, "--now --replay 1 --seed 1")


def test_a_day_keeps_its_wounds_and_spends_recovery_on_them(prae):
    """Ace needs one sure blow for each fight, and each costs 11 HP of 30."""
    prae.sheet("ace", overrides={"strike_modifier": 9, "strike_damage": 9, "max_recovery": 2})
    burst = {"name": "Burst", "on": "dropped", "steps": [{"to": "attacker", "damage": 11, "type": "pure"}]}
    prae.sheet(
        "spore",
        npc=True,
        overrides={"max_hp": 1},
        traits=[burst],
        attacks={"puff": {"range": 0, "diameter": 1}},
    )
    day = "spore:1 --then spore:1 spore:1 --fights 5 --seed 1"
    # 19 heals to 20, 9 to 10, and then -1. With a short rest, 19 is restored to 30, and 19 then heals to 20.
    assert pick(prae(f"encounter rate {day} --rest breather"), "win_chance characters.ace.hp_lost") == (0, 31)
    assert pick(prae(f"encounter rate {day}"), "win_chance characters.ace.hp_lost") == (1, 21)
    assert_replays(prae, f"{day} --replay 1")


@pytest.mark.parametrize(("deaths", "rating"), [(9, "fair"), (10, "hard"), (33, "hard"), (34, "deadly")])
def test_deaths_weigh_on_the_rating(deaths, rating):
    tally = Tally()
    tally.fights, tally.wins, tally.with_drop, tally.with_death = 100, 100, 50, deaths
    assert tally.rating == rating


def chance_of_stopping(chance, fill, is_wrong):
    """Exactly, over every count of the fights that show one sign."""
    going, played, wrong = {0: 1.0}, 0, 0.0
    for look, error in LOOKS.items():
        for _ in range(look - played):
            going = {
                n: going.get(n, 0) * (1 - chance) + going.get(n - 1, 0) * chance
                for n in range(max(going) + 2)
            }
        played = look
        for count in going:
            tally = Tally()
            tally.fights = tally.wins = look
            fill(tally, count)
            if going[count] > 1e-9 and tally.is_certain(error):
                wrong += going[count] if is_wrong(tally.rating) else 0
                going[count] = 0
    return wrong


@pytest.mark.parametrize(
    ("chance", "rating"), [(0.0499, "trivial"), (0.05, "easy"), (0.2499, "easy"), (0.25, "fair")]
)
def test_stopping_early_is_wrong_at_most_one_time_in_20(chance, rating):
    def fill(tally, count):
        tally.with_drop = count

    assert 0 < chance_of_stopping(chance, fill, lambda called: called != rating) <= 0.05


def test_a_clear_rating_stops_early_on_any_number_of_cores(prae):
    prae.seat("bram", "howler")
    # No drop in 64 fights has a chance of 0.95 ** 64, or 3.8%, if the fight is easy.
    alone = prae("encounter rate howler:1 --seed 1 --jobs 1")
    assert pick(alone, "rating fights") == ("trivial", 64)
    assert prae("encounter rate howler:1 --seed 1 --jobs 2") == alone
    assert pick(prae("encounter rate 'quarry ogre:3' --seed 1"), "rating fights") == ("deadly", 20)


@pytest.mark.parametrize(
    ("wins", "drops", "rating"),
    [
        (59, 0, "deadly"),
        (60, 0, "hard"),
        (89, 0, "hard"),
        (90, 25, "fair"),
        (90, 5, "easy"),
        (90, 4, "trivial"),
    ],
)
def test_the_ratings_of_ruling_131(wins, drops, rating):
    tally = Tally()
    tally.fights, tally.wins, tally.with_drop = 100, wins, drops
    assert tally.rating == rating


def test_the_usual_run_has_a_margin_of_5_points_at_worst():
    tally = Tally()
    tally.fights, tally.wins = USUAL_FIGHTS, USUAL_FIGHTS // 2
    assert 0.048 < tally.margin <= 0.05


def test_sides_that_cannot_reach_each_other_are_reported(prae):
    prae.seat("bram", "howler")
    prepare(prae, "moat", 'monsters = ["howler"]\nmap.rows = "..#.."')
    prae.refused("encounter rate moat", "cannot reach each other")


@posix_only
def test_ctrl_c_stops_the_workers_and_changes_nothing(prae):
    prae.seat("mira", "howler")
    before, words = prae.files(), ["encounter", "rate", "howler:1", "--fights", "100000", "--jobs", "2"]
    run = subprocess.Popen([*PROGRAM, *words], cwd=ROOT, stderr=subprocess.PIPE, start_new_session=True)
    for _ in itertools.takewhile(lambda _: run.poll() is None, range(30)):
        time.sleep(1.5)
        os.killpg(run.pid, signal.SIGINT)
        try:
            run.wait(1)
        except subprocess.TimeoutExpired:
            continue
    # The pipe closes only once every worker has gone.
    assert (run.communicate(timeout=30)[1].strip(), run.returncode, prae.files()) == (b"", 130, before)


def test_nobody_tries_to_slide_into_a_large_monster(prae, monkeypatch):
    refused = []

    def watched(world, command, dice):
        try:
            return apply(world, command, dice)
        except Refusal as refusal:
            refused.append(str(refusal))
            raise

    monkeypatch.setattr("praecli.tactics.simulation.apply", watched)
    assert prae('encounter rate "ash wyrm" --level 11 --fights 12 --seed 2 --jobs 1')["fights"] == 12
    assert refused == []
