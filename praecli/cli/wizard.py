"""Guided creation and levelling. It only gathers choices, so Ctrl-C leaves nothing behind."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import questionary

from praecli.actions import creation
from praecli.actions.creation import Birth, Picks
from praecli.actions.session.current import Session
from praecli.cli import runner, terminal
from praecli.cli.jobs import Options
from praecli.core.errors import Refusal
from praecli.core.expression import evaluate
from praecli.core.names import title
from praecli.formats import characters as sheet
from praecli.rules.character.model import Character
from praecli.rules.creation import choices, outfits
from praecli.rules.creation.choices import Question
from praecli.rules.gear import items, load, money
from praecli.store.draft import Draft
from praecli.views.layout.text import width
from praecli.views.report import harmless

_BACK, _AT_RANDOM, _DONE, _OUTFIT = "(go back)", "(choose the rest for me)", "(done)", "(outfit me)"
_SHELVES = ("weapon", "armor", "shield", "kit", "adventuring", "clothes", "ammunition", "container", "liquid")


def _session(options: Options, may_be_made: bool) -> Session:
    return Session(Draft(runner.find_home(may_be_made)), runner.dice_for(options), options.character)


def _select(prompt: str, options: dict[str, str], *extra: str) -> str:
    """A line for each answer; the one pointed at is explained in full underneath."""
    column, rows = max(map(len, options), default=0) + 2, []
    for name, about in options.items():
        line, room = harmless(f"{title(name):<{column}}{about}"), width() - 4
        cut = len(line) > room
        rows.append(
            questionary.Choice(
                line[: room - 3] + "..." if cut else line, name, description=_whole(about) if cut else None
            )
        )
    asked = questionary.select(prompt, [*rows, *extra], qmark="", instruction=" ", erase_when_done=True)
    chosen = str(asked.unsafe_ask())
    if chosen != _BACK:
        terminal.write([f"{prompt} {chosen if chosen in extra else title(harmless(chosen))}"])
    return chosen


def _whole(about: str) -> str:
    import textwrap

    return "\n  ".join(textwrap.wrap(harmless(about), width() - 16))


def _with_answer(picks: Picks, question: Question, chosen: str) -> Picks:
    if question.kind == "way":
        return picks._replace(way=chosen)
    if question.kind == "priority":
        return picks._replace(priority=chosen.split(", "))
    more: dict[str, Any] = {question.kind: (*getattr(picks, question.kind), chosen)}
    return picks._replace(**more)


def _ask_all(start: Character, steps: list[Picks], session: Session) -> None:
    """Add to `steps` until nothing is left to choose. Going back drops the last."""
    automatic = False
    while question := choices.next_question(character := creation.with_picks(start, steps[-1])):
        if automatic:
            steps[-1] = _with_answer(
                steps[-1], question, choices.suitable(character, question, session.dice.random)
            )
            continue
        chosen = _select(question.prompt, question.options, _AT_RANDOM, *[_BACK] * (len(steps) > 1))
        automatic = chosen == _AT_RANDOM
        if chosen == _BACK:
            steps.pop()
        else:
            steps.append(steps[-1] if automatic else _with_answer(steps[-1], question, chosen))


def _wares(character: Character, kind: str) -> dict[str, str]:
    wares = {}
    for name, row in character.book["gear"].items():
        if row.get("kind", "adventuring") == kind:
            with suppress(Refusal):
                outfits.buy_and_equip(character, name)
                about = (
                    f"{items.weapon_damage(row)} damage"
                    if kind == "weapon"
                    else ", ".join(row.get("contents", ()))
                )
                wares[name] = (
                    f"{money.spell_price(items.cost_of(row))}, load {items.load_of(row)}. "
                    f"{about or row.get('text', '')}"
                )
    return wares


def _shop(penniless: Character, basket: list[str], session: Session) -> bool:
    """Fill the basket; False is a wish to go back beyond it."""
    while True:
        character = penniless
        for name in basket:
            character = outfits.buy_and_equip(character, name)
        prompt = f"Gear: {money.spell(character.purse)} left, {load.slots(character)} of 9 slots."
        shelves = {kind: "" for kind in _SHELVES if _wares(character, kind)}
        kind = _select(prompt, shelves, *[_OUTFIT] * (not basket), _DONE, _BACK)
        if kind == _DONE or (kind == _BACK and not basket):
            return kind == _DONE
        if kind == _OUTFIT:
            outfit = outfits.for_way(character, session.dice.random).gear
            basket += [name for name, entry in outfit.items() for _ in range(entry["count"])]
            terminal.write([f"Bought {', '.join(map(title, outfit))}."])
        elif kind == _BACK:
            basket.pop()
        elif (name := _select("Buy:", _wares(character, kind), _BACK)) != _BACK:
            basket.append(name)


def _acceptable(session: Session, birth: Birth) -> Callable[[str], bool | str]:
    def judge(name: str) -> bool | str:
        try:
            creation.claim(session, birth._replace(name=name), False)
        except Refusal as refusal:
            return harmless(str(refusal))
        return True

    return judge


def create(options: Options, birth: Birth, picks: Picks) -> tuple[Birth, Picks]:
    session = _session(options, may_be_made=True)
    if birth.name is None:
        birth = birth._replace(
            name=questionary.text(
                "What is your character's name?", qmark="", validate=_acceptable(session, birth)
            ).unsafe_ask()
        )
    start = sheet.blank(creation.claim(session, birth, False)[0], session.book, level=birth.level)
    terminal.write(["Arrows move, Enter chooses, and Ctrl-C leaves without saving."])
    steps, basket, nights = [picks], list(birth.gear), None
    while True:
        _ask_all(start, steps, session)
        if nights is None:
            nights = evaluate(outfits.STARTING_NIGHTS, session.dice)[0].value
            session.dice.check_all_used()
            terminal.write([f"Starting money, {outfits.STARTING_NIGHTS}: {nights}g."])
        if birth.gear or _shop(
            creation.with_picks(start, steps[-1]).but(purse={"nights": nights}), basket, session
        ):
            return birth._replace(gear=basket, nights=nights), steps[-1]
        steps[1:] = steps[1:-1]


def grow(options: Options, levelling: bool) -> Picks:
    session, steps = _session(options, may_be_made=False), [Picks()]
    start = creation.starting_point(session.character(), levelling)
    if not start.npc:
        _ask_all(start, steps, session)
    return steps[-1]
