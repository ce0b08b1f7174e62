"""Gaining, spending and setting what a sheet counts."""

from collections.abc import Sequence
from typing import Annotated, Unpack, cast

from praecli.actions.belongings import purses
from praecli.actions.belongings.amounts import Amount, Sum, amount_of
from praecli.actions.belongings.purses import Purse, Split, Verb
from praecli.actions.chronicle import story
from praecli.actions.parameters import NEEDED, Choice, Common, Flag, Number, Targets, Texts, WholeParty
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal, UnknownName, Usage
from praecli.core.names import candidates_among, fold, match, title
from praecli.core.numbers import LIMIT, whole
from praecli.core.values import replace
from praecli.results.friends import TellOfChanges, tell_to
from praecli.results.report import Party, Result, one_or_party
from praecli.results.saying import say
from praecli.rules.character import derived, health, resources
from praecli.rules.character.model import Character
from praecli.rules.character.records import Counter
from praecli.rules.tables.words import RESOURCES, RESTS, Override, Resource, RestKind, resource_label

RESOURCE_NAMED: dict[str, Resource] = {name: name for name in RESOURCES}
_FIGURES: dict[str, Override] = {
    "guard": "guard",
    "armor": "armor",
    "armour": "armor",
    "max hp": "max_hp",
    "pace": "pace",
}


class Counted(Result):
    name: str
    what: str
    # None for a friend.
    value: int | None


Changed = Counted | Purse


class Whom(Common, total=False):
    target: Targets
    party: WholeParty


class Counting(Whom, total=False):
    new: Annotated[bool, Flag("Start a counter of your own.")]
    max: Annotated[int | None, Number("The most that your counter holds.")]
    refill: Annotated[
        RestKind | None, Choice(RESTS, "The rest that refills your counter, or empties one with no maximum.")
    ]


def _find(character: Character, text: str) -> str:
    names = [*character.records.counters, "hp", *RESOURCES]
    try:
        return match(text, names, "resource or counter", {"exhausted": "exhaustion"})
    except UnknownName as unknown:
        raise UnknownName(
            f"{say(unknown.reason)} Money is written 5g or 3t; --new makes a counter of your own."
        ) from None


def _with_counter(character: Character, name: str, counter: Counter) -> Character:
    return character.with_records(character.records.with_counter(name, counter))


def _prepared(character: Character, text: str, how: Counting) -> tuple[Character, str]:
    """The name of what is counted, and the character with that counter set up as asked."""
    counters, is_new = character.records.counters, how.get("new")
    name = fold(text) if is_new else _find(character, text)
    if is_new and (not name or name in ("hp", "money", *RESOURCES, *counters)):
        raise Refusal(f"{character.name} already counts '{text}'. Leave --new out, or choose another name.")
    if not is_new and "max" not in how and "refill" not in how:
        return character, name
    if not is_new and name not in counters:
        raise Usage(
            "--max and --refill are for counters of your own. For mana and the like, use [overrides]."
        )
    old = counters.get(name, Counter())
    most = how.get("max", old.max)
    value = old.value if most is None else min(old.value, most)
    return _with_counter(character, name, Counter(value, most, how.get("refill", old.refill))), name


def _held(character: Character, name: str) -> int:
    if name in character.records.counters:
        return character.records.counters[name].value
    return character.state.hp if name == "hp" else character.state.held(RESOURCE_NAMED[name])


def _most(character: Character, name: str) -> int:
    if name in character.records.counters:
        most = character.records.counters[name].max
        return LIMIT if most is None else most
    if name == "hp":
        return derived.max_hp(character).value
    return resources.most(character, RESOURCE_NAMED[name])


def _with(character: Character, name: str, value: int) -> Character:
    if name in character.records.counters:
        return _with_counter(character, name, replace(character.records.counters[name], value=value))
    if name == "hp":
        return health.set_hp(character, value)
    # Persistent damage lowers the maximum HP.
    character = character.with_held(RESOURCE_NAMED[name], value)
    return health.set_hp(character, min(character.state.hp, derived.max_hp(character).value))


def _gain(session: Session, character: Character, name: str, number: int) -> Character:
    if name == "hp":
        raise Usage(
            "HP comes back through `prae heal`, which keeps to the Health Category, or `prae set hp`."
        )
    if name == "fatigue":
        return resources.gain(character, "fatigue", number)
    wanted, most = _held(character, name) + number, _most(character, name)
    if wanted > most:
        session.notes.append(f"{character.name} holds at most {most} {name}, so {wanted - most} is lost.")
    character = _with(character, name, min(wanted, most))
    if name == "xp":
        story.of_party(session, character, "xp", amount=number)
    if name == "xp" and character.state.xp >= resources.xp_to_level(character.build.level):
        session.notes.append(f"{character.name} has the XP for a level (a house ruling): prae level-up")
    return character


def _spend(character: Character, name: str, number: int) -> Character:
    if name == "hp":
        raise Usage("HP is lost through `prae damage`, which counts Armor, or `prae set hp`.")
    if name == "reinforce" and number <= derived.reinforce(character):
        return health.lose_reinforce(character, number)
    if name not in character.records.counters:
        return character.spend(RESOURCE_NAMED[name], number)
    if number > (held := _held(character, name)):
        raise Refusal(f"That takes {number} {name}, and {character.name} has {held}. Spend fewer.")
    return _with(character, name, held - number)


