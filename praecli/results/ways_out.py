"""The rules and the engine know no commands. Where the way out is one, they name it for this table."""

from collections.abc import Callable
from shlex import quote

from praecli.core.names import counted, listed
from praecli.rules.character.illusions import Illusion
from praecli.rules.tables.words import Resource

_WAYS_TO_GAIN: dict[Resource, str] = {
    "mana": "A long rest refills it, and a friend can `prae give` some.",
    "recovery": "A long rest refills it, and at a rest --exchange buys it with mana.",
    "power": "Soft strings and Marks on a Blast store it.",
    "portent": "The Portent ritual gives points.",
    "qi": "Marks on unarmed Strikes build it.",
    "alacrity": "Bide Time builds it.",
    "flourish": "Flourish at 5 Momentum gives 4.",
}


def _farther_jump(spaces: int, may_swim: bool) -> str:
    roll = f"`prae roll athletics jump spaces={spaces}` first."
    return f"Add --swim, or try {roll}" if may_swim else f"Try {roll}"


def _closer(name: str, target: str, label: str, short: int) -> str:
    if label == "that Blast":
        return f"Add {counted(short, 'Long string')}, or get closer."
    return f"Get closer with `prae move {quote(name)} --toward {quote(target)}`."


def _what_to_set(what: str) -> str:
    if what == "max stamina":
        return "Set one of them, as in: prae stamina set health 3"
    if what == "progress":
        return "Name it, as in: prae stamina set fishing 2"
    return (
        "Name the item, as in `prae stamina set net -2` for its Durability "
        "or `prae stamina set net 0 --breaks`."
    )


def _cure(system: str) -> str:
    cure = "prowess wound --heal" if system == "prowess" else "vitals rest"
    return f"`prae {cure}` brings them round, or the GM can allow it with --anyway."


def _uses_of_an_illusion(made: Illusion, points: int) -> str:
    said = ["It attacks with `prae ability illusion --option attack -t NAME`."] if made.touches else []
    if made.unspent:
        said.append(
            f"{made.unspent} of its {points} points bought nothing. They are spent as it is conjured, "
            "as in: prae ability illusion visual=1 touch=1 sound=1 tn=1"
        )
    return " ".join(said)


