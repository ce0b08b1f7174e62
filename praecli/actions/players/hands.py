"""What a player can press. All but the Reactions are worked out where only what the players know exists."""

from collections.abc import Iterator, Sequence

from praecli.actions.fights import options as listing
from praecli.actions.fights.typist import Typist, line
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.actions.sheets import summary
from praecli.core.dice import Dice
from praecli.core.names import title
from praecli.core.values import replace
from praecli.engine import commands, events, options
from praecli.engine.apply import apply
from praecli.engine.board import doorways, moving
from praecli.engine.commands import Gait
from praecli.engine.options import Offer, Option
from praecli.engine.play import Play
from praecli.engine.world import World
from praecli.results.combat import amounts
from praecli.results.hands import Button, Carried, Choice, Hand
from praecli.rules.character import derived, turn
from praecli.rules.character.abilities import Use
from praecli.rules.character.model import Character
from praecli.rules.gear import items
from praecli.rules.tables.words import PartOfTurn

_A_SPACE = "@{}"
_MOST_BLASTED = 6


def _aim(command: commands.Command) -> str | None:
    """The key of whom it is done to."""
    match command:
        case commands.Strike(target=key) | commands.Stabilize(patient=key) | commands.MakeCheck(versus=key):
            return key
        case commands.Scold(targets=targets):
            return targets[0].key
        case commands.Blast(targets=keys):
            return keys[0]
        case commands.UseAbility(targets=targets, allies=allies):
            return next(iter([*targets, *allies]), None)
    return None


def _words(play: Play, command: commands.Command) -> list[object]:
    """With everyone by name, for a key may be another's name, or a path."""
    names = {key: one.name for key, one in play.characters.items()}
    return Typist(names, play.board.grid.name if play.board else str).words(command)


def _typed(play: Play, command: commands.Command) -> str:
    return line(_words(play, command))


def _of_use(use: Use) -> str:
    return f"{title(use.name)} ({use.tier.option})" if use.tier.option else title(use.name)


def _label(act: Option) -> str:
    match act.command:
        case commands.Attack(uses=[use]):
            return f"{type(act.command).__name__} with {_of_use(use)}"
        case commands.UseAbility(use=use) | commands.React(use=use):
            return _of_use(use)
        case commands.Strike(weapon=str(weapon)):
            return f"Strike: {title(weapon)}"
        case commands.SwingDoor(opening=opening):
            return "Open the door" if opening else "Close the door"
        case commands.StandUp():
            return "Stand up"
        case commands.Stabilize():
            return "Stabilize"
    return title(act.name)


def _pool(world: World, command: commands.Command) -> str:
    """So that they know how many real dice to roll."""
    if not isinstance(command, commands.Strike | commands.Scold):
        return ""
    for event in apply(world, commands.Preview(command), Dice(0))[1]:
        if isinstance(event, events.StrikePreviewed | events.ScoldPreviewed):
            return f" · {event.aim.check.pool.value}d"
    return ""


def _looked_at(play: Play, command: commands.Command) -> str:
    """A Blast is shown first, with its strings, its area and its TN."""
    return line(word for word in _words(play, command) if word != "--cast")


def _about(user: Character, command: commands.Command) -> str:
    match command:
        case commands.UseAbility(use=use) | commands.Attack(uses=[use, *_]):
            return summary.known_ability(user, use.name).text
    return ""


def _choice(world: World, play: Play, act: Option) -> Choice:
    command, board, key = act.command, play.board, _aim(act.command)
    if key is not None:
        spaces = []
        if board and key in board.places:
            spaces = [board.grid.name(space) for space in board.spaces(board.places[key])]
        return Choice(play[key].name + _pool(world, command), _looked_at(play, command), spaces)
    if board and isinstance(command, commands.SwingDoor) and command.at is not None:
        return Choice(board.grid.name(command.at), _typed(play, command), [board.grid.name(command.at)])
    detail = getattr(command, "skill", None) or getattr(command, "condition", "")
    return Choice(title(detail), _typed(play, command))


def _cost(priced: Option | Offer) -> str:
    return amounts({resource: count for resource, count in priced.costs.items() if count})


def _grouped(world: World, play: Play, key: str, acts: Sequence[Option]) -> list[Button]:
    """Acts that differ only in whom they are for are one button."""
    groups: dict[tuple[str, PartOfTurn, str], list[Option]] = {}
    for act in acts:
        groups.setdefault((_label(act), act.takes, _cost(act)), []).append(act)
    return [
        Button(
            label,
            takes,
            [_choice(world, play, act) for act in alike],
            cost,
            about=_about(play[key], alike[0].command),
        )
        for (label, takes, cost), alike in groups.items()
    ]


def _walk(play: Play, key: str, gait: Gait) -> Button:
    field, ends = moving.destinations(play, key, gait)
    routes = {field.grid.name(space): route for space, route in ends.items()}
    return Button(
        "Move" if gait == "pace" else title(gait),
        "nothing" if gait == "slide" else "move",
        at_a_space=f"move {_A_SPACE}" if gait == "pace" else f"move {_A_SPACE} --{gait}",
        reach=list(routes),
        punished=[space for space, route in routes.items() if route.punishes],
    )


def _granted(play: Play, key: str) -> Iterator[Button]:
    for grant in play.running_fight().grants:
        if grant.spaces and grant.kind == "slide" and grant.subject == key:
            yield _walk(play, key, "slide")
        elif grant.spaces and grant.kind != "slide" and grant.source == key:
            forced = line(["move", play[grant.subject].name, f"--{grant.kind}", grant.spaces])
            yield Button(f"{title(grant.kind)} {play[grant.subject].name}", "nothing", [Choice("", forced)])


