"""Notes as Markdown, and their links."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hexmarch.grid import Layout
from hexmarch.play.key.notes import notes_on
from hexmarch.play.orders.editing import SetLabel
from hexmarch.play.orders.picture import Restagger
from hexmarch.play.orders.places import AddMark, AddPlace, EditPlace, RemovePlace, SetNotes
from hexmarch.world.notes.marks import links_in
from hexmarch.world.notes.tree import plain_words, tree_of
from tests.commands import answer, said
from tests.key.trees import pieces
from tests.map.test_picture_grids import on_picture
from tests.support import all_of, world_of


def targets(text):
    return [link.target for link in links_in(text)]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("See [[0109]] [[A Place]]", ["0109", "A Place"]),
        ("[[Towns/Ashford#Inn|the inn]] and ![[Old Mill.md]]", ["Ashford", "Old Mill"]),
        ("The ogre of 1015 is dead (0109, 01.10; 103.007).", ["1015", "0109", "01.10", "103.007"]),
        ("In hex 1200 wolves den, and under **0203/af**.", ["1200", "0203/af"]),
        ("From 0101-0105, or 0201/0202", ["0101", "0105", "0201", "0202"]),
        ("[see 0101]", ["0101"]),
    ],
)
def test_a_link_is_found_as_keys_write_it(text, meant):
    assert targets(text) == meant


@pytest.mark.parametrize(
    "text",
    [
        "1200 gp, 1200gp, **1200** GP, 1,200, 11200, $1200, 1200%, 1000-1200 sp",
        "2.5 miles, 12.50 gp, 10.25 km, a 1500-foot drop",
        "1200 orcs, 1010 years ago, in the year 1015, worth 1500.",
        "At 0600 hours on 2024-01-05, or 05/01/2024",
        "`0109` and `[[0109]]`, \\[[x]]\n```\n0109\n```",
        "https://example.org/0109 and [the map](https://example.org/0109.png)",
        "2d6x1000 or 1d1000",
    ],
)
def test_an_amount_a_date_an_address_or_code_is_no_link(text):
    assert targets(text) == []


def test_only_web_and_obsidian_addresses_open_and_no_picture_is_fetched():
    text = (
        "[a](https://example.org/a_(b)) <http://example.org> obsidian://open?vault=V, "
        "[b](javascript:alert(1)) [c](file:///etc/passwd) [d](//example.org) [e](data:text/html,x) "
        "![f](https://example.org/f.png) <img src=x onerror=alert(1)>"
    )
    assert [piece.target for piece in pieces(tree_of(text), "web")] == [
        "https://example.org/a_(b)",
        "http://example.org",
        "obsidian://open?vault=V",
        "https://example.org/f.png",
    ]
    assert plain_words(text).endswith("b c d e f <img src=x onerror=alert(1)>")


def test_plain_words_keep_the_shape_of_a_note_and_none_of_its_markup():
    text = (
        "## The *Mill*\nRun by [[Old Meg|a widow]].\n\n- rope\n  - tarred\n\n3. oil\n\n"
        "> [!warning] Rats\n> `2d6` of them\n\n| d2 | Wares |\n|---|---|\n| 1 | [[Inn|ale]] |"
    )
    assert plain_words(text) == (
        "The Mill\nRun by a widow.\n\n• rope\n  • tarred\n\n3. oil\n\n"
        "Rats\n2d6 of them\n\nd2 · Wares\n1 · ale"
    )


def test_a_deep_outline_keeps_its_words_and_those_after_it():
    outline = "".join(f"{'  ' * n}- room{n}\n" for n in range(20))
    assert plain_words(f"{outline}\nThe end.").endswith("• room19\n\nThe end.")


def test_emphasis_without_end_is_only_its_words():
    assert plain_words(f"{'*' * 3000}Beware{'*' * 3000}") == "Beware"


SCRAPS = ["[[", "]]", "[", "]", "(", ")", "`", "```", "\n", "\r", "|", "---", "> ", "- ", "*", " "]
SCRAPS += ["0101", "2d6", " (= ", "a", "#", "\\", "http://", "\ufdd00\ufdd1", "&#xFDD0;", "1. "]


@given(st.lists(st.lists(st.sampled_from(SCRAPS), max_size=30).map("".join), min_size=20))
def test_any_text_at_all_can_be_shown(texts):
    for text in texts:
        assert "\ufdd0" not in repr(tree_of(text)).encode().decode("unicode_escape")


@pytest.fixture
def keyed(begin):
    campaign = begin(all_of("p"))
    campaign.order(AddPlace("0505", "The Hag’s Tower", notes="Here is [[0505]]."))
    return campaign


def leads_to(campaign, number):
    with campaign.reading() as game:
        links = pieces(notes_on(game, game.world.find(number)).notes.parts, "link")
        return [link.hex and game.name(link.hex) for link in links]


def test_a_link_leads_to_a_number_or_a_name_however_it_is_written(keyed):
    keyed.order(SetLabel("0808", "Mirkwood"))
    text = "[[5,5]] [[Hex 0505]] [[0505 Tower]] [[HAG'S TOWER]] [[mirkwood]] [[Meg]] [[4040]] 4040"
    keyed.order(SetNotes("0101", text))
    assert leads_to(keyed, "0101") == [*["0505"] * 4, "0808", None, None]


@pytest.mark.parametrize("link", ["[[0206, 0306]]", "[[1206,1306]]", "[[1,0306]]"])
def test_two_numbers_in_one_link_lead_nowhere_and_stop_nothing(keyed, tmp_path, link):
    keyed.order(SetNotes("0101", f"Roads go to {link}."))
    assert leads_to(keyed, "0101") == [None]
    assert keyed.export(tmp_path / "vault.zip").data


def test_a_hex_lists_the_others_whose_text_links_to_it(keyed):
    keyed.order(SetNotes("0101", "Smoke rises from 0505."))
    keyed.order(AddPlace("0202", "Inn", text="Ask about [[hag's tower|her]]."))
    keyed.order(AddMark("0303", "Beware.", notes="[[5.5]]"))
    keyed.order(SetNotes("0404", "The Hag’s Tower holds 0505 gp."))
    assert answer("hex", keyed.path, "0505")["mentioned_in"] == ["0101", "0202", "0303"]
    assert "0101, 0202, 0303" in said("hex", keyed.path, "0505")
    keyed.order(SetNotes("0101", ""))
    assert keyed.hex("0505").mentioned_in == ["0202", "0303"]


def test_links_follow_a_renamed_place_and_one_undo_takes_it_all_back(keyed):
    before = "[[hag's tower]], [[The Hag’s Tower|her home]] and the Hag’s Tower"
    keyed.order(SetNotes("0101", before))
    outcome = keyed.order(EditPlace("0505", 1, name="Crow Keep"))
    assert keyed.hex("0101").notes == "[[Crow Keep]], [[Crow Keep|her home]] and the Hag’s Tower"
    assert "in 1 hex" in outcome.remarks[0]
    keyed.undo()
    assert keyed.hex("0101").notes == before


@pytest.mark.parametrize("name", ["Inn", "Tower #2", "Keep/Gaol", "A|B [old]", "0909"])
def test_links_follow_a_name_that_is_shared_or_cannot_stand_in_a_link(keyed, name):
    keyed.order(AddPlace("0102", "Inn"))
    keyed.order(SetNotes("0101", "[[Hag's Tower]]"))
    keyed.order(EditPlace("0505", 1, name=name))
    assert leads_to(keyed, "0101") == ["0505"]


def test_of_two_places_with_one_name_a_link_means_the_nearer(keyed):
    for hex in ("0102", "0908"):
        keyed.order(AddPlace(hex, "Well"))
    for hex in ("0101", "0909"):
        keyed.order(SetNotes(hex, "[[Well]]"))
    keyed.order(EditPlace("0908", "Well", name="Dry Well"))
    assert [leads_to(keyed, hex) for hex in ("0101", "0909")] == [["0102"], ["0908"]]


def test_removing_a_place_says_where_it_was_linked(keyed):
    keyed.order(SetNotes("0101", "[[Hag's Tower]]"))
    assert "lead nowhere, in 0101" in keyed.order(RemovePlace("0505", 1)).remarks[0]


@pytest.mark.parametrize("layout", [Layout.FLAT_EVEN, Layout.FLAT_ODD])
def test_links_by_number_follow_their_hexes_when_the_map_is_renumbered(begin, layout):
    campaign = on_picture(begin, world_of(all_of("p")), layout, (9, 9), start="0202")
    campaign.order(AddPlace("0404", "Ashford"))
    campaign.order(AddPlace("0303", "Inn", text="[[0404|a town]]", notes="0404 has 0404 gp."))
    campaign.order(SetNotes("0303", "[[0404]], not 0303"))
    campaign.order(Restagger(even=layout is Layout.FLAT_ODD))
    new = campaign.map.search("ashford")[0].number
    inn = campaign.hex("0303")
    assert new != "0404"
    assert inn.notes == f"[[{new}]], not 0303"
    assert (inn.places[0].text, inn.places[0].notes) == (f"[[{new}|a town]]", f"{new} has 0404 gp.")
