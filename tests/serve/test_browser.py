"""A round on a phone, in Chromium. It needs the extra `browser`, and `chromium` on the path."""

import shutil

import pytest

from tests.serve.served import serving
from tests.sites.party import hp, person, places, site, table

playwright = pytest.importorskip("playwright.sync_api")
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium")
expect = playwright.expect
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture
def duel(prae):
    overrides = {"max_hp": 30, "armor": 0, "pace": 6, "guard": 5, "strike_damage": 6, "initial_momentum": 5}
    prae.sheet("ace", level=10, abilities=["dodge"], overrides=overrides)
    person(prae, "bea").do("new Ogre --npc --hp 40 --guard 4 --pool 1 --mod 0 --damage 9")
    site(prae, ". . . . . .\n" * 3, table("monsters", name="ogre", at="e2"), "a2 a3")
    prae.do("encounter start site ace=9 ogre=5 bea=1")
    with serving() as server, playwright.sync_playwright() as driver:
        browser, faults = driver.chromium.launch(executable_path=CHROMIUM, args=QUIET), []

        def opened(link, **device):
            page = browser.new_context(**device).new_page()
            page.on("pageerror", faults.append)
            page.on("console", lambda said: faults.append(said.text) if "Security" in said.text else None)
            page.goto(link)
            return page

        phone = opened(
            server.players["ace"], viewport={"width": 375, "height": 667}, has_touch=True, is_mobile=True
        )
        yield server, phone, opened
        assert faults == []


def test_a_player_moves_strikes_and_reacts(prae, duel):
    server, phone, opened = duel
    screen, gm = opened(server.table), opened(server.gm)
    phone.get_by_role("button", name="Move", exact=True).tap()
    phone.locator(".offered[data-space=d2]").tap()
    phone.get_by_role("button", name="Strike: Unarmed").tap()
    phone.get_by_label("Real dice").fill("7")
    phone.locator(".offered[data-space=e2]").tap()
    expect(phone.locator("#answer")).to_contain_text("hit · 6 damage")
    expect(screen.locator("#events")).to_contain_text("Ace's Strike hits Ogre")
    assert (places(prae)["ace"], hp(prae, "ogre")) == ("d2", 40 - 6)

    gm.get_by_role("button", name="Next").click()
    expect(phone.locator("header")).to_contain_text("Ogre 1's turn")
    prae.do("strike -t ace --dice 8")
    expect(phone.locator("header")).to_contain_text("21/30")
    phone.locator("#reactions").get_by_role("button", name="Dodge").tap()
    expect(phone.locator("#reactions")).to_be_hidden()
    assert hp(prae, "ace") > 21 and prae("show ace")["momentum"] < 5 + 1
    phone.get_by_role("button", name="Undo").tap()
    expect(phone.locator("header")).to_contain_text("21/30")
    assert phone.evaluate("document.documentElement.scrollWidth") <= 375


def test_with_a_keyboard_and_after_being_cut_off(prae, duel):
    _, phone, _ = duel
    phone.get_by_role("button", name="Move", exact=True).press("Enter")
    phone.keyboard.type("C2\n")
    expect(phone.locator("#answer")).to_contain_text("a2 → c2")
    phone.get_by_label("A command").fill("take <b>")
    phone.keyboard.press("Enter")
    expect(phone.locator("#answer")).to_contain_text("<b>")

    phone.context.set_offline(True)
    expect(phone.get_by_role("alert")).to_contain_text("Cut off")
    prae.do("damage 4 -t ace")
    phone.context.set_offline(False)
    expect(phone.locator("header")).to_contain_text("26/30")
    expect(phone.get_by_role("alert")).to_be_hidden()
