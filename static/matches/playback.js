// A replay's clock: which step is on show, and when the next one is due.

/** @import { Replay } from "gamehall-client" */

const SHORTEST_MS = 600;
const LONGEST_MS = 2000;
// In a real-time game, a longer gap between two steps is an outage or an absence, and is cut short.
const LONGEST_REAL_MS = 3000;

/**
 * When each step is shown, in milliseconds of playing time. A step that shows nothing new takes none.
 * @type {(steps: Replay["steps"], isRealtime: boolean) => number[]}
 */
function schedule(steps, isRealtime) {
  let time = 0;
  return steps.map((step, index) => {
    if (index === 0) return 0;
    const gap = Math.max(0, step.at - steps[index - 1].at);
    if (isRealtime) time += Math.min(gap, LONGEST_REAL_MS);
    else if (step.text) time += Math.min(Math.max(gap, SHORTEST_MS), LONGEST_MS);
    return time;
  });
}

/**
 * @param {Replay["steps"]} steps
 * @param {object} options
 * @param {boolean} options.isRealtime
 * @param {(index: number) => void} options.onStep
 * @param {(index: number, fraction: number) => void} options.onBetween Runs on each frame until the next step.
 * @param {(isPlaying: boolean) => void} options.onToggle
 */
export function createPlayback(steps, { isRealtime, onStep, onBetween, onToggle }) {
  const times = schedule(steps, isRealtime);
  const last = steps.length - 1;
  let index = 0;
  let time = 0;
  /** @type {number | null} */
  let frame = null;
  /** @type {number | null} */
  let previousFrameAt = null;

  /** @param {number} now */
  function advance(now) {
    // A hidden tab gets no frames, so the time away is not counted.
    time += Math.min(now - (previousFrameAt ?? now), SHORTEST_MS) * playback.speed;
    previousFrameAt = now;
    while (index < last && times[index + 1] <= time) onStep(++index);
    if (index === last) return playback.pause();
    onBetween(index, (time - times[index]) / (times[index + 1] - times[index]));
    frame = requestAnimationFrame(advance);
  }

  const playback = {
    speed: 1,
    get index() {
      return index;
    },
    get isPlaying() {
      return frame !== null;
    },
    play() {
      if (playback.isPlaying) return;
      if (index === last) playback.seek(0);
      previousFrameAt = null;
      frame = requestAnimationFrame(advance);
      onToggle(true);
    },
    pause() {
      if (frame !== null) cancelAnimationFrame(frame);
      frame = null;
      onToggle(false);
    },
    /** @param {number} wanted */
    seek(wanted) {
      playback.pause();
      index = Math.min(Math.max(wanted, 0), last);
      time = times[index];
      onStep(index);
    },
  };
  return playback;
}
