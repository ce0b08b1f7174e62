"""Answering a question, which changes nothing."""

import re
from collections.abc import Iterator

from praecli.cli.words import clauses, english, sayings
from praecli.cli.words.clauses import Reading
from praecli.cli.words.lexicon import Lexicon
from praecli.cli.words.patterns import matches
from praecli.cli.words.pieces import Words, first_of, has_any, without_commas
from praecli.cli.words.refusing import Explainer
from praecli.cli.words.tidying import Line
from praecli.cli.words.trials import Trials
from praecli.core.names import fold

_ASKED = sayings.rows(
    {
        "what does|do|did|would RULE do|mean|give|cost [me] [again] $": "rule {RULE}",
        "how does|do RULE work $": "rule {RULE}",
        "what is|are RULE $, how much does RULE cost $": "rule {RULE}",
        "what is|are my SKILL $, how good am i at SKILL $": "show --only {SKILL}",
        "how many dice [do] [i] [have|get|roll] for|in|on SKILL $": "show --only {SKILL}",
        "what is my passive": "passive",
        "how much is|are|for ITEM $, how much does|do ITEM cost $": "gear shop {ITEM}",
        "what does|do ITEM cost $, what is price|cost of ITEM $, what is ITEM worth $": "gear shop {ITEM}",
        "how much [mana] does|would RITUAL cost": "ritual {RITUAL}",
        "how much is|for RITUAL, what does RITUAL cost": "ritual {RITUAL}",
        "what can i buy $, what is for sale $": "gear shop",
        "can i afford": "gear buy",
        "can i afford ABILITY|REACTION $": "options",
        "do i have enough [momentum|mana] for|to ABILITY|REACTION": "options",
        "how much [could|would|will|can|do] i get for, how much is my": "gear sell",
        "does|do|would|will|did|is N hit|hits|beat|miss|enough": "incoming {N}",
        "does|would N get|land, N hit|hits": "incoming {N}",
        "what is|are [my] odds|chance|chances [of|on|for|to] [making|passing|make|pass]": "odds",
        "what is|are [my] odds|chance|chances [of|to] hit|hitting": "strike --preview",
        "how likely [am] [i] [is] [to]": "odds",
        "what is tn|dc [for|to|of], how hard is [it] [to], what do|would i need to [roll] [to|for]": "tn",
        "what is tn|dc [for|of] [blast]": "blast",
        "how far|high can i TASK $": "tn {TASK}",
        "how much can i lift $": "tn force deadlift",
        "how far|fast can i move|go|walk $, how fast am i $": "show --only pace",
        "how far can i|we travel|walk|go|get in": "travel",
        "how long [does|will|would] [it] [take] [is|for|to] [walk|travel|go] MILES": "travel --miles {MILES}",
        "how far can i|we travel|walk|go|get in day $": "travel 8",
        "how far": "map distance",
        "how bad is DROP fall $": "tn acrobatics fall {DROP}",
        "what can i do, what are my options|actions, what do i have left $, what is left $": "options",
        "do|can i [still] have|use action|move|focus|reaction [left] $": "options",
        "can i [still] react|act|move $": "options",
        "have i used|spent action|move|focus|reaction [yet] $": "options",
        "whose turn|go [is] [it] $, who is next|up|first $, is it my turn|go [yet] $, am i up $": "combat",
        "what|which round [is|are] [it|we|this] [in] $, what is order $, is fight|combat over $": "combat",
        "what time|day is it $, what is time $": "time",
        "where can i go $": "map --moves",
        "what is|are in my bag|pack|backpack|inventory $, what am i carrying $": "load",
        "what do i have|carry|own $, what gear|items do i have $, how much can i carry $": "load",
        "who am i $, how am i [doing] $, what are my skills|stats $": "show",
        "who is here|playing $, who are my friends $": "friend",
        "what [just] happened $, what did i [just] do|roll $": "log",
        "[when] do|can|did i|we level [up] $": "show --only xp",
        "how do i": "rule",
        "what happens at|when|if [i] [hit|reach|drop|am] [to|at|below] 0 [hp] $": "rule dying",
        "what happens when|if|while [i] [am|get|become] CONDITION $": "rule {CONDITION}",
        "how long does|do|will RULE last|burn $": "rule {RULE}",
        "how much xp|experience [do] [i] [need] until|to|for [next] level [up] $": "show --only xp",
        "what do|would i need to [roll] [to] make|pass|beat": "odds",
        "what do i roll for|on SKILL $": "show --only {SKILL}",
        "would|will|does AMOUNT [DAMAGE] [damage] kill|drop|down ME $": "damage {AMOUNT} {DAMAGE}",
        "how many toks|nights|gold in|is|are|to night|lunar|solar|gold|1 [night|gold] $": "rule money",
    }
)
# What follows one of these is tried, and not done.
_SUPPOSING = (
    "can|could|should|shall|may|would|will|do i|we",
    "what [would] [happens|happen] if",
    "if",
    "is it ok|okay|possible|worth [to]",
    "how much [do|would] [i] [get] if",
)
# As in `I have two, right` and `if I move do I bleed`.
_ASKING_LATE = r" ((do|am|can) i|is it|right)$|^if .* ((do|am|can|will|would) i|how|what) "
# With these and a topic, nothing more is being asked.
_ABOUT_MY_SHEET = english.ARTICLES | english.word_set(
    "what which how much many is are am do does have has got left i me any on in at still now right "
    "current currently remaining total max maximum score value bonus modifier stacks of there again "
    "carry carrying know spare badly"
)


