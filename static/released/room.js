// The room page of a game written on release 0.1.0, made of the parts of today's table.

import { callApi } from "../api.js";
import { lobbyLink, showBanner, showStatus } from "../connection.js";
import { pageData } from "../dom.js";
import { gettext } from "../i18n.js";
import { openChat } from "../table/chat.js";
import { createClock } from "../table/clock.js";
import { guardLeaving, LOSING } from "../table/leaving.js";
import { askPassword } from "../table/password.js";
import { Socket } from "./socket.js";

/** { roomId, gameId, isLocked, watching, playerId, username, name }; the last three may be null for a watcher. */
export const room = pageData("room-data");

/**
 * Connect the page. `path`, `dialect` and `onMessage` are the socket's.
 * `greet(socket, password)` runs on every connection, `say(text)` sends a line of chat and may return the
 * request's promise, and `isPlaying()` tells whether leaving would cost a game.
 */
export function enterRoom({ path, dialect, onMessage, greet = () => {}, say, isPlaying = () => false }) {
  let password = "";
  let isAsking = false;
  const chat = openChat({ me: room.username, say });
  chat.reload = async () => {
    const { data } = await callApi("GET", `rooms/${room.roomId}/chat`);
    if (!data) return;
    chat.keepOnly(() => false);
    chat.catchUp(data.messages);
  };
  const socket = new Socket({
    path,
    dialect,
    onMessage,
    onOpen() {
      if (!isAsking) greet(socket, password);
      chat.reload();
    },
    onStatus(status) {
      if (status !== "ended" && status !== "removed") showStatus(status, () => socket.connect());
      else showBanner(status, gettext("This room has closed, or you have left it."), lobbyLink());
    },
  });
  guardLeaving(
    () => isPlaying() && LOSING,
    () => socket.close(),
  );

  // While the question stands, a reconnection must not try the refused password again.
  async function unlock(refusal) {
    isAsking = true;
    password = await askPassword(refusal);
    isAsking = false;
    greet(socket, password);
  }
  if (room.watching && room.isLocked) unlock();
  return { socket, chat: { add: chat.add, catchUp: chat.reload }, wrongPassword: unlock };
}

/** `now()` is the server's time. Put `element` anywhere, and call `set` with every state. */
export function turnClock(now) {
  const clock = createClock(now, () => [element]);
  const element = clock.ring();
  return { element, set: clock.set };
}
