"""The one list of subjects. It imports none of them, so that a command starts quickly.

A subject has any of these, under its own name:

    rules/<subject>/                      its part of a rule set
    play/<subject>/subject.py             its books, orders, watcher and players' view
    cli/commands/<subject>                its commands
    web/routes/<subject>                  the GM's `routes` and `feeds`
    web/players/routes/<subject>          the `routes` that a player may call
    web/static/gm/<subject>/index.js      its pieces of the GM's screen, with its styles beside it
    web/static/player/<subject>/index.js  the same, for the player screen
    tests/<subject>/
"""

from typing import Literal, NamedTuple

Heading = Literal[
    "Campaigns",
    "Travel",
    "What the players know",
    "The map",
    "Encounters",
    "The expedition",
    "Safekeeping",
    "The shell",
]
"""Of `hexmarch --help`, in order."""


class Offer(NamedTuple):
    """How a house part is offered to the GM."""

    title: str
    blurb: str


class Listed(NamedTuple):
    name: str
    commands: tuple[tuple[Heading, str, str], ...] = ()
    """Each heading, the module of `cli.commands`, and the names of the commands in it."""
    always_watches: bool = False
    part: str | None = None
    """Its name among the game's `parts`, if it watches the clock only while that is on."""
    offer: Offer | None = None
    foreseeable: bool = False
    """It rolls no dice, so previews and plans allow for it."""


SUBJECTS = (
    Listed(
        "start",
        (
            ("Campaigns", "start.serve", "demo serve"),
            ("Campaigns", "start.new", "new"),
            ("The shell", "start.completion", "completion"),
        ),
    ),
    Listed(
        "travel",
        (
            ("Campaigns", "travel.status", "status"),
            (
                "Travel",
                "travel.moving",
                "travel go-on call-off preview explore chart reorient zoom",
            ),
            ("Travel", "travel.time", "camp wait"),
        ),
        always_watches=True,
    ),
    Listed(
        "map",
        (
            ("Campaigns", "map.hex", "hex"),
            ("The map", "map.imports", "inspect merge"),
            ("The map", "map.legend", "legend"),
            ("The map", "map.editing", "map terrain"),
            ("The map", "map.places", "place note mark"),
            ("The map", "map.picture", "picture"),
        ),
    ),
    Listed(
        "key",
        (
            ("Travel", "key.entries", "key"),
            ("The map", "key.notes", "search roll"),
            ("The map", "key.handouts", "handout"),
        ),
    ),
    Listed("journal", (("Campaigns", "journal", "journal story write line"),)),
    Listed("evenings", (("Campaigns", "evenings", "evening recap"),)),
    Listed(
        "party", (("Campaigns", "party.members", "party"), ("Campaigns", "party.mounts", "mount"))
    ),
    Listed("parties", part="parties"),
    Listed("home", (("Campaigns", "home", "home roster timeline"),), part="home"),
    Listed("inventory", (("Campaigns", "inventory", "item"),)),
    Listed("house_rules", (("Campaigns", "house_rules", "rules"),)),
    Listed(
        "knowledge",
        (
            (
                "What the players know",
                "knowledge.revealing",
                "look reveal hide flag give-map mislead put lost found",
            ),
            ("What the players know", "knowledge.pins", "pins"),
        ),
        always_watches=True,
    ),
    Listed("players", (("What the players know", "players", "view hold release new-link"),)),
    Listed("seats", (("What the players know", "seats", "seat"),)),
    Listed("encounter", (("Encounters", "encounter", "encounter fall hurt"),)),
    Listed("expedition", (("The expedition", "expedition", "expedition"),)),
    Listed(
        "calendar",
        (("The expedition", "calendar", "calendar"),),
        part="calendar",
        offer=Offer("Calendar", "Months and moons, with dawn and dusk that follow the season."),
        foreseeable=True,
    ),
    Listed("sky", part="sky"),
    Listed(
        "weather",
        (("Travel", "weather", "weather"), ("The expedition", "weather", "outlook")),
        part="weather",
        offer=Offer("Rolled weather", "By climate and season, in spells that you see coming."),
    ),
    Listed(
        "wandering",
        (
            ("The expedition", "wandering.checks", "wandering"),
            ("The expedition", "wandering.tables", "table"),
        ),
        part="encounters",
        offer=Offer("Encounters", "Wandering creatures, from your tables or ours."),
    ),
    Listed(
        "supplies",
        (("The expedition", "supplies", "supplies"),),
        part="supplies",
        offer=Offer("Supplies", "Food, water, fodder and light are carried, and run out."),
        foreseeable=True,
    ),
    Listed(
        "fieldcraft",
        (
            ("Travel", "fieldcraft.hazards", "hazard"),
            ("Travel", "fieldcraft.activities", "activity"),
            ("The expedition", "fieldcraft.habits", "fieldcraft stealth camp-routine"),
            ("The expedition", "fieldcraft.trails", "trail"),
        ),
        always_watches=True,
    ),
    Listed(
        "detail",
        (("The map", "detail", "detail finds"),),
        part="detail",
        offer=Offer("Local detail", "Clearings, streams, sites and hazards inside every hex."),
    ),
    Listed("checks", part="checks"),
    Listed("reminders", (("The expedition", "reminders", "reminder"),), part="reminders"),
    Listed("factions", (("The map", "factions", "faction"),)),
    Listed("export", (("The map", "export", "export"),)),
    Listed(
        "safekeeping",
        (
            ("Travel", "safekeeping.undo", "answer undo redo"),
            ("Safekeeping", "safekeeping.saving", "save history restore backup check dump load"),
        ),
    ),
    Listed("planning", (("Travel", "planning", "route reach forecast"),)),
    Listed("reference", (("Encounters", "reference", "calc"),)),
)
"""The earlier comes first: in the help, on a screen, and in acting when several are due at once."""

NAMES = tuple(one.name for one in SUBJECTS)
PARTS = {one.part: one.offer for one in SUBJECTS if one.part and one.offer}
"""The house parts that the GM turns on and off. Reminders are on for as long as any is set,
parties while there are several, the sky while one may be behind, and home once there is one."""
FORESEEABLE = frozenset(one.part for one in SUBJECTS if one.part and one.foreseeable)
