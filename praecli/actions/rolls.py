"""Rolls, passive values, odds and contests."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from praecli.actions.extras import Extras
from praecli.actions.session.current import Session
from praecli.core.dice import Dice, TypedDice
from praecli.core.errors import Refusal, UnknownName, Usage
from praecli.core.names import fold, listed
from praecli.core.terms import Report, Total
from praecli.rules.character import conditions, health
from praecli.rules.character.model import Character
from praecli.rules.rolls import checks
from praecli.rules.rolls.checks import Adjustments, Check
from praecli.rules.rolls.odds import SIDES
from praecli.rules.tables.book import Book


class Attempt(NamedTuple):
    """A check as someone asks for it: a skill, perhaps with a task and its inputs, or a bare rank."""

    words: Sequence[str]
    extras: Extras = Extras()
    tn: int | None = None
    context: str | None = None
    versus: str | None = None
    rank: int | None = None


class Setup(NamedTuple):
    check: Check
    tn: Total | None
    context: str
    task: str | None = None
    # From the result, what a fall deals.
    fall: Callable[[int], int | None] | None = None
    on_failure: str | None = None


def skill_and_rest(book: Book, words: Sequence[str]) -> tuple[str, list[str]]:
    """The skill may be left out before a task that only one skill has."""
    if not words:
        raise Usage(f"Name a skill, or a bare pool with --rank N. The skills are {listed(book['skills'])}.")
    try:
        return book.match("skills", words[0], "skill"), list(words[1:])
    except UnknownName:
        if re.match(r"\d*d\d", words[0]):
            raise Usage(
                f"Plain dice are `prae dice {words[0]}`, and a bare pool is `prae roll --rank N`."
            ) from None
        task = book.aliases("tasks").get(fold(words[0]), fold(words[0]))
        owners = [key.partition(" ")[0] for key in book["tasks"] if key.partition(" ")[2] == task]
        if len(owners) != 1:
            raise
        return owners[0], [task, *words[1:]]


def set_up(session: Session, character: Character | None, attempt: Attempt) -> Setup:
    adjust = attempt.extras.adjustments(session.book)
    tn = None if attempt.tn is None else Total.of("given", attempt.tn)
    if character is None:
        if attempt.words[1:]:
            raise Usage("--rank is a bare pool, with no sheet for a task to read. Give --tn instead.")
        named = session.book.match("skills", attempt.words[0], "skill") if attempt.words else None
        check = checks.bare(session.book, attempt.rank or 1, adjust)
        check = check._replace(skill=named, attack=bool(named and session.book.is_attack(named)))
        return Setup(check, tn, attempt.context or "common")
    skill, rest = skill_and_rest(session.book, attempt.words)
    if not rest:
        if attempt.versus:
            raise Usage(
                f"--vs needs a task: `prae tn {skill}` lists them. For roll against roll, use `prae contest`."
            )
        return Setup(checks.build(character, skill, adjust), tn, attempt.context or "common")
    return _set_up_task(session, character, attempt._replace(words=rest), skill, adjust)


def _set_up_task(
    session: Session, character: Character, attempt: Attempt, skill: str, adjust: Adjustments
) -> Setup:
    from praecli.actions.opposition import read_task
    from praecli.rules.rolls import tasks

    task, inputs = read_task(session, character, skill, attempt.words, attempt.versus)
    tn = Total()
    if task.row or attempt.tn is None:
        tn, adjust = tasks.weigh(task, inputs, adjust)
    tn = tn if attempt.tn is None else tn.replaced("given", attempt.tn)
    after = partial(tasks.fall_damage, task, inputs), task.row.get("on_failure")
    return Setup(
        checks.build(character, skill, adjust), tn, attempt.context or task.context, task.name, *after
    )


def described(character: Character | None, setup: Setup) -> Report:
    """What is known before the dice fall."""
    check, tn = setup.check, setup.tn

    return {
        "name": character.name if character else None,
        "skill": check.skill,
        "task": setup.task,
        "context": setup.context,
        "attack": check.attack,
        "pool": check.pool,
        "modifier": check.modifier,
        "critical_range": check.critical_range,
        "passive": check.passive,
        "tn": tn,
        "chance": None if tn is None else check.chance(tn.value, setup.context == "controlled"),
        "passive_suffices": bool(tn and check.passive.value >= tn.value and setup.context != "dangerous")
        and not check.attack,
        "in_effect": conditions.labels(character, conditions.BRIEF) if character else [],
    }


def thrown(setup: Setup, dice: Dice) -> Report:
    check, controlled = setup.check, setup.context == "controlled"
    roll = checks.read(check, dice.roll(check.pool.value), controlled)
    report = roll._asdict() | {"outcome": None}
    if setup.tn:
        made = check.succeeds(roll.highest, roll.marks.value, setup.tn.value, controlled)
        report["outcome"] = "success" if made else "blunder" if setup.context == "dangerous" else "failure"
        if setup.fall and (damage := setup.fall(roll.result.value)) is not None:
            report["fall_damage"] = damage
        if setup.on_failure and not made:
            report["consequence"] = setup.on_failure
    return report


def _rolls_of(session: Session, character: Character | None, attempt: Attempt, times: int) -> list[Report]:
    rolls: list[Report] = []
    while len(rolls) < times:
        setup = set_up(session, character, attempt)
        known, after = described(character, setup), character
        if character:
            health.require_alive(character)
            checks.require_rank(character, setup.check.skill or "")
            after = checks.after_rolling(character, setup.check)
        # The check changes only while Short conditions are being used up.
        rolls += [
            known | thrown(setup, session.dice)
            for _ in range(times - len(rolls) if after is character else 1)
        ]
        if after and after is not character:
            character = session.save(after)
    if character and setup.task == "hide" and times == 1 and session.in_fight(character.key):
        from praecli.actions.steps import settle_hiding

        settle_hiding(session, character.key, rolls[0]["outcome"])
    return rolls


def roll(session: Session, attempt: Attempt, times: int | None, party: bool) -> Report:
    rollers: Sequence[Character | None] = [None] if attempt.rank else session.selected(party)
    rolls = []
    for character in rollers:
        try:
            rolls += _rolls_of(session, character, attempt, times or 1)
        except Refusal as refusal:
            if not party or type(refusal) is not Refusal:
                raise
            session.notes.append(f"Skipped: {refusal}")
    if times is None and not party and len(rolls) == 1:
        return rolls[0]
    successes = sum(one["outcome"] == "success" for one in rolls)
    return {"rolls": rolls, "successes": successes if rolls and rolls[0]["tn"] else None}


def passive_of(check: Check) -> Report:
    return {"rank": check.rank, "pool": check.pool, "modifier": check.modifier, "passive": check.passive}


def passive(session: Session, attempt: Attempt, party: bool) -> Report:
    reports: list[Report] = []
    for character in session.selected(party):
        if attempt.words:
            check = set_up(session, character, attempt).check
            reports.append({"name": character.name, "skill": check.skill} | passive_of(check))
        else:
            adjust = attempt.extras.adjustments(session.book)
            skills = {
                skill: passive_of(checks.build(character, skill, adjust)) for skill in session.book["skills"]
            }
            reports.append({"name": character.name, "skills": skills})
    return {"party": reports} if party or reports[1:] else reports[0]


def odds(session: Session, attempt: Attempt) -> Report:
    character = None if attempt.rank else session.character()
    setup = set_up(session, character, attempt)
    check, controlled, outcomes = setup.check, setup.context == "controlled", setup.check.outcomes()
    results = [check.result(highest, marks, controlled) for highest, marks, _ in outcomes]
    return described(character, setup) | {
        "mean_marks": check.share(sum(marks * ways for _, marks, ways in outcomes)),
        "at_least": {
            str(tn): check.chance(tn, controlled)
            for tn in range(max(min(1, min(results)), min(results) - 30), max(results) + 1)
        },
        "highest_at_least": {
            str(face): check.share(sum(ways for highest, _, ways in outcomes if highest >= face))
            for face in range(1, SIDES + 1)
        },
    }


def contest(
    session: Session, ours: Attempt, rival: str, theirs: Attempt, faces: Sequence[int] | None, race: bool
) -> Report:
    people = [session.character(), session.target(rival)]
    if people[0].key == people[1].key:
        raise Usage(f"{people[0].name} cannot be both sides of a contest. Name someone else with --vs.")
    their_dice = session.dice if faces is None else TypedDice(0, faces)
    if faces is None and isinstance(session.dice, TypedDice):
        # Faces beyond our own are theirs; with none to spare, their dice are random.
        spare = session.dice.given > set_up(session, people[0], ours).check.pool.value
        their_dice = session.dice if spare else Dice(session.dice.random.getrandbits(64))
    rolls, standings = [], []
    for character, attempt, dice in zip(people, (ours, theirs), (session.dice, their_dice), strict=True):
        health.require_alive(character)
        setup = set_up(session, character, attempt)
        rolled = checks.read(setup.check, dice.roll(setup.check.pool.value))
        standings.append(checks.contest_order(setup.check, rolled, race))
        result = Total.of("highest", rolled.highest) + setup.check.modifier
        rolls.append(described(character, setup) | rolled._asdict() | {"result": result})
        session.save(checks.after_rolling(character, setup.check))
    if their_dice is not session.dice:
        their_dice.check_all_used()
    won = standings[0] > standings[1]
    reasons = (reason for reason, a, b in zip(("result", "marks", "rank"), *standings, strict=True) if a != b)
    decided_by = next(reasons, None if race else "defender")
    return {"winner": people[not won].name if decided_by else None, "decided_by": decided_by, "rolls": rolls}


def plain_dice(session: Session, expression: str) -> Report:
    from praecli.core.expression import evaluate

    total, faces = evaluate(expression, session.dice)
    return {"expression": expression, "total": total, "dice": faces}
