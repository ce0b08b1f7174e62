"""A monster's turn, by its tactic (lines 1936 to 1944, and ruling 130)."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, NamedTuple

from praecli.engine import commands
from praecli.engine.board.grid import Space
from praecli.engine.commands import Gait
from praecli.rules.character import conditions, derived, routines, turn
from praecli.rules.character.model import Character
from praecli.rules.character.monsters import Attitude, Tactic
from praecli.tactics import areas, arsenal, attitudes, footwork
from praecli.tactics.arsenal import Prospect
from praecli.tactics.choosing import Chooser
from praecli.tactics.engaging import Engagement, Outlook
from praecli.tactics.footwork import Footwork, Liking
from praecli.tactics.gauge import Arm
from praecli.tactics.table import opponents
from praecli.tactics.wielding import MOST_ACTIONS, Wielder

Purpose = Literal[
    "attack",
    "flank",
    "protect",
    "close in",
    "flee",
    "escape",
    "yield",
    "post",
    "panic",
    "cornered",
    "hold",
    "no action",
]
_LIKINGS: dict[Tactic, Liking] = {
    "aggressive": footwork.to_flank,
    "defensive": footwork.to_protect,
    "dumb": footwork.anywhere,
    "tactical": footwork.anywhere,
    "hold": footwork.to_protect,
}
_CLOSEST = Attitude("dislike", "closest")
_GAITS: tuple[Gait, ...] = ("pace", "run", "sprint")


class Intent(NamedTuple):
    """Why a monster did what it did. With no attitude, it took the best that it could find."""

    tactic: Tactic
    purpose: Purpose
    target: str | None = None
    because: Attitude | None = None


class _Blow(NamedTuple):
    worth: float
    arm: Arm
    attack: arsenal.AnyAttack


def _has_fled(ways: Footwork, enemy: str) -> bool:
    """Whether an enemy's last Move took them well away."""
    there, distances = ways.board.places[enemy], ways.grid.distances(ways.place.at)
    is_recent = there.moved >= ways.play.running_fight().round - 1
    return is_recent and there.start is not None and distances[there.at] > distances[there.start] + 1


def _edging(liking: Liking, longed_for: str) -> Liking:
    """A Step toward a Dislike who cannot be reached, if it breaks no flank."""

    def edging(ways: Footwork, space: Space, target: str) -> float:
        onward = ways.grid.distances(ways.board.places[longed_for].at)
        is_step = ways.grid.distance(ways.place.at, space) == 1 and onward[space] < onward[ways.place.at]
        return liking(ways, space, target) + (0.5 if is_step else 0)

    return edging


def _is_daring(because: Attitude | None) -> bool:
    """Only a Hate is worth a Punish (ruling 130)."""
    return because is not None and because.feeling == "hate"


def _is_open(outlook: Outlook, enemy: str) -> bool:
    return any(outlook.against(enemy, footwork.anywhere, gait) for gait in _GAITS)


def _choose(
    outlook: Outlook, pool: Sequence[Character], tactic: Tactic, gait: Gait
) -> tuple[Engagement | None, Attitude | None]:
    liking = _LIKINGS[tactic]

    known: dict[tuple[str, bool], Engagement | None] = {}

    def engagement(enemy: str, safely: bool) -> Engagement | None:
        if (enemy, safely) not in known:
            known[enemy, safely] = outlook.against(enemy, liking, gait, safely)
        return known[enemy, safely]

    def reachable(enemy: str) -> attitudes.Reachable:
        if engagement(enemy, True):
            return "unpunished"
        return "punished" if engagement(enemy, False) else "no"

    scene = attitudes.Scene(outlook.actor, outlook.fight, outlook.gap, reachable, partial(_is_open, outlook))
    pool, because, longed_for = attitudes.preference(scene, pool)
    if tactic == "tactical":
        return Chooser(outlook, gait).best(pool, safely=not _is_daring(because)), because
    pool = sorted(pool, key=lambda enemy: outlook.gap(enemy.key))
    for safely in (True, False) if _is_daring(because) else (True,):
        if chosen := next((enemy.key for enemy in pool if engagement(enemy.key, safely)), None):
            if longed_for and tactic == "aggressive" and outlook.gap(chosen) == 1:
                return outlook.against(chosen, _edging(liking, longed_for), gait), because or _CLOSEST
            return engagement(chosen, safely), because or _CLOSEST
    return None, None


def _engage(
    outlook: Outlook, pool: Sequence[Character], tactic: Tactic
) -> tuple[Engagement, Attitude | None]:
    """It runs or sprints only if its Pace reaches nobody."""
    for gait in _GAITS:
        found, because = _choose(outlook, pool, tactic, gait)
        if found:
            return found, because
    scene = attitudes.Scene(outlook.actor, outlook.fight, outlook.gap, lambda _: "unpunished", lambda _: True)
    liked = attitudes.preference(scene, pool)
    target = min(liked.pool, key=lambda enemy: outlook.gap(enemy.key)).key
    return outlook.approach(target, "run", safely=not _is_daring(liked.because)), liked.because or _CLOSEST


def _purpose(outlook: Outlook, tactic: Tactic, engagement: Engagement) -> Purpose:
    ways, stand = outlook.footwork, engagement.stand
    if engagement.arm is None:
        return "close in" if stand else "hold"
    if ways and stand and stand.gait and tactic != "dumb":
        if tactic not in ("defensive", "hold") and ways.flanks(stand.space, engagement.target):
            return "flank"
        if tactic != "aggressive" and stand.space in ways.by_friends:
            return "protect"
    return "attack"


