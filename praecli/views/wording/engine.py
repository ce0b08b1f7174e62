"""Why the engine says no."""

from shlex import quote

from praecli.core.names import counted, listed, title
from praecli.core.values import Message
from praecli.engine import refusals
from praecli.views.wording import say


def word(message: Message) -> str | None:
    return _order(message) or _attacks(message) or _abilities(message) or _reactions(message)


def _order(message: Message) -> str | None:
    match message:
        case refusals.Overrulable(reason):
            said = say(reason)
            # One that ends in a command has no full stop.
            if not said.endswith("."):
                return f"{said} (or, as the GM, add --anyway)"
            return f"{said} The GM can allow it with --anyway."
        case refusals.TargetDead(target):
            return f"{target} is dead. Choose another target."
        case refusals.NoAmmunition(name, ammunition):
            return (
                f"{name} has no {title(ammunition)} to shoot. Get more: `prae gear buy {quote(ammunition)}`."
            )
        case refusals.WeaponThrown(name, weapon):
            return (
                f"{name} has thrown the {title(weapon)}. Pick it up with `prae gear equip {quote(weapon)}`."
            )
        case refusals.IsDown(name):
            return f"{name} is down, and does nothing more. Name someone else with -c."
        case refusals.NotProne(name):
            return f"{name} is not Prone, and has no need to stand. Save the Move."
        case refusals.NoFight():
            return "No fight is running. Begin one with `prae combat start`."
        case refusals.FightFull(most):
            return f"A fight holds at most {most} combatants. Add fewer."
        case refusals.AlreadyFighting(name):
            return f"{name} is already in the fight. For more of a monster, use --count N."
        case refusals.NotFighting(name):
            return f"{name} is not in the fight. `prae combat` shows who is."
        case refusals.FightUnderWay():
            return "--now is for the first turn of a fight, and this one is under way. Leave it out."
        case refusals.NothingToGoBackTo():
            return (
                "There is no `next` to reverse since the order last changed. "
                "`prae undo` takes back any command."
            )
        case refusals.TurnIsOver(name):
            return f"{name}'s turn has ended already. Begin the next with: prae next"
        case refusals.DelayTooLate(name):
            return f"{name} has acted in this turn, and a delay comes before anything else."
        case refusals.NoAugury():
            return "Only an Augury swaps initiatives, and nobody in this fight knows it."
        case refusals.BeyondAugury(name):
            return f"This round's Augury does not reach {name}. It is for allies within 6, or for 7 anyone."
        case refusals.ProneMovement(name, gait):
            return f"{name} is Prone, and cannot {gait}. Stand first, with `prae move --stand`."
        case refusals.SecondSpecialMovement(name, made, gait):
            return f"A turn has one kind of special movement, so {name} cannot both {made} and {gait}."
        case refusals.DelayNotLater(name, initiative):
            return f"To delay is to go later, and {name} is at {initiative}. Give a lower number."
        case refusals.NotDying(name, hp, stabilized):
            state = "already stable" if stabilized else f"not dying, at {hp} HP"
            return f"{name} is {state}. Name someone else with -t."
    return None


def _attacks(message: Message) -> str | None:
    match message:
        case refusals.NeedsOneTarget(name):
            return (
                f"A Strike has one target besides the attacker, {name}. "
                "Name one with -t, and the attacker with -c."
            )
        case refusals.TargetHidden(target, name):
            return f"{target} is Hidden from {name}, and cannot be targeted. Find them first, or use a Blast."
        case refusals.NotRanged(weapon):
            return (
                f"--range is for a shot or a throw, and {title(weapon)} is neither. "
                "Add --thrown, or leave it out."
            )
        case refusals.WrongNumberOfDice(pool, given):
            return (
                f"This Scold has {counted(pool, 'die', 'dice')}, and you gave out {given}. "
                f"Give out all {pool}."
            )
        case refusals.CannotPraiseSelf():
            return "Only the Resonating tone lets you Praise yourself, and with one die. Aim at someone else."
        case refusals.ReactionDeclared(label, ability):
            return f'{label} is a Reaction. After the roll, use: prae react "{ability}"'
        case refusals.DeclaredTwice(label):
            return f"{label} is named twice, and does not stack with itself. Name it once."
        case refusals.TwoArcana():
            return "An attack takes one Arcana at most. Leave the other out."
        case refusals.WrongAttack(label, need, skill):
            wanted = "you Hidden (--hidden)" if need == "hidden" else f"a {title(need)} attack"
            return f"{label} needs {wanted}. Leave it out of this {title(skill)}."
    return None


