// Draws the pile and the moves, at the table and in replays.

/** @import { BoardScript } from "../table/types.js" */
import { el } from "../dom.js";

/** @typedef {{view: {sticks: number}, event: {seat: string, count: number}}} Nim */

/** @type {BoardScript<Nim>["createBoard"]} */
export function createBoard(root, table) {
  /** @param {number} count */
  const take = (count) =>
    el(
      "button",
      { class: "button brass", onclick: () => table.move({ kind: "take", count }) },
      `Take ${count}`,
    );

  root.classList.add("nim");
  return {
    draw({ view: { sticks } }) {
      const pile = Array.from({ length: sticks }, () => el("span", { class: "stick" }));
      const counts = table.isMyTurn ? [1, 2, 3].slice(0, sticks) : [];
      root.replaceChildren(
        el("div", { class: "row" }, ...table.players().map(({ seat }) => table.badge(seat))),
        el("div", { role: "img", "aria-label": `${sticks} sticks` }, ...pile),
        el("div", { class: "row" }, ...counts.map(take)),
      );
    },
  };
}

/** @type {Required<BoardScript<Nim>>["describe"]} */
export function describe({ seat, count }, table) {
  return `${table.name(seat)} takes ${count}`;
}