def _set(character: Character, name: str, number: str | None) -> Character:
    if number is None:
        raise Usage(f"Give the new value, as in: prae set {name} 2")
    value = whole(number, title(name), -LIMIT if name == "hp" else 0)
    if name == "hp" and character.build.hp_unknown:
        return health.with_hp_known(character, value)
    if value > (most := _most(character, name)):
        cause = " while they have Persistent damage" if name == "hp" and character.state.persistent else ""
        raise Refusal(
            f"{character.name} holds at most {most} {title(name)}{cause}, not {value}. Give {most} or less."
        )
    return _with(character, name, value)


def _tell_friend(session: Session, friend: Character, verb: Verb, amount: Amount | Sum) -> Counted:
    if isinstance(amount, Sum):
        what, number = "toks", amount.toks
    else:
        what = _find(friend, amount.what)
        number = whole(amount.number or 1, f"The amount of {what}", -LIMIT if verb == "set" else 1)
    change = number if verb == "gain" else -number
    if verb == "set":
        session.notes.append(tell_to(friend.name, "set", what, number))
    elif isinstance(amount, Sum):
        session.notes.append(TellOfChanges(friend.name, {}, change))
    else:
        session.notes.append(TellOfChanges(friend.name, {resource_label(what): change}, 0))
    return Counted(friend.name, what, None)


def _is_counter(character: Character, text: str, how: Counting) -> bool:
    return bool(how.get("new") or candidates_among(text, character.records.counters))


def _change(
    session: Session, character: Character, verb: Verb, amount: Amount | Sum, how: Counting
) -> Changed:
    if character.is_friend:
        return _tell_friend(session, character, verb, amount)
    if isinstance(amount, Sum):
        return purses.change(session, character, verb, amount)
    if verb == "set" and fold(amount.what) in _FIGURES and not _is_counter(character, amount.what, how):
        from praecli.actions.encounters import tuning

        figure = _FIGURES[fold(amount.what)]
        return Counted(character.name, figure, tuning.set_figure(session, character, figure, amount.number))
    character, name = _prepared(character, amount.what, how)
    if verb == "set":
        character = _set(character, name, amount.number)
        if name == "hp" and session.open(character.key).build.traits and not character.build.hp_unknown:
            from praecli.actions.encounters import tuning

            character = tuning.set_hp(session, session.open(character.key), character.state.hp)
    else:
        number = whole(amount.number or 1, f"The amount of {name}", 1)
        if verb == "gain":
            character = _gain(session, character, name, number)
        else:
            character = _spend(character, name, number)
    session.save(character)
    return Counted(character.name, name, _held(character, name))


def _change_all(
    session: Session, verb: Verb, words: Sequence[str | int], how: Counting
) -> Changed | Party[Changed]:
    party = how.get("party", False)
    people = session.selected(party, how.get("target", ()), changing=True)
    amount = amount_of(words, may_be_nothing=verb == "set")
    is_xp = isinstance(amount, Amount) and fold(amount.what) == "xp"
    if verb == "gain" and (party or is_xp):
        people = session.living(people, passing_over=party or len(people) > 1)
    return one_or_party([_change(session, one, verb, amount, how) for one in people], party)


def _split(session: Session, words: Sequence[str | int], targets: Sequence[str]) -> Split:
    amount = amount_of(words)
    if not isinstance(amount, Sum):
        raise Usage("Only money can be split. Give a sum, as in 90g.")
    return purses.share_out(session, amount.toks, targets)


def give_xp(session: Session, character: Character, xp: int) -> None:
    _change(session, character, "gain", Amount("xp", str(xp)), {})


def gain(
    session: Session,
    *words: Annotated[str | int, Texts("WHAT [N]"), NEEDED],
    split: Annotated[bool, Flag("Share a sum of money with the party and your friends.")] = False,
    **how: Unpack[Counting],
) -> Changed | Party[Changed] | Split:
    """Gain mana, Recovery, Momentum, Power, Fatigue, XP, money and the like.

    prae gain fatigue 2
    prae gain 5g 3t
    prae gain xp 4 --party
    prae gain 90g --party --split
    """
    if split:
        return _split(session, words, how.get("target", ()))
    return _change_all(session, "gain", words, how)


def spend(
    session: Session, *words: Annotated[str | int, Texts("WHAT [N]"), NEEDED], **how: Unpack[Whom]
) -> Changed | Party[Changed]:
    """Spend a resource, a counter or money, with change.

    prae spend mana
    prae spend 7t
    """
    return _change_all(session, "spend", words, cast(Counting, how))


def set_to(
    session: Session, *words: Annotated[str | int, Texts("WHAT [N]"), NEEDED], **how: Unpack[Counting]
) -> Changed | Party[Changed]:
    """Set HP, a resource, a counter or the purse outright; or a monster's guard, armor, max_hp or pace.

    prae set hp 12
    prae set guard 11 -t howler
    prae set luck 3 --new --max 3 --refill long
    """
    return _change_all(session, "set", words, how)
