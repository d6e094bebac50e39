// How things move on the table. No animation is waited for: what is drawn is always the latest state.

import { el } from "../dom.js";

const TRAVEL_MS = 260;
const GATHER_MS = 420;
const DEAL_STEP_MS = 18;
const BLAST_MS = 1100;
const SPARKS = 14;
const EASE_OUT = "cubic-bezier(0.2, 0.8, 0.3, 1)";

const isStill = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @type {(from: Element, to: Element) => string} */
function shift(from, to) {
  const [start, end] = [from, to].map((element) => element.getBoundingClientRect());
  const x = end.left + end.width / 2 - start.left - start.width / 2;
  const y = end.top + end.height / 2 - start.top - start.height / 2;
  return `translate(${x}px, ${y}px)`;
}

/**
 * Keep an element's size in `--room-width` and `--room-height`, by which the cards in it are sized.
 * @param {HTMLElement} element
 */
export function measure(element) {
  // What is sized from it may resize it, which an observer must not do within its own call.
  const note = () => {
    element.style.setProperty("--room-width", `${element.clientWidth}px`);
    element.style.setProperty("--room-height", `${element.clientHeight}px`);
  };
  new ResizeObserver(() => requestAnimationFrame(note)).observe(element);
}

/** @type {(card: Element, place: number) => void} */
export function dealIn(card, place) {
  if (isStill()) return;
  const from = { transform: "translateY(-120%) scale(0.5)", opacity: 0 };
  card.animate([from, {}], {
    duration: TRAVEL_MS,
    delay: place * DEAL_STEP_MS,
    easing: EASE_OUT,
    fill: "backwards",
  });
}

/** @type {(cards: Element, source: Element) => void} */
export function travelFrom(cards, source) {
  if (isStill()) return;
  const from = { transform: `${shift(cards, source)} scale(0.45)`, opacity: 0.4 };
  cards.animate([from, {}], { duration: TRAVEL_MS, easing: EASE_OUT });
}

/**
 * Send a card to a seat, and take it off the table.
 * @type {(card: Element, seat: Element) => void}
 */
export function gatherTo(card, seat) {
  if (isStill()) return card.remove();
  card.setAttribute("aria-hidden", "true");
  const to = { transform: `${shift(card, seat)} scale(0.3)`, opacity: 0.2 };
  const flight = card.animate([{}, to], { duration: GATHER_MS, easing: "ease-in", fill: "forwards" });
  flight.onfinish = () => card.remove();
}

/**
 * A bomb: a flash, a ring and sparks over `place`, and the whole board jolts.
 * @type {(board: Element, place: Element) => void}
 */
export function blast(board, place) {
  if (isStill()) return;
  const sparks = Array.from({ length: SPARKS }, (_, spark) =>
    el("i", { "--turn": spark / SPARKS, "--reach": 1 + (spark % 3) / 3 }),
  );
  const flash = el("div", { class: "blast", "aria-hidden": true }, sparks);
  place.append(flash);
  setTimeout(() => flash.remove(), BLAST_MS);
  const jolts = [0, -9, 8, -6, 4, -2, 0].map((px) => ({ transform: `translate(${px}px, ${-px / 2}px)` }));
  for (const part of board.children) part.animate(jolts, { duration: 420, delay: TRAVEL_MS / 2 });
}
