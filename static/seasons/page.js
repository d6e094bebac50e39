// A season's page counts down to the next evening, and shows the way in as soon as that has been opened.

import "../rooms/name.js";
import "../share.js";
import { find } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { ownZone } from "./times.js";

const ASKS_EVERY_MS = 5000;
const MINUTES_AN_HOUR = 60;
const MINUTES_A_DAY = 24 * MINUTES_AN_HOUR;

const now = /** @type {HTMLElement} */ (find(document.body, ".season-now"));
const countdown = document.getElementById("countdown");
const relative = new Intl.RelativeTimeFormat(document.documentElement.lang);
let isLeaving = false;

/** @param {number} minutes */
function inWords(minutes) {
  if (minutes <= 0) return gettext("Any moment now");
  if (minutes < 2 * MINUTES_AN_HOUR) return relative.format(minutes, "minute");
  if (minutes < 2 * MINUTES_A_DAY) return relative.format(Math.round(minutes / MINUTES_AN_HOUR), "hour");
  return relative.format(Math.round(minutes / MINUTES_A_DAY), "day");
}

function countDown() {
  if (!countdown) return;
  const minutes = Math.ceil((Date.parse(countdown.dataset.starts ?? "") - Date.now()) / 60_000);
  const zone = interpolate(gettext("your time (%(zone)s)"), { zone: ownZone.replaceAll("_", " ") });
  countdown.textContent = `${inWords(minutes)} · ${zone}`;
}

async function keepUp() {
  if (document.hidden || !now.dataset.asks) return;
  countDown();
  const reply = await fetch(now.dataset.asks, { redirect: "error" }).catch(() => null);
  const hasChanged = reply?.ok && (await reply.text()) !== now.dataset.party;
  // Not `reload`, which would send a refused form again.
  if (hasChanged && !isLeaving && !document.querySelector("dialog[open]"))
    location.replace(location.pathname);
}

// Opening the evening is itself such a change, and drawing the page again would cancel the way into the party.
addEventListener("submit", (event) => {
  isLeaving = !event.defaultPrevented;
});
addEventListener("pageshow", () => {
  isLeaving = false;
});
countDown();
setInterval(keepUp, ASKS_EVERY_MS);
document.addEventListener("visibilitychange", keepUp);
