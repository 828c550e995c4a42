import pytest
from msgspec.structs import replace

from hexmarch import ForbiddenError, InputError, Item, Member
from hexmarch.play.orders.inventory import (
    AddItem,
    AddItems,
    DropItem,
    GiveItem,
    Lighten,
    RemoveItem,
    TakeItem,
)
from hexmarch.play.orders.mounts import BuyMount
from hexmarch.play.orders.party import EditMember
from hexmarch.play.party.item_lists import read_items, write_items
from tests.commands import answer, refusal, said
from tests.support import MIRA, state_of

SCOUT, OSK = replace(MIRA, filled=2), Member("Osk", filled=1)


def held(one):
    return [item.text for item in one.items]


@pytest.mark.parametrize(
    ("typed", "items"),
    [
        ("rope, 3 torches, tent (2)", [("rope",), ("torches", 3), ("tent", 1, 2)]),
        (" Rope ;; rope,\n\n and a tent(2 slots), ", [("Rope", 2), ("tent", 1, 2)]),
        (
            "3x torch, spike x4, 2 × oil, pole (2) x2",
            [("torch", 3), ("spike", 4), ("oil", 2), ("pole", 2, 2)],
        ),
        ("50 ft rope, 10-foot pole, 50' cord", [("50 ft rope",), ("10-foot pole",), ("50' cord",)]),
        ("1,000 coins (1/250), ring (0)", [("coins", 1000, 1, 250), ("ring", 1, 0)]),
        (
            'lantern (lit, hooded), "oil, fine" (2)',
            [("lantern (lit, hooded)",), ("oil, fine", 1, 2)],
        ),
        ('6" nail, axe, 2 xylophones', [('6" nail',), ("axe",), ("xylophones", 2)]),
    ],
)
def test_a_typed_list_is_read_as_a_gm_means_it(typed, items):
    assert read_items(typed) == tuple(Item(*item) for item in items)


@pytest.mark.parametrize(
    "name", ["3 keys", "a, b", 'the "key"', "box (2)", "a map", "x x2", "a; (b"]
)
def test_any_name_is_written_so_that_it_reads_back(name):
    items = (Item(name), Item(name, 3, 2), Item(name, 9, 1, 4))
    assert read_items(write_items(items)) == items


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("0 torches", "none at all"),
        ("tent (1.5)", "whole slots"),
        ("99999 nails", "too much"),
        (" , ", "name an item"),
        ("x" * 201, "too long"),
        ("rope, anvil (8)", "Mira has room for 8 more slots, and rope and anvil would fill 9"),
    ],
)
def test_a_list_that_will_not_do_is_refused_whole(begin, typed, why):
    campaign = begin("pp", party=[SCOUT])
    with pytest.raises((InputError, ForbiddenError), match=why):
        campaign.order(AddItems("Mira", typed))
    assert not campaign.status().party[0].items


def test_items_fill_slots_beside_the_bare_count_and_the_pace_follows(begin):
    file = begin("pp", party=[SCOUT, OSK]).path
    assert answer("item", "add", file, "mira", "tent", "--slots", 2)["speed_kmh"] == 4
    mira = answer("item", "add", file, "Mira", "torch", "--count", 3)["party"][0]
    assert (mira["filled"], mira["carried"], mira["load"], mira["down"]) == (2, 7, "heavy", False)
    assert [(x["name"], x["count"], x["slots"]) for x in mira["items"]] == [
        ("tent", 1, 2),
        ("torch", 3, 1),
    ]
    assert answer("item", "give", file, "Mira", "TENT", "Osk")["speed_kmh"] == 4
    assert answer("item", "drop", file, "Mira", "torches", "--count", 2)["speed_kmh"] == 5
    assert "Here, a cache: 2 × torch." in said("item", "list", file)
    assert answer("item", "take", file, "Osk", "torch")["party"][1]["carried"] == 5
    assert answer("party", "edit", file, "Osk", "--filled", 0)["party"][1]["carried"] == 4
    assert "Osk   tent, 2 × torch" in said("status", file)


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("give Mira lute Osk", "Mira has no lute. There is only tent and 2 slots of gear."),
        ("give Mira tent Osk --count 2", "Mira has only 1 × tent."),
        ("give Mira tent Osk", "Osk has room for 1 more slot, and tent would fill 2."),
        ("give Mira tent Bess", "Bess has room for 1 more slot"),
        ("give Mira tent Mira", "Mira has it already"),
        ("give Mira tent Tam", "no member, animal or vehicle called 'Tam'"),
        ("drop Osk tent", "Osk has no tent"),
        ("take Osk tent", "There is no cache here"),
        ("add Osk nail --count 0", "1"),
    ],
)
def test_what_is_not_held_or_does_not_fit_is_refused_and_nothing_changes(begin, words, why):
    campaign = begin(
        "pp",
        party=[replace(SCOUT, items=(Item("tent", slots=2),)), replace(OSK, filled=8, fatigue=1)],
    )
    campaign.order(BuyMount("pony", "Bess", "Osk"))
    campaign.order(AddItem("Bess", "saddle"))
    before, (verb, *rest) = state_of(campaign), words.split()
    assert why in refusal("item", verb, campaign.path, *rest)
    assert state_of(campaign) == before


def test_bare_gear_is_moved_by_the_name_gear(begin):
    campaign = begin("pp", party=[SCOUT, OSK])
    campaign.order(GiveItem("Mira", "gear", "Osk", 1))
    campaign.order(DropItem("Osk", "gear"))
    party = campaign.order(TakeItem("Mira", "gear")).status.party
    assert [(one.filled, one.items) for one in party] == [(3, ()), (0, ())]


