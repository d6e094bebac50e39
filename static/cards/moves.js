// Making a move: the hand, a line that prompts or names the selection, and the buttons.

import { el, fill, icon } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { announce } from "../toasts.js";
import { Hand } from "./hand.js";
import { autoPass } from "./preferences.js";
import { Turn } from "./turn.js";

/**
 * @import { Card, Move, View } from "./cards.js"
 * @import { Particulars, Table } from "./table.js"
 * @typedef {{ move: Move, text?: string | null }} Advice
 */

// Long enough to see the play that cannot be beaten.
const AUTO_PASS_MS = 1000;
// More choices than these are set out as a keypad.
const MOST_IN_A_ROW = 4;
const MOST_KEYS_ACROSS = 8;
const ASK_AGAIN_MS = 3000;

/** @param {Element} element */
const isEnabled = (element) => element.getAttribute("aria-disabled") !== "true";

/**
 * It is never `disabled`, which would throw the keyboard's focus away at the end of each turn.
 * @type {(attributes: object, action: () => unknown, ...label: any[]) => HTMLElement}
 */
export function button(attributes, action, ...label) {
  const onclick = () => isEnabled(element) && action();
  const element = el("button", { class: "button", type: "button", onclick, ...attributes }, label);
  return element;
}

/** Moves that differ only in suits are the same advice. */
const gist = (/** @type {Move} */ { cards, ...rest }) =>
  JSON.stringify([cards?.map(({ value }) => value).sort(), rest]);

/**
 * @param {Table} table
 * @param {Particulars} game
 * @param {(cards: Card[]) => Card[][]} arrange
 */
