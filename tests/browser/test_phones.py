"""An emulated phone or tablet that sleeps, loses its signal and is pinched."""

from contextlib import contextmanager

import httpx
import pytest
from playwright.sync_api import expect

from hexmarch.campaign.exports import Export
from hexmarch.play.orders.whereabouts import DeclareFound, PlaceParty
from hexmarch.play.party import SAMPLE_PARTY
from tests.browser.screen import delayed, open_tab, point_of, settle, until
from tests.browser.test_internet import COUNT_STREAMS
from tests.browser.test_players import PHONE, standing
from tests.browser.test_seats import tap_hex
from tests.support import all_of

TABLET = {**PHONE, "viewport": {"width": 1180, "height": 820}}
SET_HIDDEN = """(value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def campaign(begin):
    campaign = begin(all_of("f"), party=SAMPLE_PARTY, start="0505")
    campaign.seats.add("Ann", "Mira")
    return campaign


@pytest.fixture
def served(campaign, serve):
    served = serve(campaign)
    served.client.post("/api/players/share", json={"on": True})
    return served


@pytest.fixture
def phone(served, visit):
    """Ann's, on the local network."""
    phone = visit("about:blank", device_scale_factor=2, **PHONE)
    phone.add_init_script(COUNT_STREAMS)
    phone.goto(served.client.get("/api/players/invitation?seat=Ann").json()["url"])
    settle(phone)
    return phone


@contextmanager
def asleep(phone):
    """Its page is hidden and frozen. Its line dies, and it is never told so."""
    tools = phone.context.new_cdp_session(phone)
    phone.evaluate(SET_HIDDEN, True)
    phone.evaluate("source.close()")
    tools.send("Page.setWebLifecycleState", {"state": "frozen"})
    yield
    tools.send("Page.setWebLifecycleState", {"state": "active"})
    phone.evaluate(SET_HIDDEN, False)


def pinch(page, number, times):
    """Move two fingers about a hex until they are so many times as far apart."""
    (x, y), tools = point_of(page, number), page.context.new_cdp_session(page)

    def touch(type, *offsets):
        points = [{"x": x + offset, "y": y} for offset in offsets]
        tools.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": points})

    touch("touchStart", -60)
    touch("touchStart", -60, 60)
    for apart in (30 + 30 * times, 60 * times):
        touch("touchMove", -apart, apart)
    touch("touchEnd")
    settle(page)


def radius(page):
    return page.evaluate("hexmarch.view.radius")


def test_a_die_asked_for_in_its_sleep_is_there_on_waking(campaign, phone):
    with asleep(phone):
        campaign.travel("N", asks="dice")
    phone.get_by_label("Your d20").fill("18")
    phone.get_by_role("button", name="Use my roll").tap()
    expect(standing(phone)).to_contain_text("In 0504")


def test_a_face_typed_before_sleeping_is_not_offered_for_a_later_die(campaign, phone):
    campaign.travel("N", asks="dice")
    phone.get_by_label("Your d20").fill("2")
    with asleep(phone):
        campaign.seats.of("Ann").roll([18])
        campaign.travel("N", asks="dice")
    expect(standing(phone)).to_contain_text("In 0504")
    expect(phone.get_by_label("Your d20")).to_have_value("")


def test_what_was_undone_in_its_sleep_is_gone_but_its_zoom_and_typing_stay(campaign, phone):
    campaign.travel("N", rolls=[20])
    expect(standing(phone)).to_contain_text("In 0504")
    pinch(phone, "0504", 1.5)
    zoomed = radius(phone)
    phone.touchscreen.tap(*point_of(phone, "0505"))
    phone.get_by_role("button", name="Pin a note").tap()
    phone.get_by_label("Note", exact=True).fill("Back by")
    with asleep(phone):
        campaign.undo()
    expect(standing(phone)).to_contain_text("In 0505")
    assert not phone.evaluate("hexmarch.land.has(hexmarch.land.grid.hex(5, 3))")
    phone.keyboard.type(" night")
    expect(phone.get_by_label("Note", exact=True)).to_have_value("Back by night")
    settle(phone)
    assert radius(phone) == pytest.approx(zoomed)


def test_it_sleeps_from_one_evening_to_the_next(campaign, served, serve, phone):
    with asleep(phone):
        served.stop()
        campaign.travel("N", rolls=[20])
    expect(phone.get_by_role("alert")).to_contain_text("Trying again")
    serve(campaign, port=httpx.URL(served.origin).port, share=True)
    expect(standing(phone)).to_contain_text("In 0504")
    expect(phone.get_by_text("Trying again")).to_be_hidden()


def test_it_wakes_before_its_signal_is_back(campaign, phone):
    with asleep(phone):
        phone.context.set_offline(True)
        campaign.travel("N", rolls=[20])
    expect(phone.get_by_role("alert")).to_contain_text("Trying again")
    phone.context.set_offline(False)
    expect(standing(phone)).to_contain_text("In 0504")


