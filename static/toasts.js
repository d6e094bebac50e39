// Passing messages: toasts for everyone, announcements for screen readers alone.

import { byId, el } from "./dom.js";

const SHOWN_MS = 4500;
const MOST_AT_ONCE = 3;

/**
 * @param {string} regionId
 * @param {Element} line
 */
function post(regionId, line) {
  const region = byId(regionId);
  region.append(line);
  if (region.children.length > MOST_AT_ONCE) region.firstElementChild?.remove();
  setTimeout(() => line.remove(), SHOWN_MS);
}

/**
 * `tone` is "bad" for a refusal.
 * @param {string} text
 * @param {"bad"} [tone]
 */
export function toast(text, tone) {
  if (byId("toasts").lastElementChild?.textContent === text) return;
  post("toasts", el("p", { class: ["toast", tone] }, text));
}

export function clearToasts() {
  byId("toasts").replaceChildren();
}

/** @param {string} text */
export function announce(text) {
  post("announcements", el("p", {}, text));
}
