// The board of a game that brings none: its view as labelled values, and a button for each legal move.

/** @import { GameEvent, Move, State } from "gamehall-client" */
/** @import { BoardTable } from "./table.js" */
import { el, fill } from "../dom.js";
import { gettext, listOf } from "../i18n.js";

const EVENT_MS = 500;
const EVENTS_SHOWN = 4;
// Past this many moves, a list to choose from is easier than a wall of buttons.
const MOST_BUTTONS = 24;

/** @param {unknown} value */
const isEmpty = (value) => value === null || (typeof value === "object" && !Object.keys(value).length);
/** @param {string} key */
const labelOf = (key) =>
  key
    .replace(/_|(?=[A-Z])/g, " ")
    .trim()
    .toLowerCase();

/**
 * Any value in words. Wherever a seat's id stands, its player's name is shown.
 * @param {any} value
 * @param {BoardTable} table
 * @returns {string}
 */
function worded(value, table) {
  if (Array.isArray(value)) return listOf(value.map((each) => worded(each, table)));
  if (typeof value === "boolean") return value ? "✓" : "✗";
  if (typeof value !== "object") return table.player(value)?.name ?? String(value);
  return listOf(entriesOf(value ?? {}, table).map(([label, each]) => `${label} ${worded(each, table)}`));
}

/**
 * @param {object} object
 * @param {BoardTable} table
 * @returns {[string, unknown][]}
 */
function entriesOf(object, table) {
  const entries = Object.entries(object).filter(([, value]) => !isEmpty(value));
  return entries.map(([key, value]) => [table.player(key)?.name ?? labelOf(key), value]);
}

/**
 * @param {Move} move
 * @param {BoardTable} table
 */
function phrase({ kind, ...details }, table) {
  return `${labelOf(kind)} ${worded(details, table)}`.trim();
}

/**
 * @param {GameEvent} event
 * @param {BoardTable} table
 */
export function describe({ seat, auto: _, ...event }, table) {
  return seat ? `${table.name(seat)}: ${phrase(event, table)}` : phrase(event, table);
}

/**
 * @param {Move[]} moves
 * @param {BoardTable} table
 */
function choices(moves, table) {
  const button = (/** @type {() => Move} */ move, /** @type {string} */ label) =>
    el("button", { class: "button brass", "data-key": label, onclick: () => table.move(move()) }, label);
  const buttonFor = (/** @type {Move} */ move) => button(() => move, phrase(move, table));
  if (moves.length <= MOST_BUTTONS) return moves.map(buttonFor);
  const alone = moves.filter((move) => moves.every((other) => other === move || other.kind !== move.kind));
  const listed = moves.filter((move) => !alone.includes(move));
  const options = listed.map((move) => el("option", {}, phrase(move, table)));
  const list = el("select", { "aria-label": gettext("Your move") }, options);
  return [list, button(() => listed[list.selectedIndex], gettext("Play")), ...alone.map(buttonFor)];
}

/**
 * @param {HTMLElement} root
 * @param {BoardTable} table
 */
export function createBoard(root, table) {
  const [seats, values, latest, moves] = [el("div"), el("dl"), el("ol"), el("div", { class: "moves" })];
  /** @type {string | false | null} The view for which the moves on show were asked. */
  let asked = null;
  root.classList.add("plain-board");
  root.append(seats, values, latest, moves);

  /** @param {State<any>} state */
  async function offerMoves(state) {
    const turn = table.isMyTurn && JSON.stringify(state.view);
    if (turn === asked && !state.events.some(({ seat }) => seat === table.seat)) return;
    asked = turn;
    fill(moves);
    const legal = turn ? await table.legal() : [];
    if (turn === asked) fill(moves, choices(legal, table));
  }

  return {
    /** @param {State<any>} state */
    draw(state) {
      const shown =
        typeof state.view === "object" && !Array.isArray(state.view) ? state.view : { "": state.view };
      const row = (/** @type {[string, unknown]} */ [label, value]) =>
        el("div", {}, el("dt", {}, label), el("dd", {}, worded(value, table)));
      fill(
        seats,
        table.players().map(({ seat }) => table.badge(seat)),
      );
      fill(values, entriesOf(shown, table).map(row));
      fill(
        latest,
        table.events.slice(-EVENTS_SHOWN).map((event) => el("li", {}, describe(event, table))),
      );
      offerMoves(state);
      return state.events.length && !table.isMyTurn ? EVENT_MS : 0;
    },
  };
}
