// Draws one `state` of a Dou Dizhu table, for live play, watching, replays and puzzles alike.

import { el, fill } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { classify, Kind } from "./combinations.js";
import { fan, inOrder } from "./faces.js";
import { playName } from "./names.js";
import { freeSeat, Phase, seat } from "./seats.js";

const CROWD = 5;
const THROW_MS = 240;

/** A play as it is laid down: a trio before what it carries. */
function laidOut(cards) {
  const count = (card) => cards.filter((other) => other.value === card.value).length;
  return inOrder(cards).sort((a, b) => count(b) - count(a));
}

function throwFrom(origin, cards) {
  if (!origin || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const [from, to] = [origin, cards].map((element) => element.getBoundingClientRect());
  const translate = `${from.x + from.width / 2 - to.x - to.width / 2}px ${from.y - to.y}px`;
  cards.animate([{ translate, scale: 0.4 }, {}], { duration: THROW_MS, easing: "ease-out" });
}

export function outcome(state, viewerId) {
  const winner = state.players.find((player) => player.id === state.winnerId);
  if (!state.winnerId) return gettext("The game was interrupted");
  if (!winner) return gettext("The game is over");
  return winner.id === viewerId ? gettext("You win!") : interpolate(gettext("%(name)s wins"), winner);
}

function pileContents(state, viewerId) {
  if (state.lastPlay) {
    const { cards, playerId } = state.lastPlay;
    const name = state.players.find((player) => player.id === playerId)?.name;
    const caption = el("figcaption", {}, name && el("bdi", {}, name), " ", el("strong", {}, playName(cards)));
    const isExplosive = classify(cards, true).kind >= Kind.BOMB;
    return el("figure", { class: [isExplosive && "explosive"] }, fan(laidOut(cards)), caption);
  }
  if (state.state !== Phase.PLAYING) return null;
  const leader = state.players[state.currentTurn];
  const text = leader.id === viewerId ? gettext("You lead") : interpolate(gettext("%(name)s leads"), leader);
  return el("p", { class: "free-lead" }, text);
}

/**
 * Make `root` a table; the page must link board.css. Every hand that a state holds is drawn face up, but for the
 * viewer's when the caller has put its own hand in `controls`. `notice` is the caller's place in the middle.
 * `clock` is shown on the player to move, and `seatAction(player, state)` may return a button for a seat.
 */
export function createBoard(root, { clock = null, seatAction = () => null } = {}) {
  const others = el("ol", { class: "seats", "aria-label": gettext("Players, in order of play") });
  const pile = el("div", { class: "pile" });
  const result = el("h2", { class: "result", hidden: true });
  const notice = el("div", { class: "table-notice" });
  const own = el("div", { class: "own-seat" });
  const controls = el("div", { class: "controls" });
  const centre = el("div", { class: "centre" }, result, pile, notice);
  root.classList.add("felt", "card-table");
  root.replaceChildren(others, centre, el("div", { class: "near" }, own, controls));
  let shownPile;

  function drawSeats(state, viewerId) {
    const isOpen = state.players.some((player) => player.id !== viewerId && player.cards?.length);
    // Two open hands face each other even when nobody sits at the near side.
    const isDuel = isOpen && !viewerId && state.players.length === 2;
    const place = isDuel ? 0 : state.players.findIndex((player) => player.id === viewerId);
    const draw = (player, showsHand) =>
      seat(player, state, { clock, action: seatAction(player, state), isOpen: showsHand });
    const following = [...state.players.slice(place + 1), ...state.players.slice(0, Math.max(place, 0))];
    const free =
      state.state === Phase.WAITING ? Math.max(0, (state.maxPlayers ?? 0) - state.players.length) : 0;
    const seats = [
      ...following.map((player) => draw(player, isOpen)),
      ...Array.from({ length: free }, freeSeat),
    ];
    // How far each seat is from the middle of the far side, from 0 to 1, bends the row round the table.
    const bend = (at) => ((2 * at - seats.length + 1) / Math.max(seats.length - 1, 1)) ** 2;
    others.classList.toggle("crowded", !isOpen && seats.length >= CROWD);
    others.classList.toggle("listed", isOpen && seats.length > 1);
    fill(
      others,
      seats.map((each, at) => el("li", { "--bend": bend(at) }, each)),
    );
    fill(own, place >= 0 && draw(state.players[place], !controls.hasChildNodes()));
  }

  function drawPile(state, viewerId) {
    const key = JSON.stringify(state.lastPlay ?? [state.state, state.currentTurn]);
    if (key === shownPile) return;
    const isNews = shownPile !== undefined && state.lastPlay;
    shownPile = key;
    fill(pile, pileContents(state, viewerId));
    if (!isNews) return;
    const origin = root.querySelector(`[data-player="${CSS.escape(state.lastPlay.playerId)}"]`);
    throwFrom(origin, pile.querySelector(".fan"));
  }

  return {
    notice,
    controls,
    /** `viewerId` sits at the near side. `middle` may be an earlier state, whose result should stay in sight. */
    draw(state, viewerId = null, middle = state) {
      drawSeats(state, viewerId);
      result.hidden = middle.state !== Phase.ENDED;
      result.textContent = result.hidden ? "" : outcome(middle, viewerId);
      drawPile(middle, viewerId);
    },
  };
}
