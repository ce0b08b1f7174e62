"""Every command is a method, which answers as the command does."""

import copy
import inspect
import pickle
import shlex
from fractions import Fraction

import pytest

from praecli import Game, Own, Refusal, run
from praecli.cli import helping
from praecli.cli.app import parse
from praecli.cli.registry import COMMANDS
from tests.examples import set_for
from tests.harness import pick

ONLY_IN_A_TERMINAL = {"play", "run", "edit", "encounter edit", "completions", "serve"}
METHODS = [name for name in COMMANDS if name not in ONLY_IN_A_TERMINAL]


@pytest.fixture
def game(prae):
    prae.seat("mira", "bram", "wren", "howler")
    return Game.open()


@pytest.mark.parametrize("name", METHODS)
def test_a_method_on_a_copy_gives_the_json_of_its_command(prae, name, monkeypatch):
    monkeypatch.chdir(prae.home)
    set_for(prae, name)
    compared = 0
    for example in helping.examples(name):
        words = [*shlex.split(example)[1:], "--seed", "1"]
        if words[:2] == ["new", "--seed"] or {"-o", "--html"} & set(words):
            continue
        words += ["--once"] if name == "watch" else []
        call, twin = parse(words).call, Game.open().copy()
        method = getattr(twin, name.replace(" ", "_").replace("-", "_"))
        assert method.__doc__.startswith(helping.prose(name)[0])
        before = prae.files()
        result = method(*call.arguments, **call.options, **call.common)
        assert prae.files() == before
        assert result.to_dict() == pickle.loads(pickle.dumps(result)).to_dict() == prae(shlex.join(words))
        if prae.files() != before:
            prae.do("redo" if name == "undo" else "undo")
        compared += 1
    assert compared


def test_fields_are_the_json_keys_as_plain_numbers(game):
    mira = game.character("mira")
    roll = mira.roll("lore", boosted=1, tn=9, dice=[7, 7, 3, 1])
    # The highest 7, 2 for Will and 2 for the pair.
    assert (roll.result, roll.outcome, roll.pool, roll.marks, roll.highest) == (11, "success", 4, 2, 7)
    assert isinstance(roll.result, int) and roll.result + 1 == 12 and f"{roll.result:3}" == " 11"
    assert roll.result == mira.roll("lore", dice="9,1,2").result
    assert str(roll).startswith("Mira Quill · Lore 11 · success against TN 9\n")
    # One die: a 9, or a 10 with its Mark.
    assert game.odds(rank=1, tn=9).chance == 0.2
    assert (mira.passive("lore").passive, mira.show().mana) == (2 + 3 + 2, mira.show().to_dict()["mana"])
    assert mira.blast(hard=2).hard == 2
    with pytest.raises(AttributeError):
        assert roll.reslt


@pytest.mark.parametrize(
    ("line", "act"),
    [
        ("gear buy torch 2", lambda game: game.gear_buy("torch", 2)),
        ("damage 3 -t mira,bram", lambda game: game.damage(3, target=("mira", "bram"))),
        ("damage 3 -t mira,bram", lambda game: game.damage(amount="3", target="mira, bram")),
        ("condition add round burning 2", lambda game: game.condition_add("round", "burning", 2)),
        ("condition add doomed", lambda game: game.condition_add(Own("doomed"))),
        ("travel 1.5", lambda game: game.travel(1.5)),
        ("travel 1/2", lambda game: game.travel(Fraction(1, 2))),
        ("blast --chance 85%", lambda game: game.blast(chance=0.85)),
        ("odds lore -b", lambda game: game.odds("lore", boosted=True, tn=None, assist=False)),
        ("passive lore --while blind", lambda game: game.passive("lore", while_="blind")),
        ("show bram --why", lambda game: game.character("bram").show(why=True)),
        ("take 7 fire", lambda game: run(game, "prae take 7 fire")),
    ],
)
def test_python_values_mean_what_the_words_do(prae, game, line, act):
    assert act(game.copy()).to_dict() == prae(line)


