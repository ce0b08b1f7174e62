"""Pricing, casting and sustaining rituals."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from praecli.actions import ritual_effects
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal, Usage
from praecli.core.names import listed, match, title
from praecli.core.numbers import setting, span, whole
from praecli.core.terms import Report, Total
from praecli.data import Row
from praecli.rules.attacks import blasts
from praecli.rules.character import abilities, derived, effects
from praecli.rules.character.model import Character
from praecli.rules.rituals import pricing as rituals
from praecli.rules.rituals.pricing import DAY, Order, Quote
from praecli.rules.tables.book import BASIC


class Casting(NamedTuple):
    pledges: Sequence[str] = ()
    targets: Sequence[str] = ()
    interrupted: bool = False


def _text(row: Row, caster: Character | None) -> str:
    return effects.fill_in(row.get("text", ""), derived.named(caster) if caster else None)


def listing(session: Session) -> Report:
    caster = session.onlooker()
    rows = [
        {"ritual": name, "known": bool(caster and rituals.knows(caster, name)), "text": _text(row, caster)}
        | {key: row.get(key) for key in ("skill", "mana", "seconds")}
        for name, row in session.book["rituals"].items()
    ]
    return {"rituals": sorted(rows, key=lambda row: not row["known"])}


def _order(session: Session, words: Sequence[str]) -> Order:
    """A ritual's name may be typed as two words, without quotes."""
    joined = " ".join(words[:2]).lower()
    taken = 2 if joined in session.book["rituals"] or joined in session.book.aliases("rituals") else 1
    return rituals.order(
        session.book, session.book.match("rituals", " ".join(words[:taken]), "ritual"), words[taken:]
    )


