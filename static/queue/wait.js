// Holds a quick-match ticket while this page is open, and goes to the table once there is one.

import { byId, find } from "../dom.js";
import { hall, sentenceOf } from "../hall.js";

const RETRY_MS = 3000;

const { game: gameId = "", botsAfter } = byId("queue").dataset;
const [waited, trouble, bots] = ["waited", "trouble", "bots"].map(byId);
let since = Date.now();

function tick() {
  const seconds = Math.floor((Date.now() - since) / 1000);
  waited.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  bots.hidden = seconds < Number(botsAfter);
}

/** @param {import("gamehall-client").Ticket} ticket */
function onWaiting({ waitedSeconds }) {
  since = Date.now() - (waitedSeconds ?? 0) * 1000;
  trouble.hidden = true;
  tick();
}

/** @param {boolean} withBots */
async function wait(withBots) {
  try {
    location.replace(`/rooms/${(await hall.queue(gameId, { bots: withBots, onWaiting })).roomId}`);
  } catch (refusal) {
    Object.assign(trouble, { textContent: sentenceOf(refusal), hidden: false });
    setTimeout(() => wait(withBots), RETRY_MS);
  }
}

find(bots, "button").addEventListener("click", () => {
  find(bots, "button").disabled = true;
  wait(true);
});

addEventListener("pagehide", () => {
  fetch("/api/queue", {
    method: "DELETE",
    keepalive: true,
    headers: { "X-CSRFToken": document.body.dataset.csrf ?? "" },
  });
});

setInterval(tick, 500);
wait(false);
