// Connects the table, and sends its moves.

import { el } from "../dom.js";
import { enterRoom, room } from "../rooms/room.js";
import { EVENTS } from "../socket.js";
import { toast } from "../toasts.js";
import { draw } from "./board.js";

const moves = document.getElementById("moves");
const button = (label, request, data) =>
  el("button", { class: "button brass", onclick: () => socket.request(request, data) }, label);

function show({ sticks, turnUserId, winnerId, version }) {
  draw(document.getElementById("pile"), { sticks });
  const counts = turnUserId === room.username ? [1, 2, 3].slice(0, sticks) : [];
  moves.replaceChildren(
    ...counts.map((count) => button(`Take ${count}`, "nim-take-req", { count, version })),
  );
  if (!turnUserId)
    moves.append(
      el("p", {}, winnerId === room.username ? "You won" : "Game over"),
      button("Again", "nim-start-req"),
    );
}

const { socket, chat } = enterRoom({
  path: "/ws/rooms",
  dialect: EVENTS,
  greet: (socket, roomPw) =>
    socket.request(room.watching ? "room-watch-req" : "room-join-req", { roomId: room.roomId, roomPw }),
  say: (message) => socket.request("room-chat-req", { message }),
  onMessage({ event, data }) {
    if (event === "nim-state-notify") show(data);
    if (event === "room-chat-notify") chat.add({ ...data, isMine: data.userId === room.username });
    if (data?.text) toast(data.text, "bad");
  },
});

if (!room.watching) moves.append(button("Start", "nim-start-req"));
