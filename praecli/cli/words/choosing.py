"""Choosing among the readings of a statement, which may tell of several things at once."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from praecli.cli.words import clauses
from praecli.cli.words.clauses import Reading
from praecli.cli.words.fitting import Fit
from praecli.cli.words.lexicon import Lexicon
from praecli.cli.words.pieces import Words, without_commas
from praecli.cli.words.tidying import is_joint, without_courtesies
from praecli.cli.words.trials import Trials
from praecli.core.names import fold

# Another command that costs no more than this above the best is too close to pass over.
_CLOSE = 2
_MOST_PARTS = 8
_REPEATABLE = ("damage", "heal", "give")
_ATTACKS = ("strike", "scold", "blast")


class _Part(NamedTuple):
    words: Words
    # Nothing but `and` parts it from the one before.
    is_listed: bool = False


def _sorted(fit: Fit) -> tuple[str, ...]:
    """The same for two spellings of one command, whatever the order of their options."""
    return tuple(sorted(re.split(" (?=--)", " ".join(fit.words))))


def contenders(readings: Sequence[Reading], trials: Trials) -> list[Reading]:
    """The best reading that accounts for every word, and any other that is as good or nearly."""
    whole = [reading for reading in readings if not reading.fit.faulty]
    if not whole:
        return []
    best = whole[0]
    found: dict[tuple[str, ...], Reading] = {}
    for other in whole:
        key = _sorted(other.fit)
        if other.rank == best.rank:
            if key not in found or not found[key].is_sure:
                found[key] = other
            continue
        is_new = all(one.fit.command != other.fit.command for one in found.values())
        if is_new and _is_close(best, other) and trials.of(other.fit.words).refusal is None:
            found[key] = other
    fully_named = [reading for reading in found.values() if reading.doubt != "name"]
    return fully_named or list(found.values())


def _is_close(best: Reading, other: Reading) -> bool:
    is_another_meaning = 0 < best.said == other.said and best.fit.command != other.fit.command
    is_deed = not best.fit.looks and not other.fit.looks and other.fit.words[1:2] != ("--cast",)
    return is_deed and is_another_meaning and other.is_sure and other.fit.cost <= best.fit.cost + _CLOSE


def sure(readings: Sequence[Reading], trials: Trials) -> Reading | None:
    found = contenders(readings, trials)
    return found[0] if len(found) == 1 and found[0].is_sure else None


def _may_follow(first: Reading, then: Reading, has_own_subject: bool) -> bool:
    length = len(first.fit.command.split()) + 1
    if first.fit.words[:length] == then.fit.words[:length] and first.fit.command not in _REPEATABLE:
        # It is more likely one thing that was said twice.
        return False
    if first.fit.command.startswith("gear") and "--for" in then.fit.words and "--for" not in first.fit.words:
        # The price might be for both.
        return False
    if has_own_subject or then.fit.command not in clauses.BEFALLING or "--target" in then.fit.words:
        return True
    # With no subject, it might befall whom the first deed was done to.
    is_aimed = "--target" in first.fit.words or first.fit.command in (*_ATTACKS, "landed")
    names_the_doer = first.subject.is_known and "--character" not in first.fit.words
    return not is_aimed and not (names_the_doer and "--character" in then.fit.words)


def _continuing(first: Reading, part: _Part, lexicon: Lexicon, trials: Trials) -> Reading | None:
    """With a subject of its own, or else with that of the first part, and perhaps with its verb."""
    words = without_commas(part.words)
    own = sure([one for one in clauses.readings(words, lexicon) if one.subject.length], trials)
    if own:
        return own if _may_follow(first, own, has_own_subject=True) else None

    def under_first(said: Words) -> Reading | None:
        found = sure(clauses.ranked(clauses.of_subject(first.subject, said, lexicon)), trials)
        return found if found and _may_follow(first, found, has_own_subject=False) else None

    alone = under_first(words)
    # In `take 9, sorry, 7` the second amount is a correction.
    may_correct = first.fit.command in ("damage", "heal", "spend", "gain") and not part.is_listed
    with_verb = under_first([*first.verb, *words]) if first.verb else None
    if with_verb and may_correct and with_verb.fit.command == first.fit.command:
        return None
    if alone is None or with_verb is None:
        return alone or with_verb
    if alone.fit.looks or alone.fit.words == with_verb.fit.words:
        return with_verb
    # `no longer prone and dazed` ends both, but `no longer prone, just dazed` does not.
    return with_verb if part.is_listed and with_verb.fit.command == first.fit.command else None


def _partings(whole: _Part) -> Iterator[tuple[_Part, _Part]]:
    """Each way of parting the words at a conjunction, the longest beginning first."""
    words = whole.words
    yield whole, _Part([])
    for place in reversed(range(1, len(words) - 1)):
        if is_joint(words[place]):
            before, after = without_courtesies(words[:place]), without_courtesies(words[place + 1 :])
            is_listed = fold(words[place]) == "and" and after[:1] == [words[place + 1]]
            if before and after:
                yield whole._replace(words=before), _Part(after, is_listed)


def _with_arcana_joined(parts: list[Reading], lexicon: Lexicon) -> list[Reading]:
    """An Arcana beside an attack is part of it, and so has its Marks."""
    for place, pair in enumerate(pairwise(parts)):
        for attack, other in (pair, reversed(pair)):
            name = other.fit.words[-1]
            is_arcana = other.fit.words == ("ability", name) and lexicon.book.abilities[name].kind == "arcana"
            if attack.fit.command in _ATTACKS and is_arcana:
                joined = attack._replace(fit=attack.fit.having("--with", name))
                return [*parts[:place], joined, *parts[place + 2 :]]
    return parts


def several(words: Words, lexicon: Lexicon, trials: Trials) -> list[Reading]:
    """A sure reading for each part of the statement, or none at all."""
    found: list[Reading] = []
    left = _Part(words)
    while left.words and len(found) < _MOST_PARTS:
        for part, rest in _partings(left):
            if found:
                reading = _continuing(found[-1], part, lexicon, trials)
            else:
                reading = sure(clauses.readings(part.words, lexicon), trials)
            if reading and not (rest.words and reading.fit.looks):
                found.append(reading)
                left = rest
                break
        else:
            return []
    is_asked_of_a_name = any(one.fit.command == "show" and not one.said for one in found)
    return [] if left.words or is_asked_of_a_name else _with_arcana_joined(found, lexicon)
