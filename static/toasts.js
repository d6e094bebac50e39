// Passing messages: toasts for everyone, announcements for screen readers alone.

import { el } from "./dom.js";

const SHOWN_MS = 4500;
const MOST_AT_ONCE = 3;

function post(regionId, line) {
  const region = document.getElementById(regionId);
  region.append(line);
  if (region.children.length > MOST_AT_ONCE) region.firstElementChild.remove();
  setTimeout(() => line.remove(), SHOWN_MS);
}

/** `tone` is "bad" for a refusal. */
export function toast(text, tone) {
  if (document.getElementById("toasts").lastElementChild?.textContent === text) return;
  post("toasts", el("p", { class: ["toast", tone] }, text));
}

export function clearToasts() {
  document.getElementById("toasts").replaceChildren();
}

export function announce(text) {
  post("announcements", el("p", {}, text));
}
