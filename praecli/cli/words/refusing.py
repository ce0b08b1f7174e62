"""Saying why words were not read, and which commands would work in their place."""

from collections.abc import Iterable, Sequence
from itertools import chain, groupby, islice, product

from praecli.cli.words import choosing, clauses, english, guessing, strangers
from praecli.cli.words.advice import Advice
from praecli.cli.words.clauses import Doubt, Reading
from praecli.cli.words.lexicon import Lexicon
from praecli.cli.words.patterns import matches
from praecli.cli.words.pieces import Words, first_of, has_any, without_commas
from praecli.cli.words.subjects import Subject, subjects, verb_forms
from praecli.cli.words.tidying import is_joint, without_courtesies
from praecli.cli.words.trials import Trials, spelt
from praecli.core.errors import AmbiguousName, Refusal, UnknownName, Usage
from praecli.core.names import fold, listed, quoted, title
from praecli.results.saying import say
from praecli.rules.tables.words import DAMAGE_TYPES

_DOUBTS: dict[Doubt, str] = {
    "intent": "That has not happened yet, so nothing changed.",
    "victim": "That does not say who takes it, so nothing changed. Add `to me`, or `to` and a name.",
    "sharing": "That does not say whose it is, so nothing changed. Say `I`, `we each` or `split`.",
    "name": "That is only part of a name, so nothing changed.",
}
_DEALT = (
    "That is damage dealt, and not taken, so nothing changed. "
    "If the enemy is in prae's fight, add `to` and their name."
)
_WITH_A_NUMBER = "Say one thing at a time, verb first, as in `prae take 5`, `prae heal 5` or `prae pay 5g`."
_WITH_NONE = (
    "If it changes no number it needs no command, and `prae note` keeps it. `prae help all` lists the rest."
)
_ONLY_STORY = "If it is only story, or happens to someone else, no command is needed."
_DONE_TO_SOMEONE = ("damage", "heal", "condition add", "strike", "ability")
_LONGEST_OWN_NAME = 2


