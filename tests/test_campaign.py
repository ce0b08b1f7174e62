"""A GM's session from an empty home: prep, a fight on a map, two days on the road, and the recap."""

from tests.harness import pick

PREP = """
new Ash --random --way berserker --seed 1
new Edda --random --way firefly --seed 2 --ability sigil --skill tinkering=2
combat start ash=9 edda=8 hound:1=5
map new 9x3
map paint difficult e1:e3
map place ash=a1 edda=a3 hound=h1
encounter save Ford
combat end
"""


def test_a_short_campaign(prae, monkeypatch):
    monkeypatch.chdir(prae.home)
    (prae.home / "prep.prae").write_text(PREP)
    prae.do("run prep.prae", "time start", "note They set out for the ford")
    assert prae("encounter rate ford --fights 10 --seed 1")["win_chance"] == 1

    # The hound comes 6 spaces to Ash, and jumps the one that is Difficult.
    prae.do("encounter start ford hound=20 ash=9 edda=8")
    assert pick(prae("auto --dice 1,2,3"), "move.cost attack.hit") == (6, False)
    prae.do("next", "set hp 1 -t hound", "attack hound 10 2 1", "watch --players --once --html table.html")
    assert "Dying" in (prae.home / "table.html").read_text(encoding="utf-8")
    prae.do("combat end", "gain 7t --party --split", "gain xp 4 --party")

    # The Sigil is cast by 08:20, and kept for 1 mana at 20:20, 08:20 and 20:20, with mana back each night.
    prae.do("ritual sigil --cast --keep -c edda", *["travel 6 --party --go", "rest long --party"] * 2)
    assert pick(prae("time"), "day clock upcoming.0.clock") == (3, "06:00", "08:20")
    assert pick(prae("ritual --active -c edda"), "active.0.renewals") == (3,)

    prae.do("recap -o recap.md --close")
    recap = (prae.home / "recap.md").read_text(encoding="utf-8")
    assert all(words in recap for words in ("the ford", "with Mire Hound", "7t", "4 for Ash and Edda"))
    assert prae("recap")["days"] == []
