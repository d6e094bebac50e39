// Draws a match, for players, watchers and replays alike.

/** @import { Hit, Poses, Scene, Table } from "./types.js" */
import { el, fill } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { createField } from "./field.js";
import { createHud } from "./hud.js";
import { paint } from "./painter.js";
import { emblem, fighterIn, optionsOf, roundVerdict } from "./teams.js";
import { poseOf } from "./track.js";

/**
 * @param {Table} table
 * @param {Element} countdown
 * @param {Element | null} hint
 */
function banner(table, countdown, hint) {
  const { view } = table.state;
  if (view.stage === "ROUND_STARTING") {
    const goal = interpolate(gettext("Round %(number)s · first to %(goal)s"), {
      number: view.round,
      goal: optionsOf(table).roundsToWin,
    });
    return el("div", { class: "arena-banner" }, el("p", {}, goal), countdown, view.round === 1 && hint);
  }
  if (view.stage === "ROUND_ENDING") {
    const winner = view.winners.at(-1);
    const last = table.events.at(-1);
    const isTimeout = last?.kind === "roundEnd" && last.reason === "timeout";
    return el(
      "div",
      { class: "arena-banner" },
      el("h2", {}, winner && emblem(winner), roundVerdict(view.round, winner)),
      isTimeout && el("p", {}, gettext("Time ran out, so health decided.")),
    );
  }
  const isOut = view.stage === "ROUND_ONGOING" && table.seat !== null && fighterIn(view, table.seat).hp === 0;
  return isOut && el("p", { class: "arena-banner low" }, gettext("You are out until the next round."));
}

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {Element | null} hint Shown before the first round.
 */
export function createScreen(root, table, hint = null) {
  /** @type {Scene | null} */
  let scene = null;
  /** @type {string | number | null} */
  let painted = null;
  const { view } = table.state;
  const team = table.seat ? fighterIn(view, table.seat).team : undefined;
  const field = createField(view.map, team, () => {
    if (scene) paint(field, scene);
  });
  const hud = createHud(table);
  const countdown = el("strong", { class: "countdown" });
  const overlay = el("div", { class: "arena-overlay" });
  const pitch = el("div", { class: "arena-pitch" }, field.element, hud.feed, overlay);
  root.append(el("div", { class: "arena-board" }, hud.element, pitch));

  return {
    field,

    /**
     * Call when anything but positions has changed. `kills` are this round's hits that left no health.
     * @param {Hit[]} kills
     */
    show(kills) {
      hud.show(kills);
      fill(overlay, banner(table, countdown, hint));
      root.dataset.state = table.state.view.stage;
    },

    /**
     * Paint the moment `time`, at which the server's clock reads `serverTime`. Returns the seconds left.
     * @param {Omit<Scene, "fighters"> & {serverTime: number, poses: Poses}} moment
     */
    draw({ time, serverTime, poses, tracers, hits }) {
      const { view, deadline } = table.state;
      const fighters = view.fighters.map((each) => {
        const player = table.player(each.seat);
        return {
          ...each,
          ...(poses.get(each.seat) ?? poseOf(each)),
          name: table.name(each.seat),
          isMe: each.seat === table.seat,
          isOffline: table.mode !== "replay" && !player?.isOnline && !player?.isBot,
          hasLeft: Boolean(player?.hasLeft),
        };
      });
      scene = { time, fighters, tracers, hits };
      // To spare a phone's battery, nothing is painted while nothing moves.
      const picture = tracers.length + hits.length ? time : JSON.stringify(fighters);
      if (picture !== painted) paint(field, scene);
      painted = picture;
      const secondsLeft = Math.max(0, Math.ceil(((deadline ?? 0) - serverTime) / 1000));
      const count = String(Math.max(1, Math.min(secondsLeft, optionsOf(table).prepSeconds)));
      if (countdown.textContent !== count) countdown.textContent = count;
      hud.tick(secondsLeft);
      return secondsLeft;
    },
  };
}
