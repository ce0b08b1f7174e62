"""What some words mean. They change a sheet only if each is accounted for, and no other reading is close."""

from collections.abc import Callable

from praecli.cli.app import Unparsed
from praecli.cli.registry import COMMANDS, subcommands
from praecli.cli.words import choosing, clauses, english, provisos, questions, sieves
from praecli.cli.words.advice import ADVICE, CAUTIONS
from praecli.cli.words.clauses import Reading
from praecli.cli.words.lexicon import Lexicon
from praecli.cli.words.pieces import Words, first_of, has_any
from praecli.cli.words.refusing import Explainer
from praecli.cli.words.tidying import tidied
from praecli.cli.words.trials import Trials
from praecli.core.dice import WrongDice
from praecli.core.errors import Refusal, Usage
from praecli.game.campaign import Batch

_MOST_WORDS, _LONGEST_WORD = 40, 200
_NAMING = {
    "gear add": {"--load"},
    "gear buy": {"--load"},
    "combat add": {"--hp", "--guard", "--armor", "--pool", "--damage"},
    "injury add": {"--recovery"},
}
# They search for any words themselves.
_LOOKING = ("rule", "gear shop")
# Their words are not the grammar's to judge.
_FREE_TEXT = ("time", "note", "run", "new", "rename")


def plain(
    args: Words, refusal: Refusal, scratch: Callable[[], Batch], chosen: str | None = None
) -> list[list[str]]:
    """The plain commands that some words mean, or a better refusal than the one that they got as typed.

    With none, that refusal should stand. `chosen` is whom a script is run for.
    """
    if len(args) > _MOST_WORDS or any(len(word) > _LONGEST_WORD for word in args):
        return []
    line = tidied(args)
    if not 0 < len(line.words) <= _MOST_WORDS:
        return []
    if chosen and not line.chosen:
        line = line._replace(shared=[*line.shared, ["--character", chosen]])
    lexicon = Lexicon(scratch().session(line.chosen), sieves.READERS | provisos.READERS)
    trials = Trials(line, scratch)
    if questions.is_asked(line, lexicon):
        meant = [questions.answer(line.words, lexicon, trials)]
    else:
        meant = _stated(line.words, refusal, lexicon, trials)
    commands = [line.after(command) for command in meant]
    return [] if commands == [list(args)] else commands


def _stated(words: Words, refusal: Refusal, lexicon: Lexicon, trials: Trials) -> list[Words]:
    readings, explainer = clauses.readings(words, lexicon), Explainer(words, lexicon, trials)
    if caution := explainer.advised(CAUTIONS):
        raise caution
    contenders = choosing.contenders(readings, trials)
    if len(contenders) == 1 and contenders[0].is_sure:
        _require_last_turn(contenders[0], words, lexicon)
        return [contenders[0].fit.words]
    if len(contenders) > 1 and (contenders[0].doubt != "name" or contenders[0].said):
        raise explainer.of_a_tie(contenders)
    if parts := choosing.several(words, lexicon, trials):
        return [part.fit.words for part in parts]
    if advice := explainer.advised(ADVICE):
        raise advice
    if readings and _is_a_new_name(readings[0]):
        return [readings[0].fit.words]
    if _knows_best(words, refusal):
        return []
    if len(contenders) == 1:
        raise explainer.of_a_doubt(contenders[0])
    if explained := explainer.of_a_part() or explainer.of_a_denial() or explainer.of_another():
        raise explained
    if readings and readings[0].said and readings[0].fit.command in _LOOKING and not readings[0].fit.left_out:
        return [readings[0].fit.words]
    if explained := explainer.of_a_name(readings) or explainer.of_strays(readings):
        raise explained
    return []


def _knows_best(words: Words, refusal: Refusal) -> bool:
    """A command that was typed as one, and not as a sentence, says best what is wrong with its words."""
    if isinstance(refusal, WrongDice):
        return True
    if first_of(words) not in COMMANDS and not subcommands(first_of(words)):
        return False
    if isinstance(refusal, Unparsed):
        return "extra argument" not in str(refusal)
    # An option such as --at or --with makes no sentence.
    inner = [word for word in words[1:-1] if not word.startswith("--")]
    is_sentence = first_of(words) == "my" or has_any(inner, english.SMALL_WORDS)
    return first_of(words) in _FREE_TEXT or not is_sentence


def _is_a_new_name(reading: Reading) -> bool:
    """An item or an enemy that no table holds is known by the numbers that come with its name."""
    fit = reading.fit
    is_described = fit.command in _NAMING and not _NAMING[fit.command].isdisjoint(fit.words)
    is_named = bool(fit.strays) and not fit.left_out and not has_any(fit.strays, english.DENIALS)
    return is_described and is_named and reading.doubt is None


def _require_last_turn(reading: Reading, words: Words, lexicon: Lexicon) -> None:
    if reading.fit.command != "next" or not has_any(words, ("round",)):
        return
    fight = lexicon.session.encounter.fight
    if fight and fight.turn != fight.keys[-1]:
        raise Usage("A round begins once everyone has had their turn. Pass this one with: prae next")
