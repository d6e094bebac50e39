// Bids, answers and plays in words: on buttons, in front of a seat and in the log.

import { describeClimbing } from "../cards/climbing.js";
import { cardNames, indexOf } from "../cards/names.js";
import { signed } from "../cards/sheet.js";
import { Kind } from "../doudizhu/combinations.js";
import { combinationName } from "../doudizhu/names.js";
import { gettext, interpolate, listOf, pgettext } from "../i18n.js";
import { classify } from "./combinations.js";
import { tierOfBomb } from "./wilds.js";

/**
 * @import { Card, Move } from "../cards/cards.js"
 * @import { CardScript } from "../cards/table.js"
 * @import { Made } from "../doudizhu/combinations.js"
 */

export const REDEAL = gettext("Nobody bid, so the cards are dealt again.");

/**
 * What a play, a move or an event was read as.
 * @type {(play: { cards: Card[], as?: { type: number, rank: number } }, wild: number | null) => Made}
 */
export function madeBy({ cards, as }, wild) {
  if (!as) return /** @type {Made} */ (classify(cards));
  const tier = as.type === Kind.BOMB ? tierOfBomb(cards, wild) : undefined;
  return { kind: as.type, rank: as.rank, length: cards.length, tier };
}

/** @param {number} points */
export const bidName = (points) =>
  points ? interpolate(gettext("Bid %(points)s"), { points }) : gettext("No bid");

/** @type {(yes: boolean, isRobbing: boolean) => string} */
export function callName(yes, isRobbing) {
  if (isRobbing) return yes ? pgettext("Dou Dizhu", "Rob") : pgettext("Dou Dizhu", "Don't rob");
  return yes ? pgettext("Dou Dizhu", "Call") : pgettext("Dou Dizhu", "Don't call");
}

/** @param {boolean} yes */
export const doubleName = (yes) =>
  yes ? pgettext("Dou Dizhu", "Double") : pgettext("Dou Dizhu", "Don't double");

/** @type {(move: Move, isRobbing: boolean) => string | undefined} For a move or an event that has no cards. */
export const answerName = (move, isRobbing) =>
  ({
    bid: bidName(move.points),
    call: callName(move.yes, move.isRobbing ?? isRobbing),
    double: doubleName(move.yes),
    show: pgettext("Dou Dizhu", "Open hand ×2"),
  })[move.kind];

/** @type {CardScript["describe"]} */
export function describe(event, table) {
  const say = (/** @type {string} */ sentence, holes = {}) =>
    interpolate(sentence, { ...event, name: event.seat && table.name(event.seat), ...holes });
  switch (event.kind) {
    case "deal":
      return say(gettext("Deal %(number)s"), { number: event.dealNumber });
    case "redeal":
      return REDEAL;
    case "bid":
      return say(event.points ? gettext("%(name)s bids %(points)s.") : gettext("%(name)s does not bid."));
    case "call":
      if (event.isRobbing)
        return say(event.yes ? gettext("%(name)s robs.") : gettext("%(name)s does not rob."));
      return say(event.yes ? gettext("%(name)s calls for the landlord.") : gettext("%(name)s does not bid."));
    case "landlord":
      return say(gettext("%(name)s is the landlord for %(points)s, and takes: %(cards)s"), {
        cards: cardNames(event.kitty),
      });
    case "wild":
      return say(gettext("Wild this deal: %(value)s"), { value: indexOf(event.value) });
    case "answer":
      return say(gettext("%(name)s has chosen."));
    case "double":
      return say(event.yes ? gettext("%(name)s doubles.") : gettext("%(name)s does not double."));
    case "show":
      return say(gettext("%(name)s plays with an open hand."));
    case "score": {
      const scores = Object.entries(event.points).map(([seat, won]) => `${table.name(seat)} ${signed(won)}`);
      const holes = { number: event.dealNumber, scores: listOf(scores) };
      return say(gettext("Deal %(number)s is scored: %(scores)s"), holes);
    }
    default:
      // The log outlives a deal, and so does not know the wild value.
      return describeClimbing(event, table, (play) => combinationName(madeBy(play, null)));
  }
}
