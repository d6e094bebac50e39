// The score sheet of a match of several deals.

import { openDialog } from "../dialogs.js";
import { el } from "../dom.js";
import { gettext, interpolate, pgettext } from "../i18n.js";

/**
 * @import { View } from "./cards.js"
 * @import { Table, Tag } from "./table.js"
 * @typedef {Record<string, number>} Points
 */

/** @param {number} points */
const figure = (points) => String(points).replace("-", "−");

/** @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : figure(points));

/** @type {(view: View, seat: string) => number} */
const totalOf = (view, seat) =>
  /** @type {Points[]} */ (view.sheet).reduce((sum, deal) => sum + (deal[seat] ?? 0), 0);

/**
 * What a deal has just brought a seat; then its total too, until the next deal's play begins; then only that.
 * @type {(view: View, seat: string) => Tag[]}
 */
export function scoreTags(view, seat) {
  if (!view.sheet?.length) return [];
  const [score, last] = [figure(totalOf(view, seat)), signed(view.sheet.at(-1)[seat])];
  const total = interpolate(gettext("total %(score)s"), { score });
  if (view.sheet.length >= view.dealNumber) return [{ text: last, tone: "brass" }];
  const isUnderWay = view.phase === "playing" || view.phase === "paused";
  return [
    isUnderWay
      ? { text: total, tone: "quiet" }
      : { text: `${score} (${last})`, spoken: `${total} (${last})`, tone: "quiet" },
  ];
}

/**
 * Those who score together: each side, or else each seat alone.
 * @param {View} view
 * @param {Table} table
 */
export function scorers(view, table) {
  const seats = Object.keys(view.counts);
  const sideOf = (/** @type {string} */ seat) => view.sides?.[seat] ?? seat;
  return [...new Set(seats.map(sideOf))].map((side) => {
    const members = seats.filter((seat) => sideOf(seat) === side);
    return {
      seat: members[0],
      name: members.map((seat) => table.name(seat)).join(" & "),
      isMine: members.some((seat) => seat === table.seat),
    };
  });
}

/** @type {(view: View, table: Table, howToWin?: string) => void} */
export function openSheet(view, table, howToWin) {
  const columns = scorers(view, table);
  /** @type {(heading: string | number, pointsOf: (seat: string) => number) => HTMLElement} */
  const row = (heading, pointsOf) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, heading),
      columns.map(({ seat, isMine }) => el("td", { class: isMine && "mine" }, figure(pointsOf(seat)))),
    );
  const names = columns.map(({ name, isMine }) =>
    el("th", { scope: "col", class: isMine && "mine", title: name }, el("bdi", {}, name)),
  );
  const deals = /** @type {Points[]} */ (view.sheet).map((deal, index) =>
    row(index + 1, (seat) => deal[seat] ?? 0),
  );
  const sheet = el(
    "table",
    { class: "score-sheet" },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, pgettext("cards", "Deal")), names)),
    el("tbody", {}, deals),
    el(
      "tfoot",
      {},
      row(gettext("Total"), (seat) => totalOf(view, seat)),
    ),
  );
  const note = view.lowestWins ? gettext("The lowest total wins.") : gettext("The highest total wins.");
  const end = view.target && !view.deals && interpolate(gettext("The match is played to %(target)s."), view);
  const body = el(
    "div",
    { class: "dialog-body stack" },
    sheet,
    el("p", { class: "help" }, end, " ", howToWin ?? note),
  );
  openDialog(gettext("Score sheet"), body);
}
