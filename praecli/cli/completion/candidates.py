"""What Tab offers. It runs before Typer is imported, from a grammar that the shell's script hands it.

The grammar has a line for each command: its name, a colon, the kinds of its arguments, and its options.
"""

import os
import re
import sys

from praecli.core.errors import Refusal
from praecli.core.names import fold, is_printable
from praecli.store import paths

_OF_THE_TARGET = ("cleanse", "condition remove", "injury remove")


class Line:
    """A command line as far as the cursor, without its quoting."""

    def __init__(self) -> None:
        self.words: list[str] = []
        self.current = ""
        self.quote = ""
        # How much was typed for the current word, and how much of that word bash will leave in place.
        self.typed_length = 0
        self.kept = 0


def _is_quoted(character: str, quote: str) -> bool:
    """A backslash still escapes within double quotes."""
    if quote == '"' and character == "\\":
        return False
    return bool(quote) and character != quote


def split(text: str) -> Line:
    line, escaped = Line(), False
    for character in text:
        line.typed_length += 1
        if escaped or _is_quoted(character, line.quote):
            line.current += character
            escaped = False
        elif character == "\\":
            escaped = True
        elif character in "'\"":
            line.quote = "" if line.quote else character
            line.kept = len(line.current) if line.quote else 0
        elif character.isspace():
            if line.typed_length > 1:
                line.words.append(line.current)
            line.current, line.typed_length, line.kept = "", 0, 0
        else:
            line.current += character
            if character in "=:":
                line.kept = len(line.current)
    line.words = line.words[1:]
    return line


def character_names() -> list[str]:
    from praecli.store.documents import parse, peek_name, read_bytes

    home = paths.home()
    names = [
        peek_name(read_bytes(os.path.join(home, paths.sheet(stem))) or b"", stem) or stem
        for stem in paths.stems(home)
    ]
    fight, config = (
        parse(read_bytes(os.path.join(home, file)) or b"", file) for file in (paths.ENCOUNTER, paths.CONFIG)
    )
    seats = [*fight.get("seats", ()), *fight.get("site", {}).get("bystanders", ())]
    names += [str(seat["sheet"]["name"]) for seat in seats if "sheet" in seat]
    return names + [str(name) for name in config.get("friends", ())]


def _paths(current: str) -> list[str]:
    """Each begins as it was typed, with its tilde."""
    import glob

    folder = current[: current.rfind("/") + 1]
    real = os.path.expanduser(folder)
    names = glob.glob(glob.escape(current.removeprefix(folder)) + "*", root_dir=real or None)
    return [f"{folder}{name}/" if os.path.isdir(real + name) else folder + name for name in names]


def _values(command: str, kind: str, arguments: list[str], current: str, chosen: str | None) -> list[str]:
    if "|" in kind:
        return kind.split("|")
    if kind == "PATH":
        return _paths(current)
    if kind in ("NAME", "NAME=DICE"):
        earlier = current[: current.rfind(",") + 1]
        return [earlier + name for name in character_names()]
    from praecli.cli.completion.offers import words_for

    return words_for(command, kind, arguments, current, chosen)


def _verbs(specs: dict[str, list[str]], group: str) -> list[str]:
    """The words that may follow a command's first word or, with none, all the first words."""
    lead = f"{group} " if group else ""
    return [name.removeprefix(lead).split()[0] for name in specs if name and name.startswith(lead)]


def _options(specs: dict[str, list[str]], name: str) -> dict[str, str]:
    """Each flag of a command, with the kind of its value if it takes one."""
    tokens = (token.partition("=") for token in specs.get(name, []) + specs[""] if token[0] == "-")
    return {flag: kind for flag, _, kind in tokens}


def _spelt_out(words: list[str]) -> list[str]:
    """`--character=mira` is `--character mira`."""
    return [part for word in words for part in (word.split("=", 1) if word.startswith("--") else [word])]


def complete(grammar: str, words: list[str], current: str) -> list[str]:
    specs = {name: spec.split() for name, _, spec in (line.partition(":") for line in grammar.splitlines())}
    name = ""
    arguments: list[str] = []
    chosen: str | None = None
    # The flag whose value comes next.
    waiting = ""
    for word in _spelt_out(words):
        if waiting:
            if waiting in ("-c", "--character") or (waiting in ("-t", "--target") and name in _OF_THE_TARGET):
                chosen = word
            waiting = ""
        elif word.startswith("-"):
            waiting = word if _options(specs, name).get(word) else ""
        elif not arguments and (not name or f"{name} {word}" in specs):
            name = f"{name} {word}".strip()
        else:
            arguments.append(word)
    options = _options(specs, name)
    kinds = [token for token in specs.get(name, []) if token[0] != "-"]
    flag, equals, value = current.partition("=")
    if equals and flag.startswith("--") and options.get(flag) and not waiting:
        return [f"{flag}={word}" for word in complete(grammar, [*words, flag], value)]
    if current.startswith("-") and not waiting:
        return sorted(option for option in options if option.startswith(current) and option.startswith("--"))
    try:
        if waiting:
            found = _values(name, options[waiting], [], current, chosen)
        else:
            found = [] if arguments else _verbs(specs, name)
            if kinds:
                found += _values(name, kinds[min(len(arguments), len(kinds) - 1)], arguments, current, chosen)
    except (Refusal, LookupError, TypeError):
        return []
    wanted = f"{fold(current)} " if current.endswith((" ", "-")) else fold(current)
    return [word for word in dict.fromkeys(found) if is_printable(word) and fold(word).startswith(wanted)]


def _for_bash(word: str, line: Line) -> str:
    """Bash inserts a candidate as it stands, in place of what follows the last =, : or open quote."""
    word = word[line.kept :]
    if line.quote == "'":
        return word.replace("'", "'\\''")
    if line.quote:
        # Inside double quotes a backslash does not disarm !, so the quotes close around it.
        return re.sub(r'["$`\\]', r"\\\g<0>", word).replace("!", '"\\!"')
    # An escaped tilde would no longer be the home folder.
    home = re.match(r"~[\w.-]*/", word)
    lead = home[0] if home else ""
    return lead + "".join(letter if _is_plain(letter) else f"\\{letter}" for letter in word[len(lead) :])


def _is_plain(letter: str) -> bool:
    return letter.isalnum() or not letter.isascii() or letter in "-_=,./"


def answer(args: list[str]) -> None:
    if len(args) == 3:
        shell, grammar, line = args[0], args[1], split(args[2])
        for word in complete(grammar, line.words, line.current):
            sys.stdout.buffer.write(os.fsencode(_for_bash(word, line) if shell == "bash" else word) + b"\n")
