// A trick game in words: its moves' names, and the log's sentences.

import { gettext, interpolate, listOf, ngettext, pgettext } from "../i18n.js";
import { cardName, cardNames, plainWords } from "./names.js";
import { scorers, signed } from "./sheet.js";

/**
 * @import { GameEvent, Move } from "./cards.js"
 * @import { Table } from "./table.js"
 */

export const SUITS = [
  pgettext("suit", "Hearts"),
  pgettext("suit", "Diamonds"),
  pgettext("suit", "Clubs"),
  pgettext("suit", "Spades"),
];

/** @type {(move: Move, table: Table) => string} */
export function moveName(move, table) {
  const { kind, cards, tricks, yes } = move;
  if (cards) return cardNames(cards);
  if (kind === "blind") return yes ? gettext("Blind nil") : gettext("See my cards");
  if (kind !== "bid" || tricks === undefined) return plainWords({ ...move, seat: null }, table);
  if (tricks === 0 && table.state.view.nil) return gettext("Nil");
  return interpolate(pgettext("tricks", "Bid %(tricks)s"), { tricks });
}

/** @type {(event: GameEvent, table: Table) => string | null} */
function bidSentence({ seat, tricks: count }, table) {
  const isNil = count === 0 && table.state.view.nil;
  const sentence = isNil
    ? gettext("%(name)s bids nil.")
    : ngettext("%(name)s bids %(count)s trick.", "%(name)s bids %(count)s tricks.", count);
  return interpolate(sentence, { name: table.name(seat), count });
}

/** @type {(event: GameEvent, table: Table) => string | null} */
export function describeTricks(event, table) {
  /** @type {(sentence: string, holes?: object) => string} */
  const say = (sentence, holes) =>
    interpolate(sentence, { name: table.name(event.seat), number: event.dealNumber, ...holes });
  switch (event.kind) {
    case "deal":
      return event.trump
        ? say(gettext("Deal %(number)s begins. Turned up: %(card)s"), { card: cardName(event.trump) })
        : say(gettext("Deal %(number)s begins."));
    case "blind":
      return say(event.yes ? gettext("%(name)s bids blind nil.") : gettext("%(name)s looks at their cards."));
    case "give":
      return say(gettext("%(name)s has chosen cards to give."));
    case "exchange":
      return gettext("The cards change hands.");
    case "bid":
      return bidSentence(event, table);
    case "play":
      return say(gettext("%(name)s plays: %(play)s"), { play: cardNames(event.cards) });
    case "trick":
      return say(gettext("%(name)s takes the trick."));
    case "score": {
      const scores = scorers(table.state.view, table).map(
        ({ seat, name }) => `${name} ${signed(event.points[seat])}`,
      );
      return say(gettext("Deal %(number)s is scored: %(scores)s"), { scores: listOf(scores) });
    }
    default:
      return plainWords(event, table);
  }
}
