import os
import shlex
import shutil
import sys
from pathlib import Path

import pexpect
import pytest

from praecli.cli.completion import candidates
from praecli.cli.completion.scripts import FILES, grammar, script
from tests.harness import ROOT, posix_only

SHELLS = {
    "bash": (["--norc", "--noprofile"], "source ~/prae.bash"),
    "zsh": (["-f"], "fpath+=(~); autoload -U compinit; compinit -u -D"),
    "fish": (["--no-config"], "source ~/prae.fish"),
}
AWKWARD = "O'Dell $(touch x) [the Red]"
TYPED = [
    ("prae contes\t", "contest"),
    ("prae gear une\t", "gear|unequip"),
    ("prae roll tink\t--boo\t", "roll|tinkering|--boosted"),
    ("prae tn compel press attitude=di\t", "tn|compel|press|attitude=dislike"),
    ("prae show o\t", f"show|{AWKWARD}"),
    ('prae show "Mira Q\t', "show|Mira Quill"),
    ("prae gear buy grappling\\ h\t", "gear|buy|grappling hook"),
    ("prae roll --character=mi\t", "roll|--character=Mira Quill"),
    ("prae roll --character=Mira\\ Q\tlore", "roll|--character=Mira Quill|lore"),
    ("prae run ~/pre\t", "run|{home}/prep one.prae"),
    ("prae run ~/gam\tnig\t", "run|{home}/games/night.prae"),
    ("prae run gam\tnig\t", "run|games/night.prae"),
    ("prae export --output=gam\tnig\t", "export|--output=games/night.prae"),
]
# With no prae on the PATH.
BY_ITS_PATH = [(f"{folder}/prae contes\t", "contest") for folder in ("~/bin", "$HOME/bin", "./bin")]


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("prae ri", ["ritual"]),
        ("prae -c bram --json gear e", ["equip"]),
        ("prae combat s", ["start", "swap"]),
        ("prae rest ", ["breather", "short", "long"]),
        ("prae tn athletics s", ["sprint", "swim"]),
        ("prae roll athletics jump s", ["spaces=", "standing"]),
        ("prae ritual ward s", ["strand", "stone-perimeter"]),
        ("prae condition add short bl", ["blind", "bleeding"]),
        ("prae strike -t mira,b", ["mira,Bram Oake"]),
        ("prae strike -c bram --with p", ["power stance", "pin"]),
        ("prae react -c wren ", ["dodge"]),
        ("prae strike ", ["dagger", "unarmed"]),
        ("prae blast --element ", ["fire", "air"]),
        ("prae cleanse ", []),
        ("prae gear unequip ", ["dagger"]),
        ("prae gear drop can", ["candle"]),
        ("prae vitals roll -c sol ag", ["agility"]),
        ("prae tn nonsense ", []),
        ("prae --character=br", ["--character=Bram Oake"]),
        ("prae strike --target=mira,b", ["--target=mira,Bram Oake"]),
        ("prae react --character=wren ", ["dodge"]),
        ("prae roll --json=", []),
    ],
)
def test_what_is_offered(prae, line, offered):
    prae.seat("mira", "bram", "sol", "wren")
    typed = candidates.split(line)
    assert candidates.complete(grammar(), typed.words, typed.current) == offered


@pytest.mark.parametrize("shell", SHELLS)
@pytest.mark.parametrize("on_the_path", [True, False])
@posix_only
def test_in_the_real_shell(prae, shell, on_the_path, tmp_path):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    prae.seat("mira").sheet("dell", name=AWKWARD)
    (tmp_path / FILES[shell]).write_text(script(shell))
    for folder in ("bin", "games"):
        (tmp_path / folder).mkdir()
    for file in ("prep one.prae", "games/night.prae"):
        (tmp_path / file).touch()
    # A stand-in for prae that completes as prae does, and otherwise prints the words that it was given.
    stand_in = tmp_path / "bin" / "prae"
    stand_in.write_text(
        f'#!/bin/sh\n[ "$1" = __complete ] && exec {shlex.quote(sys.executable)} -m praecli "$@"\n'
        'IFS="|"; echo "got<$*>"\n'
    )
    stand_in.chmod(0o755)
    path = f"{stand_in.parent}:{os.defpath}" if on_the_path else os.defpath
    env = {"PATH": path, "HOME": str(tmp_path), "PYTHONPATH": str(ROOT)}
    env |= {"TERM": "xterm", "PRAE_HOME": str(prae.home), "LANG": "C.UTF-8"}
    flags, setup = SHELLS[shell]
    child = pexpect.spawn(
        shutil.which(shell), flags, env=env, cwd=tmp_path, encoding="utf-8", dimensions=(40, 200)
    )
    for keys, words in [(f"{setup}; bin/prae ready", "ready"), *(TYPED if on_the_path else BY_ITS_PATH)]:
        child.send(f"{keys}\r")
        child.expect(r"got<(.*?)>")
        assert child.match[1] == words.format(home=tmp_path)
    child.close()
    assert not (tmp_path / "x").exists()


def test_installing(prae, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    path = Path(prae("completions fish --install")["path"])
    assert path == tmp_path / "fish" / "completions" / "prae.fish"
    assert path.read_text() == script("fish")
