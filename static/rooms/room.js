// The shell round every game's table: it opens the socket and ties the banner, chat and leaving to it.

import { confirmed } from "../dialogs.js";
import { pageData } from "../dom.js";
import { gettext } from "../i18n.js";
import { Socket } from "../socket.js";
import { showConnection } from "./banner.js";
import { openChat } from "./chat.js";
import "./invite.js";
import "./sounds.js";

/** { roomId, gameId, isLocked, watching, playerId, username, name }; the last three may be null for a watcher. */
export const room = pageData("room-data");

let password = "";

/** Ask a watcher for the room's password, saying why if one was refused. */
function askPassword(refusal = "") {
  const dialog = document.getElementById("password-dialog");
  const notice = dialog.querySelector(".notice");
  notice.textContent = refusal;
  notice.hidden = !refusal;
  dialog.showModal();
  dialog.querySelector("input").select();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      password = dialog.querySelector("input").value;
      resolve();
    };
    dialog.oncancel = () => location.assign("/");
  });
}

function guardLeaving(socket, isPlaying) {
  const form = document.getElementById("leave-form");
  form?.addEventListener("submit", async (event) => {
    event.preventDefault();
    const question = {
      title: gettext("Leave this game?"),
      text: gettext("The game is still running. Leaving now counts as a loss."),
      action: gettext("Leave the game"),
    };
    if (isPlaying() && !(await confirmed(question))) return;
    socket.close();
    form.submit();
  });
}

/**
 * Connect the page. `path`, `dialect` and `onMessage` are the socket's.
 * `greet(socket, password)` runs on every connection, `say(text)` sends a line of chat and may return the
 * request's promise, and `isPlaying()` tells whether leaving would cost a game.
 */
export function enterRoom({ path, dialect, onMessage, greet = () => {}, say, isPlaying = () => false }) {
  const chat = openChat(room, say);
  let isAsking = false;
  const socket = new Socket({
    path,
    dialect,
    onMessage,
    onOpen() {
      if (!isAsking) greet(socket, password);
      chat.catchUp();
    },
    onStatus: (status) => showConnection(status, () => socket.connect()),
  });
  guardLeaving(socket, isPlaying);

  // While the question stands, a reconnection must not try the refused password again.
  async function unlock(refusal) {
    isAsking = true;
    await askPassword(refusal);
    isAsking = false;
    greet(socket, password);
  }

  if (room.watching && room.isLocked) unlock();
  return { socket, chat, wrongPassword: unlock };
}
