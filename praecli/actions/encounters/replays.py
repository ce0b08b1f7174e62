"""One of a rating's fights, as a script that plays it again."""

from collections.abc import Iterator, Sequence

from praecli.actions.encounters import rating, workers
from praecli.actions.fights.typist import Typist, handle, line
from praecli.results.encounters import Replay
from praecli.store import paths
from praecli.tactics import ratings


def _how_to_start(trial: rating.Trial) -> Sequence[str]:
    if trial.file is None:
        return [f"{band.name}:{band.count}" if band.count else band.name for band in trial.prepared.monsters]
    return [trial.file.removeprefix(f"{paths.ENCOUNTERS}/")]


def _preparations(trial: rating.Trial) -> Iterator[list[object]]:
    if trial.had_fight:
        yield ["combat", "end"]
    if trial.level:
        for way in rating.GENERATED:
            choices = ["--way", way, "--level", trial.level, "--seed", rating.GENERATED_SEED]
            yield ["new", rating.generated_name(way), "--random", *choices]


def scripted(trial: rating.Trial, number: int) -> Replay:
    rating.require_contact(trial)
    simulator, seed = workers.simulator(trial.parcel()), ratings.seed_of(trial.seed, number - 1)
    bout, muster, scratch = simulator.fight(seed), simulator.muster, trial.session()
    assert muster.terrain
    party, grid = {key: handle(scratch, muster.characters[key]) for key in muster.party}, muster.terrain.grid
    typist, lines = Typist(party, grid.name), list(_preparations(trial))
    lines.append(
        ["encounter", "start", *_how_to_start(trial), "-c", ",".join(party.values()), "--seed", seed]
    )
    if not trial.prepared.terrain:
        places = (f"{typist.who(key)}={grid.name(space)}" for key, space in muster.spaces.items())
        lines += [["map", "new", f"{grid.width}x{grid.height}"], ["map", "place", *places]]
    for command, faces in bout.deeds:
        lines.append([*typist.words(command), *(["--dice", ",".join(map(str, faces))] if faces else [])])
    heading = f"# Fight {number}, which the party {'wins' if bout.won else 'loses'}."
    script = [f"{heading} It wounds them: `prae undo` afterwards.", *map(line, lines)]
    return Replay(script, bout.won, {key: one.state.hp for key, one in bout.world.characters.items()})
