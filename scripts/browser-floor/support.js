/** The oldest browsers that Hexmarch draws on, and what MDN's data says that they lack. */

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The manual and `static/too-old.js` name the same versions. */
export const FLOOR = { safari: 15.4, safari_ios: 15.4, chrome: 108, firefox: 121 };

/** Whether a browser of this version, and every later one, has the feature under this prefix. */
function has(statements, version, prefix) {
  const spans = [statements ?? []]
    .flat()
    .filter((span) => span.prefix === prefix && !span.flags && !span.alternative_name);
  const number = (text) => parseFloat(`${text}`.replace("≤", ""));
  const hasFrom = (from) =>
    spans.some(
      ({ version_added: added, version_removed: removed }) =>
        number(added) <= from && (!removed || (number(removed) > from && hasFrom(number(removed)))),
    );
  return hasFrom(version);
}

/** The first browser of the floor that lacks a feature under all of `prefixes`, by name. */
export function lacking(feature, prefixes = [undefined]) {
  const support = feature?.__compat?.support;
  for (const [browser, version] of Object.entries(support ? FLOOR : {})) {
    if (!prefixes.some((prefix) => has(support[browser], version, prefix))) {
      return `${data.browsers[browser].name} ${version}`;
    }
  }
  return null;
}

/** For a name that several features share: it is sure to be lacking only if they all are. */
export function allLacking(features) {
  return features.every((feature) => lacking(feature)) ? features[0] : undefined;
}

/** The features down to `depth` levels below `tree`, listed by name. */
export function byName(tree, depth, found = new Map()) {
  for (const [name, feature] of Object.entries(depth ? tree : {})) {
    if (name === "__compat") continue;
    found.set(name, [...(found.get(name) ?? []), feature]);
    byName(feature, depth - 1, found);
  }
  return found;
}

/** A rule's way to complain of `node`, if it uses a feature that the floor lacks. */
export function checker(context) {
  return (node, name, feature, prefixes) => {
    const browser = lacking(feature, prefixes);
    if (browser) context.report({ loc: node.loc, message: `${browser} lacks ${name}.` });
  };
}
