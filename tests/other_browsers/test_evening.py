"""An evening's main path in Firefox and WebKit. tests/browser has the corners, in Chromium."""

import pytest
from selenium.webdriver import Keys

from hexmarch.campaign.exports import Export
from hexmarch.play.orders.inventory import AddItems
from hexmarch.play.orders.places import AddPlace
from hexmarch.play.party import SAMPLE_PARTY
from tests.atlas.reading import noise
from tests.browser.test_old_browsers import COLOURS_DRAWN
from tests.support import all_of

BAR, HEADING, QUESTION = "header", ".heading", "[aria-label=Question]"


@pytest.fixture
def campaign(begin):
    return begin(all_of("f"), party=SAMPLE_PARTY, start="0505")


@pytest.fixture
def served(campaign, serve):
    return serve(campaign)


@pytest.fixture
def gm(laptop, served):
    laptop.open(served.gm_url)
    laptop.settle()
    return laptop


def assert_well_drawn(window):
    window.settle()
    assert window.run(f"() => ({COLOURS_DRAWN})(hexmarch.view.canvas)") > 50
    assert window.run("() => document.documentElement.scrollWidth <= innerWidth")
    window.until("document.fonts.status === 'loaded'")
    fonts = window.run("() => [...document.fonts].map((font) => font.status)")
    assert set(fonts) - {"unloaded"} == {"loaded"}


def test_a_fault_in_a_page_is_noticed(gm):
    gm.run("() => void setTimeout(hexmarch.view.toScreen)")
    assert "TypeError" in gm.wait(gm.faults, "a fault")[0]


def test_the_demo_opens_and_every_tab_with_it(laptop, serve):
    laptop.open(serve().gm_url)
    laptop.press("Try the demo")
    assert_well_drawn(laptop)
    tabs = laptop.run("() => [...document.querySelectorAll('nav [aria-expanded]')]")
    assert len(tabs) > 5
    for label in [tab.text.strip() for tab in tabs]:
        laptop.open_tab(label)
        laptop.until(f"document.querySelector('.panel[aria-label={label}]')?.innerText")
        laptop.photograph(label)


def test_the_party_travels_gets_lost_and_camps_while_a_phone_follows(gm, phone, served, campaign):
    phone.open(served.player_url)
    gm.point_at("0504")
    gm.reads("DC 12", "[role=tooltip]")
    gm.press("Real dice")
    gm.click_hex("0504")
    gm.reads("Survival", QUESTION)
    gm.type("18\n")
    phone.reads("In 0504", HEADING)

    gm.type("w")
    gm.reads("Survival", QUESTION)
    gm.open(gm.driver.current_url)
    gm.reads("Survival", QUESTION)
    gm.type("1 3\n")
    gm.reads("believing 0503", "main")
    phone.reads("In 0503", HEADING)
    gm.type_with(Keys.CONTROL, "z")
    phone.reads("In 0504", HEADING)

    gm.type("t")
    gm.fill("Or wait for", "soon\n")
    gm.reads("is not a duration", "dialog")
    gm.fill("Or wait for", "1h\n")
    gm.until("!document.querySelector('dialog')")
    gm.choose("Weather", "Storm")
    gm.until("hexmarch.status.weather === 'storm'")
    gm.press("Camp")
    gm.reads("Day 2, 06:00", BAR)

    phone.click_hex("0505")
    phone.press("Pin a note")
    phone.fill("Note", "Søren’s <b>camp</b>")
    phone.fill("Your name", "Ann")
    phone.press("Pin")
    gm.open_tab("Players")
    gm.reads("Ann: Søren’s <b>camp</b>")
    assert_well_drawn(phone)
    assert campaign.status().position == "0504"


def test_a_seat_proposes_a_step_rolls_for_it_and_hands_an_item_over(gm, phone, campaign):
    campaign.order(AddItems("Mira", "3 spikes"))
    gm.press("Real dice")
    gm.open_tab("Players")
    gm.press("Add a seat")
    gm.fill("Player’s name", "Ann")
    gm.press("Plays Mira")
    gm.press("Add")
    gm.reads("Ann’s own link", "dialog")
    gm.press("Share on this network")
    phone.open(gm.until("document.querySelector('.players-link')?.textContent"))
    gm.reads("Ann is connected", "dialog")
    gm.photograph("invitation")
    gm.press("Close")
    gm.press("Players may move their own items")

    phone.click_hex("0504")
    phone.press("Propose this step")
    gm.reads("a step to 0504", "[aria-label=Proposals]")
    gm.press("Take it")
    gm.reads("Ann is being asked", QUESTION)
    phone.fill("Your d20", "18")
    phone.photograph("die")
    phone.press("Use my roll")
    phone.reads("In 0504", HEADING)
    assert "Survival 18 + 3" in campaign.story()

    phone.open(phone.driver.current_url)
    assert_well_drawn(phone)
    phone.run("() => document.querySelector('.margin-handle button')").click()
    phone.press("Move 3 spikes")
    phone.choose("Who takes it", "Sefa")
    phone.fill("How many", "2")
    phone.photograph("moving")
    phone.press("Move")
    gm.reads("Sefa takes 2 spikes from Mira.")


def test_the_gm_paints_the_map_and_hands_an_item_over(gm, campaign):
    campaign.order(AddItems("Mira", "lantern"))
    gm.open_tab("Map")
    gm.press("Swamp")
    gm.click_hex("0404", "0406")
    gm.until("hexmarch.part('history')[0]?.includes('3 hexes are painted swamp')")
    gm.open_tab("Party")
    # Neither driver can finish a drag, so the item goes by the keyboard.
    gm.run("(item) => item.focus()", gm.find("lantern"))
    gm.type_with(Keys.SHIFT, Keys.DOWN)
    gm.reads("lantern", "[aria-label='Osk’s slots']")


def test_their_map_is_copied(gm):
    gm.press("Copy their map")
    gm.reads("Copied the map.")
    assert gm.clipboard("image/png").startswith(b"\x89PNG")


def test_the_evening_is_written_up_and_its_recap_copied(gm, campaign):
    campaign.travel("N", rolls=[20])
    gm.reads("reaches 0504")
    gm.type(".")
    gm.fill("Your words", "Mira **swears**.")
    gm.press("The players read it too")
    gm.press("Write")
    gm.reads("swears", ".journal strong")
    gm.until("!document.querySelector('dialog')")
    gm.open_tab("Journal")
    gm.press("End it")
    gm.press("Copy for")
    gm.reads("Copied")
    gm.press("Close")
    assert b"Mira **swears**." in gm.clipboard("UTF8_STRING")


def test_the_atlas_opens_from_a_file_and_is_searched_and_replayed(laptop, campaign, tmp_path):
    campaign.order(AddPlace("0504", "Søren's Inn", text="Warm beds."))
    campaign.handouts.load("0504", "Søren's Inn", "inn.png", noise(1))
    campaign.travel("N", rolls=[20])
    campaign.export(path := tmp_path / "atlas.html", Export(player=True))
    laptop.open(path.as_uri())
    assert_well_drawn(laptop)
    laptop.type("/soren\n")
    laptop.reads("Warm beds.", ".board-card")
    laptop.until("document.querySelector('.handout img')?.naturalWidth === 64")
    laptop.use("The journey", lambda slider: slider.send_keys(Keys.HOME))
    laptop.reads("begins in 0505", "[aria-label=Replay]")
    laptop.press("Replay the journey")
    laptop.reads("Now. In 0504.", "[aria-label=Replay]")
