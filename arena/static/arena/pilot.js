// One's own fighter: it moves and fires at once on screen, and the server hears of it right after.

/** @import { Games } from "gamehall-client" */
/** @import { ArenaMap, Intent, Place, Pose } from "./types.js" */
import { cast, headingTo, RELOAD_MS, SPEED, slide, turnBetween } from "./ground.js";

const TURN_SPEED = 200;
// The server refuses a shot that comes even a little early.
const RELOAD_MARGIN_MS = 5;
const REPORT_MS = 48;
const LONGEST_FRAME_MS = 100;
// A thumb or a key cannot aim as finely as a mouse, so their aim is drawn toward an enemy this close to it.
const ASSIST_DEGREES = 9;
const ASSIST_PULL = 0.7;

/** @param {number} value */
const rounded = (value) => Math.round(value * 1000) / 1000;

/** @type {(pose: Pose, enemies: Place[]) => number} */
function assisted(pose, enemies) {
  const turns = enemies.map((enemy) => turnBetween(pose.heading, headingTo(pose, enemy)));
  const [nearest] = turns.sort((one, other) => Math.abs(one) - Math.abs(other));
  return pose.heading + (Math.abs(nearest) < ASSIST_DEGREES ? nearest * ASSIST_PULL : 0);
}

export class Pilot {
  /** As drawn. */
  pose = { x: 0, z: 0, heading: 0 };

  #map;
  #send;
  #unassistedHeading = 0;
  #steeredAt = 0;
  #reportedAt = 0;
  #reported = "";
  #loadedAt = 0;
  #seq = 0;
  #correctedUpTo = 0;

  /**
   * @param {ArenaMap} map
   * @param {(gesture: Games["arena"]["gesture"]) => unknown} send
   */
  constructor(map, send) {
    this.#map = map;
    this.#send = send;
  }

  /**
   * Jump to where the server has the fighter.
   * @param {Pose} pose
   */
  place(pose) {
    this.pose = pose;
    this.#unassistedHeading = pose.heading;
    this.#reported = "";
    this.#correctedUpTo = this.#seq;
  }

  /**
   * The moves sent after a refused one are refused too. Only the first correction counts.
   * @param {{position: Place, seq: number | null}} correction
   */
  correct({ position, seq }) {
    if (seq !== null && seq > this.#correctedUpTo) this.place({ ...this.pose, x: position.x, z: position.z });
  }

  /**
   * Follow the intent for one frame. Returns where a shot ended, if one was fired.
   * @type {(intent: Intent, frame: {time: number, seenAt: number, enemies: Place[]}) => Place | null}
   */
  steer({ walk, turn, target, heading, fire }, { time, seenAt, enemies }) {
    const seconds = Math.min(time - this.#steeredAt, LONGEST_FRAME_MS) / 1000;
    this.#steeredAt = time;
    const place = slide(this.#map, this.pose, { x: walk.x * SPEED * seconds, z: walk.z * SPEED * seconds });
    this.#unassistedHeading = target
      ? headingTo(place, target)
      : (heading ?? this.#unassistedHeading + turn * TURN_SPEED * seconds);
    this.pose = { ...place, heading: this.#unassistedHeading };
    if (!target) this.pose.heading = assisted(this.pose, enemies);

    const isFiring = fire && time >= this.#loadedAt;
    if (isFiring || time >= this.#reportedAt + REPORT_MS) this.#report(time);
    if (!isFiring) return null;
    this.#loadedAt = time + RELOAD_MS + RELOAD_MARGIN_MS;
    this.#send({ kind: "shoot", rotation: this.#rotation(), seenAt: Math.round(seenAt) });
    return cast(this.#map, this.pose, enemies);
  }

  #rotation() {
    return { x: 0, y: rounded(this.pose.heading), z: 0 };
  }

  /** @param {number} time */
  #report(time) {
    const move = {
      position: { x: rounded(this.pose.x), y: 0, z: rounded(this.pose.z) },
      rotation: this.#rotation(),
    };
    const text = JSON.stringify(move);
    if (text === this.#reported) return;
    [this.#reported, this.#reportedAt] = [text, time];
    this.#send({ kind: "move", ...move, seq: ++this.#seq });
  }
}
