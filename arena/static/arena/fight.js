// A launched match as it happens: the frame loop, the player's own fighter, and feedback for shots and hits.

import { el } from "../dom.js";
import { gettext } from "../i18n.js";
import { createControls } from "./controls.js";
import { EFFECT_MS } from "./painter.js";
import { Pilot } from "./pilot.js";
import { createScreen } from "./screen.js";
import { fighterIn } from "./teams.js";
import { poseOf, Track } from "./track.js";

// The others are drawn a little in the past, between two samples. More would outrun the server's rewind.
const BEHIND_MS = 70;
const SAMPLED_WITHIN_MS = 80;
// A late message says little about the next one, and an early one a lot.
const LATENESS_WEIGHT = 0.05;

function controlsHint() {
  const text = matchMedia("(pointer: coarse)").matches
    ? gettext("Left thumb moves. Right thumb aims and fires.")
    : gettext("W A S D or the arrows move. The mouse aims and fires.");
  return el("p", { class: "small" }, text);
}

export function startFight(root, table) {
  let [track, tracers, hits, kills] = [new Track(), [], [], []];
  let [lateness, countedAt, round] = [null, null, null];
  const ended = new AbortController();
  const { seat } = table;
  const fighter = (id) => fighterIn(table.state.view, id);
  const pilot = seat && new Pilot(table.state.view.map, (kind, data) => table.gesture({ kind, ...data }));
  const screen = createScreen(root, table, pilot && controlsHint());
  const intent = pilot && createControls(screen.field, root, ended.signal);
  const surface = screen.field.element;
  surface.setAttribute("role", pilot ? "application" : "img");
  surface.setAttribute("aria-label", gettext("The field"));
  if (pilot) surface.tabIndex = 0;

  function steer(time, seenAt, poses) {
    const { hp, team } = fighter(seat);
    const { stage, fighters } = table.state.view;
    const wanted = intent();
    if (hp && stage === "ROUND_ONGOING") {
      const enemies = fighters
        .filter((each) => each.hp && each.team !== team)
        .map((each) => poses.get(each.seat));
      const end = pilot.steer(wanted, { time, seenAt, enemies });
      if (end) trace({ origin: pilot.pose, end, team });
    }
    poses.set(seat, pilot.pose);
  }

  function trace(tracer) {
    tracers.push({ ...tracer, at: performance.now() });
    table.sound("shot");
  }

  function frame() {
    const time = performance.now();
    const seenAt = time - lateness - BEHIND_MS;
    const poses = track.posesAt(seenAt);
    if (pilot) steer(time, seenAt, poses);
    [tracers, hits] = [tracers, hits].map((effects) => effects.filter(({ at }) => at > time - EFFECT_MS));
    const secondsLeft = screen.draw({ time, serverTime: table.now(), poses, tracers, hits });
    if (table.state.view.stage === "ROUND_STARTING" && secondsLeft && secondsLeft !== countedAt)
      table.sound("tick");
    countedAt = secondsLeft;
    if (!ended.signal.aborted || tracers.length + hits.length) requestAnimationFrame(frame);
  }

  function noteTime(serverTime) {
    const late = performance.now() - serverTime;
    lateness = lateness === null || late < lateness ? late : lateness + (late - lateness) * LATENESS_WEIGHT;
  }

  /** Put everyone where the state has them: for a new round, or after a reconnection. */
  function lineUp({ view, serverTime }) {
    [track, kills, lateness, round] = [new Track(), [], null, view.round];
    track.add(serverTime, view.fighters, 0);
    if (!pilot) return;
    pilot.place(poseOf(fighter(seat)));
    if (!document.activeElement.closest("input, dialog")) surface.focus({ preventScroll: true });
  }

  requestAnimationFrame(frame);

  return {
    signal(news) {
      if (news.at) noteTime(news.at);
      if (news.kind === "moved") {
        track.add(news.at, news.fighters, SAMPLED_WITHIN_MS);
        track.forget(news.at - 1000);
      } else if (news.kind === "corrected" && news.seat === seat) pilot.correct(news);
      else if (news.kind === "fired" && news.seat !== seat) trace({ ...news, team: fighter(news.seat).team });
    },

    show(hit) {
      if (hit.kind !== "hit") return;
      hits.push({ ...hit, at: performance.now() });
      if (!hit.hp) kills.push(hit);
      if (!hit.hp || hit.seat === seat) table.sound(hit.hp ? "tick" : "boom");
      if (hit.target !== seat) return;
      table.sound("hit");
      surface.animate({ boxShadow: ["inset 0 0 3rem 0.25rem #d6321e99", "none"] }, 350);
    },

    draw(state, { isEntry }) {
      if (isEntry || state.view.round !== round) lineUp(state);
      noteTime(state.serverTime);
      screen.show(kills);
      if (!table.isPlaying) ended.abort();
    },

    close: () => ended.abort(),
  };
}
