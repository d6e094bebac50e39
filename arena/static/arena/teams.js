// What the teams are called, and the shapes that tell them apart without colour.

/** @import { Fighter, Options, Table, View } from "./types.js" */
import { el } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";

/**
 * A disc for blue and a diamond for red, as on the field.
 * @param {number} team
 */
export const emblem = (team) => el("span", { class: "emblem", "data-team": team, "aria-hidden": true });

/**
 * The fighter in a seat that is known to play.
 * @param {View} view
 * @param {string | null} seat
 */
export const fighterIn = (view, seat) =>
  /** @type {Fighter} */ (view.fighters.find((each) => each.seat === seat));

/** @param {Table} table */
export const optionsOf = (table) => /** @type {Options} */ (table.state.room.options);

/** @type {(number: number, winner?: number | null) => string} */
export function roundVerdict(number, winner) {
  /** @type {Record<number, string>} */
  const sentences = { 1: gettext("Blue wins round %(number)s"), 2: gettext("Red wins round %(number)s") };
  return interpolate(sentences[winner ?? 0] ?? gettext("Round %(number)s is a draw"), { number });
}
