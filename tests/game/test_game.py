"""A game on disk, its copies, and threads."""

import json
import os
import pickle
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from praecli import Game, Refusal, run
from tests.harness import ROOT, SHEETS, pick, posix_only

EVENING = """time start 9:00
new Ash --random --way bravo --level 3
gear buy torch 2
note The ford
combat start mira=12 bram=9 howler:2=5
map new 8x6
map place mira=b2 bram=c2 h1=d2 h2=g5
blast --best --cast -c mira
next
strike -t h1 -c bram
next
auto
combat back
undo 2
redo
combat remove h2
encounter save Rematch
encounter rate rematch --fights 4 --jobs 1
watch --players --once
combat end
rename ash Ashe
remove ashe
undo
rest long --party
recap --gm
party"""


@pytest.fixture
def game(prae):
    prae.seat("mira", "bram", "wren", "howler")
    return Game.open(prae.home, seed=1)


def test_an_act_is_saved_as_a_commands_is(prae, game):
    game.character("bram").gain("xp", 2)
    prae.do("gain xp 3 -c bram")
    assert game.character("bram").show().xp == 5
    assert pick(prae("undo 2"), "undone") == ("gain xp 2 --character bram",)
    assert prae("log")["entries"][0]["summary"].endswith("XP 0 → 2")


def test_a_folder_that_is_not_there_is_refused_except_by_new(tmp_path):
    game = Game.open(tmp_path / "elsewhere")
    for act in (game.list, game.copy, lambda: game.character("ash"), lambda: game.campaign):
        with pytest.raises(Refusal, match="elsewhere is not a folder"):
            act()
    game.new("Ash", random=True)
    assert (tmp_path / "elsewhere" / "characters" / "ash.toml").exists()


def test_the_environment_chooses_no_character(game, monkeypatch):
    monkeypatch.setenv("PRAE_CHARACTER", "bram")
    assert Game.open().show().name == "Mira Quill"


def test_a_copy_plays_a_whole_evening_as_the_disk_does_and_without_it(prae, game):
    twin, lines = (
        game.copy(),
        [f"{line} --seed {seed} --json" for seed, line in enumerate(EVENING.splitlines())],
    )
    expected = [json.loads(prae.text(line)) for line in lines]
    logged = [entry["summary"] for entry in prae("log 99")["entries"]]
    shutil.rmtree(prae.home)
    for line, keys in zip(lines, expected, strict=True):
        assert run(twin, line).to_dict() == keys, line
    assert [entry.summary for entry in twin.log(99).entries] == logged
    assert not prae.home.exists()


def test_a_copy_has_the_history_and_goes_its_own_way(prae, game):
    game.gain("xp", 1)
    first, second = game.copy(), game.copy()
    first.undo()
    second.gain("xp", 2)
    third = second.copy()
    third.undo(2)
    game.gain("xp", 9)
    assert [one.show().xp for one in (game, first, second, third)] == [10, 0, 3, 0]
    assert first.redo().redone == "gain xp 1"


def test_questions_do_not_push_a_roll_out_of_a_copys_log(game, monkeypatch):
    monkeypatch.setattr("praecli.store.snapshot._LOGGED_AT_MOST", 2)
    twin = game.copy()
    twin.roll("lore")
    for _ in range(5):
        twin.passive("lore")
    assert [line.command for line in twin.log().entries] == ["roll lore"]


def test_a_seed_that_is_no_whole_number_is_refused(prae):
    with pytest.raises(Refusal, match="--seed"):
        Game.open(seed="ford")


def test_a_copy_refuses_what_could_not_be_saved_and_writes_no_file(game, tmp_path):
    twin = game.copy()
    twin.condition_add("burning", 1_000_000)
    with pytest.raises(Refusal, match="writes no files"):
        twin.export(output=str(tmp_path / "mira.md"))
    with pytest.raises(Refusal, match="writes no files"):
        run(twin, "completions fish --install")
    with pytest.raises(Refusal, match="at most"):
        twin.set("mana", 99)
    assert str(twin.export()).startswith("# Mira Quill") and not (tmp_path / "mira.md").exists()


@posix_only
def test_a_copy_knows_links_outside_sheets_and_broken_ones(prae, game, tmp_path):
    shutil.copy(SHEETS / "howler.toml", tmp_path / "guest.toml")
    os.symlink(prae.path("bram"), prae.path("knight"))
    os.mkfifo(prae.path("pipe"))
    prae.path("howler").unlink()
    prae.do(f"combat start {tmp_path / 'guest.toml'}=9 mira=3")
    twin = game.copy()
    (tmp_path / "guest.toml").unlink()
    twin.character("knight").gain("xp", 4)
    assert twin.character("bram").show().xp == 4
    assert twin.combat().order == ["Howler", "Mira Quill"]
    with pytest.raises(Refusal, match="not an ordinary file"):
        twin.show("pipe")


