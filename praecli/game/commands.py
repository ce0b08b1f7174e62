"""Every command: its name, its function and its view. A class's docstring is its family in the help."""

from typing import TYPE_CHECKING

from praecli.game.calls import Later
from praecli.game.methods import Client, Command

if TYPE_CHECKING:
    import praecli.actions.attacks.blasts
    import praecli.actions.attacks.hearing
    import praecli.actions.attacks.scolds
    import praecli.actions.attacks.strikes
    import praecli.actions.belongings.gear
    import praecli.actions.belongings.giving
    import praecli.actions.belongings.resources
    import praecli.actions.belongings.scenes
    import praecli.actions.belongings.using
    import praecli.actions.belongings.weighing
    import praecli.actions.board.looking
    import praecli.actions.board.maps
    import praecli.actions.board.placing
    import praecli.actions.chronicle.history
    import praecli.actions.chronicle.recaps
    import praecli.actions.chronicle.story
    import praecli.actions.chronicle.watching
    import praecli.actions.encounters.asking
    import praecli.actions.encounters.auto
    import praecli.actions.encounters.bestiary
    import praecli.actions.encounters.files
    import praecli.actions.encounters.preparing
    import praecli.actions.encounters.running
    import praecli.actions.fights.abilities
    import praecli.actions.fights.combat
    import praecli.actions.fights.joining
    import praecli.actions.fights.leaving
    import praecli.actions.fights.looking
    import praecli.actions.fights.moving
    import praecli.actions.fights.options
    import praecli.actions.fights.punishing
    import praecli.actions.guests.effort
    import praecli.actions.guests.prowess
    import praecli.actions.guests.stamina
    import praecli.actions.guests.vitals
    import praecli.actions.people.friends
    import praecli.actions.people.social
    import praecli.actions.rituals.asking
    import praecli.actions.rituals.countering
    import praecli.actions.rituals.portent
    import praecli.actions.rolling.contests
    import praecli.actions.rolling.odds
    import praecli.actions.rolling.rolls
    import praecli.actions.rolling.rulebook
    import praecli.actions.rolling.tns
    import praecli.actions.sheets.characters
    import praecli.actions.sheets.checking
    import praecli.actions.sheets.creation
    import praecli.actions.sheets.growth
    import praecli.actions.sheets.renaming
    import praecli.actions.sheets.summary
    import praecli.actions.sites.doors
    import praecli.actions.sites.exploring
    import praecli.actions.sites.importing
    import praecli.actions.timekeeping.setting
    import praecli.actions.timekeeping.travel
    import praecli.actions.wellbeing.conditions
    import praecli.actions.wellbeing.health
    import praecli.actions.wellbeing.injuries
    import praecli.actions.wellbeing.rests
    import praecli.results.attacks
    import praecli.results.board
    import praecli.results.encounters
    import praecli.results.health
    import praecli.results.report
    import praecli.results.rituals
    import praecli.results.rolls
    import praecli.results.summary
    import praecli.views.abilities
    import praecli.views.attacks
    import praecli.views.board.maps
    import praecli.views.characters
    import praecli.views.clock
    import praecli.views.combat
    import praecli.views.creation
    import praecli.views.encounters
    import praecli.views.friends
    import praecli.views.gear
    import praecli.views.guests.effort
    import praecli.views.guests.prowess
    import praecli.views.guests.stamina
    import praecli.views.guests.vitals
    import praecli.views.health
    import praecli.views.hearing
    import praecli.views.history
    import praecli.views.odds
    import praecli.views.options
    import praecli.views.rests
    import praecli.views.rituals
    import praecli.views.rolls
    import praecli.views.rounds
    import praecli.views.rulebook
    import praecli.views.sites
    import praecli.views.social
    import praecli.views.story
    import praecli.views.summary.pages
    import praecli.views.summary.screen
    import praecli.views.tns
    import praecli.views.travel
    import praecli.views.watching.screen
    from praecli import actions, results, views