class Monster(Wielder):
    def _blows(self, target: str, names: Sequence[str] = ()) -> list[_Blow]:
        """Those that reach from here, the best first. An area is weighed with all whom it would catch."""
        outlook, found = self.outlook, []
        actor, ways = outlook.actor, outlook.footwork
        kind, enemy = self.knowledge.kind(actor), self.knowledge.kind(outlook.world.characters[target])
        named = [Prospect(0, arm) for arm in kind.arms if arm.name in names]
        for worth, arm in named or kind.prospects(enemy):
            if not arsenal.is_ready(arm, actor, outlook.fight.round):
                continue
            if ways and not ways.reaches(target, arm):
                continue
            attack = arsenal.command(actor, arm, target)
            if isinstance(attack, commands.Blast) and attack.natural and ways:
                if aimed := areas.aim(ways, attack, target):
                    rest = kind.for_action(arm, enemy) - kind.alone(arm, enemy)
                    found.append(_Blow(aimed.worth + rest, arm, aimed.blast))
            else:
                found.append(_Blow(worth, arm, attack))
        found.sort(key=lambda blow: -blow.worth)
        return found

    def _attack(self, target: str) -> bool:
        blows = self._blows(target)
        riders = self.prepare(blows[0].arm, target) if blows else []
        if not self.known.is_empty:
            blows = self._blows(target)
        if not any(self.attack(attack, arm, target, riders) for _, arm, attack in blows):
            return False
        self._finish_routine(target)
        return True

    def _finish_routine(self, target: str) -> str | None:
        """Gives whom it last attacked."""
        last = None
        while (left := routines.left(self.actor)) and self.actor.state.hp > 0:
            attacked = self._go_on(last or target, left)
            if attacked is None:
                break
            last = attacked
        return last

    def _go_on(self, target: str, left: Sequence[str]) -> str | None:
        """The routine's next attack: on the same target if it can be, and else on the closest."""
        outlook = self.outlook
        standing = [enemy.key for enemy in self._quarry() if enemy.state.hp > 0]
        for key in sorted(standing, key=lambda key: (key != target, outlook.gap(key))):
            for _, arm, attack in sorted(self._blows(key, left), key=lambda blow: left.index(blow.arm.name)):
                if self.attack(attack, arm, key, ()):
                    return key
        return None

    def _quarry(self) -> list[Character]:
        return attitudes.quarry(self.actor, opponents(self.table.world, self.actor))

    def _run_away(self) -> Purpose | None:
        """It is gone once it begins a turn unthreatened, and unseen or near the edge. None if cornered."""
        outlook = self.outlook
        ways = outlook.footwork
        if ways and not ways.may_move:
            return "flee"
        is_beset = ways is not None and ways.place.at in ways.by_foes
        if ways is None or (not is_beset and ways.can_escape()):
            self.table.attempt(commands.Quit(self.key, "fled"))
            return "escape"
        if away := ways.retreat("pace"):
            outlook.go(away)
            return "flee"
        if not is_beset:
            self.table.attempt(commands.Quit(self.key, "yielded"))
            return "yield"
        ways.stay()
        return None

    def _is_posted(self) -> bool:
        grudges = self.outlook.fight.grudges
        return not any((grudge.holder, grudge.kind) == (self.key, "roused") for grudge in grudges)

    def _act(self) -> Intent:
        """Move and use one Action, with what is left of the turn."""
        outlook, pool = self.outlook, self._quarry()
        actor, ways = outlook.actor, outlook.footwork
        own = tactic = actor.build.tactic or "aggressive"
        if any(conditions.row(actor.book, held.name).flees for held in actor.state.conditions):
            outlook.go(ways.retreat("sprint") if ways else None)
            return Intent(own, "panic")
        is_fleeing = tactic == "flighty" and derived.category(actor) == "desperate"
        if is_fleeing and pool and (flight := self._run_away()):
            return Intent(own, flight)
        if tactic == "flighty":
            tactic = "defensive" if is_fleeing else "aggressive"
        if tactic == "hold" and ways and self._is_posted():
            ways.stay()
            pool = [enemy for enemy in pool if outlook.against(enemy.key, footwork.anywhere)]
            if not pool:
                return Intent(own, "post")
        elif tactic in ("defensive", "hold") and ways:
            pool = [enemy for enemy in pool if not _has_fled(ways, enemy.key) or outlook.gap(enemy.key) == 1]
        if not pool:
            return Intent(own, "hold")
        engagement, because = _engage(outlook, pool, tactic)
        if engagement.arm is None and self.open_the_way(engagement.target):
            return self._act()
        purpose = "cornered" if is_fleeing else _purpose(outlook, tactic, engagement)
        outlook.go(engagement.stand)
        if engagement.arm is None and self.open_the_way(engagement.target) and self._blows(engagement.target):
            return self._act()
        if engagement.arm and self.has("action"):
            self._attack(engagement.target)
        elif engagement.arm and self.actor.state.hp > 0:
            purpose = "no action"
        return Intent(own, purpose, engagement.target, because)

    def take_turn(self) -> Intent:
        self.get_up()
        intents = []
        if begun := self._finish_routine(""):
            return Intent(self.actor.build.tactic or "aggressive", "attack", begun)
        for _ in range(MOST_ACTIONS):
            actions = turn.left_of(self.actor, "action")
            intents.append(self._act())
            if not self.has("action") or turn.left_of(self.actor, "action") == actions:
                break
        return intents[0]
