// Keeps the lobby current: the socket says that something changed, and the server renders those parts again.

import { Connection } from "../client/connection.js";
import { wakeWithPage } from "../connection.js";
import { byId, el, fill } from "../dom.js";
import { gettext } from "../i18n.js";

// A busy hall changes all the time; a list that jumps more often than this cannot be tapped.
const PAUSE_MS = 1000;

const list = byId("room-list");
const connection = byId("lobby-connection");
let isStale = false;
let isRefreshing = false;

async function fetchChanges() {
  const response = await fetch(list.dataset.changes + location.search);
  if (!response.ok) throw new Error(response.statusText);
  const parts = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of parts.body.children) {
    const shown = byId(part.id);
    if (shown.innerHTML !== part.innerHTML) fill(shown, [...part.childNodes]);
  }
}

async function refresh() {
  if (isRefreshing) return;
  isRefreshing = true;
  while (isStale && !document.hidden && socket.status === "open") {
    isStale = false;
    await fetchChanges().catch(() => {
      isStale = true;
    });
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
  isRefreshing = false;
}

function changed() {
  isStale = true;
  refresh();
}

const socket = new Connection(() => `${location.origin}/ws/lobby`);
socket.on("open", changed);
socket.on("frame", ({ type }) => type === "changed" && changed());
socket.on("status", (status) => {
  const [look, text] =
    status === "open" ? ["good live", gettext("Live")] : ["warn", gettext("Reconnecting…")];
  fill(connection, status !== "connecting" && el("span", { class: ["badge", look] }, text));
});
wakeWithPage(socket);
socket.connect();
document.addEventListener("visibilitychange", refresh);
