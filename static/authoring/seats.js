// Plays every seat of one table as a guest, and watches it too. The address may hold the game's options.

/** @import { Hall, State, Table } from "gamehall-client" */
import { connect } from "../client/index.js";
import { byId, el, pageData } from "../dom.js";
import { mountBoard } from "../table/board.js";

const NAMES = ["Ana", "Ben", "Cho", "Dev", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon"];

const game = pageData("game");
const form = /** @type {HTMLFormElement} */ (byId("deal"));
const status = byId("news");
/** @type {{hall: Hall, table: Table, board: {close(): void}}[]} */
let places = [];

/**
 * The same guests come back after a reload, since the server limits new ones.
 * @param {string} name
 */
async function guest(name) {
  const key = `dev-token-${name}`;
  const afresh = () => connect(location.origin, { name });
  const token = localStorage.getItem(key);
  const hall = token ? await connect(location.origin, { token }).catch(afresh) : await afresh();
  localStorage.setItem(key, hall.token ?? "");
  return hall;
}

/** @param {Hall} hall */
async function giveUpSeat(hall) {
  if (hall.me.seat) await hall.api("POST", `rooms/${hall.me.seat.roomId}/leave`);
}

/** @type {(title: string, hall: Hall, table: Table) => Promise<void>} */
async function show(title, hall, table) {
  const frame = el("div", { class: "frame" });
  const raw = el("pre", { tabindex: 0 });
  const details = el("details", {}, el("summary", {}, "The state that it is sent"), raw);
  byId("seats").append(el("section", { class: "stack" }, el("h2", {}, title), frame, details));
  const board = await mountBoard(frame, game, { mode: "play", source: table, now: () => hall.now() });
  table.on("signal", board.signal);
  table.on("state", (state, how) => {
    board.show(state, how);
    const { toMove, view, events, result } = state;
    raw.textContent = JSON.stringify({ toMove, view, events, result }, null, 2);
    status.textContent = sentence(state);
  });
  places.push({ hall, table, board });
}

/** @param {State} state */
function sentence({ room, toMove, result }) {
  /** @param {string[]} seats */
  const names = (seats) => room.seats.filter(({ seat }) => seats.includes(seat)).map(({ name }) => name);
  if (!result) return toMove.length ? `To move: ${names(toMove).join(", ")}.` : "";
  const winners = names(result.standings.filter(({ won }) => won).map(({ seat }) => seat));
  return `The game is over (${result.reason}). Winners: ${winners.join(", ") || "none"}.`;
}

async function deal() {
  for (const { hall, board } of places) {
    board.close();
    hall.close();
  }
  places = [];
  byId("seats").replaceChildren();

  const maxPlayers = Number(new FormData(form).get("maxPlayers"));
  const names = Array.from({ length: maxPlayers }, (_, index) => NAMES[index] ?? `Player ${index + 1}`);
  const [watcher, host, ...others] = await Promise.all(["Watcher", ...names].map(guest));
  for (const hall of [host, ...others]) await giveUpSeat(hall).catch(() => {}); // the room may close first
  const options = Object.fromEntries(new URLSearchParams(location.search));
  const tables = [await host.create({ turnSeconds: 0, ...options, gameId: game.id, maxPlayers })];
  for (const hall of others) tables.push(await hall.enter(tables[0].id));

  const { teams } = tables[0].state.room;
  for (const [index, table] of tables.entries()) {
    if (teams.length && table.seat) await tables[0].team(table.seat, teams[index % teams.length]);
    await show(names[index], [host, ...others][index], table);
  }
  await show("A watcher", watcher, await watcher.watch(tables[0].id));
  for (const table of tables) await table.ready();
}

async function moveAtRandom() {
  const table = places.find((place) => place.table.isMyTurn)?.table;
  const moves = (await table?.legal()) ?? [];
  if (table && moves.length) await table.move(moves[Math.floor(Math.random() * moves.length)]);
}

/** @type {(action: () => Promise<void>) => (event?: Event) => Promise<void>} */
function showingErrors(action) {
  return async (event) => {
    event?.preventDefault();
    try {
      await action();
    } catch (error) {
      status.textContent = /** @type {Error} */ (error).message;
    }
  };
}

form.addEventListener("submit", showingErrors(deal));
byId("random").addEventListener("click", showingErrors(moveAtRandom));
showingErrors(deal)();
