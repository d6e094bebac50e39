// Holding 27 cards: stacks by value, groups that the player sets aside, and buttons that find straight flushes.

import { areSame, pick, SMALL_JOKER, stacksOf } from "../cards/cards.js";
import { suitSign } from "../cards/faces.js";
import { button } from "../cards/moves.js";
import { highOnLeft } from "../cards/preferences.js";
import { el } from "../dom.js";
import { gettext } from "../i18n.js";
import { isWild, readings, straightFlushes } from "./combinations.js";

/**
 * @import { Card } from "../cards/cards.js"
 * @import { Hand } from "../cards/hand.js"
 * @import { Particulars, Table } from "../cards/table.js"
 */

const STORED = "guandan:groups";
const LARGEST_GROUP = 10;
const FLUSHES = [
  gettext("Straight flush in hearts"),
  gettext("Straight flush in diamonds"),
  gettext("Straight flush in clubs"),
  gettext("Straight flush in spades"),
];

/**
 * @param {Table} table
 * @returns {Pick<Particulars, "columns" | "groupOf" | "extras">}
 */
export function arranging(table) {
  /** Of the hand's own card objects, which tell equal cards apart. */
  let groups = /** @type {Card[][]} */ ([]);
  let deal = "";
  const groupOf = (/** @type {Card} */ card) => groups.find((group) => group.includes(card));

  /**
   * Drop what has left the hand. In a new deal, or after a reload, take up what the browser kept of that deal.
   * @param {Card[]} held
   */
  function follow(held) {
    const { room, view } = table.state;
    const now = JSON.stringify([room.roomId, room.gamesStarted, view.dealNumber, table.seat]);
    if (deal !== now) {
      const stored = JSON.parse(localStorage.getItem(STORED) ?? "{}");
      groups = [];
      for (const group of stored.deal === now ? stored.groups : [])
        groups.push(
          pick(
            group,
            held.filter((card) => !groupOf(card)),
          ),
        );
      deal = now;
    }
    groups = groups
      .map((group) => group.filter((card) => held.includes(card)))
      .filter(({ length }) => length > 1);
    localStorage.setItem(STORED, JSON.stringify({ deal, groups }));
  }

  /** @param {Card[]} held */
  function columns(held) {
    if (!held.length) return [];
    follow(held);
    // The jokers share a stack, which leaves every column a little wider.
    const stacks = stacksOf(held.filter((card) => !groupOf(card)));
    const [jokers, ...moreJokers] = stacks.filter(([{ value }]) => value >= SMALL_JOKER);
    jokers?.push(...moreJokers.flat());
    const loose = stacks.filter((stack) => !moreJokers.includes(stack)).map(wildsInFront);
    return highOnLeft.isOn ? [...groups, ...loose] : [...loose, ...groups];
  }

  /** @param {Card[]} stack */
  function wildsInFront(stack) {
    const wild = (/** @type {Card} */ card) => Number(isWild(card, table.state.view.level));
    return stack.sort((one, other) => wild(other) - wild(one));
  }

  /** @param {Card[]} cards */
  const areGrouped = (cards) => cards.length > 0 && cards.every(groupOf);

  /** @param {Hand} hand */
  function regroup(hand) {
    const chosen = hand.selected;
    const added = areGrouped(chosen) ? [] : (readings(chosen, table.state.view.level)[0]?.cards ?? chosen);
    groups = [...groups.map((group) => group.filter((card) => !chosen.includes(card))), added];
    hand.select([]);
    hand.arrange();
  }

  /** @type {(hand: Hand, suit: number) => Card[][]} */
  function flushesIn(hand, suit) {
    const loose = hand.cards.filter((card) => !groupOf(card));
    const flushes = straightFlushes(loose, suit, table.state.view.level);
    return flushes.filter((flush) => flush === flushes.find((other) => areSame(other, flush)));
  }

  /**
   * Each press chooses the suit's next straight flush, and one more puts the cards back.
   * @type {(hand: Hand, suit: number) => void}
   */
  function chooseFlush(hand, suit) {
    const flushes = flushesIn(hand, suit);
    hand.select(flushes[flushes.findIndex((flush) => areSame(flush, hand.selected)) + 1] ?? []);
  }

  /** @type {Required<Particulars>["extras"]} */
  function extras(place, hand, refresh) {
    /** @type {(attributes: object, action: () => void, label?: Node) => HTMLElement} */
    function control(attributes, action, label) {
      const press = () => {
        action();
        refresh();
      };
      return button(attributes, press, label);
    }

    const suits = FLUSHES.map((title, suit) =>
      control({ class: "flush", title, "aria-label": title }, () => chooseFlush(hand, suit), suitSign(suit)),
    );
    const grouper = control({}, () => regroup(hand));
    const caption = el("span", { "aria-hidden": true }, gettext("Straight flush"));
    place.append(el("div", { class: "flushes" }, caption, suits), grouper);

    return () => {
      const { length } = hand.selected;
      for (const [suit, each] of suits.entries())
        each.setAttribute("aria-disabled", String(!flushesIn(hand, suit).length));
      grouper.setAttribute("aria-disabled", String(length < 2 || length > LARGEST_GROUP));
      grouper.textContent = areGrouped(hand.selected) ? gettext("Put back") : gettext("Set aside");
      place.hidden = !hand.cards.length;
    };
  }

  return { columns, groupOf, extras };
}
