// A finished match on the replay page: any moment of it, drawn from the trails of its steps.

/** @import { BoardScript, BoardState } from "../table/types.js" */
/** @import { Hit, Tracer } from "./types.js" */
import { createScreen } from "./screen.js";
import { fighterIn } from "./teams.js";
import { Track } from "./track.js";

const SAMPLED_WITHIN_MS = 320;

/** @param {{at: number, frame?: Pick<BoardState<"arena">, "view" | "events"> | null}[]} steps */
function readSteps(steps) {
  const track = new Track();
  /** @type {Tracer[]} */
  const tracers = [];
  /** @type {(Hit & {round: number})[]} */
  const hits = [];
  let round = null;
  for (const { at, frame } of steps) {
    if (!frame) continue;
    const { view, events } = frame;
    if (view.round !== round) track.add(at, view.fighters, 0);
    round = view.round;
    for (const moment of view.trail ?? []) track.add(moment.at, moment.fighters, SAMPLED_WITHIN_MS);
    for (const shot of view.shots ?? []) tracers.push({ ...shot, team: fighterIn(view, shot.seat).team });
    for (const hit of events.filter((event) => event.kind === "hit"))
      hits.push({ ...hit, at, round, hp: fighterIn(view, hit.target).hp });
  }
  return { track, tracers, hits };
}

/** @type {BoardScript<"arena">["createBoard"]} */
export function startReplay(root, table) {
  const { track, tracers, hits } = readSteps(table.steps ?? []);
  const screen = createScreen(root, table);

  /** @param {number} time */
  function seek(time) {
    /** @param {{at: number}} effect */
    const isRecent = ({ at }) => at <= time && at > time - 1000;
    const effects = { tracers: tracers.filter(isRecent), hits: hits.filter(isRecent) };
    screen.draw({ time, serverTime: time, poses: track.posesAt(time), ...effects });
  }

  return {
    seek,
    draw({ view, serverTime }) {
      screen.show(hits.filter((hit) => !hit.hp && hit.round === view.round && hit.at <= serverTime));
      seek(serverTime);
    },
  };
}
