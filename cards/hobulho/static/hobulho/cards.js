// The six kinds: their names, their pictures, and cards that show them.

/** @import { Kind } from "./types.js" */
import { el } from "../dom.js";
import { gettext } from "../i18n.js";

export const NAMES = {
  cake: gettext("Cake"),
  durian: gettext("Durian"),
  eggplant: gettext("Eggplant"),
  insect: gettext("Insect"),
  mint: gettext("Mint"),
  pizza: gettext("Pizza"),
};
export const KINDS = /** @type {Kind[]} */ (Object.keys(NAMES));

/** @param {Kind} kind */
export function picture(kind, alt = "") {
  const src = new URL(`kinds/${kind}.svg`, import.meta.url).pathname;
  return el("img", { class: "picture", src, alt, width: 64, height: 64, draggable: "false" });
}

/**
 * With a `count`, it stands for that many.
 * @param {Kind} kind
 */
export function cardFace(kind, count = 1) {
  return el(
    "span",
    { class: "face", "data-kind": kind },
    picture(kind),
    el("span", {}, NAMES[kind]),
    count > 1 && el("b", {}, `×${count}`),
  );
}

/**
 * How many there are of each kind that occurs.
 * @type {(kinds: Kind[]) => [Kind, number][]}
 */
export function tally(kinds) {
  const occurring = KINDS.filter((kind) => kinds.includes(kind));
  return occurring.map((kind) => [kind, kinds.filter((each) => each === kind).length]);
}

export function cardBack() {
  return el("span", { class: "face back", "aria-hidden": true }, "?");
}
