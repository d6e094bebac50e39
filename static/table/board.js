// Puts a game's board on a page and feeds it states: at a table, in a replay, or on a big screen.

/** @import { GameEvent, Move, Result, State } from "gamehall-client" */
/** @import { BoardOptions } from "./shell.js" */
/** @import { Board, BoardScript, GameInfo } from "./types.js" */
import { el } from "../dom.js";
import { createClock } from "./clock.js";
import { createPacing } from "./pacing.js";
import { BoardTable } from "./table.js";

const NARROW_PX = 576;
const SHORT_PX = 416;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8000;
const SHARED_STYLE = new URL("board.css", import.meta.url).pathname;

/**
 * Resolves after the first try. A sheet that failed is fetched again, in its place among the others.
 * @param {string | null} href
 */
function loadStyle(href) {
  if (!href || document.querySelector(`link[href="${CSS.escape(href)}"]`)) return null;
  return new Promise((resolve) => {
    /** @param {number} pauseMs */
    function link(pauseMs) {
      const made = el("link", { rel: "stylesheet", href, onload: resolve });
      made.addEventListener("error", (event) => {
        resolve(event);
        setTimeout(() => made.replaceWith(link(Math.min(2 * pauseMs, LONGEST_RETRY_MS))), pauseMs);
      });
      return made;
    }
    document.head.append(link(FIRST_RETRY_MS));
  });
}

/**
 * What container queries would do, for the browsers that have none.
 * @param {HTMLElement} root
 */
function measure(root) {
  const { offsetWidth: width, offsetHeight: height } = root;
  root.style.setProperty("--board-width", `${width}px`);
  root.style.setProperty("--board-height", `${height}px`);
  root.classList.toggle("is-narrow", width < NARROW_PX);
  root.classList.toggle("is-short", height < SHORT_PX);
}

/**
 * @param {HTMLElement} element
 * @param {GameInfo} game
 * @param {BoardOptions} options
 */
export async function mountBoard(element, game, { mode = "play", now = Date.now, ...options } = {}) {
  /** @type {[BoardScript, unknown, unknown]} */
  const [script] = await Promise.all([import(game.script), loadStyle(SHARED_STYLE), loadStyle(game.style)]);
  const clock = createClock(now, () => element.querySelectorAll(".turn-clock"));
  const pacing = createPacing();
  const table = new BoardTable(game, { ...options, mode, now, element, clock, pacing });
  const sizes = new ResizeObserver(() => root && measure(root));
  /** @type {HTMLElement | null} */
  let root = null;
  /** @type {Board | null} */
  let board = null;
  let matchNumber = 0;

  /** @param {State<any>} state */
  function openMatch({ room }) {
    board?.close?.();
    matchNumber = room.gamesStarted;
    table.events = [];
    root = el("div", { class: "board felt" });
    element.replaceChildren(root);
    measure(root);
    board = script.createBoard(root, table);
  }

  /**
   * @param {State<any>} state
   * @param {boolean} isEntry
   */
  function* present(state, isEntry) {
    table.turnTo(state);
    const hasView = state.view !== null;
    if (hasView && (!board || state.room.gamesStarted !== matchNumber)) openMatch(state);
    const news = isEntry ? [] : state.events;
    if (isEntry) table.events = [...state.events];
    for (const event of news) {
      table.events.push(event);
      options.onEvent?.(event, table);
      board?.show?.(event, state);
    }
    clock.set(
      mode === "replay" ? null : state.deadline,
      Number(state.room.options.turnSeconds),
      table.isMyTurn,
    );
    const pause = hasView && board?.draw({ ...state, events: news }, { isEntry });
    // A result would cover the last move, so it waits for it.
    if (!table.isPlaying && !isEntry) yield pause;
    options.onState?.(state, { isEntry });
    if (table.isPlaying && !isEntry) yield pause;
  }

  element.classList.add("board-frame");
  sizes.observe(element);
  return {
    table,
    /** @param {State<any>} state */
    show(state, { isEntry = false } = {}) {
      if (isEntry) pacing.clear();
      pacing.add(present(state, isEntry));
    },
    /** @param {Move} data */
    signal: (data) => board?.signal?.(data),
    /**
     * Point out a move on the board until the next state, or nothing for null. `how` has `seat` and `text`.
     * @param {Move | null} move
     * @param {{ seat?: string, text?: string }} [how]
     */
    showMove: (move, how) => board?.showMove?.(move, how),
    /**
     * In the replay of a real-time game: show the moment `time`, which lies between two steps.
     * @param {number} time
     */
    seek: (time) => board?.seek?.(time),
    /** @param {GameEvent} event */
    describe: (event) => script.describe?.(event, table) ?? null,
    /** @param {Record<string, unknown>} settings */
    describeOptions: (settings) => script.describeOptions?.(settings) ?? [],
    /** @param {Result} result */
    describeResult: (result) => script.describeResult?.(result, table) ?? null,
    close() {
      pacing.clear();
      clock.close();
      sizes.disconnect();
      board?.close?.();
      element.replaceChildren();
    },
  };
}
