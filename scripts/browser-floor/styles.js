/** A lint rule: a style sheet uses nothing that the oldest browsers lack. */

import { allLacking, byName, checker, data } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;
const functions = byName(types, 3);
const KEYWORD_TYPES = [types.color, types.color["system-color"], types.global_keywords];

/** A browser that ignores these draws the same page, a little more plainly. */
const POLISH = new Set([
  "contain-intrinsic-block-size",
  "content-visibility",
  "cursor",
  "field-sizing",
  "font-family",
  "resize",
  "accent-color",
  "overscroll-behavior",
  "scrollbar-color",
  "scrollbar-width",
  "text-wrap",
]);

/** Checks the functions named in CSS that is only text: a variable's value, or a script's string. */
export function checkFunctions(check, node, text) {
  for (const [, name] of text.matchAll(/([a-z-]+)\(/g)) {
    check(node, `${name}()`, allLacking(functions.get(name) ?? []));
  }
}

function unitFeature(unit) {
  return /^cq/.test(unit) ? types.length.container_query_length_units : types.length[unit];
}

export default {
  create(context) {
    const around = (node, type) =>
      context.sourceCode.getAncestors(node).findLast((outer) => outer.type === type);
    const complain = checker(context);
    // What stands under `@supports` has a plainer rule to fall back on.
    const check = (node, ...use) =>
      around(node, "Atrule")?.name === "supports" || complain(node, ...use);
    const checkNesting = (node) =>
      around(node, "Rule") && check(node, "nesting", selectors.nesting);

    function prefixesOf(declaration) {
      const twin = `-webkit-${declaration.property}`;
      const hasTwin = around(declaration, "Block")?.children.some((one) => one.property === twin);
      return hasTwin ? [undefined, "-webkit-"] : [undefined];
    }

    return {
      Rule: checkNesting,
      Atrule(node) {
        check(node, `@${node.name}`, atRules[node.name]);
        checkNesting(node);
      },
      "Rule > Block > Declaration"(node) {
        const { property } = node;
        if (POLISH.has(property) || property.startsWith("-")) return;
        check(node, property, properties[property], prefixesOf(node));
      },
      "Declaration Identifier"(node) {
        const declaration = around(node, "Declaration");
        const { property } = declaration;
        if (POLISH.has(property)) return;
        const owner = [properties[property], ...KEYWORD_TYPES].find((one) => one?.[node.name]);
        // Where a twin is needed, the data has its keywords under the plain name alone.
        if (prefixesOf(declaration).length === 1)
          check(node, `${property}: ${node.name}`, owner?.[node.name]);
      },
      Function(node) {
        checkFunctions(check, node, `${node.name}(`);
        if (node.children[0]?.name === "from") {
          check(node, "relative colours", types.color.rgb.relative_syntax);
        }
      },
      Raw: (node) => checkFunctions(check, node, node.value),
      Dimension: (node) => check(node, `the unit ${node.unit}`, unitFeature(node.unit)),
      Feature: (node) => check(node, `the query ${node.name}`, atRules.media[node.name]),
      FeatureRange: (node) => check(node, "ranges in queries", atRules.media.range_syntax),
      // The data has one entry for all of the grammar that came with `or`.
      "MediaQuery Condition > Identifier[name=/^(or|not)$/]"(node) {
        check(node, `${node.name} before a bracket in a query`, atRules.media.or_syntax);
      },
      "PseudoClassSelector, PseudoElementSelector"(node) {
        if (!node.name.startsWith("-")) check(node, `:${node.name}`, selectors[node.name]);
      },
    };
  },
};
