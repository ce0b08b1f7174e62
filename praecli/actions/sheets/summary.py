"""A character at a glance, and the party."""

from typing import Annotated, Any, Unpack

from praecli.actions.documents import format_for
from praecli.actions.parameters import Common, Format, Output, Phrase, Text, WholeParty
from praecli.actions.rolling.checks import passive_of
from praecli.actions.session.current import Session
from praecli.core.names import title
from praecli.core.values import fields, replace
from praecli.results.health import UnknownHp
from praecli.results.report import Party
from praecli.results.summary import (
    AnySummary,
    AttackLine,
    Export,
    KnownAbility,
    SkillLine,
    Summary,
    TraitLine,
    Vitals,
    WeaponInHand,
)
from praecli.rules.attacks import blasts, strikes, weapons
from praecli.rules.character import conditions, derived, resources, texts
from praecli.rules.character.model import Character
from praecli.rules.character.monsters import NaturalAttack
from praecli.rules.gear import items, load, money
from praecli.rules.rolls import checks
from praecli.rules.tables.words import ATTRIBUTES, PARENT, RESOURCES


def unknown_hp(character: Character) -> UnknownHp | None:
    if not character.build.hp_unknown:
        return None
    return UnknownHp(None if character.is_friend else derived.damage_taken(character))


def vitals(character: Character) -> Vitals:
    state = character.state
    imposed = [f"{title(name)} ({cause})" for cause, name in conditions.imposed(character)]
    held: dict[str, Any] = {name: state.held(name) for name in RESOURCES}
    held["reinforce"] = derived.reinforce(character)
    return Vitals(
        name=character.name,
        npc=character.npc,
        hp=state.hp,
        category=derived.category(character),
        category_tops=derived.category_tops(character),
        stabilized=state.stabilized,
        max_hp=derived.max_hp(character),
        guard=derived.guard(character),
        armor=derived.armor(character),
        pace=derived.pace(character),
        initiative=derived.initiative(character),
        initial_momentum=derived.initial_momentum(character),
        conversion=derived.conversion(character),
        max_mana=derived.max_mana(character),
        max_recovery=derived.max_recovery(character),
        **held,
        conditions=conditions.stacks(character),
        holding=[
            *conditions.labels(character),
            *imposed,
            *map(title, filter(None, [*state.stances, state.quit])),
        ],
        unknown=unknown_hp(character),
    )


def known_ability(character: Character, name: str) -> KnownAbility:
    book = character.book
    text = texts.fill_in(book.ability_or_ritual(name).text, character)
    if name not in book.abilities:
        return KnownAbility(name, "ritual", [], text)
    ability = book.abilities[name]
    costs = sorted({tier.cost for tier in ability.uses if tier.cost})
    return KnownAbility(ability.name or name, ability.kind, costs, text)


def _attack_line(character: Character, name: str, attack: NaturalAttack) -> AttackLine:
    usual = checks.build(character, "blast" if attack.is_area else "strike")
    pattern = blasts.pattern_of(character.book, attack)
    return AttackLine(
        attack.pool or usual.pool.value,
        usual.modifier.value if attack.mod is None else attack.mod,
        attack.damage,
        attack.type,
        attack.reach,
        pattern.range(character.book) if attack.is_area else attack.range,
        pattern.diameter if attack.is_area and not attack.shape else None,
        attack.tn,
        attack.condition,
        attack.momentum,
        attack.shape,
        attack.recharge or None,
        attack.push or None,
        character.state.recharging.get(name),
    )


def _traits(character: Character) -> list[TraitLine]:
    from praecli.rules.character.traits import described

    return [
        TraitLine(trait.name, trait.on, described(character.book, trait), trait.name in character.state.fired)
        for trait in character.build.traits
    ]


def of(character: Character) -> Summary:
    book, build, records = character.book, character.build, character.records
    weapon = weapons.in_hand(build)
    return Summary(
        system="prae",
        level=build.level,
        way=build.way,
        attributes={name: build.attribute(name) for name in (*ATTRIBUTES, *PARENT)},
        skills={
            skill: SkillLine(passive_of(checks.build(character, skill)), book.category(skill))
            for skill in book.skills
        },
        **fields(vitals(character)),
        death_threshold=derived.death_threshold(character),
        xp_to_level=resources.xp_to_level(build.level),
        abilities=[known_ability(character, name) for name in build.known],
        styles=build.styles,
        elements=build.elements,
        tones=build.tones,
        injuries=character.state.injuries,
        counters=records.counters,
        scene=character.state.scene,
        rituals=list(records.rituals),
        weapon=WeaponInHand(items.shown(book, weapon.name), strikes.base_damage(build, weapon).value),
        equipped=[items.shown(book, name) for name in build.equipped],
        gear={items.shown(book, name): entry.count for name, entry in build.gear.items()},
        slots=load.slots(build),
        free_slots=book.constants.free_slots,
        encumbrance=load.encumbrance(build),
        purse=money.spell(build.purse),
        toks=money.worth(build.purse),
        player_notes={key: text.splitlines() for key, text in records.notes.items()},
        punish=derived.punish(character).value,
        size=build.size,
        attacks={name: _attack_line(character, name, attack) for name, attack in build.attacks.items()}
        or None,
        tactic=build.tactic,
        attitudes=list(map(str, build.attitudes)) or None,
        resist=build.resist or None,
        immune=build.immune or None,
        flies=build.flies or None,
        routine=build.routine or None,
        traits=_traits(character) if build.traits else None,
    )


def of_key(session: Session, key: str) -> AnySummary:
    if session.system(key) == "prae":
        sheet = of(session.open(key))
        if clock := session.time.clock:
            from praecli.actions.timekeeping import timers

            sheet = replace(
                sheet,
                time=timers.shown(session, clock, (timer for timer in clock.timers if timer.who == key)),
            )
        return sheet
    from praecli.actions.guests import sheets as guests

    return guests.summary(session, key)


def show(
    session: Session,
    name: Annotated[str | None, Phrase("NAME")] = None,
    *,
    only: Annotated[
        str | None, Text("TOPIC", "One line, about a number, a skill, a condition or an item.")
    ] = None,
    **_common: Unpack[Common],
) -> AnySummary:
    """A character on one screen.

    prae show
    prae show --only guard
    prae show bram --why
    """
    key = session.key(name)
    if only is None:
        return of_key(session, key)
    from praecli.actions.sheets import topics

    topic, sheet = topics.find(session.open(key), only), of_key(session, key)
    assert isinstance(sheet, Summary)
    return replace(sheet, only=topic)


def party(session: Session, **_common: Unpack[Common]) -> Party[Summary]:
    """The whole party, a line each.

    prae party
    """
    return Party([of(member) for member in session.party()])


def export(
    session: Session,
    name: Annotated[str | None, Text("NAME")] = None,
    *,
    format: Format = None,
    party: WholeParty = False,
    output: Output = None,
    **_common: Unpack[Common],
) -> Export:
    """A sheet to print or to share.

    prae export --format md
    prae export --party --format html -o party.html
    """
    from praecli.actions.sheets import references

    form = format_for(output, format)
    session.as_document(output)
    keys = [member.key for member in session.party()] if party else [session.sheet(session.key(name))]
    rules = [references.of(session.open(key)) if session.system(key) == "prae" else {} for key in keys]
    return Export([of_key(session, key) for key in keys], rules, form)
