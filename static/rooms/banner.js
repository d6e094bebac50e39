// The banner that says what has become of the connection, and what the player can do about it.

import { el, fill, icon } from "../dom.js";
import { gettext } from "../i18n.js";
import { clearToasts } from "../toasts.js";

const banner = document.getElementById("connection");

const SENTENCES = {
  reconnecting: gettext("Connection lost. Reconnecting…"),
  restarting: gettext("The server is restarting. Your game is saved. Reconnecting…"),
  replaced: gettext("This table is now open in another tab or on another device."),
  removed: gettext("You were removed from this room."),
  unauthorized: gettext("You no longer have a seat in this room."),
  ended: gettext("This room has closed, or you have left it."),
};

function remedy(status, reconnect) {
  if (status === "reconnecting" || status === "restarting") return null;
  if (status === "replaced") {
    return el("button", { class: "button small", type: "button", onclick: reconnect }, gettext("Play here"));
  }
  return el("a", { class: "button small", href: "/" }, gettext("Back to the lobby"));
}

export function showConnection(status, reconnect) {
  if (document.body.dataset.connection === status) return;
  document.body.dataset.connection = status;
  const sentence = SENTENCES[status];
  // The server sends an error before it closes a socket; the banner says the same, and stays.
  if (sentence) clearToasts();
  fill(banner, sentence && el("p", {}, icon("offline"), sentence, remedy(status, reconnect)));
}
