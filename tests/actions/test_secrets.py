"""What the players know (ruling 141), and that their views hold nothing else."""

import json
import random
import re

import pytest

from tests.actions.arena import seat
from tests.harness import pick

VIEWS = (
    "watch --players --once",
    "watch --once --html -",
    "combat --players",
    "map --players",
    "map --players --moves",
    "recap",
)


def everything_shown(prae, views=VIEWS):
    runs = [prae.run(f"{view}{form}") for view in views for form in ("", " --json --why")]
    return "".join(run.out + run.err for run in runs)


@pytest.fixture
def table(prae):
    seat(prae)
    prae.do(
        "combat start hero=20 foe=10 pal=5",
        "map new 12x7",
        "map paint wall f1:f7",
        "map place hero=b3 foe=c3 pal=a1",
    )
    return prae


def test_someone_behind_a_wall_leaves_no_trace_even_in_their_own_turn(table):
    table.do("next")
    without = everything_shown(table)
    table.do(
        "undo",
        "combat add Lurker --hp 9 --initiative 15",
        "map place lurker=j3",
        "next",
        "move lurker j5",
        "damage 5 -t lurker",
    )
    assert table("combat")["turn"] == "Lurker"
    assert everything_shown(table) == without
    assert "Lurker" not in table.refused("map --players --at lurker")["message"]
    table.do("combat end")
    assert "Lurker" not in table.text("recap") and "Never seen: Lurker" in table.text("recap --gm")


def test_an_enemy_who_was_seen_and_has_hidden_is_in_the_recap(table):
    table.do("next", "condition add hidden -t foe")
    assert "Foe" not in everything_shown(table) and table("combat --players")["decided"] is None
    table.do("combat end")
    assert "with Foe" in table.text("recap")


def test_an_enemy_hidden_from_one_is_seen_by_another(table):
    table.sheet("foe", npc=True, state={"conditions": ["hidden (against hero)"]})
    assert "foe" in table("map --players")["creatures"]
    table.do("map place pal=j3")
    assert "foe" not in table("map --players")["creatures"]


def test_one_who_joins_in_secret_is_unseen_until_they_act(table):
    table.do("combat add Lurker --hp 9 --initiative 1 --secret", "map place lurker=b2")
    assert "Lurker" not in everything_shown(table)
    table.do("strike -c lurker -t hero --dice 1")
    assert table("watch --players --once")["events"][-1] == "Lurker's Strike misses Hero"


def test_the_unseen_copies_of_an_encounter_are_numbered_last(prae):
    seat(prae)
    (prae.home / "encounters").mkdir()
    (prae.home / "encounters" / "cell.toml").write_text(
        'party = "a1 b1"\nmap.rows = "...#."\n'
        'monsters = [{ name = "foe", at = "e1" }, { name = "foe", at = "c1" }]\n'
    )
    prae.do("encounter start cell")
    assert [one["name"] for one in prae("map --players")["creatures"].values() if one["at"] == "c1"] == [
        "Foe 1"
    ]


def test_copies_placed_by_hand_show_no_gap_and_keep_the_numbers_that_they_were_seen_with(table):
    table.do("combat add Imp --hp 9 --count 3 --initiative 1", "map place i1=d1 i2=j1 i3=d3")

    def imps():
        return {key: one["at"] for key, one in table("map --players")["creatures"].items() if "imp" in key}

    assert imps() == {"imp 1": "d1", "imp 2": "d3"} and "Imp 2 to the players" in table.text("combat")
    table.do("damage 4 -t i3", "map place i2=d5")
    assert imps() == {"imp 1": "d1", "imp 2": "d3", "imp 3": "d5"}
    assert table("watch --players --once")["events"] == ["Imp 2 · health Unscathed → Marred"]


def test_secret_zones_and_stances_and_an_enemys_illusion_are_not_shown(table):
    table.sheet("foe", npc=True, abilities=["illusion", "darkness", "power stance"], state={"momentum": 8})
    table.do("ability illusion visual=1 touch=1 --at d3 -c foe", "ability darkness --at d6 -c foe --secret")
    table.do("ability power stance -c foe --secret")
    assert not re.search("Illusion|Darkness|Stance", everything_shown(table), re.IGNORECASE)
    assert len(table("map")["zones"]) == 2


