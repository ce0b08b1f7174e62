"""A game, and a character in one."""

import os
import threading
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import TYPE_CHECKING, Unpack, cast

from praecli.actions.parameters import Common
from praecli.actions.session.current import Manner, Session
from praecli.core.dice import Dice, TypedDice
from praecli.core.errors import Refusal
from praecli.core.values import Value, replace
from praecli.game.calls import COMMON, Call, Declared, common_of
from praecli.game.campaign import Batch, Campaign
from praecli.game.commands import Commands
from praecli.game.keepers import InMemory, OnDisk
from praecli.game.outcomes import Outcome
from praecli.results.saying import say
from praecli.store import paths

if TYPE_CHECKING:
    from praecli.actions.fights.options import Act, Played


# The commands that need no home to be there yet.
MAKE_A_HOME = ("new", "completions")


class Surroundings(Value):
    """What a terminal adds to a game."""

    # Whom PRAE_CHARACTER names.
    preferred: str | None = None
    # Hears of what befell a file, such as a save that had been cut short.
    warn: Callable[[str], None] | None = None
    # Hears how many of how many fights have been played.
    progress: Callable[[int, int], None] | None = None


def dice_for(common: Common, seed: int) -> Dice:
    """`seed` is for a command that gives none of its own."""
    own, faces = common.get("seed"), common.get("dice")
    seed = seed if own is None else own
    return Dice(seed) if faces is None else TypedDice(seed, cast("Sequence[int]", faces))


class Game(Commands):
    """A campaign to play in. Each command is a method, done as the character in use. Threads may share it.

    Make one with `Game.open`, or as the `copy` of another.
    """

    def __init__(self, keeper: OnDisk | InMemory, seed: int | None, surroundings: Surroundings) -> None:
        self._keeper, self._surroundings = keeper, surroundings
        self._manner = Manner(preferred=surroundings.preferred, progress=surroundings.progress)
        seed = common_of({"seed": seed}).get("seed")
        self._lock, self._seed = threading.Lock(), seed
        self._seeds, self._seeds_of_copies = Random(seed or 0), Random(f"copies {seed}")

    @classmethod
    def open(
        cls,
        home: str | os.PathLike[str] | None = None,
        *,
        seed: int | None = None,
        surroundings: Surroundings | None = None,
    ) -> "Game":
        """The game in a folder, or else in the usual home. Each act is saved there, as a command's is."""
        surroundings = surroundings or Surroundings()
        if home is None:
            folder = paths.home()
            missing = f"PRAE_HOME is {folder}, which is not a folder." if paths.is_chosen() else None
        else:
            folder = os.path.abspath(os.path.expanduser(home))
            missing = f"{folder} is not a folder."
        refusal = f"{missing} Correct it, or start it with `prae new`." if missing else None
        return cls(OnDisk(folder, refusal, surroundings.warn or warnings.warn), seed, surroundings)

    def copy(self, *, seed: int | None = None) -> "Game":
        """A twin in memory, with this game's history, which never touches the disk.

        Each copy has dice of its own, and they are repeatable if this game's are.
        """
        if seed is None and self._seed is not None:
            seed = self._seeds_of_copies.getrandbits(32)
        return Game(self._keeper.twin(), seed, self._surroundings)

    @property
    def campaign(self) -> Campaign:
        """Everything at the table as it now stands, as frozen values."""
        self.prepare()
        return self._keeper.now()

    def character(self, name: str) -> "CharacterHandle":
        """Someone to do commands as, named in any way that -c takes."""
        self.prepare()
        with _worded():
            self.session().anyone(COMMON["character"].read(name))
        return CharacterHandle(self, name)

    def play(self, act: "Act", **common: Unpack[Common]) -> "Played":
        """Do one of the acts that `options` has listed."""
        from praecli.actions.fights import options
        from praecli.views.options import played

        if not isinstance(act, options.Act):
            raise TypeError(
                f"play takes one of the acts from options(), not {act!r}. Words go to praecli.run."
            )
        command = Declared(options.play, played)
        checked = Call(command, [act], {}, common_of(common), [*act.words])
        return cast("Played", self.perform(checked).result)

    # The rest is for clients that build their own calls, as the command line does.

    def prepare(self, may_be_made: bool = False) -> None:
        """Refuse a home that is missing, and finish a save that was cut short."""
        self._keeper.prepare(may_be_made)

    def session(self, chosen: str | None = None) -> Session:
        return self._keeper.now().session(chosen, self._surroundings.preferred)

    def scratch(self) -> Batch:
        """For trying commands out. Nothing that is done to it is saved."""
        return Batch(self._keeper.now(), self._manner)

    def dice_for(self, common: Common) -> Dice:
        """A seeded game's first command rolls as one with that seed of its own would."""
        if self._seed is None:
            return dice_for(common, int.from_bytes(os.urandom(8)))
        with self._lock:
            seed, self._seed = self._seed, self._seeds.getrandbits(32)
        return dice_for(common, seed)

    def transact(
        self, call: Call, work: Callable[[Batch], object], makes_home: bool = False
    ) -> list[Outcome]:
        """Do some commands as the one change that `call` stands for. The work may be asked for twice."""

        def attempt(campaign: Campaign) -> Batch:
            batch = Batch(campaign, self._manner)
            work(batch)
            return batch

        with _worded():
            self.prepare(makes_home)
            if call.common.get("dry_run"):
                return attempt(self._keeper.now()).outcomes
            return self._keeper.transact(call, attempt).outcomes

    def perform(self, call: Call, dice: Dice | None = None) -> Outcome:
        dice = dice or self.dice_for(call.common)

        def work(batch: Batch) -> None:
            dice.begin()
            batch.do(call, dice)

        return self.transact(call, work, call.command.name in MAKE_A_HOME)[0]


class CharacterHandle(Commands):
    """Each method is its command with -c NAME."""

    def __init__(self, game: Game, name: str) -> None:
        self.game, self.name = game, name

    def perform(self, call: Call) -> Outcome:
        return self.game.perform(replace(call, common={"character": self.name, **call.common}))

    def __repr__(self) -> str:
        return f"game.character({self.name!r})"


@contextmanager
def _worded() -> Iterator[None]:
    """A refusal's `str` becomes its whole sentence, with any command that is the way out."""
    try:
        yield
    except Refusal as refusal:
        refusal.args = (say(refusal.reason),)
        raise
