// Draws a match, for players, watchers and replays alike.

import { el, fill } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { createField } from "./field.js";
import { createHud } from "./hud.js";
import { paint } from "./painter.js";
import { emblem, fighterIn, roundVerdict } from "./teams.js";

function banner({ state: { view, room }, seat, events }, countdown, hint) {
  if (view.stage === "ROUND_STARTING") {
    const goal = interpolate(gettext("Round %(number)s · first to %(goal)s"), {
      number: view.round,
      goal: room.options.roundsToWin,
    });
    return el("div", { class: "arena-banner" }, el("p", {}, goal), countdown, view.round === 1 && hint);
  }
  if (view.stage === "ROUND_ENDING") {
    const winner = view.winners.at(-1);
    return el(
      "div",
      { class: "arena-banner" },
      el("h2", {}, winner && emblem(winner), roundVerdict(view.round, winner)),
      events.at(-1)?.reason === "timeout" && el("p", {}, gettext("Time ran out, so health decided.")),
    );
  }
  const isOut = view.stage === "ROUND_ONGOING" && fighterIn(view, seat)?.hp === 0;
  return isOut && el("p", { class: "arena-banner low" }, gettext("You are out until the next round."));
}

/** `hint` is shown before the first round. */
export function createScreen(root, table, hint) {
  let scene = null;
  let painted = null;
  const { view } = table.state;
  const field = createField(view.map, fighterIn(view, table.seat)?.team, () => scene && paint(field, scene));
  const hud = createHud(table);
  const countdown = el("strong", { class: "countdown" });
  const overlay = el("div", { class: "arena-overlay" });
  const pitch = el("div", { class: "arena-pitch" }, field.element, hud.feed, overlay);
  root.append(el("div", { class: "arena-board" }, hud.element, pitch));

  return {
    field,

    /** Call when anything but positions has changed. `kills` are this round's hits that left no health. */
    show(kills) {
      hud.show(kills);
      fill(overlay, banner(table, countdown, hint));
      root.dataset.state = table.state.view.stage;
    },

    /** Paint the moment `time`, at which the server's clock reads `serverTime`. Returns the seconds left. */
    draw({ time, serverTime, poses, tracers, hits }) {
      const {
        view: { fighters: all },
        room,
        deadline,
      } = table.state;
      const fighters = all.map((each) => ({
        ...each,
        ...poses.get(each.seat),
        name: table.name(each.seat),
        isMe: each.seat === table.seat,
      }));
      scene = { time, fighters, tracers, hits };
      // While nothing moves, a phone's battery is spared the painting.
      const picture = tracers.length + hits.length ? time : JSON.stringify(fighters);
      if (picture !== painted) paint(field, scene);
      painted = picture;
      const secondsLeft = Math.max(0, Math.ceil((deadline - serverTime) / 1000));
      const count = String(Math.max(1, Math.min(secondsLeft, room.options.prepSeconds)));
      if (countdown.textContent !== count) countdown.textContent = count;
      hud.tick(secondsLeft);
      return secondsLeft;
    },
  };
}
