// The panel with the chat and the log: beside the table on a wide screen, and a drawer on a narrow one.

const KEPT_LINES = 300;
const MOST_UNREAD = 99;
const NEAR_THE_END_PX = 40;

const panel = document.getElementById("chat");
const toggle = document.getElementById("chat-toggle");
const tabs = [...panel.querySelectorAll("[role=tab]")];
const pageOf = (tab) => document.getElementById(tab.getAttribute("aria-controls"));
let unread = 0;

function showUnread(count) {
  unread = Math.min(count, MOST_UNREAD);
  for (const counter of document.querySelectorAll(".unread")) counter.textContent = unread || "";
}

function turnTo(chosen) {
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", tab === chosen);
    pageOf(tab).hidden = tab !== chosen;
  }
  const lines = pageOf(chosen).querySelector(".lines");
  lines.scrollTop = lines.scrollHeight;
  if (chosen === tabs[0]) showUnread(0);
}

function setOpen(isOpen, tab = tabs[0]) {
  panel.classList.toggle("open", isOpen);
  toggle.setAttribute("aria-expanded", isOpen);
  if (isOpen) turnTo(tab);
  (isOpen ? tab : toggle).focus();
}

/** Count a line of chat as unread if the chat is out of sight, and say whether it is. */
export function countUnread() {
  const isUnseen = !pageOf(tabs[0]).offsetParent;
  if (isUnseen) showUnread(unread + 1);
  return isUnseen;
}

/** Change a list of lines. It stays at its end, unless its reader has scrolled back. */
export function following(lines, change) {
  const wasAtEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < NEAR_THE_END_PX;
  change();
  while (lines.children.length > KEPT_LINES) lines.firstElementChild.remove();
  if (wasAtEnd) lines.scrollTop = lines.scrollHeight;
}

for (const tab of tabs) tab.addEventListener("click", () => turnTo(tab));
toggle.addEventListener("click", () => setOpen(!panel.classList.contains("open")));
document.getElementById("log-opener")?.addEventListener("click", () => setOpen(true, tabs[1]));
document.getElementById("chat-close").addEventListener("click", () => setOpen(false));
panel.addEventListener("keydown", ({ key, isComposing }) => {
  if (key === "Escape" && !isComposing) setOpen(false);
});
