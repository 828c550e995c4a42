/** Trails: on the GM's map, in the Hex tab, and those that the party can follow. */

import { button, iconButton } from "../../kit/controls.js";
import { askForm } from "../../kit/dialogs.js";
import { row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { memo } from "../../kit/signals.js";
import { capital, duration } from "../../kit/words.js";
import { at, same } from "../../map/hexes.js";
import { toolButton } from "../brush.js";
import { pursue } from "./habits.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../app.js").Hex} Hex */

const DC_HINT = "Leave it blank for the ground’s. Age and weather add to either.";

/** @param {App} app */
export function addTrails(app) {
  const all = memo(() =>
    app
      .rows("trails")
      .entries()
      .map(([, trail]) => trail),
  );
  /** @param {Hex | null} hex */
  const crossing = (hex) =>
    all.value.filter(({ across }) => hex && across.some((one) => same(one, at(hex, 0))));
  app.layer(
    (pen) => {
      const chosen = app.tab.value === "hex" ? crossing(app.selected.value) : [];
      // Those that encounters leave would soon cover the map, so they show only near at hand.
      const near = new Set([...crossing(app.position), ...chosen]);
      for (const trail of all.value.filter((one) => one.by_hand || near.has(one))) draw(pen, trail);
    },
    { order: -3, tabs: ["travel", "hex"] },
  );
  app.hoverNote((hex) =>
    (hex[2] ? [] : crossing(hex)).map(({ what }) => h("p.small.secret", `Trail of ${what}`)),
  );
  app.section({
    tab: "hex",
    order: 60,
    title: "Trails",
    folded: true,
    when: () => app.selected.value,
    render: () => list(app, crossing(app.selected.value)),
  });
  app.section({
    tab: "travel",
    order: 20.4,
    when: () => app.part("fieldcraft").leads.length,
    render: () => app.part("fieldcraft").leads.map((lead) => leadCard(app, lead)),
  });
}

/**
 * @param {import("../../map/pen.js").Pen} pen
 * @param {Server.TrailReport} trail
 */
function draw(pen, { through }) {
  const colour = pen.colours.secret;
  if (through.length > 1) pen.line(through, colour, { width: 3, dash: [1, 7], arrow: true });
  else pen.token(through[0], { kind: "disc", colour, size: 8 });
}

/**
 * @param {App} app
 * @param {Server.LeadReport} lead
 */
function leadCard(app, { number, what, onward, back }) {
  /** @type {(label: string, isBack: boolean, kind?: "primary") => HTMLElement} */
  const follow = (label, isBack, kind) => {
    const give = () => {
      const { push, careful } = app.travelOptions.peek();
      return app.order({ type: "follow-trail", trail: number, back: isBack, push, careful });
    };
    const title = "One step along it, and then tracking again";
    return button(label, give, { small: true, kind, title });
  };
  return h(
    "div.card",
    { role: "group", "aria-label": `Trail of ${what}`, "data-key": number },
    row(
      h("div.grow", h("b", `Trail of ${what}`), !onward && h("small.hint", "It goes no further.")),
      back && follow(`Back ${back}`, true),
      onward && follow(`Follow ${onward}`, false, "primary"),
    ),
  );
}

/**
 * @param {App} app
 * @param {Server.TrailReport[]} trails
 */
function list(app, trails) {
  /** @type {import("../app.js").Tool} */
  const tool = {
    label: "Lay a trail",
    hint: "Drag across the hexes, the way that it went.",
    stroke: (hexes) => void lay(app, hexes),
  };
  const hasParty = app.selected.value && same(at(app.selected.value, 0), at(app.position, 0));
  return [
    trails.length > 0 && h("ul.list", ...trails.map((trail) => line(app, trail))),
    row(
      toolButton(app, tool, { icon: "tracks", small: true }),
      hasParty &&
        app.part("fieldcraft").dc_to_track !== null &&
        button("Track the party…", () => pursue(app), { icon: "dice", small: true }),
    ),
  ];
}

/**
 * @param {App} app
 * @param {Server.TrailReport} trail
 */
function line(app, trail) {
  const { number, what, start, end, dc, notes } = trail;
  // Trails are the world's, and another party may be ahead of this one in time.
  const age = app.status.elapsed_s - trail.began_s;
  const when = age < 0 ? `begins in ${duration(-age)}` : `begun ${duration(age)} ago`;
  const about = [`${start} to ${end}`, when, dc !== null && `DC ${dc}`];
  const remove = () => app.order({ type: "remove-trail", number });
  return h(
    "li.stack.tight",
    { "data-key": number },
    row(
      h("div.grow", h("h4", capital(what)), h("p.muted.small", about.filter(Boolean).join(" · "))),
      iconButton("pencil", `Edit the trail of ${what}`, () => edit(app, trail), { small: true }),
      iconButton("trash", `Remove the trail of ${what}`, remove, { small: true }),
    ),
    notes && h("p.small.secret", notes),
  );
}

/**
 * @param {Partial<Server.TrailReport>} trail
 * @returns {import("../../kit/forms.js").Field<"what" | "dc" | "notes">[]}
 */
function fieldsOf({ what, dc, notes }) {
  const told = "As a tracker would tell it: six riders, a cart and two oxen.";
  return [
    { name: "what", label: "What passed", value: what, required: true, hint: told },
    { name: "dc", label: "DC", type: "number", min: 0, value: dc, hint: DC_HINT },
    { name: "notes", label: "Your notes", type: "textarea", value: notes, rows: 2 },
  ];
}

/**
 * @param {App} app
 * @param {Hex[]} through
 */
function lay(app, through) {
  const [what, ...rest] = fieldsOf({});
  const hint = `Since it left ${app.name(through[0])}: 3h, 2 days, 1d6 hours.`;
  const ago = { name: "ago", label: "How long ago", value: "1h", required: true, hint };
  /** @param {Record<string, any>} values */
  const save = async (values) => {
    await app.order({ type: "lay-trail", through, ...values, what: values.what });
    app.tool.value = null;
    app.selected.value = through[0];
  };
  return askForm("Lay a trail", [what, ago, ...rest], save, { submit: "Lay it" });
}

/**
 * @param {App} app
 * @param {Server.TrailReport} trail
 */
function edit(app, trail) {
  const { number } = trail;
  /** @param {Record<string, any>} values */
  const save = (values) =>
    app.order({ type: "edit-trail", number, ...values, ground_dc: values.dc === null });
  return askForm("Edit the trail", fieldsOf(trail), save, { about: String(number) });
}
