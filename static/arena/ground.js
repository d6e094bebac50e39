// The map's geometry as the server checks it: metres, with heading 0 facing +z and 90 facing +x.

export const RADIUS = 0.5;
const RANGE = 40;
const LONGEST_STRIDE = 0.2;

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export function direction(heading) {
  const angle = (heading * Math.PI) / 180;
  return { x: Math.sin(angle), z: Math.cos(angle) };
}

export function headingOf({ x, z }) {
  return ((Math.atan2(x, z) * 180) / Math.PI + 360) % 360;
}

export function headingTo(from, to) {
  return headingOf({ x: to.x - from.x, z: to.z - from.z });
}

/** The shorter turn from one heading to the other, from -180 to 180 degrees. */
export function turnBetween(heading, other) {
  return ((((other - heading) % 360) + 540) % 360) - 180;
}

/** Where a body ends up after a step, sliding along whatever is in its way. */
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

function toWall(from, along, wall) {
  const xs = [wall.minX, wall.maxX].map((x) => (x - from.x) / along.x);
  const zs = [wall.minZ, wall.maxZ].map((z) => (z - from.z) / along.z);
  const enters = Math.max(0, Math.min(...xs), Math.min(...zs));
  return enters <= Math.min(Math.max(...xs), Math.max(...zs)) ? enters : RANGE;
}

function toBody(from, along, body) {
  const [x, z] = [body.x - from.x, body.z - from.z];
  const [ahead, aside] = [x * along.x + z * along.z, x * along.z - z * along.x];
  if (ahead < 0 || Math.abs(aside) > RADIUS) return RANGE;
  return Math.max(0, ahead - Math.sqrt(RADIUS ** 2 - aside ** 2));
}

/** Where a shot from a pose ends, and whether that is on one of the targets. */
export function cast({ walls }, pose, targets) {
  const along = direction(pose.heading);
  const clear = Math.min(RANGE, ...walls.map((wall) => toWall(pose, along, wall)));
  const length = Math.min(clear, ...targets.map((target) => toBody(pose, along, target)));
  return { x: pose.x + along.x * length, z: pose.z + along.z * length, isHit: length < clear };
}
