"""Rating an encounter by playing it many times. Nothing is changed."""

from collections.abc import Callable
from functools import cache

from praecli.actions.encounters import parcels, workers
from praecli.actions.encounters.trials import Trial
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal
from praecli.core.numbers import plain
from praecli.engine.fights import MOST_COMBATANTS
from praecli.results import encounters as results
from praecli.rules.character.model import Character
from praecli.tactics import ratings, repertoire
from praecli.tactics.ratings import RATINGS, Rating, Tally
from praecli.tactics.simulation import MOST_ROUNDS

# Short runs find where to look.
_ROUGH_FIGHTS = 40


def require_contact(trial: Trial, parcel: bytes) -> None:
    bouts = parcels.simulator(parcel).play(ratings.seed_of(trial.seed, 0)).bouts
    if any(not bout.attacks and bout.rounds >= MOST_ROUNDS for bout in bouts):
        raise Refusal(
            "The two sides cannot reach each other, so there is no fight to rate. "
            "Open a way through the map, or start them elsewhere."
        )


def _least_count(reaches: Callable[[int], bool], most: int) -> int:
    """By doubling and then halving, since more monsters are never easier."""
    low, high = 0, 1
    while high < most and not reaches(high):
        low, high = high, min(2 * high, most)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if reaches(middle) else (middle, high)
    return high


def _aimed(trial: Trial, crew: workers.Crew, aim: Rating, fights: int | None) -> tuple[int, Tally]:
    """The fewest of the last monster that make it at least this hard. Every count has the same dice."""
    awaited = sum(band.count or 1 for band in trial.with_count(1)[-1].monsters if band.arrives > 1)
    most = MOST_COMBATANTS - len(trial.day(1).musters[-1].world.characters) + 1 - awaited

    @cache
    def played(count: int, how_many: int | None) -> Tally:
        return crew.play(trial.parcel(count), trial.seed, how_many)

    def reaches(count: int, how_many: int | None = fights) -> bool:
        return RATINGS.index(played(count, how_many).rating) >= RATINGS.index(aim)

    count = _least_count(lambda count: reaches(count, min(fights or _ROUGH_FIGHTS, _ROUGH_FIGHTS)), most)
    while count < most and not reaches(count):
        count += 1
    while count > 1 and reaches(count - 1):
        count -= 1
    return count, played(count, fights)


def _toll(member: Character, tally: Tally) -> results.Toll:
    sums = (tally.drops, tally.hp_lost, tally.damage, tally.mana_spent)
    drops, lost, damage, mana = (tally.mean(one[member.key]) for one in sums)
    return results.Toll(member.name, member.state.hp, plain(drops), plain(lost), plain(damage), plain(mana))


def rated(
    session: Session, trial: Trial, fights: int | None, aim: Rating | None, jobs: int | None
) -> results.Rated:
    count, parcel = None, trial.parcel()
    require_contact(trial, parcel)
    with workers.crew(jobs, session.manner.progress) as crew:
        if aim:
            count, tally = _aimed(trial, crew, aim, fights)
            if tally.rating != aim:
                session.notes.append(
                    f"No count makes it {aim}: the nearest is {count}, which is {tally.rating}. "
                    "Try another monster."
                )
        else:
            tally = crew.play(parcel, trial.seed, fights)
    muster = trial.day(count).musters[0]
    party = [muster.world.characters[key] for key in muster.party]
    known = {name for member in party for name in repertoire.playable(member)}
    return results.Rated(
        trial.name(count),
        tally.fights,
        tally.wins / tally.fights,
        round(tally.margin, 4),
        plain(tally.mean(sum(rounds * fights for rounds, fights in tally.rounds.items()))),
        plain(tally.mean(tally.with_drop)),
        plain(tally.mean(tally.with_death)),
        tally.rating,
        sorted(known - tally.played),
        {member.key: _toll(member, tally) for member in party},
        {rounds: plain(tally.mean(fights)) for rounds, fights in sorted(tally.rounds.items())},
        trial.level is not None,
        trial.seed,
        count,
    )
