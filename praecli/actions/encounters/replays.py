"""One of a rating's fights, as a script that plays it again."""

from collections.abc import Iterator, Mapping, Sequence

from praecli.actions.encounters import files, parcels, rating, trials
from praecli.actions.fights.typist import Typist, handle, line
from praecli.engine import commands
from praecli.formats.prepared import Prepared
from praecli.results.encounters import Replay
from praecli.store import paths
from praecli.tactics import ratings
from praecli.tactics.days import Interval
from praecli.tactics.simulation import Bout, Muster

Words = Sequence[object]


def _preparations(trial: trials.Trial) -> Iterator[Words]:
    if trial.had_fight and not trial.running:
        yield ["combat", "end"]
    if trial.was_at_a_site and not trial.running:
        yield ["explore", "end"]
    if trial.level:
        for way in trials.GENERATED:
            choices = ["--way", way, "--level", trial.level, "--seed", trials.GENERATED_SEED]
            yield ["new", trials.generated_name(way), "--random", *choices]


def _start(prepared: Prepared, file: str | None, party: Sequence[str], seed: int) -> Words:
    names = [files.as_typed(band) for band in prepared.monsters]
    if file is not None:
        names = [file.removeprefix(f"{paths.ENCOUNTERS}/")]
    field = [] if prepared.terrain else ["--field"]
    return ["encounter", "start", *names, *field, "-c", ",".join(party), "--seed", seed]


def _setting_out(muster: Muster, typist: Typist) -> Iterator[Words]:
    for command in muster.opening:
        if isinstance(command, commands.LayMap) and command.terrain:
            yield ["map", "new", f"{command.terrain.grid.width}x{command.terrain.grid.height}"]
        elif isinstance(command, commands.Put):
            yield [
                "map",
                "place",
                *(f"{typist.who(key)}={typist.space(at or 0)}" for key, at in command.spaces.items()),
            ]


def _resting(interval: Interval, party: Mapping[str, str], kind: str) -> Iterator[Words]:
    yield ["combat", "end"]
    for key in interval.stabilized:
        helper = next((other for other in interval.restored if other not in interval.stabilized), key)
        yield ["stabilize", "--by", party[helper], "-c", party[key]]
    for key, restored in interval.restored.items():
        yield ["rest", kind, *(["--restore", restored] if restored else []), "-c", party[key]]


def _typist(bout: Bout, party: Mapping[str, str]) -> Typist:
    assert bout.world.fight and bout.world.fight.board
    return Typist(party, bout.world.fight.board.grid.name)


def scripted(trial: trials.Trial, number: int) -> Replay:
    parcel = trial.parcel()
    rating.require_contact(trial, parcel)
    simulator, scratch = parcels.simulator(parcel), trial.session()
    outing = simulator.play(ratings.seed_of(trial.seed, number - 1))
    party = {key: handle(scratch, member) for key, member in simulator.party.items()}
    lines, encounters = list(_preparations(trial)), zip(trial.prepared, trial.files, strict=True)
    for place, bout in enumerate(outing.bouts):
        typist = _typist(bout, party)
        if place:
            lines += _resting(outing.intervals[place - 1], party, trial.rest)
        if trial.running and trial.was_at_a_site and place == 1:
            lines.append(["explore", "end"])
        if trial.running and not place:
            lines += _setting_out(trial.running, typist)
        else:
            present = [name for key, name in party.items() if key in bout.world.characters]
            lines.append(_start(*next(encounters), present, bout.seed))
        for command, faces in bout.deeds:
            lines.append([*typist.words(command), *(["--dice", ",".join(map(str, faces))] if faces else [])])
    heading = f"# Fight {number}, which the party {'wins' if outing.won else 'loses'}."
    script = [f"{heading} It wounds them: `prae undo` afterwards.", *map(line, lines)]
    return Replay(
        script, outing.won, {key: one.state.hp for key, one in outing.bouts[-1].world.characters.items()}
    )
