// What stands in the middle in place of a play: the tribute as it happens, an inherited lead, and a deal's end.

import { fan } from "../cards/faces.js";
import { el } from "../dom.js";
import { gettext, interpolate, pgettext } from "../i18n.js";
import { describeGain, REFUSAL } from "./names.js";

/**
 * @import { Card, View } from "../cards/cards.js"
 * @import { Table } from "../cards/table.js"
 * @typedef {{ seat: string, paid: Card | null, to: string | null, returned: Card | null }} Tribute
 */

const headline = (/** @type {string} */ text) => el("p", { class: "headline" }, text);
const small = (/** @type {string} */ text) => el("p", { class: "small" }, text);

/**
 * Each card lies over the name of its giver.
 * @type {(tribute: Tribute, table: Table) => HTMLElement}
 */
function exchange({ seat, paid, to, returned }, table) {
  /** @type {(giver: string | null, card: Card | null) => HTMLElement} */
  const gift = (giver, card) =>
    el(
      "div",
      { class: "gift" },
      card ? fan([card]) : el("i", { class: "awaited" }),
      el("bdi", {}, giver ? table.name(giver) : "?"),
    );
  return el(
    "div",
    { class: "exchange" },
    gift(seat, paid),
    el("span", { "aria-hidden": true }, "⇄"),
    gift(to, returned),
  );
}

/** @type {(view: View, table: Table) => HTMLElement[] | null} */
export function notice(view, table) {
  if (view.phase === "paused") {
    const outcome = view.isPassed ? gettext("A is passed!") : null;
    const gain = describeGain(view.sheet.at(-1), table);
    return [el("div", { class: "deal-end" }, headline(outcome ?? gain), outcome && small(gain))];
  }
  const [mover] = table.state.toMove;
  const leads =
    mover === table.seat
      ? gettext("You lead")
      : interpolate(gettext("%(name)s leads"), { name: table.name(mover) });
  if (view.isOpening && view.isRefused) return [headline(leads), small(REFUSAL)];
  if (view.isOpening && view.tributes.length) {
    /** @type {Record<string, string>} */
    const titles = { tribute: pgettext("Guandan", "Tribute"), return: gettext("Returning a card") };
    const exchanges = view.tributes.map((/** @type {Tribute} */ each) => exchange(each, table));
    return [headline(titles[view.phase] ?? leads), el("div", { class: "exchanges" }, exchanges)];
  }
  const latest = table.events.filter(({ kind }) => kind === "play").at(-1);
  const isInherited = mover && !view.lastPlay && view.out.includes(latest?.seat);
  return isInherited ? [headline(leads), small(gettext("The partner is out, and hands on the lead."))] : null;
}
