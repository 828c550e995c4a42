"""Each subject is on the one list, and the browser's modules import in one direction."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from hexmarch import cli, web
from hexmarch.subjects import NAMES
from hexmarch.web.subjects import MAP_SOURCES

WEB = Path(web.__file__).parent
STATIC = WEB / "static"
_IMPORT = re.compile(r"""(?:from |import ?\(?)"(\.[^"]+)\"""")
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)


def imported_by(script):
    code = _COMMENT.sub("", script.read_text("utf-8"))
    return {(script.parent / name).resolve() for name in _IMPORT.findall(code)}


IMPORTS = {script.resolve(): imported_by(script) for script in STATIC.rglob("*.js")}


@pytest.mark.parametrize(
    "layer", [WEB / "routes", WEB / "players" / "routes", Path(cli.__file__).with_name("commands")]
)
def test_every_route_and_command_belongs_to_a_listed_subject(layer):
    names = {path.relative_to(layer).parts[0].removesuffix(".py") for path in layer.rglob("*.py")}
    assert names - {"__init__"} <= set(NAMES)


@pytest.mark.parametrize("screen", ["gm", "player"])
def test_every_folder_of_a_screen_is_a_listed_subject_with_a_way_in(screen):
    for folder in {path.parent for path in (STATIC / screen).glob("*/*.js")}:
        assert folder.name in NAMES
        assert (folder / "index.js").exists()


def test_every_subject_of_play_is_listed():
    assert {path.parent.name for path in (WEB.parent / "play").glob("*/subject.py")} <= set(NAMES)


def test_every_source_of_maps_is_listed():
    assert {path.stem for path in (STATIC / "start" / "sources").glob("*.js")} == set(MAP_SOURCES)


def test_no_script_imports_itself_however_far_round():
    in_order = list(TopologicalSorter(IMPORTS).static_order())
    assert in_order.index(STATIC / "kit" / "dom.js") < in_order.index(STATIC / "gm" / "main.js")


def test_no_script_of_the_player_screen_imports_one_of_the_gms():
    theirs = (script for script in IMPORTS if script.is_relative_to(STATIC / "player"))
    assert not [x for script in theirs for x in IMPORTS[script] if x.is_relative_to(STATIC / "gm")]
