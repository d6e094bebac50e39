// The panel with the chat and the log: beside the table on a wide screen, and a drawer on a narrow one.

import { byId, find } from "../dom.js";
import { clearToasts } from "../toasts.js";

const KEPT_LINES = 300;
const MOST_UNREAD = 99;
const NEAR_THE_END_PX = 40;

const panel = byId("chat");
const toggle = byId("chat-toggle");
const tabs = /** @type {HTMLElement[]} */ ([...panel.querySelectorAll("[role=tab]")]);
/** @param {Element} tab */
const pageOf = (tab) => byId(tab.getAttribute("aria-controls") ?? "");
let unread = 0;

/** @param {number} count */
function showUnread(count) {
  unread = Math.min(count, MOST_UNREAD);
  for (const counter of document.querySelectorAll(".unread")) counter.textContent = String(unread || "");
}

/** @param {Element} chosen */
function turnTo(chosen) {
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", String(tab === chosen));
    pageOf(tab).hidden = tab !== chosen;
  }
  const lines = find(pageOf(chosen), ".lines");
  lines.scrollTop = lines.scrollHeight;
  if (chosen === tabs[0]) showUnread(0);
}

/** @param {boolean} isOpen */
function setOpen(isOpen, tab = tabs[0]) {
  panel.classList.toggle("open", isOpen);
  toggle.setAttribute("aria-expanded", String(isOpen));
  if (isOpen) {
    clearToasts();
    turnTo(tab);
  }
  (isOpen ? tab : toggle).focus();
}

/** Count lines of chat as unread if the chat is out of sight, and say whether it is. */
export function countUnread(count = 1) {
  const isUnseen = !pageOf(tabs[0]).offsetParent;
  if (isUnseen) showUnread(unread + count);
  return isUnseen;
}

/**
 * Change a list of lines. It stays at its end, unless its reader has scrolled back.
 * @param {Element} lines
 * @param {() => void} change
 */
export function following(lines, change) {
  const wasAtEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < NEAR_THE_END_PX;
  change();
  while (lines.children.length > KEPT_LINES) lines.firstElementChild?.remove();
  if (wasAtEnd) lines.scrollTop = lines.scrollHeight;
}

for (const tab of tabs) tab.addEventListener("click", () => turnTo(tab));
toggle.addEventListener("click", () => setOpen(!panel.classList.contains("open")));
document.getElementById("log-opener")?.addEventListener("click", () => setOpen(true, tabs[1]));
byId("chat-close").addEventListener("click", () => setOpen(false));
panel.addEventListener("keydown", ({ key, isComposing }) => {
  if (key === "Escape" && !isComposing) setOpen(false);
});
