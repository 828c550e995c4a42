/** Which of the players' screens follow which party. */

import { api } from "../../kit/api.js";
import { button, iconButton } from "../../kit/controls.js";
import { row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { effect } from "../../kit/signals.js";
import { invite } from "./invitation.js";

/** @typedef {import("../app.js").App} App */

/** @param {App} app */
export function addFollowing(app) {
  app.section({
    tab: "players",
    order: 12,
    title: "Who sees whom",
    when: () => {
      const { links, known } = app.part("players");
      return links.length > 1 || known.some(({ parties }) => !parties.length);
    },
    render: () => screens(app),
  });
  app.section({
    tab: "players",
    order: 13,
    title: "Each party’s link",
    when: () => app.part("players").links.length > 1,
    render: () => links(app),
  });
  askWhoFollowsNewParty(app);
  app.card({ order: 71, render: () => newcomers(app) });
}

/** @param {string | null} path It is a screen of its own, whatever other windows follow. */
export function openWindow(path) {
  if (path) window.open(`${path}#window`, "_blank", "noopener,popup,width=1100,height=700");
}

/** @type {(screen: Server.KnownScreen, parties: Server.PartyLink[]) => Promise<unknown>} */
function follow({ link, screen }, parties) {
  return api.post("/api/players/follow", { link, screen, parties: parties.map((x) => x.name) });
}

/** @type {(screen: Server.KnownScreen, choices: HTMLElement[]) => HTMLElement} */
function line({ screen, link, name, connected }, choices) {
  return h(
    "li.players-screen",
    { "data-key": `${link} ${screen}` },
    h("span", name, !connected && h("small.hint", " asleep")),
    h("div.players-parties", { role: "group", "aria-label": name }, choices),
  );
}

/**
 * Each screen, with a button for each party.
 * @param {App} app
 * @param {Server.KnownScreen[]} known
 */
function screenList(app, known) {
  const { links: parties } = app.part("players");
  /** @param {Server.KnownScreen} screen */
  const choices = (screen) => {
    const followed = parties.filter(({ number }) => screen.parties.includes(number));
    return parties.map((party) => {
      const pressed = followed.includes(party);
      const others = followed.filter((one) => one !== party);
      const press = () => follow(screen, pressed ? others : [...others, party]);
      return button(party.name, press, { pressed, small: true });
    });
  };
  return h(
    "ul.list",
    known.map((screen) => line(screen, choices(screen))),
  );
}

/** @param {App} app */
function screens(app) {
  const { known } = app.part("players");
  if (!known.length) return h("p.muted.small", "Screens are listed here once they connect.");
  return [
    screenList(app, known),
    h("small.hint", "A screen with several shows whichever of them you are playing."),
  ];
}

/** @param {App} app */
function newcomers(app) {
  const waiting = app.part("players").known.filter((x) => x.must_be_placed && x.connected);
  if (!waiting.length) return null;
  const title = "Whom does this new screen follow?";
  return h(
    "div.card",
    { role: "group", "aria-label": title },
    h("b", title),
    screenList(app, waiting),
    h("small.hint", "Players of more than one party have its link, so it shows nothing yet."),
  );
}

/** @param {App} app */
function links(app) {
  /** @param {Server.PartyLink} party */
  const one = ({ number, name, path }) =>
    h(
      "li.row",
      { "data-key": number },
      h("span.grow", name),
      iconButton("eye", `Open a window for ${name}`, () => openWindow(path)),
      iconButton("share", `Show the code for ${name}`, () => invite(app, number)),
    );
  return h("ul.list", app.part("players").links.map(one));
}

/**
 * When a party is made, a card asks the GM which screens follow it. After a split it lists those
 * of the party that split. Otherwise it lists those whose party has disbanded, less any seat whose
 * character waits at home. It comes only if one of them is connected, and stays until dismissed.
 * @param {App} app
 */
function askWhoFollowsNewParty(app) {
  const asking = app.remembered("asking of screens", /** @type {number[]} */ ([]));
  const askedOf = app.remembered("newest party", /** @type {number} */ (0));
  const newest = () => app.part("players").links.at(-1);
  /** @param {number} link */
  const staysAtHome = (link) => {
    const seat = app.part("seats").seats.find((one) => one.link === link);
    return seat?.characters.some(({ where }) => where === "at home");
  };
  /** @param {number[]} offered */
  const concerned = (offered) =>
    app.part("players").known.filter(({ link, parties }) => {
      if (parties.length) return parties.some((x) => offered.includes(x));
      return offered.length === 1 && !staysAtHome(link);
    });
  effect(() => {
    const { number = 0, just_split_from: origin = null } = newest() ?? {};
    if (number === askedOf.peek()) return;
    askedOf.value = number;
    const offered = origin === null ? [number] : [origin, number];
    const unsettled = concerned(offered).filter((x) => origin !== null || !x.parties.length);
    asking.value = unsettled.some(({ connected }) => connected) ? offered : [];
  });

  function render() {
    const { links: parties } = app.part("players");
    const offered = parties.filter(({ number }) => asking.value.includes(number));
    if (!offered.length || offered.length < asking.value.length) return null;
    const isSplit = offered.length > 1;
    /** @param {Server.KnownScreen} screen */
    const choices = (screen) => {
      const followed = parties.filter(({ number }) => screen.parties.includes(number));
      const others = followed.filter((party) => !offered.includes(party));
      return [...offered.map((party) => [party]), ...(isSplit ? [offered] : [])].map((some) => {
        const pressed = offered.every((one) => some.includes(one) === followed.includes(one));
        const label = some === offered ? "Both" : some[0].name;
        return button(label, () => follow(screen, [...others, ...some]), { pressed, small: true });
      });
    };
    const title = isSplit ? "Which screens go with whom?" : "Which screens follow the new party?";
    return h(
      "div.card",
      { role: "group", "aria-label": title },
      row(
        h("b.grow", title),
        button("Done", () => (asking.value = []), { small: true, kind: "primary" }),
      ),
      h(
        "ul.list.players-asked",
        concerned(asking.value).map((one) => line(one, choices(one))),
      ),
      isSplit &&
        h(
          "small.hint",
          `Each stays with ${offered[0].name} until you send it. ` +
            "One with both shows whichever you are playing.",
        ),
    );
  }
  app.card({ order: 70, render });
}
