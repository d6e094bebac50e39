// One player's place: their name, how many cards they hold, and the cards face up in front of them.

/** @import { Kind, Player, Reveal, Table, View } from "./types.js" */
import { el } from "../dom.js";
import { gettext, interpolate, ngettext } from "../i18n.js";
import { NAMES, picture, tally } from "./cards.js";
import { downfall } from "./story.js";

const DANGER = 2;

/** @type {(kind: Kind, count: number, look: {isFresh: boolean, isOut: boolean}) => Element} */
function pile(kind, count, { isFresh, isOut }) {
  const warns = count === DANGER && !isOut;
  const sentence = warns
    ? gettext("%(kind)s: %(count)s face up. One more means out.")
    : gettext("%(kind)s: %(count)s face up");
  const label = interpolate(sentence, { kind: NAMES[kind], count });
  const look = ["pile", (warns || count > DANGER) && "danger", isFresh && "fresh"];
  return el(
    "span",
    { class: look, "data-kind": kind, role: "img", "aria-label": label, title: label },
    picture(kind),
    el("b", {}, warns ? `${count}!` : count),
  );
}

/** @type {(player: Player, table: Table) => string} */
function note({ out, count }, table) {
  if (out) return downfall(out);
  if (count === 0 && table.isPlaying) return gettext("No cards left!");
  return interpolate(ngettext("%(count)s card", "%(count)s cards", count), { count });
}

/**
 * `taken` is a card that has just been turned up, which drops onto its taker's pile.
 * @type {(table: Table, view: View, player: Player, look: {taken: Reveal | null, isTarget: boolean}) => Element}
 */
export function place(table, view, player, { taken, isTarget }) {
  const { seat, out, faceUp } = player;
  const piles = tally(faceUp).map(([kind, count]) =>
    pile(kind, count, { isFresh: taken?.taker === seat && taken.card === kind, isOut: Boolean(out) }),
  );
  const hand = view.hands?.[seat];
  return el(
    "li",
    {
      class: ["place", out && "out"],
      "aria-current": table.state.toMove.includes(seat) ? "step" : null,
      "data-place": seat,
    },
    table.badge(seat, { note: note(player, table), tone: "quiet", plain: isTarget }),
    el("div", { class: "piles" }, piles.length ? piles : el("small", {}, gettext("Nothing face up"))),
    hand &&
      el(
        "div",
        { class: "open-hand" },
        hand.map((kind) => picture(kind, NAMES[kind])),
      ),
  );
}
