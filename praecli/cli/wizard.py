"""Guided creation and levelling. It only gathers choices, so Ctrl-C leaves nothing behind."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import cast

import questionary

from praecli.actions.session.current import Session
from praecli.actions.sheets import creation, growth
from praecli.actions.sheets.creation import Created
from praecli.actions.sheets.picks import Picks, with_picks
from praecli.cli import client, terminal
from praecli.cli.app import Typed
from praecli.cli.menus import BACK, select
from praecli.core.errors import Refusal
from praecli.core.expressions.rolling import evaluate
from praecli.core.names import title
from praecli.core.values import replace
from praecli.game.calls import Call, Declared
from praecli.game.game import Game
from praecli.results.report import Report
from praecli.results.saying import say
from praecli.rules.character import briefs
from praecli.rules.character.model import Build
from praecli.rules.creation import choices, outfits
from praecli.rules.creation.choices import Question
from praecli.rules.gear import load, money
from praecli.views import report
from praecli.views.changes import harmless
from praecli.views.creation import grown, saved
from praecli.views.summary.screen import show

_SAVE, _AT_RANDOM, _DONE, _OUTFIT = "(save)", "(choose the rest for me)", "(done)", "(outfit me)"
_SHELVES = ("weapon", "armor", "shield", "kit", "adventuring", "clothes", "ammunition", "container", "liquid")
# The option that answers each kind of question.
_OPTIONS = {
    "attributes": "attribute", "skills": "skill", "abilities": "ability",
    "styles": "style", "elements": "element", "tones": "tone",
}  # fmt: skip
_SAVING = Declared(creation.new, saved, "new")


def _with_answer(picks: Picks, question: Question, chosen: str) -> Picks:
    if question.kind == "way":
        return picks | {"way": chosen}
    if question.kind == "priority":
        return picks | {"priority": chosen.split(", ")}
    option, given = _OPTIONS[question.kind], cast(dict[str, Sequence[str]], picks)
    return cast(Picks, given | {option: [*given.get(option, ()), chosen]})


def _ask_all(start: Build, steps: list[Picks], random: Random) -> bool:
    """Add to `steps` until nothing is left to choose, and say whether they left the rest to prae.

    Going back drops the last step.
    """
    automatic = False
    while question := choices.next_question(build := with_picks(start, steps[-1])):
        if automatic:
            steps[-1] = _with_answer(steps[-1], question, choices.suitable(build, question, random))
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
    return automatic


def _wares(build: Build, kind: str) -> dict[str, str]:
    wares = {}
    for name, row in build.book.gear.items():
        if (row.kind or "adventuring") == kind:
            with suppress(Refusal):
                outfits.buy_and_equip(build, name)
                about = briefs.of_weapon(build.book, row) if kind == "weapon" else ", ".join(row.contents)
                wares[name] = f"{money.spell_price(row.toks)}, load {row.load}. {about or row.text}"
    return wares


def _outfit(build: Build, random: Random) -> list[str]:
    outfit = outfits.for_way(build, random).gear
    terminal.write([f"Bought {', '.join(map(title, outfit))}."])
    return [name for name, entry in outfit.items() for _ in range(entry.count)]


def _shop(penniless: Build, basket: list[str], random: Random) -> bool:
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
            basket += _outfit(build, random)
        elif kind == BACK:
            basket.pop()
        elif (name := select("Buy:", _wares(build, kind), BACK)) != BACK:
            basket.append(name)


def _ask_for_a_name(session: Session, overwrite: bool) -> str:
    def judge(name: str) -> bool | str:
        try:
            creation.claim(session, name, overwrite)
        except Refusal as refusal:
            return harmless(say(refusal.reason))
        return True

    return str(questionary.text("What is your character's name?", qmark="", validate=judge).unsafe_ask())


def _approves(game: Game, call: Call) -> bool:
    made = game.perform(replace(call, common=call.common | {"dry_run": True})).result
    review = Report(made.summary if isinstance(made, Created) else made)
    terminal.write(["", *report.lines(review, show if isinstance(made, Created) else grown)])
    return select("Is this right?", {}, _SAVE, BACK) == _SAVE


def create(game: Game, typed: Typed) -> Typed:
    game.prepare(may_be_made=True)
    call, session, dice = typed.call, game.session(), client.dice_for(game, typed)
    overwrite, gear = call.options.get("replace", False), call.options.get("gear", ())
    name = str(call.arguments[0]) if call.arguments else _ask_for_a_name(session, overwrite)
    start = Build(
        session.book, creation.claim(session, name, overwrite)[0], level=call.options.get("level", 1)
    )
    terminal.write(["Arrows move, typing filters, Enter chooses, and Ctrl-C leaves without saving."])
    steps, basket, funds = [cast(Picks, call.options)], list(gear), None
    while True:
        is_left_to_prae = _ask_all(start, steps, dice.random)
        if funds is None:
            funds = evaluate(outfits.STARTING_NIGHTS, dice)
            dice.check_all_used()
            terminal.write([f"Starting money, {outfits.STARTING_NIGHTS}: {funds.total.value}g."])
        penniless = replace(with_picks(start, steps[-1]), purse={"nights": funds.total.value})
        if is_left_to_prae and not basket:
            basket += _outfit(penniless, dice.random)
        if gear or is_left_to_prae or _shop(penniless, basket, dice.random):
            options, common = {**steps[-1], "gear": basket}, call.common | {"dice": funds.dice}
            finished = Call(_SAVING, [name], options, common, call.typed)
            if _approves(game, finished):
                return Typed(finished)
            if not gear:
                continue
        if len(steps) > 1:
            steps.pop()


def grow(game: Game, typed: Typed) -> Typed:
    game.prepare()
    call, steps = typed.call, [Picks()]
    start = game.session(call.common.get("character")).character().build
    if call.command.name == "level-up":
        start = growth.levelled(start)
    if start.npc or (call.command.name == "choose" and not choices.next_question(start)):
        return typed
    random = game.dice_for(call.common).random
    while True:
        _ask_all(start, steps, random)
        finished = replace(call, options=steps[-1])
        if _approves(game, finished):
            return replace(typed, call=finished)
        if len(steps) == 1:
            raise Refusal("There is no choice to go back to, so nothing was saved.")
        steps.pop()
