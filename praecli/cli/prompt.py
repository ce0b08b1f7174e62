"""Table mode: one prompt, each line through the same dispatcher as the shell's."""

import gc
import os
import shlex
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from random import Random
from typing import TYPE_CHECKING

from praecli.actions.sheets import summary
from praecli.cli import client, terminal
from praecli.cli.app import Typed
from praecli.cli.completion import candidates
from praecli.cli.dispatch import finish
from praecli.cli.registry import NO_NAMES, SHARED
from praecli.cli.splitting import words_of
from praecli.cli.typography import retyped
from praecli.core.errors import Refusal, Usage
from praecli.results.saying import say
from praecli.rules.character import turn
from praecli.rules.character.model import Character
from praecli.rules.character.turn import Left
from praecli.store import paths
from praecli.views.changes import harmless
from praecli.views.layout.text import fitted, width
from praecli.views.summary import screen as views
from praecli.views.turns import ledger

if TYPE_CHECKING:
    from prompt_toolkit.completion import Completer

    from praecli.engine.fights import Fight


def _turn_line(fight: "Fight", current: Character) -> str:
    whose, left = f"{current.name}'s turn", turn.left(current)
    if fight.between:
        whose, left = "the others act", Left(0, 0, 0, left.reaction)
    parts = [(0, f"round {fight.round}"), (2, whose)]
    if not current.is_friend:
        parts.append((1, ledger(left)))
    return fitted(parts, width() - 1)


def status_line(chosen: str | None) -> str:
    session = client.open_game().session(chosen)
    try:
        lines = [views.status(summary.of_key(session, session.key()))]
        if fight := session.encounter.fight:
            lines.append(_turn_line(fight, session.open(fight.turn)))
    except Refusal as refusal:
        lines = [say(refusal.reason)]
    return "\n".join(map(harmless, lines))


def _completer() -> "Completer":
    from prompt_toolkit.completion import CompleteEvent, Completer, Completion
    from prompt_toolkit.document import Document

    from praecli.cli.completion.scripts import grammar

    class Words(Completer):
        def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterable[Completion]:
            line = candidates.split(f"prae {document.text_before_cursor}")
            for found in candidates.complete(grammar(), line.words, line.current):
                typed = f'"{found}"' if "'" in found and '"' not in found else shlex.quote(found)
                yield Completion(typed, -line.typed_length, display=found)

    return Words()


def _reader(status: Callable[[], str]) -> Callable[[], str]:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.history import FileHistory, History, InMemoryHistory

    history: History = InMemoryHistory()
    with suppress(OSError):
        if os.path.isdir(paths.home()):
            path = os.path.join(paths.make_private(paths.home()), "history")
            open(path, "ab").close()
            history = FileHistory(path)
    session: PromptSession[str] = PromptSession(
        history=history, completer=_completer(), complete_while_typing=False
    )
    # Worked out as each prompt appears, not at every key.
    return lambda: session.prompt("prae> ", bottom_toolbar=status())


def _lines(status: Callable[[], str]) -> Iterator[str]:
    if not terminal.is_interactive():
        # Like a script, piped lines are UTF-8 whatever the system's own encoding is.
        for piped in sys.stdin.buffer:
            yield from piped.decode("utf-8-sig", "surrogateescape").splitlines()
        return
    terminal.write(["Type commands without the word prae. `help` shows some; `quit` or Ctrl-D leaves."])
    read = _reader(status)
    while True:
        try:
            # A paste arrives whole, with all its lines.
            yield from read().splitlines()
        except KeyboardInterrupt:
            continue
        except EOFError:
            return


def _at_the_prompt(words: list[str]) -> list[str]:
    """At the table, `new round` and its like are no characters' names."""
    verb, *rest = [word.lower() for word in words] or [""]
    meant = NO_NAMES.get(" ".join(rest)) if verb == "new" else None
    return meant.split() if meant else words


def _chooses_someone(words: list[str]) -> bool:
    """`use rope` does not."""
    if words[:1] != ["use"] or not words[1:] or "--turn" in words:
        return words[:1] in (["new"], ["use"])
    with suppress(Refusal):
        return bool(client.open_game().session().key(words[1]))
    return False


def _places() -> dict[str, int] | None:
    """Where everyone stands, so that the map can be drawn again once someone has moved."""
    with suppress(Refusal):
        fight = client.open_game().session().encounter.fight
        if fight and fight.board:
            return {key: place.at for key, place in fight.board.places.items()}
    return None


def loop(typed: Typed) -> int:
    gc.enable()
    client.open_game().prepare()
    common = typed.call.common
    chosen, seeds = common.get("character"), Random(common.get("seed"))
    given = {"json": typed.json, "ask": typed.ask, **common}
    flags = [slot.flags[0] for name, slot in SHARED.items() if given.get(name) is True]

    def status() -> str:
        return status_line(chosen)

    for line in _lines(status):
        try:
            words = _at_the_prompt(words_of(line))
            chooses = chosen is not None and _chooses_someone(retyped(words))
            if words[:1] == ["play"]:
                raise Usage("You are already at the table. `quit` leaves it.")
        except Refusal as refusal:
            terminal.refuse(refusal, typed.json)
            continue
        if words in (["quit"], ["exit"], ["q"], ["bye"]):
            break
        early = ["-c", chosen] if chosen else []
        if "seed" in common:
            early += ["--seed", str(seeds.randrange(10**9))]
        places = _places()
        if words and not finish([*flags, *early, *words]):
            chosen = None if chooses else chosen
            if (
                places
                and not typed.json
                and words[0] not in ("map", "place", "put")
                and _places() not in (places, None)
            ):
                finish(["map"])
    return 0
