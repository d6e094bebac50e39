// The card table: a strip of facts, the seats round the middle, and the player's own side.

import { el, fill, icon } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { isSame } from "./cards.js";
import { tintWilds } from "./faces.js";
import { blast, measure } from "./motion.js";
import { createMoves } from "./moves.js";
import { highOnLeft, openPreferences, speak } from "./preferences.js";
import { createSeats, refill } from "./seats.js";
import { openSheet } from "./sheet.js";

/**
 * @import { Card, GameEvent, Move, View } from "./cards.js"
 * @import { Hand } from "./hand.js"
 * @import { Seats } from "./seats.js"
 * @import { Turn } from "./turn.js"
 * @typedef {{ view: View, move: Move, event: GameEvent }} CardGame
 * @typedef {import("../table/types.js").BoardTable<CardGame>} Table
 * @typedef {Required<import("../table/types.js").BoardScript<CardGame>>} CardScript
 * @typedef {{ text: string, spoken?: string, tone?: "plain" | "brass" | "good" | "bad" | "quiet" }} Tag
 * @typedef {{ label: string, icon: string, open: () => void }} Tool
 * @typedef {null | undefined | false} Nothing
 */

/**
 * What is said of a selection. With no `moves` it is unfinished, with an empty list it cannot be played, and
 * with several the player is asked which is meant.
 * @typedef {{ text: string, moves?: Move[] }} Verdict
 */

/**
 * What is particular to a game. Start from `tricks(table)` or `climbing(table)`, and replace what differs.
 * @typedef {object} Particulars
 * @property {string} look A class for the board.
 * @property {boolean} isClockwise Whether the next to play sits on the left.
 * @property {(move: Move) => string} label A move in a word or two: on its button, and spoken.
 * @property {(place: HTMLElement, seats: Seats) => (view: View) => void} centre Makes what draws the middle.
 * @property {(one: Card, other: Card) => number} [compare] A hand's order, low first. Else it is the view's.
 * @property {(view: View) => (Node | Nothing)[] | Nothing} [notice] What stands in the middle instead.
 * @property {number} [most] How many cards a play has at most.
 * @property {(cards: Card[], isUpright: boolean) => Card[][]} [columns] Lays out the hand, which comes in
 *   order. It returns the same objects, each column from front to back. An empty column is a gap.
 * @property {(card: Card) => Card[] | undefined} [groupOf] The cards that a tap chooses together.
 * @property {(view: View, card: Card) => string | false} [mark] A short word on a card in the hand.
 * @property {(view: View, turn: Turn) => string | Nothing} [prompt] What the player is asked to do.
 * @property {(view: View, cards: Card[], legal: Move[] | null) => Verdict} [judge] Without it, a selection
 *   must be listed in `legal`.
 * @property {(view: View, cards: Card[]) => string | Nothing} [whyNot] Why a selection is not in `legal`.
 * @property {(view: View, card: Card, plays: Move[]) => boolean} [isUseful] False dims the card.
 * @property {(view: View) => boolean} [mayPass] Gives a Pass button, and answers until `legal` has come.
 * @property {(place: HTMLElement, hand: Hand, refresh: () => void) => () => void} [extras] Puts more buttons
 *   by the hand, and makes what keeps them up to date.
 * @property {(view: View, seat: string) => (Tag | Nothing)[]} [tags] The notes under a seat's name.
 * @property {(view: View, seat: string) => Node | Nothing} [corner] What is pinned to a seat's face.
 * @property {(view: View, seat: string) => string | Card[] | Nothing} [said] What lies in front of a seat.
 * @property {(view: View) => (Node | Nothing)[]} [facts] The strip along the top.
 * @property {(view: View) => (Tool | Nothing)[]} [tools] More buttons at the end of that strip.
 * @property {string} [howToWin] For the score sheet, if the totals do not decide the match.
 * @property {(event: GameEvent) => boolean} [isBomb]
 * @property {(card: Card) => boolean} [isWild] Such cards are tinted, wherever they lie.
 */

/** How long the last play of a game lies there before the result covers it. */
const LAST_PLAY_MS = 900;
// A narrow board is laid out upright until it is this much wider than it is tall.
const SQUARISH = 1.4;
const SPOKEN = ["play", "pass", "bid", "call", "double", "show"];

// On a touch screen, the ring of the focus would look like a chosen card.
const hasKeyboard = () => matchMedia("(hover: hover)").matches;

/** A chip for the strip of facts. */
export const fact = (/** @type {any[]} */ ...contents) => el("p", { class: "fact" }, contents);

/** @param {View} view */
function dealFact({ dealNumber: number, deals: count }) {
  if (!number || count === 1) return null;
  const text = count ? gettext("Deal %(number)s of %(count)s") : gettext("Deal %(number)s");
  return fact(interpolate(text, { number, count }));
}

/** @param {Tool} tool */
function toolButton({ label, icon: name, open }) {
  const attributes = { class: "tool", type: "button", title: label, "data-key": name, onclick: open };
  return el("button", attributes, icon(name), el("span", {}, label));
}

