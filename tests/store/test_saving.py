import os
import subprocess
import sys

from praecli.store import journal
from tests.harness import PROGRAM, ROOT, posix_only

# Runs a command, and dies without any clean-up just before its Nth call that touches the disk.
DYING = """
import os, sys
from praecli.cli.dispatch import finish
left = int(sys.argv[1])
def mortal(call):
    def wrapper(*args):
        global left
        left -= 1
        if left < 0:
            os._exit(9)
        return call(*args)
    return wrapper
os.replace, os.remove, os.fsync = map(mortal, (os.replace, os.remove, os.fsync))
finish(sys.argv[2:])
"""


def killed(calls, *args):
    return (
        subprocess.run(
            [sys.executable, "-c", DYING, str(calls), *args], capture_output=True, cwd=ROOT
        ).returncode
        == 9
    )


def party_xp(prae):
    return [member["xp"] for member in prae("party")["party"]]


def test_thirty_processes_lose_nothing(prae):
    prae.seat("mira")
    running = [
        subprocess.Popen([*PROGRAM, "gain", "xp"], stdout=subprocess.DEVNULL, cwd=ROOT) for _ in range(30)
    ]
    assert [process.wait() for process in running] == [0] * 30
    assert prae("show")["xp"] == 30


def test_a_kill_at_any_point_changes_the_whole_party_or_nobody(prae):
    first, endings = prae.seat("mira", "bram", "wren").files(), set()
    for calls in range(50):
        if not killed(calls, "gain", "xp", "--party"):
            break
        endings.add(xp := tuple(party_xp(prae)))
        if xp == (1, 1, 1):
            prae.do("undo")
        assert prae.files() == first
    assert endings == {(0, 0, 0), (1, 1, 1)}


def test_a_hand_edit_after_a_kill_is_reported_and_kept(prae):
    prae.seat("mira", "bram", "wren")
    # The first kill that leaves the pending record comes before any sheet is replaced.
    pending = prae.home / ".prae" / "pending.json"
    assert any(killed(calls, "gain", "xp", "--party") and pending.exists() for calls in range(5, 20))
    prae.path("wren").write_text('name = "Wren the Edited"')
    assert "was interrupted" in prae.run("list").err
    assert prae("show wren")["name"] == "Wren the Edited"


def test_a_full_disk(prae, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    prae.seat("mira", "bram")
    monkeypatch.setattr(os, "fsync", full)
    prae.refused("gain xp --party", "No space left", "Nothing was changed")
    assert sorted(os.listdir(prae.home / "characters")) == ["bram.toml", "mira.toml"]


def test_a_folder_that_cannot_be_written(prae):
    # A file in the private folder's place stops even a superuser, whom permissions do not.
    (prae.seat("bram").home / ".prae").write_text("")
    assert prae("strike --guard 30 --dice 1,2,3,4")["hit"] is False
    assert prae("roll lore --dice 4")["result"] == 4
    prae.refused("spend mana", "Cannot write", "Nothing was changed")


def test_a_read_only_sheet_is_not_replaced(prae, monkeypatch):
    prae.seat("mira")
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    prae.refused("spend mana", "read-only")


def test_queries_create_nothing(prae):
    prae.seat("mira").do(
        "show", "list", "tn lore history", "odds lore", "blast --best", "ritual sigil", "spend mana --dry-run"
    )
    assert sorted(os.listdir(prae.home)) == ["characters", "config.toml"]


def test_undo_never_erases_a_hand_edit(prae):
    prae.seat("mira").do("spend mana")
    prae.path("mira").write_text(prae.path("mira").read_text() + "# mine\n")
    assert prae.refused("undo", "by hand")["code"] == "conflict"


def test_a_new_change_ends_redo(prae):
    prae.seat("mira").do("spend mana", "undo", "gain xp")
    prae.refused("redo", "nothing to redo")


def test_a_damaged_journal_is_set_aside(prae):
    prae.seat("mira").do("spend mana")
    for entry in (prae.home / ".prae" / "journal").iterdir():
        entry.write_bytes(b"\xff{")
    for name in ("lock", "pending.json", "last-blow.json"):
        (prae.home / ".prae" / name).write_bytes(b"\xff{")
    assert "damaged" in prae.run("list").err
    prae.refused("react tweak", "none this turn")
    prae.refused("undo", "damaged", "untouched")
    prae.do("spend mana", "undo")
    assert prae("show")["mana"] == 2


def test_the_journal_is_bounded(prae, monkeypatch):
    monkeypatch.setattr(journal, "KEPT", 5)
    prae.seat("mira").do(*["gain xp"] * 8, *["undo"] * 5)
    prae.refused("undo", "nothing to undo")
    assert prae("show")["xp"] == 3


@posix_only
def test_a_symlinked_sheet_stays_a_link(prae, tmp_path):
    target = tmp_path / "synced.toml"
    target.write_text('name = "Ash"\n')
    target.chmod(0o600)
    prae.path("ash").symlink_to(target)
    prae.do("spend mana", "remove ash", "undo")
    assert prae.path("ash").is_symlink()
    assert "mana = 2" in target.read_text()
    assert target.stat().st_mode & 0o777 == 0o600


def test_several_steps_back_and_forward(prae):
    prae.seat("mira").do("damage 3", "damage 4", "damage 5")
    assert [step["command"] for step in prae("undo 2")["steps"]] == ["damage 5", "damage 4"]
    assert prae("show")["hp"] == 27
    prae.refused("undo 2", "prae undo 1")
    prae.do("redo 2")
    assert prae("show")["hp"] == 18
    prae.do("undo", "undo 2")
    assert prae("show")["hp"] == 30


def test_several_steps_back_stop_at_a_hand_edit(prae):
    prae.seat("mira", "bram").do("damage 3", "damage 9 -t bram")
    prae.path("mira").write_text(prae.path("mira").read_text() + "# mine\n")
    prae.refused("undo 2", "by hand")
