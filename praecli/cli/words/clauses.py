"""Each command that one statement could mean, with who does what to whom."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from praecli.cli.registry import COMMANDS, slots
from praecli.cli.words import sayings
from praecli.cli.words.fitting import Fit, Fitter
from praecli.cli.words.forms import FORMS
from praecli.cli.words.lexicon import Lexicon
from praecli.cli.words.patterns import Match, matches
from praecli.cli.words.pieces import AS_WORD, BARE, Words, has_any, without_commas
from praecli.cli.words.subjects import Subject, subjects, verb_forms, without_intent
from praecli.core.errors import Refusal
from praecli.core.names import fold
from praecli.rules.gear import money

Rows = Sequence[tuple[str, Sequence[str]]]
# Why a reading that fits is only offered: it has not happened, it leaves open whom it befalls or whether
# each of us gets all of it, or it rests on part of a name.
Doubt = Literal["intent", "victim", "sharing", "name"]
# The commands that tell of what befalls someone.
BEFALLING = ("damage", "heal", "condition add", "condition remove", "bonus")
_ONLY_ROLLS = ("roll", "contest")


class Reading(NamedTuple):
    fit: Fit
    # How many words the saying took. A longer one is the more particular.
    said: int
    # Those of them that would begin the same command again, as `buy` would.
    verb: Words = ()
    subject: Subject = Subject()
    doubt: Doubt | None = None
    # The saying has other meanings too, as `take` has.
    is_one_of_several: bool = False

    @property
    def rank(self) -> tuple[int, int]:
        return self.fit.cost, -self.said

    @property
    def is_sure(self) -> bool:
        return not self.fit.faulty and self.doubt is None


def _is_harmless(fit: Fit) -> bool:
    return fit.looks or fit.command in _ONLY_ROLLS


def _fits(meaning: str, match: Match, words: Words, lexicon: Lexicon) -> list[Fit]:
    """Of the words after a saying, to one of its meanings."""
    before, _, after = meaning.partition("*")
    spelt = [*match.spelt(before), *words[match.length :], *match.spelt(after)]
    first_two = " ".join(before.split()[:2])
    command = first_two if first_two in FORMS else spelt[0]
    return Fitter(command, lexicon).fits(spelt[len(command.split()) :])


def of_rows(rows: Rows, words: Words, lexicon: Lexicon) -> Iterator[Reading]:
    for saying, meanings in rows:
        is_one_of_several = len(meanings) > 1
        for match in matches(saying, words, lexicon):
            verb = words[:1] if match.values else words[: match.length]
            for meaning in meanings:
                for fit in _fits(meaning, match, words, lexicon):
                    needs_whole_name = is_one_of_several or fit.command == "gear add"
                    is_unsure = fit.guessed or (fit.loose and needs_whole_name)
                    yield Reading(
                        fit._replace(cost=fit.cost + match.cost),
                        match.length,
                        verb,
                        doubt="name" if is_unsure and not _is_harmless(fit) else None,
                        is_one_of_several=is_one_of_several,
                    )


def _standing_alone(words: Words, lexicon: Lexicon) -> Iterator[Reading]:
    if fold(words[0]) in COMMANDS and fold(words[0]) != sayings.ALSO_A_SKILL:
        return
    for command in sayings.STAND_ALONE:
        # A fitter loads its command, so none is made for one whose argument is nowhere in sight.
        kind = FORMS[command].arguments.split()[0].strip("[]")
        if not any(lexicon.read(kind, words[start:]) for start in range(len(words))):
            continue
        for fit in Fitter(command, lexicon).fits(words):
            # A name with more after it is someone doing something.
            if fit.stands_alone and not (command == "show" and fit.faulty):
                yield Reading(fit, 0, doubt="name" if fit.loose else None)


def _party_size(lexicon: Lexicon) -> int:
    with suppress(Refusal):
        return len(lexicon.session.afresh().party())
    return 1


def _for_us(reading: Reading, subject: Subject, words: Words, lexicon: Lexicon) -> Reading:
    """`we found 90g` is one sum, but `we rest` is everyone."""
    fit = reading.fit
    is_goods = fit.command.startswith("gear") or fit.command == "give" or any(map(money.is_money, fit.words))
    if has_any(words, ("split", "share", "divide")) or fit.looks:
        return reading
    has_party = any("--party" in slot.flags for slot in slots(fit.command))
    if fit.command == "move" and not lexicon.session.encounter.is_exploring:
        return reading
    if is_goods and (subject.role == "we" or (_party_size(lexicon) > 1 and not has_party)):
        return reading._replace(doubt="sharing")
    if has_party and _party_size(lexicon) > 1 and "--party" not in fit.words:
        return reading._replace(fit=fit.having("--party"))
    return reading


def _own(words: Words, subject: Subject, lexicon: Lexicon) -> Iterator[Reading]:
    """What the subject does, or what befalls them."""
    own = lexicon.of(subject.word) if subject.is_known else lexicon
    for reading in (*of_rows(sayings.OWN, words, own), *_standing_alone(words, own)):
        if subject.role in ("we", "each"):
            yield _for_us(reading, subject, words, lexicon)
        elif subject.is_known and "--character" not in reading.fit.words:
            yield reading._replace(fit=reading.fit.having("--character", subject.word))
        elif not subject.is_known:
            yield reading
    if subject.role in ("unsaid", "me"):
        yield from of_rows(sayings.MINE, words, lexicon)


def _done_to(words: Words, subject: Subject, lexicon: Lexicon) -> Iterator[Reading]:
    """An enemy's blow that names nobody is for me. Anyone else's might be for anyone."""
    is_at_me = subject.role == "enemy" and lexicon.my_name and not (lexicon.me and lexicon.me.npc)
    for reading in of_rows(sayings.DONE_TO, words, lexicon):
        fit = reading.fit
        if fit.command == "damage" and subject.source:
            # What is said of the damage itself comes later, and so counts.
            fit = fit._replace(words=(*fit.words[:2], *subject.source, *fit.words[2:]))
        if fit.command in ("condition add", "bonus") and subject.is_known and "--by" not in fit.words:
            fit = fit.having("--by", subject.word)
        is_aimed = is_at_me or "--target" in fit.words or "--party" in fit.words
        yield reading._replace(fit=fit, doubt=reading.doubt if is_aimed else "victim")
    if subject.role in ("unsaid", "enemy", "stranger"):
        rows = [*sayings.INCOMING, *(sayings.ENEMYS if subject.role == "enemy" else ())]
        for reading in of_rows(rows, words, lexicon):
            is_aimed = is_at_me or has_any(words, ("me", "my"))
            is_sure = is_aimed or "--damage" not in reading.fit.words
            yield reading if is_sure else reading._replace(doubt="victim")
    if subject.role in ("enemy", "stranger") and not subject.is_known:
        yield from of_rows(sayings.STRANGERS, words, lexicon)


def of_subject(subject: Subject, words: Words, lexicon: Lexicon) -> Iterator[Reading]:
    """`words` are those after the subject."""
    if subject.role == "we" and "each" in map(fold, words):
        subject = subject._replace(role="each")
        words = [word for word in words if fold(word) != "each"]
    intended = without_intent(words)
    opening = (AS_WORD if subject.length else 0) + (0 if intended is None else BARE)
    has_a_sheet = subject.is_known or subject.role not in ("enemy", "stranger")
    for form in verb_forms(words if intended is None else intended, subject.role != "unsaid"):
        own = _own(form, subject, lexicon) if has_a_sheet else ()
        for reading in (*own, *_done_to(form, subject, lexicon)):
            fit = reading.fit._replace(cost=reading.fit.cost + opening)
            doubt = "intent" if intended is not None and not _is_harmless(fit) else reading.doubt
            fit = _plainest(_timed_by_me(fit, words, lexicon), subject, lexicon)
            yield reading._replace(fit=fit, subject=subject, doubt=doubt)


def _timed_by_me(fit: Fit, said: Words, lexicon: Lexicon) -> Fit:
    """A Round ends with its creator's turn, so `until my next turn` makes me that, whoever gave it."""
    is_mine = re.search(r"\bmy (next )?turn", " ".join(said).lower())
    if fit.command not in ("condition add", "bonus") or not is_mine or lexicon.my_name is None:
        return fit
    words = list(fit.words)
    if "--by" in words:
        del words[words.index("--by") : words.index("--by") + 2]
    return fit._replace(words=(*words, "--by", lexicon.my_name))


def _plainest(fit: Fit, subject: Subject, lexicon: Lexicon) -> Fit:
    """What befalls me needs no name, and a Blast that someone makes or has rolled is cast."""
    words = list(fit.words)
    if fit.command == "blast" and "--cast" not in words and (subject.length or "--dice" in words):
        words.append("--cast")
    if fit.command in BEFALLING and words.count("--target") == 1 and "--character" not in words:
        place = words.index("--target")
        if words[place + 1 : place + 2] == [lexicon.my_name]:
            del words[place : place + 2]
    return fit._replace(words=tuple(words))


def ranked(readings: Iterable[Reading]) -> list[Reading]:
    """The likeliest first."""
    return sorted(readings, key=lambda reading: reading.rank)


def readings(words: Words, lexicon: Lexicon) -> list[Reading]:
    words = without_commas(words)
    if not words:
        return []
    return ranked(
        reading
        for subject in subjects(words, lexicon)
        for reading in of_subject(subject, words[subject.length :], lexicon)
    )
