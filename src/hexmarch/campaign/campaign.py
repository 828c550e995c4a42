"""`Campaign`: the one way in."""

import os
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from hexmarch.books import Books
from hexmarch.campaign import ordering
from hexmarch.campaign.following import follow_parties
from hexmarch.campaign.indexing import keep_index
from hexmarch.campaign.ordering import ANY_TIME, Outcome, Request
from hexmarch.campaign.session import Session
from hexmarch.exact import Exact, parse_exact
from hexmarch.grid import HexRef
from hexmarch.plan.journey import order_to_travel
from hexmarch.play.game import Game
from hexmarch.play.journal import Entry
from hexmarch.play.knowledge import sight
from hexmarch.play.order import Order
from hexmarch.play.orders.time import Camp, SetWeather, Wait
from hexmarch.play.orders.travel import Chart, Explore, Reorient, Zoom
from hexmarch.play.overview.status import Status, left_behind, status_of
from hexmarch.play.party import Manner, Member
from hexmarch.play.party.left_behind import Stabled
from hexmarch.play.party.sheets import sample_party
from hexmarch.play.rolls import Asks
from hexmarch.play.travel.journey import By
from hexmarch.play.travel.steps import destination
from hexmarch.rules import RuleSet
from hexmarch.rules.schema import Mode
from hexmarch.store import CampaignFile, History
from hexmarch.world import World

if TYPE_CHECKING:
    from hexmarch.campaign.detail import Detail
    from hexmarch.campaign.evenings import Evenings
    from hexmarch.campaign.expedition import Expedition
    from hexmarch.campaign.exports import Export, Exported
    from hexmarch.campaign.fieldcraft import Fieldcraft
    from hexmarch.campaign.handouts import Handouts
    from hexmarch.campaign.home import Home
    from hexmarch.campaign.house_rules import HouseRules
    from hexmarch.campaign.inventory import Inventory
    from hexmarch.campaign.key import Key
    from hexmarch.campaign.map import Map
    from hexmarch.campaign.parties import Parties
    from hexmarch.campaign.pictures import CampaignPictures
    from hexmarch.campaign.planning import Planning
    from hexmarch.campaign.player_screen import PlayersView
    from hexmarch.campaign.players import Players
    from hexmarch.campaign.safekeeping import Safekeeping
    from hexmarch.campaign.seats import Seats
    from hexmarch.play.encounter.views import EncounterView, Gap
    from hexmarch.play.map.hex_report import HexReport
    from hexmarch.play.map.legend import LegendLine
    from hexmarch.play.overview.preview import Preview

Rolls = Iterable[int | str]
"""Faces of real dice, rulings (`pass`, `fail`, `lost`) or `auto`, in the order they are needed."""


