// A season's page counts down to the next evening, and shows the way in as soon as that has been opened.

import "../rooms/name.js";
import "../share.js";
import { find } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { ownZone, showTimes } from "./times.js";

const ASKS_EVERY_MS = 5000;
const MINUTES_AN_HOUR = 60;
const MINUTES_A_DAY = 24 * MINUTES_AN_HOUR;

const now = /** @type {HTMLElement} */ (find(document.body, ".season-now"));
const relative = new Intl.RelativeTimeFormat(document.documentElement.lang);

/** @param {number} minutes */
function inWords(minutes) {
  if (minutes <= 0) return gettext("Any moment now");
  if (minutes < 2 * MINUTES_AN_HOUR) return relative.format(minutes, "minute");
  if (minutes < 2 * MINUTES_A_DAY) return relative.format(Math.round(minutes / MINUTES_AN_HOUR), "hour");
  return relative.format(Math.round(minutes / MINUTES_A_DAY), "day");
}

function countDown() {
  const countdown = document.getElementById("countdown");
  if (!countdown) return;
  const minutes = Math.ceil((Date.parse(countdown.dataset.starts ?? "") - Date.now()) / 60_000);
  const zone = interpolate(gettext("your time (%(zone)s)"), { zone: ownZone.replaceAll("_", " ") });
  countdown.textContent = `${inWords(minutes)} · ${zone}`;
}

/** @param {string} path */
async function textOf(path) {
  const reply = await fetch(path, { redirect: "error" }).catch(() => null);
  return reply?.ok ? reply.text() : null;
}

// Only this part is drawn again. Reloading would cancel a link or a form that the reader has just tapped.
async function keepUp() {
  if (document.hidden || !now.dataset.asks) return;
  const party = await textOf(now.dataset.asks);
  const page = party !== null && party !== now.dataset.party && (await textOf(location.pathname));
  if (page) {
    const fresh = /** @type {HTMLElement} */ (
      find(new DOMParser().parseFromString(page, "text/html").body, ".season-now")
    );
    if (fresh.dataset.party !== now.dataset.party) now.replaceChildren(...fresh.children);
    now.dataset.party = fresh.dataset.party ?? "";
    showTimes(now);
  }
  countDown();
}

countDown();
setInterval(keepUp, ASKS_EVERY_MS);
document.addEventListener("visibilitychange", keepUp);
