// Everyone's places over time, so that a few samples a second are drawn as smooth movement.

/** @import { Fighter, Pose, Poses } from "./types.js" */
import { turnBetween } from "./ground.js";

/** @type {(fighter: Pick<Fighter, "position" | "rotation">) => Pose} */
export const poseOf = ({ position, rotation }) => ({ x: position.x, z: position.z, heading: rotation.y });

/** @type {(one: Pose, other: Pose, part: number) => Pose} */
function blend(one, other, part) {
  return {
    x: one.x + (other.x - one.x) * part,
    z: one.z + (other.z - one.z) * part,
    heading: one.heading + turnBetween(one.heading, other.heading) * part,
  };
}

export class Track {
  /** @type {{at: number, poses: Poses}[]} */
  #samples = [];

  /**
   * Samples come only after movement, so everyone is taken to have stood still until `withinMs` before.
   * @type {(at: number, players: Pick<Fighter, "seat" | "position" | "rotation">[], withinMs: number) => void}
   */
  add(at, players, withinMs) {
    const last = this.#samples.at(-1);
    if (last && at - withinMs > last.at) this.#samples.push({ at: at - withinMs, poses: last.poses });
    this.#samples.push({ at, poses: new Map(players.map((player) => [player.seat, poseOf(player)])) });
  }

  /** @param {number} before */
  forget(before) {
    while (this.#samples[1]?.at < before) this.#samples.shift();
  }

  /**
   * A new map, which the caller may change.
   * @type {(time: number) => Poses}
   */
  posesAt(time) {
    const index = this.#samples.findIndex((sample) => sample.at > time);
    if (index < 1) return new Map(this.#samples.at(index)?.poses);
    const [from, to] = this.#samples.slice(index - 1, index + 1);
    const part = (time - from.at) / (to.at - from.at);
    return new Map(
      [...to.poses].map(([name, pose]) => [name, blend(from.poses.get(name) ?? pose, pose, part)]),
    );
  }
}
