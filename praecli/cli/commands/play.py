"""play and run."""

from praecli.cli.jobs import Options, Routine
from praecli.cli.options import argument


def play() -> Routine:
    """A prompt that stays open through the game.

    It takes the same commands without the word `prae`. Leave with `quit` or Ctrl-D.

    prae play
    """

    def start(options: Options) -> int:
        from praecli.cli.prompt import loop

        return loop(options)

    return Routine(start)


def run(file: str = argument("PATH")) -> Routine:
    """Run a script of commands as one change; - reads standard input.

    It stops at the first refusal and saves nothing. One `undo` takes back a whole script.

    prae run prep.prae --seed 7
    """

    def start(options: Options) -> int:
        from praecli.cli.scripts import run_script

        return run_script(file, options)

    return Routine(start)
