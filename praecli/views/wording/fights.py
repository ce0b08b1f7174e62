"""Attacks, abilities, health and the tracker, before the engine is asked."""

from shlex import quote

from praecli.core.names import listed, quoted, title
from praecli.core.values import Message
from praecli.results import abilities, attacks, combat, conditions, health
from praecli.views.wording import say


def word(message: Message) -> str | None:
    match message:
        case attacks.GuardAndTarget():
            return "-t reads the target's Guard from their sheet. Give either -t or --guard."
        case attacks.StyleNotKnown(name, style, known):
            way_out = f"Choose {listed(known, 'or')}" if known else "Leave --style out"
            return f"{name} does not know the {title(style)} style. {way_out}."
        case attacks.PatternNeedsName():
            return "Name the pattern in up to 100 characters, as in: --save fireball"
        case attacks.PatternSaved(pattern):
            return f"Saved as '{pattern}'. To roll it: prae blast {quote(pattern)} --cast"
        case abilities.IsARitual(name):
            return f"{title(name)} is a ritual. Use: prae ritual {quote(name)}"
        case abilities.OtherOptions(used, others):
            return f"That was '{used}'; --option also takes {listed(others, 'or')}."
        case combat.Decided(decided):
            return f"The fight is {decided}. `prae combat end` ends it."
        case combat.AlreadyRunning():
            return (
                "A fight is already running. "
                "Join it with `prae combat add`, or finish it with `prae combat end`."
            )
        case combat.CouldReact(able):
            each = (f"{name} ({listed(map(title, known), 'or')})" for name, known in able.items())
            return f"Could react: {', '.join(each)}."
        case combat.Reminder(label, text):
            return f"Remember {label}: {text}"
        case combat.JoinsAsTheyAre(name):
            return f"{name} is a player's character, and joins as they are. Give only --initiative."
        case combat.NoSuchEnemy(reason):
            return f"{say(reason)} For an enemy with no sheet, give its numbers, as in --hp 12 --guard 8."
        case combat.MomentumKept(reason):
            return f"{say(reason)} Their Momentum was left as it is."
        case conditions.CountedOnSheet(resource):
            return f"That is counted on the sheet. Use: prae gain {resource}"
        case conditions.MisspeltCondition(typed, near):
            return f"There is no condition {quoted(typed)}. Did you mean {near}? For your own, add --new."
        case conditions.NotInRounds(typed, most):
            return (
                f"A condition is timed for 1 to {most} rounds, not {typed}. "
                "For longer, begin the clock with `prae time start`, or give its duration as rest, "
                "day or chronic."
            )
        case conditions.LastsRounds(rounds):
            return f"It lasts through its creator's next {rounds} turns."
        case conditions.OwnCondition(name, meant):
            own = f"{title(name)} is your own: prae tracks it, and it changes no number."
            if meant is None:
                return own
            return (
                f"{own} For the book's, undo it and use: prae condition add {meant[0]} -t {quote(meant[1])}"
            )
        case health.DyingNotHealed(name, stabilized):
            first = "" if stabilized else f"Use `prae stabilize -t {quote(name)}`. "
            return (
                f"{name} is dying, and cannot be healed. {first}"
                "Once they are stable, a rest or Restoration restores a Health Category (a house ruling)."
            )
        case health.InjuryNeedsName():
            return "Name the injury in up to 200 characters, as in: prae injury add concussion"
        case health.AlreadyInjured(name):
            return f"{name} already has that injury. Change what it takes with --recovery N."
    return None
