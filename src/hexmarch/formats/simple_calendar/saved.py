"""The shapes that it saves."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta

from hexmarch import words
from hexmarch.rules.calendar.schema import Year

_Index = Annotated[int, Meta(ge=0, le=1000)]


class _Saved(msgspec.Struct, rename="camel"):
    """Months and days count from 0, and times are seconds."""


class SavedMonth(_Saved):
    name: str
    number_of_days: _Index
    number_of_leap_year_days: _Index | None = None
    intercalary: bool = False
    intercalary_include: bool = False
    starting_weekday: _Index | None = None
    numeric_representation_offset: int = 0


class SavedNamed(_Saved):
    name: str = ""


class SavedDate(_Saved):
    year: Year = 0
    month: _Index = 0
    day: _Index = 0
    hour: _Index = 0
    minute: _Index = 0
    year_reset: str = "none"


class SavedLeaps(_Saved):
    rule: str = "none"
    custom_mod: _Index = 0
    starting_year: Year = 0


class SavedYears(_Saved):
    numeric_representation: Year = 0
    prefix: str = ""
    postfix: str = ""
    first_weekday: _Index = 0
    year_zero: Year = 0
    year_names: list[str] = []


class SavedSeason(_Saved):
    name: str
    starting_month: _Index
    starting_day: _Index
    icon: str = ""
    sunrise_time: Annotated[int, Meta(ge=0)] = 0
    sunset_time: Annotated[int, Meta(ge=0)] = 0


class SavedMoon(_Saved):
    name: str
    cycle_length: Annotated[float, Meta(ge=2, le=100_000)]
    first_new_moon: SavedDate = msgspec.field(default_factory=SavedDate)
    cycle_day_adjust: Annotated[float, Meta(ge=-100_000, le=100_000)] = 0


class SavedTime(_Saved):
    hours_in_day: Annotated[int, Meta(ge=1, le=1000)] = 24
    minutes_in_hour: Annotated[int, Meta(ge=1, le=1000)] = 60
    seconds_in_minute: Annotated[int, Meta(ge=1, le=1000)] = 60


class SavedNoteData(_Saved):
    start_date: SavedDate
    all_day: bool = True
    repeats: int = 0


class _NoteFlags(_Saved):
    note_data: SavedNoteData


class _Flags(msgspec.Struct):
    own: _NoteFlags = msgspec.field(name="foundryvtt-simple-calendar")


class _Page(_Saved):
    text: dict[str, Any] = {}


class SavedNote(_Saved):
    name: str
    flags: _Flags
    content: str = ""
    pages: list[_Page] = []


def tidy_name(text: str, otherwise: str) -> str:
    return words.shortened(words.printable(text), 60) or otherwise