def _on_the_ground(play: Play, key: str, offers: Sequence[Offer]) -> Iterator[Button]:
    """The abilities that are laid on a space."""
    user = play[key]
    for offer in offers:
        if offer.use and offer.use.tier.zone and turn.left(user).of(offer.use.takes) and not offer.refused:
            command = commands.UseAbility(user.key, offer.use)
            label, laid = f"{_of_use(offer.use)} on a space", f"{_typed(play, command)} --at {_A_SPACE}"
            yield Button(label, offer.takes, (), _cost(offer), laid, _about(user, command))


def _far_off(play: Play, key: str) -> list[str]:
    """To aim a Blast at each of a crowd takes long, and their spaces can still be picked."""
    board = play.board
    if board is None or key not in board.places:
        return []
    enemies = [other for other in board.places if play[other].npc]
    enemies.sort(key=lambda other: board.gap(board.places[key], board.places[other]))
    return enemies[_MOST_BLASTED:]


def _of_a_turn(world: World, play: Play, key: str) -> list[Button]:
    offers, far_off = options.offers(world, key), _far_off(play, key)

    def is_wanted(command: commands.Command) -> bool:
        is_too_far = isinstance(command, commands.Blast) and _aim(command) in far_off
        return not is_too_far and not isinstance(command, commands.Walk | commands.Punish)

    buttons = _grouped(world, play, key, options.options(world, key, is_wanted))
    if play.board is not None and key in play.board.places:
        at_a_space = f"blast --best --at {_A_SPACE}"
        buttons = [replace(one, at_a_space=at_a_space) if one.label == "Blast" else one for one in buttons]
        if turn.left(play[key]).move and not any(one.refused for one in offers if one.name == "move"):
            buttons += [_walk(play, key, "pace"), _walk(play, key, "run")]
        buttons += [*_on_the_ground(play, key, offers), *_granted(play, key)]
    return [*buttons, Button("End my turn", "nothing", [Choice("", "end turn")])]


def _of_a_site(play: Play, key: str) -> list[Button]:
    board = play.survey().board
    buttons = [Button("Walk", "nothing", at_a_space=f"move {_A_SPACE}")]
    for door in doorways.within_reach(board.terrain, board.places[key]):
        verbs = ["close"] if door.open else ["open", "unlock", "force"]
        at = board.grid.name(door.at)
        buttons += [
            Button(f"{title(verb)} {at}", "nothing", [Choice("", f"door {verb} {at}")]) for verb in verbs
        ]
    return [*buttons, Button("Search", "nothing", [Choice("", "search")])]


def _stabilizing(party: Sequence[Character], key: str) -> Iterator[Button]:
    dying = [one for one in party if derived.needs_stabilizing(one)]
    if choices := [Choice(one.name, line(["stabilize", one.name])) for one in dying if one.key != key]:
        yield Button("Stabilize", "nothing", choices)


def _after_a_blow(real: Session, play: Play, key: str, is_their_turn: bool) -> Iterator[Button]:
    """Only the GM's side has the last blow. It is asked no more than which of their own abilities fit it."""
    if worlds.trigger(real) is None:
        return
    real.open(key)
    world = listing.whole_table(real)
    for use in options.answers(world, key):
        yield Button(_of_use(use), "reaction", [Choice("", _typed(play, commands.React(key, use)))])
    if not is_their_turn:
        return
    for offer in options.sequels(world, key):
        assert offer.use
        typed = _typed(play, commands.UseAbility(key, offer.use))
        yield Button(_of_use(offer.use), offer.takes, [Choice("", typed)], _cost(offer))


def _punishes(play: Play, key: str) -> Iterator[Button]:
    for punisher, mover in play.fight.provoked if play.fight else ():
        if punisher == key and moving.could_punish(play, key, mover):
            yield Button(
                f"Punish {play[mover].name}", "reaction", [Choice("", line(["punish", play[mover].name]))]
            )


def _gear(character: Character) -> Iterator[Carried]:
    build = character.build
    for name, count in items.carried(build).items():
        row, is_equipped, choice = items.item(build, name), name in build.equipped, None
        if is_equipped:
            choice = Choice("Put away", line(["gear", "unequip", name]))
        elif row.kind in ("weapon", "armor", "shield"):
            choice = Choice("Equip", line(["gear", "equip", name, "--swap"]))
        elif row.burns or row.consumable:
            choice = Choice("Light" if row.burns else "Use", line(["gear", "use", name]))
        yield Carried(items.shown(build.book, name), count, is_equipped, choice)


def hand(imagined: Session, real: Session, key: str) -> Hand:
    character = imagined.open(key)
    worlds.open_the_fight(imagined)
    world = worlds.load(imagined, on_site=True)
    play = Play(world, imagined.dice)
    is_their_turn, buttons = bool(play.fight and play.fight.acting == key), []
    if is_their_turn and not derived.is_dead(character):
        buttons = _of_a_turn(world, play, key)
    elif imagined.encounter.is_exploring and play.board and key in play.board.places:
        buttons = _of_a_site(play, key)
    if not imagined.encounter.fight:
        buttons += _stabilizing(imagined.party(), key)
    reactions = [*_after_a_blow(real, play, key, is_their_turn), *_punishes(play, key)]
    return Hand(summary.of(character), is_their_turn, buttons, reactions, list(_gear(character)))