def test_two_sizes_of_one_name_are_told_apart(begin):
    campaign = begin("pp", party=[SCOUT])
    campaign.order(AddItems("Mira", "tent, tent (3)"))
    assert campaign.order(RemoveItem("Mira", "tent", slots=3)).status.party[0].carried == 3


def test_the_hint_names_a_thing_and_one_order_does_as_it_says(begin):
    campaign = begin("pp", party=[SCOUT])
    assert campaign.order(AddItems("Mira", "tent (2)")).status.hint == "Drop the tent for 5 km/h"
    with pytest.raises(ForbiddenError, match="no faster"):
        campaign.order(Lighten())
    assert (
        campaign.order(BuyMount("pony", "Bess")).status.hint == "Give the tent to Bess for 5 km/h"
    )
    status = campaign.order(Lighten()).status
    assert (status.speed_kmh, status.hint, held(status.carriers[0])) == (5, None, ["tent"])


def test_the_best_moves_pass_several_bands_and_spare_one_who_travels_light(begin):
    party = [replace(SCOUT, filled=0), OSK, Member("Tam"), Member("Una", travels_light=True)]
    campaign = begin("pp", party=party)
    status = campaign.order(AddItems("Mira", "anvil (3), tent (2), 3 torches")).status
    assert (status.speed_kmh, status.hint) == (
        3,
        "Give the anvil to Tam and the tent to Osk for 5 km/h",
    )
    assert [one.carried for one in campaign.order(Lighten()).status.party] == [3, 3, 3, 0]


@pytest.mark.parametrize(
    ("loads", "hint"),
    [
        (["tent (2), pot (2)", "rope, lamp"], "the pot to Osk and the rope to Mira for 5"),
        (["tent (2), anvil (3)", "rope, lamp", "pot (2)"], "the tent to Osk and the rope to Tam"),
        (["tent (2), pot (2), bed (2), keg (2), saw (2)", "8 nails", "9 pins"], None),
    ],
)
def test_the_best_moves_swap_a_large_thing_for_smaller_ones(begin, loads, hint):
    party = [
        Member(x, items=read_items(y)) for x, y in zip(("Mira", "Osk", "Tam"), loads, strict=False)
    ]
    campaign = begin("pp", party=party)
    before = campaign.status()
    after = campaign.order(Lighten()).status
    assert after.speed_kmh == (5 if hint else 3) > before.speed_kmh
    assert before.hint.startswith(f"Give {hint or ''}")
    assert sum(x.carried for x in after.party) == sum(x.carried for x in before.party)


def test_the_hint_counts_part_of_a_stack_and_would_drop_gear_before_food(begin):
    campaign = begin("pp", party=[SCOUT, OSK])
    status = campaign.order(AddItems("Mira", "2 spikes")).status
    assert status.hint == "Give 1 of Mira's spikes to Osk for 5 km/h"
    assert campaign.order(Lighten()).entries[0].text == "Osk takes 1 of the spikes from Mira."
    fed = begin("pp", party=[SCOUT], parts=["supplies"]).status()
    assert fed.hint == "Mira: 2 slots less makes 5 km/h"


def test_a_gm_who_keeps_only_the_number_is_told_of_slots_alone(begin):
    status = begin("pp", party=[MIRA, OSK]).status()
    assert (status.hint, status.can_lighten) == ("Mira: 3 slots less makes 5 km/h", False)


def test_a_step_saves_no_load_and_a_gift_only_the_two_that_change(begin):
    things = tuple(Item(f"thing {n}") for n in range(30))
    campaign = begin(
        "pp", rules="bleak-forest", party=[Member(f"P{n}", 100, items=things) for n in range(100)]
    )

    def rows_saved():
        with campaign.reading():
            history = campaign.session.history
            return sum("thing 29" in (x.after or "") for x in history.changes(history.latest.id))

    campaign.travel("0201")
    assert rows_saved() == 0
    campaign.order(GiveItem("P3", "thing 1", "P70"))
    assert rows_saved() == 2


def test_a_party_saved_as_a_sheet_comes_back_with_its_items_and_condition(begin, tmp_path):
    first, sheet = begin("pp", party=[SCOUT, OSK], parts=["supplies"]), tmp_path / "party.csv"
    first.order(AddItem("Osk", "=oil, fine", 2))
    first.order(EditMember("Mira", vitality=2, fatigue=1, travels_light=True, corpus=-1))
    first.order(EditMember("Osk", corpus_score=0))
    said("party", "save", first.path, sheet)
    assert begin("pp", party=sheet, parts=["supplies"]).status().party == first.status().party
    was = first.status().party
    first.order(EditMember("Osk", fatigue=2, corpus_score=3))
    first.order(DropItem("Osk", "=oil, fine"))
    said("party", "load", first.path, sheet)
    assert first.status().party == was


def test_a_sheet_with_no_items_column_leaves_members_what_they_hold(begin, tmp_path):
    campaign, sheet = begin("pp", party=[SCOUT]), tmp_path / "party.csv"
    sheet.write_text('Name;Slots;Equipment\nMira;12;"rope, 3 torches; tent (2)"\nOsk;10;-\n')
    assert answer("party", "load", campaign.path, sheet)["party"][0]["carried"] == 6
    sheet.write_text("name,filled\nMira,1\n")
    assert answer("party", "load", campaign.path, sheet)["party"][0]["carried"] == 7
    sheet.write_text("name,items\nMira,tent (½)\n", "utf-8")
    assert "row 2" in refusal("party", "load", campaign.path, sheet)


def test_a_long_hint_is_one_list(begin):
    campaign = begin("pp", party=[Member("Tam", slots=20, filled=6)])
    hint = campaign.order(AddItems("Tam", "axe, bow, cap, drum, egg, fan")).status.hint
    assert hint == "Drop the axe, the bow, the cap, the drum and 2 more things for 5 km/h"
