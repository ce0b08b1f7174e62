"""One of a rating's fights, with all that it takes to play it again."""

from collections.abc import Sequence

from praecli.actions.encounters import rating, workers
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal, Usage
from praecli.results.replays import Recording, Stock
from praecli.rules.character.model import Character
from praecli.store import paths
from praecli.tactics import ratings


def _handle(session: Session, member: Character) -> str:
    """A word that means this character and nobody else."""
    try:
        return member.key if session.roster.find(member.key) == member.key else member.name
    except Refusal:
        return member.key


def _how_to_start(trial: rating.Trial) -> Sequence[str]:
    if trial.file is None:
        return [f"{band.name}:{band.count}" if band.count else band.name for band in trial.prepared.monsters]
    return [trial.file.removeprefix(f"{paths.ENCOUNTERS}/")]


def record(session: Session, request: rating.RateRequest, number: int) -> Recording:
    if number > request.fights:
        raise Usage(
            f"There is no fight {number} among {request.fights}. Give a lower --replay, or more --fights."
        )
    trial = rating.Trial(session, request)
    rating.require_contact(trial)
    simulator, seed = workers.simulator(trial.parcel()), ratings.seed_of(trial.seed, number - 1)
    bout, muster, scratch = simulator.fight(seed), simulator.muster, trial.session()
    handles = {key: _handle(scratch, muster.characters[key]) for key in muster.party}
    stock = [
        Stock(rating.generated_name(way), way, trial.level or 1, rating.GENERATED_SEED)
        for way in rating.GENERATED
    ]
    assert muster.terrain
    return Recording(
        number,
        seed,
        trial.had_fight,
        stock if trial.level else [],
        _how_to_start(trial),
        handles,
        muster.terrain,
        {} if trial.prepared.terrain else muster.spaces,
        bout.deeds,
        bout.won,
        {key: one.state.hp for key, one in bout.world.characters.items()},
    )