def test_the_players_see_who_hit_whom_with_what_and_nothing_undone_or_secret(table):
    table.do(
        "scold foe --dice 9,9,9",
        "damage 1 -t pal --secret",
        "strike -c foe -t hero --dice 10,1,2",
        "heal 1",
        "undo",
    )
    assert table("watch --players --once")["events"] == [
        "Hero's Scold hits Foe",
        "Foe's Strike hits Hero",
        "Hero · HP 30 → 23",
    ]


def test_what_is_had_in_secret_stays_so_until_more_is_had_openly(table):
    table.do("condition add doomed --secret", "condition add doomed 2 --secret")
    assert "oomed" not in everything_shown(table) and "Doomed" in table.text("combat")
    assert "oomed" not in table.do("condition remove doomed", "watch --players --once").partition("\n")[2]
    table.do("condition add doomed --secret", "condition add doomed")
    assert "Doomed" in table.text("combat --players")


def test_a_page_is_the_players_unless_the_gm_asks(table):
    table.do("set hp 17 -t foe", "set hp -2")
    page = table.text("watch --once --html -")
    assert "17/30" not in page and "17/30" in table.text("watch --once --html - --gm")
    assert (
        'width="0%"' in page and "Dying" in page and all(word in page for word in ("Party", "Enemy", "Wall"))
    )
    table.refused("watch --once --gm --players", "together")


def test_no_token_on_the_page_reads_as_a_space(table):
    table.do("combat add Howler --hp 9 --count 2", "map place h1=d1 h2=d2")
    labels = re.findall(r'class="label"[^>]*>([^<]*)', table.text("watch --once --html -"))
    assert sorted(labels) == ["H#1", "H#2", "HE", "PA", "fo"]


def test_a_broken_file_is_not_named_to_the_players(table):
    table.path("foe").write_text("name = 'Foe'\nlevel = 'bigly'")
    assert "foe" not in everything_shown(table).lower() and "does not open" in everything_shown(table)


def test_the_recap_has_deaths_journeys_and_gifts_and_the_gms_has_the_rest(prae):
    seat(prae, "dodge", gear={"torch": 2}, purse={"nights": 5})
    prae.do(
        "give torch 2 -t pal",
        "give 1g -t foe",
        "give 1g -t pal --secret",
        "travel 2 --go",
        "travel 2 --go -c pal",
    )
    prae.do(
        "damage 41",
        "react dodge",
        "damage 41 -t pal",
        "note --gm Whisper",
        "social set maud trust distrust 1",
    )
    # A Pace of 6 is 4.09 miles an hour.
    assert [line for line in prae.text("recap").splitlines() if line.startswith("-")] == [
        "- Hero gave Torch x2 to Pal.",
        "- Hero gave 1g to Foe.",
        "- Hero and Pal travelled 8.2 miles in 2 h.",
        "- Pal is dead.",
    ]
    assert all(
        words in prae.text("recap --gm")
        for words in ("GM only: Whisper", "GM only: Hero gave 1g to Pal", "Maud")
    )


def test_a_whole_script_can_be_secret(prae, tmp_path):
    seat(prae)
    (tmp_path / "prep.prae").write_text("note Whisper\ngain 5g\n")
    prae.do(f"run {tmp_path / 'prep.prae'} --secret")
    assert pick(prae("recap"), "days") == ([],)


