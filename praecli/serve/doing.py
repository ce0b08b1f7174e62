"""A line from a link, from its words to its answer."""

from collections.abc import Callable, Sequence
from functools import cache

from praecli.actions.players import imagining
from praecli.cli import client, together
from praecli.cli.app import Typed, parse
from praecli.cli.registry import COMMANDS
from praecli.cli.splitting import words_of
from praecli.cli.typography import retyped
from praecli.core.errors import Forbidden, Refusal, Usage
from praecli.core.values import replace
from praecli.game.campaign import Batch
from praecli.game.game import Game
from praecli.game.outcomes import Outcome
from praecli.results.saying import say
from praecli.serve import allowed, telling
from praecli.serve.acting import Acting, LastChange, Tellable
from praecli.serve.happenings import Happenings, Headline, journal_top
from praecli.serve.links import Holder
from praecli.serve.rehearsing import Rehearsal
from praecli.serve.telling import Answer

# A longer line must be a plain command, for to read it as a sentence could take seconds.
MOST_WORDS_OF_A_SENTENCE = 14


def _parsed(meant: client.Meant) -> list[Typed] | str:
    """The commands or, where help was all that was wanted, its text."""
    steps = []
    for words in meant.commands:
        allowed.require_no_file(words)
        if isinstance(typed := parse(words), str):
            return typed
        if typed.ask:
            raise Usage("A page cannot ask for the dice. Give them, as in --dice 7,7,3.")
        steps.append(typed)
    return steps


def _understood(
    words: Sequence[str], do: Callable[[client.Meant], Answer], scratch: Callable[[], Batch]
) -> Answer:
    if len(words) > MOST_WORDS_OF_A_SENTENCE:
        return do(client.Meant([words]))
    return client.understood(words, do, scratch)


def _barred(words: Sequence[str]) -> Forbidden | None:
    """For words that begin with a command that is not a player's."""
    names = (" ".join(words[:length]).lower() for length in (2, 1))
    name = next((one for one in names if one in COMMANDS), None)
    return allowed.not_for_players(name) if name and name not in allowed.PLAYER else None


class Doing:
    def __init__(self, game: Game, happenings: Happenings) -> None:
        self._game, self._happenings = game, happenings
        self.last = LastChange()

    def line(self, holder: Holder, text: str) -> Answer:
        if holder.role == "table":
            raise Forbidden("This link is only for watching. Use a player's, or the GM's.")
        words = retyped(words_of(text))
        allowed.require_no_file(words)
        if not words:
            raise Usage("Type a command, such as: roll lore")
        if holder.role == "gm":
            return _understood(words, self._as_the_gm, self._game.scratch)
        return self._read_for(holder.key, words)

    def _as_the_gm(self, meant: client.Meant) -> Answer:
        if isinstance(steps := _parsed(meant), str):
            return {"lines": steps.splitlines()}
        for step in steps:
            allowed.of_the_gm(step)
        outcomes = (
            together.perform(self._game, meant)[0] if steps[1:] else [self._game.perform(steps[0].call)]
        )
        return telling.of_several(list(map(telling.whole, outcomes)))

    def _read_for(self, key: str, words: Sequence[str]) -> Answer:
        """`use torch` is not the command `use`, so it is the words as they are read that are judged."""
        barred, readings = _barred(words), list[client.Meant]()
        imagined = cache(lambda: imagining.imagined(self._game.session()))

        def carry_out(meant: client.Meant) -> Answer:
            if meant.said:
                readings.append(meant)
            elif barred:
                raise Usage(barred.reason)
            return self._as_a_player(key, meant)

        try:
            return _understood(words, carry_out, lambda: Rehearsal(imagined(), key))
        except Usage:
            if barred and not readings:
                raise barred from None
            raise

    def _as_a_player(self, key: str, meant: client.Meant) -> Answer:
        if isinstance(steps := _parsed(meant), str):
            return {"lines": allowed.help_for_a_player() if steps == parse([]) else steps.splitlines()}
        kinds = [allowed.of_a_player(step.call).kind for step in steps]
        together.require_apart(steps)
        acting = Acting(
            key, [(step.call, self._game.dice_for(step.call.common)) for step in steps], self.last
        )
        call = replace(steps[0].call, typed=meant.said or steps[0].call.typed)
        try:
            outcomes = self._game.transact(call, acting.work)
        except Tellable as tellable:
            raise tellable.refusal from None
        except Refusal as refusal:
            told = telling.of_a_refusal(refusal, acting.foreseen)
            if say(told.reason) != say(refusal.reason):
                self._happenings.tell_the_gm([f"{acting.name} tried `{call.line}`: {say(refusal.reason)}"])
            raise told from None
        if set(kinds) != {"view"} and "dry_run" not in call.common and outcomes:
            self._report(acting, call.line, outcomes)
        return telling.of_several(acting.answers)

    def _report(self, acting: Acting, typed: str, outcomes: Sequence[Outcome]) -> None:
        is_a_change, self.last = acting.last is not self.last, acting.last
        in_full = [text for outcome in outcomes for text in telling.for_the_gm(outcome)]
        self._happenings.tell_the_gm([f"{acting.name}: {typed}", *in_full])
        latest = journal_top(self._game.campaign)
        self._happenings.forget_after(latest)
        for headline in acting.headlines:
            self._happenings.tell_all(Headline(headline, acting.is_in_a_fight, latest if is_a_change else ""))
