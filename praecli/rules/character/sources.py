"""Where a character's effects come from, gathered once and indexed by what they change.

Standing sources are gathered once for a build. The rest are gathered again only when a condition, a stance,
an injury or the like changes, and for a lost hit point only if some effect asks about health.
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

from praecli.core.names import title
from praecli.rules.character import conditions
from praecli.rules.character.model import Build, Character, Condition, adopt, per_build
from praecli.rules.gear import items, load
from praecli.rules.tables.book import Book
from praecli.rules.tables.effects import Conditional, ConditionRow, Effect, EffectRow
from praecli.rules.tables.words import (
    ATTRIBUTES,
    HEALTH_CATEGORIES,
    OF_A_FIGHT,
    PARENT,
    EffectTarget,
    HealthCategory,
)

# Low enough that a long simulation soon stops growing.
_MOST_PROFILES, _MOST_ANSWERS = 512, 512


class Source:
    """Gear, Talents and load are `standing`: they make a value that an override replaces."""

    def __init__(
        self,
        label: str,
        row: EffectRow,
        stacks: int = 1,
        condition: Condition | None = None,
        standing: bool = False,
    ) -> None:
        self.label, self.row, self.stacks = label, row, stacks
        self.condition, self.standing = condition, standing

    @cached_property
    def asked(self) -> set[str]:
        """The words on which it depends. Being overlooked is for a monster to ask about, and no roll."""
        effects = [effect for effect in self.row.effects if effect.to != "overlooked"]
        auras = [self.row.aura] if self.row.aura else []
        return _asked([*effects, *auras, *self.row.after])

    @cached_property
    def is_personal(self) -> bool:
        """Whether it matters whom its holder faces."""
        return self.condition is not None and (bool(self.condition.against) or _minds_creator(self.row))


def _asked(rules: Iterable[Conditional]) -> set[str]:
    return {word for rule in rules for word in rule.words}


def _minds_creator(row: EffectRow) -> bool:
    return (isinstance(row, ConditionRow) and row.spares_creator) or "creator" in _asked(row.effects)


class Profile:
    """Some sources, their effects by target, and what is true for an effect's `when` and `per`."""

    def __init__(self, sources: Iterable[Source], facts: Mapping[str, int]) -> None:
        self.sources: Sequence[Source] = tuple(sources)
        self.facts = facts
        self.effects: dict[EffectTarget, list[tuple[Source, Effect]]] = {}
        # What Short conditions change, and so may use up.
        self.fleeting: set[EffectTarget] = set()
        self.asked: set[str] = set()
        for source in self.sources:
            self.asked |= source.asked
            for effect in source.row.effects:
                self.effects.setdefault(effect.to, []).append((source, effect))
                if source.condition and source.condition.duration == "short":
                    self.fleeting.add(effect.to)
        self.auras = [source.row.aura for source in self.sources if source.row.aura]
        # A condition that is held twice over still has its steps done once.
        self.following = list({id(one.row): one for one in self.sources if one.row.after}.values())
        self.moving = [source for source in self.sources if source.row.moves]
        self.is_personal = any(source.is_personal for source in self.sources)
        # The parts of a turn, and the keywords of abilities, that conditions bar.
        self.bars: set[str] = set()
        self.minds_health = not self.asked.isdisjoint(HEALTH_CATEGORIES)
        self.minds_the_fight = not self.asked.isdisjoint(OF_A_FIGHT)
        self.answers: dict[Hashable, Any] = {}

    def keep(self, question: Hashable, answer: object) -> None:
        if len(self.answers) >= _MOST_ANSWERS:
            self.answers.clear()
        self.answers[question] = answer


def _standing_facts(build: Build) -> dict[str, int]:
    weapons = [items.item(build, name) for name in items.equipped(build, "weapon")]
    truths = {
        "hand free": items.hands_used(build) < items.HANDS,
        "unarmed": not weapons,
        "unarmored": not items.equipped(build, "armor"),
        "two weapons": len(weapons) > 1,
        "large weapon": any(weapon.load >= 1 for weapon in weapons),
    }
    return {
        **dict.fromkeys([*items.equipped(build, "armor"), *items.equipped(build, "shield")], 1),
        **{f"{skill} rank": build.rank(skill) for skill in build.book.skills},
        **{name: build.attribute(name) for name in (*ATTRIBUTES, *PARENT)},
        **{word: 1 for word, so in truths.items() if so},
        "level": build.level,
    }


