// Live play and watching: turns the socket's messages into a drawn table, and the player's choices into commands.

import { el, fill } from "../dom.js";
import { gettext } from "../i18n.js";
import { turnClock } from "../rooms/clock.js";
import { enterRoom, room } from "../rooms/room.js";
import { offerSeat } from "../rooms/seat_request.js";
import { alertTurn } from "../rooms/turn.js";
import { toast } from "../toasts.js";
import { readyButton, seatKick, waitingNotice } from "./between_games.js";
import { createBoard } from "./board.js";
import { createMoves } from "./moves.js";
import { narrate } from "./narration.js";
import { Phase } from "./seats.js";

const { roomId, playerId } = room;
const root = document.getElementById("card-table");
const seatRequest = offerSeat(() => socket.send("sit"));
let board;
let state;
// The server forgets a result as soon as anyone is ready again; the others may still be looking at it.
let finished = null;
// A free lead clears the table and the passes at once, which would hide why it came.
let allPassed = false;
let isMoving = false;

const { socket, chat, wrongPassword } = enterRoom({
  path: `/api/ws?${new URLSearchParams(playerId ? { roomId, playerId } : { roomId, watch: 1 })}`,
  onMessage: (message) => HEARD[message.type]?.(message),
  greet(connection, password) {
    if (room.watching) connection.send("watch", { password });
    seatRequest?.renew();
  },
  say: (text) => socket.request("chat", text),
  isPlaying: () => state?.state === Phase.PLAYING,
});
const clock = turnClock(() => socket.now());
const moves = createMoves({
  onPlay: (cards) => move("play", { cards }),
  onPass: () => move("pass"),
  onHint: () => socket.request("hint"),
});

const HEARD = {
  state({ data }) {
    const before = state;
    state = data;
    if (state.state !== Phase.WAITING) finished = state.state === Phase.ENDED ? state : null;
    allPassed = before?.state === Phase.PLAYING && !state.lastPlay && (allPassed || before.lastPlay !== null);
    socket.saw(state.version);
    draw();
    if (before) narrate(before, state, playerId);
  },
  chat: ({ name, data, playerId: speaker }) =>
    chat.add({ name, message: data, isMine: speaker === playerId }),
  hint: ({ data }) => moves.advise(data.cards),
  seated: () => location.assign(`/rooms/${roomId}`),
  error({ data }) {
    if (data.code === "wrong_password") wrongPassword(data.text);
    else toast(data.text, "bad");
    if (data.code !== "wrong_password") seatRequest?.withdraw();
  },
};

/** One move at a time, tied to the state that it answers, so that a double tap cannot play a second turn. */
async function move(type, data) {
  if (isMoving) return;
  isMoving = true;
  root.setAttribute("aria-busy", true);
  const answer = await socket.request(type, data, { version: state.version });
  isMoving = false;
  root.removeAttribute("aria-busy");
  if (type === "pass" && answer?.type === "state") moves.hand.select([]);
}

function drawControls(me, isMyTurn) {
  const isPlaying = state.state === Phase.PLAYING;
  const wasPlaying = moves.element.isConnected;
  const hadFocus = root.contains(document.activeElement) || document.activeElement === document.body;
  moves.offer({
    cards: isPlaying ? me.cards : [],
    toBeat: state.lastPlay?.cards,
    trios: state.options.trios,
    isMyTurn,
    mayHint: !state.rated,
  });
  if (!isPlaying) {
    fill(
      board.controls,
      readyButton(me, finished, (ready) => socket.request("ready", { ready })),
    );
    // The result, not "Play again": an Enter meant for the last move must not start the next game.
    if (wasPlaying && hadFocus) board.notice.focus({ preventScroll: true });
  } else if (!wasPlaying) {
    fill(board.controls, moves.element);
    if (hadFocus) moves.hand.focus();
  }
}

function draw() {
  const kick = (target) => socket.request("kick", { playerId: target });
  board ??= createBoard(root, {
    clock: clock.element,
    seatAction: (player) => seatKick(player, state, playerId, kick),
  });
  const me = state.players.find((player) => player.id === playerId);
  const isPlaying = state.state === Phase.PLAYING;
  const isMyTurn = isPlaying && state.players[state.currentTurn] === me;
  board.notice.tabIndex = -1;
  fill(
    board.notice,
    isPlaying
      ? allPassed && el("p", {}, gettext("Everyone else passed."))
      : waitingNotice(state, me, finished),
  );
  if (me) drawControls(me, isMyTurn);
  else if (seatRequest && !seatRequest.element.isConnected) board.controls.append(seatRequest.element);
  board.draw(state, playerId, finished ?? state);
  clock.set(isPlaying ? state.deadline : null, state.options.turnSeconds, isMyTurn);
  alertTurn(isMyTurn);
}
