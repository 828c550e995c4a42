/** All that a subject can see and do. Each subject's `index.js` is given this one object. */

import { toast } from "../kit/dialogs.js";
import { h } from "../kit/dom.js";
import { remembered } from "../kit/remembered.js";
import { Signal, effect, signal, tracked } from "../kit/signals.js";
import { insert } from "../kit/store.js";
import { MapView } from "../map/view.js";
import { OrderQueue } from "./order-queue.js";
import { Keys } from "./keys.js";
import { PartySignal } from "./party-signal.js";
import { Playing } from "./playing.js";

/** @typedef {import("../map/hexes.js").Hex} Hex */
/** @typedef {import("../kit/dom.js").Content} Content */
/** @typedef {() => Content | Promise<Content>} Render Runs again when anything it read changes. */
/** @typedef {() => unknown} When */
/** @typedef {{order?: number, render: Render}} Piece */
/** @typedef {Piece & {tab: string, title?: string, when?: When, folded?: boolean}} Section */
/** @typedef {import("../map/view.js").Hit} Hit */
/** @typedef {(pen: import("../map/pen.js").Pen) => void} Draw */

/**
 * @typedef {object} Action A button on the Travel tab.
 * @property {number} order
 * @property {string} label
 * @property {string} icon
 * @property {() => unknown} run
 * @property {string} [key]
 * @property {When} [when]
 * @property {() => Server.Preview | null} [preview] What it would take.
 * @property {() => string} [hint] What it would take, where there is no preview.
 * @property {() => Content} [beside] A switch that bears on this action alone.
 */

/**
 * @typedef {object} Tool It takes over the map until it is put down.
 * @property {string} label
 * @property {string} [hint]
 * @property {(hit: Hit) => unknown} [click]
 * @property {(hit: Hit) => unknown} [hover]
 * @property {(hexes: Hex[]) => unknown} [stroke] The hexes of one drag, in order.
 * @property {boolean} [offLand] Whether a stroke keeps the hexes that are not on the map.
 * @property {() => number} [radius] Of the stroke, in hexes.
 * @property {import("../map/view.js").Tool} [drag] For drags that are not strokes.
 */

/**
 * @typedef {object} FarHex What pointing beyond the next hex does.
 * @property {(hex: Hex) => Content | Promise<Content>} hover
 * @property {() => unknown} [leave]
 * @property {(hex: Hex) => unknown} click
 */

/** @typedef {{push: boolean, off_road: boolean} & Pick<Given.Travel, "careful" | "mode">} TravelOptions */
/** @typedef {{name: keyof TravelOptions, label: string, key?: string, hint?: string, when?: When}} Option */

/**
 * An order that is given with these fields. One that it lacks is refused as "not assignable to
 * type 'never'", even when spread in from a form, where TypeScript would let it pass.
 * @template Order
 * @template {string} Field
 * @template [Any=Order] Where it may be one of several, their own types have been checked already.
 * @typedef {Order extends unknown
 *   ? [Any] extends [Order] ? Order & Record<Exclude<Field, keyof Order>, never> : Order
 *   : never} Exactly
 */

/**
 * On a tab that `travels`, a click on the map is an order; on the others it selects.
 * One that is `ofParty` is drawn afresh for each party, and what is typed on it is that party's.
 */
export const TABS = [
  { id: "travel", label: "Travel", icon: "boot", travels: true, ofParty: true },
  { id: "party", label: "Party", icon: "people", ofParty: true },
  { id: "hex", label: "Hex", icon: "hex" },
  { id: "plan", label: "Plan", icon: "route", travels: true, ofParty: true },
  { id: "encounter", label: "Encounter", icon: "swords", ofParty: true },
  { id: "journal", label: "Journal", icon: "book", ofParty: true },
  { id: "players", label: "Players", icon: "eye", ofParty: true },
  { id: "map", label: "Map", icon: "map" },
  { id: "world", label: "World", icon: "globe" },
  { id: "rules", label: "Rules", icon: "scales" },
  { id: "campaign", label: "Campaign", icon: "chest" },
];

/** @template T */
function nothingYet() {
  return new Signal(/** @type {T | null} */ (null));
}

