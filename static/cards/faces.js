// The faces of the 55 cards, drawn on a sheet of 100 by 140. Their colours are in cards.css.

import { el, svg } from "../dom.js";
import { ACE, BIG_JOKER, JACK, KING, QUEEN, SMALL_JOKER, SUPER } from "./cards.js";
import { cardNames, indexOf } from "./names.js";

/**
 * @import { Card } from "./cards.js"
 * @typedef {string[][]} Figure A list of [paint, path], back to front.
 */

// Hearts, diamonds, clubs and spades, each 20 across and centred on the origin.
const SUITS = [
  "M0 10C-3 5-10 1-10-4.5c0-7 8.5-7.5 10-1 1.5-6.5 10-6 10 1C10 1 3 5 0 10z",
  "M0-11Q3.5-5 8.5 0 3.5 5 0 11-3.5 5-8.5 0-3.5-5 0-11z",
  "M-2.5-1.5a5 5 0 1 1 5 0A4.9 4.9 0 1 1 1 4q.5 4.5 3 6.5h-8Q-1.5 8.5-1 4a4.9 4.9 0 1 1-1.5-5.5z",
  "M0-11C3-6 9.5-2.5 9.5 2.5c0 5.5-6.5 6-8.5 2q.5 4 3 6h-8q2.5-2 3-6c-2 4-8.5 3.5-8.5-2C-9.5-2.5-3-6 0-11z",
];
const STAR = "M0-11l3.1 7 7.6.8-5.7 5.1 1.6 7.5L0 5.5l-6.6 3.9L-5 1.9l-5.7-5.1 7.6-.8z";

const ROBE = [
  ["robe", "M29 70V62q3-8 14-10h14q11 2 14 10v8z"],
  ["gold", "M42 52l8 9 8-9 4 1-12 17-12-17z"],
];
const FACE = [
  ["skin", "M41 33h18v11q-1 10-9 10t-9-10z"],
  ["line", "M44.5 40h2.5M53 40h2.5M50 41v4.5"],
];
/** @type {Record<number, Figure>} A court card shows its upper half twice. */
const COURTS = {
  [JACK]: [
    ...ROBE,
    ["gold", "M38 33h24v13q3 4-3 4H41q-6 0-3-4z"],
    ...FACE,
    ["line", "M47.5 49h5"],
    ["gold", "M55 28q3-10 14-10-1 9-10 12z"],
    ["robe", "M39 35q-7-10 9-10 19-1 14 10z"],
  ],
  [QUEEN]: [
    ["hair", "M40 31h20q3 12 8 26H32q5-14 8-26z"],
    ...ROBE,
    ...FACE,
    ["lips", "M47 48.5q3-1.5 6 0-3 3.5-6 0z"],
    ["gold", "M40 35l-2-10q5 6 8 3l4-8 4 8q3 3 8-3l-2 10q-10-4-20 0z"],
    ["lips", "M50 26l2 3-2 3-2-3z"],
  ],
  [KING]: [
    ...ROBE,
    ["snow", "M39 33h22l3 17H36z"],
    ...FACE,
    ["snow", "M41 45q5 3 9 1 4 2 9-1 0 11-9 16-9-5-9-16z"],
    ["line", "M47.5 50h5"],
    ["gold", "M39 35l-3-14 8 6 6-8 6 8 8-6-3 14z"],
    ["lips", "M39 32h22v3H39z"],
  ],
};
const JESTER = [
  ["robe", "M40 88h30l15 19-14-3-4 15-12-12-12 12-4-15-14 3z"],
  ["skin", "M40 64h30v13q-1 17-15 17T40 77z"],
  ["line", "M45 74q2.5-3 5 0M60 74q2.5-3 5 0M47 82q8 9 16 0"],
  ["gold", "M46 60q-1-22 11-33-1 16 8 33z"],
  ["robe", "M39 66q1-14-11-12 9-21 27 7 18-28 29-7-14-2-13 12z"],
  ["gold", "M39 63h32v5H39z"],
  ...[
    [28, 57],
    [57, 25],
    [84, 57],
  ].map(([x, y]) => ["gold", `M${x - 3.5} ${y}a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0`]),
];

