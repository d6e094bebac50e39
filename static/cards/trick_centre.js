// The middle of a trick game's table: the trick, and before it what the bids or the gifts need.

import { el, icon } from "../dom.js";
import { gettext, interpolate, pgettext } from "../i18n.js";
import { cardFace, fan } from "./faces.js";
import { gatherTo, travelFrom } from "./motion.js";
import { cardName } from "./names.js";

/**
 * @import { Card, View } from "./cards.js"
 * @import { Seats } from "./seats.js"
 * @import { Table } from "./table.js"
 * @typedef {{ seat: string, card: Card }} Laid
 */

/** @type {Record<string, string>} */
const GIFTS = {
  left: gettext("Cards go to the left"),
  right: gettext("Cards go to the right"),
  across: gettext("Cards go across"),
};

/** @param {View} view */
function bidding({ trump, bids, counts }) {
  const bid = Object.values(bids ?? {}).reduce((sum, tricks) => sum + tricks, 0);
  const tricks = Math.max(...Object.values(counts));
  return [
    trump && el("figure", { class: "turned-up" }, fan([trump]), el("figcaption", {}, gettext("Trumps"))),
    el("p", { class: "headline" }, pgettext("tricks", "Bidding")),
    el("p", { class: "small" }, interpolate(gettext("Tricks bid: %(bid)s of %(tricks)s"), { bid, tricks })),
  ];
}

/** @param {View} view */
function passing({ gift: { direction, given } }) {
  return [
    given?.length ? fan(given) : el("span", { class: ["gift-arrow", direction] }, icon("forward")),
    el("p", { class: "headline" }, GIFTS[direction]),
    given?.length > 0 && el("p", { class: "small" }, gettext("Waiting for the others")),
  ];
}

/**
 * What stands in the middle while no card lies there.
 * @param {View} view
 */
export function trickNotice(view) {
  if (view.trick.length) return null;
  if (view.phase === "bidding") return bidding(view);
  return view.phase === "passing" && view.gift && passing(view);
}

/** @type {(table: Table, place: HTMLElement, seats: Seats) => (view: View) => void} */
export function trickCentre(table, trick, seats) {
  const lying = /** @type {Map<string, HTMLElement>} */ (new Map());
  let isFirst = true;

  /** @param {Laid} laid */
  function lay({ seat, card }) {
    const angle = 2 * Math.PI * seats.turnOf(seat);
    const name = table.name(seat);
    const attributes = {
      class: "laid",
      role: "img",
      "aria-label": `${name}: ${cardName(card)}`,
      "--x": -Math.sin(angle).toFixed(3),
      "--y": Math.cos(angle).toFixed(3),
    };
    const element = el("div", attributes, cardFace(card), el("bdi", {}, name));
    // Nearer cards lie on top, which leaves every card's upper corner in sight.
    element.style.zIndex = String(Math.round(10 + 10 * Math.cos(angle)));
    trick.append(element);
    if (!isFirst) travelFrom(element, seats.homeOf(seat));
    return element;
  }

  return (view) => {
    const now = new Map(/** @type {Laid[]} */ (view.trick).map((laid) => [JSON.stringify(laid), laid]));
    const taker = view.lastTrick?.seat;
    const taken = view.lastTrick?.cards.map((/** @type {Laid} */ laid) => JSON.stringify(laid)) ?? [];
    for (const [key, element] of lying) {
      if (now.has(key)) continue;
      lying.delete(key);
      if (taken.includes(key)) gatherTo(element, seats.homeOf(taker));
      else element.remove();
    }
    const isWhole = now.size === Object.keys(view.counts).length;
    for (const [key, laid] of now) {
      const element = lying.get(key) ?? lay(laid);
      lying.set(key, element);
      element.classList.toggle("taking", isWhole && laid.seat === taker);
    }
    trick.classList.toggle("whole", isWhole);
    isFirst = false;
  };
}