def test_a_seat_removed_in_its_sleep_learns_nothing_more(campaign, phone):
    with asleep(phone):
        campaign.seats.remove("Ann")
        campaign.travel("N", rolls=[20])
    expect(phone.get_by_role("alert")).to_contain_text("no longer opens")
    expect(standing(phone)).to_contain_text("In 0505")


def assert_pinch_zooms_the_map_alone(page):
    before, place = radius(page), point_of(page, "0504")
    for times, now in ((2, 2 * before), (0.5, before)):
        pinch(page, "0504", times)
        assert radius(page) == pytest.approx(now, rel=0.01)
        assert point_of(page, "0504") == pytest.approx(place, abs=2)
        assert page.evaluate("visualViewport.scale") == 1
    expect(page.get_by_role("region", name="Hex 05")).to_have_count(0)


def test_a_pinch_zooms_about_the_fingers_and_chooses_no_hex(phone):
    assert_pinch_zooms_the_map_alone(phone)


def test_the_atlas_is_pinched_likewise(campaign, visit, tmp_path):
    campaign.export(path := tmp_path / "atlas.html", Export(player=True))
    settle(page := visit(path.as_uri(), **PHONE))
    assert_pinch_zooms_the_map_alone(page)


def test_the_gms_pinch_takes_no_step_and_paints_nothing(campaign, gm):
    page = gm(campaign, **TABLET)
    assert_pinch_zooms_the_map_alone(page)
    open_tab(page, "Map").get_by_role("button", name="Swamp").tap()
    assert_pinch_zooms_the_map_alone(page)
    # Orders keep their turn, so any that a pinch gave would come before this one.
    page.touchscreen.tap(*point_of(page, "0404"))
    until(page, "hexmarch.part('history')[0]?.includes('0404')")
    campaign.undo()
    until(page, "!hexmarch.part('history')[0]")


@pytest.mark.parametrize(("width", "height"), [(390, 664), (740, 360)])
def test_no_notice_covers_the_clock(campaign, phone, width, height):
    phone.set_viewport_size({"width": width, "height": height})

    def is_clear_of_the_clock(notice):
        box, clock = notice.bounding_box(), phone.get_by_role("banner").bounding_box()
        return box["y"] >= clock["y"] + clock["height"] or box["x"] + box["width"] <= clock["x"]

    campaign.travel("N", asks="dice")
    phone.get_by_role("button", name="Tap to roll d20").tap()
    assert is_clear_of_the_clock(phone.locator(".toast"))
    campaign.seats.remove("Ann")
    assert is_clear_of_the_clock(phone.get_by_text("no longer opens"))


def test_a_tapped_hex_stays_open_until_the_party_has_passed_it(campaign, phone):
    card = phone.locator(".board-card")
    tap_hex(phone, 5, 4)
    campaign.travel("N", rolls=["pass"])
    expect(card).to_contain_text("visited")
    campaign.travel("N", rolls=["pass"])
    expect(card).to_be_hidden()

    settle(phone)
    tap_hex(phone, 5, 4)
    campaign.camp()
    expect(phone.get_by_role("banner")).to_contain_text("Day 2")
    expect(card).to_be_visible()
    campaign.travel("0505", rolls=["pass", "pass"])
    expect(card).to_be_hidden()


def test_a_hexs_buttons_hide_none_of_its_card_on_the_smallest_phone(phone):
    phone.set_viewport_size({"width": 320, "height": 568})
    settle(phone)
    tap_hex(phone, 5, 4)
    card = phone.locator(".board-card")
    expect(card).to_contain_text("Gets lost")
    assert card.evaluate("(card) => card.scrollHeight - card.clientHeight") == 0


def test_a_card_never_shows_the_route_to_the_hex_that_was_tapped_before(phone):
    route = phone.get_by_role("group", name="Route", exact=True)
    tap_hex(phone, 5, 3)
    expect(route).to_contain_text("2 hexes")
    settle(phone)
    with delayed(phone, "**/play/route?*by=time*"):
        tap_hex(phone, 5, 4)
        expect(phone.get_by_role("region", name="Hex 0504")).to_be_visible()
        assert not route.is_visible()
    expect(route).to_contain_text("1 hex")


def test_a_waypoint_is_dropped_once_passed_though_the_phone_never_saw_the_party_there(
    campaign, phone
):
    tap_hex(phone, 5, 4)
    phone.get_by_role("button", name="Waypoint").tap()
    with asleep(phone):
        campaign.travel("N", rolls=["pass"])
        campaign.travel("N", rolls=["pass"])
    expect(standing(phone)).to_contain_text("In 0503")
    settle(phone)
    tap_hex(phone, 5, 2)
    expect(phone.get_by_role("group", name="Route", exact=True)).to_contain_text("1 hex")


def test_an_open_card_does_not_hide_the_news_of_having_been_lost(campaign, phone):
    campaign.order(PlaceParty("0506", unawares=True))
    tap_hex(phone, 5, 3)
    expect(phone.get_by_role("group", name="Route", exact=True)).to_be_visible()
    campaign.order(DeclareFound())
    assert phone.locator(".board-news").evaluate("""(news) => {
        const { x, y, width, height } = news.getBoundingClientRect();
        news.style.pointerEvents = "auto";
        return news.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }""")