/** @param {Figure} parts */
const figure = (parts) => parts.map(([paint, d]) => svg("path", { class: `paint ${paint}`, d }));
/** @param {() => Element[]} draw */
const bothWaysUp = (draw) => [svg("g", {}, draw()), svg("g", { transform: "rotate(180 50 70)" }, draw())];

/** @type {(d: string, x: number, y: number, scale: number, look?: string) => Element} */
function pip(d, x, y, scale, look) {
  return svg("path", { class: look, d, transform: `translate(${x} ${y}) scale(${scale})` });
}

/** @type {(index: string, mark: string) => Element[]} */
function corner(index, mark) {
  const squeeze = index.length > 1 ? { textLength: 26, lengthAdjust: "spacingAndGlyphs" } : {};
  return [svg("text", { x: 16, y: 28, ...squeeze }, index), pip(mark, 16, 43, 0.85, "corner-suit")];
}

/** @param {Card} card */
function middle({ suit, value }) {
  // Rows of pips would peep out between overlapping cards, and crowd their corners.
  if (!(value in COURTS)) return pip(SUITS[suit], 50, 70, value === ACE ? 2.1 : 1.8);
  const frame = svg("rect", { class: "frame", x: 29, y: 14, width: 42, height: 112, rx: 3 });
  const court = bothWaysUp(() => figure(COURTS[value]));
  return svg("g", { transform: "translate(4 5.6) scale(0.92)" }, frame, court);
}

function joker() {
  const letters = [..."JOKER"].map((letter, row) =>
    svg("text", { class: "letter", x: 15, y: 46 + row * 17 }, letter),
  );
  return [pip(STAR, 15, 17, 1.05), letters, figure(JESTER)];
}

function superCard() {
  const ray = (/** @type {number} */ step) =>
    svg("path", { class: "ray", d: "M50 70l-4-42h8z", transform: `rotate(${step * 30} 50 70)` });
  return [
    Array.from({ length: 12 }, (_, step) => ray(step)),
    pip(STAR, 50, 70, 2.3),
    bothWaysUp(() => corner("S", STAR)),
  ];
}

/** @type {(card: Card) => [string, any[]]} */
function drawing(card) {
  if (card.value === SUPER) return ["super", superCard()];
  if (card.value === BIG_JOKER) return ["red", joker()];
  if (card.value === SMALL_JOKER) return ["black plain", joker()];
  const corners = bothWaysUp(() => corner(indexOf(card.value), SUITS[card.suit]));
  return [card.suit < 2 ? "red" : "black", [middle(card), corners]];
}

/** @type {WeakMap<Element, Card>} */
const shownOn = new WeakMap();

/**
 * One card's picture. It is silent: whatever holds it says its name.
 * @param {Card} card
 */
export function cardFace(card, isPointed = false) {
  const [ink, parts] = drawing(card);
  const look = ["card", ink, isPointed && "pointed"];
  const face = svg("svg", { class: look, viewBox: "0 0 100 140", "aria-hidden": true }, parts.flat(2));
  shownOn.set(face, card);
  return face;
}

/**
 * Tint the wild cards within `place`, wherever they lie.
 * @type {(place: Element, isWild: (card: Card) => boolean) => void}
 */
export function tintWilds(place, isWild) {
  for (const face of place.querySelectorAll(".card")) {
    const card = shownOn.get(face);
    face.classList.toggle("wild", card !== undefined && isWild(card));
  }
}

/** @param {number} suit */
export function suitSign(suit) {
  const attributes = { class: ["suit", suit < 2 && "red"], viewBox: "-14 -14 28 28", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: SUITS[suit] }));
}

/**
 * Cards to look at, overlapping in a row, in the order given.
 * @param {Card[]} cards
 * @param {Card[]} pointed Those of them to outline.
 */
export function fan(cards, pointed = []) {
  return el(
    "div",
    { class: "fan", role: "img", "aria-label": cardNames(cards), "--count": cards.length },
    cards.map((card) => cardFace(card, pointed.includes(card))),
  );
}
