"""Guided creation and levelling. It only gathers choices, so Ctrl-C leaves nothing behind."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import questionary

from praecli.actions import creation
from praecli.actions.creation import NewCharacter
from praecli.actions.picks import Picks, with_picks
from praecli.actions.session.current import Session
from praecli.cli import runner, terminal
from praecli.cli.jobs import Options
from praecli.cli.menus import BACK, select
from praecli.core.errors import Refusal
from praecli.core.expressions.rolling import evaluate
from praecli.core.names import title
from praecli.core.values import replace
from praecli.results.report import Report
from praecli.results.ways_out import say
from praecli.rules.character import briefs
from praecli.rules.character.model import Build
from praecli.rules.creation import choices, outfits
from praecli.rules.creation.choices import Question
from praecli.rules.gear import load, money
from praecli.store.draft import Draft
from praecli.views import report
from praecli.views.changes import harmless
from praecli.views.summary.screen import show

_SAVE, _AT_RANDOM, _DONE, _OUTFIT = "(save)", "(choose the rest for me)", "(done)", "(outfit me)"
_SHELVES = ("weapon", "armor", "shield", "kit", "adventuring", "clothes", "ammunition", "container", "liquid")


def _session(options: Options, may_be_made: bool) -> Session:
    return Session(Draft(runner.find_home(may_be_made)), runner.dice_for(options), options.character)


def _with_answer(picks: Picks, question: Question, chosen: str) -> Picks:
    if question.kind == "way":
        return replace(picks, way=chosen)
    if question.kind == "priority":
        return replace(picks, priority=chosen.split(", "))
    more: dict[str, Any] = {question.kind: (*getattr(picks, question.kind), chosen)}
    return replace(picks, **more)


def _ask_all(start: Build, steps: list[Picks], session: Session) -> None:
    """Add to `steps` until nothing is left to choose. Going back drops the last."""
    automatic = False
    while question := choices.next_question(build := with_picks(start, steps[-1])):
        if automatic:
            steps[-1] = _with_answer(
                steps[-1], question, choices.suitable(build, question, session.dice.random)
            )
            continue
        extra = [_AT_RANDOM, BACK] if len(steps) > 1 else [_AT_RANDOM]
        options = dict(
            sorted(question.options.items(), key=lambda option: not option[1].startswith("Suggested"))
        )
        chosen = select(question.prompt, options, *extra)
        automatic = chosen == _AT_RANDOM
        if chosen == BACK:
            steps.pop()
        else:
            steps.append(steps[-1] if automatic else _with_answer(steps[-1], question, chosen))


def _wares(build: Build, kind: str) -> dict[str, str]:
    wares = {}
    for name, row in build.book.gear.items():
        if (row.kind or "adventuring") == kind:
            with suppress(Refusal):
                outfits.buy_and_equip(build, name)
                about = briefs.of_weapon(build.book, row) if kind == "weapon" else ", ".join(row.contents)
                wares[name] = f"{money.spell_price(row.toks)}, load {row.load}. {about or row.text}"
    return wares


def _shop(penniless: Build, basket: list[str], session: Session) -> bool:
    """Fill the basket; False is a wish to go back beyond it."""
    while True:
        build = penniless
        for name in basket:
            build = outfits.buy_and_equip(build, name)
        slots = f"{load.slots(build)} of {build.book.constants.free_slots} slots"
        prompt = f"Gear: {money.spell(build.purse)} left, {slots}."
        shelves = {kind: "" for kind in _SHELVES if _wares(build, kind)}
        extra = [_DONE, BACK] if basket else [_OUTFIT, _DONE, BACK]
        kind = select(prompt, shelves, *extra)
        if kind == _DONE or (kind == BACK and not basket):
            return kind == _DONE
        if kind == _OUTFIT:
            outfit = outfits.for_way(build, session.dice.random).gear
            basket += [name for name, entry in outfit.items() for _ in range(entry.count)]
            terminal.write([f"Bought {', '.join(map(title, outfit))}."])
        elif kind == BACK:
            basket.pop()
        elif (name := select("Buy:", _wares(build, kind), BACK)) != BACK:
            basket.append(name)


def _acceptable(session: Session, asked: NewCharacter) -> Callable[[str], bool | str]:
    def judge(name: str) -> bool | str:
        try:
            creation.claim(session, replace(asked, name=name), False)
        except Refusal as refusal:
            return harmless(say(refusal.reason))
        return True

    return judge


def create(options: Options, asked: NewCharacter, picks: Picks) -> tuple[NewCharacter, Picks]:
    session = _session(options, may_be_made=True)
    if asked.name is None:
        question = questionary.text(
            "What is your character's name?", qmark="", validate=_acceptable(session, asked)
        )
        asked = replace(asked, name=question.unsafe_ask())
    start = Build(session.book, creation.claim(session, asked, False)[0], level=asked.level)
    terminal.write(["Arrows move, typing filters, Enter chooses, and Ctrl-C leaves without saving."])
    steps, basket, nights = [picks], list(asked.gear), None
    while True:
        _ask_all(start, steps, session)
        if nights is None:
            nights = evaluate(outfits.STARTING_NIGHTS, session.dice).total.value
            session.dice.check_all_used()
            terminal.write([f"Starting money, {outfits.STARTING_NIGHTS}: {nights}g."])
        if asked.gear or _shop(
            replace(with_picks(start, steps[-1]), purse={"nights": nights}), basket, session
        ):
            finished = replace(asked, gear=basket, nights=nights)
            if _approves(options, finished, steps[-1]):
                return finished, steps[-1]
            if not asked.gear:
                continue
        steps[1:] = steps[1:-1]


def _approves(options: Options, asked: NewCharacter, picks: Picks) -> bool:
    made = creation.new(_session(options, may_be_made=True), asked, picks)
    terminal.write(["", *report.lines(Report(made.summary), show)])
    return select("Is this right?", {}, _SAVE, BACK) == _SAVE


def grow(options: Options, levelling: bool) -> Picks:
    session, steps = _session(options, may_be_made=False), [Picks()]
    start = session.character().build
    if levelling:
        start = creation.levelled(start)
    if not start.npc:
        _ask_all(start, steps, session)
    return steps[-1]