def test_a_campaign_is_frozen(game):
    twin = game.copy()
    before = twin.campaign
    twin.gain("xp", 2)
    twin.combat_start("mira=3", "howler:1=2")
    assert (before.characters["mira"].state.xp, before.fight, before.clock) == (0, None, None)
    assert twin.campaign.characters["mira"].state.xp == 2 and "howler 1" in twin.campaign.characters
    assert twin.campaign.characters["wren"] is before.characters["wren"]
    with pytest.raises(AttributeError):
        before.home = None


def test_a_dry_run_is_dropped(game):
    for one in (game, game.copy()):
        assert one.gain("xp", 2, dry_run=True).to_dict()["dry_run"]
        assert (one.show().xp, one.log().entries) == (0, [])


def test_a_seed_makes_a_game_and_its_copies_repeatable(prae, game):
    def rolls(one):
        return [each.dice("20d10").dice for each in (one, one, one.copy(), one.copy())]

    first = rolls(game)
    assert first == rolls(Game.open(seed=1))
    assert first[0] == prae("dice 20d10 --seed 1")["dice"]
    assert len(set(map(tuple, first))) == 4


@pytest.mark.parametrize("is_copy", [False, True])
def test_threads_lose_no_change(game, is_copy):
    shared = game.copy() if is_copy else game
    acts = [lambda: shared.gain("xp", 1), lambda: run(shared, "gain xp 2"), lambda: run(shared, "roll lore")]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(6) as threads:
            list(threads.map(lambda act: act(), acts * 12))
    finally:
        sys.setswitchinterval(interval)
    assert shared.show().xp == 36
    assert len(shared.log(99).entries) == 36


def test_options_are_the_legal_acts(game):
    twin = game.copy()
    twin.combat_start("bram=12", "howler=5")
    strike = twin.options("bram")[0]
    assert (strike.name, strike.takes, strike.words[-4:]) == (
        "strike",
        "action",
        ["-t", "howler", "-c", "bram"],
    )
    played = twin.play(strike, seed=3)
    assert played.attack.target == "Howler" and str(played).startswith("Bram")
    assert "action" not in [act.takes for act in twin.options("bram")]
    assert twin.undo().undone == str(strike)
    twin.remove("wren")
    twin.combat_add("howler", count=1, initiative=1)
    stale = twin.options("bram")[1]
    twin.combat_remove("howler 1")
    with pytest.raises(Refusal, match="options again"):
        twin.play(stale)


def test_a_punish_is_listed_only_in_the_enemys_turn(game):
    twin = game.copy()
    twin.combat_start("bram=12", "howler=5")
    assert "punish" not in [act.name for act in twin.options("bram")]
    twin.next()
    assert "punish -t howler -c bram" in map(str, twin.options("bram"))


@pytest.mark.parametrize("has_map", [False, True])
def test_an_act_does_what_its_words_do(game, has_map):
    twin, random, kinds = game.copy(), Random(2), set()
    twin.combat_start("bram=12", "mira=9", "wren=7", "howler:2=5")
    if has_map:
        run(twin, "map new 9x6\nmap place bram=c2 mira=b2 wren=a4 h1=d2 h2=h5")
    twin.gain("momentum", 6, party=True)
    for seed in range(40):
        acts = twin.options(twin.campaign.fight.turn)
        if not acts or random.random() < 0.2:
            twin.next()
            continue
        kind = random.choice(sorted({act.name for act in acts}))
        act, typed = random.choice([act for act in acts if act.name == kind]), twin.copy()
        twin.play(pickle.loads(pickle.dumps(acts))[acts.index(act)], seed=seed)
        run(typed, f"{act} --seed {seed}")
        assert typed.campaign.characters == twin.campaign.characters, act
        kinds.add(kind)
    assert len(kinds) > 5


def test_a_script_with_no_guard_rates_on_two_cores_and_needs_no_typer(prae, game, tmp_path):
    script = tmp_path / "prep.py"
    script.write_text(
        "import sys, praecli\n"
        "game = praecli.Game.open()\n"
        "game.gain('xp', 1)\n"
        "print(game.copy().rate('howler:1', fights=40, jobs=2, seed=1).win_chance, 'typer' in sys.modules)\n"
    )
    done = subprocess.run(
        [sys.executable, script], capture_output=True, text=True, env=os.environ | {"PYTHONPATH": str(ROOT)}
    )
    alone = prae("encounter rate howler:1 --fights 40 --jobs 1 --seed 1")["win_chance"]
    assert (done.stdout, done.stderr) == (f"{alone} False\n", "")
    assert prae("show")["xp"] == 1
