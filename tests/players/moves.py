"""What the GM and the players may do to a pair of twins."""

from inspect import isawaitable
from unittest import mock

from hexmarch.plan.journey import Journey
from hexmarch.play.encounter.state import Foes
from hexmarch.play.knowledge import sight
from hexmarch.play.orders.activities import Undertake
from hexmarch.play.orders.editing import LayWay, Paint, SetLabel
from hexmarch.play.orders.encounter import AddFoes, EndEncounter, StartEncounter
from hexmarch.play.orders.expedition import DropReminder, Remind, SetParts
from hexmarch.play.orders.factions import AddFaction, ClaimTerritory, EditFaction
from hexmarch.play.orders.fieldcraft import (
    FollowTrail,
    LayTrail,
    RemoveTrail,
    SetCampRoutine,
    TrackParty,
)
from hexmarch.play.orders.giving import GivePlace
from hexmarch.play.orders.inventory import AddItems, DropItem, HideItems
from hexmarch.play.orders.mounts import BuyMount, LeaveMounts
from hexmarch.play.orders.places import (
    AddMark,
    AddPlace,
    EditPlace,
    LeaveMark,
    SetNotes,
)
from hexmarch.play.orders.revealing import GiveMap, HidePlace, Mislead, Reveal, RevealPlace, SetFlag
from hexmarch.play.orders.rounds import PlayRounds
from hexmarch.play.orders.supplies import Forage, LeaveCache, PlaceCache, RemoveCaches
from hexmarch.play.orders.terrain_kinds import DefineTerrain
from hexmarch.play.orders.time import Camp, SetWeather, Wait
from hexmarch.play.orders.travel import Chart, Explore, Reorient, Travel, Zoom
from hexmarch.play.orders.whereabouts import DeclareLost, PlaceParty
from hexmarch.play.orders.writing import Write
from tests.players.perception import from_the_party, outward
from tests.players.signposts import read_a_signpost

WELL, ONE_ASTRAY, BOTH_DELAYED = (20, 20), (1, 20), (7, 7)


class Move:
    """Something done to each twin in turn."""

    def __init__(self, act, *arguments):
        self._act, self._arguments = act, arguments
        self.name = act.__name__
        self.judged_by_their_map = act in (step, step_while_held, explore, chart)
        """Its refusal, and any dice asked for before time passes, rest on what is perceived."""

    def __repr__(self):
        return f"{self.name}{self._arguments}"

    async def __call__(self, twin):
        if isawaitable(done := self._act(twin, *self._arguments)):
            await done


def _believed(twin, direction, steps=1):
    hex = twin.campaign.status().believed_hex
    for _ in range(steps):
        hex = hex.neighbour(direction)
    return hex


def step(twin, direction, faces, push=False):
    twin.give(Travel(_believed(twin, direction), push), faces)


def step_by_a_secret_die(twin, direction, faces):
    """The GM gives the die unasked."""
    twin.give(Travel(_believed(twin, direction)), rolls=[faces[twin.index]])


def there_and_back(twin, direction):
    """It keeps a long run inside the country where the twins look alike."""
    for way in (direction, (direction + 3) % 6):
        twin.give(Journey(_believed(twin, way), camp=True), WELL)


def journey(twin, direction, faces, by_their_map):
    twin.give(Journey(_believed(twin, direction, 2), camp=True, player=by_their_map), faces)


def explore(twin, faces):
    twin.give(Explore(), faces)


def chart(twin):
    twin.give(Chart())


def fail_to_reorient(twin):
    twin.give(Reorient(dc=30, anywhere=True))


def order(twin, given):
    twin.give(given)


def camp(twin):
    twin.give(Camp())


def undo_a_step(twin, direction, faces, redo):
    """The party forgets, so what it perceived on the step counts only if the step is redone."""
    if twin.give(Travel(_believed(twin, direction), push=True), faces):
        twin.campaign.undo()
        if redo:
            twin.campaign.redo()
        else:
            twin.senses.clear(), twin.shown.clear()


def spirit_away(twin, direction):
    """The first twin is moved unawares; the second is only declared lost."""
    aside = twin.campaign.status().here_hex.neighbour(direction)
    twin.give(DeclareLost() if twin.index else PlaceParty(aside, unawares=True))


