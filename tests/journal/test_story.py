"""The story, as Markdown and as a web page."""

import re

import pytest

from hexmarch import Member
from hexmarch.world import Place
from tests.commands import refusal, said
from tests.support import MIRA, all_of, world_of

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def strayed(begin):
    world = world_of(all_of("f"))
    world.add_place(world.find("0506"), Place("Barrow", found="exploring", notes="Wights"))
    campaign = begin(world, start="0505", party=[MIRA, Member(MARKUP, filled=4)])
    campaign.travel("N", rolls=[1, 4])
    campaign.travel("NE", rolls=[20])
    campaign.camp()
    campaign.travel("NE", rolls=[20])
    return campaign


def test_the_gms_story_says_where_they_really_were_day_by_day_with_totals(strayed):
    story = strayed.story()
    assert re.findall("^## (.*)", story, re.MULTILINE) == [
        "Day 1: 0505 to 0605",
        "Day 2: 0605 to 0705",
        "Totals",
    ]
    for total in ("Hexes travelled: 3", "Distance: 24 km", "on the move: 12 h", "Times strayed: 1"):
        assert total in story


def test_the_players_story_is_the_one_that_a_party_that_never_strayed_would_get(
    strayed, begin, tmp_path
):
    sure = begin(all_of("f"), start="0505", seed=99, party=[MIRA, Member(MARKUP, filled=4)])
    sure.travel("N", rolls=[20])
    sure.travel("NE", rolls=[20])
    sure.camp()
    sure.travel("NE", rolls=[20])
    for name in ("story.md", "story.html"):
        editions = []
        for campaign in (strayed, sure):
            said("story", campaign.path, tmp_path / name, "--player")
            editions.append((tmp_path / name).read_bytes())
        assert editions[0] == editions[1]


def test_the_page_stands_alone_and_keeps_names_as_text(strayed, tmp_path):
    strayed.export_story(tmp_path / "story.html")
    page = (tmp_path / "story.html").read_text("utf-8")
    assert MARKUP not in page
    assert "&lt;img src=x" in page
    assert re.findall(r'(?:src|href)="(\w+)', page) == ["data"]
    assert "only believed" in page


def test_a_story_never_takes_the_place_of_a_campaign(strayed, tmp_path):
    other = strayed.path.with_name("other.md")
    other.write_bytes(strayed.path.read_bytes())
    assert "is a campaign" in refusal("story", strayed.path, other)
    assert ".md or .html" in refusal("story", strayed.path, tmp_path / "story.doc")


@pytest.mark.parametrize("name", ["story.md", "story.html"])
def test_a_story_keeps_no_escape_codes_from_names(begin, tmp_path, name):
    campaign = begin("p")
    said("party", "add", campaign.path, "Tam\x1b[2J\x07\x9bOak")
    said("story", campaign.path, tmp_path / name)
    text = (tmp_path / name).read_text("utf-8")
    assert "Oak" in text
    assert not set(text) & set("\x1b\x07\x9b")
