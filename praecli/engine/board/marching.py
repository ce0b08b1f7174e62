"""A walk out of a fight, of one or of the whole party. It opens doors, and stops at what it comes upon."""

from collections.abc import Collection, Iterator, Sequence, Set

from praecli.core.errors import Refusal
from praecli.core.numbers import LIMIT, ceil_div
from praecli.engine import commands, events, ledger
from praecli.engine.board import (
    berths,
    doors,
    doorways,
    knowing,
    moving,
    obstacles,
    refusals,
    setting,
    treading,
)
from praecli.engine.board.footing import Legs, Stride
from praecli.engine.board.grid import Space
from praecli.engine.board.model import Place
from praecli.engine.board.treks import Trek
from praecli.engine.play import Play
from praecli.rules.character import gaits


def _legs(play: Play, walk: commands.Walk, walkers: Sequence[str]) -> Legs:
    """Those of the least able. A climb or a swim may take any number of rounds."""
    each = [moving.legs_of(play, key, walk.gait) for key in walkers]
    return Legs(
        min(legs.jump for legs in each),
        min(legs.hurdle for legs in each),
        min(legs.spring for legs in each),
        min(legs.lands for legs in each),
        LIMIT if walk.gait == "climb" else 0,
        LIMIT if walk.gait == "swim" else 0,
        walk.drops,
    )


