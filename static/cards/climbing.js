// The particulars that climbing games share: each play must beat the last, and the play to beat lies by the hand.

import { el } from "../dom.js";
import { gettext, interpolate, ngettext, pgettext } from "../i18n.js";
import { announce } from "../toasts.js";
import { byValue, stacksOf } from "./cards.js";
import { fan } from "./faces.js";
import { travelFrom } from "./motion.js";
import { cardNames, plainWords } from "./names.js";
import { pack, refill } from "./seats.js";
import { scoreTags } from "./sheet.js";

/**
 * @import { Card, GameEvent, Move, Play, View } from "./cards.js"
 * @import { Particulars, Table } from "./table.js"
 * @typedef {(play: any) => string} PlayNamer Names a play, a move or an event, each of which has `cards`.
 */

// More cards than these are stacked by value on an upright phone, so that each stays wide enough for a thumb.
const MOST_IN_A_NARROW_ROW = 11;
const FEW_CARDS = 2;

/** @type {PlayNamer} */
const listCards = ({ cards }) => cardNames(cards);

/** @param {number} count */
const cardsLeft = (count) =>
  interpolate(ngettext("%(count)s card left!", "%(count)s cards left!", count), { count });

/**
 * The log's sentence for an event.
 * @param {GameEvent} event
 * @param {Table} table
 */
export function describeClimbing(event, table, nameOf = listCards) {
  const name = table.name(event.seat);
  if (event.kind === "pass") return interpolate(gettext("%(name)s passes."), { name });
  if (event.kind !== "play") return plainWords(event, table);
  return interpolate(gettext("%(name)s plays: %(play)s"), { name, play: nameOf(event) });
}

/** @type {(view: View, table: Table) => Play | null} */
export const playToBeat = ({ lastPlay }, table) => (lastPlay?.seat === table.seat ? null : lastPlay);

/**
 * @param {Table} table
 * @param {object} [plays]
 * @param {PlayNamer} [plays.nameOf]
 * @param {(play: any) => boolean} [plays.isBomb]
 * @param {Particulars["compare"]} [plays.compare]
 * @param {Particulars["isWild"]} [plays.isWild]
 * @returns {Particulars & Required<Pick<Particulars, "judge" | "prompt" | "said" | "tags">>}
 */
export function climbing(
  table,
  { nameOf = listCards, isBomb = () => false, compare = byValue, isWild } = {},
) {
  /** A trio lies before what it carries. A play with a reading is in order already, each wild card in its place. */
  const laidOut = (/** @type {Play} */ { cards, as }) =>
    as
      ? cards
      : stacksOf([...cards].sort(compare))
          .sort((one, other) => other.length - one.length)
          .flat();

  /** @param {Play} play */
  function pile(play) {
    const caption = el(
      "figcaption",
      {},
      el("bdi", {}, table.name(play.seat)),
      el("strong", {}, nameOf(play)),
    );
    return el("figure", { class: ["play", isBomb(play) && "explosive"] }, fan(laidOut(play)), caption);
  }

  /** @param {View} view */
  function notice(view) {
    const [leader] = table.state.toMove;
    if (!leader || !table.isPlaying || (view.phase ?? "playing") !== "playing") return [];
    const leads =
      leader === table.seat
        ? gettext("You lead")
        : interpolate(gettext("%(name)s leads"), { name: table.name(leader) });
    // A free lead clears the table and the passes at once, which would hide why it came.
    const why = table.events.at(-1)?.kind === "pass" && gettext("Everyone else passed.");
    return [el("p", { class: "headline" }, leads), why && el("p", { class: "small" }, why)];
  }

  return {
    look: "climbing",
    isClockwise: false,
    compare,
    isBomb,
    isWild,
    mark: (_, card) => Boolean(isWild?.(card)) && pgettext("card", "wild"),
    columns: (cards, isUpright) =>
      isUpright && cards.length > MOST_IN_A_NARROW_ROW ? stacksOf(cards) : cards.map((card) => [card]),
    mayPass: (view) => Boolean(playToBeat(view, table)),
    // `legal` may list just one choice of suits for each play, so the server has the last word.
    isUseful: () => true,
    judge: (_, cards) => ({ text: cardNames(cards), moves: [{ kind: "play", cards }] }),
    corner: (view, seat) => pack(view.counts[seat]),

    label(move) {
      if (move.kind === "pass") return gettext("Pass");
      return move.cards ? nameOf(move) : plainWords({ ...move, seat: null }, table);
    },

    prompt(view, { mustPass, takesCards, giftSize }) {
      if (!takesCards || giftSize) return null;
      if (mustPass) return gettext("Your turn: nothing you hold beats it");
      return playToBeat(view, table)
        ? gettext("Your turn: beat it, or pass")
        : gettext("Your turn: lead anything");
    },

    tags(view, seat) {
      const count = view.counts[seat];
      const isNearlyOut = table.isPlaying && seat !== table.seat && count > 0 && count <= FEW_CARDS;
      return [...scoreTags(view, seat), isNearlyOut && { text: cardsLeft(count), tone: "bad" }];
    },

    said(view, seat) {
      if (!table.isPlaying || seat === view.lastPlay?.seat) return null;
      if (view.passed?.includes(seat)) return gettext("Passed");
      const beaten = /** @type {Play[] | undefined} */ (view.plays)?.find((play) => play.seat === seat);
      return beaten && laidOut(beaten);
    },

    centre: (place, seats) => (view) => {
      const play = /** @type {Play | null} */ (view.lastPlay);
      if (!play) return void refill(place, [view.phase, table.state.toMove], () => notice(view));
      const isFirst = !place.dataset.shown;
      if (!refill(place, play, () => pile(play)) || isFirst) return;
      travelFrom(place.children[0], seats.homeOf(play.seat));
      const left = view.counts[play.seat];
      if (table.mode === "play" && left > 0 && left <= FEW_CARDS)
        announce(`${table.name(play.seat)}: ${cardsLeft(left)}`);
    },
  };
}
