/** Making a campaign: its map, rules, party and house parts. */

import { api } from "../kit/api.js";
import { button, filePicker, select, toggle } from "../kit/controls.js";
import { busy, toast } from "../kit/dialogs.js";
import { fold, house } from "../kit/display.js";
import { h } from "../kit/dom.js";
import { discardDrafts } from "../kit/drafts.js";
import { filesDropped } from "../kit/folders.js";
import { encodingChoice } from "../kit/encodings.js";
import { field, form } from "../kit/forms.js";
import { icon } from "../kit/icons.js";
import { readSheet } from "../kit/party-sheets.js";
import { effect, live, signal } from "../kit/signals.js";
import { capital } from "../kit/words.js";
import { keptChoice } from "./kept.js";
import { legend } from "./legend.js";
import { enter } from "./welcome.js";

/** @typedef {import("./preview.js").Preview} Preview */
/** @typedef {import("../kit/dom.js").Content} Content */
/** @template T @typedef {import("../kit/signals.js").Signal<T>} Signal */

/**
 * @typedef {object} SourceContext What a source of maps is given.
 * @property {(offer: import("./preview.js").Offer) => Promise<void>} offer Call it with each new draft.
 * @property {() => string[]} terrains Those of the rule set now chosen. An effect may watch it.
 * @property {() => number} hexMetres How wide those rules play a hex. An effect may watch it.
 * @property {Preview["view"]} view
 * @property {File} [file] The dropped file that it accepted.
 * @property {File[]} files All that were dropped with it.
 */
/**
 * @typedef {object} Source The default export of a module in `sources/`.
 * @property {string} label
 * @property {string} icon
 * @property {string} blurb
 * @property {number} order
 * @property {(file: File) => boolean} [accepts]
 * @property {(context: SourceContext) => Content} render
 */

/** @typedef {Server.Member | string} Traveller A sheet that was loaded, or a name alone. */

/** @param {Traveller} one */
const nameOf = (one) => (typeof one === "string" ? one : one.name);

/** One of the sample party has their sheet under these rules. @type {(one: Traveller, rules: Server.RulesOffered) => Server.Member} */
const sheetOf = (one, { sample_party: sample }) =>
  typeof one === "string" ? (sample.find(({ name }) => name === one) ?? { name: one }) : one;

/**
 * @param {Server.Choices} choices
 * @param {Source[]} sources
 * @param {Preview} preview
 */
export function newCampaign(choices, sources, preview) {
  const rules = keptChoice("rules", choices.rules[0]);
  const party = keptChoice(
    "party",
    /** @type {Traveller[]} */ (choices.rules[0].sample_party.map(nameOf)),
  );
  const tier = keptChoice("tier", /** @type {string | null} */ (null));
  const assigned = signal(/** @type {Map<string, string>} */ (new Map()));
  const parts = keptChoice("parts", /** @type {string[]} */ ([]));

  effect(() => preview.land.setTerrains(rules.value.terrain));
  effect(() => {
    // What the GM has assigned is kept for as long as the map and the rules both know of it.
    const names = preview.draft.value?.rows.legend.map(([, source]) => source.name) ?? [];
    const { terrain } = rules.value;
    const kept = [...assigned.peek()].filter(
      ([name, kind]) => names.includes(name) && kind in terrain,
    );
    assigned.value = new Map(kept);
  });
  preview.view.on("click", ({ hex }) => preview.land.has(hex) && preview.startIn(hex));
  preview.view.cursorStart = () => preview.start.peek();
  preview.element.append(live(() => caption(preview), h("p.start-caption")));

  /** @param {Record<string, any>} values */
  const create = ({ name }) => {
    const chosen = {
      name,
      draft: preview.draft.peek()?.id ?? "",
      rules: rules.peek().name,
      own_rules: rules.peek().toml,
      party: party.peek().map((one) => sheetOf(one, rules.peek())),
      start: preview.start.peek(),
      tier: rules.peek().tiers.find((one) => one === tier.peek()),
      terrain: Object.fromEntries(assigned.peek()),
      parts: parts.peek(),
    };
    return busy("Making the campaign", enter("new", chosen));
  };
  const finish = live(() => {
    const draft = preview.draft.value;
    if (!draft) return h("p.muted", "Choose a map to begin.");
    const name = { name: "name", label: "Name", value: draft.map.title || "My campaign" };
    return form([{ ...name, required: true }], create, { submit: "Begin the journey" });
  }, h("footer.start-finish"));

  const back = h("a.start-back", { href: "#" }, icon("left"), "Back");
  return h(
    "div.start-page",
    h("header.row.spread", h("h1", "New campaign"), back),
    step(
      "Map",
      mapSources(sources, preview, rules, tier),
      live(() => report(preview)),
      legend(preview, rules, assigned),
    ),
    step("Rules", chooseRules(choices.rules, rules, tier)),
    step("Party", chooseParty(party, rules)),
    step(["Extras ", house()], chooseParts(choices.parts, parts)),
    finish,
  );
}

/** @type {(title: Content, ...content: Content[]) => HTMLElement} */
const step = (title, ...content) => h("section.stack", h("h2", title), content);

/** @param {Preview} preview */
function caption({ start, land }) {
  if (!start.value)
    return "Your map will appear here. You can drop a file or a folder on this page.";
  return `The party starts in ${land.grid.name(start.value)}. Click another hex to change that.`;
}

/**
 * @param {Source[]} given
 * @param {Preview} preview
 * @param {Signal<Server.RulesOffered>} rules
 * @param {Signal<string | null>} tier
 */
