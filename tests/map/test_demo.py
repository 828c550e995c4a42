import re
import subprocess
import sys

from hexmarch.rules.loading import load_rules
from hexmarch.world import directions
from hexmarch.world.demo import DEMO_START, demo_world
from hexmarch.world.features import FOUND


def test_the_demo_is_a_full_rectangle_with_every_terrain():
    world = demo_world()
    assert len(list(world.hexes())) == 20 * 15
    assert {world.terrain(hex) for hex in world.hexes()} == set(load_rules().terrain)


def test_the_party_starts_in_a_town_on_a_road_with_a_landmark_in_sight():
    world = demo_world()
    start = world.find(DEMO_START)
    assert world.terrain(start) == "plains"
    assert world.places_in(start)[0].symbol == "town"
    assert world.ways(start).roads
    assert any(p.found == "landmark" for hex in start.neighbours() for p in world.places_in(hex))
    assert any(world.places_in(sub) for sub in world.beneath(start))


def test_places_are_found_in_every_way_and_speak_to_both_sides_of_the_screen():
    places = [place for _, held in demo_world().places.items() for place in held]
    assert {place.found for place in places} == set(FOUND)
    assert all(place.text and place.notes for place in places)


def test_every_hex_that_a_note_points_to_holds_a_place():
    world = demo_world()
    notes = [place.notes for _, held in world.places.items() for place in held]
    notes += [note for _, note in world.notes.items()]
    numbers = set(re.findall(r"\b\d{4}\b", " ".join(notes)))
    assert numbers
    assert [number for number in numbers if not world.places_in(world.find(number))] == []


def test_no_road_enters_water_and_every_river_reaches_it():
    world = demo_world()
    for hex, ways in world.junctions.items():
        assert not (ways.roads and world.terrain(hex) == "water")
        reached = [hex]
        for here in reached:
            onward = map(here.neighbour, directions(world.ways(here).rivers))
            reached += [there for there in onward if there not in reached]
        assert not ways.rivers or "water" in map(world.terrain, reached)


def test_loading_the_demo_does_not_load_numpy():
    script = "import sys, hexmarch.world.demo as d; d.demo_world(); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
