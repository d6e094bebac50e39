// A hand to choose cards from: by tap, by sweeping across them, by arrows and Space, or by typing a value.

import { el, ownStrokes } from "../dom.js";
import { gettext } from "../i18n.js";
import { pick } from "./cards.js";
import { cardFace } from "./faces.js";
import { dealIn, measure } from "./motion.js";
import { cardName } from "./names.js";

/**
 * @import { Card } from "./cards.js"
 * @typedef {{ button: HTMLElement, column: number, level: number }} Slot
 * @typedef {object} HandOptions
 * @property {(cards: Card[]) => Card[][]} arrange Puts the very objects that it is given into columns.
 * @property {(card: Card) => Card[] | undefined} [groupOf] The cards that a tap chooses together.
 * @property {() => void} onChange Follows each change that the player makes to the selection.
 * @property {() => boolean} onSubmit Asks to play the selection, and says whether it was the time for that.
 */

// The key of each value from 3 upwards; 1 and 0 also mean the ten.
const VALUE_KEYS = "3456789tjqka2brs";
// Up to this many new cards are a gift or a kitty, and are pointed out. More are a new deal.
const MOST_RECEIVED = 3;
const SHAKY_FINGER_PX = 6;
const FLICK_PX = 48;

/** @type {(value: number, one: number, other: number) => boolean} */
const isBetween = (value, one, other) => (value - one) * (value - other) <= 0;