def _abilities(message: Message) -> str | None:
    match message:
        case refusals.DoesNotKnow(name, ability, known):
            way_out = f"Choose from {listed(known, 'or')}" if known else "Add it to the sheet's abilities"
            return f"{name} does not know {title(ability)}. {way_out}."
        case refusals.PartOfAnAttack(label, ability, skill):
            return f'{label} is part of a {title(skill)}. Use: prae {skill} --with "{ability}"'
        case refusals.OnlyForAllies(label, name):
            return f"{label} is for an ally, not for {name}. Name someone else."
        case refusals.NotAnEnemy(label, name):
            return f"{label} is for an enemy, and {name} is not one. Choose another target."
        case refusals.TakesNoPoints(label):
            return f"{label} has no points to share out. Leave out the words with an = in them."
        case refusals.NoTouchLeft(name):
            return f"{name} has no Illusion with a touch left. Conjure one with points in visual and touch."
        case refusals.NeedsATarget(label):
            return f"That use of {label} is aimed at one enemy. Name them with -t."
        case refusals.NotAnAlly(label, name):
            return f"{label} is for an ally, and {name} is on the other side. Name an ally."
        case refusals.OnlyOnOwnTurn(label, name):
            return f"{label} is for {name}'s own turn. Wait for it."
        case refusals.UsedUpThisRound(label, name, limit):
            often = "once" if limit == 1 else f"{limit} times"
            return f"That use of {label} works {often} a round. Wait for {name}'s next turn."
        case refusals.OnlyInPeace(label):
            return f"That use of {label} is for outside a fight. Wait for `prae combat end`."
        case refusals.NeedsASkill(label, category, example):
            return f"{label} needs a {category or 'named'} skill, as in --skill {example}."
        case refusals.NoWeaponToDraw():
            return (
                "Quick Draw needs a large weapon or two weapons in hand, and no heavy armor. "
                "Equip them first."
            )
        case refusals.NoBlastToWeave():
            return "That use of Blade Weaving follows your own Blast. Cast one first."
        case refusals.ElementNotWoven():
            return (
                "Only Blade Weaving puts an element on a Strike, and only a basic one: "
                '--with "blade weaving".'
            )
    return None


def _reactions(message: Message) -> str | None:
    match message:
        case refusals.NoReactionLeft(name):
            return f"{name} has no Reaction left this round. It returns as their turn begins."
        case refusals.NothingToAnswer(purpose):
            return (
                f"{purpose} follows an attack or damage, and there has been none this turn. Enter that first."
            )
        case refusals.NotAReaction(label, ability):
            return f'{label} is not a Reaction. Use: prae ability "{ability}"'
        case refusals.AlreadyAnswered(name, label):
            return f"{name} has used {label} on this blow, and it does not stack. `prae undo` takes it back."
        case refusals.DoesNotCleanse():
            return "--cleanse goes with Shrug Off. Leave it out."
        case refusals.NotHurt(label, name):
            return f"{label} answers damage, and the last blow dealt {name} none. Name its victim with -c."
        case refusals.NoCategoryDropped(name):
            return (
                f"Shrug Off is for damage that drops a Health Category, and {name} stayed in theirs. Save it."
            )
        case refusals.NoOneToShelter(hurt):
            return (
                "Shelter helps one ally who took damage, "
                f"and the last blow hurt {listed(hurt) or 'nobody else'}. Name one with -t."
            )
        case refusals.WrongAttacker(label, own):
            whose = "your own" if own else "someone else's"
            return (
                f"{label} answers {whose} attack roll, and the last blow was not that. "
                "Name who reacts with -c."
            )
        case refusals.NoHitOnAlly():
            return "Calm answers a hit on an ally, and that attack missed them. Save it."
        case refusals.NoMiss(name):
            return f"Tweak answers a miss, and {name}'s attack hit. Save it."
        case refusals.TooManyRerolls(dice, asked):
            return f"That attack had {dice} dice to reroll, not {asked}. Lower --cost."
        case refusals.NoSuchDie(face, dice):
            return f"No die is left that shows {face}. The attack rolled {listed(map(str, dice))}."
        case refusals.NotMissed(label, name):
            return f"{label} answers a miss on {name}, and the last blow was not that. Save it."
        case refusals.AlreadyPunished(name, target):
            return f"{name} has Punished {target} this turn, and once is the limit. Wait for the next turn."
        case refusals.PunishingSelf(name):
            return f"{name} cannot Punish themselves. Name the punisher with -c."
    return None
