"""Puts people, roads, places and names on the land, and writes it all down as a map."""

from collections.abc import Iterator
from itertools import islice
from random import Random

import numpy as np
from msgspec.structs import replace

from hexmarch.grid import Grid, Layout
from hexmarch.world.features import Label, Symbol
from hexmarch.world.generator.climates import Climate
from hexmarch.world.generator.lattice import Lattice, Mask, noise, ranked
from hexmarch.world.generator.lore import Storyteller
from hexmarch.world.generator.nature import Cover, Nature
from hexmarch.world.generator.roads import plan_roads
from hexmarch.world.ground import Source
from hexmarch.world.land import World

_COMFORT = {
    Cover.PLAINS: 2,
    Cover.HILLS: 1.2,
    Cover.FOREST: 1,
    Cover.TUNDRA: 0.4,
    Cover.DESERT: 0,
    Cover.SWAMP: -0.5,
    Cover.MOUNTAINS: -2,
    Cover.WATER: 0,
}
_SMALL_LAND = 150
_SMALLEST_NAMED = 14
_SHORTEST_NAMED_RIVER = 8


def make_region(columns: int, rows: int, seed: int, climate: Climate, layout: Layout) -> World:
    dice = Random(f"region {seed}")
    rng = np.random.default_rng(dice.getrandbits(128))
    nature = Nature(Lattice(columns, rows, layout), climate, rng)
    return _Region(nature, climate, rng, Storyteller(dice, climate.mood)).write()


