// The page's client, as its signed-in user. Its socket opens when it is first needed.

import { Hall } from "./client/hall.js";
import { Refusal } from "./client/refusal.js";
import { wakeWithPage } from "./connection.js";
import { gettext } from "./i18n.js";
import { toast } from "./toasts.js";
import { reloadAfterUpgrades } from "./upgrade.js";

// After this, a person is better served by hearing that it failed.
const PATIENCE_MS = 60_000;

/** A client with a socket of its own. A socket shows one table, so a page that shows several opens several. */
export function openHall() {
  const opened = new Hall(location.origin, {
    csrfToken: document.body.dataset.csrf,
    patienceMs: PATIENCE_MS,
  });
  wakeWithPage(opened);
  // A big screen must not keep notices from the phone of whoever is signed in on it.
  if ("unattended" in document.body.dataset)
    opened.on("hello", () => opened.setVisible(false).catch(() => {}));
  return opened;
}

export const hall = openHall();
reloadAfterUpgrades(hall);

/**
 * A refusal in the page's language. The server has translated its own.
 * @param {any} refusal As it was caught.
 * @returns {string}
 */
export function sentenceOf(refusal) {
  const isOurs = refusal.code === "unreachable" || refusal.code === hall.status;
  return isOurs ? gettext("The server cannot be reached. Try again in a moment.") : refusal.text;
}

/**
 * Resolves to whether a request was accepted. If it was refused, a toast says why.
 * @param {Promise<unknown>} request
 */
export async function accepted(request) {
  try {
    await request;
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // When the connection has ended for good, the banner says so.
    if (error.code !== hall.status) toast(sentenceOf(error), "bad");
    return false;
  }
}