export function createMoves(table, game, arrange) {
  let turn = new Turn(game, table.state.view, false);
  let turnKey = "";
  /** @type {Advice[]} */
  let hints = [];
  /** @type {Advice | null} */
  let shown = null;
  /** The ways to read the selection, while the player is asked which is meant. */
  let readings = /** @type {Move[]} */ ([]);
  let offered = "";
  let timer = 0;
  let changes = 0;

  const hand = new Hand({ arrange, groupOf: game.groupOf, onChange: () => show(null), onSubmit: submit });
  const verdict = el("p", { class: "verdict", role: "status" });
  const reason = el("p", { class: "reason", role: "status" });
  const choices = el("div", { class: "choices", role: "group", "aria-label": gettext("Your move") });
  const extras = el("div", { class: "extra-buttons" });
  const hint = button({ "aria-keyshortcuts": "H" }, nextHint, icon("hint"), gettext("Hint"));
  const pass = button({ "aria-keyshortcuts": "P" }, sendPass, gettext("Pass"));
  const play = button({ class: "button brass main" }, submit);
  const buttons = el("div", { class: "move-buttons" }, hint, pass, play);
  // Cards that their owner may not look at yet, as before a blind bid.
  const backs = hand.element.appendChild(el("div", { class: "hand-backs" }));
  const words = el("div", { class: "words" }, reason, verdict);
  const actions = el("div", { class: "actions" }, choices, buttons);
  const element = el("div", { class: "moves" }, words, hand.element, actions, extras);
  const drawExtras = game.extras?.(extras, hand, refresh);

  function refresh() {
    const { text, moves } = turn.judge(hand.selected);
    const tone = moves ? (moves.length ? "good" : "bad") : "";
    say(verdict, readings.length ? gettext("Which do you mean?") : (adviceInWords() ?? text));
    say(reason, shown?.text ?? "");
    verdict.dataset.tone = tone;
    element.classList.toggle("my-turn", turn.isMine);
    hand.most = turn.most;
    hand.paint((card) => ({ isDimmed: turn.isDimmed(card), mark: game.mark?.(turn.view, card) }));
    hint.hidden = !table.mayHint;
    pass.hidden = !game.mayPass || !turn.takesCards || turn.giftSize > 0;
    play.hidden = !turn.takesCards;
    say(play, turn.giftSize ? gettext("Give") : gettext("Play"));
    pass.classList.toggle("brass", turn.mustPass || shown?.move.kind === "pass");
    hint.setAttribute("aria-disabled", String(!turn.isMine));
    pass.setAttribute("aria-disabled", String(!turn.mayPass));
    play.setAttribute("aria-disabled", String(!turn.isMine || tone !== "good"));
    drawChoices(readings.length ? readings : turn.choices);
    drawExtras?.();
  }

  /** A live region speaks again whenever its text is set. */
  function say(/** @type {Element} */ place, /** @type {string} */ text) {
    if (place.textContent !== text) place.textContent = text;
  }

  function adviceInWords() {
    if (!shown || shown.move.cards) return null;
    if (shown.move.kind === "pass") return gettext("The hint is to pass.");
    return interpolate(gettext("Hint: %(move)s"), { move: game.label(shown.move) });
  }

  /** @param {Move[]} moves */
  function drawChoices(moves) {
    const key = JSON.stringify([moves, shown?.move]);
    if (key === offered) return;
    offered = key;
    const hadFocus = choices.contains(document.activeElement);
    const isKeypad = moves.length > MOST_IN_A_ROW;
    const choice = (/** @type {Move} */ move) => {
      const label = game.label(move);
      const look = ["button brass", shown && gist(shown.move) === gist(move) && "pointed"];
      const attributes = { class: look, "data-key": label, "aria-label": label };
      return button(attributes, () => table.move(move), (isKeypad && label.match(/\d+/)?.[0]) || label);
    };
    choices.classList.toggle("keypad", isKeypad && !readings.length);
    const rows = Math.ceil(moves.length / MOST_KEYS_ACROSS);
    choices.style.setProperty("--keys", String(Math.ceil(moves.length / rows)));
    fill(choices, moves.map(choice));
    if (hadFocus && !moves.length) hand.focus();
  }

  /**
   * Raise a move's cards or outline its button, with the reason for it. Null takes the pointer away.
   * @param {Advice | null} advice
   */
  function show(advice) {
    changes += 1;
    shown = advice;
    readings = [];
    if (advice) hand.select(advice.move.cards ?? []);
    refresh();
  }

  /** The bot's choice first. Where plays take some finding, each further press shows another. */
  async function nextHint() {
    const [asked, before] = [turnKey, changes];
    if (!hints.length) {
      const best = await table.advice();
      if (!best || turnKey !== asked) return;
      const others = turn.most === Infinity ? turn.cardMoves : [];
      hints = [best, ...others.filter((move) => gist(move) !== gist(best.move)).map((move) => ({ move }))];
    }
    // A slow hint must not undo what the player has chosen meanwhile.
    if (changes !== before) return;
    show(hints[0]);
    hints.push(...hints.splice(0, 1));
  }

  async function sendPass() {
    if (!(await table.move({ kind: "pass" }))) return;
    hand.select([]);
    refresh();
  }

  function submit() {
    const { text, moves = [] } = turn.judge(hand.selected);
    if (!turn.isMine || !moves.length) {
      announce(turn.isMine ? text : gettext("It is not your turn."));
      return false;
    }
    const advised = moves.find((move) => shown && gist(move) === gist(shown.move));
    if (advised || moves.length === 1) table.move(advised ?? moves[0]);
    else {
      readings = moves;
      refresh();
      choices.querySelector("button")?.focus();
    }
    return true;
  }

  async function askForLegal() {
    const asked = turnKey;
    const legal = await table.legal();
    if (turnKey !== asked) return;
    if (!legal.length) {
      // The question was refused, and without its answer there would be no bids to press.
      if (table.game.hasTurns) timer = window.setTimeout(askForLegal, ASK_AGAIN_MS);
      return;
    }
    turn = new Turn(game, turn.view, true, legal);
    hand.select(hand.selected.slice(-turn.most));
    refresh();
    passIfWanted();
  }

  function passIfWanted() {
    if (!turn.mustPass) return;
    clearTimeout(timer);
    if (table.game.hasTurns && autoPass(table).isOn) timer = window.setTimeout(sendPass, AUTO_PASS_MS);
  }

  element.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey, repeat }) => {
    const pressed = { h: hint, p: pass }[key.toLowerCase()];
    if (pressed && !pressed.hidden && !(ctrlKey || metaKey || altKey || repeat)) pressed.click();
  });

  return {
    element,
    hand,
    show,
    passIfWanted,
    close: () => clearTimeout(timer),
    /**
     * @param {View} view
     * @param {boolean} isEntry After a reconnection, a question that got no answer is asked again.
     */
    offer(view, isEntry) {
      const isMine = table.isMyTurn && !table.player(table.seat)?.isAutoplay;
      const movesMade = table.events.filter(({ seat }) => seat === table.seat).length;
      const key = JSON.stringify([isMine, movesMade, view.hand, view.phase, view.lastPlay, view.trick]);
      const isNew = key !== turnKey || isEntry;
      turnKey = key;
      turn = new Turn(game, view, isMine, isNew ? null : turn.legal);
      hand.hold(view.hand);
      const unseen = view.hand.length ? 0 : view.counts[table.seat ?? ""];
      fill(
        backs,
        Array.from({ length: unseen }, () => el("i", { class: "card-back" })),
      );
      if (!isNew) return refresh();
      hints = [];
      show(null);
      clearTimeout(timer);
      if (isMine) askForLegal();
    },
  };
}