else:
    actions, results, views = Later("praecli.actions"), Later("praecli.results"), Later("praecli.views")


class Rolls(Client):
    """Rolls"""

    roll = Command(actions.rolling.rolls.roll, views.rolls.roll).gives(
        results.rolls.RollResult, results.rolls.Rolls
    )
    reroll = Command(actions.rituals.portent.reroll, views.rolls.one)
    passive = Command(actions.rolling.odds.passive, views.odds.passive).gives(
        actions.rolling.odds.OnePassive, results.report.Party
    )
    odds = Command(actions.rolling.odds.odds, views.odds.odds)
    contest = Command(actions.rolling.contests.contest, views.odds.contest)
    dice = Command(actions.rolling.contests.plain_dice, views.rolls.plain_dice)
    tn = Command(actions.rolling.tns.tn, views.tns.tn).usually(actions.rolling.tns.TaskTn)
    rule = Command(actions.rolling.rulebook.rule, views.rulebook.rule)


class Characters(Client):
    """Characters"""

    show = Command(actions.sheets.summary.show, views.summary.screen.show).usually(results.summary.Summary)
    party = Command(actions.sheets.summary.party, views.summary.screen.party)
    list = Command(actions.sheets.characters.listing, views.characters.listing)
    use = Command(actions.sheets.characters.use, views.characters.use)
    new = Command(actions.sheets.creation.new, views.creation.created)
    level_up = Command(actions.sheets.growth.level_up, views.creation.grown).gives(
        actions.sheets.growth.Grown, results.report.Party
    )
    choose = Command(actions.sheets.growth.choose, views.creation.grown)
    check = Command(actions.sheets.checking.check, views.creation.check)
    export = Command(actions.sheets.summary.export, views.summary.pages.sheets)
    path = Command(actions.sheets.characters.path, views.characters.path)
    rename = Command(actions.sheets.renaming.rename, views.characters.renamed)
    remove = Command(actions.sheets.characters.remove, views.characters.removed)
    schema = Command(actions.sheets.characters.schema, views.characters.schema)


class Belongings(Client):
    """Belongings"""

    gain = Command(actions.belongings.resources.gain, views.gear.gained)
    spend = Command(actions.belongings.resources.spend)
    set = Command(actions.belongings.resources.set_to)
    give = Command(actions.belongings.giving.give)
    boost = Command(actions.belongings.scenes.boost)
    scene_end = Command(actions.belongings.scenes.end_scene)
    load = Command(actions.belongings.weighing.weigh, views.gear.load)
    gear_shop = Command(actions.belongings.weighing.shop, views.gear.shop)
    gear_buy = Command(actions.belongings.gear.buy)
    gear_sell = Command(actions.belongings.gear.sell, views.gear.sold)
    gear_add = Command(actions.belongings.gear.add)
    gear_fill = Command(actions.belongings.gear.fill)
    gear_drop = Command(actions.belongings.gear.drop)
    gear_equip = Command(actions.belongings.gear.equip)
    gear_unequip = Command(actions.belongings.gear.unequip)
    gear_use = Command(actions.belongings.using.use, views.gear.used)
    gear_snuff = Command(actions.belongings.using.snuff, views.gear.snuffed)
    gear_charge = Command(actions.belongings.using.charge)


class Health(Client):
    """Health"""

    damage = Command(actions.wellbeing.health.damage, views.health.damage)
    heal = Command(actions.wellbeing.health.heal, views.health.healing)
    stabilize = Command(actions.wellbeing.health.stabilize, views.health.stabilizing).usually(
        results.health.Stabilizing
    )
    injury_add = Command(actions.wellbeing.injuries.add_injury)
    injury_remove = Command(actions.wellbeing.injuries.remove_injury)
    condition_add = Command(actions.wellbeing.conditions.add)
    condition_remove = Command(actions.wellbeing.conditions.remove)
    bonus = Command(actions.wellbeing.conditions.bonus)
    cleanse = Command(actions.wellbeing.conditions.cleanse)
    rest = Command(actions.wellbeing.rests.rest, views.rests.rest)


