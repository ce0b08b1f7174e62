"""What a check would give without rolling: its passive value, and its odds."""

from collections.abc import Mapping
from typing import Annotated, Unpack

from praecli.actions.parameters import Texts, WholeParty
from praecli.actions.rolling.checks import (
    CheckRequest,
    Rank,
    Tn,
    as_things_stand,
    asked,
    attempt_of,
    facts_of,
    passive_of,
)
from praecli.actions.rolling.circumstances import Checking, Standing, circumstances
from praecli.actions.session.current import Session
from praecli.core.numbers import plain
from praecli.core.values import fields
from praecli.results.report import Party, Result, one_or_party
from praecli.results.rolls import CheckFacts, Passive
from praecli.rules.rolls import checks
from praecli.rules.rolls.odds import SIDES

# A modifier of a million must not list a million certainties.
_CERTAIN_RESULTS_LISTED = 30


class OnePassive(Passive, Result):
    name: str
    skill: str


class Passives(Result):
    name: str
    skills: Mapping[str, Passive]


class Odds(CheckFacts, Result, kw_only=True):
    mean_marks: float
    at_least: Mapping[int, float]
    highest_at_least: Mapping[int, float]


_Passive = OnePassive | Passives


def passive(
    session: Session,
    *words: Annotated[str, Texts("SKILL [TASK [INPUT...]]")],
    party: WholeParty = False,
    **how: Unpack[Standing],
) -> _Passive | Party[_Passive]:
    """The value that you may take instead of rolling.

    prae passive
    prae passive awareness --party
    """
    request = CheckRequest(words, circumstances(**how))
    rows: list[_Passive] = []
    for character in session.selected(party):
        if request.words:
            check = attempt_of(session, character, request).check
            rows.append(OnePassive(**fields(passive_of(check)), name=character.name, skill=check.skill or ""))
        else:
            adjust = as_things_stand(session, character, request.circumstances.adjustments(session.book))
            skills = {
                skill: passive_of(checks.build(character, skill, adjust)) for skill in session.book.skills
            }
            rows.append(Passives(character.name, skills=skills))
    return one_or_party(rows, party)


def odds(
    session: Session,
    *words: Annotated[str, Texts("SKILL [TASK [INPUT...]]")],
    tn: Tn = None,
    rank: Rank = None,
    **how: Unpack[Checking],
) -> Odds:
    """The exact chance of each result.

    prae odds lore --tn 12
    prae odds --rank 4 --cr 1
    """
    request = asked(words, how, tn, rank)
    character = None if request.rank else session.character()
    attempt = attempt_of(session, character, request)
    check, outcomes = attempt.check, attempt.check.outcomes()
    possible = [check.result(highest, marks, attempt.controlled) for highest, marks, _ in outcomes]
    lowest = max(min(1, *possible), min(possible) - _CERTAIN_RESULTS_LISTED)
    return Odds(
        **fields(facts_of(character, attempt)),
        mean_marks=plain(check.share(sum(marks * ways for _, marks, ways in outcomes))),
        at_least={tn: plain(check.chance(tn, attempt.controlled)) for tn in range(lowest, max(possible) + 1)},
        highest_at_least={
            face: plain(check.share(sum(ways for highest, _, ways in outcomes if highest >= face)))
            for face in range(1, SIDES + 1)
        },
    )
