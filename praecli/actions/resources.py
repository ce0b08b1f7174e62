"""Gaining, spending, setting and giving what a sheet counts."""

from collections.abc import Sequence
from typing import NamedTuple

from praecli.actions import gear as belongings
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal, UnknownName, Usage
from praecli.core.names import candidates, fold, match, title
from praecli.core.numbers import LIMIT, exact, whole
from praecli.core.terms import Report
from praecli.rules.character import conditions, derived, health, resources
from praecli.rules.character.model import Character
from praecli.rules.character.resources import RESOURCES
from praecli.rules.gear import inventory as gear
from praecli.rules.gear import items, money


class Amount(NamedTuple):
    what: str
    number: str | None


class Counter(NamedTuple):
    """How a counter of the player's own is to be set up."""

    new: bool = False
    most: int | None = None
    refill: str | None = None


def amount_of(words: Sequence[str]) -> Amount:
    """From `mana 2`, `2 mana`, `5g 3t`, `1 solar` or `nights 5`."""
    text = " ".join(words)
    numbered_last, numbered_first = (len(words) > 1 and exact(words[end]) is not None for end in (-1, 0))
    if numbered_last:
        what, number = " ".join(words[:-1]), words[-1]
    elif numbered_first:
        what, number = " ".join(words[1:]), words[0]
    elif len(words) > 1 and not money.is_money(text) and fold(words[0]) in ("hp", *RESOURCES):
        what, number = words[0], " ".join(words[1:])
    else:
        what, number = text, None
    if money.is_coin(fold(what)) and number:
        return Amount("money", f"{number}{what}")
    if money.is_money(text) and (not numbered_first or len(words) > 2):
        return Amount("money", text)
    return Amount(what, number)


def _find(character: Character, text: str) -> str:
    try:
        return match(
            text, [*character.counters, "hp", *RESOURCES], "resource or counter", {"exhausted": "exhaustion"}
        )
    except UnknownName as unknown:
        raise UnknownName(
            f"{unknown} Money is written 5g or 3t; --new makes a counter of your own."
        ) from None


def _prepared(character: Character, text: str, counter: Counter) -> tuple[Character, str]:
    name = fold(text) if counter.new else _find(character, text)
    if counter.new and (not name or name in ("hp", "money", *RESOURCES, *character.counters)):
        raise Refusal(f"{character.name} already counts '{text}'. Leave --new out, or choose another name.")
    if counter != Counter():
        if not counter.new and name not in character.counters:
            raise Usage(
                "--max and --refill are for counters of your own. For mana and the like, use [overrides]."
            )
        entry: Report = dict(character.counters.get(name) or {"value": 0, "max": None, "refill": None})
        entry |= {
            key: value
            for key, value in (("max", counter.most), ("refill", counter.refill))
            if value is not None
        }
        entry["value"] = min(entry["value"], _most(character.with_entry("counters", name, entry), name))
        character = character.with_entry("counters", name, entry)
    return character, name


def _held(character: Character, name: str) -> int:
    return int(
        character.counters[name]["value"] if name in character.counters else getattr(character.state, name)
    )


def _most(character: Character, name: str) -> int:
    if name in character.counters:
        return LIMIT if character.counters[name]["max"] is None else int(character.counters[name]["max"])
    return derived.max_hp(character).value if name == "hp" else resources.most(character, name)


def _with(character: Character, name: str, value: int) -> Character:
    if name in character.counters:
        return character.with_entry("counters", name, {**character.counters[name], "value": value})
    if name == "hp":
        return health.set_hp(character, value)
    character = character.with_state(**{name: value})
    return health.set_hp(character, min(character.state.hp, derived.max_hp(character).value))


def _gain(session: Session, character: Character, name: str, number: int) -> Character:
    if name == "hp":
        raise Usage(
            "HP comes back through `prae heal`, which keeps to the Health Category, or `prae set hp`."
        )
    if name == "fatigue":
        return resources.gain(character, name, number)
    held, most = _held(character, name), _most(character, name)
    if held + number > most:
        session.notes.append(
            f"{character.name} holds at most {most} {name}, so {held + number - most} is lost."
        )
    character = _with(character, name, min(held + number, most))
    if name == "xp" and character.state.xp >= resources.xp_to_level(character.level):
        session.notes.append(f"{character.name} has the XP for a level (a house ruling): prae level-up")
    return character


