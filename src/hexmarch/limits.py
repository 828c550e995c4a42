"""How much Hexmarch takes. Each limit is well above what a table brings."""

from typing import Annotated

from msgspec import Meta

MAP_SIDE = 2_000
HEX_NUMBER = 9_999
LEGEND_ENTRIES = 10_000
FILE_BYTES = 50_000_000
UNPACKED_BYTES = 200_000_000
PICTURE_PIXELS = 100_000_000
PICTURE_SIDE = 8_192
PICTURE_TILES = 256
DRAWN_HEXES = 250_000
DRAWN_PIXELS = 36_000_000
PDF_PAGES = 500
ORDER_BYTES = 400_000_000
DUMP_BYTES = 1_000_000_000
RULES_BYTES = 1_000_000
SHEET_CELLS = 20_000_000
XML_ELEMENTS = 3_000_000
WAY_STEPS = 1_000_000
PLACES_IN_A_HEX = 500
NAME_LENGTH = 200
TEXT_LENGTH = 50_000
PIN_LENGTH = 500
PINS = 1_000
PARTY_SIZE = 100
SLOTS = 10_000
TOKENS = 500
METRES = 1_000_000
FALL_METRES = 3_000
ROUNDS = 1_000
FACTIONS = 200
WAYPOINTS = 50
DICE = 100
DIE_SIDES = 1_000
FACES = 1_000
TABLES = 500
TABLE_ENTRIES = 1_000
TABLE_DEPTH = 10
TABLE_CALLS = 100
REMINDERS = 1_000
WAIT_DAYS = 366
BRUSH_HEXES = 100_000
TRIALS = 100_000
PLAYER_REQUESTS_A_SECOND = 30

Name = Annotated[str, Meta(min_length=1, max_length=NAME_LENGTH)]
Text = Annotated[str, Meta(max_length=TEXT_LENGTH)]
Modifier = Annotated[int, Meta(ge=-100, le=100)]
Target = Annotated[int, Meta(ge=0, le=100)]
Count = Annotated[int, Meta(ge=0, le=SLOTS)]
Colour = Annotated[
    str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z", description="a colour, such as #6b8e23")
]
