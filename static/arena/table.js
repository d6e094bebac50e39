// Live play and watching: joins the socket to the lobby, and then to the fight.

import { el, fill } from "../dom.js";
import { gettext } from "../i18n.js";
import { enterRoom, room } from "../rooms/room.js";
import { offerSeat } from "../rooms/seat_request.js";
import { sound } from "../rooms/sounds.js";
import { alertTurn } from "../rooms/turn.js";
import { announce, toast } from "../toasts.js";
import { startFight } from "./fight.js";
import { createLobby } from "./lobby.js";
import { advance } from "./state.js";
import { matchVerdict, playerIn, roundVerdict } from "./teams.js";

const TOLD_BY_BANNER = ["replaced", "unauthorized", "kicked", "banned"];
// These are refused now and then through nobody's fault, as when a round ends while one is on its way.
const GESTURES = ["player.move", "player.shoot"];

const root = document.getElementById("arena");
const matchUid = room.roomId;
const viewer = room.watching ? null : room.username;
let state = null;
let fight = null;
let isAfresh = true;

const { socket, chat, wrongPassword } = enterRoom({
  path: room.watching ? "/ws/game?watch" : "/ws/game",
  onMessage,
  greet(connection, password) {
    isAfresh = true;
    if (state?.state === "MATCH_ENDED") return;
    connection.send(room.watching ? "match.watch" : "match.join", { password }, { matchUid });
    seatRequest?.renew();
  },
  say: (message) => ask("match.chat", { message }),
  isPlaying: () => fight !== null && state.state !== "MATCH_ENDED",
});
const ask = (type, data = {}) => socket.request(type, data, { matchUid });
const seatRequest = offerSeat(() => socket.send("match.sit"));
const lobby = createLobby(root, { viewer, ask, extra: seatRequest?.element });

function showClosed(text) {
  socket.close();
  const back = el("a", { class: "button brass", href: "/" }, gettext("Back to the lobby"));
  fill(root, el("div", { class: "arena-lobby stack", role: "alert" }, el("h2", {}, text), el("p", {}, back)));
}

async function playAgain() {
  const answer = await ask("match.rematch");
  if (answer && answer.type !== "error") {
    // Or the next match would start for this page, which is about to go.
    socket.close();
    location.assign(`/rooms/${answer.matchUid}`);
  }
}

function afterwards() {
  return el(
    "div",
    { class: "row" },
    viewer &&
      el("button", { class: "button primary", type: "button", onclick: playAgain }, gettext("Play again")),
    (viewer || !room.isLocked) &&
      el("a", { class: "button", href: `/matches/${matchUid}/replay` }, gettext("Watch the replay")),
    el("a", { class: "button", href: "/" }, gettext("Back to the lobby")),
  );
}

const HEARD = {
  "match.stateChanged": () => socket.saw(state.version),
  "match.chat": ({ name, message, username }) => chat.add({ name, message, isMine: username === viewer }),
  "match.seated": () => location.assign(`/rooms/${matchUid}`),
  "round.started": () => announce(gettext("Fight!")),
  "round.ended": () => announce(roundVerdict(state.rounds.at(-1))),
  "match.ended"() {
    const hasLost = viewer && playerIn(state, viewer).teamId !== state.winnerTeamId;
    sound(hasLost ? "lose" : "win");
    announce(matchVerdict(state));
    // The verdict, not "Play again": a space bar that is still firing must not start the next match.
    if (!document.activeElement.closest("input, dialog")) document.getElementById("arena-verdict").focus();
  },
  "match.playerLeft"({ username, reason }) {
    if (username === viewer && reason !== "disconnected")
      showClosed(gettext("You are no longer in this match."));
  },
  error({ code, event, text }) {
    if (code === "wrong_password" && room.watching) wrongPassword(text);
    else if (["match.join", "match.watch"].includes(event)) refusedEntry(code);
    else if (!TOLD_BY_BANNER.includes(code) && !GESTURES.includes(event)) toast(text, "bad");
    if (code === "already_in_match") seatRequest?.withdraw();
  },
};

function refusedEntry(code) {
  if (["unavailable", "server_error", "rate_limited"].includes(code))
    setTimeout(() => socket.connect(), 1000);
  else
    showClosed(
      room.watching ? gettext("This match has closed.") : gettext("You are no longer in this match."),
    );
}

function show(before, { type, serverTime }) {
  if (state.closedFor && !fight) {
    const byHost = state.closedFor.startsWith("creator");
    showClosed(
      byHost ? gettext("The host has left, so this match has closed.") : gettext("This match has closed."),
    );
  } else if (state.state === "MATCH_STARTING") {
    lobby.show(state);
  } else {
    fight ??= startFight(root, state, { viewer, socket, actions: afterwards() });
    if (type === "match.stateChanged" && (isAfresh || state.roundNumber !== before.roundNumber)) {
      fight.lineUp(state, serverTime);
    }
    fight.show(state);
    alertTurn(viewer !== null && ["ROUND_STARTING", "ROUND_ONGOING"].includes(state.state));
  }
  if (type === "match.stateChanged") isAfresh = false;
}

function onMessage(message) {
  if (message.type !== "error" && message.matchUid !== matchUid) return;
  const before = state;
  state = advance(state, message);
  if (state !== before) show(before, message);
  fight?.hear(message);
  HEARD[message.type]?.(message.data);
}