def keep_secrets(twin, number):
    """Each twin's GM prepares different things, and not even as many."""
    here, far = twin.campaign.status().here_hex, twin.far[(number + twin.secret) % len(twin.far)]
    name = f"Secret {twin.secret} {number}"
    orders = [
        AddPlace(here, name, "lair", "exploring", "Gold.", name),
        SetNotes(here, name),
        Write(name),
        DefineTerrain(name),
        Paint((far,), "mountains"),
        AddPlace(far, name, "city", "landmark"),
        AddMark(far, name, (here.at(0),), "Rope"),
        AddFaction(name),
        ClaimTerritory(name, (here.at(0), far)),
        PlaceCache(here, {"food": number + 1}),
        HideItems(here, name),
    ]
    for one in orders[twin.index :]:
        twin.give(one)


def found_a_town(twin, number):
    """It stands where each party really is, and can be seen from afar."""
    here = twin.campaign.status().here_hex.at(0)
    twin.give(AddPlace(here, f"Town {number}", "town", "landmark", "Roofs.", f"Spy {twin.secret}"))


def read_out(twin, number):
    """Each GM gives a hidden place and a passage, from entries that differ in all else."""
    campaign, name = twin.campaign, f"Vault {number}"
    here = campaign.status().here_hex
    campaign.key.mark([here, twin.far[number]], read=bool(twin.index))
    twin.give(AddPlace(here, f"Crypt {number} {twin.secret}", "barrow", "exploring", "Bones."))
    twin.give(AddPlace(here, name, "cave", "exploring", "A door.", f"Trap {twin.secret}"))
    twin.give(GivePlace(name, here))
    twin.give(SetNotes(here, f"Tracks lead to [[Crypt {number} {twin.secret}]].\n\n{twin.secret}"))
    campaign.key.give_passage(len(campaign.key.passages(here)) - 1, here)


def withhold_edits(twin, direction, number):
    """They hear of a far place. Each GM changes it and its hex her own way, and tells of none."""
    hex, name = _believed(twin, direction, 6).at(0), f"Keep {number}"
    for one in (
        AddPlace(hex, name, "tower", "exploring", "It stands."),
        RevealPlace(hex, name),
        EditPlace(hex, name, symbol=("ruin", "lair")[twin.index], text=f"Text {twin.secret}"),
        Paint((hex,), ("swamp", "hills")[twin.index]),
        SetLabel(hex, f"Waste {twin.secret}"),
        EditPlace(hex, name, notes="Mine.", tell=True),
        HidePlace(hex, name),
        RevealPlace(hex, name),
    ):
        twin.give(one)


def _despite_a_reminder(twin, given, after):
    """Only the first twin's GM is reminded of something, and she gives the order again."""
    if twin.index:
        twin.give(given, WELL)
        return
    twin.give(Remind(f"Secret {twin.secret}", after))
    twin.give(given, WELL)
    if coming := twin.campaign.expedition.reminders():
        twin.give(DropReminder(coming[0].number))
    else:
        twin.give(given, WELL)


def interrupted_camp(twin, after):
    _despite_a_reminder(twin, Camp(), after)


def interrupted_step(twin, direction, after):
    _despite_a_reminder(twin, Travel(_believed(twin, direction)), after)


def stop_part_way(twin, direction, faces, after):
    """Both parties are left in mid-step, whatever their dice."""
    twin.give(Remind("Stop", after))
    step(twin, direction, faces)
    for coming in twin.campaign.expedition.reminders():
        twin.give(DropReminder(coming.number))


async def plan_with_supplies(twin, direction):
    """Only the first twin has a town and a river on the way, where its party cannot see them."""
    town, bank, end = (_believed(twin, direction, steps).at(0) for steps in (5, 6, 7))
    twin.give(SetParts(on=("supplies",)))
    secrets = (AddPlace(town, "Wells", "town"), LayWay("river", (town, bank)))
    given = [] if twin.index else [one for one in secrets if twin.give(one)]
    to = twin.campaign.map.number(end)
    for path in (f"/play/route?to={to}", f"/play/route?to={to}&by=safety", "/play/reach?days=3"):
        twin.shown.append(await twin.door.ask("GET", path))
    for _ in given:
        twin.campaign.undo()