class Attacks(Client):
    """Attacks"""

    strike = Command(actions.attacks.strikes.strike, views.attacks.strike).gives(
        results.attacks.StrikeResult, results.attacks.StrikePreview
    )
    scold = Command(actions.attacks.scolds.scold, views.attacks.scold).gives(
        results.attacks.ScoldResult, results.attacks.ScoldPreview
    )
    blast = Command(actions.attacks.blasts.blast, views.attacks.any_blast).gives(
        results.attacks.BlastPreview, results.attacks.BlastResult
    )
    landed = Command(actions.attacks.hearing.landed, views.hearing.called)
    missed = Command(actions.attacks.hearing.missed, views.hearing.called)
    incoming = Command(actions.attacks.hearing.incoming, views.hearing.met)
    punish = Command(actions.fights.punishing.punish, views.health.punish).usually(
        results.health.DamageResult
    )
    defend = Command(actions.wellbeing.conditions.defend)


class Magic(Client):
    """Magic"""

    ability = Command(actions.fights.abilities.ability, views.abilities.ability)
    react = Command(actions.fights.abilities.react, views.abilities.ability)
    convert = Command(actions.belongings.scenes.convert)
    ritual = Command(actions.rituals.asking.ritual, views.rituals.ritual).gives(
        results.rituals.Quote, results.rituals.CastResult
    )
    resist = Command(actions.rituals.countering.resist, views.rituals.resisted)


class Fights(Client):
    """Fights"""

    combat = Command(actions.fights.looking.tracker, views.combat.tracker)
    combat_start = Command(actions.fights.joining.start, views.combat.tracker)
    combat_add = Command(actions.fights.joining.add, views.combat.tracker)
    combat_next = Command(actions.fights.combat.advance, views.rounds.passed)
    combat_back = Command(actions.fights.combat.back, views.combat.tracker)
    combat_delay = Command(actions.fights.combat.delay, views.combat.tracker)
    combat_swap = Command(actions.fights.combat.swap, views.combat.tracker)
    combat_remove = Command(actions.fights.leaving.remove, views.combat.after_leaving)
    combat_flee = Command(actions.fights.leaving.flee, views.combat.tracker)
    combat_yield = Command(actions.fights.leaving.give_in, views.combat.tracker)
    combat_end = Command(actions.fights.leaving.end, views.combat.ended)
    next = Command(actions.fights.combat.advance, views.rounds.passed)
    end_turn = Command(actions.fights.combat.finish_turn, views.combat.turn_passed)
    my_turn = Command(actions.fights.combat.begin_mine, views.combat.turn_passed)
    options = Command(actions.fights.options.options, views.options.options)


class Maps(Client):
    """Maps"""

    move = Command(actions.fights.moving.move, views.options.moved).usually(results.board.MoveResult)
    map = Command(actions.board.looking.show, views.board.maps.show)
    map_new = Command(actions.board.maps.new, views.board.maps.show)
    map_place = Command(actions.board.placing.place, views.board.maps.show)
    map_paint = Command(actions.board.maps.paint, views.board.maps.show)
    map_distance = Command(actions.board.maps.distance, views.board.maps.distance)
    map_clear = Command(actions.board.maps.clear, views.board.maps.cleared)
    map_import = Command(actions.sites.importing.import_map, views.sites.imported)
    explore = Command(actions.sites.exploring.explore, views.sites.arrived)
    explore_end = Command(actions.sites.exploring.end, views.sites.left)
    door_open = Command(actions.sites.doors.open_door, views.sites.swung)
    door_close = Command(actions.sites.doors.close_door, views.sites.swung)
    door_unlock = Command(actions.sites.doors.unlock, views.sites.tried)
    door_force = Command(actions.sites.doors.force, views.sites.tried)
    search = Command(actions.sites.doors.search, views.sites.searched)


