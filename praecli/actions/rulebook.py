"""Looking up a rule."""

from collections.abc import Iterator
from typing import Any

from praecli.actions.session.current import Session
from praecli.core.errors import UnknownName
from praecli.core.names import advice, candidates, counted, fold, listed, quoted, title
from praecli.core.numbers import span
from praecli.core.terms import Report
from praecli.data import Row
from praecli.rules.attacks import weapons
from praecli.rules.character import derived, effects
from praecli.rules.gear import items, money
from praecli.rules.rituals import pricing as rituals
from praecli.rules.tables.book import Book

_KINDS = {
    "conditions": "condition",
    "states": "position",
    "styles": "style",
    "tones": "tone",
    "injuries": "injury",
}
_PLURALS = {
    "abilities": ("talent", "trick", "arcana"),
    "injuries": ("injury",),
    "criticals": ("critical effect",),
}


def _entry(name: str, kind: str, text: str, *facts: Any) -> Report:
    return {"name": name, "kind": kind, "facts": [str(fact) for fact in facts if fact], "text": text}


def _ability(name: str, row: Row) -> Report:
    uses = row.get("uses", ())
    costs = dict.fromkeys(
        f"{use['cost']}" + (f"-{use['most']}" if "most" in use else "") for use in uses if use.get("cost")
    )
    pays = dict.fromkeys(f"{n} {title(what)}" for use in uses for what, n in use.get("pays", {}).items())
    return _entry(
        row.get("name", name),
        row["kind"],
        row.get("text", ""),
        title(row.get("skill") or f"{row['way']} Way"),
        costs and f"{' or '.join(costs)} Momentum",
        row["kind"] == "trick" and listed(pays, "or"),
        any(use.get("takes") == "reaction" for use in uses) and "Reaction",
        ", ".join(map(title, row.get("keywords", ()))),
    )


def _item(book: Book, name: str, row: Row) -> Report:
    text = row.get("text", "")
    if "contents" in row:
        text = f"Holds {listed(f'{count} {title(part)}' for part, count in row['contents'].items())}."
    elif row.get("kind") == "weapon":
        kind = row.get("type", "plain")
        effect = next(iter(weapons.criticals(book, kind)), None)
        critical = (
            f"{title(effect['effect'])} at {effect['marks']} Marks"
            if effect
            else "no critical effect (a house ruling)"
        )
        classes, hands = listed(map(title, row.get("classes", ())), "or"), counted(items.hands(row), "hand")
        text = (
            f"{title(kind)}: {items.weapon_damage(row)} {classes} damage, {hands}, {critical}. {text}".strip()
        )
    price = money.spell_price(items.cost_of(row))
    return _entry(name, "gear", text, row.get("kind"), price, f"load {items.load_of(row)}")


def _entries(book: Book) -> Iterator[Report]:
    for table, kind in _KINDS.items():
        yield from (_entry(name, kind, row["text"]) for name, row in book[table].items() if "text" in row)
    yield from (_entry(name, row["kind"], row["text"]) for name, row in book["glossary"].items())
    yield from (
        _entry(name, "skill", row["text"], title(row["attribute"])) for name, row in book["skills"].items()
    )
    for name, row in book["rituals"].items():
        price = "mana" in row and f"{row['mana']} mana, {span(row['seconds'])}"
        yield _entry(name, "ritual", row.get("text", ""), title(row.get("skill", "")), price)
    yield from (_ability(name, row) for name, row in book["abilities"].items())
    for name, row in book["ways"].items():
        taught = (
            f"{title(kind)}: {book.label('abilities', row[kind])}"
            for kind in ("talent", "trick")
            if kind in row
        )
        element = "element" in row and f"must learn {title(row['element'])}"
        yield _entry(name, "way", row.get("text", ""), listed(map(title, row["attacks"])), element, *taught)
    for name, row in book["elements"].items():
        parents = "parents" in row and f"needs {listed(map(title, row['parents']), 'or')}"
        yield _entry(
            name,
            "element",
            row["text"],
            title(row.get("effect", "")),
            parents,
            f"{title(row['type'])} damage",
        )
    for key, row in book["tasks"].items():
        skill, _, name = key.partition(" ")
        yield _entry(
            name, "task", row.get("text", ""), f"base TN {row['base']}", f"see `prae tn {skill} {name}`"
        )
    for name, row in book["criticals"].items():
        weapon = "Unburdened Power" if name == row["effect"] else title(name)
        yield _entry(row["effect"], "critical effect", row["text"], weapon, f"{row['marks']} Marks")
    yield from (_item(book, name, row) for name, row in book["gear"].items())
    for ritual, row in book["rituals"].items():
        for name, option in rituals.options(row).items():
            kind = "augment" if name in row.get("augments", ()) else "enhancement"
            yield _entry(name, kind, option.get("text", ""), title(ritual), rituals.requirement(option))


def _find(book: Book, text: str) -> list[Report]:
    entries, wanted = list(_entries(book)), fold(text)
    aliases = (book.aliases(table).get(wanted) for table in book["aliases"])
    meant = (
        [wanted] if any(entry["name"] == wanted for entry in entries) else [name for name in aliases if name]
    )
    kinds = _PLURALS.get(wanted, (wanted, wanted.removesuffix("s")))
    if not meant and (of_kind := [entry for entry in entries if entry["kind"] in kinds]):
        return of_kind
    meant = meant or candidates(text, ((entry["name"], entry["name"]) for entry in entries))
    found = [entry for entry in entries if entry["name"] in meant] or [
        entry
        for entry in entries
        if wanted and all(word in fold(" ".join([entry["text"], *entry["facts"]])) for word in wanted.split())
    ]
    if not found:
        near = advice(text, (entry["name"] for entry in entries))
        near = (
            near if near.startswith("Did") else "Try fewer words, or a kind such as conditions, ways or gear."
        )
        raise UnknownName(f"No rule is called {quoted(text)}, or mentions it. {near}")
    if len(found) == 1 and found[0]["kind"] == "way":
        way = book["ways"][found[0]["name"]]
        found += [
            _ability(way[kind], book["abilities"][way[kind]]) for kind in ("talent", "trick") if kind in way
        ]
    return found


def rule(session: Session, words: str) -> Report:
    found = _find(session.book, words)
    character = session.onlooker() if any("{" in entry["text"] for entry in found) else None
    values = derived.named(character) if character else None
    matches = [entry | {"text": effects.fill_in(entry["text"], values)} for entry in found]
    return matches[0] | {"matches": matches}
