"""The story so far as a file: Markdown, or one web page with the trail on the map."""

from pathlib import Path

from hexmarch.campaign.session import Session
from hexmarch.draw import Sheet, Trail, svg
from hexmarch.errors import InputError
from hexmarch.formats.story import Story, story_of, to_html, to_markdown
from hexmarch.play.game import Game
from hexmarch.play.knowledge.players_world import players_world
from hexmarch.store.outputs import output
from hexmarch.world import Bounds, World

_MARGIN = 4
_REACH = 100
"""The most hexes shown on each side of the party, however far it has come."""


def write_story(session: Session, path: Path, *, player: bool, force: bool) -> None:
    with output(path, force=force) as draft:
        draft.write_bytes(render_story(session, path.suffix, player=player))


def render_story(session: Session, extension: str, *, player: bool = False) -> bytes:
    if extension.lower() not in (".md", ".html"):
        raise InputError("A story's name must end in .md or .html.")
    with session.as_shown() if player else session.reading() as game:
        story = story_of(game, player=player, held=bool(session.file.head.held))
        trail_map = _trail_map(game, story) if extension.lower() == ".html" else None
    return (to_html(story, trail_map) if trail_map else to_markdown(story)).encode()


def _trail_map(game: Game, story: Story) -> str:
    world = players_world(game) if story.player else game.world
    trails = [*(Trail(run, believed=True) for run in story.mistaken), *map(Trail, story.walked)]
    party = game.party.believed if story.player else game.party.position
    sheet = Sheet("", _framing(world, trails), party=party.at(0), trails=trails)
    return svg(world, game.rules, sheet)


def _framing(world: World, trails: list[Trail]) -> Bounds:
    """The trail with a margin, as far as the map goes."""
    offsets = [world.grid.layout.offset(hex) for trail in trails for hex in trail.hexes]
    end = Bounds.around(offsets[-1])
    whole = Bounds.around(*offsets).widened(_MARGIN)
    return whole.within(end.widened(_REACH)).within(end.joined(world.bounds))
