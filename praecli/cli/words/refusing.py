"""Saying why words were not read, and which commands would work in their place."""

from collections.abc import Iterator, Sequence

from praecli.cli import vocabulary
from praecli.cli.registry import COMMANDS
from praecli.cli.words import choosing, clauses, english, sayings
from praecli.cli.words.advice import ADVICE
from praecli.cli.words.clauses import Doubt, Reading
from praecli.cli.words.forms import FORMS, SYNONYMS
from praecli.cli.words.lexicon import Lexicon
from praecli.cli.words.numbers import quantities
from praecli.cli.words.patterns import literals, matches
from praecli.cli.words.pieces import Words
from praecli.cli.words.subjects import subjects, verb_forms
from praecli.cli.words.trials import Trials, spelt
from praecli.core.errors import AmbiguousName, Refusal, UnknownName, Usage
from praecli.core.names import fold, listed, nearest, quoted, title
from praecli.rules.gear import money
from praecli.rules.tables.words import DAMAGE_TYPES

_DOUBTS: dict[Doubt, str] = {
    "intent": "That has not happened yet, so nothing changed.",
    "victim": "That does not say who takes it, so nothing changed. Add `to me`, or `to` and a name.",
    "sharing": "That does not say whose it is, so nothing changed. Say `I`, `we each` or `split`.",
    "name": "That is only part of a name, so nothing changed.",
}
_NAMES = ("SKILL", "ITEM", "CONDITION", "ANY-ABILITY", "WHAT", "DAMAGE", "ELEMENT")
# What a word of each kind may have been about, when nothing else is understood.
_MENTIONS = {
    "MONEY": "spend {MONEY}, gain {MONEY}",
    "BLOW [DAMAGE]": "damage {BLOW} --type {DAMAGE}, damage {BLOW}",
    "N hp|health": "heal {N}, damage {N} --type pure, set hp {N}",
    "N RESOURCE": "gain {RESOURCE} {N}, spend {RESOURCE} {N}",
    "N from|by SCENERY": "damage {N}",
    "fall|fell|slipped|slip|drop|dropped [down] DROP": "roll acrobatics fall {DROP} --apply",
    "attack|attacks|swing|swings|strike|strikes|stab|stabs|charge": "strike",
    "TASK": "roll {TASK}",
    "CONDITION": "condition remove {CONDITION}, condition add {CONDITION}",
    "ABILITY": "ability {ABILITY}",
    "found|find|loot|looted|got|get|gain|take|took|grab|up [N] THING $": "gear add {THING} {N} --load 1/10",
    "N ITEM": "gear add {ITEM} {N}, gear drop {ITEM} {N}",
    "ITEM": "gear drop {ITEM}, gear add {ITEM}",
    "SPAN": "time {SPAN}",
}
_ABOUT = {"TOPIC": "show --only {TOPIC}", "RULE": "rule {RULE}"}
_FOR_A_STORY = (
    "If it changes no number, it needs no command. `prae --help` lists them, and `prae note` keeps a story."
)
_LONGEST_DROPPED = 6
# So many words could mean one of these that finding them in a sentence says nothing.
_IDLE = ("show", "load", "move", "time", "watch", "rule")


