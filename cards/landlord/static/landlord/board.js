// The board of classic Dou Dizhu: the card table, with bidding, the kitty, the stake and the house rules.

import { BIG_JOKER, byValue, SMALL_JOKER } from "../cards/cards.js";
import { fan } from "../cards/faces.js";
import { indexOf, valueName } from "../cards/names.js";
import { createCardTable, fact } from "../cards/table.js";
import { openDialog } from "../dialogs.js";
import { el, icon } from "../dom.js";
import { Kind } from "../doudizhu/combinations.js";
import { douDizhu } from "../doudizhu/particulars.js";
import { gettext, pgettext } from "../i18n.js";
import { receipt } from "./receipt.js";
import { readingsOf } from "./wilds.js";
import { answerName, bidName, callName, doubleName, madeBy, REDEAL } from "./words.js";

export { describe } from "./words.js";

/**
 * @import { Card, View } from "../cards/cards.js"
 * @import { CardScript, Table, Tag } from "../cards/table.js"
 */

const KITTY_SIZE = 3;
/** @type {number[]} With wild cards, `legal` lists only one choice of these types' extra cards. */
const CARRYING = [
  Kind.TRIO_WITH_SINGLE,
  Kind.TRIO_WITH_PAIR,
  Kind.PLANE_WITH_SINGLES,
  Kind.PLANE_WITH_PAIRS,
  Kind.FOUR_WITH_SINGLES,
  Kind.FOUR_WITH_PAIRS,
];

/** @type {CardScript["describeResult"]} */
export function describeResult({ reason }, table) {
  const { settlement, deals } = table.state.view;
  return reason === "won" && deals === 1 && settlement ? receipt(settlement, table) : null;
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

/** @type {(view: View, robs: boolean) => (Node | false | null)[]} */
function facts({ kitty, bid, multiplier, stake, wild, openHands, counter: unseen }, robs) {
  const isOpen = Object.keys(openHands).length > 0;
  const eye =
    isOpen &&
    el("span", { class: "open-mark", role: "img", "aria-label": gettext("Open hand") }, icon("eye"));
  return [
    kitty.length > 0 && el("div", { class: "kitty" }, fan(kitty)),
    wild && fact(pgettext("Dou Dizhu", "Wild"), el("strong", {}, indexOf(wild))),
    bid > 0 &&
      (robs
        ? fact(pgettext("Dou Dizhu", "Stake"), el("strong", {}, stake), eye)
        : fact(bidName(bid), el("strong", { title: gettext("Multiplier") }, `×${multiplier}`), eye)),
    unseen && counter(unseen),
  ];
}

/** @type {(view: View, table: Table) => (Node | false)[] | false} */
function notice({ phase, landlord }, table) {
  const headline = (/** @type {string} */ text) => el("p", { class: "headline" }, text);
  if (phase === "paused") return !landlord && [headline(gettext("Nobody bid"))];
  if (phase === "doubling") return [headline(gettext("Doubling"))];
  const isRedeal = table.events.at(-1)?.kind === "redeal";
  return (
    phase === "bidding" && [
      kittyBacks(),
      headline(gettext("Bidding")),
      isRedeal && el("p", { class: "small" }, REDEAL),
    ]
  );
}

/** @type {(view: View, robs: boolean) => string | false} */
function question({ phase, bid }, robs) {
  if (phase === "doubling") return gettext("Double what you win or lose?");
  if (phase !== "bidding") return false;
  if (!robs) return gettext("Your turn: bid to be the landlord, or pass");
  return bid ? gettext("Rob, for twice the stake?") : gettext("Call to be the landlord?");
}

/** @type {(view: View, seat: string, robs: boolean) => string | false} */
function bidOf({ bids }, seat, robs) {
  if (!(seat in bids)) return false;
  const earlier = Object.values(bids).slice(0, Object.keys(bids).indexOf(seat));
  return robs ? callName(bids[seat] > 0, earlier.some(Boolean)) : bidName(bids[seat]);
}

/** @type {(view: View, seat: string) => (Tag | false)[]} */
const roleTags = ({ landlord, doubles }, seat) => [
  seat === landlord ? { text: gettext("Landlord"), tone: "brass" } : { text: gettext("Peasant") },
  doubles[seat] && { text: "×2", spoken: doubleName(true), tone: "bad" },
];

/** @type {CardScript["createBoard"]} */
export function createBoard(root, table) {
  const wild = () => table.state.view?.wild ?? null;
  const robs = () => table.state.room.options.bidding === "rob";
  const isWild = (/** @type {Card} */ card) => card.value === wild();
  const shared = douDizhu(table, {
    madeBy: (play) => madeBy(play, wild()),
    readingsOf: (cards) => readingsOf(cards, wild()),
    compare: (one, other) => Number(isWild(one)) - Number(isWild(other)) || byValue(one, other),
    isWild,
  });

  /** @param {View} view */
  function lastDealTool({ settlement }) {
    const label = gettext("The last deal's score");
    const open = () =>
      openDialog(label, el("div", { class: "dialog-body" }, receipt(table.state.view.settlement, table)));
    return settlement && { label, icon: "undo", open };
  }

  return createCardTable(root, table, {
    ...shared,
    facts: (view) => facts(view, robs()),
    tools: (view) => [view.deals > 1 && lastDealTool(view)],
    mark: (_, card) => isWild(card) && pgettext("Dou Dizhu", "wild"),
    notice: (view) => notice(view, table),
    label: (move) => answerName(move, table.state.view.bid > 0) ?? shared.label(move),
    prompt: (view, turn) => question(view, robs()) || shared.prompt(view, turn),
    isUseful: (view, card, plays) =>
      isWild(card) ||
      plays.some(({ as }) => CARRYING.includes(as?.type)) ||
      shared.isUseful(view, card, plays),
    said(view, seat) {
      if (view.phase === "bidding") return bidOf(view, seat, robs());
      const isFresh = view.phase === "doubling" || (seat !== table.seat && view.plays.length === 0);
      if (seat in view.doubles && isFresh) return doubleName(view.doubles[seat]);
      return view.phase === "playing" && shared.said(view, seat);
    },
    tags: (view, seat) => [...(view.landlord ? roleTags(view, seat) : []), ...shared.tags(view, seat)],
  });
}