def reveal_a_faction(twin, direction):
    for one in (
        AddFaction("Reed Folk", "#336699", f"Notes {twin.secret}"),
        ClaimTerritory("Reed Folk", (_believed(twin, direction).at(0),)),
        EditFaction("Reed Folk", revealed=True),
    ):
        twin.give(one)


async def ambush(twin, in_view):
    """The same foes are in view, if any are, and different ones lie in wait."""
    hidden = Foes(f"Lurkers {twin.secret}", 1 + twin.index, 6 + 3 * twin.index, hidden=True)
    twin.give(StartEncounter((Foes("Wolves", 3),) if in_view else (), "90"))
    twin.give(AddFoes((hidden,), f"{40 + twin.index * 30}", apart=True))
    twin.give(PlayRounds())
    await twin.listen(everywhere=False)
    twin.give(EndEncounter())


def glimpse(twin, direction):
    hex = twin.campaign.status().here_hex.neighbour(direction)
    with twin.campaign.reading() as game:
        twin.senses.append(outward(game, hex, "landmark"))
    twin.give(Reveal((hex,)))


def buy_a_map(twin, direction):
    hex = _believed(twin, direction, 2).at(0)
    with twin.campaign.reading() as game:
        twin.senses.append(outward(game, hex, "landmark"))
    twin.give(GiveMap((hex,), "A pedlar's map"))


def mislead(twin, direction):
    twin.give(Mislead((_believed(twin, direction, 3),), "water", place="Fool's Gold"))


def call_familiar(twin, direction):
    twin.give(SetFlag((_believed(twin, direction).at(0),), "familiar"))


def search(twin, dc):
    """Only the first twin has something here that is too well hidden. What is found is a clue."""
    if not twin.index:
        here = twin.campaign.status().here_hex
        twin.give(AddPlace(here, f"Cist {twin.campaign.revision}", found="exploring", dc=40))
    with _sensing_finds(twin):
        twin.give(Undertake("searching", dc=dc))


def creep(twin, direction):
    """The same, in a hex that they come into with care."""
    twin.give(Zoom("exploration"))
    if not twin.index:
        ahead = twin.campaign.status().here_hex.neighbour(direction)
        twin.give(AddPlace(ahead, f"Cist {twin.campaign.revision}", found="exploring", dc=40))
    with _sensing_finds(twin):
        twin.give(Travel(_believed(twin, direction), careful=True), WELL)


def _sensing_finds(twin):
    find_place = sight.find_place

    def find(turn, hex, place):
        twin.sense((from_the_party(turn.game, hex), place.name))
        find_place(turn, hex, place)

    return mock.patch.object(sight, "find_place", find)


def track(twin, direction, is_plain):
    """Only the first twin has a trail too faint to find. Both may have one that is plain."""
    for trail in twin.campaign.fieldcraft.trails():
        twin.give(RemoveTrail(trail.number))
    here = twin.campaign.status().here_hex
    if not twin.index:
        twin.give(LayTrail(f"Secret {twin.secret}", (here, here.neighbour(0)), dc=40))
    if is_plain:
        twin.give(LayTrail("elk", (here, here.neighbour(direction)), dc=0, notes=str(twin.secret)))
    twin.give(Undertake("tracking"))
    twin.give(FollowTrail(), WELL)
    if is_plain:  # A secret die may lead one party off the trail, which it can then see is gone.
        twin.sense(twin.campaign.status().here_hex == here.neighbour(direction))


def leave_a_horse(twin):
    twin.give(BuyMount("riding horse"))
    twin.give(LeaveMounts())


async def step_while_held(twin, direction, faces):
    """While it is held nothing may differ, whatever the party perceives."""
    twin.campaign.hold()
    before = await twin.door.newcomer(), twin.stream.sent, await twin.door.seats_news()
    step(twin, direction, faces, push=True)
    assert (await twin.door.newcomer(), twin.stream.sent, await twin.door.seats_news()) == before
    twin.campaign.hold(held=False)


async def pin_and_point(twin, direction, steps):
    hex = list(_believed(twin, direction, steps))
    for path, body in (
        ("/play/pin", {"hex": hex, "text": "Here?", "who": "Mira"}),
        ("/play/point", {"hex": hex, "who": "Mira"}),
        ("/play/unpin", {"number": 2, "who": "Mira"}),
        ("/play/repin", {"number": 2, "who": "Mira"}),
    ):
        twin.shown.append(await twin.door.ask("POST", path, body))


