"""Times prae against its peers, each in turn in the same run, and says which targets hold.

.venv/bin/pip install -e '.[benchmark]' && .venv/bin/python tests/benchmarks/speed.py [ROUNDS]
"""

import itertools
import json
import os
import platform
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PRAE = str(Path(sys.executable).with_name("prae"))
HERE = Path(__file__).parent
SHEETS = HERE.parent / "sheets"
ROLL = [PRAE, "roll", "lore", "--boosted"]
LINES = 500
FIGHT_MS = 16
STRIKE_ON_A_COPY = 4
AN_ACT_BY_LINK = 0.5
BARE_TYPER = """import typer
app = typer.Typer()
@app.command()
def roll(skill: str, boosted: bool = False):
    print(skill)
app()
"""
OUR_ODDS = """import time
from praecli.rules.rolls.odds import outcomes
start = time.perf_counter()
outcomes(10, 10)
print(time.perf_counter() - start)
"""
THEIR_ODDS = """import time, icepool
class Marks(icepool.MultisetEvaluator):
    def next_state(self, state, order, face, count):
        highest, marks = state or (0, 0)
        return max(highest, face if count else 0), marks + count * (count > 1) + count * (face == 10)
start = time.perf_counter()
Marks().evaluate(icepool.d10.pool(10))
print(time.perf_counter() - start)
"""
SIMULATED = {"four Howlers": ["howler:4"], "a fair fight": ["thornback boar:2", "reed archer:2"]}
# Each is between two spaces: to the next room, three rooms on, and from corner to corner.
WALKS = {
    "move --party, 9 spaces": ("bq69", "bz69"),
    "move --party, 27 spaces": ("bq69", "cr69"),
    "move --party, 117 spaces": ("f6", "ds123"),
}
TARGETS = [
    ("roll", "bare Typer app", 1.3),
    ("roll", "d20", 0.65),
    ("roll, no PRAE_HOME", "bare Typer app", 1.3),
    *((name, "bare Typer app", 2.2) for name in ("show", "tn", "blast --best", "a command that saves")),
    *((f"{name}, 52x52", "bare Typer app", 3) for name in ("map", "move", "blast --best")),
    *((f"{name}, 130x130", "bare Typer app", 4) for name in (*WALKS, "map --players")),
    *((f"simulated, {name}", "bare Typer app", 0.3) for name in SIMULATED),
    ("a line of run", "bare Typer app", 0.01),
    ("a line of play", "roll", 1 / 20),
    ("completing a name", "python -c pass", 3),
    ("odds of 10 dice", "icepool", 1 / 5),
    ("roll, 1,000 sheets", "roll", 1.2),
    ("roll by stem, 1,000 sheets", "roll", 1.2),
    ("roll, 100,000 logged", "roll", 1.2),
]


def make_home(folder, copies=0, logged=0):
    (folder / "characters").mkdir(parents=True)
    sheet = Path(shutil.copy(SHEETS / "mira.toml", folder / "characters")).read_text()
    for number in range(copies):
        (folder / "characters" / f"extra-{number}.toml").write_text(
            sheet.replace("Mira Quill", f"Extra {number}")
        )
    (folder / "config.toml").write_text('character = "mira"\n')
    if logged:
        from praecli.store import log

        for _ in range(logged):
            log.append(str(folder), [log.line(0, "roll lore --boosted", "Mira Quill · Lore 9")])
    return {"PRAE_HOME": str(folder)}


def crowd_a_map(env, companions=0):
    """Mira among 29 enemies and 150 spaces of wall and Difficult Ground, within 12 spaces of her."""
    rng, columns = random.Random(1), [*"nopqrstuvwxyz", *(f"a{letter}" for letter in "abcdefghijkl")]
    spaces = [f"{column}{row}" for column in columns for row in range(14, 39)]
    spaces = rng.sample([space for space in spaces if not space.endswith("26")], 179)
    places = " ".join(f"h{number}={space}" for number, space in enumerate(spaces[:29], 1))
    shutil.copy(SHEETS / "howler.toml", Path(env["PRAE_HOME"], "characters"))
    script = f"""combat start mira=20 howler:29=5
        map new 52x52
        map place mira=z26 {places}
        map paint wall {",".join(spaces[29:104])}
        map paint difficult {",".join(spaces[104:])}"""
    for number in range(companions):
        script += f"\nnew Hero{number} --random --seed {number}\ncombat add hero{number}=1"
        script += f"\nmap place hero{number}={columns[number + 4]}26"
    measure([PRAE, "run", "-"], env, script.encode())
    return env


