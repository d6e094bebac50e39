// A table's page: enters the room, and ties the game's board and the parts round it to the client's table.

/** @import { State, Table } from "gamehall-client" */
/** @import { Scene } from "./shell.js" */
/** @import { GameInfo } from "./types.js" */
import { keepAwake } from "../awake.js";
import { lobbyLink, showBanner, showConnection } from "../connection.js";
import { byId, el, pageData } from "../dom.js";
import { accepted, hall, sentenceOf } from "../hall.js";
import { gettext } from "../i18n.js";
import { toast } from "../toasts.js";
import { mountBoard } from "./board.js";
import { openChat } from "./chat.js";
import { guardLeaving, questionOnLeaving } from "./leaving.js";
import { drawLineup } from "./lineup.js";
import { openLog } from "./log.js";
import { createNews } from "./news.js";
import { drawOptions } from "./options.js";
import { askPassword } from "./password.js";
import { peopleOf } from "./people.js";
import { personMenus } from "./person.js";
import { followRole } from "./role.js";
import { offerSettings } from "./settings.js";
import { alertTurn, followTitle } from "./title.js";

const { roomId, slug, watching, username } = pageData("room-data");
/** @type {GameInfo} */
const game = pageData("game-data");
const wantsSeat = new URLSearchParams(location.search).has("sit");
/**
 * @param {string} href
 * @param {string} label
 */
const link = (href, label) => el("a", { class: "button small", href }, label);

/** @type {Record<string, string | undefined>} */
const REMOVALS = {
  kicked: gettext("You were removed from this room."),
  away: gettext("You were away for too long, so your seat was freed."),
  unseated: gettext("You no longer have a seat in this room."),
};

/**
 * An error that answers no request. Those of gestures are nobody's fault, as when a round has just ended.
 * @param {Record<string, any>} error
 */
function showError({ code, text, roomId: other }) {
  if (code === "banned") hall.on("status", () => showBanner("banned", text, lobbyLink()));
  if (code !== "already_seated") return;
  const sentence = gettext("You already have a seat at another table.");
  showBanner("open", sentence, link(`/rooms/${other}`, gettext("Back to your game")));
}

/** @param {{ reason: string }} removal */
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

/**
 * @param {string} [password]
 * @returns {Promise<Table>}
 */
async function enter(password) {
  try {
    return await (watching ? hall.watch(roomId, { password }) : hall.enter(roomId));
  } catch (/** @type {any} */ refusal) {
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

/**
 * @param {State} state
 * @param {{ isEntry: boolean }} how
 */
function drawRoom(state, { isEntry }) {
  const { seat } = state.you;
  const people = peopleOf(state, chat.speakers());
  /** @type {Scene} */
  const scene = {
    ...people,
    game,
    board,
    seat,
    me: people.seated.find((each) => each.seat === seat),
    onPerson,
  };
  if (state.room.isSuspended) {
    showBanner("open", gettext("This game is not installed just now. Wait for it, or leave."));
  } else if (game.isPlain && state.view) location.reload(); // this page was served while the game was missing
  followTitle(state.room);
  byId("needs-password").hidden = !state.room.isLocked;
  drawLineup(table, state, scene);
  drawOptions(state.room, scene);
  drawRole(state, scene);
  drawSettings(state, scene);
  chat.draw();
  news.state(state, scene, isEntry);
  alertTurn(board.table.isMyTurn);
}

/**
 * A browser does not try a failed script again, so a page that lost the server while loading starts afresh.
 * @param {unknown} error
 * @returns {never}
 */
function reloadOnReturn(error) {
  hall.on("hello", () => location.reload());
  throw error;
}

/** @type {Table} Unset until the room has been entered. */
let table;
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
/** @type {ReturnType<typeof createNews>} */
const news = createNews(openLog((event) => board.describe(event)));
const board = await mountBoard(byId("board"), game, {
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

if (document.getElementById("guide")) {
  const { guide } = await import("../coach/guide.js").catch(reloadOnReturn);
  guide(table, board);
}
if (wantsSeat && !table.seat) accepted(table.sit());
if (table.state.room.partyId) {
  const { followParty } = await import("../parties/at_table.js").catch(reloadOnReturn);
  followParty(table);
}