export class Hand {
  #row = el("div", { class: "hand", role: "toolbar", "aria-label": gettext("Your cards") });
  element = el("div", { class: "hand-rest" }, this.#row);
  /** How many cards can be chosen at once. One more puts back the earliest. */
  most = Infinity;

  /** Each held card is one object for as long as it is held, which tells equal cards apart. */
  #slots = /** @type {Map<Card, Slot>} */ (new Map());
  #chosen = /** @type {Card[]} */ ([]);
  /** @type {{ from: Card, before: Card[], x: number, y: number, hasMoved: boolean } | null} */
  #sweep = null;
  #options;

  /** @param {HandOptions} options */
  constructor(options) {
    this.#options = options;
    measure(this.element);
    ownStrokes(this.#row);
    this.#row.addEventListener("click", (event) => this.#clicked(event));
    this.#row.addEventListener("pointerdown", (event) => this.#pressed(event));
    this.#row.addEventListener("pointermove", (event) => this.#swept(event));
    this.#row.addEventListener("pointerup", (event) => this.#released(event));
    this.#row.addEventListener("keydown", (event) => this.#keyed(event));
    this.#row.addEventListener("focusin", ({ target }) => this.#makeTabStop(this.#cardAt(target)));
  }

  /** In the order shown: column by column, front to back. */
  get cards() {
    return [...this.#slots.keys()];
  }

  get selected() {
    return this.cards.filter((card) => this.#chosen.includes(card));
  }

  /**
   * Show these cards. Those that were already held keep their selection and the focus.
   * @param {Card[]} cards
   */
  hold(cards) {
    const focused = this.cards.indexOf(/** @type {Card} */ (this.#cardAt(document.activeElement)));
    // Of two equal cards, the one that has left is the one that was chosen.
    const kept = pick(cards, [...this.cards.filter((card) => !this.#chosen.includes(card)), ...this.#chosen]);
    const known = pick(kept, cards);
    const arrived = cards.filter((card) => !known.includes(card)).map(({ suit, value }) => ({ suit, value }));
    const hasChanged = arrived.length > 0 || kept.length < this.#slots.size;
    for (const [card, { button }] of this.#slots) {
      if (hasChanged) button.classList.remove("received");
      if (kept.includes(card)) continue;
      button.remove();
      this.#slots.delete(card);
    }
    for (const [place, card] of arrived.entries()) {
      const isReceived = kept.length > 0 && arrived.length <= MOST_RECEIVED;
      const name = el("span", { class: "visually-hidden" }, cardName(card));
      const attributes = { type: "button", tabindex: -1, class: isReceived && "received" };
      const button = el("button", attributes, cardFace(card), name);
      this.#slots.set(card, { button, column: 0, level: 0 });
      dealIn(button, place);
    }
    if (hasChanged) this.#sweep = null;
    this.arrange();
    this.#show(arrived.length ? [] : this.#chosen.filter((card) => kept.includes(card)));
    if (focused >= 0 && !this.#row.contains(document.activeElement)) this.#focusAt(focused);
    if (!this.#row.querySelector("[tabindex='0']")) this.#makeTabStop(this.cards[0]);
  }

  /** Lay the cards out afresh. */
  arrange() {
    const columns = this.#options.arrange(this.cards);
    const slots = columns.flatMap((cards, column) =>
      cards.map((card, level) => /** @type {const} */ ([card, { ...this.#slot(card), column, level }])),
    );
    this.#slots = new Map(slots);
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    for (const [place, [card, { button, column, level }]] of slots.entries()) {
      button.classList.toggle("behind", level > 0);
      button.classList.toggle("grouped", Boolean(this.#options.groupOf?.(card)));
      button.style.setProperty("--column", String(column));
      button.style.setProperty("--level", String(level));
      if (this.#row.children[place] !== button) this.#row.insertBefore(button, this.#row.children[place]);
    }
    if (this.#row.contains(focused)) focused.focus({ preventScroll: true });
    const levels = Math.max(1, ...columns.map((cards) => cards.length));
    this.#row.style.setProperty("--columns", String(columns.length));
    this.#row.style.setProperty("--levels", String(levels));
    this.#row.classList.toggle("stacked", levels > 1);
  }

  /** @param {(card: Card) => { isDimmed: boolean, mark?: string | false }} lookOf */
  paint(lookOf) {
    for (const [card, { button }] of this.#slots) {
      const { isDimmed, mark } = lookOf(card);
      const notes = [mark, isDimmed && gettext("Cannot be played now")].filter(Boolean);
      button.classList.toggle("dimmed", isDimmed);
      button.dataset.mark = mark || "";
      button.setAttribute("aria-description", notes.join(". "));
    }
  }

  /** @param {Card[]} cards Held cards, or any equal to them. */
  select(cards) {
    this.#show(cards.every((card) => this.#slots.has(card)) ? cards : pick(cards, this.cards));
  }

  clear() {
    this.#choose(this.cards, false);
  }

  focus() {
    this.#focusAt(this.cards.findIndex((card) => this.#slot(card).button.tabIndex === 0));
  }

  /** @param {Card} card */
  #slot(card) {
    return /** @type {Slot} */ (this.#slots.get(card));
  }

  /** @param {EventTarget | null} target */
  #cardAt(target) {
    return this.cards.find((card) => this.#slot(card).button.contains(/** @type {Node} */ (target)));
  }

  /** @param {Card[]} chosen */
  #show(chosen) {
    this.#chosen = chosen;
    for (const [card, { button }] of this.#slots)
      button.setAttribute("aria-pressed", String(chosen.includes(card)));
  }

  /**
   * @param {Card[]} cards
   * @param {boolean} isChosen
   */
  #choose(cards, isChosen, before = this.#chosen) {
    const others = before.filter((card) => !cards.includes(card));
    this.#show(isChosen ? [...others, ...cards].slice(-this.most) : others);
    this.#options.onChange();
  }

  /** @param {Card | undefined} stop */
  #makeTabStop(stop) {
    for (const [card, { button }] of this.#slots) button.tabIndex = card === stop ? 0 : -1;
  }

  /** @param {number} place */
  #focusAt(place) {
    const card = this.cards[Math.max(0, Math.min(place, this.#slots.size - 1))];
    this.#slots.get(card)?.button.focus({ preventScroll: true });
  }

  /**
   * A tap is left to the click, which keyboards and screen readers send too.
   * @param {MouseEvent} event
   */
  #clicked({ target, detail }) {
    const card = this.#cardAt(target);
    const endsSweep = detail > 0 && this.#sweep?.hasMoved;
    this.#sweep = null;
    if (!card || endsSweep) return;
    const isChosen = this.#chosen.includes(card);
    if (isChosen && this.most === 1 && this.#options.onSubmit()) return;
    this.#choose((this.most > 1 && this.#options.groupOf?.(card)) || [card], !isChosen);
  }

  /** @param {PointerEvent} event */
  #pressed({ target, clientX: x, clientY: y }) {
    const from = this.#cardAt(target);
    this.#sweep = from ? { from, before: this.#chosen, x, y, hasMoved: false } : null;
  }

  /**
   * A sweep takes the rectangle between its ends: along the front for a straight, up a stack for a trio.
   * @param {PointerEvent} event
   */
  #swept({ buttons, clientX, clientY }) {
    if (!this.#sweep || !buttons) return;
    const { from, before, x, y, hasMoved } = this.#sweep;
    const to = this.#cardAt(document.elementFromPoint(clientX, clientY));
    const isTap = to === from || Math.hypot(clientX - x, clientY - y) < SHAKY_FINGER_PX;
    if (!to || (isTap && !hasMoved)) return;
    this.#sweep.hasMoved = true;
    if (this.most === 1) return this.#choose([to], true);
    const [start, end] = [this.#slot(from), this.#slot(to)];
    const swept = this.cards.filter((card) => {
      const { column, level } = this.#slot(card);
      return isBetween(column, start.column, end.column) && isBetween(level, start.level, end.level);
    });
    this.#choose(swept, !before.includes(from), before);
  }

  /**
   * Where one card is played at a time, a flick towards the table plays it.
   * @param {PointerEvent} event
   */
  #released({ clientY }) {
    const sweep = this.#sweep;
    const edge = this.#row.getBoundingClientRect().top;
    if (!sweep || this.most !== 1 || clientY > Math.min(edge, sweep.y - FLICK_PX)) return;
    if (!sweep.hasMoved) this.#choose([sweep.from], true);
    sweep.hasMoved = true;
    this.#options.onSubmit();
  }

  /** @param {KeyboardEvent} event */
  #keyed(event) {
    const card = this.#cardAt(event.target);
    if (!card || event.ctrlKey || event.metaKey || event.altKey) return;
    const at = this.cards.indexOf(card);
    /** @type {Record<string, () => unknown>} */
    const actions = {
      ArrowLeft: () => this.#focusAt(at - 1),
      ArrowRight: () => this.#focusAt(at + 1),
      Home: () => this.#focusAt(0),
      End: () => this.#focusAt(this.#slots.size),
      ArrowUp: () => this.#choose([card], true),
      ArrowDown: () => this.#choose([card], false),
      Escape: () => this.clear(),
      Enter: () => {
        if (event.repeat) return;
        if (this.most === 1 && !this.#chosen.length) this.#choose([card], true);
        this.#options.onSubmit();
      },
    };
    const place = VALUE_KEYS.indexOf(event.key.toLowerCase().replace(/^[01]$/, "t"));
    if (event.key in actions) actions[event.key]();
    else if (event.key.length === 1 && place >= 0) this.#typed(place + 3);
    else return;
    event.preventDefault();
  }

  /**
   * Each press takes the next card of the value, those that can be played first. One more puts them all back.
   * @param {number} value
   */
  #typed(value) {
    const all = this.cards.filter((card) => card.value === value);
    const playable = all.filter((card) => !this.#slot(card).button.classList.contains("dimmed"));
    const cards = playable.length ? playable : all;
    const isChosen = cards.map((card) => this.#chosen.includes(card));
    const next = cards[this.most === 1 ? isChosen.indexOf(true) + 1 : isChosen.indexOf(false)];
    this.#choose(next ? [next] : all, Boolean(next));
  }
}
