// The board of Guandan: the card table, with levels, wild cards, tribute and a hand that can be arranged.

import { climbing, playToBeat } from "../cards/climbing.js";
import { indexOf } from "../cards/names.js";
import { createCardTable, fact } from "../cards/table.js";
import { el } from "../dom.js";
import { gettext, interpolate, pgettext } from "../i18n.js";
import { arranging } from "./arranging.js";
import { beats, isBomb, isWild, power, readings } from "./combinations.js";
import { nameOf, PLACES, sidesOf } from "./names.js";
import { notice } from "./notices.js";

export { describe, describeResult } from "./names.js";

/**
 * @import { Card, View } from "../cards/cards.js"
 * @import { CardScript, Table, Tag, Verdict } from "../cards/table.js"
 * @import { Made } from "./combinations.js"
 */

/**
 * The strongest reading is taken, unless a leader's cards make several types: the type decides who can follow.
 * @type {(view: View, cards: Card[], table: Table) => Verdict}
 */
function judge(view, cards, table) {
  const found = readings(cards, view.level);
  if (!found.length) return { text: gettext("These cards make no play"), moves: [] };
  const toBeat = /** @type {Made | null} */ (playToBeat(view, table));
  const [strongest] = found.filter((made) => !toBeat || beats(made, toBeat, view.level));
  const play = nameOf(strongest ?? found[0]);
  if (!strongest)
    return { text: interpolate(gettext("%(play)s does not beat the table"), { play }), moves: [] };
  const matters = !toBeat && cards.length < view.hand.length;
  const meant = matters
    ? found.filter((made) => made === found.find(({ as }) => as.type === made.as.type))
    : [strongest];
  return {
    text: toBeat ? interpolate(gettext("%(play)s beats the table"), { play }) : meant.map(nameOf).join(" / "),
    moves: meant.map((made) => ({ kind: "play", ...made })),
  };
}

/** @type {(view: View, table: Table) => HTMLElement[]} */
function facts(view, table) {
  const level = el("strong", {}, indexOf(view.level));
  const sides = sidesOf(view, table).map(({ seat, name, isMine }) => {
    const side = table.seat ? (isMine ? pgettext("side", "We") : pgettext("side", "They")) : name;
    const failures = view.failures[seat];
    return el(
      "span",
      { class: ["climber", view.climbers.includes(seat) && "current"] },
      el("bdi", {}, side),
      el("strong", {}, indexOf(view.levels[seat])),
      failures > 0 && interpolate(gettext("(failed %(failures)s of 3)"), { failures }),
    );
  });
  return [fact(pgettext("Guandan", "Level"), level), fact(sides)];
}

/** @type {(view: View, seat: string) => Tag | false} */
function placeTag({ out, phase }, seat) {
  const place = out.indexOf(seat);
  if (place >= 0) return { text: PLACES[place], tone: place ? "good" : "brass" };
  return phase === "paused" && { text: PLACES[3] };
}

/** @type {(view: View, table: Table) => string} */
function giftPrompt({ phase, tributes }, table) {
  if (phase === "tribute") return gettext("Pay tribute: your highest card that is not wild");
  const { seat } = tributes.find((/** @type {{ to: string }} */ { to }) => to === table.seat);
  return interpolate(gettext("Return a card from 2 to 10 to %(name)s"), { name: table.name(seat) });
}

/** @type {CardScript["createBoard"]} */
export function createBoard(root, table) {
  const level = () => table.state.view?.level;
  const shared = climbing(table, {
    nameOf,
    isBomb: (play) => isBomb(play.as),
    isWild: (card) => isWild(card, level()),
    compare: (one, other) => power(one.value, level()) - power(other.value, level()) || other.suit - one.suit,
  });
  root.classList.add("guandan");
  return createCardTable(root, table, {
    ...shared,
    ...arranging(table),
    howToWin: gettext("The side at the higher level wins."),
    facts: (view) => facts(view, table),
    notice: (view) => notice(view, table),
    judge: (view, cards) => judge(view, cards, table),
    label: (move) => (move.kind === "give" ? gettext("Give") : shared.label(move)),
    prompt: (view, turn) => (turn.giftSize ? giftPrompt(view, table) : shared.prompt(view, turn)),
    whyNot: (view) => giftPrompt(view, table),
    // Any pair may go with a full house, and `legal` names only one.
    isUseful: (view, card, plays) =>
      isWild(card, view.level) ||
      plays.some(
        ({ cards, as }) => as.type === "fullHouse" || cards?.some(({ value }) => value === card.value),
      ),
    corner: (view, seat) => view.counts[seat] > 0 && shared.corner?.(view, seat),
    said: (view, seat) => view.phase === "playing" && shared.said(view, seat),
    tags(view, seat) {
      const isPartner = table.seat && seat !== table.seat && view.sides[seat] === view.sides[table.seat];
      return [placeTag(view, seat) || (isPartner ? { text: gettext("Partner") } : null)];
    },
  });
}
