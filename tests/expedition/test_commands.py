import pytest

from tests.commands import answer, refusal, said


@pytest.fixture
def file(begin):
    path = begin("ff", rules="bleak-forest").path
    said("expedition", "on", path)
    return path


def test_parts_are_turned_on_and_off(file):
    said("expedition", "off", file, "Weather")
    state = answer("expedition", "show", file)
    assert (state["weather"], state["calendar"]["month"]) == (None, "Seedfall")
    assert "weather are off" in refusal("outlook", "show", file)
    assert "Choose calendar" in refusal("expedition", "on", file, "dragons")


def test_the_calendar_is_edited_and_shown(file):
    said("calendar", "edit", file, "--months", "Frost 10 winter, Bloom 20 spring", "--weekdays", "")
    said("calendar", "date", file, "Bloom 3rd, 7")
    assert said("calendar", "show", file).startswith("3 Bloom 7\nSpring: dawn at 06:00")


def test_reminders_are_added_listed_and_dropped(file):
    said("reminder", "add", file, "Rent", "--on", "3 Seedfall", "--every", "7d")
    assert "day 3 (3 Seedfall), 06:00  every 7 days  Rent" in said("reminder", "list", file)
    said("reminder", "drop", file, 1)
    assert answer("reminder", "list", file) == {"reminders": []}


def test_the_outlook_is_overruled_by_whole_watches(file):
    said("outlook", "set", file, "blizzard", "--after", "1d", "--for", "8h")
    assert "Day 2, 06:00  blizzard" in said("outlook", "show", file)
    assert "whole Watches" in refusal("outlook", "set", file, "fog", "--for", "3h")


def test_a_table_is_loaded_tried_and_met(file, tmp_path):
    sheet = tmp_path / "omens.csv"
    sheet.write_text("d2,Omen\n1,3 crows\n2,3 crows\n")
    assert "2 entries on d2" in said("table", "load", file, sheet, "--name", "forest")
    assert said("table", "try", file, "Forest") == "3 crows\n"
    said("wandering", "roll", file)
    assert "Creatures: 3 crows" in said("wandering", "show", file)
    said("wandering", "keep", file)
    assert "No rolled encounter" in refusal("wandering", "dismiss", file)
    assert "a gap at 2" in refusal("table", "set", file, "omens", "1 a", "3 b")


def test_supplies_are_set_found_cached_and_shown(file):
    said("supplies", "set", file, "food=3", "water=0")
    said("expedition", "off", file, "encounters")
    said("supplies", "forage", file, "--roll", "20,4")
    said("supplies", "leave", file, "food=2")
    shown = said("supplies", "show", file)
    assert "5 rations" in shown
    assert "Cached in 0101: 2 rations of food." in shown
    assert "such as food=12" in refusal("supplies", "set", file, "food")