class Campaign:
    """An open campaign file. Threads may share one, and other programs may use the file at once.

    A call that is refused raises a `HexmarchError` and changes nothing.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        self.session = Session(self.path)
        self._by_party: dict[str | int, Campaign] = {}

    @classmethod
    def open(cls, path: str | os.PathLike[str]) -> Self:
        return cls(path)

    @classmethod
    def create(
        cls,
        path: str | os.PathLike[str],
        world: World | str | Path,
        *,
        rules: RuleSet | str | Path = "combined",
        party: Iterable[Member] | str | Path | None = None,
        start: HexRef | None = None,
        seed: int | None = None,
        tier: str | None = None,
        terrain: Mapping[str, str] | None = None,
        parts: Iterable[str] = (),
        pictures: Iterable[bytes] = (),
    ) -> Self:
        """Make a campaign, never over an existing file.

        The map, the rules and the party may each be a file. `terrain` assigns the map's own words
        to terrains, `parts` turns on house material, and `pictures` are those that the map names.
        With no `party`, four sample travellers set out.
        """
        from hexmarch.play.opening import open_game
        from hexmarch.rules.loading import load_rules

        rules = rules if isinstance(rules, RuleSet) else load_rules(rules)
        if not isinstance(world, World):
            from hexmarch.formats.sources import choose_map

            chosen = choose_map(rules, Path(world), tier=tier)
            world, pictures = chosen.world, [*pictures, *chosen.pictures]
        if isinstance(party, str | Path):
            from hexmarch.formats import read_party

            party = read_party(Path(party), rules=rules).members
        game = open_game(
            World(Books(world.books.copied())),
            rules,
            sample_party(rules) if party is None else party,
            seed=int.from_bytes(os.urandom(6)) if seed is None else seed,
            start=start,
            tier=tier,
            terrain=terrain,
            parts=parts,
        )
        with CampaignFile.creating(Path(path)) as file:
            file.revise()
            for picture in pictures:
                file.attach(picture)
            History(file).begin(game.books.copied(), "The campaign opens.", game.clock.moment)
            keep_index(file)
        campaign = cls(path)
        campaign.session.automatic.make_first()
        return campaign

    def close(self) -> None:
        self.session.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def for_party(self, party: str | int) -> "Campaign":
        """This campaign, with every order and question for one party, whichever is being played.

        Give its name, or its number to follow it into any party that it joins.
        """
        if party not in self._by_party:
            theirs = self._by_party[party] = object.__new__(Campaign)
            theirs.path, theirs._by_party = self.path, self._by_party
            theirs.session = self.session.for_party(party)
        return self._by_party[party]

    # Orders

    def order(
        self,
        order: Order,
        *,
        rolls: Rolls = (),
        asks: Asks = "nothing",
        request: Request = ANY_TIME,
    ) -> Outcome:
        """Give any order. With `asks`, it may stop at a question, which waits for `answer`."""
        return ordering.give(self.session, order, rolls, asks, request)

    def answer(
        self, rolls: Rolls = (), *, terrain: str | None = None, request: Request = ANY_TIME
    ) -> Outcome:
        """Answer the waiting question. With no rolls, the campaign's dice answer it."""
        return ordering.answer(self.session, rolls, terrain, request)

    def undo(self, *, request: Request = ANY_TIME) -> Outcome:
        history = self.session.history
        return ordering.rewind(self.session, lambda: f"Undone: {history.undo().summary}", request)

    def redo(self, *, request: Request = ANY_TIME) -> Outcome:
        history = self.session.history
        return ordering.rewind(self.session, lambda: f"Redone: {history.redo().summary}", request)

    def travel(
        self,
        to: HexRef,
        *,
        push: bool = False,
        off_road: bool = False,
        careful: bool = False,
        mode: Mode | None = None,
        camp: bool = False,
        by: By = "time",
        via: Iterable[HexRef] = (),
        avoid: Iterable[HexRef] = (),
        player: bool = False,
        stop_at_keys: bool = False,
        rolls: Rolls = (),
        asks: Asks = "nothing",
    ) -> Outcome:
        """Step to a neighbouring hex or in a direction such as `"NE"`, or journey to a far hex."""
        choose = partial(
            order_to_travel,
            to=to,
            push=push,
            off_road=off_road,
            careful=careful,
            mode=mode,
            camp=camp,
            by=by,
            via=tuple(via),
            avoid=tuple(avoid),
            player=player,
            stop_at_keys=stop_at_keys,
        )
        return ordering.give_chosen(self.session, choose, rolls, asks)

    def go_on(self, *, rolls: Rolls = (), asks: Asks = "nothing") -> Outcome:
        """Go on with an interrupted camp or activity, a stopped journey, or a step under way."""
        from hexmarch.campaign.resuming import order_to_go_on

        return ordering.give_chosen(self.session, order_to_go_on, rolls, asks)

    def explore(
        self, *, push: bool = False, marks: bool = True, rolls: Rolls = (), asks: Asks = "nothing"
    ) -> Outcome:
        return self.order(Explore(push, marks), rolls=rolls, asks=asks)

    def chart(self, *, rolls: Rolls = (), asks: Asks = "nothing") -> Outcome:
        return self.order(Chart(), rolls=rolls, asks=asks)

    def reorient(
        self,
        *,
        dc: int | None = None,
        anywhere: bool = False,
        rolls: Rolls = (),
        asks: Asks = "nothing",
    ) -> Outcome:
        return self.order(Reorient(dc, anywhere), rolls=rolls, asks=asks)

    def camp(self, hours: Exact | float | None = None) -> Outcome:
        return self.order(Camp(None if hours is None else parse_exact(hours)))

    def wait(self, duration: str) -> Outcome:
        return self.order(Wait(duration))

    def weather(self, name: str) -> Outcome:
        return self.order(SetWeather(name))

    def zoom(self, tier: str) -> Outcome:
        return self.order(Zoom(tier))

    def write(self, text: str, *, player: bool = False) -> Outcome:
        """Add a line of Markdown to the GM's journal, and with `player` to the players' too."""
        from hexmarch.play.orders.writing import Write

        return self.order(Write(text, player))

    # Questions

    def status(self) -> Status:
        with self.reading() as game:
            return status_of(game)

    def hex(self, hex: HexRef) -> "HexReport":
        from hexmarch.play.map.hex_report import report_on

        with self.reading() as game:
            return report_on(game, game.world.find(hex))

    def legend(self) -> "list[LegendLine]":
        """The map's own terrain names, and what each plays as."""
        from hexmarch.play.map.legend import legend_of

        with self.reading() as game:
            return legend_of(game.world)

    def preview(self, to: HexRef, manner: Manner | None = None) -> "Preview":
        """A step's time and DC, with their reasons, before it is taken."""
        from hexmarch.play.overview.preview import preview_of

        with self.reading() as game:
            return preview_of(game, destination(game, to), manner or Manner())

    def preview_explore(self, *, push: bool = False) -> "Preview":
        """The time and DC of exploring the party's hex."""
        from hexmarch.play.overview.preview import preview_exploring

        with self.reading() as game:
            return preview_exploring(game, push=push)

    def preview_chart(self) -> "Preview":
        """The time and DC of mapping it."""
        from hexmarch.play.overview.preview import preview_charting

        with self.reading() as game:
            return preview_charting(game)

    def look(self) -> list[str]:
        """The true hexes in sight, on the map's own tier."""
        with self.reading() as game:
            return sorted(map(game.name, sight.visible(game)))

    def encounter(self) -> "EncounterView | None":
        """The encounter under way, if there is one, with every token."""
        from hexmarch.play.encounter.views import gm_view

        with self.reading() as game:
            return gm_view(game)

    def between(self, one: str, other: str) -> "Gap":
        """The distance and band between two tokens, and the rounds for one to close or escape."""
        from hexmarch.play.encounter.views import gap_between

        with self.reading() as game:
            return gap_between(game, one, other)

    def left_behind(self) -> list[Stabled]:
        """The animals, vehicles and boats that the party has left, and where."""
        with self.reading() as game:
            return left_behind(game)

    @property
    def rules(self) -> RuleSet:
        """Those in force, house rules included."""
        with self.reading() as game:
            return game.rules

    def view(self) -> "PlayersView":
        """Exactly what the player screen is given."""
        return self.players.view()

    def journal(
        self,
        *,
        player: bool = False,
        before: int | None = None,
        limit: int | None = None,
        prep: bool = True,
        whole: bool = False,
    ) -> list[tuple[int, Entry]]:
        """Numbered entries, oldest first: all of them, or the last `limit` below `before`.

        Without `prep`, the GM's edits are left out. Of several parties, hers are for this one and
        any that joined it, unless she asks for the `whole`.
        """
        from hexmarch.play.evenings.past import journal_page

        with self.session.as_seen(player=player) as game:
            return journal_page(
                game, player=player, whole=whole, before=before, limit=limit, prep=prep
            )

    def story(
        self,
        *,
        player: bool = False,
        last: int | None = None,
        prep: bool = False,
        whole: bool = False,
    ) -> str:
        """The journal as Markdown, day by day. The players' tells only what they know."""
        from hexmarch.formats.story import story_of, to_markdown

        with self.session.as_seen(player=player) as game:
            return to_markdown(
                story_of(game, player=player, held=self.held, last=last, prep=prep, whole=whole)
            )

    def export_story(
        self, path: str | Path, *, player: bool = False, whole: bool = False, force: bool = False
    ) -> None:
        """As `.md`, or as one `.html` page with the trail on the map. See `export`."""
        from hexmarch.campaign.stories import write_story

        write_story(self.session, Path(path), player=player, whole=whole, force=force)

    def export(
        self, path: str | Path, options: "Export | None" = None, *, force: bool = False
    ) -> "Exported":
        """The map, as `.svg`, `.png`, `.pdf`, `.csv` or Text Mapper's `.txt`.

        A name that ends in `/` is a folder, for a vault with a note a hex. So is a `.zip`.
        Without `force`, it replaces only a file that is still as Hexmarch wrote it.
        """
        from hexmarch.campaign.exports import export

        return export(self.session, path, options, force=force)

    def undo_and_redo(self) -> tuple[str | None, str | None]:
        """What each would take back or bring back, if anything."""
        with self.reading():
            history = self.session.history
            latest = history.latest
            redo = history.order(latest.next).summary if latest.next else None
            return latest.summary if latest.parent else None, redo

    # Further subjects. Each is imported on first use, so that a single step stays quick.

    @cached_property
    def house_rules(self) -> "HouseRules":
        from hexmarch.campaign.house_rules import HouseRules

        return HouseRules(self.session)

    @cached_property
    def safekeeping(self) -> "Safekeeping":
        from hexmarch.campaign.safekeeping import Safekeeping

        return Safekeeping(self.session)

    @cached_property
    def players(self) -> "Players":
        from hexmarch.campaign.players import Players

        return Players(self.session)

    @cached_property
    def seats(self) -> "Seats":
        from hexmarch.campaign.seats import Seats

        return Seats(self.session)

    @cached_property
    def plan(self) -> "Planning":
        from hexmarch.campaign.planning import Planning

        return Planning(self.session)

    @cached_property
    def map(self) -> "Map":
        from hexmarch.campaign.map import Map

        return Map(self.session)

    @cached_property
    def detail(self) -> "Detail":
        from hexmarch.campaign.detail import Detail

        return Detail(self.session)

    @cached_property
    def key(self) -> "Key":
        from hexmarch.campaign.key import Key

        return Key(self.session)

    @cached_property
    def pictures(self) -> "CampaignPictures":
        from hexmarch.campaign.pictures import CampaignPictures

        return CampaignPictures(self.session)

    @cached_property
    def handouts(self) -> "Handouts":
        from hexmarch.campaign.handouts import Handouts

        return Handouts(self.session)

    @cached_property
    def expedition(self) -> "Expedition":
        from hexmarch.campaign.expedition import Expedition

        return Expedition(self.session)

    @cached_property
    def fieldcraft(self) -> "Fieldcraft":
        from hexmarch.campaign.fieldcraft import Fieldcraft

        return Fieldcraft(self.session)

    @cached_property
    def inventory(self) -> "Inventory":
        from hexmarch.campaign.inventory import Inventory

        return Inventory(self.session)

    @cached_property
    def evenings(self) -> "Evenings":
        from hexmarch.campaign.evenings import Evenings

        return Evenings(self.session)

    @cached_property
    def parties(self) -> "Parties":
        from hexmarch.campaign.parties import Parties

        return Parties(self.session)

    @cached_property
    def home(self) -> "Home":
        from hexmarch.campaign.home import Home

        return Home(self.session)

    # The state itself

    def reading(self) -> AbstractContextManager[Game]:
        """The game, to read and not to change. Orders wait until the block ends."""
        return self.session.reading()

    def as_shown(self) -> AbstractContextManager[Game]:
        """Like `reading`, but as things stood when the player screen was held, if it is."""
        return self.session.as_shown()

    @property
    def revision(self) -> int:
        """Changes with every write, by any program."""
        with self.reading():
            return self.session.file.head.revision

    def changed_since(self, revision: int) -> dict[str, list[str]] | None:
        """The keys written since, by book. `None` if the file has been replaced by another."""
        return self.session.written_since(revision)

    @property
    def held(self) -> bool:
        with self.reading():
            return bool(self.session.file.head.held)

    def hold(self, held: bool = True) -> None:
        """Freeze all that the players of every party are shown, or release it."""
        with self.session.writing():
            self.session.file.hold(held)
            follow_parties(self.session)
