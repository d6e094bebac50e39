// The map's geometry as the server checks it: metres, with heading 0 facing +z and 90 facing +x.
// tests/arena/geometry_vectors.json checks that both give the same answers.

/** @import { ArenaMap, Place, Pose, Wall } from "./types.js" */

export const RADIUS = 0.5;
export const SPEED = 6;
export const RELOAD_MS = 250;
const RANGE = 40;
const LONGEST_STRIDE = 0.2;

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(heading: number) => Place} */
export function direction(heading) {
  const angle = (heading * Math.PI) / 180;
  return { x: Math.sin(angle), z: Math.cos(angle) };
}

/** @type {(direction: Place) => number} */
export function headingOf({ x, z }) {
  return ((Math.atan2(x, z) * 180) / Math.PI + 360) % 360;
}

/** @type {(from: Place, to: Place) => number} */
export function headingTo(from, to) {
  return headingOf({ x: to.x - from.x, z: to.z - from.z });
}

/**
 * The shorter turn from one heading to the other, from -180 to 180 degrees.
 * @type {(heading: number, other: number) => number}
 */
export function turnBetween(heading, other) {
  return ((((other - heading) % 360) + 540) % 360) - 180;
}

/**
 * Where a body ends up after a step, sliding along whatever is in its way.
 * @type {(map: ArenaMap, from: Place, step: Place) => Place}
 */
export function slide({ bounds, walls }, from, step) {
  const strides = Math.ceil(Math.hypot(step.x, step.z) / LONGEST_STRIDE);
  let { x, z } = from;
  for (let stride = 0; stride < strides; stride++) {
    x = clamp(x + step.x / strides, bounds.minX + RADIUS, bounds.maxX - RADIUS);
    z = clamp(z + step.z / strides, bounds.minZ + RADIUS, bounds.maxZ - RADIUS);
    for (const wall of walls) {
      const away = { x: x - clamp(x, wall.minX, wall.maxX), z: z - clamp(z, wall.minZ, wall.maxZ) };
      const gap = Math.hypot(away.x, away.z);
      if (gap >= RADIUS) continue;
      x += (away.x / gap) * (RADIUS - gap);
      z += (away.z / gap) * (RADIUS - gap);
    }
  }
  return { x, z };
}

/**
 * The two distances between which a ray is within a wall's span on one axis.
 * @type {(start: number, rate: number, low: number, high: number) => number[]}
 */
function within(start, rate, low, high) {
  if (rate) return [(low - start) / rate, (high - start) / rate];
  return low <= start && start <= high ? [0, RANGE] : [RANGE, RANGE];
}

/** @type {(from: Place, along: Place, wall: Wall) => number} */
function toWall(from, along, wall) {
  const xs = within(from.x, along.x, wall.minX, wall.maxX);
  const zs = within(from.z, along.z, wall.minZ, wall.maxZ);
  const enters = Math.max(0, Math.min(...xs), Math.min(...zs));
  return enters <= Math.min(Math.max(...xs), Math.max(...zs)) ? enters : RANGE;
}

/** @type {(from: Place, along: Place, body: Place) => number} */
function toBody(from, along, body) {
  const [x, z] = [body.x - from.x, body.z - from.z];
  if (Math.hypot(x, z) <= RADIUS) return 0;
  const [ahead, aside] = [x * along.x + z * along.z, x * along.z - z * along.x];
  if (ahead < 0 || Math.abs(aside) > RADIUS) return RANGE;
  return ahead - Math.sqrt(RADIUS ** 2 - aside ** 2);
}

/**
 * Where a shot from a pose ends, and whether that is on one of the targets.
 * @type {(map: ArenaMap, pose: Pose, targets: Place[]) => Place & {isHit: boolean}}
 */
export function cast({ walls }, pose, targets) {
  const along = direction(pose.heading);
  const clear = Math.min(RANGE, ...walls.map((wall) => toWall(pose, along, wall)));
  const length = Math.min(clear, ...targets.map((target) => toBody(pose, along, target)));
  return { x: pose.x + along.x * length, z: pose.z + along.z * length, isHit: length < clear };
}
