// A hand to choose cards from: by tap, by dragging across them, by arrows and Space, or by typing a rank.

import { el, keepingFocus, ownStrokes } from "../dom.js";
import { gettext } from "../i18n.js";
import { cardFace, inOrder } from "./faces.js";
import { cardName } from "./names.js";

// More than these make two rows on a phone, so that each card stays wide enough for a thumb.
const MOST_IN_A_NARROW_ROW = 11;
// The key of each value from 3 upwards; 1 and 0 also mean the ten.
const RANK_KEYS = "3456789tjqka2brs";

const keyOf = ({ suit, value }) => `${suit}-${value}`;

export class Hand {
  #row = el("div", { class: "hand", role: "toolbar", "aria-label": gettext("Your cards") });
  element = el("div", { class: "hand-rest" }, this.#row);

  #cards = [];
  #chosen = new Set();
  #drag = null;
  #onChange;
  #onSubmit;

  /** `onChange()` follows every change of the selection, and `onSubmit()` the Enter key. */
  constructor({ onChange, onSubmit }) {
    this.#onChange = onChange;
    this.#onSubmit = onSubmit;
    ownStrokes(this.#row);
    this.#row.addEventListener("click", (event) => this.#clicked(event));
    this.#row.addEventListener("pointerdown", (event) => this.#pressed(event));
    this.#row.addEventListener("pointermove", (event) => this.#dragged(event));
    this.#row.addEventListener("keydown", (event) => this.#keyed(event));
    this.#row.addEventListener("focusin", ({ target }) => this.#makeTabStop(target));
  }

  get selected() {
    return this.#cards.filter((card) => this.#chosen.has(keyOf(card)));
  }

  /** Show these cards. Those that were already held keep their selection and the focus. */
  hold(cards) {
    const held = inOrder(cards);
    if (held.map(keyOf).join() === this.#cards.map(keyOf).join()) return;
    const focused = this.#buttons.indexOf(document.activeElement);
    const kept = new Set(held.map(keyOf));
    const isRemainder = held.every((card) => this.#cards.some((old) => keyOf(old) === keyOf(card)));
    if (isRemainder) {
      for (const button of this.#buttons) if (!kept.has(button.dataset.key)) button.remove();
    } else {
      this.#chosen.clear();
      keepingFocus(this.#row, () =>
        this.#row.replaceChildren(...held.map((card, at) => this.#button(card, at))),
      );
    }
    this.#cards = held;
    this.#drag = null;
    this.#row.style.setProperty("--count", held.length);
    const narrowColumns = held.length > MOST_IN_A_NARROW_ROW ? Math.ceil(held.length / 2) : held.length;
    this.#row.style.setProperty("--narrow-columns", narrowColumns);
    if (focused >= 0 && !this.#row.contains(document.activeElement)) this.#focusAt(focused);
    if (!this.#buttons.some((button) => button.tabIndex === 0)) this.#makeTabStop(this.#buttons[0]);
    this.select(this.selected);
  }

  select(cards) {
    this.#chosen = new Set(cards.map(keyOf));
    this.#showSelection();
  }

  focus() {
    this.#buttons.find((button) => button.tabIndex === 0)?.focus({ preventScroll: true });
  }

  get #buttons() {
    return [...this.#row.children];
  }

  #button(card, place) {
    const attributes = { type: "button", tabindex: -1, "data-key": keyOf(card), "--place": place };
    return el("button", attributes, cardFace(card), el("span", { class: "visually-hidden" }, cardName(card)));
  }

  #showSelection() {
    for (const button of this.#buttons)
      button.setAttribute("aria-pressed", this.#chosen.has(button.dataset.key));
    this.#onChange();
  }

  #choose(cards, isChosen) {
    for (const card of cards) this.#chosen[isChosen ? "add" : "delete"](keyOf(card));
    this.#showSelection();
  }

  #placeOf(element) {
    return this.#buttons.indexOf(element?.closest("button"));
  }

  #makeTabStop(stop) {
    for (const button of this.#buttons) button.tabIndex = button === stop ? 0 : -1;
  }

  #focusAt(place) {
    this.#buttons[Math.max(0, Math.min(place, this.#cards.length - 1))]?.focus({ preventScroll: true });
  }

  // A tap is left to the click, which keyboards and screen readers send too.
  #clicked({ target, detail }) {
    const card = this.#cards[this.#placeOf(target)];
    const endsDrag = detail > 0 && this.#drag?.hasMoved;
    this.#drag = null;
    if (card && !endsDrag) this.#choose([card], !this.#chosen.has(keyOf(card)));
  }

  #pressed({ target }) {
    const from = this.#placeOf(target);
    this.#drag = from < 0 ? null : { from, before: new Set(this.#chosen), hasMoved: false };
  }

  #dragged({ buttons, clientX, clientY }) {
    if (!this.#drag || !buttons) return;
    const { from, before, hasMoved } = this.#drag;
    const to = this.#placeOf(document.elementFromPoint(clientX, clientY));
    if (to < 0 || (to === from && !hasMoved)) return;
    this.#drag.hasMoved = true;
    this.#chosen = new Set(before);
    const swept = this.#cards.slice(Math.min(from, to), Math.max(from, to) + 1);
    this.#choose(swept, !before.has(keyOf(this.#cards[from])));
  }

  #keyed(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const at = this.#placeOf(event.target);
    const actions = {
      ArrowLeft: () => this.#focusAt(at - 1),
      ArrowRight: () => this.#focusAt(at + 1),
      Home: () => this.#focusAt(0),
      End: () => this.#focusAt(this.#cards.length),
      ArrowUp: () => this.#choose([this.#cards[at]], true),
      ArrowDown: () => this.#choose([this.#cards[at]], false),
      Escape: () => this.select([]),
      Enter: () => event.repeat || this.#onSubmit(),
    };
    const rank = RANK_KEYS.indexOf(event.key.toLowerCase().replace(/^[01]$/, "t"));
    if (event.key in actions) actions[event.key]();
    else if (event.key.length === 1 && rank >= 0) this.#typed(rank + 3);
    else return;
    event.preventDefault();
  }

  /** Each press takes one more card of the value; one past the last puts them all back. */
  #typed(value) {
    const ofValue = this.#cards.filter((card) => card.value === value);
    const next = ofValue.find((card) => !this.#chosen.has(keyOf(card)));
    this.#choose(next ? [next] : ofValue, Boolean(next));
  }
}
