"""One evening for a party of four. Every figure is worked out from the book in the comment beside it."""

from tests.harness import pick

# Ash is a level 1 Berserker: Body 2, Trained Strike, a Greataxe for 5, Guard 9, no armor.
PREP = """
new Ash --way berserker --priority body,spirit,mind --attribute might=2,brawn=1,vigor=2,will=1 --gear greataxe
choose --skill force=3,lore=3,charm=3,sneak,insight,rouse,handling --style steady,dancer
choose --ability retrospect,likable,vanish,shove,smile,lure
new Chief --npc --hp 30 --guard 9 --armor 2 --pool 4 --mod 2 --damage 12
tn --all -o cheat-sheet.html
export --party -o party.md
"""

# Howlers have 24 HP, Guard 8, Armor 1, three dice at +1 and 6 damage. Bandits have 8 HP and Guard 7.
FIGHT = """
combat start bram=15 ash=13 wren=11 mira=5 chief=9
combat add howler --count 2 --initiative 7
combat add Bandit --count 2 --initiative 3 --hp 8 --guard 7 --pool 2 --damage 4
use --turn

# Round 1
strike -t chief --dice 9,5,2,1             # 3 + 4 - 2 Armor: Chief 25
next
ability rage                               # Boosted Strikes, and Breached
strike -t chief --dice 8,8,3,1             # 2 + 5 + 2 Marks - 2: Chief 18. Rend: Short Breached
next
scold b1=2 b2=1 --dice 6,9,5               # 5 or more hits: Bandit 1 at 2, Bandit 2 at 5, both Short Impaired
next
strike -t ash --dice 10,10,4,2,1           # Breached, so 5 dice. 12 + 4 Marks: Ash 14
next
strike -t ash --dice 9,9,9,1               # 6 + 3 Marks: Ash 5
next
strike -t wren --dice 8,2,1                # 9 meets Guard 9. 6 - 1 Armor: Wren 25
react dodge -c wren                        # 4 less: Wren 29, and Momentum 4 + 1 - 2
next
blast --hard 4 --wide 1 --element fire --cast -t h1,h2 --dice 9,3,3   # 11 meets 11. 5 - 1: both 20. Power 2
next
strike -t mira --dice 3                    # Impaired to one die: a miss
next
strike -t mira --dice 10                   # 4 + 1 Mark: Mira 25
next

# Round 2
strike -t chief --with pin --dice 7,6,4,2,1   # Breached, so 5 dice. 7 - 2: Chief 13, Short Impaired 2
next
strike -t chief --dice 10,7,3,1            # Rage still holds. 7 + 1 - 2: Chief 7
next
scold b1=1 b2=2 --dice 5,7,8               # both Bandits are down
next
strike -t ash --dice 9,2                   # Impaired 2, and Ash is no longer Breached. 12: Ash -7
next                                       # Howler 1 burns: 19
strike -t bram --dice 10,1,2               # 6 + 1 - 3 Armor: Bram 53
next
strike -t bram --dice 10,3,4               # Stern has made it 4 Armor: Bram 50
next
blast --hard 7 --power 2 --cast -t chief --dice 8,4,1   # 12 meets 12. 8 - 2: Chief 1
next

# Round 3
stabilize -t ash --dice 7,2                # TN 5 + 7/3
next
next
scold chief --dice 7,2,1                   # 9 meets Guard 9: Chief -2
"""


def test_a_game_night(prae, monkeypatch):
    monkeypatch.chdir(prae.home)
    (prae.home / "prep.prae").write_text(PREP)
    (prae.home / "fight.prae").write_text(FIGHT)
    prae.seat("mira", "bram", "wren", "howler").do("run prep.prae --seed 3")
    assert prae("check --party")["legal"]
    assert "Athletics: jump" in (prae.home / "cheat-sheet.html").read_text(encoding="utf-8")
    assert (prae.home / "party.md").read_text(encoding="utf-8").count("\n# ") == 3

    # Pace 6 over one stack of Difficult Ground is 3 feet a second, and nobody tires within 6 hours.
    assert pick(prae("travel 6 --terrain 1 --party --go"), "pace fatigue") == (3, 0)

    prae.do("use wren", "social set barkeep attitude like 1")
    assert pick(prae("roll compel press consequence=minor --vs barkeep --dice 3,2,1"), "tn outcome") == (
        5,
        "success",
    )
    prae.do("ritual sigil explosive mask --cast --from wren=1 -c mira")
    assert [member["mana"] for member in prae("party")["party"]] == [3, 3, 1, 2]

    before_the_fight = prae.files()
    prae.do("run fight.prae")
    tracker = prae("combat")
    assert pick(tracker, "round turn") == (3, "Wren")
    assert {row["name"]: row["hp"] for row in tracker["combatants"]} == {
        "Bram Oake": 50,
        "Ash": -7,
        "Wren": 29,
        "Mira Quill": 25,
        "Chief": -2,
        "Howler 1": 19,
        "Howler 2": 20,
        "Bandit 1": -1,
        "Bandit 2": -1,
    }
    # Bram: 3, and 1 for each of three turns, less 2 for Pin. Wren: 4, two turns, less 2 for Dodge.
    assert [prae(f"show {name}")["momentum"] for name in ("bram", "wren")] == [4, 4]
    prae.do("undo")
    assert prae.files() == before_the_fight
    prae.do("redo", "combat end", "injury add broken hand -c ash", "rest breather --party")
    assert [member["hp"] for member in prae("party")["party"]] == [-7, 57, 30, 30]

    prae.do(
        "rest long --party",
        "gain xp 11 --party",
        *(f"level-up --random -c {name}" for name in ("ash", "bram", "mira", "wren")),
    )
    assert [pick(member, "level mana") for member in prae("party")["party"]] == [
        (2, 3),
        (5, 3),
        (2, 3),
        (2, 3),
    ]
    assert prae("show ash")["injuries"] == {"broken hand": 7}
    assert prae("check --party")["legal"]