def is_asked(line: Line, lexicon: Lexicon) -> bool:
    first, second = first_of(line.words), first_of(line.words[1:])
    is_tagged = re.search(_ASKING_LATE, " ".join(line.words).lower())
    if line.has_question_mark or first in english.QUESTION_WORDS or is_tagged:
        return True
    if first not in english.AUXILIARIES:
        return False
    if second in ("i", "we", "you", "they"):
        return True
    # `do 5 damage`, `could not sleep` and `Will takes 5` ask nothing.
    return (
        first not in ("am", "do", "have") and second not in ("not", "have") and not _is_a_name(first, lexicon)
    )


def _about_a_sheet(words: Words, lexicon: Lexicon) -> Iterator[Words]:
    """One topic, and perhaps whose it is."""
    rest = [word for word in words if fold(word) not in _ABOUT_MY_SHEET]
    name = next((word.removesuffix("'s") for word in rest if _is_a_name(word, lexicon)), None)
    rest = [word for word in rest if not _is_a_name(word, lexicon)]
    own = lexicon.of(name) if name else lexicon
    for topic in own.read("TOPIC", rest):
        if topic.length == len(rest) and not topic.guessed:
            yield ["show", *([name] if name else []), "--only", topic.text]


def _is_a_name(word: str, lexicon: Lexicon) -> bool:
    return any(not one.loose for one in lexicon.read("NAME", [word.removesuffix("'s")]))


def _as_a_question(reading: Reading, trials: Trials) -> Words:
    """The odds in place of a roll, and a dry run in place of a deed."""
    fit = reading.fit
    words = [word for word in fit.words if word not in ("--cast", "--go", "--apply")]
    if fit.command == "roll" and "--dice" not in words:
        words[0] = "tn" if "--apply" in fit.words else "odds"
    elif fit.command in ("strike", "scold") and "--dice" not in words and "--preview" not in words:
        words.append("--preview")
    if fit.looks:
        return words
    trial = trials.of(words)
    return [*words, "--dry-run"] if trial.acts or trial.refusal else words


def _supposed(words: Words, lexicon: Lexicon) -> Reading | None:
    """The statement within a question."""
    starts = [0, *(match.length for opening in _SUPPOSING for match in matches(opening, words, lexicon))]
    ends = [len(words)]
    if first_of(words) == "if":
        # In `if I take 12 am I dying`, the supposition ends where the asking begins.
        openers = english.AUXILIARIES | english.QUESTION_WORDS
        ends += [place for place, word in enumerate(words) if fold(word) in openers and place > 2]
    runs = (words[start:end] for end in ends for start in starts)
    return next((one for run in runs for one in clauses.readings(run, lexicon) if one.is_sure), None)


def answer(words: Words, lexicon: Lexicon, trials: Trials) -> Words:
    """The command that answers it."""
    words = without_commas(words)
    asked = [one for one in clauses.ranked(clauses.of_rows(_ASKED, words, lexicon)) if not one.fit.faulty]
    about = next(_about_a_sheet(words, lexicon), None)
    is_mine = has_any(words, ("my", "i", "me", "left"))
    if about and (not asked or (is_mine and asked[0].fit.command == "rule")):
        return about
    reading = asked[0] if asked else _supposed(words, lexicon)
    if reading is None:
        raise Explainer(words, lexicon, trials).of_a_question()
    return _as_a_question(reading, trials)
