"""What words that could not be read may have meant. A guess is only ever offered."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import islice, product

from praecli.cli import vocabulary
from praecli.cli.registry import COMMANDS
from praecli.cli.words import choosing, clauses, english, sayings, strangers
from praecli.cli.words.forms import FORMS, SYNONYMS
from praecli.cli.words.lexicon import Lexicon
from praecli.cli.words.numbers import quantities
from praecli.cli.words.patterns import Match, literals, matches
from praecli.cli.words.pieces import Words
from praecli.cli.words.trials import Trials
from praecli.core.names import fold, nearest
from praecli.rules.gear import money

_NAMES = ("SKILL", "ITEM", "CONDITION", "ANY-ABILITY", "WHAT", "DAMAGE", "ELEMENT")
_GETTING = "found|find|loot|looted|got|get|gain|take|took|grab|up"
_BUYING = "buy|buying|bought|haggle|haggled|talked|pay|paid|shop|store|merchant|costs|cost"
# What some words anywhere in a line may be about. Those that an & joins must all be there.
SURE_SIGNS = {
    "MONEY & sell|sold|selling|buys & CARRIED": "gear sell {CARRIED} --for {MONEY}",
    f"MONEY & {_BUYING} & [N] ITEM": "gear buy {ITEM} {N} --for {MONEY}",
    f"{_BUYING} & [N] [days] [of] ITEM": "gear buy {ITEM} {N}",
    f"{_GETTING} & ITEM & for MONEY": "gear buy {ITEM} --for {MONEY}",
    f"{_GETTING} NEW-ITEM worth MONEY": "gear add {NEW-ITEM} --load 1/10 --cost {MONEY}",
    "opportunity attack": "punish",
    "jump|jumped|leap|leapt down|off & DROP": "roll acrobatics fall {DROP} --apply",
    "HALF & DAMAGE & half|halved": "damage {HALF} --type {DAMAGE}",
    "pickpocket|pickpocketed|lift|swipe MONEY": "gain {MONEY}",
    "hit|hits|bites|attacks & ME for AMOUNT": "damage {AMOUNT}",
    "take|took AMOUNT from": "damage {AMOUNT}",
    "MONEY & split|share|divide|between": "gain {MONEY} --split",
    "SIGNED [to] STAT & LASTING": "bonus {STAT} {SIGNED} {LASTING}",
    "SIGNED [to] STAT": "bonus {STAT} {SIGNED}",
    "SKILL check|roll|test & tn|dc N": "roll {SKILL} --tn {N}",
    "SKILL check|roll|test": "roll {SKILL}",
    "found|find|loot|looted & potion & MONEY": "gain {MONEY}",
    "heal|heals|healed|potion|patch|patches & ALLY & N": "heal {N} --target {ALLY}",
    "heal|heals|healed|potion|patch|patches & N": "heal {N}",
}
AMOUNTS = {"MONEY": "spend {MONEY}, gain {MONEY}"}
DEEDS = {
    **AMOUNTS,
    "BLOW DAMAGE": "damage {BLOW} --type {DAMAGE}",
    "BLOW": "damage {BLOW}",
    "ME for AMOUNT": "damage {AMOUNT}, heal {AMOUNT}",
    "N hp|health": "heal {N}, damage {N} --type pure, set hp {N}",
    "N RESOURCE": "gain {RESOURCE} {N}, spend {RESOURCE} {N}",
    "N from|by SCENERY": "damage {N}",
    "fall|fell|slipped|slip|drop|dropped [down] DROP": "roll acrobatics fall {DROP} --apply",
    "initiative|init|ambush|ambushed": "combat start",
    "we|i won|win": "combat end",
    "i attack|swing|stab|charge": "strike",
    "TASK": "roll {TASK}",
    "CONDITION": "condition remove {CONDITION}, condition add {CONDITION}",
    "ABILITY": "ability {ABILITY}",
    "SPAN": "time {SPAN}",
    "N ITEM": "gear add {ITEM} {N}, gear drop {ITEM} {N}",
    f"{_GETTING} ITEM": "gear add {ITEM}",
    f"{_GETTING} [N] NEW-ITEM $": "gear add {NEW-ITEM} {N} --load 1/10",
    "lose|lost|leave|left|break|broke|drop|dropped & CARRIED": "gear drop {CARRIED}",
}
TOPICS = {
    "did|have i": "log",
    "SKILL check|roll|test": "roll {SKILL}",
    "odds|chance|chances & SKILL": "odds {SKILL}",
    "hit ME": "show --only guard",
    "buy|bought|afford|cheaper|cost|costs|price|back & ITEM": "gear shop {ITEM}, show --only money",
    "REACTION & twice|again|another": "rule reaction",
    "TOPIC": "show --only {TOPIC}",
    "RULE": "rule {RULE}",
}
# Each run of words is read afresh, which for a long line would take seconds.
_LONGEST_SEARCHED, _LONGEST_DROPPED = 12, 6
# So many words could mean one of these that finding them in a sentence says nothing.
_IDLE = ("show", "load", "move", "time", "watch", "rule")


class Guesser:
    def __init__(self, words: Words, lexicon: Lexicon, trials: Trials) -> None:
        self._words, self._lexicon, self._trials = words, lexicon, trials

    @cached_property
    def _known(self) -> set[str]:
        """Every word of the tables, of the book's names and of those at the table."""
        lexicon = self._lexicon
        rows = (*sayings.OWN, *sayings.MINE, *sayings.DONE_TO, *sayings.INCOMING)
        patterns = [saying for saying, _ in rows]
        patterns += [text for form in FORMS.values() for text in (*form.phrases, form.fillers)]
        names = [name for kind in _NAMES for name in vocabulary.of_the_book(lexicon.book, kind)]
        names += [*COMMANDS, *SYNONYMS, *lexicon.session.roster.names().values(), *lexicon.book.gear.aliases]
        names += [name for others in english.OTHER_SKILLS.values() for name in others.split(", ")]
        known = {word for pattern in patterns for word in literals(pattern)}
        return known | {word for name in names for word in fold(name).split()}

    def _is_known(self, word: str) -> bool:
        if not word.isalpha() or strangers.is_creature(word) or money.is_coin(fold(word)):
            return True
        forms = {fold(word), *english.stems(fold(word), has_subject=True)}
        if forms & (self._known | english.SMALL_WORDS | english.ADJECTIVES) or any(quantities(["1", word])):
            return True
        return any(not one.loose for one in self._lexicon.read("TASK|DAMAGE|TOPIC|SOURCE|NAME", [word]))

    def unknown(self) -> list[str]:
        """The words that mean nothing anywhere."""
        return [word for word in self._words if not self._is_known(word)]

    def _meanings(self, words: Words) -> Iterator[Words]:
        found = choosing.contenders(clauses.readings(words, self._lexicon), self._trials)
        return (one.fit.words for one in found if one.doubt not in ("name", "victim"))

    def respelt(self, wrong: Words) -> Iterator[Words]:
        known = sorted(self._known - english.SMALL_WORDS)
        right = {word: nearest(word, known, 0.74) for word in wrong if word.isalpha() and len(word) > 2}
        if any(near and near != fold(word) for word, near in right.items()):
            yield from self._meanings([right.get(word) or word for word in self._words])

    def within(self) -> Iterator[Words]:
        """The meaning of the longest run of the words that means a deed."""
        words = self._words
        if len(words) > _LONGEST_SEARCHED:
            return
        for dropped in range(1, min(len(words) - 1, _LONGEST_DROPPED + 1)):
            runs = (words[start : len(words) - dropped + start] for start in range(dropped + 1))
            if found := [one for run in runs for one in self._meanings(run) if one[0] not in _IDLE]:
                yield from found
                return

    def of_parts(self, parts: Iterable[Words]) -> Iterator[Words]:
        """What each part of the line means by itself."""
        for part in parts:
            yield from (one for one in self._meanings(part) if one[0] not in _IDLE)

    def _anywhere(self, pattern: str) -> list[Match]:
        starts = range(len(self._words))
        found = (one for start in starts for one in matches(pattern, self._words[start:], self._lexicon))
        return [one for one in found if not any(value.loose for value in one.values.values())]

    def mentioned(self, table: Mapping[str, str]) -> Iterator[Words]:
        for signs, meanings in table.items():
            for found in product(*map(self._anywhere, signs.split(" & "))):
                together = Match(values={kind: value for one in found for kind, value in one.values.items()})
                yield from map(together.spelt, meanings.split(", "))

    def surely_mentioned(self) -> Iterator[Words]:
        """The first row that fits says most, and the first match of it."""
        return islice(self.mentioned(SURE_SIGNS), 1)