def _said(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _named(words: Words) -> str:
    return listed(map(quoted, dict.fromkeys(words)), "or")


class Explainer:
    def __init__(self, words: Words, lexicon: Lexicon, trials: Trials) -> None:
        self._words = [word for word in words if word != ","]
        self._parted, self._lexicon, self._trials = words, lexicon, trials

    def _mentioned(self, table: dict[str, str]) -> Iterator[Words]:
        for pattern, meanings in table.items():
            for start in range(len(self._words)):
                found = matches(pattern, self._words[start:], self._lexicon)
                for match in (one for one in found if not any(value.loose for value in one.values.values())):
                    yield from map(match.spelt, meanings.split(", "))

    def of_a_question(self) -> Refusal:
        offer = self._trials.offer(self._mentioned(_ABOUT), "Would it help to see")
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

    def advised(self) -> Refusal | None:
        for advice in ADVICE:
            for saying in advice.sayings.split(", "):
                for match in matches(saying, self._words, self._lexicon):
                    offers = map(match.spelt, filter(None, advice.offers.split(", ")))
                    return Usage(_said(advice.reason, self._trials.offer(offers)))
        return None

    def of_a_doubt(self, reading: Reading) -> Refusal:
        assert reading.doubt
        offers = [reading.fit.words]
        if reading.doubt == "sharing" and reading.fit.command == "gain":
            offers.insert(0, (*reading.fit.words, "--split"))
        if reading.doubt == "victim":
            offers.append(("landed",))
            if reading.subject.role in ("me", "we", "each", "ally"):
                return Usage(
                    _said(
                        "That is damage dealt, and not taken, so nothing changed.",
                        "If the enemy is in prae's fight, add `to` and their name.",
                        self._trials.offer(offers[1:]),
                    )
                )
        return Usage(_said(_DOUBTS[reading.doubt], self._trials.offer(offers)))

    def of_a_denial(self) -> Refusal | None:
        for word in self._words:
            if fold(word) in english.DENIALS:
                return Usage(
                    f"With {quoted(word)} that is a denial, so nothing changed. "
                    "Type only what happens; `prae undo` takes back the last change."
                )
        for word in self._words:
            if fold(word) in english.HEDGES:
                reason = f"With {quoted(word)} that may not have happened, so nothing changed."
                return Usage(_said(reason, self._trials.offer(self._within()) or "Type it once it has."))
        return None

    def of_a_stranger(self) -> Refusal | None:
        """Someone who has no sheet here does something, or has it done to them."""
        words, lexicon = self._words, self._lexicon
        for subject in subjects(words, lexicon):
            if (
                subject.role in ("enemy", "stranger")
                and not subject.is_known
                and "me" not in map(fold, words)
            ):
                forms = verb_forms(words[subject.length :], has_subject=True)
                if any(one.is_sure for form in forms for one in clauses.readings(["i", *form], lexicon)):
                    return self._has_no_sheet(subject.word)
        for start, word in enumerate(words):
            for thing in lexicon.read("FOE", words[start:]):
                with_me = [*words[:start], "me", *words[start + thing.length :]]
                found = choosing.sure(clauses.readings(with_me, lexicon), self._trials)
                if found and found.fit.command in ("damage", "heal", "condition add", "strike", "ability"):
                    return self._has_no_sheet(thing.text or word)
        return None

    def _has_no_sheet(self, word: str) -> Refusal:
        session = self._lexicon.session
        if enemies := list(session.encounter.seated.throwaways.values()):
            return UnknownName(f"Nobody here is called {quoted(word)}. In the fight are {listed(enemies)}.")
        reason = f"{quoted(word)} has no sheet here, so nothing changed: tell the GM."
        if fold(word) in english.PRONOUNS:
            return UnknownName(reason)
        is_creature = bool(self._lexicon.read("CREATURE", [word]))
        track = (
            ["combat", "add", title(word), "--guard", "8"] if is_creature else ["friend", "add", title(word)]
        )
        is_wanted = session.encounter.fight or not is_creature
        return UnknownName(
            _said(reason, self._trials.offer([track], "Keep count of them with") if is_wanted else "")
        )

    def _known_words(self) -> set[str]:
        """Every word of the tables, of the book's names and of those at the table."""
        lexicon = self._lexicon
        patterns = [
            saying for saying, _ in (*sayings.OWN, *sayings.MINE, *sayings.DONE_TO, *sayings.INCOMING)
        ]
        patterns += [text for form in FORMS.values() for text in (*form.phrases, form.fillers)]
        names = [name for kind in _NAMES for name in vocabulary.of_the_book(lexicon.book, kind)]
        names += [*COMMANDS, *SYNONYMS, *lexicon.session.roster.names().values(), *lexicon.book.gear.aliases]
        names += [name for others in english.OTHER_SKILLS.values() for name in others.split(", ")]
        known = {word for pattern in patterns for word in literals(pattern)}
        return known | {word for name in names for word in fold(name).split()} | english.SMALL_WORDS

    def unknown(self) -> list[str]:
        known = self._known_words() | english.CREATURES | english.ADJECTIVES

        def is_known(word: str) -> bool:
            forms = {fold(word), *english.stems(fold(word), has_subject=True)}
            meanings = self._lexicon.read("TASK|DAMAGE|TOPIC|SOURCE|NAME", [word])
            is_a_unit = money.is_coin(fold(word)) or any(quantities(["1", word]))
            return (
                is_a_unit
                or not word.isalpha()
                or not known.isdisjoint(forms)
                or any(not one.loose for one in meanings)
            )

        return [word for word in self._words if not is_known(word)]

    def _sure(self, words: Words) -> Iterator[Words]:
        """Whatever some words could mean, with each of them accounted for."""
        found = choosing.contenders(clauses.readings(words, self._lexicon), self._trials)
        return (one.fit.words for one in found if one.doubt != "name")

    def respelt(self, wrong: Words) -> Iterator[Words]:
        known = sorted(self._known_words() - english.SMALL_WORDS)
        right = {word: nearest(word, known, 0.74) for word in wrong if word.isalpha() and len(word) > 2}
        if any(near and near != fold(word) for word, near in right.items()):
            yield from self._sure([right.get(word) or word for word in self._words])

    def _within(self) -> Iterator[Words]:
        """What the longest run of the words means, that means a deed."""
        words = self._words
        for dropped in range(1, min(len(words) - 1, _LONGEST_DROPPED + 1)):
            runs = (words[start : len(words) - dropped + start] for start in range(dropped + 1))
            if found := [one for run in runs for one in self._sure(run) if one[0] not in _IDLE]:
                yield from found
                return

    def of_strays(self, readings: Sequence[Reading]) -> Refusal | None:
        """None if nothing at all was understood."""
        best, unknown = next(iter(readings), None), self.unknown()
        strays = [word for word in (best.fit.strays if best else ()) if fold(word) not in english.ARTICLES]
        puzzling = unknown or strays
        if offer := self._trials.offer(self.respelt(puzzling)):
            return UnknownName(f"prae did not understand {_named(puzzling)}. {offer}")
        if best and best.fit.command in ("damage", "incoming") and len(strays) == 1 and strays == unknown:
            types = f"The types of damage are {listed(DAMAGE_TYPES)}."
            return UnknownName(
                _said(
                    f"prae did not understand {_named(strays)}.", types, self._trials.offer([best.fit.words])
                )
            )
        is_near = best is not None and best.fit.left_out and 2 * len(strays) <= len(self._words)
        rivals = (one.fit.words for one in readings if best and one.rank == best.rank and one.fit.left_out)
        offer = (
            (self._trials.offer(rivals) if is_near else "")
            or self._trials.offer(self._within())
            or self._trials.offer(self._mentioned(_MENTIONS))
        )
        if not offer and len(self._words) == 1:
            return None
        way_out = f"`prae {best.fit.command} --help` has examples." if best else _FOR_A_STORY
        reason = (
            f"prae did not understand {_named(puzzling)} there"
            if puzzling
            else "prae cannot read that as a command"
        )
        return (UnknownName if unknown else Usage)(f"{reason}, so nothing changed. {offer or way_out}")