export class App {
  tab = signal(TABS.find(({ id }) => `#${id}` === location.hash)?.id ?? "travel");
  isPanelHidden = signal(/** @type {boolean} */ (false));
  /** @type {Signal<Hex | null>} */
  hovered = nothingYet();
  /** @type {Signal<Tool | null>} */
  tool = nothingYet();
  /** Off while a panel has other things on the map to point at, such as an encounter's tokens. */
  pointsAtHexes = signal(/** @type {boolean} */ (true));
  /** @type {FarHex | null} */
  farHex = null;
  /** @type {(hit: {x: number, y: number}) => {label: string, click: () => unknown} | null} */
  tokenAt = () => null;
  /** Whether an order stops to ask for each die that is rolled aloud. */
  asksForDice = remembered("asks for dice", /** @type {boolean} */ (false));
  /**
   * Sends an order with any dice that the GM has rolled ahead.
   * @type {(send: (faces: string[]) => Promise<Server.Outcome>) => Promise<Server.Outcome>}
   */
  withFacesInHand = (send) => send([]);
  keys = new Keys();
  mapElement = h("div.map");

  /** What the panels have added, for the shell to show. */
  added = {
    /** @type {Section[]} */ sections: [],
    /** @type {Piece[]} */ bar: [],
    /** @type {Piece[]} */ strips: [],
    /** @type {Piece[]} */ cards: [],
    /** @type {Piece[]} */ corner: [],
    /** @type {Action[]} */ actions: [],
    /** @type {Option[]} */ travelOptions: [],
    /** @type {(() => Content)[]} */ travelSwitches: [],
    /** @type {((hex: Hex) => Content)[]} */ hoverNotes: [],
  };

  #mirror;
  #orders;

  /**
   * @param {import("./mirror.js").Mirror} mirror
   * @param {import("../map/art.js").Art} art
   */
  constructor(mirror, art) {
    this.#mirror = mirror;
    this.#orders = new OrderQueue(mirror);
    this.playing = new Playing(mirror);
    this.art = art;
    this.land = mirror.land;
    this.view = new MapView(this.mapElement, this.land, art);
    this.selected = this.remembered("selected hex", /** @type {Hex | null} */ (null));
    /** Spread into each travel order. */
    this.travelOptions = this.rememberedByParty(
      "travel options",
      /** @type {TravelOptions} */ ({ push: false, off_road: false }),
    );
  }

  // The campaign. Reading any of it subscribes.

  /**
   * @template {keyof Server.GmValues} Name
   * @param {Name} name
   * @returns {Server.GmValues[Name]}
   */
  part(name) {
    return this.#mirror.part(name).value;
  }

  /**
   * @template {keyof Server.GmRows} Name
   * @param {Name} name
   * @returns {import("../kit/store.js").Rows<Server.GmRows[Name][0], Server.GmRows[Name][1]>}
   */
  rows(name) {
    return this.#mirror.rows(name);
  }

  get revision() {
    return this.#mirror.revision.value;
  }

  /** The number of the party being played. */
  get party() {
    return this.#mirror.party.value;
  }

  /**
   * Play another party. Resolves once the screen shows it.
   * @param {number} party
   */
  play(party) {
    return this.playing.switchTo(party);
  }

  /** @param {() => unknown} act Called whenever another party comes to be played. */
  onSwitch(act) {
    let shown = this.#mirror.party.peek();
    effect(() => {
      const before = shown;
      if ((shown = this.party) !== before) act();
    });
  }

  get status() {
    return this.part("status");
  }

  /** The party's true hex, on the tier being travelled. */
  get position() {
    return this.status.here_hex;
  }

  get believed() {
    return this.status.believed_hex;
  }

  /** @param {Hex} hex */
  name(hex) {
    return this.land.grid.name(hex);
  }

  // What a reload must not change.

  /**
   * A signal that this browser keeps for this campaign.
   * @template T
   * @param {string} name
   * @param {T} usual
   * @returns {Signal<T>}
   */
  remembered(name, usual) {
    return remembered(`${name} in ${this.part("campaign").file}`, usual);
  }

