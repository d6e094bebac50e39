// The chart of a player's prospects through one deal, with a dot for each decision.

/** @import { Review } from "gamehall-client" */
import { el, svg } from "../dom.js";
import { gettext } from "../i18n.js";

/** @typedef {Review["decisions"][number]} Decision */

/**
 * How high each decision stands, from 0 to 1, before its move and after it. One that was not measured stands
 * level with its neighbour.
 * @type {(decisions: Decision[], unit: Review["unit"]) => [number, number][]}
 */
function heights(decisions, unit) {
  let latest = decisions.find(({ prospects }) => prospects !== null)?.prospects ?? 0;
  const worths = decisions.map(({ prospects, loss }) => {
    const before = prospects ?? latest;
    latest = prospects === null ? before : before - loss;
    return [before, latest];
  });
  const [low, high] = unit === "chance" ? [0, 1] : [Math.min(...worths.flat()), Math.max(...worths.flat())];
  // A deal in which little happened stays nearly level, instead of being blown up to the chart's height.
  const span = Math.max(high - low, { chance: 1, levels: 3, points: 6 }[unit]);
  const scaled = (/** @type {number} */ worth) =>
    Math.max(0, Math.min(1, 0.5 + (worth - (low + high) / 2) / span));
  return worths.map(([before, after]) => [scaled(before), scaled(after)]);
}

/**
 * @param {Decision[]} decisions
 * @param {Review["unit"]} unit
 * @param {(decision: Decision, attributes: object) => HTMLElement} buttonFor
 */
export function chart(decisions, unit, buttonFor) {
  const levels = heights(decisions, unit);
  const across = (/** @type {number} */ index) => (100 * (index + 0.5)) / decisions.length;
  const down = (/** @type {number} */ height) => 100 * (1 - height);
  const corners = levels.flatMap((pair, index) => pair.map((height) => `${across(index)},${down(height)}`));
  const line = `0,${down(levels[0][0])} ${corners.join(" ")} 100,${down(levels[levels.length - 1][1])}`;
  const drawing = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
    svg("polygon", { points: `0,100 ${line} 100,100` }),
    svg("polyline", { points: line }),
  );
  const dots = decisions.map((each, index) => buttonFor(each, { "--height": levels[index][1] }));
  const caption =
    unit === "chance"
      ? gettext("Chance of winning, move by move")
      : gettext("Prospects in this deal, move by move");
  return [el("figcaption", { class: "muted" }, caption), el("div", { class: "plot" }, drawing, dots)];
}
