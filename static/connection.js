// The banner that says what has become of the connection, and what the person can do about it.

/** @import { Hall } from "./client/hall.js" */
/** @import { Child } from "./dom.js" */
import { byId, el, fill, icon } from "./dom.js";
import { gettext } from "./i18n.js";
import { clearToasts } from "./toasts.js";

/** @type {Record<string, string | undefined>} */
const SENTENCES = {
  reconnecting: gettext("Connection lost. Reconnecting…"),
  restarting: gettext("The server is restarting. Your game is saved. Reconnecting…"),
  replaced: gettext("This table is now open in another tab or on another device."),
  unauthorized: gettext("You have been signed out."),
  banned: gettext("Your account has been banned."),
};

export function lobbyLink() {
  return el("a", { class: "button small", href: "/" }, gettext("Back to the lobby"));
}

/**
 * With no sentence, the banner goes. `status` is for style sheets.
 * @param {string} status
 * @param {string} [sentence]
 * @param {Child[]} remedies
 */
export function showBanner(status, sentence, ...remedies) {
  document.body.dataset.connection = status;
  // The server sends an error before it closes a socket; the banner says the same, and stays.
  if (sentence) clearToasts();
  fill(byId("connection"), sentence && el("p", {}, icon("offline"), sentence, ...remedies));
}

/**
 * @param {string} status
 * @param {() => unknown} reconnect
 */
export function showStatus(status, reconnect) {
  const playHere = el("button", { class: "button small", onclick: reconnect }, gettext("Play here"));
  const remedy = { replaced: playHere, unauthorized: lobbyLink(), banned: lobbyLink() }[status];
  showBanner(status, SENTENCES[status], remedy);
}

/** @param {Hall} hall */
export function showConnection(hall) {
  hall.on("status", (status) => showStatus(status, () => hall.open()));
  hall.on("announcement", ({ text }) => {
    Object.assign(byId("announcement"), { textContent: text, hidden: !text });
  });
}

/**
 * A phone that slept, or changed its network, may hold a socket that is dead without knowing it.
 * @param {{ wake(): void }} connection
 */
export function wakeWithPage(connection) {
  const wake = () => document.hidden || connection.wake();
  for (const event of ["visibilitychange", "resume"]) document.addEventListener(event, wake);
  for (const event of ["online", "offline", "pageshow"]) window.addEventListener(event, wake);
}
