/** The lint catches what the oldest browsers lack, and lets the rest by. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ESLint } from "eslint";
import { FLOOR } from "./support.js";

const eslint = new ESLint({ overrideConfig: { rules: { "no-unused-vars": "off" } } });
const KIT = "src/hexmarch/web/static/kit";
const CANVAS = "const ctx = new CanvasRenderingContext2D();";

const TOO_NEW = {
  "dom.js": [
    [`${CANVAS} ctx.reset();`, /lacks reset/],
    [`${CANVAS} ctx.roundRect(0, 0, 1, 1, 1);`, /lacks roundRect/],
    [`${CANVAS} ctx.letterSpacing = "1px";`, /lacks letterSpacing/],
    ['document.createElement("canvas").getContext("2d")?.reset();', /lacks reset/],
    ["[2, 1].toSorted();", /lacks toSorted/],
    ['JSON.parse("[]").toSorted();', /lacks toSorted/],
    ["[1].with(0, 2);", /lacks with/],
    ["Object.groupBy([], String);", /lacks groupBy/],
    ["new Map().values().toArray();", /lacks toArray/],
    ['String("color-mix(in srgb, red, blue)");', /color-mix/],
    ["new Set().union(new Set());", /lacks union/],
    ["AbortSignal.timeout(1);", /lacks timeout/],
    ["document.body.showPopover();", /lacks showPopover/],
    ["new OffscreenCanvas(1, 1);", /lacks OffscreenCanvas/],
    ["requestIdleCallback(String);", /lacks requestIdleCallback/],
    ['addEventListener("scrollend", String);', /lacks the event/],
    ['const h = String; h("div", { inert: true });', /lacks inert/],
    ["/(?<=a)b/;", /looking behind/],
    ['new RegExp("(?<!a)b");', /looking behind/],
    ["/a/v;", /Parsing error/],
    ["class A { static { String(); } }", /static blocks/],
    ["await 1;", /top-level await/],
  ],
  "kit.css": [
    ["a { color: light-dark(red, blue) }", /light-dark/],
    ["a { --tone: light-dark(red, blue) }", /light-dark/],
    ["a { color: color-mix(in srgb, red, blue) }", /color-mix/],
    ["a { color: rgb(from red r g b) }", /relative colours/],
    ["@media (width < 700px) { a { top: 0 } }", /ranges/],
    ["@media not (pointer: coarse) { a { top: 0 } }", /not before/],
    ["@container (min-width: 1px) { a { top: 0 } }", /@container/],
    ["a { b { top: 0 } }", /nesting/],
    ["a { top: 1cqw }", /cqw/],
    ["a { grid-template-columns: subgrid }", /subgrid/],
    ["a { user-select: none }", /user-select/],
    ["a:user-invalid { top: 0 }", /user-invalid/],
  ],
};

const OLD_ENOUGH = {
  "dom.js": [
    'document.createElement("form").reset();',
    "({ reset() {} }).reset();",
    "[1].map(String).at(-1);",
  ],
  "kit.css": [
    "@supports (top: 1cqw) { a { top: 1cqw } }",
    "a:has(b) { height: 100dvh }",
    "a { -webkit-user-select: none; user-select: none }",
    "@media not all and (pointer: coarse) { a { top: 0 } }",
  ],
};

async function complaints(file, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `${KIT}/${file}` });
  return messages.map(({ message }) => message).join("\n");
}

for (const [file, cases] of Object.entries(TOO_NEW)) {
  for (const [code, complaint] of cases) {
    test(`${code} is caught`, async () => assert.match(await complaints(file, code), complaint));
  }
}

for (const [file, cases] of Object.entries(OLD_ENOUGH)) {
  for (const code of cases) {
    test(`${code} passes`, async () => assert.equal(await complaints(file, code), ""));
  }
}

test("the manual and the message to old browsers name the floor", () => {
  const floor = `Safari ${FLOOR.safari}, Chrome or Edge ${FLOOR.chrome}, or Firefox ${FLOOR.firefox}`;
  for (const file of ["docs/guide.md", `${KIT}/../too-old.js`]) {
    assert.ok(readFileSync(file, "utf8").includes(floor), file);
  }
});
