"""Commands as they are typed, from Python."""

from collections.abc import Sequence
from functools import partial
from typing import Any, cast

from praecli.cli import client, scripts, together
from praecli.cli.app import Typed, parse
from praecli.cli.registry import COMMANDS
from praecli.cli.splitting import words_of
from praecli.cli.typography import retyped
from praecli.core.errors import Usage
from praecli.game.game import Game
from praecli.results.report import Mixed, Result


class ScriptResult(Mixed):
    results: Sequence[Result]

    def to_dict(self) -> dict[str, Any]:
        return {"results": [result.to_dict() for result in self.results]}

    def __str__(self) -> str:
        return "\n".join(map(str, self.results))


def _script(game: Game, typed: Typed, lines: list[str]) -> ScriptResult:
    script = scripts.Script(typed, lines)
    script.run(game)
    return ScriptResult([step.outcome.result for step in script.done if not isinstance(step, str)])


def _command(game: Game, meant: client.Meant) -> Result:
    if len(meant.commands) > 1:
        return ScriptResult([outcome.result for outcome in together.perform(game, meant)[0]])
    (words,) = meant.commands
    typed = parse(words)
    if isinstance(typed, Typed) and typed.call.command.name == "run":
        return _script(game, typed, scripts.read(str(typed.call.arguments[0])))
    if isinstance(typed, str) or scripts.needs_a_terminal(typed):
        raise Usage(f"`{' '.join(['prae', *words])}` needs a terminal. Type it in one.")
    return game.perform(typed.call).result


def run(game: Game, text: str) -> Mixed:
    """Do any command as it is typed, with or without the word `prae`.

    Several lines are a script, and so one change. Its result has each line's as `results`.
    """
    if not isinstance(game, Game) or not isinstance(text, str):
        raise TypeError('run takes a Game and some text, as in: run(game, "roll lore -c mira")')
    if len(text.strip().splitlines()) > 1 or not (words := words_of(text)):
        return _script(game, Typed(COMMANDS["run"].call(["-"])), scripts.within_limit(text))
    return cast(Mixed, client.understood(retyped(words), partial(_command, game), game.scratch))
