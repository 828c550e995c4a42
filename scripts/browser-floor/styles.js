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

function unitFeature(unit) {
  return /^cq/.test(unit) ? types.length.container_query_length_units : types.length[unit];
}

export default {
  create(context) {
    const check = checker(context);
    const around = (node, type) =>
      context.sourceCode.getAncestors(node).findLast((outer) => outer.type === type);
    const checkNesting = (node) => around(node, "Rule") && check(node, "nesting", selectors.nesting);

    return {
      Rule: checkNesting,
      Atrule(node) {
        check(node, `@${node.name}`, atRules[node.name]);
        checkNesting(node);
      },
      "Rule > Block > Declaration"(node) {
        const { property } = node;
        if (POLISH.has(property) || property.startsWith("-")) return;
        const { children } = around(node, "Block");
        const twinned = children.some((other) => other.property === `-webkit-${property}`);
        check(node, property, properties[property], twinned ? [undefined, "-webkit-"] : undefined);
      },
      "Declaration Identifier"(node) {
        const { property } = around(node, "Declaration");
        if (POLISH.has(property)) return;
        const owner = [properties[property], ...KEYWORD_TYPES].find((one) => one?.[node.name]);
        check(node, `${property}: ${node.name}`, owner?.[node.name]);
      },
      Function(node) {
        const name = node.name.toLowerCase();
        check(node, `${name}()`, allLacking(functions.get(name) ?? []));
        if (node.children[0]?.name === "from") {
          check(node, "relative colours", types.color.rgb.relative_syntax);
        }
      },
      Dimension: (node) => check(node, `the unit ${node.unit}`, unitFeature(node.unit)),
      Feature: (node) => check(node, `the query ${node.name}`, atRules.media[node.name]),
      FeatureRange: (node) => check(node, "ranges in queries", atRules.media.range_syntax),
      // The data has one entry for all of the grammar that came with `or`.
      "MediaQuery Condition > Identifier[name=/^(or|not)$/]"(node) {
        check(node, `${node.name} before a bracket in a query`, atRules.media.or_syntax);
      },
      "PseudoClassSelector, PseudoElementSelector"(node) {
        check(node, `:${node.name}`, selectors[node.name]);
      },
    };
  },
};
