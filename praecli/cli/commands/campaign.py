"""time, note, recap and watch."""

from functools import partial

from praecli.cli.jobs import Job, Options, Routine, job
from praecli.cli.options import MEANWHILE, OUTPUT, argument, at_most_one, choice, file_or_none, flag, text
from praecli.core.values import replace


def time(
    words: list[str] | None = argument("start|until|remind|forget|stop", None), meanwhile: bool = MEANWHILE
) -> Job:
    """The clock: see it, move it on, or set a reminder.

    Once it is started, travel, rests, castings and rounds move it too. `wait` is the same command.

    prae time
    prae time start 9:30
    prae time 1h30m
    prae time until 6:00
    prae time remind "day 3 12:00" The caravan leaves
    """
    from praecli.actions.timekeeping import setting
    from praecli.views import clock

    return job(clock.show, setting.time, words or (), meanwhile)


def note(words: list[str] = argument("TEXT"), gm: bool = flag("--gm", "Only `recap --gm` shows it.")) -> Job:
    """Write something down for the recap.

    prae note "The ferryman lied about the bridge"
    prae note --gm "The abbot paid him"
    """
    from praecli.actions import story
    from praecli.views.story import noted

    return job(noted, story.note, " ".join(words), gm)


def recap(
    everything: bool = flag("--all", "From the very beginning."),
    close: bool = flag("--close", "The next recap starts here."),
    gm: bool = flag("--gm", "With the GM's notes and secrets, and what NPCs think."),
    form: str | None = choice("--format", ("md", "html"), "As the file's ending says, or else md."),
    output: str | None = OUTPUT,
) -> Job:
    """The story since the last recap, to send to the players.

    prae recap
    prae recap -o recap.html --close
    """
    from praecli.actions import recaps
    from praecli.views import story
    from praecli.views.layout.markup import format_for

    work = job(partial(story.recap, format_for(output, form)), recaps.recap, everything, close, gm)
    return replace(work, document=True, output=file_or_none(output))


def watch(
    players: bool = flag("--players", "Only what the players know. A page is so unless you give --gm."),
    gm: bool = flag("--gm", "Everything. The terminal is so unless you give --players."),
    page: str | None = text("--html", "PATH", "Keep a page up to date instead, for a second screen."),
    once: bool = flag("--once", "Show it, and stop."),
) -> Job | Routine:
    """Your sheet or the fight, kept up to date as you play elsewhere.

    prae watch
    prae watch --html table.html
    prae watch --once
    """
    from praecli.actions import watching
    from praecli.actions.players import showing

    at_most_one(players=players, gm=gm)
    for_players = players or (page is not None and not gm)
    scene = showing.scene if for_players else watching.scene
    if page is None:
        from praecli.views.watching import screen

        work = job(screen.scene, scene)
    else:
        from praecli.views.layout.markup import format_for
        from praecli.views.watching.page import scene as as_page

        format_for(page, "html")
        work = replace(job(as_page, scene), document=True, output=file_or_none(page))

    def keep_showing(options: Options) -> int:
        from praecli.cli import watching

        return watching.keep_showing(work, options)

    return work if once else Routine(keep_showing)
