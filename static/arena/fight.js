// A launched match as it happens: the frame loop, the player's own fighter, and feedback for shots and hits.

import { el } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { sound } from "../rooms/sounds.js";
import { announce } from "../toasts.js";
import { createBoard } from "./board.js";
import { createControls } from "./controls.js";
import { EFFECT_MS } from "./painter.js";
import { Pilot } from "./pilot.js";
import { playerIn } from "./teams.js";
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

export function startFight(root, first, { viewer, socket, actions }) {
  let state = first;
  let [track, tracers, hits, kills] = [new Track(), [], [], []];
  let lateness = null;
  let countedAt = null;
  const pilot = viewer && new Pilot(state.map, (type, data) => socket.send(type, data));
  const board = createBoard(root, state, { viewer, actions, hint: pilot && controlsHint() });
  const intent = pilot && createControls(board.field, () => state.state !== "MATCH_ENDED");
  const surface = board.field.element;
  Object.assign(surface, { role: pilot ? "application" : "img", ariaLabel: gettext("The field") });
  if (pilot) surface.tabIndex = 0;

  function steer(time, seenAt, poses) {
    const { hp, teamId } = playerIn(state, viewer);
    const wanted = intent();
    if (hp && state.state === "ROUND_ONGOING" && socket.status === "open") {
      const enemies = state.players
        .filter((each) => each.hp && each.teamId !== teamId)
        .map((each) => poses.get(each.username));
      const end = pilot.steer(wanted, { time, seenAt, enemies });
      if (end) trace({ at: time, origin: pilot.pose, end, teamId });
    }
    poses.set(viewer, pilot.pose);
  }

  function trace(tracer) {
    tracers.push(tracer);
    sound("shot");
  }

  function frame() {
    const time = performance.now();
    const seenAt = time - lateness - BEHIND_MS;
    const poses = track.posesAt(seenAt);
    if (pilot) steer(time, seenAt, poses);
    [tracers, hits] = [tracers, hits].map((effects) => effects.filter(({ at }) => at > time - EFFECT_MS));
    const secondsLeft = board.draw({ time, serverTime: socket.now(), poses, tracers, hits });
    if (state.state === "ROUND_STARTING" && secondsLeft && secondsLeft !== countedAt) sound("tick");
    countedAt = secondsLeft;
    if (state.state !== "MATCH_ENDED" || tracers.length + hits.length) requestAnimationFrame(frame);
  }

  const heard = {
    "world.updated"({ players }, serverTime) {
      track.add(serverTime, players, SAMPLED_WITHIN_MS);
      track.forget(serverTime - 1000);
    },
    "player.corrected": (correction) => pilot.correct(correction),
    "player.fired"({ username, origin, end }) {
      if (username !== viewer)
        trace({ at: performance.now(), origin, end, teamId: playerIn(state, username).teamId });
    },
    "player.damaged"(hit) {
      hits.push({ ...hit, at: performance.now() });
      if (hit.byUsername === viewer) sound("tick");
      if (hit.username !== viewer) return;
      sound("hit");
      surface.animate({ boxShadow: ["inset 0 0 3rem 0.25rem #d6321e99", "none"] }, 350);
    },
    "player.died"({ username, byUsername }) {
      const [victim, by] = [playerIn(state, username), playerIn(state, byUsername)];
      kills.push({ by, victim });
      board.show(state, kills);
      sound("boom");
      announce(interpolate(gettext("%(name)s takes out %(target)s"), { name: by.name, target: victim.name }));
    },
  };

  requestAnimationFrame(frame);
  return {
    hear({ type, data, serverTime }) {
      const late = performance.now() - serverTime;
      lateness = lateness === null || late < lateness ? late : lateness + (late - lateness) * LATENESS_WEIGHT;
      heard[type]?.(data, serverTime);
    },

    /** Put everyone where a snapshot has them: for a new round, or after a reconnection. */
    lineUp(snapshot, serverTime) {
      [track, kills, lateness] = [new Track(), [], null];
      track.add(serverTime, snapshot.players, 0);
      if (!pilot) return;
      pilot.place(poseOf(playerIn(snapshot, viewer)));
      if (!document.activeElement.closest("input, dialog")) surface.focus({ preventScroll: true });
    },

    show(latest) {
      state = latest;
      board.show(state, kills);
    },
  };
}