@pytest.mark.parametrize(
    "slip",
    [
        lambda game: game.strike(thorwn=True),
        lambda game: game.strike(thrown="no"),
        lambda game: game.strike("dagger", "bram"),
        lambda game: game.strike(target=[None]),
        lambda game: game.damage(),
        lambda game: game.damage(None),
        lambda game: game.play("strike"),
        lambda game: game.character(None),
        lambda game: run(game.character("mira"), "gain xp"),
        lambda game: game.gear_buy(),
        lambda game: game.roll("lore", json=True),
    ],
)
def test_a_wrong_call_is_a_type_error_and_changes_nothing(prae, game, slip):
    before = prae.files()
    with pytest.raises(TypeError):
        slip(game)
    assert prae.files() == before


@pytest.mark.parametrize(
    ("line", "act"),
    [
        ("combat back", lambda game: game.combat_back()),
        ("spend mana 99", lambda game: game.spend("mana", 99)),
        ("roll lore --times 10001", lambda game: game.roll("lore", times=10001)),
        ("roll lore --dice 7", lambda game: game.roll("lore", dice=[7])),
        (
            "roll lore --controlled --dangerous",
            lambda game: game.roll("lore", controlled=True, dangerous=True),
        ),
        ("show -c nobody", lambda game: game.character("nobody")),
        ("note \udcff", lambda game: game.note("\udcff")),
        ("fly away", lambda game: run(game, "fly away")),
    ],
)
def test_a_refusal_has_the_code_and_the_sentence_of_the_command(prae, game, line, act):
    with pytest.raises(Refusal) as refused:
        act(game)
    assert (refused.value.code, str(refused.value)) == pick(prae.refused(line), "code message")


def test_an_empty_list_of_targets_is_not_the_character_in_use(prae, game):
    before = prae.files()
    for act in (game.damage, game.heal):
        with pytest.raises(Refusal, match="names nobody"):
            act(3, target=[])
    assert prae.files() == before


def test_a_row_has_its_json_keys_too(game):
    game.combat_start("bram=12", "howler=5")
    assert game.combat().combatants[0].hp == game.show("bram").hp


def test_a_copy_of_a_result_says_the_same(game):
    hurt = game.damage(3, type="pure")
    assert str(copy.copy(hurt)) == str(copy.deepcopy(hurt)) == str(hurt)


def test_no_lines_do_nothing(game):
    assert run(game, "# Nothing yet").results == run(game, "").results == []


def test_help_shows_a_method_plainly(game):
    assert "tn: int | None = None" in str(inspect.signature(game.roll))
    assert "session" not in inspect.signature(game.roll).parameters
    assert "boosted: A die more." in game.roll.__doc__


def test_several_lines_are_one_change(prae, game, tmp_path):
    (tmp_path / "prep.prae").write_text("gain xp 1\ngain xp 2\n")
    assert [one.value for one in run(game, "gain xp 1\n# a comment\ngain xp 2").results] == [1, 3]
    assert pick(run(game, f"run '{tmp_path / 'prep.prae'}'").to_dict(), "results.1.value") == (6,)
    with pytest.raises(Refusal, match="line 2"):
        run(game, "gain xp 1\nspend mana 99")
    game.undo()
    assert prae("show")["xp"] == 3


@pytest.mark.parametrize("line", ["play", "serve", "edit", "watch", "roll lore -d", "roll --help"])
def test_what_needs_a_terminal_is_refused(game, line):
    with pytest.raises(Refusal, match="terminal"):
        run(game, line)


def test_an_open_game_sees_a_sheet_that_is_edited_and_then_put_back(prae):
    path = prae.sheet("ace", overrides={"max_hp": 30}).path("ace")
    game, before = Game.open(prae.home), path.read_bytes()
    game.damage(4)
    path.write_text(path.read_text().replace("hp = 26", "hp = 11"))
    assert game.show().hp == 11
    path.write_bytes(before)
    assert game.show().hp == 30
