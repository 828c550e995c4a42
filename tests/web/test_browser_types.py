"""The browser is checked against the server's own types."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from scripts import browser_types

ROOT = Path(__file__).parents[2]
STATIC = ROOT / "src" / "hexmarch" / "web" / "static"
TSC = shutil.which("tsc", path=ROOT / "node_modules" / ".bin")

MISSPELLINGS = {
    "an order": ('app.order({ type: "%s", to: "N" })', "travel", "travle"),
    "an order's field": ('app.order({ type: "camp", %s: 4 })', "hours", "huors"),
    "another order's field": ('app.order({ type: "camp", %s })', "hours: 4", 'to: "N"'),
    "a field inside an order": (
        'app.order({ type: "add-member", member: { name: "Osk", %s: 9 } })',
        "slots",
        "slot",
    ),
    "a choice in an order": ('app.order({ type: "travel", to: "N", mode: "%s" })', "run", "rnu"),
    "a form's field": (
        'form([{ name: "%s", label: "" }], (given) => app.order({ type: "camp", ...given }))',
        "hours",
        "huors",
    ),
    "a feed": ('app.part("%s")', "rules", "rulez"),
    "a feed's field": ('app.part("rules").%s', "pace", "paec"),
    "a feed of rows": ('app.rows("%s")', "labels", "lables"),
    "a row's field": ('app.rows("labels").get([0, 0, 0])?.%s', "text", "txet"),
    "a part of the players' view": ('screen.part("%s")', "clock", "status"),
    "a field of the players' view": ('screen.rows("hexes").get([0, 0, 0])?.%s', "label", "notes"),
    "a route": ('api.get("/api/%s")', "status", "statsu"),
    "a query": ('api.get("/api/journal", { %s: 5 })', "limit", "limti"),
    "a request's field": ('api.post("/api/players/unpin", { %s: 1 })', "number", "numbr"),
    "an answer's field": ('api.get("/api/status").then((now) => now.%s)', "day", "dya"),
}
"""A line of script, with the right spelling and a wrong one."""

OPENING = """\
import { api } from "./kit/api.js";
import { form } from "./kit/forms.js";
import { App } from "./gm/app.js";
import { Screen } from "./player/screen.js";
/** @type {(app: App, screen: Screen) => void} */
export const planted = (app, screen) => {
"""


def test_the_declarations_are_up_to_date():
    is_fresh = browser_types.FILE.read_text("utf-8") == browser_types.declarations()
    assert is_fresh, "server.d.ts is stale. Run `python scripts/browser_types.py`."


@pytest.fixture(scope="module")
def refused(tmp_path_factory):
    """The file and the name of each planted line that the type check finds fault with."""
    if not TSC:
        pytest.skip("This needs TypeScript. Run `npm ci`.")
    folder = shutil.copytree(STATIC, tmp_path_factory.mktemp("types") / "static")
    for name, spelling in (("right", 1), ("wrong", 2)):
        lines = "".join(f"{one[0] % one[spelling]};\n" for one in MISSPELLINGS.values())
        (folder / f"{name}.js").write_text(f"{OPENING}{lines}}};\n")
    settings = {"extends": str(ROOT / "tsconfig.json"), "include": ["right.js", "wrong.js", "*.ts"]}
    (folder / "tsconfig.json").write_text(json.dumps(settings))
    said = subprocess.run([TSC], cwd=folder, capture_output=True, text=True, check=False).stdout
    faults = re.findall(r"^(right|wrong)\.js\((\d+),", said, re.MULTILINE)
    first = OPENING.count("\n") + 1
    return {(file, list(MISSPELLINGS)[int(line) - first]) for file, line in faults}


@pytest.mark.parametrize("what", MISSPELLINGS)
def test_a_misspelling_fails_the_type_check(refused, what):
    assert ("wrong", what) in refused
    assert ("right", what) not in refused