class Monsters(Client):
    """Monsters"""

    bestiary = Command(actions.encounters.bestiary.show, views.encounters.bestiary)
    attack = Command(actions.attacks.strikes.attack, views.attacks.any_attack).gives(
        results.attacks.StrikeResult, results.attacks.StrikePreview
    )
    auto = Command(actions.encounters.auto.auto, views.rounds.auto).gives(
        results.encounters.AutoTurn, results.encounters.AutoRound
    )
    reveal = Command(actions.fights.combat.reveal, views.combat.revealed)
    encounter_new = Command(actions.encounters.preparing.new, views.encounters.created)
    encounter_show = Command(actions.encounters.preparing.show, views.encounters.plan)
    encounter_list = Command(actions.encounters.files.listing, views.encounters.listing)
    encounter_rate = rate = Command(actions.encounters.asking.rate, views.encounters.rating).gives(
        results.encounters.Rated, results.encounters.Replay
    )
    encounter_start = Command(actions.encounters.running.start, views.encounters.begun)
    encounter_save = Command(actions.encounters.running.save, views.encounters.saved)


class People(Client):
    """People"""

    friend = Command(actions.people.friends.listing, views.friends.listing)
    friend_add = Command(actions.people.friends.add, views.friends.listing)
    friend_remove = Command(actions.people.friends.remove, views.friends.listing)
    social = Command(actions.people.social.show, views.social.show).usually(
        actions.people.social.OneRelationship
    )
    social_set = Command(actions.people.social.assign)
    social_invest = Command(actions.people.social.invest, views.social.invest)


class Story(Client):
    """Story"""

    time = Command(actions.timekeeping.setting.time, views.clock.show)
    travel = Command(actions.timekeeping.travel.travel, views.travel.travel)
    note = Command(actions.chronicle.story.note, views.story.noted)
    recap = Command(actions.chronicle.recaps.recap, views.story.recap)
    watch = Command(actions.chronicle.watching.watch, views.watching.screen.shown)


class Table(Client):
    """Table"""

    undo = Command(actions.chronicle.history.undo, views.history.undone)
    redo = Command(actions.chronicle.history.redo, views.history.redone)
    log = Command(actions.chronicle.history.recent, views.history.log)


class Guests(Client):
    """Other games"""

    stamina_act = Command(actions.guests.stamina.act, views.guests.stamina.act)
    stamina_check = Command(actions.guests.stamina.check, views.guests.stamina.tested)
    stamina_rest = Command(actions.guests.stamina.rest, views.guests.stamina.tested)
    stamina_maintain = Command(actions.guests.stamina.maintain, views.guests.stamina.tested)
    stamina_idle = Command(actions.guests.stamina.idle, views.guests.stamina.idled)
    stamina_set = Command(actions.guests.stamina.track, views.guests.stamina.tracked)
    effort_build = Command(actions.guests.effort.build, views.guests.effort.effect)
    effort_resolve = Command(actions.guests.effort.resolve, views.guests.effort.net)
    prowess_roll = Command(actions.guests.prowess.roll, views.guests.prowess.roll)
    prowess_recover = Command(actions.guests.prowess.recover, views.guests.prowess.recovery)
    prowess_wound = Command(actions.guests.prowess.wound, views.guests.prowess.wounded)
    vitals_roll = Command(actions.guests.vitals.roll, views.guests.vitals.roll)
    vitals_damage = Command(actions.guests.vitals.damage, views.guests.vitals.damaged)
    vitals_rest = Command(actions.guests.vitals.rest, views.guests.vitals.rested)


class Commands(
    Rolls,
    Characters,
    Belongings,
    Health,
    Attacks,
    Magic,
    Fights,
    Maps,
    Monsters,
    People,
    Story,
    Table,
    Guests,
):
    """A method is named for its command, and its keywords for that command's options."""
