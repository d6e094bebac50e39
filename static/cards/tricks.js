// The particulars that trick games share: one card each, round the middle, with bids and tricks by each seat.

import { openDialog } from "../dialogs.js";
import { el } from "../dom.js";
import { gettext, interpolate, ngettext, pgettext } from "../i18n.js";
import { fan, suitSign } from "./faces.js";
import { scoreTags, signed } from "./sheet.js";
import { fact } from "./table.js";
import { trickCentre, trickNotice } from "./trick_centre.js";
import { moveName, SUITS } from "./trick_words.js";

/**
 * @import { View } from "./cards.js"
 * @import { Particulars, Table, Tag } from "./table.js"
 * @import { Laid } from "./trick_centre.js"
 */

const BAGS_A_PENALTY = 10;

/** @param {Table} table */
function openLastTrick(table) {
  const { seat: taker, cards } = table.state.view.lastTrick ?? {};
  if (!taker) return;
  const shown = /** @type {Laid[]} */ (cards).map(({ seat, card }) =>
    el("li", { class: seat === taker && "taking" }, fan([card]), el("bdi", {}, table.name(seat))),
  );
  const sentence = interpolate(gettext("%(name)s takes the trick."), { name: table.name(taker) });
  const body = [el("ol", { class: "last-trick felt" }, shown), el("p", {}, sentence)];
  openDialog(gettext("Last trick"), el("div", { class: "dialog-body stack" }, body));
}

/** @type {(points: number, lowestWins: boolean) => Tag | false} */
const pointsTag = (points, lowestWins) =>
  points !== 0 && {
    text: signed(points),
    spoken: interpolate(gettext("Points in this deal: %(points)s"), { points }),
    tone: points > 0 === lowestWins ? "bad" : "good",
  };

/**
 * A seat's tricks against its bid. Where nobody bids, it is the points that the seat has taken, or its tricks.
 * @type {(view: View, seat: string, table: Table) => Tag | false}
 */
function progress(view, seat, table) {
  const [won, bid, points] = [view.tricks?.[seat] ?? 0, view.bids?.[seat], view.points?.[seat]];
  if (bid === undefined) {
    if (view.points) return view.sheet?.length < view.dealNumber && pointsTag(points, view.lowestWins);
    return (
      won > 0 && { text: interpolate(ngettext("%(count)s trick", "%(count)s tricks", won), { count: won }) }
    );
  }
  const isNil = bid === 0 && view.nil;
  const nil = view.blind?.includes(seat) ? gettext("Blind nil") : gettext("Nil");
  if (view.phase === "bidding") return { text: isNil ? nil : moveName({ kind: "bid", tricks: bid }, table) };
  return {
    text: `${won} / ${isNil ? gettext("Nil") : bid}`,
    spoken: interpolate(gettext("Tricks won: %(won)s. Bid: %(bid)s."), { won, bid }),
    tone: won === bid ? "good" : won < bid ? "plain" : isNil || !view.sides ? "bad" : "good",
  };
}

/** @type {(view: View, table: Table) => Node | false} */
function bagsFact(view, table) {
  const taken = view.stats?.[table.seat ?? ""]?.bags;
  const bags = table.state.room.options.bagPenalty ? taken % BAGS_A_PENALTY : taken;
  return bags > 0 && fact(interpolate(ngettext("%(count)s bag", "%(count)s bags", bags), { count: bags }));
}

/**
 * @param {Table} table
 * @returns {Particulars}
 */
export function tricks(table) {
  return {
    look: "tricks",
    isClockwise: true,
    most: 1,
    label: (move) => moveName(move, table),
    centre: (place, seats) => trickCentre(table, place, seats),
    notice: trickNotice,
    tools: (view) => [
      view.lastTrick && { label: gettext("Last trick"), icon: "undo", open: () => openLastTrick(table) },
    ],

    prompt({ gift, trick, hand }, { giftSize: count, choices }) {
      if (count && gift?.to) {
        const sentence = ngettext(
          "Give %(count)s card to %(name)s",
          "Give %(count)s cards to %(name)s",
          count,
        );
        return interpolate(sentence, { count, name: table.name(gift.to) });
      }
      if (choices.some(({ kind }) => kind === "blind")) return gettext("Bid nil before you see your cards?");
      if (choices.some(({ tricks }) => tricks !== undefined))
        return gettext("How many tricks will you take?");
      if (count || choices.length) return null;
      if (!trick.length) return gettext("Your turn to lead");
      const { suit } = trick[0].card;
      const canFollow = hand.some((card) => card.suit === suit);
      return canFollow && interpolate(gettext("Your turn. Suit led: %(suit)s"), { suit: SUITS[suit] });
    },

    whyNot({ trick, hand }, [card]) {
      const suit = trick[0]?.card.suit;
      if (!trick.length) return gettext("That card cannot be led now");
      const mustFollow = card.suit !== suit && hand.some((each) => each.suit === suit);
      return mustFollow && interpolate(gettext("You must follow suit: %(suit)s"), { suit: SUITS[suit] });
    },

    facts: (view) => [
      typeof view.trumpSuit === "number" &&
        fact(
          suitSign(view.trumpSuit),
          gettext("Trumps"),
          el("span", { class: "visually-hidden" }, SUITS[view.trumpSuit]),
        ),
      bagsFact(view, table),
    ],

    corner: (view, seat) =>
      view.bids &&
      seat === view.dealer &&
      el(
        "span",
        { class: "dealer", role: "img", title: gettext("Dealer"), "aria-label": gettext("Dealer") },
        pgettext("dealer's button", "D"),
      ),

    tags(view, seat) {
      const isPartner =
        seat !== table.seat && view.sides && view.sides[seat] === view.sides[table.seat ?? ""];
      return [
        progress(view, seat, table),
        ...scoreTags(view, seat),
        isPartner && { text: gettext("Partner"), tone: "quiet" },
      ];
    },
  };
}
