// Live play and watching: turns the socket's states into a drawn table, and the player's choices into requests.

import { el, fill } from "../dom.js";
import { gettext } from "../i18n.js";
import { turnClock } from "../rooms/clock.js";
import { room } from "../rooms/room.js";
import { joinRoomServer } from "../rooms/room_server.js";
import { offerSeat } from "../rooms/seat_request.js";
import { alertTurn } from "../rooms/turn.js";
import { attackForm, targetsIn } from "./attack.js";
import { betweenGames } from "./between_games.js";
import { createBoard } from "./board.js";
import { cardFace } from "./cards.js";
import { defenceChoice } from "./defence.js";
import { narrate } from "./narration.js";
import { paced } from "./pacing.js";
import { playerOf, sceneKey } from "./story.js";

const root = document.getElementById("bluff-table");
const seatRequest = offerSeat(() => link.ask("room-seat"));
let board;
let roomState;
let state = null;
let askedKey;
let isMoving = false;

const isPlaying = () => state !== null && state.phase !== "ENDED";
const states = paced((next) => {
  const before = state;
  state = next;
  draw(!before);
  if (before) narrate(before, state, link.me);
});
const link = joinRoomServer({
  heard: {
    "HOBULHO-state-notify": states.add,
    "room-state-notify"(next) {
      roomState = next;
      if (!next.isPlaying || state) draw();
    },
    "room-seat-resp": ({ reason }) => reason && seatRequest.withdraw(),
    "error-notify": () => seatRequest?.withdraw(),
  },
  onEntered() {
    states.skip();
    if (room.watching) state = null; // a watcher is not told of a game that ended while they were away
    seatRequest?.renew();
  },
  isPlaying: () => isPlaying() && playerOf(state, link.me)?.isOut === false,
});
const clock = turnClock(link.now);

/** One move at a time, tied to the state that it answers, so that a double tap cannot play a second turn. */
async function move(request, data) {
  if (isMoving) return;
  isMoving = true;
  root.setAttribute("aria-busy", true);
  const { version } = state;
  states.skip();
  await link.ask(request, { ...data, version });
  isMoving = false;
  root.removeAttribute("aria-busy");
}

function ownControls(isMyTurn) {
  if (playerOf(state, link.me)?.isOut)
    return el("p", { class: "awaited" }, gettext("You are out. Stay to see who wins."));
  const hand = el(
    "div",
    { class: "hand", role: "group", "aria-label": gettext("Your hand") },
    state.hand.map(cardFace),
  );
  if (!isMyTurn) return hand;
  if (state.phase !== "DEFEND") return attackForm(state, (attack) => move("HOBULHO-attack", attack));
  const onJudge = (verdict) => move("HOBULHO-judge", { verdict });
  return [defenceChoice(state, { onJudge, onToss: () => move("HOBULHO-toss") }), hand];
}

function drawControls(isMyTurn) {
  // Somebody else's reconnection must not wipe a half-made choice.
  const key = isMyTurn && sceneKey(state) + targetsIn(state).length;
  if (key && key === askedKey) return;
  askedKey = key;
  const hadFocus = root.contains(document.activeElement) || document.activeElement === document.body;
  if (isPlaying()) fill(board.controls, link.me && ownControls(isMyTurn));
  else fill(board.controls, betweenGames(roomState, link, state));
  // The question, not an answer: an Enter meant for the last move must not make the next.
  if (isMyTurn && hadFocus) board.controls.focus();
}

function draw(isStill = false) {
  if (!board) {
    board = createBoard(root, { clock: clock.element });
    board.controls.tabIndex = -1;
    if (seatRequest) board.controls.before(seatRequest.element);
  }
  const isMyTurn = isPlaying() && state.turnUserId === link.me;
  root.classList.toggle("bare", !state);
  board.draw(state, link.me, isStill);
  drawControls(isMyTurn);
  clock.set(state?.deadline, state?.turnSeconds, isMyTurn);
  alertTurn(isMyTurn);
}

// A player's place picks them as the target too. Any other tap on the cloth hurries the show along.
root.addEventListener("click", ({ target }) => {
  const user = target.closest(".place")?.dataset.user;
  [...root.querySelectorAll("[name=targetId]")].find((input) => input.value === user)?.click();
  if (!target.closest(".controls")) states.skip();
});
