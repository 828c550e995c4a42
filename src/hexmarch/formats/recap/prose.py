"""An evening's beats as paragraphs of Markdown, in the present tense, as the journal is.

A paragraph is a scene: the travel that leads up to something, and then all that befalls that day.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, groupby

from hexmarch import words
from hexmarch.formats.recap.beats import Beat
from hexmarch.formats.recap.travels import spelt, way_taken
from hexmarch.formats.recap.winds import wind
from hexmarch.formats.story import as_written, escaped
from hexmarch.grid import Grid, Hex

_MOVING = {"step", "toward", "stall", "roam"}
_QUIET = {*_MOVING, "camp", "weather", "sights"}
_SIGHTS_NAMED = 5
_HOURS = (
    ("05:00", "in the dead of night"),
    ("09:00", "early in the day"),
    ("11:30", "by mid-morning"),
    ("13:30", "around midday"),
    ("17:00", "in the afternoon"),
    ("20:00", "toward evening"),
    ("24:00", "late at night"),
)


class Teller:
    """`place_in` gives the name by which the reader knows a hex, if it has one."""

    def __init__(self, grid: Grid, place_in: Callable[[Hex], str], *, player: bool) -> None:
        self._grid, self._place_in, self._player = grid, place_in, player
        self._paragraphs: list[str] = []
        self._heading = ""
        self._opening: tuple[str, str] = ("", "")
        """How the journey's first sentence begins, and where it says that they are."""
        self._sentences: list[str] = []
        self._lead, self._deeds = "They", list[str]()
        """The sentence that is still open, and what they do in it."""
        self._reached: Hex | None = None
        """Where it has brought them, until that is named."""
        self._took_days = False
        self._on_the_way: list[Beat] = []
        """Sightings that wait for that sentence to end."""
        self._camp: Beat | None = None
        self._skies = {"clear"}
        """Each kind of weather is worth telling of once."""
        self._goes = cycle(("travel", "go on", "press on"))

    def tell(self, beats: Sequence[Beat], start: Hex) -> list[str]:
        headings = set()
        for number, scene in enumerate(_scenes(beats)):
            days = [x.entry.day for x in scene if x.kind not in ("camp", "weather")]
            first, last = days[0], days[-1]
            heading = f"**Day {first}.**" if first == last else f"**Days {first}–{last}.**"
            self._heading = "" if heading in headings else heading
            headings.add(heading)
            if not number and scene[0].kind != "opening":
                self._say(f"We find the party {self.at(start)}.")
            for is_quiet, run in groupby(scene, lambda beat: beat.kind in _QUIET):
                (self._travel if is_quiet else self._befall)(list(run))
            self._end_paragraph()
        return self._paragraphs

    def at(self, hex: Hex) -> str:
        """`at Ashford (0101)`, or `in hex 0203`."""
        return f"{'at' if self._place_in(hex.at(0)) else 'in'} {self._called(hex)}"

    def _called(self, hex: Hex) -> str:
        place, number = self._place_in(hex.at(0)), self._grid.name(hex.at(0))
        return f"{escaped(place)} ({number})" if place else f"hex {number}"

    def _travel(self, beats: list[Beat]) -> None:
        camps = [x for x in beats if x.kind == "camp"]
        self._camp = camps[-1] if camps else self._camp
        moving = [x for x in beats if x.kind in _MOVING]
        skies = dict.fromkeys(x.what for x in beats if x.kind == "weather")
        turns = [escaped(sky) for sky in skies if sky not in self._skies]
        self._skies.update(skies)
        weather = f"The weather turns to {', then '.join(turns)}"
        sightings = [x for x in beats if x.kind == "sights"]
        if not moving:
            self._sight(sightings)
            if turns:
                self._say(f"{weather}.")
            return
        self._close()
        self._took_days = moving[0].entry.day != moving[-1].entry.day
        if turns:
            self._lead = f"{weather} as they"
        self._deeds.append(self._going(moving))
        self._on_the_way = sightings
        if moving[-1].kind == "toward":
            self._close()

    def _going(self, moving: list[Beat]) -> str:
        kinds = {x.kind for x in moving}
        if steps := [x for x in moving if x.kind == "step"]:
            self._reached = steps[-1].entry.hex
            verb = "follow the road" if all(x.more for x in steps) else next(self._goes)
            way = way_taken(self._grid.layout, steps)
            return f"{'struggle' if 'stall' in kinds else verb} {way}"
        if "roam" in kinds:
            return f"range about {self._called(moving[-1].entry.hex)}"
        if "stall" in kinds:
            return "struggle on without making headway"
        return f"push on toward hex {moving[-1].where}"

    def _befall(self, beats: list[Beat]) -> None:
        for kind, group in groupby(beats, lambda beat: beat.kind):
            run = list(group)
            if kind == "strain":
                names = words.listed(dict.fromkeys(escaped(beat.what) for beat in run))
                self._say(f"The long march tells on {names}.")
                continue
            for beat in run:
                self._tell_one(beat)

    def _tell_one(self, beat: Beat) -> None:
        what = escaped(beat.what)
        match beat.kind:
            case "opening":
                self._opening = f"The journey of {what} begins ", f"{self.at(beat.entry.hex)}."
                self._say("".join(self._opening))
            case "stray":
                belief = f", which they take for {beat.more}" if beat.more else ""
                where = f"the {what} of hex {beat.where}{belief}"
                self._say(f"They lose their way, and stray into {where}.")
            case "comes to" | "finds":
                self._come_to(beat)
            case "barred":
                self._say(f"**{what}** bars the way.")
            case "deed" | "task":
                self._do(what.rstrip("."), beat)
            case "written":
                self._own_words(beat)
            case _:
                self._say(what)

    def _come_to(self, beat: Beat) -> None:
        is_a_sub_hex = self._grid.find(beat.where).depth
        place = f"**{escaped(beat.what)}**" + ("" if is_a_sub_hex else f" ({beat.where})")
        # What is read aloud must come straight after the name of its place.
        sightings, self._on_the_way = [x for x in self._on_the_way if x.what != beat.what], []
        if self._sentences[-1:] == ["".join(self._opening)] and not self._deeds:
            self._sentences[-1] = f"{self._opening[0]}at {place}."
        elif beat.kind == "comes to" and self._reached:
            when = next(said for hour, said in _HOURS if beat.entry.time < hour)
            when = "at last" if self._took_days else when
            self._deeds.append(f"{when} come to {place}")
            self._reached = None
        else:
            self._do(f"find {place}", beat)
        if text := beat.more.strip():
            self._end_paragraph()
            self._paragraphs.append("\n".join(f"> {escaped(x)}".rstrip() for x in text.split("\n")))
        self._on_the_way = sightings
        self._close()

    def _own_words(self, beat: Beat) -> None:
        text = as_written(beat.entry)
        is_a_block = "\n" in text or not (text[:1].isalpha() or text.startswith(('"', "“", "**")))
        if not self._player and beat.entry.shared_as is None:
            text = "*GM only:*" + ("\n" if is_a_block else " ") + text
        self._close()
        if self._sentences or is_a_block:
            self._end_paragraph(even_if_bare=True)
        self._sentences.append(text)
        self._end_paragraph()

    def _sight(self, beats: list[Beat], *, on_the_way: bool = False) -> None:
        ways: dict[str, list[str]] = {}
        for beat in beats:
            hex, here = self._grid.find(beat.where).at(0), beat.entry.hex.at(0)
            way = " close by" if hex == here else f" to the {wind(self._grid.layout, here, hex)}"
            ways.setdefault("" if on_the_way else way, []).append(f"**{escaped(beat.what)}**")
        if ways:
            lead = "On the way they sight" if on_the_way else "They can see"
            seen = (_some_of(names) + way for way, names in ways.items())
            self._say(f"{lead} {', and '.join(seen)}.")

    def _do(self, deed: str, beat: Beat) -> None:
        camp = self._camp.entry if self._camp else None
        if camp and camp.at < beat.entry.at < camp.at + camp.seconds:
            self._close()
            is_night = not "05:00" <= beat.entry.time < "20:00"
            self._lead, self._camp = "That night they" if is_night else "In camp they", None
        elif len(self._deeds) > 1 or (self._deeds and not self._reached and "," in self._deeds[0]):
            self._close()
        if self._reached:
            deed = deed.replace(f"hex {self._grid.name(self._reached.at(0))}", "it")
        self._name_the_hex()
        self._deeds.append(deed)

    def _name_the_hex(self) -> None:
        if self._reached:
            self._deeds[-1] += f" to {self._called(self._reached)}"
        self._reached = None

    def _close(self) -> None:
        self._name_the_hex()
        if self._deeds:
            self._sentences.append(f"{self._lead} {', and '.join(self._deeds)}.")
        sightings, self._on_the_way = self._on_the_way, []
        self._lead, self._deeds = "They", []
        self._sight(sightings, on_the_way=True)

    def _say(self, sentence: str) -> None:
        self._close()
        self._sentences.append(sentence)

    def _end_paragraph(self, *, even_if_bare: bool = False) -> None:
        self._close()
        if self._sentences or (even_if_bare and self._heading):
            self._paragraphs.append(" ".join(filter(None, (self._heading, *self._sentences))))
            self._heading, self._sentences = "", []


def _some_of(names: list[str]) -> str:
    more = len(names) - _SIGHTS_NAMED
    return words.listed([*names[:_SIGHTS_NAMED], f"{spelt(more)} more"] if more > 1 else names)


def _scenes(beats: Sequence[Beat]) -> Iterator[list[Beat]]:
    """What follows the last event of a day leads up to the next, unless it is only a look about."""
    scene: list[Beat] = []
    for _, group in groupby(beats, lambda beat: beat.entry.day):
        day = list(group)
        end = max((at + 1 for at, x in enumerate(day) if x.kind not in _QUIET), default=0)
        while 0 < end < len(day) and day[end].kind == "sights":
            end += 1
        if end:
            yield [*scene, *day[:end]]
            scene = []
        scene += day[end:]
    if any(beat.kind not in ("camp", "weather") for beat in scene):
        yield scene
