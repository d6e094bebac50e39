// The big screen's board: each running table in turn, as a watcher sees it.

/** @import { Party } from "gamehall-client" */
import { byId, pageData } from "../dom.js";
import { openHall } from "../hall.js";
import { mountBoard } from "../table/board.js";
import { tableTitle } from "./parts.js";

const TABLE_SHOWN_MS = 45_000;
const ENDING_SHOWN_MS = 4000;

const { games } = pageData("room-data");
const panel = byId("showing");

/**
 * Resolves to the function that stops it. The table has a socket of its own: leaving it on a shared one
 * could give up the seat of whoever is signed in on this screen.
 * @param {string} roomId
 * @param {string} gameId
 * @param {string} [password]
 */
async function watch(roomId, gameId, password) {
  const hall = openHall();
  try {
    const table = await hall.watch(roomId, { password });
    const board = await mountBoard(byId("board"), games[gameId], { mode: "watch", now: () => hall.now() });
    table.on("signal", board.signal);
    table.on("state", board.show);
    return () => {
      hall.close();
      board.close();
    };
  } catch (error) {
    hall.close();
    throw error;
  }
}

/**
 * @param {Party} party
 * @param {string} [password]
 */
export function showTablesInTurn(party, password) {
  /** @type {{ roomId: string, stop: () => void } | null} */
  let shown = null;
  let dueAt = Infinity;
  let timer = 0;

  /** Those that may be watched, which a duplicate round's may not. */
  function running() {
    const { round } = party.state;
    return round && !round.duplicate ? round.tables.filter((each) => each.hasStarted && !each.isOver) : [];
  }

  /** @param {number} ms */
  function moveOnWithin(ms) {
    if (performance.now() + ms >= dueAt) return;
    dueAt = performance.now() + ms;
    clearTimeout(timer);
    timer = setTimeout(moveOn, ms);
  }

  async function moveOn() {
    const [{ round }, tables] = [party.state, running()];
    const next = tables[(tables.findIndex(({ roomId }) => roomId === shown?.roomId) + 1) % tables.length];
    if (next?.roomId !== shown?.roomId) {
      shown?.stop();
      shown = null;
      panel.hidden = !next;
      if (round && next) {
        byId("showing-title").textContent = tableTitle(round.tables.indexOf(next) + 1);
        const stop = await watch(next.roomId, round.gameId, password).catch(() => null);
        shown = stop && { roomId: next.roomId, stop };
        panel.hidden = !shown;
      }
    }
    dueAt = Infinity;
    if (next) moveOnWithin(shown ? TABLE_SHOWN_MS : ENDING_SHOWN_MS);
    if (shown || !next) follow();
  }

  function follow() {
    const tables = running();
    if (shown && !tables.some(({ roomId }) => roomId === shown?.roomId)) moveOnWithin(ENDING_SHOWN_MS);
    if (!shown && tables.length > 0) moveOnWithin(0);
  }

  party.on("party", follow);
}