def _spend(character: Character, name: str, number: int) -> Character:
    if name == "hp":
        raise Usage("HP is lost through `prae damage`, which counts Armor, or `prae set hp`.")
    if name == "reinforce" and number <= derived.reinforce(character):
        return health.lose_reinforce(character, number)
    if name not in character.counters:
        return character.spend(name, number)
    if number > (held := _held(character, name)):
        raise Refusal(f"That takes {number} {name}, and {character.name} has {held}. Spend fewer.")
    return _with(character, name, held - number)


def _set(character: Character, name: str, number: str | None) -> Character:
    if number is None:
        raise Usage(f"Give the new value, as in: prae set {name} 2")
    value = whole(number, title(name), -LIMIT if name == "hp" else 0)
    if value > (most := _most(character, name)):
        raise Refusal(
            f"{character.name} holds at most {most} {title(name)}, not {value}. Give {most} or less."
        )
    return _with(character, name, value)


def _change(session: Session, character: Character, verb: str, amount: Amount, counter: Counter) -> Report:
    if amount.what == "money" and amount.number:
        coins = money.coins(amount.number, least=verb != "set")
        if verb == "spend":
            character = gear.pay(character, money.worth(coins), "That")
        else:
            kept = {} if verb == "set" else character.purse
            character = gear.require_room(character, character.but(purse=money.add(kept, coins)))
        return {"name": session.save(character).name, "toks": money.worth(character.purse)}
    character, name = _prepared(character, amount.what, counter)
    if verb == "set":
        character = _set(character, name, amount.number)
    else:
        number = whole(amount.number or 1, f"The amount of {name}", 1)
        character = (
            _gain(session, character, name, number) if verb == "gain" else _spend(character, name, number)
        )
    return {"name": session.save(character).name, "what": name, "value": _held(character, name)}


def change(
    session: Session, verb: str, words: Sequence[str], counter: Counter, party: bool, targets: Sequence[str]
) -> Report:
    people = session.selected(party, targets, changing=True)
    reports = [_change(session, character, verb, amount_of(words), counter) for character in people]
    return {"party": reports} if party or reports[1:] else reports[0]


def give(session: Session, words: Sequence[str], receiver: str) -> Report:
    giver, taker, amount = session.character(), session.target(receiver), amount_of(words)
    if giver.key == taker.key:
        raise Usage(f"{giver.name} cannot give to themselves. Name someone else with -t.")
    owned = ((name, name) for name in items.carried(giver))
    if amount.what == "money" and amount.number:
        coins = money.coins(amount.number)
        in_purse = all(giver.purse.get(coin, 0) >= count for coin, count in coins.items())
        handed = giver.but(purse=money.add(giver.purse, {coin: -count for coin, count in coins.items()}))
        giver, taker = (
            handed if in_purse else gear.pay(giver, money.worth(coins), "That"),
            gear.receive(taker, coins),
        )
    elif fold(amount.what) in ("mana", "momentum", "power") and not candidates(amount.what, owned):
        name, number = fold(amount.what), whole(amount.number or 1, "The amount", 1)
        giver, taker = giver.spend(name, number), receive(taker, name, number)
    else:
        giver, taker = belongings.hand_over(
            giver, taker, amount.what, whole(amount.number or 1, "The count", 1)
        )
    return {"name": session.save(giver).name, "target": session.save(taker).name}


def receive(taker: Character, name: str, number: int) -> Character:
    """Refused where some would be lost on the way."""
    if (held := _held(taker, name)) + number > (most := _most(taker, name)):
        raise Refusal(f"{taker.name} holds {held} of {most} {name}, with room for {most - held}. Give less.")
    return resources.gain(taker, name, number)


def boost(session: Session, text: str) -> Report:
    character, skill = session.character(), session.book.match("skills", text, "skill")
    character = character.spend("mana", 1, f"Boosting {title(skill)}")
    session.save(character.with_scene_dice(skill, 1))
    return {"name": character.name, "skill": skill, "mana": character.state.mana}


def convert(session: Session, mana: int) -> Report:
    character = session.character()
    gained = derived.conversion(character)
    character = resources.gain(character.spend("mana", mana, "Converting"), "momentum", gained.value * mana)
    if not session.in_fight(character.key):
        session.notes.append("Momentum lasts until the fight ends, or until `prae scene end` or a rest.")
    return {"name": session.save(character).name, "conversion": gained, "momentum": character.state.momentum}


def end_scene(session: Session, party: bool) -> Report:
    people = session.selected(party, changing=True)
    for character in people:
        if not session.in_fight(character.key):
            character = conditions.end_brief(character).with_state(momentum=0)
        session.save(character.with_state(scene={}))
    return {"names": [character.name for character in people]}
