// A deal's score, line by line.

import { el } from "../dom.js";
import { gettext, interpolate, ngettext, pgettext } from "../i18n.js";

/**
 * @import { wire } from "gamehall-client"
 * @import { Table } from "../cards/table.js"
 */

/** @type {(text: string, figure: string | number, look?: string) => HTMLElement} */
const line = (text, figure, look) =>
  el("span", { class: look }, el("span", {}, text), " ", el("b", {}, figure));

/** @type {(count: number, text: string) => HTMLElement | false} */
const doubling = (count, text) => count > 0 && line(interpolate(text, { count }), `×${2 ** count}`);

/** @type {(settlement: wire.Settlement, table: Table) => HTMLElement} */
export function receipt(
  { landlord, bid, robberies, openHand, bombs, spring, stake, doubled, points },
  table,
) {
  /** @param {string} peasant */
  function payment(peasant) {
    const [payer, payee] = (points[peasant] < 0 ? [peasant, landlord] : [landlord, peasant]).map((seat) =>
      table.name(seat),
    );
    const text = doubled.includes(peasant)
      ? gettext("%(payer)s pays %(payee)s, doubled")
      : gettext("%(payer)s pays %(payee)s");
    return line(interpolate(text, { payer, payee }), Math.abs(points[peasant]));
  }

  return el(
    "span",
    { class: "receipt" },
    line(pgettext("Dou Dizhu", "Bid"), bid / 2 ** robberies),
    doubling(robberies, ngettext("%(count)s robbery", "%(count)s robberies", robberies)),
    doubling(Number(openHand), gettext("Open hand")),
    doubling(bombs, ngettext("%(count)s bomb", "%(count)s bombs", bombs)),
    doubling(Number(spring), pgettext("Dou Dizhu", "Spring")),
    line(pgettext("Dou Dizhu", "Stake"), stake, "sum"),
    doubling(Number(doubled.includes(landlord)), gettext("The landlord doubled")),
    Object.keys(points)
      .filter((seat) => seat !== landlord)
      .map(payment),
  );
}
