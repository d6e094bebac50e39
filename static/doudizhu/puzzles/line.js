// One point in a line of play between the visitor and the defence. Points never change, so undo is a list of them.

import { gettext } from "../../i18n.js";
import { dealOut, write } from "../notation.js";
import { Phase } from "../seats.js";

export const [YOU, DEFENCE] = [0, 1];
export const SEAT_IDS = ["you", "defence"];

export function start({ mover, opponent, toBeat, trios }) {
  const [yours, theirs, table] = dealOut(mover, opponent, toBeat);
  return { hands: [yours, theirs], table, trios, turn: YOU, hasPassed: false, winner: null };
}

/** The point after a play, or after a pass, which has no cards. */
export function after(point, cards) {
  const hands = point.hands.map((hand, seat) =>
    seat === point.turn ? hand.filter((card) => !cards.some((gone) => isSame(card, gone))) : hand,
  );
  const winner = hands[point.turn].length ? null : point.turn;
  return { ...point, hands, table: cards, turn: 1 - point.turn, hasPassed: !cards.length, winner };
}

const isSame = (one, other) => one.value === other.value && one.suit === other.suit;

/** As the solver's routes take it. */
export function asPosition({ hands, table, trios, turn }) {
  return { hands: [write(hands[turn]), write(hands[1 - turn])], toBeat: write(table), trios };
}

/** As the board draws it. */
export function asState({ hands, table, turn, hasPassed, winner }) {
  const names = [gettext("You"), gettext("The defence")];
  return {
    players: hands.map((cards, seat) => ({
      id: SEAT_IDS[seat],
      name: names[seat],
      cards,
      cardCount: cards.length,
      isBot: seat === DEFENCE,
      hasPassed: hasPassed && seat !== turn,
    })),
    currentTurn: turn,
    state: winner === null ? Phase.PLAYING : Phase.ENDED,
    lastPlay: table.length ? { playerId: SEAT_IDS[1 - turn], cards: table } : null,
    winnerId: SEAT_IDS[winner],
  };
}
