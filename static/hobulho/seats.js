// One player's place: their name, how many cards they hold, and the cards face up in front of them.

import { avatar, el, icon } from "../dom.js";
import { gettext, interpolate, ngettext } from "../i18n.js";
import { NAMES, picture } from "./cards.js";
import { downfall } from "./story.js";

const DANGER = 2;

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

function status(player, state) {
  if (player.isOut) return downfall(player);
  if (player.isAutoplay) return gettext("A bot stands in");
  if (!player.isOnline && state.phase !== "ENDED") return gettext("Offline");
  const count = player.cardCount;
  if (count === 0 && state.phase !== "ENDED") return gettext("No cards left!");
  return interpolate(ngettext("%(count)s card", "%(count)s cards", count), { count });
}

/** `clock` goes to whoever is to move. A card that `isNew` on the table drops onto its taker's pile. */
export function seat(player, state, { isViewer, isNew, clock }) {
  const { userId, name } = player;
  const hasTurn = state.turnUserId === userId;
  const taken = isNew && state.reveal?.takerId === userId && state.reveal.card;
  const piles = Object.entries(player.faceUp).map(([kind, count]) =>
    pile(kind, count, { isFresh: kind === taken, isOut: player.isOut }),
  );
  const hand = state.hands?.[userId];
  return el(
    "li",
    {
      class: ["place", player.isOut && "out", state.winnerId === userId && "winner"],
      "aria-current": hasTurn ? "step" : null,
      "data-user": userId,
    },
    el(
      "div",
      { class: "nameplate" },
      avatar(name, player.isBot),
      el(
        "div",
        {},
        el("bdi", {}, isViewer ? interpolate(gettext("%(name)s (you)"), player) : name),
        player.isBot && el("span", { class: "visually-hidden" }, gettext("Bot")),
        el("small", {}, status(player, state)),
      ),
      state.winnerId === userId && icon("trophy"),
      hasTurn && clock,
    ),
    el("div", { class: "piles" }, piles.length ? piles : el("small", {}, gettext("Nothing face up"))),
    hand &&
      el(
        "div",
        { class: "open-hand" },
        hand.map((kind) => picture(kind, NAMES[kind])),
      ),
  );
}
