"""The answers of a map to the rules' questions. What the table states still adds."""

from collections.abc import Sequence

from praecli.core.errors import Reason
from praecli.engine import position
from praecli.engine.board import refusals
from praecli.engine.board.model import Place
from praecli.engine.board.survey import Survey
from praecli.engine.position import Needs, StatedPosition
from praecli.rules.character import conditions
from praecli.rules.character.effects import NOTHING, Situation, stacked
from praecli.rules.character.profiles import profile
from praecli.rules.tables.words import AttackSkill

_MOVER_SPACES = 3


class BoardPosition:
    """For anyone who is not on the map, it says only what was stated."""

    def __init__(self, survey: Survey, round: int, stated: StatedPosition) -> None:
        self.survey, self.round, self._stated = survey, round, stated
        self._places = survey.board.places

    def knows(self, *keys: str) -> bool:
        """Whether they are all on the map."""
        return all(map(self._places.__contains__, keys))

    def surroundings(self, key: str) -> dict[str, int]:
        """What holds for someone, attacking or attacked: threats, the ground, the light and auras."""
        survey, place = self.survey, self._places[key]
        found = {}
        for _, state in self.aura_givers(key):
            found[state] = 1
        if threats := survey.threats(key):
            found["threats"] = len(threats)
            if len(threats) > 1 and survey.flanking(threats):
                found["flanked"] = 1
        if not survey.board.terrain.is_bare or survey.board.zones_under(place):
            if survey.difficulty(place, key):
                found["difficult ground"] = 1
            if survey.is_dim(place):
                found["dim light"] = 1
        for _, state in survey.states_from_zones(key) if survey.board.zones else ():
            found[state] = 1
        return found

    def aura_givers(self, key: str) -> list[tuple[str, str]]:
        """Each (giver, state) of the auras that reach someone."""
        survey, subject, found = self.survey, self.survey.characters[key], []
        for other, giver in survey.characters.items():
            for aura in profile(giver).auras:
                if other == key or (aura.on == "allies") != giver.is_ally_of(subject):
                    continue
                if survey.stands(other) and survey.is_within(
                    self._places[other], self._places[key], aura.range
                ):
                    beset = {"threats": len(survey.threats(other))} if aura.unless else NOTHING
                    if position.reaches(aura, giver, subject, beset):
                        found.append((other, aura.state))
        return found

    def styles(self, key: str) -> list[str]:
        """Those of someone's fighting styles whose place or movement holds. Others follow from the target."""
        survey, place = self.survey, self._places[key]
        moved = place.moved == self.round
        came_far = (
            moved
            and place.start is not None
            and survey.board.grid.distance(place.start, place.at) >= _MOVER_SPACES
        )
        truths = {
            "always": True,
            "slid": place.slid == self.round,
            "came far": came_far,
            "still": not moved,
            "outnumbered": len(survey.beside(key, allies=False)) > len(survey.beside(key, allies=True)),
        }
        styles = survey.book.styles
        return [name for name in survey.characters[key].build.styles if truths.get(styles[name].on_map)]

    def of_attacker(self, attacker: str) -> Situation:
        """Their surroundings, and their fighting styles."""
        if attacker not in self._places:
            return self._stated.attacker
        found = self.surroundings(attacker)
        if self.survey.characters[attacker].build.styles:
            found |= {f"style {name}": 1 for name in self.styles(attacker)}
        return stacked(found, self._stated.attacker) if self._stated.attacker else found

    def _is_apart(self, key: str) -> bool:
        """Whether someone has left the side of an ally whose help holds only there."""
        if not (held := self.survey.characters[key].state.conditions):
            return False
        givers = [one.by for one in held if conditions.row(self.survey.book, one.name).tethered]
        return any(giver in self._places and giver not in self.survey.board.touching(key) for giver in givers)

    def of_target(
        self, target: str, attacker: str | None = None, skill: AttackSkill | None = None
    ) -> Situation:
        """Their surroundings, their allies, and what lies between them and a Strike or a Scold."""
        if target not in self._places:
            return self._stated.targets
        survey, found = self.survey, self.surroundings(target)
        if survey.protectors(target):
            found["protected"] = 1
        if self._is_apart(target):
            found["apart"] = 1
        if attacker is not None and attacker in self._places and skill != "blast":
            line = survey.line(self._places[attacker], self._places[target], attacker)
            if line.blind or survey.is_unlit(self._places[target]):
                found["concealed"] = 1
            if line.obstacles and skill == "scold":
                found["covered"] = 1
        return stacked(found, self._stated.targets) if self._stated.targets else found

    def interposing(self, attacker: str, target: str) -> int:
        """Creatures and obstacles in the way of a shot."""
        if not self.knows(attacker, target):
            return 0
        return self.survey.line(
            self._places[attacker], self._places[target], attacker, counting=True
        ).interposing

    def beside(self, key: str) -> Sequence[str]:
        """Those next to someone, on either side."""
        touching = self.survey.board.touching(key) if key in self._places else []
        return [*self._stated.nearby, *filter(self.survey.stands, touching)]

    def within(self, key: str, spaces: int) -> Sequence[str]:
        """Everyone else who stands no farther than this."""
        if key not in self._places:
            return ()
        here = self._places[key]
        return [
            other
            for other, there in self.survey.standing().items()
            if other != key and self.survey.is_within(here, there, spaces)
        ]

    def spaces_between(self, attacker: str, target: str) -> int | None:
        """As stated, or else as measured."""
        if self._stated.spaces is not None or not self.knows(attacker, target):
            return self._stated.spaces
        return self.survey.board.gap(self._places[attacker], self._places[target])

    def allies_beside(self, attacker: str, target: str) -> int:
        """The attacker's allies who stand next to the target."""
        characters, counted = self.survey.characters, self._stated.beside_target
        if target not in self._places:
            return counted
        beside = self.survey.beside(target, allies=characters[attacker].is_ally_of(characters[target]))
        return counted + len([key for key in beside if key != attacker])

    def senses(self, watcher: str, other: str) -> bool | None:
        """Whether one is in the other's combat sense."""
        return self.survey.senses(watcher, other) if self.knows(watcher, other) else None

    def obstacle(self, actor: str, target: str, needs: Needs) -> Reason | None:
        """What keeps someone from doing something to someone else."""
        if not self.knows(actor, target):
            return None
        characters = self.survey.characters
        return self._obstacle(actor, self._places[target], characters[target].name, needs)

    def obstacle_to(self, actor: str, there: Place, called: str, needs: Needs) -> Reason | None:
        """As `obstacle`, for a place. Someone in the dark is only Concealed, but a space there is unseen."""
        obstacle = self._obstacle(actor, there, called, needs)
        if obstacle is None and needs.sight and self.survey.is_unlit(there):
            return refusals.unlit(called, needs.label)
        return obstacle

    def _obstacle(self, actor: str, there: Place, called: str, needs: Needs) -> Reason | None:
        here, name = self._places[actor], self.survey.characters[actor].name
        terrain, gap = self.survey.board.terrain, self.survey.board.gap(here, there)
        if needs.in_melee and terrain.levels and needs.spaces is not None:
            rise = terrain.rise(here.at, there.at)
            if gap <= needs.spaces < abs(rise):
                return refusals.out_of_reach(name, called, needs.label, rise, needs.spaces)
        if needs.spaces is not None and gap > needs.spaces:
            return refusals.too_far(name, called, needs.label, gap, needs.spaces, needs.in_melee)
        if gap > 1 or needs.sight or terrain.has_edges:
            line = self.survey.line(here, there, actor)
            if line.walled or (needs.sight and line.blind):
                return refusals.no_line(name, called, needs.label, line.walled)
        return None
