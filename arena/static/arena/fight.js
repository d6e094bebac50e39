// A match as it happens: the frame loop, the player's own fighter, and feedback for shots and hits.

/** @import { BoardScript, BoardState } from "../table/types.js" */
/** @import { Hit, Poses, Tracer } from "./types.js" */
import { el } from "../dom.js";
import { gettext } from "../i18n.js";
import { createControls } from "./controls.js";
import { EFFECT_MS } from "./painter.js";
import { Pilot } from "./pilot.js";
import { createScreen } from "./screen.js";
import { fighterIn } from "./teams.js";
import { poseOf, Track } from "./track.js";

// The others are drawn a little in the past, between two samples. The server judges shots only so far back.
const DRAW_DELAY_MS = 70;
const SAMPLED_WITHIN_MS = 80;
// A message that comes early sets the offset at once. A late one may be a hiccup, so it only nudges it.
const OFFSET_SMOOTHING = 0.05;

function controlsHint() {
  const text = matchMedia("(pointer: coarse)").matches
    ? gettext("Left thumb moves. Right thumb aims and fires.")
    : gettext("W A S D or the arrows move. The mouse aims and fires.");
  return el("p", { class: "small" }, text);
}

/** @type {BoardScript<"arena">["createBoard"]} */
export function startFight(root, table) {
  let track = new Track();
  /** @type {Tracer[]} */
  let tracers = [];
  /** @type {Hit[]} */
  let hits = [];
  /** @type {Hit[]} */
  let kills = [];
  /** The page's clock minus the server's, with the network's delay included. */
  let clockOffset = Number.POSITIVE_INFINITY;
  let lastCount = 0;
  let round = 0;
  const ended = new AbortController();
  const { seat } = table;
  /** @param {string | null} id */
  const fighter = (id) => fighterIn(table.state.view, id);
  const pilot = seat ? new Pilot(table.state.view.map, (gesture) => table.gesture(gesture)) : null;
  const screen = createScreen(root, table, pilot && controlsHint());
  const intent = pilot && createControls(screen.field, root, ended.signal);
  const surface = screen.field.element;
  surface.setAttribute("role", pilot ? "application" : "img");
  surface.setAttribute("aria-label", gettext("The field"));
  if (pilot) surface.tabIndex = 0;

  /** @type {(time: number, seenAt: number, poses: Poses) => void} */
  function steer(time, seenAt, poses) {
    if (!(seat && pilot && intent)) return;
    const { hp, team } = fighter(seat);
    const { stage, fighters } = table.state.view;
    const wanted = intent();
    if (hp && stage === "ROUND_ONGOING") {
      const enemies = fighters
        .filter((each) => each.hp && each.team !== team)
        .flatMap((each) => poses.get(each.seat) ?? []);
      const end = pilot.steer(wanted, { time, seenAt, enemies });
      if (end) trace({ origin: pilot.pose, end, team });
    }
    poses.set(seat, pilot.pose);
  }

  /** @param {Omit<Tracer, "at">} tracer */
  function trace(tracer) {
    tracers.push({ ...tracer, at: performance.now() });
    table.sound("shot");
  }

  function frame() {
    const time = performance.now();
    const seenAt = time - clockOffset - DRAW_DELAY_MS;
    const poses = track.posesAt(seenAt);
    steer(time, seenAt, poses);
    tracers = tracers.filter(({ at }) => at > time - EFFECT_MS);
    hits = hits.filter(({ at }) => at > time - EFFECT_MS);
    const secondsLeft = screen.draw({ time, serverTime: table.now(), poses, tracers, hits });
    if (table.state.view.stage === "ROUND_STARTING" && secondsLeft && secondsLeft !== lastCount)
      table.sound("tick");
    lastCount = secondsLeft;
    if (!ended.signal.aborted || tracers.length + hits.length) requestAnimationFrame(frame);
  }

  /** @param {number} serverTime */
  function updateClockOffset(serverTime) {
    const offset = performance.now() - serverTime;
    clockOffset = offset < clockOffset ? offset : clockOffset + (offset - clockOffset) * OFFSET_SMOOTHING;
  }

  /**
   * Put everyone where the state has them: for a new round, or after a reconnection.
   * @param {BoardState<"arena">} state
   */
  function lineUp({ view, serverTime }) {
    [track, kills, clockOffset, round] = [new Track(), [], Number.POSITIVE_INFINITY, view.round];
    track.add(serverTime, view.fighters, 0);
    if (!pilot) return;
    pilot.place(poseOf(fighter(seat)));
    if (!document.activeElement?.closest("input, dialog")) surface.focus({ preventScroll: true });
  }

  requestAnimationFrame(frame);

  return {
    signal(signal) {
      if (signal.kind !== "corrected") updateClockOffset(signal.at);
      if (signal.kind === "moved") {
        track.add(signal.at, signal.fighters, SAMPLED_WITHIN_MS);
        track.forget(signal.at - 1000);
      } else if (signal.kind === "corrected" && signal.seat === seat) pilot?.correct(signal);
      else if (signal.kind === "fired" && signal.seat !== seat)
        trace({ ...signal, team: fighter(signal.seat).team });
    },

    show(event) {
      if (event.kind !== "hit") return;
      const hit = { ...event, at: performance.now() };
      hits.push(hit);
      if (!hit.hp) kills.push(hit);
      if (!hit.hp || hit.seat === seat) table.sound(hit.hp ? "tick" : "boom");
      if (hit.target !== seat) return;
      table.sound("hit");
      surface.animate({ boxShadow: ["inset 0 0 3rem 0.25rem #d6321e99", "none"] }, 350);
    },

    draw(state, { isEntry }) {
      if (isEntry || state.view.round !== round) lineUp(state);
      updateClockOffset(state.serverTime);
      screen.show(kills);
      if (!table.isPlaying) ended.abort();
    },

    close: () => ended.abort(),
  };
}
