// What every page does: the theme switch, the masthead's menus, strips of tabs, Enter while composing, and notices.

import "./dialogs.js";
import { targetOf } from "./dom.js";

const YEAR_SECONDS = 365 * 24 * 60 * 60;
// Safari ends the composition before it reports the Enter that ended it; only this key code tells.
const COMPOSING_KEY_CODE = 229;

function switchTheme() {
  const root = document.documentElement;
  const shown = root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  root.dataset.theme = shown === "dark" ? "light" : "dark";
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, and home networks have none
  document.cookie = `theme=${root.dataset.theme}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

/** @param {Element | null} [except] */
function closeMenus(except) {
  for (const menu of document.querySelectorAll(".menu[open]")) menu.toggleAttribute("open", menu === except);
}

document.addEventListener("click", (event) => {
  if (targetOf(event, "[data-switches-theme]")) switchTheme();
  const isChoice = targetOf(
    event,
    ".menu-items button[type=button]:not(#sound-toggle, [data-switches-theme])",
  );
  closeMenus(isChoice ? null : targetOf(event, ".menu"));
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") closeMenus();
  const composing = event.isComposing || event.keyCode === COMPOSING_KEY_CODE;
  if (event.key === "Enter" && composing) event.preventDefault();
});

// A strip of tabs that is wider than the screen starts with the current tab in the middle.
for (const strip of document.querySelectorAll(".tabs")) {
  const current = strip.querySelector("[aria-current]")?.getBoundingClientRect();
  if (current) strip.scrollLeft = current.left + current.width / 2 - innerWidth / 2;
}

// Only now, so that no board waits for it. If the server has just gone, the page does without.
if (document.body.dataset.user)
  addEventListener("load", () => import("./notices/banners.js").catch(() => {}));