def _standing_sources(build: Build) -> Iterator[Source]:
    book = build.book
    for name in dict.fromkeys(build.equipped):
        yield Source(items.label(book, name), items.item(build, name), standing=True)
    for name in build.known:
        if name in book.abilities:
            yield Source(book.abilities.label(name), book.abilities[name], standing=True)
    for name in dict.fromkeys(build.tones):
        yield Source(book.tones.label(name), book.tones[name], standing=True)
    for trait in build.traits:
        if trait.on is None:
            yield Source(trait.name, trait)
    if level := load.encumbrance(build):
        label = "Encumbrance (homebrew)" if book.ruling("free_slots") else "Encumbrance"
        yield Source(label, book.states["encumbrance"], level, standing=True)


@per_build
def _standing(build: Build) -> Profile:
    return Profile(_standing_sources(build), _standing_facts(build))


@lru_cache(maxsize=4096)
def in_effect(book: Book, held: Condition) -> Condition:
    """Without what has no say in its effects, so that one profile serves in more places."""
    keeps_creator = held.duration == "short" or _minds_creator(conditions.row(book, held.name))
    return held._replace(round=0, by=held.by if keeps_creator else "")


@lru_cache(maxsize=4096)
def _of_condition(book: Book, held: Condition) -> Source:
    label, _ = conditions.counted(book, held)
    if book.conditions.is_homebrew(held.name):
        label += " (homebrew)"
    return Source(label, conditions.row(book, held.name), held.stacks, held)


def _passing_sources(character: Character) -> Iterator[Source]:
    book, state = character.book, character.state
    counts = {"fatigue": state.fatigue, "exhaustion": state.exhaustion, **dict.fromkeys(state.stances, 1)}
    counts["two weapons"] = _standing(character.build).facts.get("two weapons", 0)
    for name, count in counts.items():
        if count:
            yield Source(book.states.label(name), book.states[name], count)
    for trait in character.build.traits:
        if trait.name in state.fired:
            yield Source(trait.name, trait)
    for name in state.injuries:
        if name in book.injuries:
            yield Source(book.injuries.label(name), book.injuries[name])
    for cause, name in conditions.imposed(character):
        yield Source(title(cause), conditions.row(book, name))
    for held in state.conditions:
        yield _of_condition(book, in_effect(book, held))
    for skill, dice in state.scene.items():
        yield Source("for the scene", EffectRow(effects=[Effect(to="dice", when=[skill])]), dice)


def _gathered(character: Character, category: HealthCategory | None) -> Profile:
    standing, state = _standing(character.build), character.state
    book, stacks = character.book, conditions.stacks(character)
    facts: dict[str, int] = {name: count for name, count in stacks.items() if name in book.circumstances}
    facts |= {**dict.fromkeys(state.stances, 1), **standing.facts, "stern": state.stern}
    if category:
        facts[category] = 1
    found = Profile([*standing.sources, *_passing_sources(character)], facts)
    found.bars.update(*(conditions.row(book, name).bars for name in stacks))
    return found


@per_build
def _profiles(build: Build) -> dict[object, Profile]:
    return {}


def share(build: Build, original: Build) -> None:
    """Have a copy use all that is worked out for the original, whose build differs only in name."""
    adopt(build, original, _standing, _profiles)


def _is_inert(standing: Profile, book: Book, held: Condition) -> bool:
    """Whether it is only kept track of, as Reinforce is, and has no say in any of a profile's answers."""
    row = conditions.row(book, held.name)
    is_active = row.effects or row.bars or row.aura or row.counts_as or row.text or held.against
    return not is_active and held.name not in standing.asked and not book.homebrew


def gathered(character: Character, category: HealthCategory | None) -> Profile:
    """One profile serves everyone of a build who is in the same state."""
    state, known = character.state, _profiles(character.build)
    # All of the state that `_gathered` reads, as `model.SHAPES_PROFILE` lists it.
    key = (
        tuple([in_effect(character.build.book, held) for held in state.conditions]),
        state.stances,
        state.fatigue,
        state.exhaustion,
        state.stern,
        state.fired,
        state.hp <= 0,
        category,
        tuple(state.injuries),
        tuple(state.scene.items()),
    )
    found = known.get(key)
    if found is None:
        if len(known) >= _MOST_PROFILES:
            known.clear()
        found = known[key] = _gathered(character, category)
        standing, book = _standing(character.build), character.book
        active = tuple(held for held in state.conditions if not _is_inert(standing, book, held))
        if active != state.conditions:
            found.answers = gathered(character.with_state(conditions=active), category).answers
    return found
