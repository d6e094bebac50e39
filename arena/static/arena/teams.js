// What the teams are called, and the shapes that tell them apart without colour.

import { el } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";

/** A disc for blue and a diamond for red, as on the field. */
export const emblem = (team) => el("span", { class: "emblem", "data-team": team, "aria-hidden": true });

export const fighterIn = (view, seat) => view.fighters.find((fighter) => fighter.seat === seat);

export function roundVerdict(number, winner) {
  const sentences = { 1: gettext("Blue wins round %(number)s"), 2: gettext("Red wins round %(number)s") };
  return interpolate(sentences[winner] ?? gettext("Round %(number)s is a draw"), { number });
}
