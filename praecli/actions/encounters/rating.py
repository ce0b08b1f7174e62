"""Rating an encounter by playing it many times. Nothing is changed."""

from collections.abc import Callable, Sequence
from functools import cache

from praecli.actions.encounters import files, mustering, workers
from praecli.actions.fights import combat
from praecli.actions.session.current import Manner, Session
from praecli.actions.sheets import creation
from praecli.core.dice import Dice
from praecli.core.errors import Refusal
from praecli.core.names import listed, title
from praecli.core.numbers import plain
from praecli.core.values import replace
from praecli.engine.fights import MOST_COMBATANTS
from praecli.formats.prepared import Prepared
from praecli.results import encounters as results
from praecli.results.session import NoParty
from praecli.rules.character.model import Character
from praecli.store import paths
from praecli.tactics import deployment, ratings, repertoire
from praecli.tactics.ratings import RATINGS, Rating, Tally
from praecli.tactics.simulation import Muster

# A shield, a blade, a Blast and a voice. Each is made as `new WAY --random --way WAY --seed 1` makes them.
GENERATED = ("sentinel", "berserker", "sculptor", "warden")
GENERATED_SEED = 1
_ROUGH_FIGHTS = 60


class Trial:
    """An encounter and a party, on a copy of the home in which no fight is running."""

    def __init__(self, session: Session, words: Sequence[str], mana: int, level: int | None) -> None:
        """`level` is that of a generated party, which then stands in for the real one."""
        self.mana, self.seed = mana, session.dice.seed % 10**6
        self.had_fight = session.encounter.fight is not None
        self._scratch = Session(session.draft.fork(), Dice(0), Manner(session.chosen))
        if self.had_fight:
            combat.end(self._scratch)
            self._scratch.flush()
        self.prepared, self.file = files.find(self._scratch, words)
        self.level = level or self._level_if_no_party()
        if self.level:
            self._generate(self.level)
            session.notes.append(
                f"This is for a generated party of level {self.level}: {listed(map(title, GENERATED))}."
            )
        session.warnings += self._scratch.warnings

    def _level_if_no_party(self) -> int | None:
        try:
            mustering.party_of(self._scratch)
        except Refusal as refusal:
            if not isinstance(refusal.reason, NoParty):
                raise
            return max(files.model(self._scratch, band).build.level for band in self.prepared.monsters)
        return None

    def _generate(self, level: int) -> None:
        for way in GENERATED:
            maker = self._scratch.afresh(dice=Dice(GENERATED_SEED))
            creation.new(maker, generated_name(way), level=level, replace=True, way=way, random=True)
        self._scratch = self._scratch.afresh(",".join(map(generated_name, GENERATED)))

    def session(self) -> Session:
        return self._scratch.afresh(self._scratch.chosen, Dice(0))

    def with_count(self, count: int | None) -> Prepared:
        """With that many of the last monster."""
        if count is None:
            return self.prepared
        *others, last = self.prepared.monsters
        bands = [*others, replace(last, count=count, at=last.at[:count])]
        name = files.called(self._scratch, bands)
        if self.file:
            name = f"{self.prepared.name}, with {files.called(self._scratch, bands[-1:])}"
        return replace(self.prepared, name=name, monsters=bands)

    def muster(self, count: int | None = None) -> Muster:
        session = self.session()
        muster = mustering.muster(session, self.with_count(count), mustering.party_of(session))
        if muster.terrain:
            return muster
        terrain, spaces = deployment.open_field(list(muster.characters.values()))
        return replace(muster, terrain=terrain, spaces=spaces)

    def parcel(self, count: int | None = None) -> bytes:
        return workers.pack(self.muster(count), self._scratch.draft.read(paths.HOMEBREW), self.mana)


def generated_name(way: str) -> str:
    return f"Stock {title(way)}"


def require_contact(trial: Trial, count: int | None = None) -> None:
    if not workers.simulator(trial.parcel(count)).fight(ratings.seed_of(trial.seed, 0)).attacks:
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


def _aimed(trial: Trial, crew: workers.Crew, aim: Rating, fights: int) -> tuple[int, Tally]:
    """The fewest of the last monster that make it at least this hard. Short runs find where to look."""
    most = MOST_COMBATANTS - len(trial.muster(1).characters) + 1

    @cache
    def played(count: int, how_many: int) -> Tally:
        return crew.play(trial.parcel(count), trial.seed, how_many)

    def reaches(count: int, how_many: int = fights) -> bool:
        return RATINGS.index(played(count, how_many).rating) >= RATINGS.index(aim)

    count = _least_count(lambda count: reaches(count, min(fights, _ROUGH_FIGHTS)), most)
    while count < most and not reaches(count):
        count += 1
    while count > 1 and reaches(count - 1):
        count -= 1
    return count, played(count, fights)


def _toll(member: Character, tally: Tally) -> results.Toll:
    sums = (tally.drops, tally.hp_lost, tally.damage, tally.mana_spent)
    drops, lost, damage, mana = (tally.mean(one[member.key]) for one in sums)
    return results.Toll(member.name, member.state.hp, plain(drops), plain(lost), plain(damage), plain(mana))


def rated(session: Session, trial: Trial, fights: int, aim: Rating | None, jobs: int | None) -> results.Rated:
    count = None
    require_contact(trial)
    with workers.crew(jobs, session.manner.progress) as crew:
        if aim:
            count, tally = _aimed(trial, crew, aim, fights)
            if tally.rating != aim:
                session.notes.append(
                    f"No count makes it {aim}: the nearest is {count}, which is {tally.rating}. "
                    "Try another monster."
                )
        else:
            tally = crew.play(trial.parcel(), trial.seed, fights)
    muster = trial.muster(count)
    party = [muster.characters[key] for key in muster.party]
    known = {name for member in party for name in repertoire.playable(member)}
    return results.Rated(
        trial.with_count(count).name,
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
