"""Whom a monster attacks (ruling 130)."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from praecli.core.names import candidates
from praecli.engine.fights import Fight
from praecli.rules.character import conditions, derived, effects
from praecli.rules.character.effects import whether
from praecli.rules.character.model import Character
from praecli.rules.character.monsters import LAST_ATTACKER, MEASURES, Attitude
from praecli.rules.character.profiles import profile
from praecli.rules.tables.words import HEALTH_CATEGORIES

Reachable = Literal["unpunished", "punished", "no"]
_OVERLOOKED = "overlooked"


class Scene(NamedTuple):
    monster: Character
    fight: Fight
    gap: Callable[[str], int]
    # At the gait that is being tried; and unpunished at any gait.
    reachable: Callable[[str], Reachable]
    is_open: Callable[[str], bool]

    def grudge(self, kind: str) -> str | None:
        held = (one for one in self.fight.grudges if (one.holder, one.kind) == (self.monster.key, kind))
        return next((one.other for one in held if not one.until or one.until >= self.fight.round), None)


class Preference(NamedTuple):
    """Those who are still equal, the first attitude to narrow them, and a Dislike out of reach."""

    pool: Sequence[Character]
    because: Attitude | None = None
    longed_for: str | None = None


def _least(pool: Sequence[Character], measure: Callable[[Character], int]) -> list[Character]:
    lowest = min(map(measure, pool))
    return [one for one in pool if measure(one) == lowest]


def _fits(enemy: Character, word: str) -> bool:
    if word == enemy.build.way or word in conditions.stacks(enemy):
        return True
    return _is_called(enemy, word)


def _is_called(enemy: Character, word: str) -> bool:
    is_rule = word in enemy.book.circumstances or word in enemy.book.ways or word in MEASURES
    return not is_rule and bool(candidates(word, [(enemy.name, enemy.key), (enemy.key, enemy.key)]))


def _is_overlooked(scene: Scene, enemy: Character) -> bool:
    if "overlooked" not in profile(enemy).effects:
        return False
    situation = whether(first_round=scene.fight.round == 1, last_victim=scene.grudge("victim") == enemy.key)
    return effects.total(enemy, "overlooked", situation).value > 0


def _meeting(scene: Scene, pool: Sequence[Character], word: str) -> list[Character]:
    if word in HEALTH_CATEGORIES:
        return [enemy for enemy in pool if derived.category(enemy) == word]
    measures: dict[str, Callable[[Character], int]] = {
        "closest": lambda enemy: scene.gap(enemy.key),
        "farthest": lambda enemy: -scene.gap(enemy.key),
        "lowest hp": lambda enemy: enemy.state.hp,
        "lowest guard": lambda enemy: derived.guard(enemy).value,
    }
    if word in measures:
        return _least(pool, measures[word])
    if word == LAST_ATTACKER:
        return [enemy for enemy in pool if enemy.key == scene.grudge("attacker")]
    if word == _OVERLOOKED:
        return [enemy for enemy in pool if _is_overlooked(scene, enemy)]
    return [enemy for enemy in pool if word in (enemy.key, enemy.name) or _fits(enemy, word)]


def quarry(monster: Character, enemies: Sequence[Character]) -> list[Character]:
    """The dying are left alone, unless an attitude names them or nobody else is left (ruling 131)."""
    standing = [enemy for enemy in enemies if enemy.state.hp > 0]
    if standing and len(standing) < len(enemies):
        words = [one.of for one in monster.build.attitudes if one.feeling != "ignore"]
        enemies = [
            one
            for one in enemies
            if one.state.hp > 0 or "dying" in words or any(_is_called(one, word) for word in words)
        ]
    return [enemy for enemy in enemies if not enemy.is_hidden_from(monster)]


def _list(scene: Scene, pool: Sequence[Character]) -> list[Attitude]:
    """Its own attitudes, under those that its enemies' abilities have given it."""
    attitudes = list(scene.monster.build.attitudes)
    if any("overlooked" in profile(enemy).effects for enemy in pool):
        # Likable, Deter and Serene come before every Dislike, and yield only to a Hate.
        dislikes = (at for at, one in enumerate(attitudes) if one.feeling == "dislike")
        attitudes.insert(next(dislikes, len(attitudes)), Attitude("ignore", _OVERLOOKED))
    for feeling in ("dislike", "hate") if scene.fight.grudges else ():
        provoker = next((enemy for enemy in pool if enemy.key == scene.grudge(feeling)), None)
        if provoker:
            attitudes.insert(0, Attitude("hate" if feeling == "hate" else "dislike", provoker.name))
    return attitudes


def preference(scene: Scene, pool: Sequence[Character]) -> Preference:
    """Read the list from the top. Each line that someone within reach meets narrows the choice."""
    because = longed_for = None
    for attitude in _list(scene, pool):
        if len(pool) == 1:
            break
        meeting = _meeting(scene, pool, attitude.of)
        if attitude.feeling == "ignore":
            ignored = [enemy.key for enemy in meeting]
            others = [enemy for enemy in pool if enemy.key not in ignored]
            if ignored and any(scene.is_open(enemy.key) for enemy in others):
                pool = others
            continue
        dared = attitude.feeling == "hate" or (because is not None and because.feeling == "hate")
        allowed = ("unpunished", "punished") if dared else ("unpunished",)
        if within := [enemy for enemy in meeting if scene.reachable(enemy.key) in allowed]:
            pool, because = within, because or attitude
        elif meeting and because is None:
            longed_for = longed_for or meeting[0].key
    return Preference(pool, because, longed_for)
