// A party's points in words. A duplicate round makes them fractions.

import { gettext, interpolate } from "../i18n.js";

/** @param {number} points */
export const shownPoints = (points) => points.toLocaleString(document.documentElement.lang);

/** @param {number | null | undefined} share Known once the round is over. */
export function duplicateVerdict(share) {
  return typeof share === "number"
    ? interpolate(gettext("You earned %(points)s out of 1 with your cards."), { points: shownPoints(share) })
    : gettext("Your points come when every table has finished.");
}