def _said(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _parted(words: Words) -> list[Words]:
    runs = groupby(words, is_joint)
    return [without_courtesies(list(run)) for is_a_joint, run in runs if not is_a_joint]


def _not_understood(words: Words) -> str:
    return f"prae did not understand {listed(map(quoted, dict.fromkeys(words)), 'or')}"


class Explainer:
    """Each method gives None where it has nothing to say."""

    def __init__(self, words: Words, lexicon: Lexicon, trials: Trials) -> None:
        self._words = without_commas(words)
        self._parts = _parted(words)
        self._lexicon, self._trials = lexicon, trials
        self._guesser = guessing.Guesser(self._words, lexicon, trials)

    def of_a_question(self) -> Refusal:
        offer = self._trials.offer(self._guesser.mentioned(guessing.TOPICS), "Would it help to see")
        way_out = offer or "It answers for your sheet and the rules, as in `prae hp` or `prae rule prone`."
        return Usage(f"prae cannot answer that question, and nothing changed. {way_out}")

    def of_a_tie(self, tied: Sequence[Reading]) -> Refusal:
        commands = [reading.fit.words for reading in tied]
        working = self._trials.working(commands)
        if len(working) > 1:
            return AmbiguousName(f"That could be {listed(map(spelt, working), 'or')}. Type the one you mean.")
        if working:
            return AmbiguousName(f"That could mean several things. Did you mean {spelt(working[0])}?")
        return self._trials.of(commands[0]).refusal or Usage("That could mean several things.")

    def advised(self, table: Iterable[Advice]) -> Refusal | None:
        for advice in table:
            starts = range(len(self._words)) if advice.anywhere else [0]
            for saying, start in product(advice.sayings.split(", "), starts):
                for match in matches(saying, self._words[start:], self._lexicon):
                    offers = map(match.spelt, filter(None, advice.offers.split(", ")))
                    return Usage(_said(advice.reason, self._trials.offer(offers)))
        return None

    def of_a_doubt(self, reading: Reading) -> Refusal:
        assert reading.doubt
        reason, offers = _DOUBTS[reading.doubt], [reading.fit.words]
        if reading.doubt == "sharing" and reading.fit.command == "gain":
            offers.insert(0, (*reading.fit.words, "--split"))
        elif reading.doubt == "intent" and reading.fit.command == "gear add":
            offers.insert(0, ("gear", "buy", *reading.fit.words[2:]))
        elif reading.doubt == "victim" and reading.subject.role in ("me", "we", "each", "ally"):
            reason, offers = _DEALT, [("landed",)]
        elif reading.doubt == "victim":
            offers.append(("landed",))
        return Usage(_said(reason, self._trials.offer(offers)))

    def of_a_part(self) -> Refusal | None:
        """A denial or a plan in one part of a line leaves the others standing. A supposition does not."""
        if len(self._parts) == 1 or has_any(self._words, english.SUPPOSING):
            return None
        unread = [part for part in self._parts if not any(self._guesser.of_parts([part]))]
        # In `he shoves me but fails`, the last part takes the first back.
        is_taken_back = self._parts[-1] in unread and has_any(self._parts[-1], english.DENIALS)
        if not unread or len(unread) == len(self._parts) or is_taken_back:
            return None
        offers = [*self._guesser.surely_mentioned(), *self._guesser.of_parts(reversed(self._parts))]
        offers += guessing.Guesser(unread[0], self._lexicon, self._trials).mentioned(guessing.AMOUNTS)
        offer = self._trials.offer(offers)
        reason = f"{_not_understood([' '.join(unread[0])])}, so nothing changed."
        return Usage(f"{reason} {offer} {_ONLY_STORY}") if offer else None

    def _first_among(self, wanted: frozenset[str]) -> str | None:
        return next((word for word in self._words if fold(word) in wanted), None)

    def of_a_denial(self) -> Refusal | None:
        if word := self._first_among(english.DENIALS):
            return Usage(
                f"With {quoted(word)} that is a denial, so nothing changed. "
                "Type only what happens; `prae undo` takes back the last change."
            )
        if word := self._first_among(english.HEDGES):
            is_a_plan = not has_any(self._words, english.SUPPOSING)
            guesses = chain(self._guesser.surely_mentioned(), self._guesser.within())
            # `to see if` is the very reason for a roll.
            offer = self._trials.offer(one for one in guesses if is_a_plan or one[0] == "roll")
            return Usage(
                f"With {quoted(word)} that may not have happened, so nothing changed. "
                f"{offer or 'Type it once it has, or ask it with a ? at the end.'} {_ONLY_STORY}"
            )
        return None

    def _would_mean_something(self, subject: Subject) -> bool:
        """Whether the words would, if they were said of me."""
        forms = verb_forms(self._words[subject.length :], has_subject=True)
        return any(one.is_sure for form in forms for one in clauses.readings(["i", *form], self._lexicon))

    def _of_their_deed(self) -> Refusal | None:
        for subject in subjects(self._words, self._lexicon):
            if subject.is_known and self._lexicon.of(subject.word).me is None:
                return Usage(f"{title(subject.word)}'s sheet is elsewhere, so nothing changed on yours.")
            is_a_stranger = subject.role in ("enemy", "stranger") and not subject.is_known
            if is_a_stranger and self._would_mean_something(subject):
                return self._has_no_sheet(subject.word)
        return None

    def of_another(self) -> Refusal | None:
        """Someone whose sheet is not here does something, or has it done to them."""
        words, lexicon = self._words, self._lexicon
        if not has_any(words, ("me", "my", "i")) and (refusal := self._of_their_deed()):
            return refusal
        foes = ((start, foe) for start in range(len(words)) for foe in lexicon.read("FOE", words[start:]))
        for start, foe in islice(foes, 2):
            with_me = [*words[:start], "me", *words[start + foe.length :]]
            found = choosing.sure(clauses.readings(with_me, lexicon), self._trials)
            if found and found.fit.command in _DONE_TO_SOMEONE:
                return self._has_no_sheet(foe.text)
        if first_of(words) == "we" and choosing.several(["i", *words[1:]], lexicon, self._trials):
            return Usage(f"{_DOUBTS['sharing']} Money is shared with `prae split 90g`.")
        return None

    def _has_no_sheet(self, word: str) -> Refusal:
        session = self._lexicon.session
        if enemies := list(session.encounter.seated.throwaways.values()):
            return UnknownName(f"Nobody here is called {quoted(word)}. In the fight are {listed(enemies)}.")
        reason = f"{quoted(word)} has no sheet here, so nothing changed: tell the GM."
        if not strangers.is_creature(word) or session.encounter.fight is None:
            return UnknownName(reason)
        track = ["combat", "add", title(word), "--guard", "8"]
        return UnknownName(_said(reason, self._trials.offer([track], "Keep count of them with")))

    def _nearest(self, readings: Sequence[Reading], strays: Words) -> list[Words]:
        """The best readings, where few enough words were left over for them to be worth offering."""
        best = [one for one in readings if one.rank == readings[0].rank and not one.fit.loose]
        if best and not best[0].fit.left_out:
            # What is left over stands where a name of one's own may, as for a condition or an injury.
            is_one_meaning = best[0].said and not best[0].is_one_of_several
            is_a_name = len(strays) <= _LONGEST_OWN_NAME and len(self._parts) == 1
            return [best[0].fit.words] if is_one_meaning and is_a_name else []
        has_a_number = any(word[:1].isdecimal() or word in ("rolled", "got") for word in strays)
        is_near = 2 * len(strays) <= len(self._words) and not has_a_number
        return [one.fit.words for one in best if is_near]

    def of_a_name(self, readings: Sequence[Reading]) -> Refusal | None:
        """Words that fit nowhere stand where a name should, so the command says best what it knows."""
        best = readings[0] if readings else None
        if best is None or not best.said or best.is_one_of_several or best.fit.left_out:
            return None
        strays = best.fit.strays
        if not 0 < len(strays) <= _LONGEST_OWN_NAME or any(self._guesser.respelt(strays)):
            return None
        refusal = self._trials.of(best.fit.words).refusal
        if not isinstance(refusal, UnknownName):
            return None
        is_chatty = first_of(self._words) in ("i", "we")
        return UnknownName(f"{_ONLY_STORY} {say(refusal.reason)}") if is_chatty else refusal

    def of_strays(self, readings: Sequence[Reading]) -> Refusal | None:
        guesser, offer, unknown = self._guesser, self._trials.offer, self._guesser.unknown()
        best = readings[0].fit if readings else None
        strays = [word for word in (best.strays if best else ()) if fold(word) not in english.ARTICLES]
        puzzling = unknown or strays
        if found := offer(guesser.respelt(puzzling)):
            return UnknownName(f"{_not_understood(puzzling)}. {found}")
        if best and best.command in ("damage", "incoming") and len(strays) == 1 and strays == unknown:
            types = f"The types of damage are {listed(DAMAGE_TYPES)}."
            return UnknownName(_said(f"{_not_understood(strays)}.", types, offer([best.words])))
        found = (
            offer(guesser.surely_mentioned())
            or offer(self._nearest(readings, strays))
            or offer(() if best and best.loose else guesser.within())
            or offer(guesser.mentioned(guessing.DEEDS))
        )
        if not found and len(self._words) == 1:
            return None
        reason = f"{_not_understood(puzzling)} there" if puzzling else "prae cannot read that as a command"
        has_a_number = any(word[:1].isdecimal() for word in self._words)
        way_out = _WITH_A_NUMBER if has_a_number else _WITH_NONE
        if found:
            way_out = f"{found} {_ONLY_STORY}"
        return (UnknownName if unknown else Usage)(f"{reason}, so nothing changed. {way_out}")