# By a message's hint. A function is given its details.
WAYS_OUT: dict[str, str | Callable[..., str]] = {
    "no ammunition": lambda ammunition: f"Get more: `prae gear buy {quote(ammunition)}`.",
    "weapon thrown": lambda weapon: f"Pick it up with `prae gear equip {quote(weapon)}`.",
    "is down": "Name someone else with -c.",
    "no fight": "Begin one with `prae combat start`.",
    "already fighting": "For more of a monster, use --count N.",
    "not fighting": "`prae combat` shows who is.",
    "nothing to go back to": "`prae undo` takes back any command.",
    "turn is over": "Begin the next with: prae next",
    "prone movement": "Stand first, with `prae move --stand`.",
    "needs one target": "Name one with -t, and the attacker with -c.",
    "reaction declared": lambda ability: f'After the roll, use: prae react "{ability}"',
    "part of an attack": lambda skill, ability: f'Use: prae {skill} --with "{ability}"',
    "lone arcana": lambda ability: f'To count its Marks too, undo this and attack --with "{ability}".',
    "needs a target": "Name them with -t.",
    "only in peace": "Wait for `prae combat end`.",
    "not a reaction": lambda ability: f'Use: prae ability "{ability}"',
    "already answered": "`prae undo` takes it back.",
    "not hurt": "Name its victim with -c.",
    "no one to shelter": "Name one with -t.",
    "too many rerolls": "Lower --cost.",
    "punishing self": "Name the punisher with -c.",
    "fight under way": "Leave --now out.",
    "not dying": "Name someone else with -t.",
    "not ranged": "Add --thrown, or leave --range out.",
    "wrong attack": lambda need: "If you are Hidden, add --hidden." if need == "hidden" else "",
    "needs a skill": lambda example: f"Give one, as in --skill {example}.",
    "element not woven": 'Add --with "blade weaving".',
    "does not cleanse": "Leave --cleanse out.",
    "wrong attacker": "Name who reacts with -c.",
    "no map": "Make one, as in: prae map new 12x8",
    "not on map": lambda name, free: f"Put them on it, as in: prae map place {quote(f'{name}={free}')}",
    "no way": "`prae move` shows where they can go.",
    "needs a fall": "Add --drop to take it, or --climb.",
    "needs a gait": lambda gait: f"Add --{gait}.",
    "beyond gait": lambda gait, spaces: f"Roll for it first: prae roll athletics {gait} spaces={spaces}",
    "beyond jump": _farther_jump,
    "closed door": lambda door: f"From beside it, `prae door open {door}` is a Focus.",
    "locked door": "Try `prae door unlock` or `prae door force`.",
    "not by the door": lambda space: f"Go there first, as in: prae move {space}",
    "no door": "`prae map` shows the doors, and `prae search` looks for a secret one.",
    "no time to search": "For a quick look, use `prae roll awareness`.",
    "unlocked door": "`prae door open` needs no roll.",
    "stuck door": "Try `prae door force`.",
    "exploring": "Leave it first with `prae explore end`.",
    "dark": "Bring a light, as with `prae gear use torch`.",
    "forcing self": "Name who does it with -c.",
    "needs a space": "Give --at SPACE, or with an attack --place SPACE.",
    "no such zone": "Conjure one with --at SPACE.",
    "beyond move": lambda enough, space: (
        f"Add --{enough}." if enough else f"Get nearer with --toward {space}."
    ),
    "too far": _closer,
    "no centre": "Add --wide or --long, or get closer.",
    "not by the zone": lambda kind: (
        f"Bring it there with `prae ability {quote(kind)} --option move --at SPACE`."
    ),
    "nothing to punish with": "Set punish under [overrides], or use `prae damage`.",
    "over budget": "If the GM did not grant it, `prae undo` takes it back.",
    "out of turn": "With `prae use --turn`, commands follow the turn.",
    "critical unjudged": "Then say `prae landed` or `prae missed`.",
    "nothing to judge": "Roll one with `prae strike` or `prae scold`. A cast Blast needs no word.",
    "dice that hit": lambda least: f"Say how many did, as in: prae landed {least}",
    "momentum unclaimed": "It costs you none. Tell them; with --ally NAME, prae hands it over.",
    "spikes burst": "prae deals it to a melee target and to those named with --near.",
    "hiding unjudged": "With -t NAME, prae settles it.",
    "braced": "--brace 0 waives that.",
    "newly injured": "Name the injury, as in `prae injury add concussion`.",
    "bled for acts": lambda acts: f"For another count, undo and use `prae next --acts {acts + 1}`.",
    "rolled out of turn": "Add --reaction for a Skilled Reaction, or see `prae use --turn`.",
    "joined too late": "With --now the round starts over.",
    "momentum outside fight": "`prae scene end` or a rest ends it too.",
    "scold unjudged": "Say how many did with `prae landed N`, or give --guard N.",
    "health unknown": "Say so with --target-is marred, or desperate.",
    "may cleanse": "Add --cleanse NAME.",
    "footing in doubt": lambda spaces, name: (
        f"Roll: prae roll poise footing spaces={spaces} -c {quote(name)}"
    ),
    "stride rolled": lambda gait: "" if gait == "jump" else f"Use --{gait}.",
    "nobody reached": lambda step: f"With {'--ally' if step.to == 'ally' else '-t'} NAME, prae applies it.",
    "illusion cast": _uses_of_an_illusion,
    "dead": "If that is a mistake, use `prae undo` or `prae set hp`.",
    "barred": lambda condition: f"Wait for it to end, or remove it: prae condition remove {quote(condition)}",
    "only lowest tier": lambda asked: (
        f"For {asked} it needs Momentum: `prae combat start`, or `prae convert`."
    ),
    "skill has no tasks": "Ask the GM, and roll with --tn; `prae tn` has the ladder.",
    "number for task": "A TN is --tn 9, a modifier --mod 2, and real dice --dice 7,7,3.",
    "must arc": "Get closer, or add --hidden.",
    "overloaded": "Drop something first: `prae load` lists it all.",
    "rested twice": "`prae rest long` starts a new day.",
    "nothing to cook": "For a bought meal use --meal.",
    "not stabilized": lambda key: f"Use: prae stabilize -t {quote(key)}",
    "always on": lambda ability: f"`prae rule {ability}` says how.",
    "too little momentum": lambda conversion: (
        "Each turn gives 1." if conversion is None else f"`prae convert` would give {conversion} for 1 mana."
    ),
    "choose a way": "`prae rule ways` lists them.",
    "not proficient": lambda known: f"Choose {listed(known, 'or')}." if known else "Leave --element out.",
    "needs longer rest": lambda needed, part: f"Use `prae rest {needed}` for --{part.replace('_', '-')}.",
    "pledged too much": "Give less with --from.",
    "cannot afford": lambda resource: _WAYS_TO_GAIN.get(resource, "Spend no more than that."),
    "no check due": "`prae stamina act` says when one is.",
    "spell dc misused": lambda what: f"Roll spell in place of {what}, or leave out --spell-dc.",
    "no resistance named": lambda resistances: f"Name it with --vs-skill {listed(resistances, 'or')}.",
    "only yourself": "Leave out --proximity, --shape and --sympathetic, or give another --kind.",
    "harms nobody": "Leave out --harm and --pools, or give --kind damage.",
    "heals only health": "Leave out --pools.",
    "sympathetic area": "Leave out --shape or --sympathetic.",
    "too much effort": lambda cap: (
        f"Spend less; --ritual and --resources raise it, as far as {cap} plus --helpers."
    ),
    "unconscious": _cure,
    "nothing to track": "For example: prae stamina set hunger 2",
    "not set directly": _what_to_set,
    "only in ritual": "Add --ritual.",
}
