// The board of the endgame edition, for live play, watching, replays and puzzles alike.

import { describeClimbing } from "../cards/climbing.js";
import { createCardTable } from "../cards/table.js";
import { gettext, interpolate } from "../i18n.js";
import { classify } from "./combinations.js";
import { playName } from "./names.js";
import { douDizhu } from "./particulars.js";

/**
 * @import { CardScript } from "../cards/table.js"
 * @import { Made } from "./combinations.js"
 */

/** @type {CardScript["describe"]} */
export const describe = (event, table) => describeClimbing(event, table, ({ cards }) => playName(cards));

/** @param {{ handSize?: number, trios?: boolean }} options */
export function describeOptions({ handSize, trios }) {
  return [
    handSize && interpolate(gettext("%(count)s cards each"), { count: handSize }),
    trios && gettext("Trios allowed"),
  ];
}

/** @type {CardScript["createBoard"]} */
export function createBoard(root, table) {
  const shared = douDizhu(table, {
    madeBy: ({ cards }) => /** @type {Made} */ (classify(cards, true)),
    readingsOf: (cards) => [classify(cards, true) ?? []].flat(),
  });
  return createCardTable(root, table, {
    ...shared,
    judge(view, cards, legal) {
      if (classify(cards, Boolean(table.state.room.options.trios))) return shared.judge(view, cards, legal);
      const text = classify(cards, true)
        ? gettext("In this room a trio needs one single")
        : gettext("These cards make no play");
      return { text, moves: [] };
    },
  });
}