def lay_a_site(env):
    """Four characters who have crossed 130x130 spaces: 196 rooms, 364 doors, 28 traps and 28 monsters."""
    home, corners = Path(env["PRAE_HOME"]), list(itertools.product(range(2, 128, 9), repeat=2))
    doors = [(x + 8, y + 3) for x, y in corners if x < 119] + [(x + 3, y + 8) for x, y in corners if y < 119]
    rects = [(x, y, 8, 8) for x, y in corners] + [(x, y, 1, 1) for x, y in [*doors, (0, 0), (127, 127)]]
    plan = {
        "rects": [dict(zip("xywh", rect, strict=True)) for rect in rects],
        "doors": [{"x": x, "y": y, "type": 1} for x, y in doors],
    }
    (home / "site.json").write_text(json.dumps(plan))
    measure([PRAE, "map", "import", home / "site.json"], env)
    with (home / "encounters" / "site.toml").open("a") as file:
        for row in (*range(4, 130, 9), *range(11, 130, 9)):
            file.write(f'[[traps]]\nat = "d{row}"\nspot = 20\n')
            file.write(f'[[monsters]]\nname = "howler"\nat = "dx{row}"\nhidden = true\n')
    script = [f"new Hero{seed} --random --seed {seed}" for seed in range(3)]
    script = [*script, "explore site", "map place mira=f6 hero0=g6 hero1=f7 hero2=g7", "move --party ds123"]
    measure([PRAE, "run", "-"], env, "\n".join(script).encode())
    return env


def measure(args, env, stdin=b""):
    """The seconds that a whole process takes, and what it prints."""
    start = time.perf_counter()
    done = subprocess.run(args, env=env, input=stdin, capture_output=True, check=True)
    return time.perf_counter() - start, done.stdout


def peak_megabytes(env):
    probe = "import resource, subprocess, sys; subprocess.run(sys.argv[1:], capture_output=True)\n"
    probe += "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    return int(measure([sys.executable, "-c", probe, *ROLL], env)[1]) / (
        2**20 if sys.platform == "darwin" else 1024
    )


def contenders(root, base):
    from praecli.cli.completion.scripts import grammar

    one, python = base | make_home(root / "prae"), [sys.executable, "-c"]
    many, long_game = (
        base | make_home(root / "many", copies=999),
        base | make_home(root / "long", logged=100_000),
    )
    crowded = crowd_a_map(base | make_home(root / "map"))
    sites = {name: lay_a_site(base | make_home(root / name)) for name in WALKS}
    (root / "bare.py").write_text(BARE_TYPER)

    def whole(args, env=one):
        return lambda: measure(args, env)[0]

    ends = itertools.cycle(["ad26", "z26"])

    def there_and_back():
        return measure([PRAE, "move", next(ends), "--no-punish"], crowded)[0]

    def walking(env, spaces):
        ends = itertools.cycle(spaces)

        def walk():
            end = next(ends)
            seconds, printed = measure([PRAE, "move", "--party", end], env)
            assert f"→ {end}" in printed.decode(), "something stopped the walk"
            return seconds

        return walk

    def simulated(monsters):
        return lambda: float(measure([sys.executable, HERE / "rating.py", *monsters], one)[1].split()[0])

    def each_line(*args):
        """No two lines are the same."""
        lines = [f"roll lore --boosted --seed {seed}\n".encode() for seed in range(LINES + 1)]
        return lambda: (
            (measure([PRAE, *args], one, b"".join(lines))[0] - measure([PRAE, *args], one, lines[0])[0])
            / LINES
        )

    return one, {
        "python -c pass": whole([*python, "pass"]),
        "bare Typer app": whole([sys.executable, str(root / "bare.py"), "lore", "--boosted"]),
        "d20": whole([*python, "import d20; print(d20.roll('4d10kh1+2'))"]),
        "roll": whole(ROLL),
        "roll, no PRAE_HOME": whole(ROLL, base | {"XDG_CONFIG_HOME": str(root)}),
        "roll, 1,000 sheets": whole(ROLL, many),
        "roll by stem, 1,000 sheets": whole([*ROLL, "-c", "mira"], many),
        "roll, 100,000 logged": whole(ROLL, long_game),
        "show": whole([PRAE, "show"]),
        "tn": whole([PRAE, "tn", "athletics", "jump"]),
        "blast --best": whole([PRAE, "blast", "--best"]),
        "a command that saves": whole([PRAE, "gain", "xp"]),
        "map, 52x52": whole([PRAE, "map"], crowded),
        "move, 52x52": there_and_back,
        "blast --best, 52x52": whole([PRAE, "blast", "--best"], crowded),
        **{f"{name}, 130x130": walking(env, WALKS[name]) for name, env in sites.items()},
        "map --players, 130x130": whole([PRAE, "map", "--players"], sites["move --party, 117 spaces"]),
        "completing a name": whole([PRAE, "__complete", "bash", grammar(), "prae show m"]),
        **{f"simulated, {name}": simulated(monsters) for name, monsters in SIMULATED.items()},
        "a line of run": each_line("run", "-"),
        "a line of play": each_line("play"),
        "odds of 10 dice": lambda: float(measure([*python, OUR_ODDS], one)[1]),
        "icepool": lambda: float(measure([*python, THEIR_ODDS], one)[1]),
    }