class _Region:
    def __init__(
        self, nature: Nature, climate: Climate, rng: np.random.Generator, teller: Storyteller
    ) -> None:
        self.nature, self.climate, self.rng, self.teller = nature, climate, rng, teller
        self.lattice = nature.lattice
        self.world = World.blank(Grid(self.lattice.layout), teller.name("region"))
        self.land = ~nature.water
        dry = int(self.land.sum())
        self.acres = dry + min(dry, _SMALL_LAND)
        """The land that places are counted by. A small map is given more than its share."""
        self.coast = self.land & self.lattice.beside(nature.sea)
        self.lakeside = self.land & self.lattice.beside(nature.water & ~nature.sea)
        self.road = self.nowhere()
        self.crowded = self.nowhere()
        """Hexes too near a place to hold another."""

    def nowhere(self) -> Mask:
        return np.zeros(self.lattice.size, bool)

    def write(self) -> World:
        lattice, nature, world = self.lattice, self.nature, self.world
        homes = self.settle()
        for road in plan_roads(nature, list(homes), self.rng):
            self.road[road] = True
            world.join("roads", [lattice.hex(index) for index in road])
        for index in np.flatnonzero(nature.river).tolist():
            below = int(nature.downstream[index])
            if self.land[index] or self.land[below]:
                world.join("rivers", [lattice.hex(index), lattice.hex(below)])
        key = [Source.of(cover.name.lower()) for cover in Cover]
        world.paint_array(1, 1, nature.cover.reshape(lattice.rows, -1), key)
        self.describe(homes, self.scatter_sites())
        self.letter()
        return world

    def settle(self) -> dict[int, Symbol]:
        """People live on open ground by water, and the best spots grow largest."""
        lattice, nature = self.lattice, self.nature
        comfort = np.array([_COMFORT[cover] for cover in Cover])[nature.cover]
        watered = 1.1 * nature.river + 0.6 * self.coast + 0.7 * self.lakeside
        appeal = comfort + watered + 2 * self.rng.random(lattice.size) - 3 * lattice.rim
        # An islet can hold a village, but no more.
        appeal += np.minimum(lattice.patches(self.land)[1], 60) / 30
        # Some good country is left wild, for there to be somewhere to get lost.
        appeal += 2.5 * np.minimum(noise(self.rng, lattice.x, lattice.y, 22, 1), 0)
        spots = ranked(appeal, self.land).tolist()
        wanted = max(round(self.climate.settlements * self.acres), 1)
        gap = round(0.42 / self.climate.settlements**0.5)
        chosen = list(islice(lattice.spaced(spots, gap, self.nowhere()), wanted))
        homes: dict[int, Symbol] = dict.fromkeys(chosen, "village")
        homes |= dict.fromkeys(lattice.spaced(chosen, 3 * gap, self.nowhere()), "town")
        cities = lattice.spaced(chosen, 9 * gap, self.nowhere())
        homes |= dict.fromkeys(islice(cities, len(chosen) // 14), "city")
        for index in homes:
            lattice.claim(index, 1, self.crowded)
            if nature.cover[index] == Cover.FOREST and homes[index] != "village":
                nature.cover[index] = Cover.PLAINS
        return homes

    def settings(self, index: int) -> list[str]:
        """What a hex is like, in the words that the lore is filed under, most telling first."""
        cover = Cover(self.nature.cover[index]).name.lower()
        beside = {"coast": self.coast, "lake": self.lakeside, "river": self.nature.river}
        return [*(word for word, mask in beside.items() if mask[index]), cover]

    def scatter_sites(self) -> dict[int, str]:
        """Places by the road, then places in the wild. Gives the rumour that leads to each."""
        lattice, nature = self.lattice, self.nature
        wild = self.climate.sites * self.acres
        high = np.isin(nature.cover, (Cover.HILLS, Cover.MOUNTAINS))
        shallows = nature.water & lattice.beside(self.land)
        rumours = {}
        for setting, where, count, gap in (
            ("pass", self.road & high, wild / 18, 6),
            ("crossing", self.road & nature.river, wild / 18, 6),
            ("roadside", self.road & ~nature.river, wild / 10, 5),
            ("water", shallows, wild / 14, 6),
            (None, self.land & ~self.road, max(wild, 1), 2),
        ):
            spots = self.rng.permutation(
                np.flatnonzero(where & ~self.crowded & ~lattice.rim)
            ).tolist()
            for index in islice(lattice.spaced(spots, gap, self.nowhere()), round(count)):
                place, rumour = self.teller.site([setting] if setting else self.settings(index))
                hex = lattice.hex(index)
                self.world.add_place(hex, place)
                lattice.claim(index, 1, self.crowded)
                if rumour:
                    rumours[index] = f"{rumour} ({place.name}, {self.world.grid.name(hex)})"
        return rumours

    def describe(self, homes: dict[int, Symbol], rumours: dict[int, str]) -> None:
        """Each settlement has heard of the sites nearest to it, so there is always a lead."""
        sites = np.array(list(rumours), np.intp)
        x, y = self.lattice.x[sites], self.lattice.y[sites]
        for index, symbol in homes.items():
            away = (x - self.lattice.x[index]) ** 2 + (y - self.lattice.y[index]) ** 2
            close = np.flatnonzero(away < 12**2)
            nearest = sites[close[np.argsort(away[close], kind="stable")]].tolist()
            heard = [f"Rumour: {rumours[site]}" for site in nearest[: 2 + (symbol != "village")]]
            place = self.teller.settlement(symbol, self.settings(index))
            notes = "\n\n".join([place.notes, *heard])
            self.world.add_place(self.lattice.hex(index), replace(place, notes=notes))

    def letter(self) -> None:
        """Name the longer rivers, and each stretch of country at its heart."""
        lattice, cover = self.lattice, self.nature.cover
        patch, size = lattice.patches(cover)
        edge = lattice.rim | np.any(cover[lattice.neighbours] != cover[:, None], axis=1)
        heart = lattice.smoothed(lattice.steps_from(edge, 4)) - 1.5 * self.crowded - self.road
        margin = lattice.beside(lattice.rim)
        lettered, named = self.nowhere(), set()
        # Only a very wide stretch takes a second name, and the sea takes fewest.
        echoes = {kind: self.nowhere() for kind in Cover}
        worth_naming = (size >= np.where(self.land, _SMALLEST_NAMED, 4)) & ~margin
        for index in ranked(heart, worth_naming).tolist():
            kind = Cover(cover[index])
            if lettered[index] or (patch[index] in named and echoes[kind][index]):
                continue
            if (hex := lattice.hex(index)) not in self.world.places:
                named.add(patch[index])
                lattice.claim(index, 4, lettered)
                lattice.claim(index, 17 if self.land[index] else 45, echoes[kind])
                water = "sea" if self.nature.sea[index] and size[index] > 30 else "lake"
                name = self.teller.name(kind.name.lower() if self.land[index] else water)
                self.world.labels[hex] = Label(name)
        for course in self.main_rivers():
            clear = [index for index in course if not (lettered[index] or self.crowded[index])]
            if len(course) >= _SHORTEST_NAMED_RIVER and clear:
                hex = lattice.hex(clear[len(clear) // 2])
                self.world.labels[hex] = Label(self.teller.name("river"))

    def main_rivers(self) -> Iterator[list[int]]:
        """From each mouth upstream, taking the stronger branch at every fork."""
        nature = self.nature
        weakest_first = ranked(-nature.flow, nature.river).tolist()
        above = {int(nature.downstream[index]): index for index in weakest_first}
        for mouth in above:
            if nature.sea[mouth]:
                course = [mouth]
                while course[-1] in above:
                    course.append(above[course[-1]])
                yield [index for index in course if self.land[index]]
