// Puts a game's board on a page and feeds it states: at a table, in a replay, or on a big screen.

import { el } from "../dom.js";
import { createClock } from "./clock.js";
import { createPacing } from "./pacing.js";
import { BoardTable } from "./table.js";

const NARROW_PX = 576;
const SHORT_PX = 416;
const SHARED_STYLE = new URL("board.css", import.meta.url).pathname;

function loadStyle(href) {
  if (!href || document.querySelector(`link[href="${CSS.escape(href)}"]`)) return null;
  return new Promise((resolve) =>
    document.head.append(el("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve })),
  );
}

// What container queries would do, for the browsers that have none.
function measure(root) {
  const { offsetWidth: width, offsetHeight: height } = root;
  root.style.setProperty("--board-width", `${width}px`);
  root.style.setProperty("--board-height", `${height}px`);
  root.classList.toggle("is-narrow", width < NARROW_PX);
  root.classList.toggle("is-short", height < SHORT_PX);
}

/**
 * `game` comes from `rooms.pages.boards.board_data`, and `source` takes the moves. A table's own page hears of
 * each event and state as it is shown, by `onEvent` and `onState`, and of a tap on a seat, by `onPerson`.
 */
export async function mountBoard(element, game, { mode = "play", now = Date.now, ...options } = {}) {
  const [script] = await Promise.all([import(game.script), loadStyle(SHARED_STYLE), loadStyle(game.style)]);
  const clock = createClock(now, () => element.querySelectorAll(".turn-clock"));
  const pacing = createPacing();
  const table = new BoardTable(game, { ...options, mode, now, element, clock, pacing });
  const sizes = new ResizeObserver(() => root && measure(root));
  let root = null;
  let board = null;
  let matchNumber;

  function openMatch({ room }) {
    board?.close?.();
    matchNumber = room.gamesStarted;
    table.events = [];
    root = el("div", { class: "board felt" });
    element.replaceChildren(root);
    measure(root);
    board = script.createBoard(root, table);
  }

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
    clock.set(mode === "replay" ? null : state.deadline, state.room.options.turnSeconds, table.isMyTurn);
    const pause = hasView && board.draw({ ...state, events: news }, { isEntry });
    // A result would cover the last move, so it waits for it.
    if (!table.isPlaying && !isEntry) yield pause;
    options.onState?.(state, { isEntry });
    if (table.isPlaying && !isEntry) yield pause;
  }

  element.classList.add("board-frame");
  sizes.observe(element);
  return {
    table,
    show(state, { isEntry = false } = {}) {
      if (isEntry) pacing.clear();
      pacing.add(present(state, isEntry));
    },
    signal: (data) => board?.signal?.(data),
    /** Point out a move on the board until the next state, or nothing for null. `how` has `seat` and `text`. */
    showMove: (move, how) => board?.showMove?.(move, how),
    /** In the replay of a real-time game: show the moment `time`, which lies between two steps. */
    seek: (time) => board?.seek?.(time),
    describe: (event) => script.describe?.(event, table) ?? null,
    describeOptions: (settings) => script.describeOptions?.(settings) ?? [],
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
