/** Building elements. A string is always text, never markup. */

/** @typedef {Node | string | number | boolean | null | undefined} Leaf */
/** @typedef {Leaf | readonly (Leaf | readonly any[])[]} Content */
/** @typedef {Record<string, any>} Props */
/**
 * @template {string} S
 * @typedef {S extends `${infer Tag}.${string}` ? Tag : S} TagOf
 */
/**
 * @template {string} S
 * @typedef {TagOf<S> extends keyof HTMLElementTagNameMap
 *   ? HTMLElementTagNameMap[TagOf<S>] : HTMLElement} ElementOf
 */

/** These have no attribute that means the same, and some need the children in place first. */
const PROPERTIES = new Set(["value", "checked", "selected", "indeterminate"]);

/**
 * An element, from a tag with classes, optional properties, and children:
 * `h("p.muted", {title: "Why"}, "Mira ", h("b", "leads"))`.
 * @template {string} S
 * @param {S} selector
 * @param {...(Props | Content)} rest
 * @returns {ElementOf<S>}
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes.filter(Boolean));
  return /** @type {ElementOf<S>} */ (furnish(element, rest));
}

/**
 * @param {string} tag
 * @param {...(Props | Content)} rest
 */
export function svg(tag, ...rest) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), rest);
}

/**
 * Content as nodes, leaving out null, true, false and "".
 * @param {Content} content
 * @returns {Node[]}
 */
export function nodes(content) {
  if (Array.isArray(content)) return content.flatMap(nodes);
  if (content instanceof Node) return [content];
  if (content == null || content === "" || typeof content === "boolean") return [];
  return [document.createTextNode(String(content))];
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {any[]} rest
 */
function furnish(element, rest) {
  const props = rest[0]?.constructor === Object ? rest.shift() : {};
  element.append(...nodes(rest));
  for (const [name, value] of Object.entries(props)) {
    if (value != null) assign(element, name, value);
  }
  return element;
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {string} name
 * @param {any} value
 */
function assign(element, name, value) {
  if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
  else if (name === "style") setStyle(element, value);
  else if (name === "class") element.classList.add(...(value || "").split(" ").filter(Boolean));
  else if (PROPERTIES.has(name)) Reflect.set(element, name, value);
  else if (name.startsWith("aria-")) element.setAttribute(name, String(value));
  else if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Record<string, string>} style
 */
function setStyle(element, style) {
  for (const [name, value] of Object.entries(style)) {
    if (name.includes("-")) element.style.setProperty(name, value);
    else Reflect.set(element.style, name, value);
  }
}

let ids = 0;

/** An id for tying a label or hint to its control. */
export function newId() {
  return `id-${++ids}`;
}

/**
 * What `show` makes of a value, or nothing if there is none.
 * @template T
 * @param {T | null | undefined} value
 * @param {(value: T) => Content} show
 */
export function ifAny(value, show) {
  return value == null ? null : show(value);
}
