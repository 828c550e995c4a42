"""Links across the whole key: what mentions a hex, and keeping them true when it is renamed."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from hexmarch import words
from hexmarch.grid import Hex
from hexmarch.play.game import Game
from hexmarch.play.key.indexed import LINKING
from hexmarch.play.knowledge.chart import Sighting, knowledge_of
from hexmarch.play.knowledge.home_map import correct_home_map
from hexmarch.play.knowledge.warden_marks import WARDEN_MARKS
from hexmarch.play.turn import Turn
from hexmarch.word_index import name_key
from hexmarch.world.notes.indexed import bearers, nearest
from hexmarch.world.notes.marks import Link, Mark, links_in, number_key, rewritten


def _linking(game: Game, keys: list[str]) -> set[Hex]:
    return {hex for texts in LINKING for hex in texts.linking_to(game, keys).rows()}


def mentions(game: Game, hex: Hex) -> list[Hex]:
    """The other hexes whose text links to its number or a name in it, in no fixed order."""
    names = [place.name for place in game.world.places_in(hex)]
    label = game.world.labels.get(hex)
    if label and hex in bearers(game.world, [key := name_key(label.text)]).get(key, ()):
        names.append(label.text)
    keys = [number_key(game.name(hex)), *map(name_key, names)]
    return list(_linking(game, keys) - {hex})


def link_to(name: str, number: str, *, shared: bool = False) -> str:
    """What to type for a link to a place: by number, if its name is `shared` or cannot be one."""
    read = links_in(f"[[{name}]]")
    if not shared and [(link.target, link.number) for link in read] == [(name, None)]:
        return f"[[{name}]]"
    return f"[[{number}|{re.sub(r'[][]', '', name)}]]"


def follow_name(turn: Turn, hex: Hex, old: str, new: str, *, tell: bool = False) -> None:
    """Call it once something in `hex` is renamed, or with no `new` name, is gone.

    With `tell`, the texts on the players' map follow too.
    """
    if not new:
        _remark_on_loose_links(turn, old)
        return
    game, number = turn.game, turn.game.name(hex)
    was, now = name_key(old), name_key(new)
    if was == now or not (sources := _linking(game, [was])):
        return
    named = bearers(game.world, [was, now])
    if hex in named.get(was, ()):
        return
    sources = {x for x in sources if nearest([hex, *named.get(was, ())], x) == hex}
    link = link_to(new, number, shared=named.get(now) != [hex])

    def relinked(text: str, is_theirs: bool) -> str:
        def write(mark: Mark) -> str | None:
            if not isinstance(mark, Link) or mark.key != was:
                return None
            target, _, shown = link[2:-2].partition("|")
            # Words after a bar are read by the players, whether or not they know the place.
            shown = mark.alias or ("" if is_theirs else shown)
            bar = "\\|" if "\\|" in text[mark.start : mark.end] else "|"
            return f"[[{target}{bar * bool(shown)}{shown}]]"

        return rewritten(text, write)

    def corrected(sighting: Sighting) -> Sighting:
        places = tuple(replace(x, text=relinked(x.text, True)) for x in sighting.places)
        return replace(sighting, places=places)

    for source in sources:
        _rewrite(game, source, relinked)
    if tell:
        for each in game.of_each_party():
            knowledge_of(each).correct(sources, corrected)
        correct_home_map(game, sources, corrected)
    if sources:
        hexes = words.count(len(sources), "hex", "hexes")
        turn.remarks.append(f"The links to {old} in {hexes} now say {new}.")


def _rewrite(game: Game, hex: Hex, new: Callable[[str, bool], str]) -> None:
    """`new` is given each of a hex's texts, and whether it is for the players."""
    world, marks = game.world, WARDEN_MARKS.of(game)
    world.notes[hex] = new(world.notes.get(hex) or "", False) or None
    places = world.places_in(hex)
    world.set_places(
        hex, (replace(x, text=new(x.text, True), notes=new(x.notes, False)) for x in places)
    )
    left = (
        replace(
            x, message=new(x.message, True), cache=new(x.cache, True), notes=new(x.notes, False)
        )
        for x in marks.get(hex) or ()
    )
    marks[hex] = tuple(left) or None


def _remark_on_loose_links(turn: Turn, name: str) -> None:
    game, key = turn.game, name_key(name)
    if (sources := _linking(game, [key])) and not bearers(game.world, [key]):
        where = words.listed_some(sorted(map(game.name, sources))[:5], len(sources))
        turn.remarks.append(f"Links to {name} now lead nowhere, in {where}.")