async def act_from_a_seat(twin, direction, steps):
    hex, gear = list(_believed(twin, direction, steps)), {"holder": "Mira", "item": "gear"}
    for path, body in (
        ("/play/propose", {"to": hex}),
        ("/play/pin", {"hex": hex, "text": "This way"}),
        ("/play/move", gear | {"taker": "Wen", "count": 1}),
        ("/play/move", gear | {"taker": None, "count": 1}),
        ("/play/move", gear | {"taker": "Osk", "count": 99}),
        ("/play/roll", {"call": "Mira/0/1/1", "faces": [20]}),
    ):
        twin.shown.append(await twin.door.ask_from_seat(path, body))
        twin.shown.append(await twin.door.seats_news())


async def act_while_a_secret_die_waits(twin, direction):
    """It waits in the first twin alone, and bears the very name of the seat's character."""
    twin.give(AddItems("Mira", "2 gear"))
    if not twin.index:
        assert twin.campaign.order(TrackParty("Mira"), asks="dice").status.question
    await twin.listen(everywhere=False)
    await act_from_a_seat(twin, direction, 2)
    if not twin.index:
        twin.campaign.answer()


async def roll_from_a_seat(twin, direction, faces):
    """Her phone is asked for the die, and answers it."""
    twin.campaign.order(Travel(_believed(twin, direction)), asks="dice")
    await twin.listen(everywhere=False)
    die = twin.campaign.seats.of("Ann").view().die
    sent = {"call": die.call, "faces": [faces[twin.index]] * die.dice}
    twin.shown.append(await twin.door.ask_from_seat("/play/roll", sent))


def print_out(twin):
    twin.print_out()


_FACES = [WELL] * 8 + [(12, 19), ONE_ASTRAY, BOTH_DELAYED]
_WAYS, _EITHER = range(6), (False, True)
_DELAYS = ("37m", "187m", "431m")
_ORDERS = [
    *map(Zoom, ["overland", "overland", "operational", "exploration", "encounter", "combat"]),
    *map(SetWeather, ["clear", "rain", "fog", "storm"]),
    Wait("3h"),
    LeaveMark("We came by.", cache="Rope"),
    Forage(),
    Undertake("hiding the trail"),
    Undertake("making camp"),
    SetCampRoutine(makes_camp=True),
    LeaveCache({"food": 1}),
    AddItems("Mira", "2 spikes"),
    DropItem("Mira", "spikes", 1),
    DropItem("Mira", "gear", 1),
    RemoveCaches("0505"),
]
KINDS = {
    step: (8, _WAYS, _FACES, _EITHER),
    camp: (4,),
    order: (5, _ORDERS),
    there_and_back: (2, _WAYS),
    explore: (2, _FACES),
    keep_secrets: (2, range(99)),
    found_a_town: (1, range(99)),
    read_out: (1, range(9)),
    journey: (1, _WAYS, _FACES, _EITHER),
    withhold_edits: (1, _WAYS, range(99)),
    interrupted_camp: (1, _DELAYS),
    interrupted_step: (1, _WAYS, _DELAYS),
    stop_part_way: (2, _WAYS, _FACES, _DELAYS),
    plan_with_supplies: (1, _WAYS),
    search: (1, (None, 40, 40)),
    creep: (1, _WAYS),
    track: (1, _WAYS, _EITHER),
    chart: (1,),
    fail_to_reorient: (1,),
    undo_a_step: (1, _WAYS, _FACES, _EITHER),
    spirit_away: (1, _WAYS),
    reveal_a_faction: (1, _WAYS),
    ambush: (1, _EITHER),
    glimpse: (1, _WAYS),
    buy_a_map: (1, _WAYS),
    mislead: (1, _WAYS),
    call_familiar: (1, _WAYS),
    leave_a_horse: (1,),
    step_while_held: (1, _WAYS, _FACES),
    pin_and_point: (1, _WAYS, (1, 12, 40)),
    print_out: (1,),
    read_a_signpost: (1, range(99)),
}
"""Each with its weight, and then the choices for each of its arguments."""


def random_moves(luck, length):
    acts = luck.choices(list(KINDS), [weight for weight, *_ in KINDS.values()], k=length)
    return [Move(act, *map(luck.choice, KINDS[act][1:])) for act in acts]