def _bill(asked: Order, priced: Quote, caster: Character | None) -> Report:
    rank, measures = rituals.rank_for(caster, asked.row), dict(priced.measures)
    if measures.get("diameter", 0) % 2:
        measures["spaces"] = blasts.hexes((measures["diameter"] + 1) // 2)
    return {
        "name": caster.name if caster else None,
        "ritual": asked.name,
        "text": _text(asked.row, caster),
        "inputs": asked.counts | asked.settings,
        "mana": priced.mana,
        "upfront": priced.upfront,
        "seconds": priced.seconds,
        "duration_seconds": priced.duration,
        "contributors": priced.contributors,
        "pause_minutes": rank,
        "interruption_rounds": rank,
        "effect": {name.replace(" ", "_"): value for name, value in measures.items()},
        "units": asked.row.get("units", {}),
    }


def quote(session: Session, words: Sequence[str], days: int | None, party: bool) -> Report:
    caster, asked = session.onlooker(), _order(session, words)
    priced = rituals.quote(session.book, asked, caster)
    report = _bill(asked, priced, caster) | {
        "known": caster and rituals.knows(caster, asked.name),
        "mana_held": caster and caster.state.mana,
        "party_mana": None,
        "settings": asked.row.get("settings", {}),
        "options": [
            {"option": name, "kind": "augment" if name in asked.row.get("augments", ()) else "enhancement"}
            | {key: option.get(key) for key in ("mana", "seconds", "per_spaces", "mana_per")}
            | {"text": _text(option, caster), "requires": rituals.requirement(option) or None}
            | {"qualifies": caster and rituals.qualifies(option, [caster])}
            for name, option in rituals.options(asked.row).items()
        ],
    }
    if party or (caster and not caster.npc and not caster.sample and caster.state.mana < priced.mana.value):
        report["party_mana"] = sum(member.state.mana for member in session.party())
    if days is not None:
        phases = rituals.schedule(asked, priced, days)
        report |= {"sustain_days": days, "sustain_mana": sum(phase.renewals * phase.each for phase in phases)}
        report["daily_mana"] = session.book.constant("mana_capacity")
        report["schedule"] = [
            phase._asdict() | {"a_day": Fraction(phase.each * DAY, priced.duration)} for phase in phases
        ]
    return report


def _pledges(
    session: Session, caster: Character, words: Sequence[str], most: int
) -> list[tuple[Character, int]]:
    pledges: list[tuple[Character, int]] = []
    for text, mana in map(setting, words):
        helper = session.target(text)
        if helper.key in (caster.key, *(other.key for other, _ in pledges)):
            raise Usage(f"{helper.name} is counted already. The caster pays whatever --from leaves.")
        pledges.append((helper, whole(mana or 1, f"The mana from {helper.name}")))
    if len(pledges) > most:
        raise Refusal(f"{caster.name}'s rank allows {most} contributors, not {len(pledges)}. Draw on fewer.")
    return pledges


def _pay(
    session: Session,
    caster: Character,
    pledges: list[tuple[Character, int]],
    priced: Quote,
    interrupted: bool,
) -> None:
    people, promised = [caster, *(helper for helper, _ in pledges)], [mana for _, mana in pledges]
    for person, owed in zip(people, rituals.shares(priced, promised, False), strict=True):
        if owed > person.state.mana:
            raise Refusal(
                f"The ritual costs {priced.mana.value} mana, {owed} of it from {person.name}, who has "
                f"{person.state.mana}. Share the cost out with --from NAME=MANA, or rest first."
            )
    for person, paid in zip(people, rituals.shares(priced, promised, interrupted), strict=True):
        session.save(person.spend("mana", paid))


def _require_able(caster: Character, asked: Order, helpers: list[Character]) -> None:
    if not rituals.knows(caster, asked.name):
        known = listed(name for name in caster.book["rituals"] if rituals.knows(caster, name))
        raise Refusal(
            f"{caster.name} does not know {title(asked.name)}, only {known}. Leave --cast out to price it."
        )
    if "skill" in asked.row and caster.rank(asked.row["skill"]) < BASIC:
        raise Refusal(
            f"{title(asked.name)} needs Basic {title(asked.row['skill'])}, which {caster.name} lacks. "
            f"Learn it first."
        )
    parts = (asked.row, *(rituals.options(asked.row)[name] for name in asked.counts))
    keywords = {keyword for part in parts for keyword in part.get("keywords", ())}
    abilities.require_able(caster, title(asked.name), keywords | {"action"})
    for name in asked.counts:
        if not rituals.qualifies(option := rituals.options(asked.row)[name], [caster, *helpers]):
            raise Refusal(
                f"{title(name)} needs {rituals.requirement(option)}, which {caster.name} lacks. "
                "A contributor can supply it: --from NAME=0."
            )


def cast(session: Session, words: Sequence[str], casting: Casting) -> Report:
    caster, asked = session.character(), _order(session, words)
    priced = rituals.quote(session.book, asked, caster)
    pledges = _pledges(session, caster, casting.pledges, priced.contributors)
    _require_able(caster, asked, [helper for helper, _ in pledges])
    targets = [target.key for target in session.targets(casting.targets)]
    _pay(session, caster, pledges, priced, casting.interrupted)
    if not casting.interrupted:
        ritual_effects.apply(session, caster.key, asked, priced, targets)
    if not casting.interrupted and priced.duration and asked.row.get("function") != "portent":
        labels = (f"{asked.name} {number}".removesuffix(" 1") for number in range(1, len(caster.rituals) + 2))
        label = next(label for label in labels if label not in caster.rituals)
        entry = {"ritual": asked.name, "inputs": asked.words, "renewals": 0}
        session.save(session.open(caster.key).with_entry("rituals", label, entry))
        session.notes.append(
            f"'{label}' stays on the sheet until you --end it; `prae ritual --active` lists it."
        )
    return _bill(asked, priced, caster) | {"outcome": "interrupted" if casting.interrupted else "cast"}


def _running(caster: Character, label: str) -> tuple[Order, Quote, int]:
    """An active ritual, and the seconds from its casting to its next renewal."""
    entry = caster.rituals[label]
    asked = rituals.order(
        caster.book, entry["ritual"] or caster.book.match("rituals", label, "ritual"), entry["inputs"]
    )
    priced = rituals.quote(caster.book, asked, caster)
    return asked, priced, priced.duration * (entry["renewals"] + 1)


def active(session: Session) -> Report:
    caster, rows = session.character(), []
    for label, entry in caster.rituals.items():
        asked, priced, elapsed = _running(caster, label)
        cost = rituals.renewal_cost(asked, priced, elapsed) if "sustain" in asked.row else None
        rows.append({"label": label, **entry, "duration_seconds": priced.duration, "renewal_mana": cost})
    return {"name": caster.name, "active": rows}


def sustain(session: Session, text: str, words: Sequence[str]) -> Report:
    caster = session.character()
    label = match(text, caster.rituals, f"active ritual of {caster.name} called")
    asked, priced, elapsed = _running(caster, label)
    rituals.require_sustainable(asked, priced)
    cost = Total.of("renewal", rituals.renewal_cost(asked, priced, elapsed), "ruling 98")
    _pay(
        session,
        caster,
        _pledges(session, caster, words, priced.contributors),
        priced._replace(mana=cost),
        False,
    )
    entry = caster.rituals[label]
    session.save(
        session.open(caster.key).with_entry("rituals", label, {**entry, "renewals": entry["renewals"] + 1})
    )
    session.notes.append(
        f"{title(label)} is renewed for {span(priced.duration)}, {span(elapsed)} after its casting."
    )
    return {"name": caster.name, "ritual": asked.name, "mana": cost}


def end(session: Session, text: str) -> Report:
    caster = session.character()
    label = match(text, caster.rituals, f"active ritual of {caster.name} called")
    session.save(caster.with_entry("rituals", label, None))
    session.notes.append(f"{caster.name}'s {title(label)} ends.")
    return {"name": caster.name, "ritual": label}
