// Draws one state, for the table and for replays.

import { el } from "../dom.js";

export function draw(element, { sticks }) {
  const pile = Array.from({ length: sticks }, () => el("span", { class: "stick" }));
  element.replaceChildren(el("div", { role: "img", "aria-label": `${sticks} sticks` }, ...pile));
}
