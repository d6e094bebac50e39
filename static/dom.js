// Building elements. Strings always become text, so a player's name can never become markup.

import { inheritBusy, once } from "./once.js";

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | ReadonlyArray<Leaf | ReadonlyArray<Leaf>>} Child Null and false are skipped. */
/** @typedef {Record<string, any>} Attributes */

const SVG = "http://www.w3.org/2000/svg";
const ICONS = new URL("icons.svg", import.meta.url).pathname;
const PORTRAITS = new URL("portraits.svg", import.meta.url).pathname;
const ANIMALS = ["frog", "bear", "tiger", "pig", "monkey", "panda", "fox", "cat", "owl", "rabbit"];

/** @param {unknown} value */
const isShown = (value) => value !== null && value !== undefined && value !== false;

/** @param {Child[]} children */
const nodesOf = (children) => /** @type {(Node | string)[]} */ (children.flat(2).filter(isShown));

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "onclick" || name === "onsubmit")
      element.addEventListener(name.slice(2), value && once(value));
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name === "class") element.setAttribute(name, [value].flat().filter(Boolean).join(" "));
    else if (name.startsWith("aria-") && typeof value === "boolean")
      element.setAttribute(name, String(value));
    else if (isShown(value)) element.setAttribute(name, value === true ? "" : value);
  }
  inheritBusy(element);
  element.append(...nodesOf(children));
  return element;
}

/**
 * el("button", { class: ["button", on && "primary"], onclick, "--size": 3 }, "text", child)
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS(SVG, tag), attributes, children);
}

/** @param {string} name The id of a symbol in icons.svg. */
export function icon(name) {
  return svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href: `${ICONS}#${name}` }));
}

/**
 * The bots' names start with ten letters in a row, so no two at a table share a face.
 * @param {string} name
 */
function portrait(name) {
  const animal = ANIMALS[name.charCodeAt(0) % ANIMALS.length];
  return svg("svg", { width: "100%", height: "100%" }, svg("use", { href: `${PORTRAITS}#${animal}` }));
}

/**
 * A disc with a bot's face, or with the name's first character in a colour that `username` always gets.
 * @param {string} name
 */
export function avatar(name, isBot = false, username = name) {
  const hue = [...username].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0) * 47) % 360, 0);
  const face = isBot ? portrait(name) : [...name][0]?.toUpperCase();
  return el("span", { class: "avatar", "aria-hidden": true, "--hue": hue }, face);
}

/**
 * A sentence of the page's own that holds names. It keeps the page's direction, whichever name comes first.
 * @param {string} text
 */
export function sentence(text) {
  return el("bdi", { dir: "ltr" }, text);
}

/**
 * The element with this id, which the page's template always has.
 * @param {string} id
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * The first match of `selector`, which `parent` always has. A tag's name gives that tag's type.
 * @template {string} Selector
 * @param {ParentNode} parent
 * @param {Selector} selector
 * @returns {Selector extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Selector] : HTMLElement}
 */
export function find(parent, selector) {
  return /** @type {any} */ (parent.querySelector(selector));
}

/**
 * The match of `selector` at or around an event's target.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function targetOf({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * Run a redraw, then give the keyboard's focus back to the element with the same `data-key`.
 * @param {Element} parent
 * @param {() => void} redraw
 */
export function keepingFocus(parent, redraw) {
  const key = parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  redraw();
  if (key) find(parent, `[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

/**
 * Replace an element's children. The focus follows `data-key`.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  keepingFocus(parent, () => parent.replaceChildren(...nodesOf(children)));
}

/**
 * The value that a template wrote with `json_script`.
 * @param {string} id
 */
export function pageData(id) {
  return JSON.parse(byId(id).textContent ?? "");
}

/**
 * Make a finger that moves over `element` the page's alone. With `touch-action: none` only, Chromium still
 * takes a quick stroke for a fling, and then swallows the next tap as the one that stops it.
 * @param {HTMLElement} element
 */
export function ownStrokes(element) {
  element.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
}
