"""The initiative order."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from praecli.core.values import Value, replace
from praecli.rules.character.changes import StateChange
from praecli.rules.character.model import Character
from praecli.rules.tables.words import Movement, Resource, Sharing

if TYPE_CHECKING:
    from praecli.engine.board.model import Board, Zone

MOST_COMBATANTS = 200
# Stands for whoever acts between the turns that the order holds.
OTHERS = "the others"

Decision = Literal["won", "lost"]


class Seat(Value):
    """One combatant's place in the order."""

    key: str
    initiative: int
    modifier: int = 0
    # A random number that settles a tie of both.
    tiebreak: int = 0
    # They have had a turn, and with it their Initial Momentum.
    started: bool = False
    # Their turn has had its opening upkeep, and is still to be taken.
    delayed: bool = False
    stealth: bool = False
    # An enemy who exists only in this fight, and is out of it at 0 HP.
    throwaway: bool = False
    # They have left. Their place is kept, for what they created ends as it comes round (ruling 124).
    gone: bool = False
    # A round in which they had their turn from another place, before they left and came back.
    spent_round: int = 0
    # The players have seen them in play; and, for one who joined in secret, may not see them yet.
    seen: bool = False
    secret: bool = False
    # The players' name for a copy, where that has another's number.
    known_as: str = ""
    # The players' name for one who is in disguise.
    shown_as: str = ""
    # The sheet of which it is the one copy. That keeps its wounds if it gets away.
    origin: str = ""

    @property
    def order(self) -> tuple[int, int, int]:
        """The highest goes first."""
        return self.initiative, self.modifier, self.tiebreak

    def called(self, own_name: str) -> str:
        """The players' name for them."""
        return self.shown_as or self.known_as or own_name


class Wave(Value):
    """Copies of a monster, who come as a round opens."""

    round: int
    # Its key among the world's reserves.
    model: str
    npc: bool = True
    count: int | None = None
    at: Sequence[int] = ()
    hidden: bool = False
    shown_as: str = ""
    origin: str = ""
    # None until the fight begins.
    initiative: int | None = None
    tiebreak: int = 0


class Spoils(Value):
    """What winning brings: money and gear as the GM wrote them, and XP for each character."""

    loot: Sequence[str] = ()
    xp: int = 0


class Grudge(NamedTuple):
    """A monster's last attacker or last victim, or someone who has provoked it or drawn it from its post."""

    holder: str
    kind: Literal["attacker", "victim", "hate", "dislike", "roused"]
    other: str
    # The last round in which it holds or, for 0, the whole fight.
    until: int = 0


class Grant(NamedTuple):
    """Movement that an ability has granted, which lapses with the turn. It stays, at 0, once it is made."""

    label: str
    source: str
    subject: str
    kind: Movement
    spaces: int
    # Those of one batch come from one use, and may be for just one subject or have their spaces in common.
    batch: int = 0
    shared: Sharing | None = None
    ignores_brace: bool = False
    # How many of its spaces ignore Difficult Ground.
    flies: int = 0
    # What each space costs the subject, and the conditions that it leaves on an enemy.
    price: Resource | None = None
    leaves: tuple[str, ...] = ()
    # It is no choice, and is made and forgotten before the command ends.
    at_once: bool = False


class PassedTurn(Value):
    """How the fight stood before a turn was passed, and what the upkeep changed."""

    round: int
    turn: str
    unstarted: Sequence[str]
    delayed: Sequence[str]
    changes: Sequence[StateChange]
    between: bool = False
    # Those that the upkeep ended.
    zones: "tuple[Zone, ...]" = ()


class Site(Value):
    """A prepared map that is being explored. `stem` is that of its encounter's file."""

    name: str
    stem: str
    # Those on the map who are in no fight. `stealth` is lying hidden.
    bystanders: tuple[Seat, ...] = ()
    # Who walks first, if one has been chosen.
    leader: str = ""
    # They go to the fight with its last monsters.
    spoils: Spoils | None = None
    # Spent there with no clock running, and not yet a whole minute.
    seconds: int = 0
    # Of the encounter's file, as the site was made from it.
    digest: str = ""


