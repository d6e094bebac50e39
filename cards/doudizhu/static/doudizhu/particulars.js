// What both editions tell the card table: what a selection is called, and whether it beats the last play.

import { climbing, playToBeat } from "../cards/climbing.js";
import { gettext, interpolate } from "../i18n.js";
import { classify } from "../landlord/combinations.js";
import { beats, isExplosive } from "./combinations.js";
import { nameOf, playName } from "./names.js";

/** @import { Table } from "../cards/table.js" */

/**
 * @param {Table} table
 * @returns {ReturnType<typeof climbing>}
 */
export function douDizhu(table) {
  return {
    ...climbing(table, { nameOf, isBomb: ({ cardType }) => isExplosive(cardType) }),
    isUseful: (_, { value }, plays) => plays.some(({ cards }) => cards?.some((card) => card.value === value)),
    judge(view, cards) {
      const made = classify(cards);
      if (!made) return { text: gettext("These cards make no play"), moves: [] };
      const [play, moves] = [playName(cards), [{ kind: "play", cards }]];
      const toBeat = classify(playToBeat(view, table)?.cards ?? []);
      if (!toBeat) return { text: play, moves };
      return beats(made, toBeat)
        ? { text: interpolate(gettext("%(play)s beats the table"), { play }), moves }
        : { text: interpolate(gettext("%(play)s does not beat the table"), { play }), moves: [] };
    },
  };
}
