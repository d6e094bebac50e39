// A table's page: enters the room, and ties the game's board and the parts round it to the client's table.

import { keepAwake } from "../awake.js";
import { lobbyLink, showBanner, showConnection } from "../connection.js";
import { el, pageData } from "../dom.js";
import { accepted, hall, sentenceOf } from "../hall.js";
import { gettext } from "../i18n.js";
import { toast } from "../toasts.js";
import { mountBoard } from "./board.js";
import { openChat } from "./chat.js";
import { guardLeaving, questionOnLeaving } from "./leaving.js";
import { drawLineup } from "./lineup.js";
import { openLog } from "./log.js";
import { createNews } from "./news.js";
import { askPassword } from "./password.js";
import { peopleOf } from "./people.js";
import { personMenus } from "./person.js";
import { followRole } from "./role.js";
import { offerSettings } from "./settings.js";
import { alertTurn } from "./turn.js";

const [{ roomId, roomName: firstName, slug, watching, username }, game] = [
  pageData("room-data"),
  pageData("game-data"),
];
const wantsSeat = new URLSearchParams(location.search).has("sit");
const link = (href, label) => el("a", { class: "button small", href }, label);

const REMOVALS = {
  kicked: gettext("You were removed from this room."),
  away: gettext("You were away for too long, so your seat was freed."),
  unseated: gettext("You no longer have a seat in this room."),
};

/** An error that answers no request. Those of gestures are nobody's fault, as when a round has just ended. */
function showError({ code, text, roomId: other }) {
  if (code === "banned") hall.on("status", () => showBanner("banned", text, lobbyLink()));
  if (code !== "already_seated") return;
  const sentence = gettext("You already have a seat at another table.");
  showBanner("open", sentence, link(`/rooms/${other}`, gettext("Back to your game")));
}

function showRemoval({ reason }) {
  // A quick match whose other players never came.
  if (reason === "closed" && table.seat && table.state.room.startsBy && !table.state.room.partyId) {
    location.replace(`/quick/${slug}`);
    return;
  }
  const mayReturn = reason === "away" || reason === "unseated" || reason === "wrong_password";
  const { partyId } = table.state.room;
  const way = partyId ? link(`/parties/${partyId}`, gettext("Back to the party")) : lobbyLink();
  const sentence = REMOVALS[reason] ?? gettext("This room has closed, or you have left it.");
  showBanner(
    "removed",
    sentence,
    mayReturn && !partyId && link(`/rooms/${roomId}`, gettext("Go back in")),
    way,
  );
  document.body.classList.add("removed");
  alertTurn(false);
}

async function enter(password) {
  try {
    return await (watching ? hall.watch(roomId, { password }) : hall.enter(roomId));
  } catch (refusal) {
    const { code } = refusal;
    if (watching && (code === "wrong_password" || (code === "rate_limited" && password))) {
      return enter(await askPassword(password && refusal.text));
    }
    if (code === "unreachable") return enter(password);
    if (code !== hall.status) showBanner("removed", sentenceOf(refusal), lobbyLink());
    // "Play here" opens the socket again.
    await new Promise((resolve) => hall.on("hello", resolve));
    return enter(password);
  }
}

function drawRoom(state, { isEntry }) {
  const company = { ...peopleOf(state, chat.speakers()), game, board, seat: state.you.seat, onPerson };
  drawTitle(state.room);
  drawLineup(table, state, company);
  drawRole(state, company);
  drawSettings(state, company);
  chat.draw();
  news.state(state, company, isEntry);
  alertTurn(board.table.isMyTurn);
}

function drawTitle({ roomName, isLocked }) {
  const heading = document.querySelector(".room-title h1");
  if (roomName !== firstName) heading.textContent = roomName;
  document.getElementById("needs-password").hidden = !isLocked;
}

/** A browser does not try a failed script again, so a page that lost the server while loading starts afresh. */
function reloadOnReturn(error) {
  hall.on("hello", () => location.reload());
  throw error;
}

let table = null;
showConnection(hall);
keepAwake();
guardLeaving(
  () => table && questionOnLeaving(table.state),
  async () => {
    // A watcher's request for a seat would outlive the page.
    if (table?.state.you.wantsSeat && hall.status === "open") await accepted(table.leave());
    hall.close();
  },
);
table = await enter();

const onPerson = personMenus(table, game, (blocked) => chat.keepOnly((line) => line.username !== blocked));
const chat = openChat({
  me: username,
  say: (message, how) => table.chat(message, how),
  named: (line) => peopleOf(table.state, chat.speakers()).named(line),
  onPerson,
});
table.on("chat", chat.add);
table.on("removed", showRemoval);
hall.on("delayed", (refusal) => toast(refusal.text, "bad"));

const [drawRole, drawSettings] = [followRole(table, game), offerSettings(table)];
const news = createNews(openLog((event) => board.describe(event)));
const board = await mountBoard(document.getElementById("board"), game, {
  source: table,
  now: () => hall.now(),
  others: chat.speakers,
  onEvent: news.event,
  onState: drawRoom,
  onPerson,
}).catch(reloadOnReturn);
table.on("signal", board.signal);
hall.on("error", showError);
table.on("state", (state, how) => {
  board.show(state, how);
  // A locked room's earlier chat is not given to everybody who may watch it.
  if (how.isEntry) table.chatHistory().then(chat.catchUp, () => {});
});

if (wantsSeat && !table.seat) accepted(table.sit());
if (table.state.room.partyId) {
  const { followParty } = await import("../parties/at_table.js").catch(reloadOnReturn);
  followParty(table);
}
