// The guide of a first game: the tip for the position on the table, and the way on once the deal is over.

/** @import { Move, State, Table } from "gamehall-client" */
/** @import { Card } from "../cards/cards.js" */
import { byId, pageData } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";

/** @typedef {{ hand: Card[], phase: string, lastPlay?: { cards: Card[] } | null, trick?: { card: Card }[] }} View */

/** @type {{ tips: { view: View, text: string, move: Move }[], closing: string }} */
const { tips, closing } = pageData("guide-data");

/**
 * What tells the positions of a lesson apart: the hand and the cards on the table. The others' hands are left
 * out, since they change while everybody chooses a gift at once.
 * @param {View} view
 */
const keyOf = ({ hand, phase, lastPlay, trick }) =>
  JSON.stringify([hand, phase, lastPlay?.cards, trick?.map(({ card }) => card)]);

/**
 * @param {Table} table
 * @param {{ showMove: (move: Move) => void }} board
 */
export function guide(table, board) {
  const [panel, words, count] = ["guide", "guide-text", "guide-count"].map((id) => byId(id));
  /** @type {Move | undefined} */
  let asked;
  let hasStrayed = false;

  /** @param {State<any>} state */
  function draw({ room, toMove, you, view }) {
    const isMyTurn = toMove.includes(you.seat ?? "");
    const index = isMyTurn ? tips.findIndex((tip) => keyOf(tip.view) === keyOf(view)) : -1;
    const isOver = room.phase !== "playing" && view !== null;
    if (isMyTurn || isOver) hasStrayed = index < 0 && !isOver;
    asked = tips[index]?.move;
    const [stage, text] = isOver
      ? ["over", closing]
      : asked
        ? ["tip", tips[index].text]
        : hasStrayed
          ? ["strayed", gettext("You went your own way, which is fine. Play on with Hint, or start again.")]
          : ["waiting", gettext("Now watch what the others do.")];
    panel.dataset.stage = stage;
    // A live region speaks again whenever its text is set.
    if (words.textContent !== text) words.textContent = text;
    if (asked)
      count.textContent = interpolate(gettext("%(number)s of %(count)s"), {
        number: index + 1,
        count: tips.length,
      });
  }

  byId("guide-show").addEventListener("click", () => asked && board.showMove(asked));
  table.on("state", draw);
  draw(table.state);
}
