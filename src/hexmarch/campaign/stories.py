"""The story so far as a file: Markdown, or one web page with the trail on the map."""

from pathlib import Path

from hexmarch.campaign.session import Session
from hexmarch.draw import Sheet, Trail
from hexmarch.draw.poster import to_svg
from hexmarch.draw.scene import Scene
from hexmarch.errors import InputError
from hexmarch.formats.story import story_of, to_html, to_markdown
from hexmarch.garbage import seldom_collected
from hexmarch.grid import Hex
from hexmarch.play.game import Game
from hexmarch.play.knowledge.players_world import players_world
from hexmarch.store.outputs import output
from hexmarch.world import Bounds, World

_MARGIN, _CLOSE_MARGIN = 4, 2
_REACH = 100
"""The most hexes shown on each side of the party, however far it has come."""


def write_story(session: Session, path: Path, *, player: bool, whole: bool, force: bool) -> None:
    with output(path, force=force) as draft:
        draft.write_bytes(render_story(session, path.suffix, player=player, whole=whole))


@seldom_collected()
def render_story(
    session: Session, extension: str, *, player: bool = False, whole: bool = False
) -> bytes:
    if extension.lower() not in (".md", ".html"):
        raise InputError("A story's name must end in .md or .html.")
    with session.as_seen(player=player) as game:
        story = story_of(game, player=player, held=bool(session.file.head.held), whole=whole)
        if extension.lower() == ".md":
            return to_markdown(story).encode()
        trail_map = to_svg(trail_scene(game, story.walked, story.mistaken, player=player))
    return to_html(story, trail_map).encode()


def trail_scene(
    game: Game,
    walked: list[list[Hex]],
    mistaken: list[list[Hex]],
    *,
    player: bool,
    close: bool = False,
) -> Scene:
    """The country around a trail, with the party at its end. Drawn `close`, it has no legend."""
    world = players_world(game) if player else game.world
    walked = walked or [[(game.party.believed if player else game.party.position).at(0)]]
    trails = [*(Trail(run, believed=True) for run in mistaken), *map(Trail, walked)]
    area = _framing(world, trails, _CLOSE_MARGIN if close else _MARGIN)
    sheet = Sheet("", area, legend=not close, party=walked[-1][-1], trails=trails)
    return Scene(world, game.rules, sheet)


def _framing(world: World, trails: list[Trail], margin: int) -> Bounds:
    """The trail with a margin, as far as the map goes."""
    offsets = [world.grid.layout.offset(hex) for trail in trails for hex in trail.hexes]
    end = Bounds.around(offsets[-1])
    whole = Bounds.around(*offsets).widened(margin)
    return whole.within(end.widened(_REACH)).within(end.joined(world.bounds))
