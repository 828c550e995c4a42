"""Markup in everything that a user can type stays text, on every screen and in every export."""

import csv
import io
import os
import shutil
from html.parser import HTMLParser

import pytest
from defusedxml import ElementTree
from playwright.sync_api import expect
from pypdf import PdfReader

from hexmarch import Campaign
from tests.browser.conftest import browser, gm, serve, visit
from tests.browser.screen import click_hex, hover_hex, open_tab, until
from tests.commands import said
from tests.hostile.well_used import FILE_MARKUP, MARKUP, play

__all__ = ["browser", "gm", "serve", "visit"]

PLANTED = "#planted, img[onerror]"

pytestmark = pytest.mark.skipif(os.name != "posix", reason="a file cannot have such a name here")


def look_over(page, where):
    """Unfold all there is, and say how often the markup shows as text."""
    while (closed := page.locator("details:not([open]):visible > summary")).count():
        closed.first.evaluate("(summary) => summary.click()")
    assert page.locator(PLANTED).count() == 0, where
    return page.locator("body").text_content().count(MARKUP)


def test_markup_stays_text_on_every_screen(gm, visit, scenes, tmp_path):
    page = gm(path := shutil.copy(scenes["fighting"], tmp_path / FILE_MARKUP))
    shown = {}
    for label in page.get_by_role("navigation").get_by_role("button").all_inner_texts():
        panel = open_tab(page, label)
        look_over(page, label)
        page.evaluate("fetch('/api/status')")  # What the tab asked for has then had time to come.
        look_over(page, label)
        shown[label] = MARKUP in panel.text_content()
    assert sum(shown.values()) > 5, shown
    play(path, "encounter end F")
    until(page, "hexmarch.view.depth === 0")
    panel = open_tab(page, "Hex")
    click_hex(page, "0808")
    expect(panel).to_contain_text(f"Barrow{MARKUP}")
    hover_hex(page, "0807")
    assert look_over(page, "a hex")

    players = visit(page.served.player_url)
    expect(players.locator("body")).to_contain_text(MARKUP)
    assert look_over(players, "the players' page")

    page.goto(f"{page.served.origin}/start")
    expect(page.locator("body")).to_contain_text(FILE_MARKUP.removesuffix(".hexmarch"))
    look_over(page, "the start page")


@pytest.fixture
def exported(scenes, tmp_path):
    def export(command, name, *options):
        said(command, scenes["fighting"], tmp_path / name, *options)
        return (tmp_path / name).read_bytes()

    return export


def test_markup_stays_text_in_an_svg_and_a_pdf(exported):
    drawing = ElementTree.fromstring(exported("export", "map.svg", "--title", MARKUP))
    assert MARKUP in "".join(drawing.itertext())
    assert not [x for x in drawing.iter() if x.get("id") == "planted" or x.get("onerror")]
    pages = PdfReader(
        io.BytesIO(exported("export", "map.pdf", "--key", "--area", "0807", "0909"))
    ).pages
    assert "id=planted>&amp;" in "".join(page.extract_text() for page in pages)


def test_markup_comes_through_a_sheet_whole(exported):
    rows = csv.reader(io.StringIO(exported("export", "map.csv").decode("utf-8-sig")))
    cells = [cell for row in rows for cell in row]
    assert any(f"Barrow{MARKUP}" in cell for cell in cells)
    assert not [cell for cell in cells if cell.startswith(("=", "+", "@"))]


def test_markup_stays_text_in_the_story(exported):
    tags, texts, parser = [], [], HTMLParser()
    parser.handle_starttag = lambda _, attributes: tags.append(dict(attributes))
    parser.handle_data = texts.append
    parser.feed(exported("story", "story.html").decode())
    assert MARKUP in "".join(texts)
    assert not [tag for tag in tags if tag.get("id") == "planted" or "onerror" in tag]
    markdown = exported("story", "story.md").decode()
    assert "planted" in markdown
    assert "<" not in markdown.replace("\\<", "")


def test_a_files_name_cannot_break_out_of_a_download_header(serve, scenes, tmp_path):
    path = shutil.copy(scenes["marching"], tmp_path / f'"\r\nx-planted: 1;{FILE_MARKUP}')
    with Campaign.open(path) as campaign:
        client = serve(campaign).client
    for address in ("/api/dump", "/api/story?kind=md", "/api/export?kind=csv", "/api/rules/toml"):
        reply = client.get(address)
        assert (reply.status_code, "x-planted" in reply.headers) == (200, False), reply.text
        assert set(reply.headers["content-disposition"]).isdisjoint('<>"\r\n')
