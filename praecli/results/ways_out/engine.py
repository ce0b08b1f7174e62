"""What to type when the engine says no, or gives notice of something."""

from shlex import quote

from praecli.core.names import counted
from praecli.core.values import Message
from praecli.engine import notices, refusals
from praecli.engine.abilities import refusals as misuses
from praecli.engine.board import refusals as board


def way_out(message: Message) -> str | None:
    return _of_a_refusal(message) or _on_the_map(message) or _of_a_notice(message)


def _of_a_refusal(message: Message) -> str | None:
    match message:
        case refusals.NoAmmunition():
            return f"Get more: `prae gear buy {quote(message.ammunition)}`."
        case refusals.WeaponThrown():
            return f"Pick it up with `prae gear equip {quote(message.weapon)}`."
        case refusals.IsDown():
            return "Name someone else with -c."
        case refusals.NoFight():
            return "Begin one with `prae combat start`."
        case refusals.AlreadyFighting():
            return "For more of a monster, use --count N."
        case refusals.NotFighting():
            return "`prae combat` shows who is."
        case refusals.NothingToGoBackTo():
            return "`prae undo` takes back any command."
        case refusals.TurnIsOver():
            return "Begin the next with: prae next"
        case refusals.ProneMovement():
            return "Stand first, with `prae move --stand`."
        case refusals.NeedsOneTarget():
            return "Name one with -t, and the attacker with -c."
        case refusals.ReactionDeclared():
            return f'After the roll, use: prae react "{message.ability}"'
        case misuses.PartOfAnAttack():
            return f'Use: prae {message.skill} --with "{message.ability}"'
        case misuses.NeedsATarget():
            return "Name them with -t."
        case misuses.OnlyInPeace():
            return "Wait for `prae combat end`."
        case misuses.NotAReaction():
            return f'Use: prae ability "{message.ability}"'
        case misuses.AlreadyAnswered():
            return "`prae undo` takes it back."
        case misuses.NotHurt():
            return "Name its victim with -c."
        case misuses.NoOneToShelter():
            return "Name one with -t."
        case misuses.TooManyRerolls():
            return "Lower --cost."
        case misuses.PunishingSelf():
            return "Name the punisher with -c."
        case refusals.FightUnderWay():
            return "Leave --now out."
        case misuses.NotDying():
            return "Name someone else with -t."
        case refusals.NotRanged():
            return "Add --thrown, or leave --range out."
        case refusals.WrongAttack(need="hidden"):
            return "If you are Hidden, add --hidden."
        case misuses.NeedsASkill():
            return f"Give one, as in --skill {message.example}."
        case misuses.ElementNotWoven():
            return 'Add --with "blade weaving".'
        case misuses.DoesNotCleanse():
            return "Leave --cleanse out."
        case misuses.WrongAttacker():
            return "Name who reacts with -c."
    return None


def _on_the_map(message: Message) -> str | None:
    match message:
        case board.NoMap():
            return "Make one, as in: prae map new 12x8"
        case board.NotOnMap():
            return f"Put them on it, as in: prae map place {quote(f'{message.name}={message.free}')}"
        case board.NoWay():
            return "`prae move` shows where they can go."
        case board.ForcingSelf():
            return "Name who does it with -c."
        case board.NeedsASpace():
            return "Give --at SPACE, or with an attack --place SPACE."
        case board.NoSuchZone():
            return "Conjure one with --at SPACE."
        case board.BeyondMove():
            return (
                f"Add --{message.enough}." if message.enough else f"Get nearer with --toward {message.space}."
            )
        case board.TooFar(label="that Blast"):
            return f"Add {counted(message.distance - message.most, 'Long string')}, or get closer."
        case board.TooFar():
            return f"Get closer with `prae move {quote(message.name)} --toward {quote(message.target)}`."
        case board.NoCentre():
            return "Add --wide or --long, or get closer."
        case board.NotByTheZone():
            return f"Bring it there with `prae ability {quote(message.kind)} --option move --at SPACE`."
    return None


def _uses_of(cast: notices.IllusionCast) -> str:
    said = []
    if cast.made.touches:
        said.append("It attacks with `prae ability illusion --option attack -t NAME`.")
    if cast.made.unspent:
        said.append(
            f"{cast.made.unspent} of its {cast.points} points bought nothing. They are spent as it is "
            "conjured, as in: prae ability illusion visual=1 touch=1 sound=1 tn=1"
        )
    return " ".join(said)


def _of_a_notice(message: Message) -> str | None:
    match message:
        case notices.NothingToPunishWith():
            return "Set punish under [overrides], or use `prae damage`."
        case notices.OverBudget():
            return "If the GM did not grant it, `prae undo` takes it back."
        case notices.OutOfTurn():
            return "With `prae use --turn`, commands follow the turn."
        case notices.CriticalUnjudged():
            return "Add --guard N or -t NAME."
        case notices.MomentumUnclaimed():
            return "Tell them; with --ally NAME, prae hands it over."
        case notices.SpikesBurst():
            return "prae deals it to a melee target and to those named with --near."
        case notices.HidingUnjudged():
            return "With -t NAME, prae settles it."
        case notices.Braced():
            return "--brace 0 waives that."
        case notices.Dying(_, int(), _, True):
            return "Name the injury, as in `prae injury add concussion`."
        case notices.BledForActs():
            return f"For another count, undo and use `prae next --acts {message.acts + 1}`."
        case notices.RolledOutOfTurn():
            return "Add --reaction for a Skilled Reaction, or see `prae use --turn`."
        case notices.JoinedTooLate():
            return "With --now the round starts over."
        case notices.MomentumOutsideFight():
            return "`prae scene end` or a rest ends it too."
        case notices.ScoldUnjudged():
            return "Add --guard N, or NAME=DICE."
        case notices.HealthUnknown():
            return "Say so with --target-is marred, or desperate."
        case notices.MayCleanse():
            return "Add --cleanse NAME."
        case notices.FootingInDoubt():
            return f"Roll: prae roll poise footing spaces={message.spaces} -c {quote(message.name)}"
        case notices.StrideRolled():
            return f"Use --{message.gait}."
        case notices.NobodyReached():
            return f"With {'--ally' if message.step.to == 'ally' else '-t'} NAME, prae applies it."
        case notices.IllusionCast():
            return _uses_of(message)
    return None
