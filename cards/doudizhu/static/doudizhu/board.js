// The board of the endgame edition, for live play, watching, replays and puzzles alike.

import { el, fill } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { canBeat, classify } from "./combinations.js";
import { fan, inOrder } from "./faces.js";
import { cardCount, createNearSide, LAST_PLAY_MS, laidOut, refill, soundOf } from "./parts.js";

export { describePlay as describe } from "./parts.js";

const CROWD = 5;

export function describeOptions({ handSize, trios }) {
  return [
    handSize && interpolate(gettext("%(count)s cards each"), { count: handSize }),
    trios && gettext("Trios allowed"),
  ];
}

function pileOf({ view, toMove }, table) {
  if (view.lastPlay) return laidOut(view.lastPlay, el("bdi", {}, table.name(view.lastPlay.seat)));
  if (!table.isPlaying) return null;
  const name = table.name(toMove[0]);
  return [
    el(
      "p",
      { class: "free-lead" },
      toMove[0] === table.seat ? gettext("You lead") : interpolate(gettext("%(name)s leads"), { name }),
    ),
    // A free lead clears the table and the passes at once, which would hide why it came.
    table.events.at(-1)?.kind === "pass" && el("p", { class: "small" }, gettext("Everyone else passed.")),
  ];
}

export function createBoard(root, table) {
  const rules = { classify: (cards) => classify(cards, table.state.room.options.trios), canBeat };
  const others = el("ol", { class: "seats", "aria-label": gettext("Players, in order of play") });
  const pile = el("div", { class: "centre" });
  const near = createNearSide(table, rules);
  root.classList.add("card-table");
  root.append(others, pile, near.element);

  return {
    show: (event) => table.sound(soundOf(event)),
    /** A puzzle shows its solution so. */
    signal({ cards }) {
      near.moves.hand.select(cards);
      if (cards.length) near.moves.hand.focus();
    },
    draw(state) {
      const { view } = state;
      const badge = (seat) =>
        table.badge(seat, {
          corner: cardCount(view.counts[seat]),
          note: table.isPlaying && view.passed.includes(seat) && gettext("Passed"),
        });
      const seats = table.players({ fromMe: true }).filter(({ seat }) => seat !== table.seat);
      others.classList.toggle("crowded", seats.length >= CROWD);
      others.classList.toggle("open", Boolean(view.hands));
      fill(
        others,
        seats.map(({ seat }) =>
          el("li", {}, badge(seat), view.hands?.[seat].length > 0 && fan(inOrder(view.hands[seat]))),
        ),
      );
      refill(pile, view.lastPlay ?? state.toMove, () => pileOf(state, table));
      near.draw(view, badge);
      return table.isPlaying ? 0 : LAST_PLAY_MS;
    },
  };
}
