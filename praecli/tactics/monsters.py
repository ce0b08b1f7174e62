"""A monster's turn, by its tactic (lines 1936 to 1944, and ruling 130)."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Literal, NamedTuple

from praecli.engine import commands
from praecli.engine.board.grid import Space
from praecli.engine.commands import Gait
from praecli.rules.character import conditions, derived
from praecli.rules.character.model import Character
from praecli.rules.character.monsters import Attitude, Tactic
from praecli.tactics import areas, arsenal, attitudes, engaging, footwork
from praecli.tactics.arsenal import Arsenal
from praecli.tactics.engaging import Engagement, Outlook
from praecli.tactics.footwork import Footwork, Liking
from praecli.tactics.table import Table, enemies

Purpose = Literal["attack", "flank", "protect", "close in", "flee", "panic", "cornered", "hold", "no action"]
_LIKINGS: dict[Tactic, Liking | None] = {
    "aggressive": footwork.to_flank,
    "defensive": footwork.to_protect,
    "dumb": footwork.anywhere,
    "tactical": None,
}
_CLOSEST = Attitude("dislike", "closest")
_GAITS: tuple[Gait, ...] = ("pace", "run", "sprint")


class Intent(NamedTuple):
    """Why a monster did what it did. With no attitude, it took the best that it could find."""

    tactic: Tactic
    purpose: Purpose
    target: str | None = None
    because: Attitude | None = None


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
    liking, fight = _LIKINGS[tactic], outlook.table.world.fight
    assert fight

    @cache
    def engagement(enemy: str, safely: bool) -> Engagement | None:
        return outlook.against(enemy, liking, gait, safely)

    def reachable(enemy: str) -> attitudes.Reachable:
        if engagement(enemy, True):
            return "unpunished"
        return "punished" if engagement(enemy, False) else "no"

    scene = attitudes.Scene(outlook.actor, fight, outlook.gap, reachable, partial(_is_open, outlook))
    pool, because, longed_for = attitudes.preference(scene, pool)
    if tactic == "tactical":
        return outlook.best(pool, gait, safely=not _is_daring(because)), because
    pool = sorted(pool, key=lambda enemy: outlook.gap(enemy.key))
    for safely in (True, False) if _is_daring(because) else (True,):
        if chosen := next((enemy.key for enemy in pool if engagement(enemy.key, safely)), None):
            if longed_for and liking and tactic == "aggressive" and outlook.gap(chosen) == 1:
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
    fight = outlook.table.world.fight
    assert fight
    liked = attitudes.preference(
        attitudes.Scene(outlook.actor, fight, outlook.gap, lambda _: "unpunished", lambda _: True), pool
    )
    target = min(liked.pool, key=lambda enemy: outlook.gap(enemy.key)).key
    return outlook.approach(target, "run", safely=not _is_daring(liked.because)), liked.because or _CLOSEST


def _attack(table: Table, knowledge: Arsenal, key: str, target: str) -> None:
    """With the best arm that reaches from here. An area is weighed with everyone whom it would catch."""
    outlook, choices = Outlook(table, knowledge, key), list[tuple[float, arsenal.AnyAttack]]()
    actor, ways = outlook.actor, outlook.footwork
    for worth, arm in knowledge.prospects(key, target):
        if not arm.is_ready(actor) or (ways and not ways.reaches(target, arm)):
            continue
        attack = arsenal.command(actor, arm, target)
        if isinstance(attack, commands.Blast) and ways:
            aimed = areas.aim(ways, attack, target)
            choices += [aimed] if aimed and aimed[0] > 0 else []
        else:
            choices.append((worth, attack))
    choices.sort(key=lambda choice: -choice[0])
    for _, attack in choices:
        if table.attempt(attack) is not None:
            return


def _purpose(outlook: Outlook, tactic: Tactic, engagement: Engagement) -> Purpose:
    ways, stand = outlook.footwork, engagement.stand
    if engagement.arm is None:
        return "close in" if stand else "hold"
    if ways and stand and stand.route and tactic != "dumb":
        if tactic != "defensive" and ways.flanks(stand.space, engagement.target):
            return "flank"
        if tactic != "aggressive" and stand.space in ways.by_friends:
            return "protect"
    return "attack"


def take_turn(table: Table, knowledge: Arsenal, key: str) -> Intent:
    """Move and make one attack, with what is left of the turn."""
    engaging.get_up(table, key)
    outlook = Outlook(table, knowledge, key)
    actor, ways = outlook.actor, outlook.footwork
    own = tactic = actor.build.tactic or "aggressive"
    pool = enemies(table, actor)
    if any(conditions.row(actor.book, held.name).flees for held in actor.state.conditions):
        outlook.go(ways.retreat("sprint") if ways else None)
        return Intent(own, "panic")
    is_fleeing = tactic == "flighty" and derived.category(actor) == "desperate"
    if is_fleeing and pool:
        if ways is None or not ways.may_move:
            return Intent(own, "flee")
        if away := ways.retreat("pace"):
            outlook.go(away)
            return Intent(own, "flee")
        if ways.place.at not in ways.by_foes:
            return Intent(own, "flee")
        ways.stay()
    if tactic == "flighty":
        tactic = "defensive" if is_fleeing else "aggressive"
    if tactic == "defensive" and ways:
        pool = [enemy for enemy in pool if not _has_fled(ways, enemy.key) or outlook.gap(enemy.key) == 1]
    if not pool:
        return Intent(own, "hold")
    engagement, because = _engage(outlook, pool, tactic)
    purpose = "cornered" if is_fleeing else _purpose(outlook, tactic, engagement)
    outlook.go(engagement.stand)
    if engagement.arm and engaging.may_attack(table, key):
        _attack(table, knowledge, key, engagement.target)
    elif engagement.arm and table.world.characters[key].state.hp > 0:
        purpose = "no action"
    return Intent(own, purpose, engagement.target, because)
