// One player's place at the table: who they are, how many cards they hold, and what they are doing.

import { avatar, el, icon } from "../dom.js";
import { gettext, interpolate, ngettext } from "../i18n.js";
import { fan, inOrder } from "./faces.js";

export const Phase = Object.freeze({ WAITING: 0, PLAYING: 1, ENDED: 2 });
const FEW_CARDS = 2;

function doing(player, state, isToMove) {
  if (player.hasLeft) return [gettext("Left"), "away"];
  if (state.state !== Phase.PLAYING && player.isReady) return [gettext("Ready"), "ready"];
  if (state.state === Phase.PLAYING && player.isAutoplay && !player.isBot)
    return [gettext("Autoplay"), "away"];
  if (player.isOnline === false && !player.isBot) return [gettext("Offline"), "away"];
  if (state.state !== Phase.PLAYING) return [];
  if (isToMove) return [gettext("To play"), "to-move"];
  return player.hasPassed ? [gettext("Passed"), "passed"] : [];
}

function mark(name, look, label) {
  return el(
    "span",
    { class: ["seat-mark", look], role: "img", "aria-label": label, title: label },
    icon(name),
  );
}

function cardCount(count) {
  const label = interpolate(ngettext("%(count)s card", "%(count)s cards", count), { count });
  return el(
    "span",
    { class: ["seat-count", count <= FEW_CARDS && "few"], role: "img", "aria-label": label },
    count,
  );
}

function backs(count) {
  const cards = Array.from({ length: count }, (_, place) => el("i", { "--lean": place - (count - 1) / 2 }));
  return el("div", { class: "seat-backs", "aria-hidden": true }, cards);
}

function wins(count) {
  const label = interpolate(ngettext("%(count)s win", "%(count)s wins", count), { count });
  return el(
    "span",
    { class: "seat-wins", role: "img", "aria-label": label, title: label },
    icon("trophy"),
    count,
  );
}

/** `clock` and `action` are elements for the live table; `isOpen` lays the player's cards out. */
export function seat(player, state, { clock, action, isOpen }) {
  const isToMove = state.state === Phase.PLAYING && state.players[state.currentTurn] === player;
  const [status, tone] = doing(player, state, isToMove);
  const showsCards = isOpen && player.cards?.length > 0;
  const isDealtIn = state.state === Phase.PLAYING || (state.state === Phase.ENDED && player.cardCount > 0);
  return el(
    "div",
    {
      class: ["seat", isToMove && "to-move", tone === "away" && "away", isOpen && "open"],
      "data-player": player.id,
    },
    el("bdi", { class: "seat-name", title: player.name }, player.name),
    el(
      "div",
      { class: "seat-face" },
      avatar(player.name, player.isBot),
      player.isBot && el("span", { class: "visually-hidden" }, gettext("Bot")),
      isToMove && clock,
      player.id === state.hostId && mark("crown", "host", gettext("Host")),
      isDealtIn && cardCount(player.cardCount),
      action,
    ),
    el(
      "div",
      { class: "seat-line" },
      status && el("span", { class: ["seat-status", tone] }, status),
      state.state !== Phase.PLAYING && player.wins > 0 && wins(player.wins),
    ),
    showsCards ? fan(inOrder(player.cards)) : isDealtIn && backs(player.cardCount),
  );
}

export function freeSeat() {
  return el(
    "div",
    { class: "seat free" },
    el("span", { class: "seat-name" }, gettext("Free seat")),
    el("div", { class: "seat-face" }, el("span", { class: "avatar" })),
  );
}
