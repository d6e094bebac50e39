// Building elements. Strings always become text, so a player's name can never become markup.

const SVG = "http://www.w3.org/2000/svg";
const ICONS = new URL("icons.svg", import.meta.url).pathname;
const PORTRAITS = new URL("portraits.svg", import.meta.url).pathname;
const ANIMALS = ["frog", "bear", "tiger", "pig", "monkey", "panda", "fox", "cat", "owl", "rabbit"];

const isShown = (value) => value !== null && value !== undefined && value !== false;

function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name === "class") element.setAttribute(name, [value].flat().filter(Boolean).join(" "));
    else if (name.startsWith("aria-") && typeof value === "boolean") element.setAttribute(name, value);
    else if (isShown(value)) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(2).filter(isShown));
  return element;
}

/** el("button", { class: ["button", on && "primary"], onclick, "--size": 3 }, "text", child) */
export function el(tag, attributes = {}, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return dress(document.createElementNS(SVG, tag), attributes, children);
}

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

/** A disc with a bot's face, or with the name's first character in a colour that `username` always gets. */
export function avatar(name, isBot = false, username = name) {
  const hue = [...username].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0) * 47) % 360, 0);
  const face = isBot ? portrait(name) : [...name][0]?.toUpperCase();
  return el("span", { class: "avatar", "aria-hidden": true, "--hue": hue }, face);
}

/** Run a redraw, then give the keyboard's focus back to the element with the same `data-key`. */
export function keepingFocus(parent, redraw) {
  const key = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  redraw();
  if (key) parent.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

/** Replace an element's children; null and false are skipped, and focus follows `data-key`. */
export function fill(parent, ...children) {
  keepingFocus(parent, () => parent.replaceChildren(...children.flat(2).filter(isShown)));
}

/** The value that a template wrote with `json_script`. */
export function pageData(id) {
  return JSON.parse(document.getElementById(id).textContent);
}

/**
 * Make a finger that moves over `element` the page's alone. With `touch-action: none` only, Chromium still
 * takes a quick stroke for a fling, and then swallows the next tap as the one that stops it.
 */
export function ownStrokes(element) {
  element.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
}
