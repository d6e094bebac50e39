// Shows a signed-in user's notices on whatever page is open, from the page's own socket.

/** @import { Notice } from "gamehall-client" */
import { byId, el, icon, sentence } from "../dom.js";
import { hall } from "../hall.js";
import { gettext } from "../i18n.js";

const MOST_SHOWN = 3;
// A turn may pass without the page hearing of it.
const TURN_SHOWN_MS = 15_000;

const ICONS = { invite: "invite", table: "play", turn: "clock", evening: "people" };
const region = byId("notices");
/** @type {Map<string, Element>} By the page that each one leads to. */
const banners = new Map();

/** @param {string} url */
function remove(url) {
  banners.get(url)?.remove();
  banners.delete(url);
}

/** @param {Notice} notice */
function dismiss({ kind, url }) {
  remove(url);
  if (kind !== "turn") hall.dismissNotice(url).catch(() => {});
}

/** @param {Notice} notice */
function show(notice) {
  const { kind, text, url } = notice;
  if (url === location.pathname) return dismiss(notice);
  const close = { class: "button quiet square", "aria-label": gettext("Close") };
  const banner = el(
    "div",
    { class: "toast banner", "data-kind": kind },
    icon(ICONS[kind]),
    el("p", {}, sentence(text)),
    el(
      "a",
      { class: "button brass small", href: url, onclick: () => kind === "table" || dismiss(notice) },
      kind === "invite" ? gettext("Join") : gettext("Go there"),
    ),
    el("button", { ...close, onclick: () => dismiss(notice) }, icon("close")),
  );
  remove(url);
  banners.set(url, region.appendChild(banner));
  for (const oldest of [...banners.keys()].slice(0, -MOST_SHOWN)) remove(oldest);
  if (kind === "turn") setTimeout(() => banners.get(url) === banner && remove(url), TURN_SHOWN_MS);
}

/** Notices may have come while the page was away, or have been dismissed on another. */
async function catchUp() {
  if (document.hidden) return;
  const before = [...banners];
  const waiting = (await hall.notices().catch(() => null))?.notices;
  if (!waiting) return;
  for (const [url, banner] of before)
    if (banners.get(url) === banner && !waiting.some((each) => each.url === url)) remove(url);
  for (const notice of waiting) if (!banners.has(notice.url)) show(notice);
}

function sayIfVisible() {
  hall.setVisible(!document.hidden).catch(() => {});
}

function greeted() {
  if (document.hidden) sayIfVisible();
  catchUp();
}

hall.on("notice", show);
hall.on("hello", greeted);
document.addEventListener("visibilitychange", () => {
  if (hall.status !== "open") return;
  sayIfVisible();
  catchUp();
});
if (hall.me) greeted();
else if (hall.status === "idle") hall.open().catch(() => {});
if (window.Notification?.permission === "granted") import("./push.js").then((push) => push.renew());
