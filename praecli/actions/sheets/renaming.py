"""Renaming a character, and with them everything that refers to them."""

from contextlib import suppress
from typing import Annotated, Unpack

from praecli.actions.encounters import editing
from praecli.actions.guests import sheets as guests
from praecli.actions.parameters import Common, Text
from praecli.actions.people import npcs
from praecli.actions.rituals import portent
from praecli.actions.session import monster_names, sheet_keys, worlds
from praecli.actions.session.current import Session
from praecli.actions.sheets.characters import Filed, clean_name, file_key, holder_of, tell_of_namesakes
from praecli.actions.timekeeping import timers
from praecli.core.errors import Refusal
from praecli.core.names import fold, has_words, slug
from praecli.core.values import replace
from praecli.formats.disposable import rekeyed
from praecli.store import paths


def _means(session: Session, npc: str, key: str) -> bool:
    """Whether a relationship is with this character, under their whole name or a word of it."""
    name = fold(session.roster.name(key))
    with suppress(Refusal):
        return npc == name or (has_words(f"{name} {fold(key)}", npc) and session.roster.find(npc) == key)
    return False


def _keep_relationships(session: Session, key: str, new: str) -> None:
    for other in npcs.others(session, key):
        for npc, relationship in other.records.social.items():
            records = session.open(other.key).records
            if (
                not has_words(fold(new), npc)
                and fold(new) not in records.social
                and _means(session, npc, key)
            ):
                social = {name: held for name, held in records.social.items() if name != npc}
                renamed = replace(records, social={**social, fold(new): relationship})
                session.save(session.open(other.key).with_records(renamed))


def _keep_attitudes(session: Session, key: str, new: str) -> None:
    """A monster that hates someone by name goes on hating them."""
    worlds.open_the_fight(session)
    for monster in list(session.opened.values()):
        attitudes = tuple(
            one._replace(of=fold(new)) if _means(session, one.of, key) else one
            for one in monster.build.attitudes
        )
        if attitudes != monster.build.attitudes:
            session.save(monster.with_build(replace(monster.build, attitudes=attitudes)))


def _keep_summons(session: Session, key: str, new: str) -> None:
    """On every sheet that is open, which by now is all of them."""
    for monster in list(session.opened.values()):
        traits = tuple(
            replace(trait, summon=replace(trait.summon, name=new))
            if trait.summon and monster_names.summoned(session.roster, trait.summon.name) == key
            else trait
            for trait in monster.build.traits
        )
        if traits != tuple(monster.build.traits):
            session.save(monster.with_build(replace(monster.build, traits=traits)))


def _keep_references(session: Session, key: str, moved: str) -> None:
    for character in list(session.opened.values()):
        session.save(replace(character, state=rekeyed(character.state, key, moved)))
    if last := portent.last_roll(session):
        portent.remember(session, rekeyed(last, key, moved))


def _keep_trigger(session: Session, key: str, moved: str, new: str) -> None:
    trigger = worlds.trigger(session)
    if trigger and (then := trigger.characters.get(key)):
        characters = {**trigger.characters, key: then.with_build(replace(then.build, name=new))}
        renamed = rekeyed(replace(trigger, characters=characters), key, moved)
        worlds.keep_trigger(session, renamed)


def _is_pinned(session: Session, key: str) -> bool:
    """Something else points at a linked, outside or fighting sheet, so its file stays where it is."""
    draft, fight = session.draft, session.encounter.scene
    if sheet_keys.is_path(key) or (fight and (fight.place_of(key) is not None or fight.bystander(key))):
        return True
    links = (paths.sheet(stem) for stem in draft.stems() if draft.is_link(paths.sheet(stem)))
    return any(draft.home.is_same(draft.path(link), session.roster.path(key)) for link in links)


def rename(
    session: Session,
    name: Annotated[str, Text("NAME")],
    new: Annotated[str | None, Text("NEW")] = None,
    **_common: Unpack[Common],
) -> Filed:
    """Rename a character. With one name, the current character takes it.

    prae rename bram "Bram the Bold"
    """
    old, new = (None, name) if new is None else (name, new)
    key, new, roster = file_key(session, old), clean_name(new), session.roster
    if holder_of(session, new) not in (None, key):
        raise Refusal(f"There is already a character called {new}. Choose another name, or remove that one.")
    stays = _is_pinned(session, key) or slug(new) == key.lower()
    moved = key if stays else roster.free_key(new)
    tell_of_namesakes(session, new, key)
    for file, names in editing.naming(session, key).items():
        editing.rename(session, file, names, new)
    if session.system(key) == "prae":
        session.open(key)
        _keep_relationships(session, key, new)
        _keep_attitudes(session, key, new)
        _keep_summons(session, key, new)
        character = session.open(key)
        session.save(character.with_build(replace(character.build, name=new)))
        _keep_references(session, key, moved)
        _keep_trigger(session, key, moved, new)
        session.flush()
        timers.follow_rename(session, key, moved)
    else:
        guests.rename(session, key, new)
    if moved != key:
        was_chosen = roster.is_chosen(key)
        session.draft.move(roster.file(key), roster.file(moved), roster.contents(key))
        if was_chosen:
            roster.config.choose(moved)
    return Filed(new, roster.path(moved))
