// What both editions tell the card table: what a selection is called, and whether it beats the last play.

import { climbing, playToBeat } from "../cards/climbing.js";
import { gettext, interpolate } from "../i18n.js";
import { beats, isExplosive } from "./combinations.js";
import { combinationName } from "./names.js";

/**
 * @import { Card } from "../cards/cards.js"
 * @import { Particulars, Table } from "../cards/table.js"
 * @import { Made } from "./combinations.js"
 */

/**
 * @param {Table} table
 * @param {object} edition
 * @param {(play: any) => Made} edition.madeBy What a play that has been made was.
 * @param {(cards: Card[]) => Made[]} edition.readingsOf What some cards could be, strongest first.
 * @param {Particulars["compare"]} [edition.compare]
 * @param {Particulars["isWild"]} [edition.isWild]
 * @returns {ReturnType<typeof climbing> & Required<Pick<Particulars, "isUseful">>}
 */
export function douDizhu(table, { madeBy, readingsOf, compare, isWild }) {
  const nameOf = (/** @type {any} */ play) => combinationName(madeBy(play));
  return {
    ...climbing(table, { nameOf, isBomb: ({ cardType }) => isExplosive(cardType), compare, isWild }),
    isUseful: (_, { value }, plays) => plays.some(({ cards }) => cards?.some((card) => card.value === value)),
    judge(view, cards) {
      const [readings, toBeat] = [readingsOf(cards), playToBeat(view, table)];
      if (!readings.length) return { text: gettext("These cards make no play"), moves: [] };
      const fit = readings.filter((made) => !toBeat || beats(made, madeBy(toBeat)));
      const moves = fit.map(({ kind: type, rank }) => ({
        kind: "play",
        cards,
        ...(view.wild && { as: { type, rank } }),
      }));
      const play = (fit.length ? fit : readings.slice(0, 1)).map(combinationName).join(" / ");
      if (!toBeat || fit.length > 1) return { text: play, moves };
      const verdict = fit.length
        ? gettext("%(play)s beats the table")
        : gettext("%(play)s does not beat the table");
      return { text: interpolate(verdict, { play }), moves };
    },
  };
}
