"""Real dice for the rolls that are never asked for."""

from playwright.sync_api import expect

from tests.browser.screen import click_hex, open_tab
from tests.support import all_of


def test_the_next_order_takes_the_secret_faces_and_a_refusal_gives_them_back(begin, gm):
    page = gm(begin(all_of("p"), start="0505", rules="old-school"))
    panel = open_tab(page, "Travel")
    panel.get_by_role("switch", name="Real dice").click()
    faces = panel.get_by_label("Secret dice")
    faces.fill("9")
    click_hex(page, "0504")
    expect(page.get_by_role("status")).to_contain_text("cannot show 9")
    expect(faces).to_have_value("9")

    faces.fill("1 3")
    panel.get_by_role("button", name="Travel N 2").click()
    expect(panel).to_contain_text("strays into 0605")
    expect(faces).to_have_value("")
    assert "cannot show" not in page.get_by_role("status").inner_text()
