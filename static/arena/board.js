// Draws a launched match, for players, watchers and replays alike.

import { el, fill } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { createField } from "./field.js";
import { createHud } from "./hud.js";
import { paint } from "./painter.js";
import { results } from "./results.js";
import { emblem, playerIn, roundVerdict } from "./teams.js";

function banner(state, me, countdown, hint) {
  if (state.state === "ROUND_STARTING") {
    const goal = interpolate(gettext("Round %(number)s · first to %(goal)s"), {
      number: state.roundNumber,
      goal: state.options.roundsToWin,
    });
    return el(
      "div",
      { class: "arena-banner" },
      el("p", {}, goal),
      countdown,
      state.roundNumber === 1 && hint,
    );
  }
  if (state.state === "ROUND_ENDING") {
    const round = state.rounds.at(-1);
    return el(
      "div",
      { class: "arena-banner" },
      el("h2", {}, round.winnerTeamId && emblem(round.winnerTeamId), roundVerdict(round)),
      round.reason === "timeout" && el("p", {}, gettext("Time ran out, so health decided.")),
    );
  }
  return me?.hp === 0 && el("p", { class: "arena-banner low" }, gettext("You are out until the next round."));
}

/** `viewer` is a player's username; `hint` is shown before the first round, and `actions` under the result. */
export function createBoard(root, first, { viewer, hint, actions } = {}) {
  let state = first;
  let scene = null;
  let painted = null;
  const field = createField(state.map, playerIn(state, viewer)?.teamId, () => scene && paint(field, scene));
  const hud = createHud(viewer);
  const countdown = el("strong", { class: "countdown" });
  const overlay = el("div", { class: "arena-overlay" });
  const pitch = el("div", { class: "arena-pitch" }, field.element, hud.feed, overlay);
  fill(root, el("div", { class: "arena-board" }, hud.element, pitch));

  return {
    field,

    /** Call when anything but positions has changed. `kills` are this round's { by, victim } players. */
    show(latest, kills) {
      state = latest;
      hud.show(state, kills);
      const hasEnded = state.state === "MATCH_ENDED";
      fill(
        overlay,
        hasEnded ? results(state, viewer, actions) : banner(state, playerIn(state, viewer), countdown, hint),
      );
      root.dataset.state = state.state;
    },

    /** Paint the moment `time`, at which the server's clock reads `serverTime`. Returns the seconds left. */
    draw({ time, serverTime, poses, tracers, hits }) {
      const fighters = state.players.map((player) => ({
        ...player,
        ...poses.get(player.username),
        isMe: player.username === viewer,
      }));
      scene = { time, fighters, tracers, hits };
      // While nothing moves, a phone's battery is spared the painting.
      const picture = tracers.length + hits.length ? time : JSON.stringify(fighters);
      if (picture !== painted) paint(field, scene);
      painted = picture;
      const secondsLeft = Math.max(0, Math.ceil((state.deadline - serverTime) / 1000));
      const count = String(Math.max(1, Math.min(secondsLeft, state.options.prepSeconds)));
      if (countdown.textContent !== count) countdown.textContent = count;
      hud.tick(state, secondsLeft);
      return secondsLeft;
    },
  };
}