# Every word that only the GM is given holds these letters.
SECRET = "xyzzy"
OPEN = [
    "strike -c {who} -t {whom} --anyway",
    "scold {whom} -c {who} --anyway",
    "blast -c {who} --at {space} --wide {small} --element {element} --cast --mod 9 --anyway",
    "ability {laying} -c hero --at {space} --anyway",
    "ability {moving} -c hero -t {whom} --anyway",
    "blast --sigil -c hero --element {element}",
    "move {who} {space} --anyway",
    "move {who} {space} --slide",
    "move {whom} --push 2 -c {who}",
    "map place {who}={space}",
    "map place {who}=off",
    "map paint {ground} {space}",
    "damage {big} -t {whom}",
    "set hp 30 -t {whom}",
    "set momentum 20",
    "react dodge",
    "condition add {condition} -t {whom}",
    "condition add meek 6s -t {whom}",
    "gear add rope --load {small} -c {who}",
    "gear add rope -c {who}",
    "give rope -c {who} -t {whom}",
    "strike dagger --thrown -t {whom} --anyway",
    "ritual sigil --trigger --at {space} --anyway",
    "encounter save Scene --replace",
    "time {big}s",
    *["next"] * 4,
    "combat back",
    "undo",
    "redo",
]
COVERT = [
    f"note --gm {SECRET}a",
    f"note {SECRET}b --secret",
    f"time remind {{big}}s {SECRET}c",
    f"social set {SECRET}d attitude hate 1",
    f"social set {SECRET}e reputation {SECRET}f",
    f"condition add {SECRET}g -t {{whom}} --secret",
    f"gear add {SECRET}h --load 0 -c {{who}} --secret",
    f"injury add {SECRET}i -t {{whom}} --secret",
    f"gain {SECRET}j 2 --new --secret",
    f"damage {{big}} -t {SECRET}",
    f"condition add round meek -t {{whom}} --by {SECRET}",
    f"blast -c {SECRET} --at l{{row}} --element mud --cast --mod 9",
]


@pytest.mark.parametrize("seed", range(4))
def test_after_any_command_every_file_opens_and_no_secret_is_shown(prae, seed):
    """One enemy is sealed off beyond a wall, which no command here paints over or crosses."""
    rng = random.Random(seed)
    elements = ["earth", "air", "water", "fire", "mud", "cinder", "steam", "fog"]
    laying, moving = (
        ["darkness", "designate", "'minor sigil'", "illusion"],
        ["direct", "lure", "roar", "flourish"],
    )
    known = [name.strip("'") for name in (*laying, *moving, "dodge", "sigil", "conjure element")]
    seat(
        prae,
        *known,
        elements=elements,
        gear={"dagger": 2},
        skills={"tinkering": 3, "lore": 2},
        overrides={"max_mana": 20},
    )
    prae.sheet(SECRET, npc=True, skills={"blast": 3}, elements=elements)
    prae.do(
        "time start",
        "ritual sigil charge=3 conflagrate --cast",
        f"combat start hero=9 {SECRET}=8 foe=7 pal=5 --secret",
    )
    prae.do(
        f"map new 12x5 {'--square' * (seed % 2)}",
        "map paint wall i1:j5",
        f"map place hero=a1 pal=b2 foe=d3 {SECRET}=l3",
    )
    prae.do("move foe d4")
    for name in (prae.home / ".prae" / "journal").iterdir():
        name.unlink()
    done = 0
    for _ in range(45):
        line = rng.choice(rng.choice([OPEN, OPEN, COVERT])).format(
            who=rng.choice(["hero", "hero", "pal", "foe"]),
            whom=rng.choice(["hero", "pal", "foe"]),
            space=f"{rng.choice('abcdefgh')}{rng.randint(1, 5)}",
            row=rng.randint(1, 5),
            small=rng.randint(0, 2),
            big=rng.randint(1, 14),
            element=rng.choice(elements),
            ground=rng.choice(["wall", "fog", "difficult", "obstacle"]),
            condition=rng.choice(["hidden", "prone", "round stunned", "burning"]),
            laying=rng.choice(laying),
            moving=rng.choice(moving),
        )
        run = prae.run(f"{line} --seed {seed}")
        assert "does not open" not in run.err, line
        done += 1 if run.status == 0 else 0
        for reader in ("watch --once", "recap --gm", "encounter list"):
            report = prae(reader)
            assert "warnings" not in report and '"problem": "' not in json.dumps(report), line
        assert SECRET not in everything_shown(prae, VIEWS[:2] + VIEWS[4:]).lower(), line
    prae.do("combat end")
    assert SECRET not in everything_shown(prae).lower() and done > 20
