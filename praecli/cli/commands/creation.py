"""new, level-up, choose and check."""

from typing import cast

from praecli.actions import creation
from praecli.actions.creation import NewCharacter
from praecli.actions.natures import Nature
from praecli.actions.picks import Picks
from praecli.cli import monsters, runner, terminal
from praecli.cli.jobs import Job, Options, Routine, job
from praecli.cli.options import PARTY, argument, choice, flag, given, number, split, text
from praecli.core.header import SYSTEMS
from praecli.core.numbers import LIMIT
from praecli.core.values import replace
from praecli.rules.character.monsters import TACTICS, Tactic
from praecli.rules.tables.words import TOP_LEVEL, Override
from praecli.views import creation as views

_WAY = text("--way", "WAY", "The Way; `prae rule ways` lists them.")
_PRIORITY = text("--priority", "body|mind|spirit", "The attributes, highest first, with commas.")
_SKILL = text("--skill", "SKILL", "Raise a skill by one, or to SKILL=RANK.")
_ABILITY = text("--ability", "ANY-ABILITY", "Learn an ability or a ritual.")
_ATTRIBUTE = text("--attribute", "ATTRIBUTE", "Raise a sub-attribute by one, or to ATTRIBUTE=N.")
_STYLE = text("--style", "STYLE", "Learn a fighting style.")
_ELEMENT = text("--element", "ELEMENT", "Learn an element.")
_TONE = text("--tone", "TONE", "Learn a tone.")
_RANDOM = flag("--random", "Make the remaining choices at random, to suit the Way.")


def _picks(way: str | None, random: bool, *lists: list[str] | None) -> Picks:
    priority, attributes, skills, abilities, styles, elements, tones = (
        tuple(split(words)) for words in lists
    )
    return Picks(way, priority, attributes, skills, abilities, styles, elements, tones, random)


def _new_job(asked: NewCharacter, picks: Picks) -> Job:
    return replace(job(views.created, creation.new, asked, picks), makes_home=True)


def new(
    name: list[str] | None = argument("TEXT", None),
    level: int = number("--level", "From 1 to 11.", 1, 1, TOP_LEVEL),
    way: str | None = _WAY,
    random: bool = _RANDOM,
    priority: list[str] | None = _PRIORITY,
    attribute: list[str] | None = _ATTRIBUTE,
    skill: list[str] | None = _SKILL,
    ability: list[str] | None = _ABILITY,
    style: list[str] | None = _STYLE,
    element: list[str] | None = _ELEMENT,
    tone: list[str] | None = _TONE,
    gear: list[str] | None = text("--gear", "ITEM", "Buy an item, or ITEM=COUNT, with the starting money."),
    npc: bool = flag("--npc", "A monster or an NPC, outside the party and the creation rules."),
    hp: int | None = monsters.HP,
    guard: int | None = monsters.GUARD,
    armor: int | None = monsters.ARMOR,
    pool: int | None = monsters.POOL,
    mod: int | None = monsters.MOD,
    damage: int | None = monsters.DAMAGE,
    attack: list[str] | None = text("--attack", "TEXT", 'An attack, as in "axe pool=3 mod=2 damage=6".'),
    tactic: str | None = choice("--tactic", TACTICS, "How it moves."),
    attitude: list[str] | None = text("--attitude", "TEXT", 'Whom it attacks, as in "hate last attacker".'),
    size: int | None = monsters.SIZE,
    pace: int | None = number("--pace", "Its Pace."),
    initiative: int | None = number("--initiative", "What it adds to initiative.", low=-LIMIT),
    punish: int | None = number("--punish", "Its Punish damage."),
    system: str = choice("--system", SYSTEMS, "The game.", "prae"),
    overwrite: bool = flag("--replace", "Overwrite the character of that name."),
) -> Job:
    """Make a character. In a terminal it asks for each choice.

    prae new
    prae new Ash --random --way bravo --level 3
    prae new Ghoul --npc --hp 24 --guard 8 --pool 3 --damage 5
    prae new Orc --npc --hp 20 --attack "axe pool=3 mod=2 damage=6" --tactic defensive
    """
    overrides = monsters.overrides(hp, guard, armor, pool, mod, damage)
    more: dict[Override, int | None] = {"pace": pace, "initiative": initiative, "punish": punish}
    overrides |= given(more)
    nature = Nature(tuple(attack or ()), cast(Tactic | None, tactic), tuple(split(attitude)), size)
    asked = NewCharacter(
        " ".join(name) if name else None, level, npc, system, overwrite, split(gear), overrides, nature=nature
    )
    picks = _picks(way, random, priority, attribute, skill, ability, style, element, tone)

    def guided(options: Options) -> int:
        from praecli.cli import wizard

        work = _new_job(*wizard.create(options, asked, picks))
        work = replace(work, view=views.saved)
        return runner.present(runner.perform(work, replace(options, dice=None, ask=False)))

    asks = not (random or npc or overrides or nature != Nature()) and system == "prae"
    return replace(
        _new_job(asked, picks), guided=Routine(guided) if asks and terminal.is_interactive() else None
    )


def _growth(picks: Picks, levelling: bool, party: bool = False) -> Job:
    def guided(options: Options) -> int:
        from praecli.cli import wizard

        return runner.present(
            runner.perform(
                job(views.grown, creation.grow, wizard.grow(options, levelling), levelling), options
            )
        )

    asks = picks == Picks() and not party and terminal.is_interactive()
    work = job(views.grown, creation.grow, picks, levelling, party)
    return replace(work, guided=Routine(guided) if asks else None)


def level_up(
    party: bool = PARTY,
    random: bool = _RANDOM,
    attribute: list[str] | None = _ATTRIBUTE,
    skill: list[str] | None = _SKILL,
    ability: list[str] | None = _ABILITY,
    style: list[str] | None = _STYLE,
    element: list[str] | None = _ELEMENT,
    tone: list[str] | None = _TONE,
) -> Job:
    """Gain a level. In a terminal it asks for each choice.

    prae level-up
    prae level-up --skill awareness --random
    """
    return _growth(
        _picks(None, random, None, attribute, skill, ability, style, element, tone),
        levelling=True,
        party=party,
    )


def choose(
    random: bool = _RANDOM,
    way: str | None = _WAY,
    priority: list[str] | None = _PRIORITY,
    attribute: list[str] | None = _ATTRIBUTE,
    skill: list[str] | None = _SKILL,
    ability: list[str] | None = _ABILITY,
    style: list[str] | None = _STYLE,
    element: list[str] | None = _ELEMENT,
    tone: list[str] | None = _TONE,
) -> Job:
    """Make the choices that are still unspent.

    prae choose
    prae choose --random
    """
    return _growth(
        _picks(way, random, priority, attribute, skill, ability, style, element, tone), levelling=False
    )


def check(name: str | None = argument("NAME", None), party: bool = PARTY) -> Job:
    """Check a sheet against the creation rules. Exits 1 if it breaks any.

    prae check
    """
    return job(views.check, creation.check, name, party)
