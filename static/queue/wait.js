// Holds a quick-match ticket while this page is open, and goes to the table once there is one.

import { callApi } from "../api.js";

const ASK_EVERY_MS = 1000;

const gameId = document.querySelector("#queue").dataset.game;
const waited = document.querySelector("#waited");
const trouble = document.querySelector("#trouble");
const bots = document.querySelector("#bots");

let wantsBots = false;
let timer;

// Joining again keeps the ticket, and replaces one that lapsed while the phone slept.
async function ask() {
  const { data, refusal } = await callApi("POST", "queue", { gameId, bots: wantsBots });
  if (data?.roomId) return location.replace(`/rooms/${data.roomId}`);
  trouble.hidden = !refusal;
  if (refusal && trouble.textContent !== refusal) trouble.textContent = refusal;
  if (data) {
    const seconds = data.waitedSeconds;
    waited.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    bots.hidden = !data.botsOffered;
  }
  clearTimeout(timer);
  timer = setTimeout(ask, ASK_EVERY_MS);
}

bots.querySelector("button").addEventListener("click", (event) => {
  event.currentTarget.disabled = true;
  wantsBots = true;
  ask();
});

addEventListener("pagehide", () => {
  fetch("/api/queue", {
    method: "DELETE",
    keepalive: true,
    headers: { "X-CSRFToken": document.body.dataset.csrf },
  });
});

ask();