  /**
   * The same, with a value for each party.
   * @template T
   * @param {string} name
   * @param {T} usual
   * @returns {PartySignal<T>}
   */
  rememberedByParty(name, usual) {
    return new PartySignal(this.#mirror.party, this.remembered(`${name} by party`, {}), usual);
  }

  /**
   * Call `act` whenever what `read` gives is not what this browser last saw of this party.
   * @template T
   * @param {string} name
   * @param {() => T} read
   * @param {(value: T) => unknown} act
   */
  whenChanged(name, read, act) {
    const seen = this.rememberedByParty(name, "");
    effect(() => {
      const value = read();
      const text = JSON.stringify([value]);
      void this.party;
      if (text === seen.peek()) return;
      seen.value = text;
      act(value);
    });
  }

  // Orders. Each resolves once the screen shows it, or throws a Refusal.

  /**
   * @template {keyof Given.Orders} Type
   * @template {string} Field
   * @param {{type: Type} & {[F in Field]?: unknown} & NoInfer<Exactly<Given.Orders[Type], Field>>} order
   * @param {{party?: number}} [options]
   */
  order(order, { party = this.playing.meant } = {}) {
    const asks = this.asksForDice.peek() ? "dice" : "terrain";
    return this.withFacesInHand((rolls) =>
      this.#orders.send("/api/orders", { order, rolls, asks, party }),
    );
  }

  /** @param {Hex | string} to A neighbour on the believed map, or a point of the compass. */
  async travel(to) {
    const outcome = await this.order({ type: "travel", to, ...this.travelOptions.peek() });
    const showsJournal = ["travel", "journal"].includes(this.tab.peek());
    const told = outcome.entries.findLast(({ kind }) => ["travel", "lost", "halt"].includes(kind));
    if (told && !showsJournal) toast(told.text);
    return outcome;
  }

  /** @param {{rolls?: (number | string)[], terrain?: string}} answer */
  answer(answer) {
    return this.#orders.send("/api/answer", answer);
  }

  undo() {
    return this.#orders.send("/api/history/undo", {});
  }

  redo() {
    return this.#orders.send("/api/history/redo", {});
  }

  // Places on the screen.

  /** Even if it is the tab that is chosen already, and the panel is hidden. @param {string} id */
  openTab(id) {
    this.tab.value = id;
    this.isPanelHidden.value = false;
  }

  /** @param {Section} section */
  section(section) {
    insert(this.added.sections, section);
  }

  /** @param {Piece} item In the top bar. */
  bar(item) {
    insert(this.added.bar, item);
  }

  /** @param {Piece} strip A line under the top bar. */
  strip(strip) {
    insert(this.added.strips, strip);
  }

  /** @param {Piece} card Docked above every tab, for what needs the GM now. */
  card(card) {
    insert(this.added.cards, card);
  }

  /** @param {Piece} control Floating at the map's top left. */
  corner(control) {
    insert(this.added.corner, control);
  }

  /** @param {Action} action */
  action(action) {
    insert(this.added.actions, action);
    if (action.key) this.partyKey(action.key, action.label, action.run, action);
  }

  /** @param {Option} option A switch for one of `travelOptions`. */
  travelOption(option) {
    const { name, label, key, when } = option;
    this.added.travelOptions.push(option);
    const flip = () => this.setTravelOption(name, !this.travelOptions.peek()[name]);
    if (key) this.partyKey(key, `${label}: on or off`, flip, { when, order: 45 });
    effect(() => {
      if (when && !when() && this.travelOptions.value[name]) this.setTravelOption(name, false);
    });
  }

  /** @param {() => Content} render A switch beside those, for something that the campaign keeps. */
  travelSwitch(render) {
    this.added.travelSwitches.push(render);
  }

  /**
   * @template {keyof TravelOptions} Name
   * @param {Name} name
   * @param {TravelOptions[Name]} value
   */
  setTravelOption(name, value) {
    this.travelOptions.value = { ...this.travelOptions.peek(), [name]: value };
  }

  /** @param {(hex: Hex) => Content} note A line of the hover card. */
  hoverNote(note) {
    this.added.hoverNotes.push(note);
  }

  /**
   * @param {string} key
   * @param {string} label
   * @param {() => unknown} run
   * @param {{when?: When, order?: number}} [options]
   */
  key(key, label, run, { when, order } = {}) {
    insert(this.keys.shortcuts, { key, label, run, when, order });
  }

  /**
   * A key that sets the party going. It is idle while a tool is in hand.
   * @type {App["key"]}
   */
  partyKey(key, label, run, { when = () => true, order } = {}) {
    this.key(key, label, run, { when: () => !this.tool.value && when(), order });
  }

  /**
   * Draw on the map, and again whenever anything that `draw` read changes.
   * @param {Draw} draw
   * @param {{order?: number, tabs?: string[]}} [options]
   */
  layer(draw, { order = 0, tabs } = {}) {
    /** @type {Draw} */
    const drawIfShown = (pen) => {
      if (!tabs || tabs.includes(this.tab.value)) draw(pen);
    };
    const watched = tracked(drawIfShown, () => layer.redraw());
    const layer = this.view.addLayer(watched, { order });
    return layer;
  }
}
