// The board of classic Dou Dizhu: the card table, with bidding, the kitty, the stake and the card counter.

import { BIG_JOKER, SMALL_JOKER } from "../cards/cards.js";
import { describeClimbing } from "../cards/climbing.js";
import { fan } from "../cards/faces.js";
import { cardNames, indexOf, valueName } from "../cards/names.js";
import { createCardTable, fact } from "../cards/table.js";
import { el } from "../dom.js";
import { nameOf } from "../doudizhu/names.js";
import { douDizhu } from "../doudizhu/particulars.js";
import { gettext, interpolate, ngettext } from "../i18n.js";

/**
 * @import { View } from "../cards/cards.js"
 * @import { CardScript } from "../cards/table.js"
 */

const KITTY_SIZE = 3;
const REDEAL = gettext("Nobody bid, so the cards are dealt again.");

/** @param {number} points */
const bidName = (points) => (points ? interpolate(gettext("Bid %(points)s"), { points }) : gettext("No bid"));

/** @type {CardScript["describe"]} */
export function describe(event, table) {
  const holes = { name: table.name(event.seat), points: event.points, cards: cardNames(event.kitty ?? []) };
  if (event.kind === "redeal") return REDEAL;
  if (event.kind === "landlord")
    return interpolate(gettext("%(name)s is the landlord for %(points)s, and takes: %(cards)s"), holes);
  if (event.kind !== "bid") return describeClimbing(event, table, nameOf);
  return interpolate(
    event.points ? gettext("%(name)s bids %(points)s.") : gettext("%(name)s does not bid."),
    holes,
  );
}

/** @param {{ cardCounter?: boolean }} options */
export function describeOptions({ cardCounter }) {
  return [cardCounter && gettext("Card counter")];
}

/**
 * The sum behind the scores.
 * @type {CardScript["describeResult"]}
 */
export function describeResult({ reason }, { state: { view } }) {
  if (reason !== "won") return null;
  const factors = [
    bidName(view.bid),
    view.bombs &&
      interpolate(ngettext("%(factor)s for %(count)s bomb", "%(factor)s for %(count)s bombs", view.bombs), {
        factor: 2 ** view.bombs,
        count: view.bombs,
      }),
    view.spring && gettext("2 for a spring"),
  ];
  const sentence = gettext(
    "%(sum)s makes a stake of %(stake)s. The landlord wins or loses two stakes, each peasant one.",
  );
  return interpolate(sentence, { sum: factors.filter(Boolean).join(" × "), stake: view.stake });
}

/** @param {Record<number, number>} unseen */
function counter(unseen) {
  const values = Object.keys(unseen).map(Number).reverse();
  const headings = values.map((value) =>
    value < SMALL_JOKER
      ? el("th", {}, indexOf(value))
      : el("th", { class: value === BIG_JOKER && "red", "aria-label": valueName(value) }, "★"),
  );
  const counts = values.map((value) => el("td", { class: !unseen[value] && "gone" }, unseen[value]));
  const attributes = { class: "counter", "aria-label": gettext("Cards that you have not seen") };
  return el("table", attributes, el("tr", {}, headings), el("tr", {}, counts));
}

function kittyBacks() {
  const backs = Array.from({ length: KITTY_SIZE }, () => el("i", { class: "card-back" }));
  return el(
    "div",
    { class: "kitty-backs", role: "img", "aria-label": gettext("The kitty, face down") },
    backs,
  );
}

/** @param {View} view */
function facts({ kitty, bid, multiplier, counter: unseen }) {
  return [
    kitty.length > 0 && el("div", { class: "kitty" }, fan(kitty)),
    bid > 0 && fact(bidName(bid), el("strong", { title: gettext("Multiplier") }, `×${multiplier}`)),
    unseen && counter(unseen),
  ];
}

/** @type {CardScript["createBoard"]} */
export function createBoard(root, table) {
  const shared = douDizhu(table);
  return createCardTable(root, table, {
    ...shared,
    facts,
    label: (move) => (move.kind === "bid" ? bidName(move.points) : shared.label(move)),
    said: (view, seat) =>
      view.phase === "bidding" ? seat in view.bids && bidName(view.bids[seat]) : shared.said(view, seat),
    tags: (view, seat) => [
      view.landlord &&
        (seat === view.landlord
          ? { text: gettext("Landlord"), tone: "brass" }
          : { text: gettext("Peasant") }),
      ...(view.landlord ? shared.tags(view, seat) : []),
    ],
    notice: ({ phase }) =>
      phase === "bidding" && [
        kittyBacks(),
        el("p", { class: "headline" }, gettext("Bidding")),
        table.events.at(-1)?.kind === "redeal" && el("p", { class: "small" }, REDEAL),
      ],
  });
}
