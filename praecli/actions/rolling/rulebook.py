"""Looking up a rule."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Unpack

from praecli.actions.parameters import Common, Phrase
from praecli.actions.session.current import Session
from praecli.core.errors import Reason, UnknownName
from praecli.core.names import candidates_among, counted, fold, listed, nearest, quoted, title
from praecli.core.numbers import span
from praecli.core.values import Message, Sparse, Value, fields, replace
from praecli.results.report import Result
from praecli.rules.attacks import weapons
from praecli.rules.character import briefs, texts
from praecli.rules.gear import items, money
from praecli.rules.rituals import requirements
from praecli.rules.tables.book import Book, Table
from praecli.rules.tables.character import Item, Way
from praecli.rules.tables.effects import EffectRow

_PLURALS = {
    "abilities": ("talent", "trick", "arcana"),
    "injuries": ("injury",),
    "combat tactics": ("tactic",),
    "fighting styles": ("style",),
    "scold tones": ("tone",),
    "categories of magic": ("keyword",),
    "buffs": ("condition",),
    "debuffs": ("condition",),
    "criticals": ("critical effect",),
}


class Rule(Value):
    name: str
    kind: str
    facts: Sequence[Reason]
    text: str
    # When an ability is used and what it costs, how far a weapon reaches, or what a ritual begins with.
    use: Sparse[str] = None


class RulesFound(Rule, Result, kw_only=True):
    matches: Sequence[Rule]


def _rule(name: str, kind: str, text: str, *facts: Reason | None) -> Rule:
    return Rule(name, kind, [fact for fact in facts if fact], text)


def _ability(book: Book, name: str) -> Rule:
    row = book.abilities[name]
    costs = dict.fromkeys(
        str(tier.cost) if tier.most is None else f"{tier.cost}-{tier.most}" for tier in row.uses if tier.cost
    )
    pays = dict.fromkeys(f"{count} {title(what)}" for tier in row.uses for what, count in tier.pays.items())
    found = _rule(
        row.name or name,
        row.kind,
        row.text,
        title(row.skill or f"{row.way} Way"),
        f"{' or '.join(costs)} Momentum" if costs else None,
        listed(pays, "or") if row.kind == "trick" else None,
        "Reaction" if any(tier.takes == "reaction" for tier in row.uses) else None,
        ", ".join(map(title, row.keywords)),
    )
    return found if row.kind == "talent" else replace(found, use=briefs.of_ability(book, name))


def _about_weapon(book: Book, row: Item) -> str:
    weapon_type = row.type or "plain"
    critical = "no critical effect (a house ruling)"
    if effects := weapons.criticals(book, weapon_type):
        critical = f"{title(effects[0].effect)} at {effects[0].marks} Marks"
    classes, hands = listed(map(title, row.classes), "or"), counted(items.hands(row), "hand")
    return f"{title(weapon_type)}: {items.weapon_damage(row)} {classes} damage, {hands}, {critical}."


def _item(book: Book, name: str, row: Item) -> Rule:
    text = row.text
    if row.contents:
        text = f"Holds {listed(f'{count} {title(part)}' for part, count in row.contents.items())}."
    elif row.kind == "weapon":
        text = f"{_about_weapon(book, row)} {text}".strip()
    found = _rule(name, "gear", text, row.kind, money.spell_price(row.toks), f"load {row.load}")
    return replace(found, use=briefs.of_weapon(book, row)) if row.kind == "weapon" else found


def _way(book: Book, name: str, way: Way) -> Rule:
    return _rule(
        name,
        "way",
        way.text,
        listed(map(title, way.attacks)),
        f"must learn {title(way.element)}" if way.element else None,
        f"Talent: {book.abilities.label(way.talent)}" if way.talent else None,
        f"Trick: {book.abilities.label(way.trick)}" if way.trick else None,
    )


class SeeTask(Message):
    task: str

    def __str__(self) -> str:
        return f"see `prae tn {self.task}`"


def _rules(book: Book) -> Iterator[Rule]:
    described: dict[str, Table[EffectRow]] = {
        "condition": book.conditions,
        "position": book.states,
        "style": book.styles,
        "tone": book.tones,
        "injury": book.injuries,
    }
    for kind, table in described.items():
        yield from (_rule(name, kind, row.text) for name, row in table.items() if row.text)
    yield from (_rule(name, entry.kind, entry.text) for name, entry in book.glossary.items())
    yield from (
        _rule(name, "skill", skill.text, title(skill.attribute)) for name, skill in book.skills.items()
    )
    for name, ritual in book.rituals.items():
        price = None if ritual.unfinished else f"{ritual.mana} mana, {span(ritual.seconds)}"
        found = _rule(name, "ritual", ritual.text, title(ritual.skill or ""), price)
        yield replace(found, use=briefs.measures_of(ritual) or None)
    yield from (_ability(book, name) for name in book.abilities)
    yield from (_way(book, name, way) for name, way in book.ways.items())
    for name, element in book.elements.items():
        parents = f"needs {listed(map(title, element.parents), 'or')}" if element.parents else None
        yield _rule(
            name, "element", element.text, title(element.effect), parents, f"{title(element.type)} damage"
        )
    for key, task in book.tasks.items():
        yield _rule(key.partition(" ")[2], "task", task.text, f"base TN {task.base}", SeeTask(key))
    for name, critical in book.criticals.items():
        weapon = "Unburdened Power" if name == critical.effect else title(name)
        yield _rule(critical.effect, "critical effect", critical.text, weapon, f"{critical.marks} Marks")
    yield from (_item(book, name, item) for name, item in book.gear.items())
    for owner, ritual in book.rituals.items():
        for name, option in ritual.options.items():
            yield _rule(name, ritual.kind_of(name), option.text, title(owner), requirements.spell(option))


def _mentions(rule: Rule, wanted: str) -> bool:
    facts = (fact.task if isinstance(fact, SeeTask) else str(fact) for fact in rule.facts)
    text = fold(" ".join([rule.text, *facts]))
    return bool(wanted) and all(word in text for word in wanted.split())


def _find(book: Book, text: str) -> list[Rule]:
    """By name or alias, else by kind, else by part of a name, else by the words in it."""
    rules, wanted = list(_rules(book)), fold(text)
    names = [rule.name for rule in rules]
    meant = [wanted] if wanted in names else book.meanings_of(wanted)
    kinds = _PLURALS.get(wanted, (wanted, wanted.removesuffix("s")))
    if not meant and wanted.endswith("s") and not any(rule.kind in kinds for rule in rules):
        meant = [name for name in names if name == wanted[:-1]]
    if not meant and (of_kind := [rule for rule in rules if rule.kind in kinds]):
        return of_kind
    meant = meant or candidates_among(text, names)
    found = [rule for rule in rules if rule.name in meant]
    if not found:
        found = [rule for rule in rules if _mentions(rule, wanted)]
    if not found:
        near = nearest(text, names)
        way_out = (
            f"Did you mean {near}?"
            if near
            else "Try fewer words, or a kind such as conditions, ways or gear."
        )
        raise UnknownName(f"No rule is called {quoted(text)}, or mentions it. {way_out}")
    if len(found) == 1 and found[0].kind == "way":
        found += [_ability(book, name) for name in book.ways[found[0].name].teaches]
    return found


def rule(session: Session, words: Annotated[str, Phrase("RULE")], **_common: Unpack[Common]) -> RulesFound:
    """Look up a rule by its name, its kind, or words in it.

    prae rule breached
    prae rule empowered blast
    prae rule ways
    """
    found = _find(session.book, words)
    reader = session.onlooker() if any("{" in one.text for one in found) else None
    matches = [replace(one, text=texts.fill_in(one.text, reader)) for one in found]
    return RulesFound(**fields(matches[0]), matches=matches)
