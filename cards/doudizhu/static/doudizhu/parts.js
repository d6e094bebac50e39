// What the boards of both editions are made of: seats with their packs, laid-out plays, and one's own side.

import { el, fill } from "../dom.js";
import { gettext, interpolate, ngettext } from "../i18n.js";
import { isExplosive } from "./combinations.js";
import { fan, inOrder } from "./faces.js";
import { createMoves } from "./moves.js";
import { playName } from "./names.js";

export const FEW_CARDS = 2;
/** How long the last play of a game lies there before the result comes. */
export const LAST_PLAY_MS = 900;

export function cardCount(count) {
  const label = interpolate(ngettext("%(count)s card", "%(count)s cards", count), { count });
  return el(
    "span",
    { class: ["seat-count", count <= FEW_CARDS && "few"], role: "img", "aria-label": label },
    count,
  );
}

/** A play as it is laid down: a trio before what it carries. */
export function laidOut({ cards, cardType }, ...caption) {
  const count = (card) => cards.filter((other) => other.value === card.value).length;
  const ordered = inOrder(cards).sort((a, b) => count(b) - count(a));
  const name = el("figcaption", {}, caption, el("strong", {}, playName(cards)));
  return el("figure", { class: ["play", isExplosive(cardType) && "explosive"] }, fan(ordered), name);
}

/** Fill a place only when `key` changes, so that what lies there is not animated again. */
export function refill(place, key, draw) {
  if (place.dataset.shown === JSON.stringify(key)) return;
  place.dataset.shown = JSON.stringify(key);
  fill(place, draw());
}

export function describePlay({ kind, seat, cards }, table) {
  const name = table.name(seat);
  if (kind === "pass") return interpolate(gettext("%(name)s passes."), { name });
  return interpolate(gettext("%(name)s plays: %(play)s"), { name, play: playName(cards) });
}

export function soundOf({ kind, cardType }) {
  return kind !== "play" ? "pass" : isExplosive(cardType) ? "boom" : "card";
}

/** The near side of the table: the viewer's own seat, hand and buttons. A watcher's is empty. */
export function createNearSide(table, rules) {
  const own = el("div", { class: "own-seat" });
  const moves = table.seat ? createMoves(table, rules) : null;
  const element = el("div", { class: "near" }, moves && [own, moves.element]);
  let isFirst = true;
  return {
    element,
    moves,
    draw(view, badge, isMyTurn = table.isMyTurn) {
      if (!moves) return;
      fill(own, table.seat && badge(table.seat));
      moves.offer(view, isMyTurn);
      // On a touch screen, the ring of the focus would look like a chosen card.
      if (
        isFirst &&
        matchMedia("(hover: hover)").matches &&
        !document.activeElement.closest("#chat, dialog, .menu")
      )
        moves.hand.focus();
      isFirst = false;
    },
  };
}
