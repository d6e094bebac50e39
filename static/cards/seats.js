// The seats round the table, each with its badge, what it has just said or played, and its hand if that is open.

import { el, fill } from "../dom.js";
import { pick } from "./cards.js";
import { fan } from "./faces.js";
import { cardCount } from "./names.js";

/**
 * @import { Card, Move, View } from "./cards.js"
 * @import { Particulars, Table, Tag } from "./table.js"
 * @typedef {{ element: HTMLElement, badge: HTMLElement, said: HTMLElement, hand: HTMLElement }} Place
 * @typedef {ReturnType<typeof createSeats>} Seats
 */

const FEW_CARDS = 2;
const CROWD = 6;

/**
 * Fill a place only when `key` changes, so that what lies there is not animated again. Says whether it did.
 * @type {(place: HTMLElement, key: unknown, draw: () => any) => boolean}
 */
export function refill(place, key, draw) {
  if (place.dataset.shown === JSON.stringify([key])) return false;
  place.dataset.shown = JSON.stringify([key]);
  fill(place, draw());
  return true;
}

/**
 * A small pack, face down, with the number of its cards.
 * @param {number} count
 */
export function pack(count) {
  const look = ["seat-count", count <= FEW_CARDS && "few"];
  return el("span", { class: look, role: "img", "aria-label": cardCount(count) }, count);
}

/** @param {string | Card[] | null | undefined | false} said */
const bubble = (said) => (Array.isArray(said) ? fan(said) : said && el("p", { class: "word" }, said));

/** @param {Tag} tag */
const chip = ({ text, spoken, tone }) =>
  el(
    "span",
    { class: ["seat-status", tone], role: spoken && "img", "aria-label": spoken, title: spoken },
    text,
  );

/** @returns {Place} */
function createPlace() {
  const [badge, said, hand] = ["badge-slot", "said", "open-hand"].map((look) => el("div", { class: look }));
  return { element: el("div", { class: "place" }, badge, said, hand), badge, said, hand };
}

/**
 * @param {Table} table
 * @param {Particulars} game
 * @param {(cards: Card[]) => Card[]} inOrder
 * @param {HTMLElement | null} ownSide Where the player's own hand is. A watcher has the first seat near instead.
 */
export function createSeats(table, game, inOrder, ownSide) {
  const order = Object.keys(table.state.view.counts);
  const first = Math.max(0, order.indexOf(table.seat ?? ""));
  const step = game.isClockwise ? 1 : order.length - 1;
  /** Clockwise, from the near side. */
  const seats = order.map((_, place) => order[(first + place * step) % order.length]);
  const places = new Map(seats.map((seat) => [seat, createPlace()]));
  const placeOf = (/** @type {string} */ seat) => /** @type {Place} */ (places.get(seat));
  const [near, ...far] = seats.map((seat) => placeOf(seat).element);
  const atEachSide = far.length >= 5 ? 2 : Math.min(1, far.length - 1);
  const zones = Object.entries({
    left: far.slice(0, atEachSide).reverse(),
    top: far.slice(atEachSide, far.length - atEachSide),
    right: far.slice(far.length - atEachSide),
    below: ownSide ? [] : [near],
  }).map(([side, sitters]) => el("div", { class: ["side", side] }, sitters));
  const element = el("div", { class: ["seats", far.length >= CROWD && "crowded"] }, zones);
  element.dataset.seats = String(seats.length);
  ownSide?.append(el("div", { class: "own-seat" }, near));

  /** @type {(view: View, seat: string) => Card[]} */
  function openHand(view, seat) {
    if (seat === table.seat) return ownSide ? [] : inOrder(view.hands?.[seat] ?? view.hand);
    return inOrder(view.hands?.[seat] ?? view.openHands?.[seat] ?? []);
  }

  /** @type {(view: View, seat: string) => HTMLElement} */
  function badge(view, seat) {
    const tags = (game.tags?.(view, seat) ?? []).map((tag) => tag && chip(tag));
    const standard = table.badge(seat, { corner: game.corner?.(view, seat) });
    standard.append(el("span", { class: "seat-tags" }, tags));
    return standard;
  }

  return {
    element,
    /** How far round the table a seat is, in clockwise turns from the near side. */
    turnOf: (/** @type {string} */ seat) => seats.indexOf(seat) / seats.length,
    /** Where a seat's cards come from and go to. */
    homeOf: (/** @type {string} */ seat) =>
      (seat === table.seat && ownSide?.querySelector(".hand-rest")) || placeOf(seat).badge,

    /** @param {View} view */
    draw(view) {
      for (const [seat, place] of places) {
        const [cards, said] = [openHand(view, seat), game.said?.(view, seat)];
        fill(place.badge, badge(view, seat));
        refill(place.said, said, () => bubble(said));
        refill(place.hand, cards, () => cards.length > 0 && fan(cards));
        place.element.classList.toggle("shows-hand", cards.length > 0);
      }
      const isOpen = Boolean(view.hands) || element.querySelector(".open-hand .fan") !== null;
      const hasTricks = game.look === "tricks";
      const isShort = element.closest(".sideways") !== null && (far.length < CROWD || hasTricks);
      element.classList.toggle("open", isOpen);
      for (const zone of zones) {
        const isTight = zone.matches(".top, .below") || zone.children.length > 1 || hasTricks;
        zone.classList.toggle("flat", isOpen || (isShort && isTight));
      }
    },

    /**
     * Outline a move's cards in a seat's open hand, or else put the move in front of the seat.
     * @param {View} view
     * @param {string} seat
     * @param {Move} move
     */
    point(view, seat, move) {
      const [place, cards] = [placeOf(seat), openHand(view, seat)];
      const meant = pick(move.cards ?? [], cards);
      if (meant.length && meant.length === move.cards?.length)
        refill(place.hand, move, () => fan(cards, meant));
      else
        refill(place.said, move, () =>
          el("div", { class: "pointed" }, bubble(move.cards ?? game.label(move))),
        );
    },
  };
}
