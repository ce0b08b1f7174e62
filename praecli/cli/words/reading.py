"""Choosing among the commands that some words could mean."""

import re
import shlex
from collections.abc import Iterator
from typing import NamedTuple

from praecli.actions.session.current import Session
from praecli.cli.registry import COMMANDS
from praecli.cli.words.fitting import Fit, Fitter
from praecli.cli.words.lexicon import Lexicon
from praecli.cli.words.phrases import AT_THE_PROMPT, FORMS, LEADING, SPELLINGS, STAND_ALONE, VERBS
from praecli.cli.words.pieces import AS_WORD, Words
from praecli.core.errors import AmbiguousName, Usage
from praecli.core.names import fold, listed, quoted

_MOST_WORDS, _LONGEST_WORD, _LONGEST_VERB = 40, 200, 4
_TAKES_A_VALUE = ("-c", "--character", "--dice", "--seed")


class Reading(NamedTuple):
    fit: Fit
    # How many words named the command. A longer phrase is the more particular.
    verb: int

    @property
    def rank(self) -> tuple[int, int]:
        return self.fit.cost, -self.verb


def _tidied(args: Words) -> list[str]:
    """With the options that come before the command put after it, and each word as the tables spell it."""
    words, early = list(args), list[str]()
    while words and re.match("--?[a-z]", words[0]):
        taken = 2 if words[0] in _TAKES_A_VALUE else 1
        early, words = [*early, *words[:taken]], words[taken:]
    words[:1] = " ".join(words[:1]).split()
    # A value typed after the command wins over one before it.
    later = {"-c", "--character"} if {"-c", "--character"} & set(words) else set(words)
    for flag in (flag for flag in _TAKES_A_VALUE if flag in early and flag in later):
        del early[early.index(flag) : early.index(flag) + 2]
    tidy: list[str] = []
    for word in words:
        joined = re.fullmatch(r"([a-zA-Z]{3,})([+-]\d+)", word)
        tidy += joined.groups() if joined else [SPELLINGS.get(word.lower(), word.removesuffix(","))]
    return [*filter(None, tidy), *early]


def _chosen(words: Words) -> str | None:
    places = [place for place, word in enumerate(words[:-1]) if word in ("-c", "--character", "as")]
    return words[places[-1] + 1] if places else None


def _without_s(verb: str) -> str:
    """As in `bram gives me 5g`."""
    return verb.removesuffix("s") if len(verb) > 3 else verb


def _meanings(words: Words) -> Iterator[tuple[int, list[str]]]:
    """Each way of spelling out the verb, and how many words it took."""
    for length in range(min(len(words), _LONGEST_VERB), 0, -1):
        amounts = [word for word in words[:length] if re.fullmatch(r"\d+|\d*d\d\S*", word)]
        phrase = " ".join(
            "#" if word in amounts else word.lower().replace("'", "") for word in words[:length]
        )
        for meaning in VERBS.get(phrase) or VERBS.get(_without_s(phrase), []):
            before, _, after = meaning.replace("#", "".join(amounts)).partition("*")
            yield length, [*before.split(), *words[length:], *after.split()]


def _readings(words: Words, lexicon: Lexicon) -> Iterator[Reading]:
    for length, spelt in _meanings(words):
        named = 2 if " ".join(spelt[:2]) in FORMS else 1
        fits = Fitter(" ".join(spelt[:named]), lexicon).fits(spelt[named:])
        yield from (Reading(fit, length) for fit in fits)
    for command in STAND_ALONE if words and words[0].lower() not in COMMANDS else ():
        fits = Fitter(command, lexicon).fits(words)
        # A name with more after it is someone doing something.
        yield from (
            Reading(fit, 0) for fit in fits if fit.stands_alone and not (command == "show" and fit.faulty)
        )


def _all_readings(words: Words, session: Session) -> Iterator[Reading]:
    """The words may begin with who is acting, as in `bram takes 7` and `i am prone`."""
    lexicon = Lexicon(session.afresh(_chosen(words) or session.chosen))
    yield from _readings(words, lexicon)
    if words[0].lower() in COMMANDS:
        return
    subjects = [(0, lexicon, list[str]())]
    for person in (person for person in lexicon.read("NAME", words) if not person.loose):
        own = Lexicon(session.afresh(person.text))
        subjects.append((person.length, own, ["--character", person.text]))
    for length, own, option in subjects:
        while words[length:] and fold(words[length]) in LEADING:
            length += 1
        for fit, verb in _readings(words[length:], own) if length else ():
            yield Reading(fit._replace(words=(*fit.words, *option), cost=fit.cost + AS_WORD), verb)


def _spelt(fit: Fit) -> str:
    return f"`prae {shlex.join(word for word in fit.words if word != '--json')}`"


def plain(args: Words, session: Session) -> list[str] | None:
    """The plain command that refused words mean, or None if their own refusal should stand."""
    too_long = any(len(word) > _LONGEST_WORD for word in args)
    if too_long or len(args) > _MOST_WORDS or not (words := _tidied(args)):
        return None
    readings = sorted(_all_readings(words, session), key=lambda reading: reading.rank)
    if not readings:
        return None
    best, verb = readings[0]
    typed = next((name for name in (" ".join(words[:2]).lower(), words[0].lower()) if name in COMMANDS), None)
    as_typed = sorted([*best.words, *best.left_out]) == sorted(words)
    if best.faulty and typed and (typed != best.command or best.unfinished or as_typed):
        return None
    if best.left_out:
        raise Usage(
            f"`prae {best.command}` has no place for {quoted(' '.join(best.left_out))}. "
            f"`prae {best.command} --help` has examples."
        )
    tied = {_sorted(fit): fit for fit, _ in (one for one in readings if one.rank == readings[0].rank)}
    # With nothing after the verb there is nothing to read in two ways, and its first meaning stands.
    nothing_follows = (
        verb
        and not re.search(r"\d", words[verb - 1])
        and all(word.startswith("-") for word in words[verb : verb + 1])
    )
    if len(tied) > 1 and not best.faulty and not nothing_follows:
        raise AmbiguousName(
            f"That could be {listed(map(_spelt, tied.values()), 'or')}. Type the one you mean."
        )
    if best.command == "next" and "round" in words:
        _require_last_turn(session)
    return None if best.words == tuple(args) else list(best.words)


def _sorted(fit: Fit) -> tuple[str, ...]:
    """The same for two spellings of one command, whatever the order of their options."""
    return tuple(sorted(re.split(" (?=--)", " ".join(fit.words))))


def _require_last_turn(session: Session) -> None:
    fight = session.encounter.fight
    if fight and fight.turn != fight.keys[-1]:
        raise Usage("A round begins once everyone has had their turn. Pass this one with: prae next")


def at_the_prompt(words: Words) -> Words:
    """`new round` and its like, which in a shell would name a new character."""
    meant = AT_THE_PROMPT.get(" ".join(words).lower())
    return meant.split() if meant else words
