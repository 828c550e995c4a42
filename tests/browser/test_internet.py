"""A phone far away: real Chromium, through a real Caddy, over TLS."""

import pytest
from playwright.sync_api import expect

from hexmarch import limits
from tests.browser.screen import open_tab, settle, until
from tests.browser.test_players import PHONE, standing
from tests.internet.proxy import proxy
from tests.support import all_of

__all__ = ["proxy"]

IMPATIENT = "transport http {\n read_timeout 3s\n }"
HOLDS_STREAMS_UP = "buffer_responses"
COUNT_STREAMS = """window.streams = 0;
window.EventSource = class extends EventSource {
    constructor(url) { super(url); window.streams += 1; window.source = this; }
}"""


@pytest.fixture
def campaign(begin):
    return begin(all_of("p"), start="0505")


@pytest.fixture
def far_phone(visit):
    """`far_phone(link)` gives a page. Every request that it has made is in `page.asked`."""

    def open_link(link):
        page = visit("about:blank", ignore_https_errors=True, **PHONE)
        page.asked = []
        page.on("request", lambda request: page.asked.append(request))
        page.add_init_script(COUNT_STREAMS)
        page.goto(link)
        settle(page)
        return page

    return open_link


def pin(phone, text):
    x, y = phone.evaluate("hexmarch.view.toScreen(hexmarch.land.grid.hex(5, 5))")
    phone.locator(".board-map").tap(position={"x": x, "y": y})
    phone.get_by_role("button", name="Pin a note").tap()
    phone.get_by_label("Note", exact=True).fill(text)
    phone.get_by_label("Your name").fill("Mira")
    phone.get_by_role("button", name="Pin", exact=True).tap()
    expect(phone.get_by_role("region", name="Hex 0505")).to_contain_text(text)


@pytest.mark.parametrize(
    "way",
    [{}, {"prefix": "/games/march"}, {"prefix": "/march", "strips": False}],
    ids=["at the root", "under a prefix that is stripped", "under a prefix that is kept"],
)
def test_updates_and_pins_arrive_and_no_token_is_seen(campaign, serve, proxy, far_phone, way):
    caddy = proxy(**way)
    phone = far_phone(serve(campaign, internet=caddy.setup).player_url)
    campaign.travel("N", rolls=[20])
    expect(standing(phone)).to_contain_text("In 0504")
    pin(phone, "Back by night")
    assert "Back by night" in str(campaign.view())
    assert phone.evaluate("[streams, source.readyState]") == [1, 1]
    assert phone.evaluate("[...document.fonts].filter((x) => x.status === 'error').length") == 0

    token, log = campaign.players.token(), caddy.log.read_text()
    assert phone.url == f"{caddy.url}/play"
    assert all(request.url.startswith(f"{caddy.url}/") for request in phone.asked)
    assert not [x for x in phone.asked if token in x.url + x.headers.get("referer", "")]
    assert "/enter" in log
    assert token not in log
    assert '"status":4' not in log


@pytest.mark.parametrize(
    "way",
    [{}, {"prefix": "/march"}, {"prefix": "/march", "options": HOLDS_STREAMS_UP}],
    ids=["at the root", "under a prefix", "with streams held up"],
)
def test_a_die_reaches_its_seat_and_its_face_comes_back(begin, serve, proxy, far_phone, way):
    campaign, caddy = begin(all_of("f"), start="0505"), proxy(**way)
    campaign.seats.add("Ann", "Mira")
    gm = serve(campaign, internet=caddy.setup).client
    phone = far_phone(gm.get("/api/players/invitation?seat=Ann").json()["url"])
    campaign.travel("N", asks="dice")
    phone.get_by_label("Your d20").fill("19")
    phone.get_by_role("button", name="Use my roll").tap()
    expect(standing(phone)).to_contain_text("In 0504")
    assert "Survival 19 + 2" in campaign.story()
    token = campaign.seats.token("Ann")
    assert token not in caddy.log.read_text()
    assert not [x for x in phone.asked if token in x.url + x.headers.get("referer", "")]
    campaign.seats.remove("Ann")
    expect(phone.get_by_text("no longer opens")).to_be_visible()


@pytest.mark.parametrize(("beat", "outlasts"), [(0.8, True), (60, False)])
def test_an_idle_stream_outlasts_the_proxys_timeout_by_its_heartbeat(
    campaign, serve, proxy, far_phone, monkeypatch, beat, outlasts
):
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", beat)
    phone = far_phone(serve(campaign, internet=proxy(options=IMPATIENT).setup).player_url)
    before = phone.evaluate("streams")
    phone.wait_for_timeout(7000)
    campaign.travel("N", rolls=[20])
    expect(standing(phone)).to_contain_text("In 0504")
    assert (phone.evaluate("streams") == before) == outlasts


