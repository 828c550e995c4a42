"""Reading a sheet of places and notes against a campaign's map."""

from typing import NamedTuple

from hexmarch.campaign import Campaign
from hexmarch.formats import read_second_sheet
from hexmarch.formats.draft import shortened
from hexmarch.grid import Hex
from hexmarch.play.orders.merge import Addition, Merge
from hexmarch.world import World, directions


class SecondSheet(NamedTuple):
    order: Merge
    """Give it to the campaign to add what was read."""
    remarks: list[str]


def second_sheet(campaign: Campaign, name: str, data: bytes) -> SecondSheet:
    """Changes nothing."""
    with campaign.reading() as game:
        reading = read_second_sheet(name, data, game.world, game.rules.terrain)
    world = reading.world
    ledgers = (world.places, world.notes, world.labels, world.junctions)
    hexes = sorted({hex for ledger in ledgers for hex, _ in ledger.items()})
    additions = tuple(_addition(world, hex) for hex in hexes)
    return SecondSheet(Merge(shortened(name or "A sheet"), additions), reading.remarks)


def _addition(world: World, hex: Hex) -> Addition:
    ways = world.junctions.get(hex)
    roads, rivers = (
        tuple(map(hex.neighbour, directions(bits)))
        for bits in ((ways.roads, ways.rivers) if ways else (0, 0))
    )
    note = world.notes.get(hex) or ""
    return Addition(hex, world.places_in(hex), note, world.labels.get(hex), roads, rivers)