def main(rounds):
    base = {key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "PRAE"))}
    with tempfile.TemporaryDirectory() as folder:
        env, timers = contenders(Path(folder), base)
        # The first round only warms the bytecode caches.
        samples = [{name: timer() for name, timer in timers.items()} for _ in range(rounds + 1)][1:]
        memory = peak_megabytes(env)
        seconds, turns = map(float, measure([sys.executable, HERE / "fight.py"], env)[1].split())
        strikes = list(map(float, measure([sys.executable, HERE / "api.py"], env)[1].split()))
        served = crowd_a_map(base | make_home(Path(folder, "served")), companions=5)
        *acts, shown = map(float, measure([sys.executable, HERE / "serving.py"], served)[1].split())
    medians = {name: statistics.median(sample[name] for sample in samples) for name in timers}
    print(
        f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores, {rounds} rounds\n"
    )
    print("| Work | Median | Peer | Ratio | Target |\n| --- | --- | --- | --- | --- |")
    missed = memory > 40 or seconds * 1000 > FIGHT_MS
    for work, peer, limit in TARGETS:
        ratio = statistics.median(sample[work] / sample[peer] for sample in samples)
        missed |= ratio > limit
        times = f"{medians[work] * 1000:.1f} ms | {peer}, {medians[peer] * 1000:.1f} ms"
        print(f"| {work} | {times} | {ratio:.3g} | {limit:g}{' MISSED' if ratio > limit else ''} |")
    for where, (ours, engine) in {"no fight": strikes[:2], "in a fight": strikes[2:]}.items():
        missed |= ours / engine > STRIKE_ON_A_COPY
        times = f"{ours * 1000:.2f} ms | the engine's apply, {engine * 1000:.2f} ms"
        target = f"{STRIKE_ON_A_COPY}{' MISSED' if ours / engine > STRIKE_ON_A_COPY else ''}"
        print(f"| a Strike on a copy, {where} | {times} | {ours / engine:.3g} | {target} |")
    for act, took in zip(("a move", "a roll"), acts, strict=True):
        ratio = took / medians["bare Typer app"]
        missed |= ratio > AN_ACT_BY_LINK
        target = f"{AN_ACT_BY_LINK}{' MISSED' if ratio > AN_ACT_BY_LINK else ''}"
        times = f"{took * 1000:.1f} ms | bare Typer app"
        print(f"| {act} by link, with 8 pages open | {times} | {ratio:.3g} | {target} |")
    missed |= shown > 1
    print(f"| the slowest page to show it | {shown * 1000:.0f} ms | | | 1 s |")
    print(f"| a fight of {turns:.0f} turns, in memory | {seconds * 1000:.1f} ms | | | {FIGHT_MS} ms |")
    print(f"| peak memory of a roll | {memory:.0f} MB | | | 40 MB |")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 15))
