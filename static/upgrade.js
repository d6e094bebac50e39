// A page that stays open through an upgrade starts afresh, since the server no longer has its scripts.

/** @import { Hall } from "./client/hall.js" */

// Long enough for what was tapped during the outage to reach the server first.
const PAUSE_MS = 2000;

/** @type {Set<HTMLInputElement>} */
const typedIn = new Set();
window.addEventListener("input", (event) => {
  if (event instanceof InputEvent) typedIn.add(/** @type {HTMLInputElement} */ (event.target));
});

function reloadWhenNothingIsLost() {
  const hasDraft = [...typedIn].some(
    (field) => field.isConnected && field.value && !field.closest("dialog:not([open])"),
  );
  if (hasDraft) setTimeout(reloadWhenNothingIsLost, PAUSE_MS);
  else location.reload();
}

export async function reloadIfOutdated() {
  const answer = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (answer?.status === 404) setTimeout(reloadWhenNothingIsLost, PAUSE_MS);
}

/** @param {Hall} hall */
export function reloadAfterUpgrades(hall) {
  let wasAway = false;
  hall.on("status", (status) => {
    if (wasAway && status === "open") reloadIfOutdated();
    wasAway = status === "reconnecting" || status === "restarting";
  });
}