/**
 * A game's `createBoard` returns this.
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {Particulars} game
 */
export function createCardTable(root, table, game) {
  // The latest that was drawn. Between matches the table's own state may have none.
  let { view } = table.state;

  /** @type {(cards: Card[], asSent?: Card[]) => Card[]} */
  function inOrder(cards, asSent = cards) {
    const placeOf = (/** @type {Card} */ card) => asSent.findIndex((each) => isSame(each, card));
    const compare = game.compare ?? ((one, other) => placeOf(one) - placeOf(other));
    return [...cards].sort((one, other) => (highOnLeft.isOn ? -1 : 1) * compare(one, other));
  }

  /** @param {Card[]} held */
  function arrange(held) {
    const cards = inOrder(held, view.hand);
    return game.columns?.(cards, root.matches(".upright")) ?? cards.map((card) => [card]);
  }

  const moves = table.seat && table.mode === "play" ? createMoves(table, game, arrange) : null;
  const seats = createSeats(table, game, inOrder, moves?.element ?? null);
  const [facts, tools, centre, notice, cards] = [
    "facts",
    "tools",
    "centre",
    "centre-notice",
    "centre-cards",
  ].map((look) => el("div", { class: look }));
  const remark = el("p", { class: "reason", role: "status" });
  const drawCentre = game.centre(cards, seats);
  let isFirst = true;
  measure(centre);
  const sizes = new ResizeObserver(reshape);
  centre.append(notice, cards);
  centre.addEventListener("click", () => moves?.hand.clear());
  seats.element.append(centre);
  root.classList.add("card-table", game.look);
  root.append(el("div", { class: "strip" }, tools, facts), seats.element, moves?.element ?? remark);
  reshape();
  sizes.observe(root);

  function reshape() {
    const before = root.className;
    const isUpright = root.matches(".is-narrow") && root.offsetWidth < root.offsetHeight * SQUARISH;
    root.classList.toggle("upright", isUpright);
    root.classList.toggle("sideways", !isUpright && root.matches(".is-short"));
    if (root.className !== before) rearrange();
  }

  function rearrange() {
    moves?.hand.arrange();
    seats.draw(view);
    tint();
  }

  function tint() {
    if (game.isWild) tintWilds(root, game.isWild);
  }

  function applyPreferences() {
    rearrange();
    moves?.passIfWanted();
  }

  function drawStrip() {
    const options = {
      hasPassing: Boolean(moves && game.mayPass && table.game.hasTurns),
      onChange: applyPreferences,
    };
    const offered = [
      ...(game.tools?.(view) ?? []),
      view.sheet?.length > 0 && {
        label: gettext("Score sheet"),
        icon: "list",
        open: () => openSheet(view, table, game.howToWin),
      },
      { label: gettext("Your preferences"), icon: "sliders", open: () => openPreferences(table, options) },
    ].filter((tool) => !!tool);
    fill(facts, dealFact(view), game.facts?.(view));
    // A button that was replaced between press and release would lose the tap.
    refill(
      tools,
      offered.map(({ label }) => label),
      () => offered.map(toolButton),
    );
  }

  return {
    /** The player's own `Hand`, if they have one. */
    hand: moves?.hand,

    close() {
      sizes.disconnect();
      moves?.close();
    },

    /** @param {GameEvent} event */
    show(event) {
      const isBomb = event.kind === "play" && game.isBomb?.(event);
      table.sound(isBomb ? "boom" : event.kind === "play" ? "card" : "pass");
      if (isBomb) blast(root, seats.element);
      if (SPOKEN.includes(event.kind) && event.seat)
        speak(game.label(event), Object.keys(view.counts).indexOf(event.seat));
    },

    /** @type {(state: { view: View }, how: { isEntry: boolean }) => number} */
    draw(state, { isEntry }) {
      view = state.view;
      drawStrip();
      seats.draw(view);
      moves?.offer(view, isEntry);
      drawCentre(view);
      fill(notice, game.notice?.(view));
      tint();
      remark.textContent = "";
      if (isFirst && hasKeyboard() && !document.activeElement?.closest("#chat, dialog, .menu"))
        moves?.hand.focus();
      isFirst = false;
      return table.isPlaying ? 0 : LAST_PLAY_MS;
    },

    /**
     * Point out a move, by default for whoever is to move. Null takes the pointer away.
     * @param {Move | null} move
     * @param {{ seat?: string | null, text?: string | null }} [how]
     */
    showMove(move, { seat = moves ? table.seat : table.state.toMove[0], text } = {}) {
      seats.draw(view);
      remark.textContent = (move && text) ?? "";
      if (moves && seat === table.seat) {
        moves.hand.select([]);
        moves.show(move && { move, text });
        if (move?.cards && hasKeyboard()) moves.hand.focus();
      } else if (move && seat) seats.point(view, seat, move);
      tint();
    },
  };
}
