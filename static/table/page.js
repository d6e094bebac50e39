// A table's page: enters the room and shows the game's board, and only then the parts round it.
// Each import here delays the board on a slow line. What a move does not need goes in surroundings.js.

/** @import { State, Table } from "gamehall-client" */
/** @import { GameInfo } from "./types.js" */
import { lobbyLink, showBanner, showConnection } from "../connection.js";
import { byId, el, pageData } from "../dom.js";
import { accepted, hall, sentenceOf } from "../hall.js";
import { gettext } from "../i18n.js";
import { toast } from "../toasts.js";
import { reloadIfOutdated } from "../upgrade.js";
import { mountBoard } from "./board.js";
import { guardLeaving, questionOnLeaving } from "./leaving.js";

const { roomId, slug, watching } = pageData("room-data");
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
      const { askPassword } = await import("./password.js").catch(reloadOnReturn);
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
function drawRoom(state, how) {
  if (state.room.isSuspended) {
    showBanner("open", gettext("This game is not installed just now. Wait for it, or leave."));
  } else if (game.isPlain && state.view) location.reload(); // this page was served while the game was missing
  if (surroundings) surroundings.draw(state, how);
  else byId("lineup").hidden = state.room.phase === "playing";
}

/**
 * A browser does not try a failed script again, so a page that lost the server while loading starts afresh.
 * @param {unknown} error
 * @returns {never}
 */
function reloadOnReturn(error) {
  hall.on("hello", () => location.reload());
  reloadIfOutdated();
  throw error;
}

/** @type {Table} Unset until the room has been entered. */
let table;
/** @type {ReturnType<typeof import("./surroundings.js").surround> | undefined} */
let surroundings;
showConnection(hall);
guardLeaving(
  () => questionOnLeaving(table?.state),
  async () => {
    // A watcher's request for a seat would outlive the page.
    if (table?.state.you.wantsSeat && hall.status === "open") await accepted(table.leave());
    hall.close();
  },
);
table = await enter();
table.on("removed", showRemoval);
hall.on("delayed", (refusal) => toast(refusal.text, "bad"));

const board = await mountBoard(byId("board"), game, {
  source: table,
  now: () => hall.now(),
  others: () => surroundings?.speakers() ?? [],
  onEvent: (event, shown) => surroundings?.onEvent(event, shown),
  onState: drawRoom,
  onPerson: (person) => surroundings?.onPerson(person),
}).catch(reloadOnReturn);
table.on("signal", board.signal);
hall.on("error", showError);
table.on("state", board.show);

const { surround } = await import("./surroundings.js").catch(reloadOnReturn);
surroundings = surround(table, game, board);
if (document.getElementById("guide")) {
  const { guide } = await import("../coach/guide.js").catch(reloadOnReturn);
  guide(table, board);
}
if (wantsSeat && !table.seat) accepted(table.sit());
if (table.state.room.partyId) {
  const { followParty } = await import("../parties/at_table.js").catch(reloadOnReturn);
  followParty(table);
}
