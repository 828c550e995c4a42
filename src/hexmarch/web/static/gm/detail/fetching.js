/** Fetching local detail ahead of the eye: for what is in view, and for each tier she may turn to. */

import { api } from "../../kit/api.js";
import { effect, memo } from "../../kit/signals.js";
import { SIDE, patchHolding } from "../../map/detail.js";
import { SPAN, at } from "../../map/hexes.js";
import { USUAL_RADIUS, middleOf, nearestTiers } from "../../map/ladder.js";
import { drawnDepth } from "../../map/terrain.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../../map/detail.js").PatchAt} PatchAt */

/** Few enough that an order never waits behind a queue of them. */
const AT_ONCE = 2;
/** Past this many patches, those longest out of use are dropped. */
const HELD_AT_MOST = 600;
/** How far beyond the view to fetch, in hexes of the tier drawn, so that panning finds it there. */
const MARGIN = 10;
/** How far beyond it a hex can still bear on what is drawn. */
const NEAR = 3;
const RETRY_MS = 2000;
/** The other tiers wait until the camera and the pointer have rested for so long. */
const REST_MS = 100;

/** @param {App} app */
export function keepDetailFetched(app) {
  const edition = memo(() => app.part("local detail")?.edition ?? null);
  /** @type {Map<string, {at: PatchAt, edition: string}>} The last is the most lately wanted. */
  const held = new Map();
  /** @type {Set<string>} */
  const coming = new Set();
  /** @type {Map<string, PatchAt>} The most pressing first. */
  let wanted = new Map();
  let timer = 0;

  /** @param {string} name @param {PatchAt} at @param {string} asOf */
  async function fetchPatch(name, at, asOf) {
    const [depth, across, down] = at;
    coming.add(name);
    try {
      app.land.setDetail(at, await api.get("/api/detail", { depth, across, down }));
      held.set(name, { at, edition: asOf });
    } catch {
      // The line's own trouble is shown already.
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    coming.delete(name);
    fetchMore();
  }

  function fetchMore() {
    const now = edition.peek();
    for (const [name, at] of wanted) {
      const isFresh = held.get(name)?.edition === now || coming.has(name);
      if (now && !isFresh && coming.size < AT_ONCE) fetchPatch(name, at, now);
    }
    const room = now ? Math.max(HELD_AT_MOST, wanted.size) : 0;
    for (const [name, { at }] of held) {
      if (held.size <= room) break;
      held.delete(name);
      app.land.setDetail(at, null);
    }
    app.mapElement.setAttribute("aria-busy", `${coming.size > 0}`);
  }

  /** @param {PatchAt[]} patches */
  function want(patches) {
    wanted = new Map(patches.map((at) => [`${at}`, at]));
    for (const name of wanted.keys()) {
      const had = held.get(name);
      if (had && held.delete(name)) held.set(name, had);
    }
    fetchMore();
  }

  function catchUp() {
    clearTimeout(timer);
    const isWanted = edition.peek() && app.view.camera.width;
    if (isWanted || held.size) want(isWanted ? inView(app) : []);
    if (isWanted) timer = setTimeout(() => want([...inView(app), ...ahead(app)]), REST_MS);
  }

  app.view.on("camera", catchUp);
  new ResizeObserver(catchUp).observe(app.mapElement);
  effect(() => {
    void [edition.value, app.position, app.selected.value, app.hovered.value];
    catchUp();
  });
}

/** What is on the screen or being flown to, and then a margin round it. @param {App} app */
function inView({ view }) {
  const { goal, scale } = view.camera;
  /** @type {(zoom: number, margin: number) => PatchAt[]} */
  const shot = (zoom, margin) =>
    patchesFor(view, [goal.x, goal.y], zoom, drawnDepth(zoom, view.depth), margin);
  return [...shot(goal.scale, NEAR), ...shot(scale, NEAR), ...shot(goal.scale, MARGIN)];
}

/** Each tier as it would open: on the hex pointed at, the one selected, the party or the middle. @param {App} app */
function ahead(app) {
  const { view, land } = app;
  return nearestTiers(view, app.part("campaign").tiers).flatMap((depth) => {
    const pointed = depth === view.depth + 1 ? app.hovered.peek() : null;
    const foci = [pointed, app.selected.peek(), app.position, middleOf(view)];
    const zoom = USUAL_RADIUS * SPAN ** depth;
    // The next tiers are the likeliest, and a margin that came later would spoil their edges.
    const margin = Math.abs(depth - view.depth) === 1 ? MARGIN : NEAR;
    return foci.flatMap((hex) =>
      hex ? patchesFor(view, land.grid.centre(at(hex, depth)), zoom, depth, margin) : [],
    );
  });
}

/**
 * All that a screenful needs. A sub-hex takes after its parents, so their tiers are among it.
 * @param {App["view"]} view
 * @param {number[]} middle
 * @param {number} zoom
 * @param {number} depth
 * @param {number} margin
 */
function patchesFor({ camera, land }, middle, zoom, depth, margin) {
  const beyond = (2 * margin) / SPAN ** depth;
  const reach = [camera.width, camera.height].map((side) => side / 2 / zoom + beyond);
  const tiers = Array.from({ length: depth }, (_, above) => depth - above);
  return tiers.flatMap((tier) => patchesUnder(land.grid, middle, reach, tier));
}

/**
 * From the middle outward.
 * @param {import("../../map/grid.js").Grid} grid
 * @param {number[]} middle
 * @param {number[]} reach Half the width and half the height, in map units.
 * @param {number} depth
 */
function patchesUnder(grid, [x, y], [across, down], depth) {
  // Patches are slanted, so a box is probed at points much closer together than they are wide.
  const stride = SIDE / 2 / SPAN ** (depth - 1);
  /** @param {number} half */
  const steps = (half) => {
    const count = Math.ceil(half / stride);
    return Array.from({ length: 2 * count + 1 }, (_, i) => ((i - count) * half) / count);
  };
  return steps(across)
    .flatMap((dx) => steps(down).map((dy) => [dx, dy]))
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
    .map(([dx, dy]) => patchHolding(grid.hexAt(x + dx, y + dy, depth)));
}