class Fight(Value):
    """The order, and whose turn it is. Between a site's fights it has no places, and only holds the map."""

    round: int
    turn: str
    # Every place in the order, those of the departed too.
    places: tuple[Seat, ...]
    history: tuple[PassedTurn, ...] = ()
    # Pairs whose initiatives are exchanged as the next round opens.
    swaps: tuple[tuple[str, str], ...] = ()
    # Who has Punished whom in this turn.
    punished: tuple[tuple[str, str], ...] = ()

    # The turn has ended, and the next has not begun.
    between: bool = False
    board: "Board | None" = None
    # Who has been given the chance to Punish whom in this turn.
    provoked: tuple[tuple[str, str], ...] = ()
    grudges: tuple[Grudge, ...] = ()
    # The table's commands are for whoever's turn it is.
    is_followed: bool = False
    # Who has moved in this turn, and how they last did.
    moved: tuple[tuple[str, str], ...] = ()
    grants: tuple[Grant, ...] = ()
    # Those whose initiatives an Augury of this round may swap.
    swappable: tuple[str, ...] = ()
    # It has had two sides, though one may have left since.
    contested: bool = False
    waves: tuple[Wave, ...] = ()
    summoned: int = 0
    spoils: Spoils | None = None
    site: Site | None = None

    def at_turn_of(self, key: str, between: bool = False) -> "Fight":
        """Without all that is kept for one turn only."""
        return replace(self, turn=key, between=between, punished=(), provoked=(), moved=(), grants=())

    @property
    def awaits_enemies(self) -> bool:
        """Whether a wave of them is still to come."""
        return any(wave.npc for wave in self.waves)

    @property
    def acting(self) -> str:
        """Whose turn is under way."""
        return OTHERS if self.between else self.turn

    @property
    def seats(self) -> list[Seat]:
        """Those of everyone still in the fight, in order."""
        return [seat for seat in self.places if not seat.gone]

    @property
    def keys(self) -> list[str]:
        """Everyone still in the fight, in order."""
        return [seat.key for seat in self.places if not seat.gone]

    def seat(self, key: str) -> Seat | None:
        """Someone's seat, if they are in the fight."""
        for seat in self.places:
            if seat.key == key and not seat.gone:
                return seat
        return None

    @property
    def present(self) -> list[Seat]:
        """Everyone in the fight, and a site's bystanders."""
        return [*self.seats, *self.site.bystanders] if self.site else self.seats

    @property
    def lurking(self) -> list[str]:
        """The bystanders who lie hidden."""
        return [seat.key for seat in self.site.bystanders if seat.stealth] if self.site else []

    def bystander(self, key: str) -> Seat | None:
        """Someone who is at the site, and not in the fight."""
        return next((seat for seat in self.site.bystanders if seat.key == key), None) if self.site else None

    def seat_or_bystander(self, key: str) -> Seat | None:
        """Someone who is present."""
        return self.seat(key) or self.bystander(key)

    def with_bystanders(self, seats: Iterable[Seat]) -> "Fight":
        """With these in place of the site's."""
        assert self.site
        return replace(self, site=replace(self.site, bystanders=tuple(seats)))

    def with_present(self, new: Seat) -> "Fight":
        """With someone changed, in the fight or standing by."""
        if self.site is None or self.seat(new.key):
            return self.with_seat(new)
        return self.with_bystanders(new if seat.key == new.key else seat for seat in self.site.bystanders)

    def place_of(self, key: str) -> int | None:
        """Where in `places` someone is, or was."""
        for place, seat in enumerate(self.places):
            if seat.key == key:
                return place
        return None

    def with_seat(self, new: Seat) -> "Fight":
        """With a seat changed or added, and the order sorted again."""
        seats = [new if seat.key == new.key else seat for seat in self.places]
        if self.place_of(new.key) is None:
            seats.append(new)
        return replace(self, places=tuple(sorted(seats, key=lambda seat: seat.order, reverse=True)))

    def next_turn_of(self, key: str) -> int:
        """The round of someone's next turn; for someone outside the fight, the next round."""
        place, now = self.place_of(key), self.place_of(self.turn) or 0
        still_to_act = place is not None and place > now and self.places[place].spent_round != self.round
        return self.round if still_to_act else self.round + 1

    def opening_round(self) -> "Fight":
        """As the next round opens, which is when swaps take effect."""
        fight = replace(self, round=self.round + 1, swaps=(), swappable=())
        for one, other in self.swaps:
            first, second = fight.seat(one), fight.seat(other)
            if first and second:
                fight = fight.with_seat(_moved(first, second)).with_seat(_moved(second, first))
        return fight


def _moved(seat: Seat, place: Seat) -> Seat:
    return replace(seat, initiative=place.initiative, modifier=place.modifier, tiebreak=place.tiebreak)


def decision(fighters: Iterable[Character], contested: bool, awaited: bool = False) -> Decision | None:
    """A fight is decided when a side has nobody above 0 HP who has not quit it (ruling 133).

    It is not won while more enemies are `awaited`.
    """
    everyone = list(fighters)
    if not contested and len({one.npc for one in everyone}) < 2:
        return None
    if not any(one.is_fighting for one in everyone if not one.npc):
        return "lost"
    return None if awaited or any(one.is_fighting for one in everyone if one.npc) else "won"