def test_a_phone_that_has_slept_catches_up(campaign, serve, proxy, far_phone):
    phone = far_phone(serve(campaign, internet=proxy(prefix="/march").setup).player_url)
    # Its line dies while it sleeps, and it is never told so.
    phone.evaluate("source.close()")
    tools = phone.context.new_cdp_session(phone)
    tools.send("Page.setWebLifecycleState", {"state": "frozen"})
    campaign.travel("N", rolls=[20])
    campaign.players.pin("0505", "While you slept", who="Osk")
    tools.send("Page.setWebLifecycleState", {"state": "active"})
    assert "In 0505" in standing(phone).inner_text()
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(standing(phone)).to_contain_text("In 0504")
    assert "While you slept" in phone.evaluate("JSON.stringify(hexmarch.rows('pins').entries())")


def test_a_line_that_falls_silent_is_replaced(campaign, serve, proxy, far_phone, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 1)
    phone = far_phone(serve(campaign, internet=proxy().setup).player_url)
    phone.evaluate("source.close()")
    campaign.travel("N", rolls=[20])
    expect(standing(phone)).to_contain_text("In 0504")


def test_it_works_through_a_proxy_that_holds_streams_up(campaign, serve, proxy, far_phone):
    caddy = proxy(prefix="/march", options=HOLDS_STREAMS_UP)
    phone = far_phone(serve(campaign, internet=caddy.setup).player_url)
    campaign.travel("N", rolls=[20])
    expect(standing(phone)).to_contain_text("In 0504")
    pin(phone, "Slowly but surely")
    assert any("/march/play/news" in request.url for request in phone.asked)


def test_the_gm_sets_it_up_and_the_phone_is_told_the_truth_of_every_break(
    campaign, gm, proxy, browser, monkeypatch
):
    caddy, page = proxy(prefix="/march"), gm(campaign)
    panel = open_tab(page, "Players")
    panel.get_by_role("button", name="Set it up").click()
    page.get_by_label("Player port").fill(str(caddy.setup.port))
    page.get_by_label("Public address").fill("ftp://nowhere")
    page.get_by_role("button", name="Open it").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("should look like")
    page.get_by_label("Public address").fill(caddy.url)
    page.get_by_role("button", name="Open it").click()
    expect(panel).to_contain_text("Not reachable This computer does not trust its certificate")
    monkeypatch.setenv("SSL_CERT_FILE", str(caddy.authority))
    panel.get_by_role("button", name="Check again").click()
    expect(panel).to_contain_text("Reachable The address leads here")

    panel.get_by_role("button", name="Show the link").click()
    expect(page.get_by_role("img", name="QR code of the link")).to_be_visible()
    link = page.locator(".players-link").inner_text()
    page.keyboard.press("Escape")
    # Not one of `visit`'s, for which the proxy's 502 would be a fault.
    with browser.new_context(ignore_https_errors=True, **PHONE) as context:
        phone = context.new_page()
        phone.goto(link)
        settle(phone)
        panel.get_by_role("button", name="Close it").click()
        page.get_by_role("dialog").get_by_role("button", name="Close it").click()
        expect(phone.get_by_role("alert")).to_contain_text("Out of touch")
        campaign.travel("N", rolls=[20])
        panel.get_by_role("button", name="Open it").click()
        expect(standing(phone)).to_contain_text("In 0504")
        until(phone, "!document.querySelector('.out-of-touch')")
        campaign.players.replace_token()
        expect(phone.get_by_role("alert")).to_contain_text("no longer opens")
        phone.goto(link)
        expect(phone.get_by_role("main")).to_contain_text("no longer opens")


def test_a_seat_opens_from_the_bare_address_under_a_prefix(campaign, serve, proxy, far_phone):
    caddy = proxy(prefix="/march")
    campaign.seats.add("Ann", campaign.status().party[0].name)
    served = serve(campaign, internet=caddy.setup)
    phone = far_phone(served.client.get("/api/players/invitation?seat=Ann").json()["url"])
    phone.goto(f"{caddy.url}/play")
    expect(standing(phone)).to_contain_text("In 0505")
    expect(phone.get_by_role("banner")).to_contain_text("6 of 10 slots")
