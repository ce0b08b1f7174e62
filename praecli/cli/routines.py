"""The commands that only a terminal has: those that edit, play and run."""

from typing import Annotated

from praecli.actions.parameters import Flag, Phrase, Text
from praecli.actions.sheets.characters import ToEdit
from praecli.cli import client
from praecli.cli.app import Typed
from praecli.core.errors import Refusal
from praecli.core.values import replace
from praecli.game.calls import Declared


def edit(
    typed: Typed,
    name: Annotated[str | None, Text("NAME")] = None,
    *,
    homebrew: Annotated[bool, Flag("Edit homebrew.toml instead.")] = False,
) -> int:
    """Open a sheet in your editor, and check it afterwards.

    prae edit
    """
    from praecli.actions.sheets import characters
    from praecli.cli import editor
    from praecli.views.characters import path, verified

    program, game = editor.chosen(), client.open_game()
    call = replace(
        typed.call, command=Declared(characters.materialise, path), arguments=[name, homebrew], options={}
    )
    found = game.perform(call).result
    assert isinstance(found, ToEdit)
    editor.edit(program, found.path)
    call = replace(call, command=Declared(characters.verify, verified), arguments=[found.key])
    return client.present(game.perform(call), typed.json)


def edit_encounter(typed: Typed, name: Annotated[str, Phrase("ENCOUNTER")]) -> int:
    """Open a prepared encounter in your editor, and check it afterwards.

    prae encounter edit ford
    """
    from praecli.actions.encounters import preparing
    from praecli.cli import editor
    from praecli.views.encounters import plan

    program, game = editor.chosen(), client.open_game()
    path = preparing.path_of(game.session(), name)
    editor.edit(program, path)
    call = replace(typed.call, command=Declared(preparing.show, plan), arguments=[path], options={})
    return client.present(game.perform(call), typed.json)


def play(typed: Typed) -> int:
    """A prompt that stays open through the game.

    It takes the same commands without the word `prae`. Leave with `quit` or Ctrl-D.

    prae play
    """
    from praecli.cli.prompt import loop

    return loop(typed)


def run(typed: Typed, file: Annotated[str, Text("PATH")]) -> int:
    """Run a script of commands as one change; - reads standard input.

    It stops at the first refusal and saves nothing. One `undo` takes back a whole script.

    prae run prep.prae --seed 7
    """
    from praecli.cli import scripts
    from praecli.cli.dispatch import tidy_if_terminated

    script = scripts.Script(typed, scripts.read(file))
    try:
        with tidy_if_terminated():
            script.run(client.open_game())
    except Refusal:
        script.present(exports=False)
        raise
    return script.present()
