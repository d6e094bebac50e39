// A page's side of the room-server protocol: joining or watching, chat, refusals and the list of members.

import { EVENTS } from "../socket.js";
import { toast } from "../toasts.js";
import { showConnection } from "./banner.js";
import { enterRoom, room } from "./room.js";

const TOLD_BY_BANNER = ["replaced", "unauthorized", "unavailable"];
const PASSING = ["unavailable", "server_error", "rate_limited"];
const RETRY_MS = 2000;

/**
 * `heard` maps events to handlers of their data. `onEntered` runs on every connection, before the states come.
 * The result's `me` is the viewer's userId, or null for a watcher; `ask` resolves to the reply's data.
 */
export function joinRoomServer({ heard, onEntered = () => {}, isPlaying }) {
  const { roomId } = room;
  const { socket, chat, wrongPassword } = enterRoom({
    path: "/ws/rooms",
    dialect: EVENTS,
    onMessage,
    greet: (connection, roomPw) =>
      connection.send(room.watching ? "room-watch-req" : "room-join-req", { roomId, roomPw }),
    say: (message) => socket.request("room-chat-req", { message }),
    isPlaying,
  });
  const link = {
    me: null,
    now: () => socket.now(),
    ask: async (request, data) => (await socket.request(`${request}-req`, data))?.data,
  };

  function entered({ userId, reason, text }) {
    if (!reason) {
      link.me = room.watching ? null : userId;
      onEntered();
    } else if (
      room.watching &&
      (reason === "wrong_password" || (reason === "rate_limited" && room.isLocked))
    ) {
      wrongPassword(text);
    } else if (PASSING.includes(reason)) setTimeout(() => socket.connect(), RETRY_MS);
    else end();
  }

  function end() {
    socket.close();
    showConnection("ended");
  }

  function onMessage({ event, data }) {
    if (event === "room-join-resp" || event === "room-watch-resp") entered(data);
    else if (event === "room-chat-notify") chat.add({ ...data, isMine: data.userId === link.me });
    else if (event === "room-seat-notify") location.assign(`/rooms/${roomId}`);
    else if (event === "room-gone-notify") end();
    else if (data.reason && !(event === "error-notify" && TOLD_BY_BANNER.includes(data.reason))) {
      toast(data.text, "bad");
    }
    if (data.version) socket.saw(data.version);
    heard[event]?.(data);
  }

  return link;
}
