"""The outline of many hexes, which is traced once and cut to fit each frame."""

from tests.browser.screen import settle
from tests.support import all_of

_MISPLACED = """async () => {
    const { Area } = await import("/static/map/area.js");
    const { distance, key, within } = await import("/static/map/hexes.js");
    const { view, land } = hexmarch;
    const middle = [0, 0, 0];
    const ring = within(middle, 40).filter((hex) => distance(hex, middle) > 9);
    const hexes = ring.filter(([q, r]) => q % 7 || r % 5);
    const [area, inside] = [new Area(() => hexes), new Set(hexes.map(key))];
    const ctx = document.createElement("canvas").getContext("2d");
    return [middle, [20, 0, 0], [40, -20, 0], [-38, 0, 0]].flatMap((centre) =>
        [4, 12, 60].flatMap((radius) => {
            view.centreOn(centre, { radius });
            const path = area.path(land.grid, view.camera);
            const isShaded = (hex) => ctx.isPointInPath(path, ...view.toScreen(hex), "evenodd");
            const shown = land.grid.hexesIn(view.camera.box);
            return shown.filter((hex) => isShaded(hex) !== inside.has(key(hex)));
        }),
    );
}"""


def test_an_area_covers_exactly_its_own_hexes_wherever_the_camera_is(gm, begin):
    page = gm(begin(all_of("p")))
    settle(page)
    assert page.evaluate(_MISPLACED) == []