class _March:
    def __init__(self, play: Play, command: commands.March) -> None:
        self.play, self.walk, self.leader = play, command.walk, command.walk.actor
        self.walkers = [self.leader, *command.followers]
        self.legs, self.grid = _legs(play, self.walk, self.walkers), play.survey().board.grid
        self.is_party = not play[self.leader].npc
        # The spaces and the monsters that they have seen, from where they set out onward.
        self.seen = knowing.in_view(play.survey())
        self.sighted = set(self._monsters_in(self.seen))

    def _monsters_in(self, view: Set[Space]) -> Iterator[str]:
        play, survey = self.play, self.play.survey()
        for seat in play.running_fight().present:
            place = survey.board.places.get(seat.key)
            is_overt = place and not seat.stealth and not seat.secret and survey.stands(seat.key)
            if place and is_overt and play[seat.key].npc and not view.isdisjoint(survey.board.spaces(place)):
                yield seat.key

    def _look(self, key: str) -> events.Halt | None:
        if not self.is_party:
            return None
        view = knowing.view(self.play.survey(), key)
        self.seen |= view
        sighted = [other for other in self._monsters_in(view) if other not in self.sighted]
        self.sighted.update(sighted)
        return "monster" if sighted else None

    def _unmet(self) -> list[str]:
        """The party plans no way round an enemy whom they do not see."""
        enemies = (key for key in self.play.survey().standing() if self.play[key].npc)
        return [key for key in enemies if self.is_party and key not in self.sighted]

    def _cheapest(
        self, key: str, goals: Collection[Space], aim: Space, start: Space, through_locks: bool
    ) -> list[Stride] | None:
        for legs in moving.by_degrees(self.play, self.walk, self.legs):
            trek = Trek(self.play.survey(), key, legs, through_locks, [*self.walkers, *self._unmet()])
            way = trek.way({goal for goal in goals if goal not in trek.filled} or goals, aim, start)
            if way is not None:
                return way
        return None

    def _way(self, goals: Sequence[Space], aim: Space, start: Space, called: str) -> list[Stride]:
        """Round a locked door if it can be, and else up to it."""
        has_locks = any(door.is_locked for door in self.play.survey().board.terrain.doors.values())
        for through_locks in (False, True) if has_locks else (False,):
            if (way := self._cheapest(self.leader, goals, aim, start, through_locks)) is not None:
                return way
        name = "the party" if len(self.walkers) > 1 else ""
        raise Refusal(obstacles.explained(self.play, self.leader, self.legs, goals, aim, called, name))

    def planned(self) -> list[Stride]:
        """The leader's whole way."""
        play, walk = self.play, self.walk
        start, way = play.survey().board.places[self.leader].at, list[Stride]()
        for stop in walk.via:
            way += self._way([stop], stop, way[-1].space if way else start, self.grid.name(stop))
        goal = walk.toward if walk.to is None else walk.to
        goals, aim, called = moving.goals_toward(play, self.leader, start if goal is None else goal)
        if walk.to is not None:
            self._require_room(walk.to)
        way += self._way(goals, aim, way[-1].space if way else start, called)
        if not way and len(self.walkers) == 1:
            raise Refusal(refusals.already_there(play[self.leader].name, called))
        return way

    def _require_room(self, to: Space) -> None:
        """A closed door will be opened, and a follower will make way."""
        survey = self.play.survey()
        door, filler = survey.board.terrain.doors.get(to), survey.filler(Place(to))
        if filler not in (*self.walkers, *self._unmet()) and not (
            door and not door.open and not door.is_secret
        ):
            setting.require_room(self.play, self.leader, to)

    def _open_doors(self, key: str, here: Space, space: Space) -> events.Halt | None:
        play = self.play
        place = Place(space, play[key].build.size - 1)
        for door in doorways.across(play.survey().board.terrain, here, place):
            if door.is_locked:
                doors.set_door(play, door._replace(tried=door.tried or self.is_party))
                play.tell(events.DoorWorked(key, door.at))
                self._look(key)
                return "door"
            doors.set_door(play, door.swung(True))
            play.tell(events.DoorWorked(key, door.at))
            if halt := self._look(key):
                return halt
        return None

    def _barred_by_enemies(self, key: str) -> dict[Space, str]:
        """Each space where someone would run into an enemy, and which. None moves during a walk."""
        walker = self.play[key]
        barred: dict[Space, str] = {}
        if walker.build.flies:
            return barred
        for other, there in self.play.survey().standing().items():
            if not self.play[other].is_ally_of(walker):
                for space in self.grid.within(there.at, there.radius + walker.build.size - 1):
                    barred.setdefault(space, other)
        return barred

    def _bump(self, key: str, enemy: str | None) -> events.Halt | None:
        """Into one who is hidden, or in the dark."""
        if enemy is None:
            return None
        play = self.play
        at = self.grid.name(play.survey().board.places[enemy].at)
        play.say(f"{play[key].name} runs into {play[enemy].name}, unseen at {at}.")
        return "monster"

    def _noticed_by_followers(self, trail: Sequence[Space]) -> events.Halt | None:
        """They come behind in single file."""
        behind = zip(self.walkers[1:], reversed(trail[:-1]), strict=False)
        return "found" if [key for key, at in behind if treading.discover(self.play, key, at)] else None

    def go(self, key: str, way: Sequence[Stride]) -> tuple[list[Stride], events.Halt | None]:
        """Gives as much of the way as they went, and what stopped them."""
        play, halt, went = self.play, None, 0
        here = underfoot = play.survey().board.places[key].at
        trail, was_standing = [here], play[key].state.hp > 0
        barred = self._barred_by_enemies(key)
        for taken, stride in enumerate(way, 1):
            if halt := self._open_doors(key, here, stride.space) or self._bump(key, barred.get(stride.space)):
                break
            here = stride.space
            if stride.way == "aloft":
                continue
            moving.arrive(play, key, here, willing=False)
            went, halt = taken, treading.tread(play, key, underfoot, stride, taken == len(way))
            underfoot = here
            trail.append(here)
            halt = halt or (self._noticed_by_followers(trail) if key == self.leader else None)
            sighting = self._look(key)
            if (halt := halt or sighting) or (was_standing and play[key].state.hp <= 0):
                break
        return list(way[:went]), halt

    def lead(self) -> tuple[list[Stride], events.Halt | None]:
        """The leader goes first. Gives as much of the way as they went, and what stopped them."""
        start = self.play.survey().board.places[self.leader].at
        went, halt = self.go(self.leader, self.planned())
        berths.settle(self.play, self.leader, reversed(_trail(start, went)), self.walkers)
        end = self.play.survey().board.places[self.leader].at
        while went and went[-1].space != end:
            went.pop()
        return went, halt

    def follow(self, key: str, start: Space, went: Sequence[Stride], in_file: bool) -> events.Halt | None:
        """A follower joins the leader's trail by a way of their own, and takes the falls on it."""
        play, trail, own = self.play, _trail(start, went), self.play.survey().board.places[key].at
        unsettled = self.walkers[self.walkers.index(key) :]
        joining = self._cheapest(key, set(trail), start, own, through_locks=False)
        if joining is None:
            play.say(f"{play[key].name} has no way to the others, and stays at {self.grid.name(own)}.")
            return None
        joined, halt = self.go(key, joining)
        if len(joined) < len(joining):
            berths.settle(play, key, reversed(_trail(own, joined)), unsettled)
            return halt
        landings = [stride for stride in went if stride.way != "aloft"]
        ahead = trail.index(joined[-1].space if joined else own)
        for last, stride in zip(trail[ahead:], landings[ahead:], strict=False):
            if stride.way != "climb":
                treading.fall(play, key, last, stride.space)
        choices = berths.behind(play, self.leader, trail, _trail(own, joined), in_file)
        berth = berths.settle(play, key, choices, unsettled)
        treading.enter_room(play, key, berth)
        found: events.Halt | None = "found" if treading.discover(play, key, berth) else None
        sighting = self._look(key)
        return halt or found or sighting

    def rounds(self, way: Sequence[Stride]) -> int:
        """At the slowest Pace, and the slowest climb or swim."""
        play, gait = self.play, self.walk.gait
        strained = sum(stride.cost for stride in way if stride.way in ("climb", "swim"))
        walked = sum(stride.cost for stride in way) - strained
        pace = min(
            moving.allowance(play, key, gait if gait in ("run", "sprint") else "pace") for key in self.walkers
        )
        slowest = min(gaits.spaces(play[key], gait) for key in self.walkers) if strained else 1
        return ceil_div(walked, max(1, pace)) + ceil_div(strained, slowest)


def _trail(start: Space, way: Sequence[Stride]) -> list[Space]:
    """The spaces that are stood on."""
    return [start, *(stride.space for stride in way if stride.way != "aloft")]


def march(play: Play, command: commands.March) -> None:
    """The leader's move is told first."""
    walk, leader = command.walk, command.walk.actor
    starts = {key: setting.place_of(play, key).at for key in (leader, *command.followers)}
    for key in starts:
        ledger.require_able(play, key, "Moving", "move")
    party = _March(play, command)
    went, halt = party.lead()
    in_file = halt is not None or not went
    for key in command.followers if went or not halt else ():
        later = party.follow(key, starts[leader], went, in_file)
        halt = halt or later
    for key in starts if went else ():
        play.put(gaits.having_landed(play[key]))
    play.set_board(knowing.having_seen(play.survey().board, party.seen))
    end, cost = play.survey().board.places[leader].at, sum(stride.cost for stride in went)
    path = [stride.space for stride in went]
    play.tell(events.Moved(leader, starts[leader], end, cost, walk.gait, path, stopped=halt))
    play.tell(events.Marched(party.rounds(went)))
