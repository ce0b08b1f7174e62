"""Compares the simulated players with those of an earlier commit, and exits 1 if a target is missed.

Five random parties of level 5 each meet four plain Brutes, whose HP is such that the earlier players win
about half the time; then four who are no threat, and four who are far too strong. Both builds are run as
commands, turn about, on the same sheets.

.venv/bin/python tests/benchmarks/players.py
"""

import io
import json
import os
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
import tomllib
from pathlib import Path

ROOT, EARLIER = Path(__file__).parents[2], "21744ea"
BRUTE = """name = "Brute"
npc = true
overrides = {{ max_hp = {hp}, guard = 9, armor = 1 }}
attacks.club = {{ pool = 4, mod = 6, damage = {damage} }}
"""
# Their HP and their damage.
EVEN = [(hp, 16) for hp in (95, 88, 59, 94, 69)]
CLEAR_CUT = {"trivial": (30, 6), "deadly": (150, 24)}
FIGHTS = 200


def prae(build, home, line):
    """Gives the answer, and the seconds that it took."""
    command = [sys.executable, "-m", "praecli", *line.split(), "--json"]
    settings = os.environ | {"PRAE_HOME": str(home), "PYTHONPATH": str(build)}
    start = time.perf_counter()
    done = subprocess.run(command, cwd=build, env=settings, capture_output=True, check=True)
    return json.loads(done.stdout), time.perf_counter() - start


def check_out(folder):
    packed = subprocess.run(["git", "archive", EARLIER, "praecli"], cwd=ROOT, capture_output=True, check=True)
    with tarfile.open(fileobj=io.BytesIO(packed.stdout)) as archive:
        archive.extractall(folder, filter="data")
    return folder


def make_party(build, home, number):
    for seat in range(4):
        prae(build, home, f"new p{seat} --random --level 5 --seed {100 * number + seat + 1}")
    return {
        name
        for sheet in (home / "characters").iterdir()
        for name in tomllib.loads(sheet.read_text()).get("abilities", ())
    }


def rate(builds, home, brute, options):
    (home / "characters" / "brute.toml").write_text(BRUTE.format(hp=brute[0], damage=brute[1]))
    return zip(
        *(prae(build, home, f"encounter rate brute:4 --seed 1 {options}") for build in builds), strict=True
    )


def judge(what, figure, target, is_met):
    print(f"{what}: {figure} (target {target}){'' if is_met else ' MISSED'}")
    return is_met


def main(scratch):
    builds = (check_out(scratch / "earlier"), ROOT)
    gains, speeds, turns, unplayed, played = [], [], [], [], set()
    waits = {label: [] for label in CLEAR_CUT}
    for number, brute in enumerate(EVEN):
        home = scratch / f"party {number}"
        known = make_party(builds[0], home, number)
        (old, new), seconds = rate(builds, home, brute, f"--fights {FIGHTS} --jobs 1")
        for label, clear in CLEAR_CUT.items():
            _, (before, after) = rate(builds, home, clear, "")
            waits[label].append(after / before)
        gains.append(100 * (new["win_chance"] - old["win_chance"]))
        speeds.append(seconds[0] / seconds[1])
        turns.append(speeds[-1] * new["rounds"] / old["rounds"])

        idle = {name.lower() for name in new["unused"]}
        unplayed.append(idle)
        played |= known - idle
        print(
            f"Party {number}: won {old['win_chance']:.0%} → {new['win_chance']:.0%}; "
            f"{FIGHTS / seconds[0]:.1f} → {FIGHTS / seconds[1]:.1f} fights a second, "
            f"of {old['rounds']:.1f} → {new['rounds']:.1f} rounds; "
            f"unplayed {len(old['unused'])} → {len(idle)} {sorted(idle)}",
            flush=True,
        )
    never = sorted(set().union(*unplayed) - played)
    gain, speed = statistics.mean(gains), statistics.median(speeds)
    print(f"Rounds a second: {statistics.median(turns):.2f}")
    met = [
        judge(
            "Points gained",
            f"{gain:.0f}, and at least {min(gains):.0f}",
            "10, and 0",
            gain >= 10 and min(gains) >= 0,
        ),
        judge("Played by no party", never, 6, len(never) <= 6),
        judge("Fights a second", f"{speed:.2f}", 1.5, speed >= 1.5),
    ]
    for label, ratios in waits.items():
        wait = statistics.median(ratios)
        met.append(judge(f"The time of a {label} rating", f"{wait:.2f}", 0.33, wait <= 1 / 3))
    return 0 if all(met) else 1


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(main(Path(folder)))