function mapSources(given, preview, rules, tier) {
  const sources = [...given].sort((a, b) => a.order - b.order);
  const chosen = keptChoice("source", sources[0].label);
  const body = h("div.stack");

  /** @type {(source: Source, files?: File[]) => void} */
  const show = (source, files = []) => {
    /** @type {SourceContext} */
    const context = {
      offer: async (offer) => (holder.parentNode ? preview.show(offer) : undefined),
      terrains: () => Object.keys(rules.value.terrain),
      hexMetres: () =>
        rules.value.hex_metres[Math.max(0, rules.value.tiers.indexOf(tier.value ?? ""))],
      view: preview.view,
      file: files.find((file) => source.accepts?.(file)),
      files,
    };
    const holder = h("div.stack", h("p.muted", source.blurb));
    body.replaceChildren(holder);
    holder.append(h("div.stack", source.render(context)));
  };
  /** @type {typeof show} */
  const choose = (source, files) => {
    chosen.value = source.label;
    preview.clear();
    show(source, files);
  };

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    if (!event.dataTransfer?.files.length || event.defaultPrevented) return;
    event.preventDefault();
    const files = await filesDropped(event.dataTransfer);
    const source = sources.find(({ accepts }) => accepts && files.some(accepts));
    if (!source)
      return toast(`${files[0].name} is no kind of map that Hexmarch reads.`, { kind: "warn" });
    location.hash = "new";
    choose(source, files);
  });
  show(sources.find(({ label }) => label === chosen.peek()) ?? sources[0]);
  const tabs = () =>
    sources.map((one) =>
      button(one.label, () => choose(one), { icon: one.icon, pressed: one.label === chosen.value }),
    );
  return [live(tabs, h("div.start-sources")), body];
}

/** @param {Preview} preview */
function report(preview) {
  const [first, ...rest] = preview.draft.value?.report ?? [];
  const remarks = h("ul.start-remarks", ...rest.map((remark) => h("li", remark)));
  const more = rest.length > 3 ? fold(`${rest.length} more remarks`, remarks) : remarks;
  return first && h("div.card.small", h("p", first), rest.length > 0 && more);
}

/**
 * @param {Server.RulesOffered[]} shipped
 * @param {Signal<Server.RulesOffered>} rules
 * @param {Signal<string | null>} tier
 */
function chooseRules(shipped, rules, tier) {
  const offered = keptChoice("rules offered", shipped);
  /** @param {File} file */
  const load = async (file) => {
    rules.value = { ...(await api.upload("/api/start/rules", file)), title: file.name };
    offered.value = [...shipped, rules.value];
  };
  return live(() => {
    const { credit, tiers } = rules.value;
    const options = offered.value.map(({ title }, index) => [index, title]);
    const index = offered.value.map(({ title }) => title).lastIndexOf(rules.value.title);
    const scales = tiers.map((name) => [name, capital(name)]);
    return [
      select("Rule set", options, index, (to) => (rules.value = offered.value[to])),
      h("p.muted.small", credit),
      h(
        "div.row.spread",
        filePicker("Your own rules", load, { accept: ".toml", small: true }),
        tiers.length > 0 &&
          h(
            "span.row.small",
            "The map’s tier",
            select("The map’s tier", scales, tier.peek(), (to) => (tier.value = to)),
          ),
      ),
    ];
  });
}

/**
 * @param {Signal<Traveller[]>} party
 * @param {Signal<Server.RulesOffered>} rules
 */
function chooseParty(party, rules) {
  const sheet = signal(/** @type {(Server.PartyRead & {file: File}) | null} */ (null));
  /** Whoever keeps their name keeps their sheet. @param {string} typed */
  const rename = (typed) => {
    const names = new Set(typed.split(",").map((name) => name.trim()));
    names.delete("");
    const old = party.peek();
    const members = [...names].map((name) => old.find((one) => nameOf(one) === name) ?? name);
    const isAsBefore = members.length === old.length && members.every((one, n) => one === old[n]);
    if (members.length && !isAsBefore) party.value = members;
  };
  const hint =
    "Type your own names, with commas between. Fill in their figures later, on the Party tab, and tick who is a Navigator.";
  const names = () => party.value.map(nameOf).join(", ");
  /** @param {File} file @param {string} [encoding] */
  const load = async (file, encoding) => {
    const loaded = await readSheet(file, rules.peek(), encoding);
    discardDrafts(travellers);
    party.value = loaded.members;
    sheet.value = { ...loaded, file };
  };
  // Other rules may have other columns. Names that have been typed over the sheet's are kept.
  effect(() => {
    void rules.value;
    const read = sheet.peek();
    if (read && read.members === party.peek()) void load(read.file, read.encoding ?? undefined);
  });
  /** @param {Server.PartyRead & {file: File}} read */
  const report = ({ remarks, encoding, file }) => [
    remarks.map((remark) => h("p.muted.small", remark)),
    encoding && encodingChoice(encoding, (to) => load(file, to), "Encoding of the sheet"),
  ];
  const travellers = live(() => [
    field({ name: "party", label: "Travellers", value: names(), hint, local: true }, rename),
    sheet.value && report(sheet.value),
  ]);
  return [
    travellers,
    h(
      "div.row",
      filePicker("A party sheet", (file) => load(file), {
        accept: ".csv,.tsv,.txt,.xlsx,.ods",
        small: true,
      }),
    ),
  ];
}

/**
 * @param {Server.Choices["parts"]} offered
 * @param {Signal<string[]>} chosen
 */
function chooseParts(offered, chosen) {
  return offered.map(([name, title, hint]) => {
    /** @param {boolean} on */
    const set = (on) => {
      const others = chosen.peek().filter((one) => one !== name);
      chosen.value = on ? [...others, name] : others;
    };
    return toggle(title, chosen.peek().includes(name), set, { hint });
  });
}
