// Paints one moment on the field's canvas. It keeps nothing, so live play and replays can ask for any moment.

/** @import { Field } from "./field.js" */
/** @import { ArenaMap, DrawnFighter, Place, Point, Pose, Scene, Tracer, Wall } from "./types.js" */
import { cast, direction, RADIUS } from "./ground.js";

/** @typedef {CanvasRenderingContext2D} Context */

export const EFFECT_MS = 700;
const TRACER_MS = 220;
const FLASH_MS = 110;
const SHADOW_SCALE = 80;

/** @type {Record<number | string, string>} By team, and by use. */
const PAINT = { 1: "#2470d6", 2: "#d6321e", edge: "#fffcf4", ink: "#24150e", brass: "#ffd166" };
const FONT = getComputedStyle(document.documentElement).getPropertyValue("--font-text");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * How far each effect has run, from 0 to 1, for those that are running.
 * @type {<T extends {at: number}>(effects: T[], time: number, lastsMs: number) => (T & {age: number})[]}
 */
function running(effects, time, lastsMs) {
  return effects
    .map((effect) => ({ ...effect, age: (time - effect.at) / lastsMs }))
    .filter(({ age }) => age >= 0 && age < 1);
}

/** @type {(context: Context, from: Place, to: Place, width: number, color: string) => void} */
function line(context, from, to, width, color) {
  context.beginPath();
  context.moveTo(from.x, from.z);
  context.lineTo(to.x, to.z);
  context.lineWidth = width;
  context.strokeStyle = color;
  context.stroke();
}

/** @type {(from: Place, heading: number, metres: number) => Place} */
function ahead(from, heading, metres) {
  const { x, z } = direction(heading);
  return { x: from.x + x * metres, z: from.z + z * metres };
}

/** @type {(context: Context, centre: Place, team: number, size?: number) => void} */
function outline(context, { x, z }, team, size = 1) {
  context.beginPath();
  if (team === 1) context.arc(x, z, RADIUS * size, 0, 2 * Math.PI);
  else
    for (const corner of [0, 90, 180, 270].map((heading) => ahead({ x, z }, heading, 0.64 * size)))
      context.lineTo(corner.x, corner.z);
  context.closePath();
}

/**
 * Shade what the walls hide from a place: there is no shooting into it, nor being shot from it.
 * @type {(context: Context, walls: Wall[], eye: Place) => void}
 */
function paintCover(context, walls, eye) {
  /** @param {Place} corner */
  const beyond = ({ x, z }) => ({ x: x + (x - eye.x) * SHADOW_SCALE, z: z + (z - eye.z) * SHADOW_SCALE });
  context.beginPath();
  for (const { minX, minZ, maxX, maxZ } of walls) {
    const corners = [
      { x: minX, z: minZ },
      { x: maxX, z: minZ },
      { x: maxX, z: maxZ },
      { x: minX, z: maxZ },
    ];
    corners.forEach((from, index) => {
      const to = corners[(index + 1) % 4];
      if ((to.x - from.x) * (eye.z - from.z) < (to.z - from.z) * (eye.x - from.x)) return;
      context.moveTo(from.x, from.z);
      for (const { x, z } of [to, beyond(to), beyond(from)]) context.lineTo(x, z);
      context.closePath();
    });
  }
  context.fillStyle = "#24150e26";
  context.fill();
}

/** @type {(context: Context, map: ArenaMap, me: Pose, enemies: Place[]) => void} */
function paintAim(context, map, me, enemies) {
  const end = cast(map, me, enemies);
  context.setLineDash([0.18, 0.32]);
  context.globalAlpha = end.isHit ? 1 : 0.55;
  line(context, ahead(me, me.heading, 1), end, end.isHit ? 0.1 : 0.07, end.isHit ? PAINT.edge : PAINT.ink);
  context.setLineDash([]);
  context.globalAlpha = 1;
}

/** @type {(context: Context, tracer: Tracer & {age: number}) => void} */
function paintTracer(context, { origin, end, team, age }) {
  context.globalAlpha = 1 - age;
  line(context, origin, end, 0.24 * (1 - age), PAINT[team]);
  line(context, origin, end, 0.08, PAINT.edge);
  if (!reducedMotion.matches) {
    for (let heading = 20; heading < 360; heading += 72) {
      line(context, ahead(end, heading, 0.6 * age), ahead(end, heading, 0.25 + 0.6 * age), 0.09, PAINT.brass);
    }
  }
  context.globalAlpha = 1;
}

/** @type {(context: Context, fighter: DrawnFighter) => void} */
function paintFallen(context, fighter) {
  context.globalAlpha = 0.55;
  outline(context, fighter, fighter.team);
  context.lineWidth = 0.09;
  context.strokeStyle = PAINT[fighter.team];
  context.stroke();
  for (const heading of [45, 135]) {
    line(context, ahead(fighter, heading, -0.28), ahead(fighter, heading, 0.28), 0.12, PAINT.ink);
  }
  context.globalAlpha = 1;
}

/** @type {(context: Context, fighter: DrawnFighter, isFlashing: boolean) => void} */
function paintFighter(context, fighter, isFlashing) {
  context.globalAlpha = fighter.isOffline ? 0.6 : 1;
  outline(context, fighter, fighter.team, fighter.isMe ? 1.6 : 1.25);
  context.fillStyle = fighter.isMe ? `${PAINT.brass}cc` : "#24150e30";
  context.fill();
  line(context, fighter, ahead(fighter, fighter.heading, 0.92), 0.24, PAINT.ink);
  outline(context, fighter, fighter.team);
  context.fillStyle = isFlashing ? PAINT.edge : PAINT[fighter.team];
  context.fill();
  context.lineWidth = 0.1;
  context.strokeStyle = PAINT.edge;
  context.stroke();
  line(
    context,
    ahead(fighter, fighter.heading, 0.12),
    ahead(fighter, fighter.heading, 0.2),
    0.22,
    PAINT.edge,
  );
  context.globalAlpha = 1;
}

/** @type {(context: Context, fighter: DrawnFighter, age: number) => void} */
function paintFall(context, fighter, age) {
  context.globalAlpha = 1 - age;
  outline(context, fighter, fighter.team, 1 + 4 * Math.sqrt(age));
  context.lineWidth = 0.3 * (1 - age);
  context.strokeStyle = PAINT[fighter.team];
  context.stroke();
  context.globalAlpha = 1;
}

/** @type {(context: Context, text: string, x: number, y: number, size: number, color: string) => void} */
function write(context, text, x, y, size, color) {
  context.font = `700 ${size}px ${FONT}`;
  context.lineWidth = 3;
  context.strokeStyle = PAINT.ink;
  context.strokeText(text, x, y);
  context.fillStyle = color;
  context.fillText(text, x, y);
}

/** @type {(context: Context, fighter: DrawnFighter, at: Point, metre: number) => void} */
function paintLabel(context, fighter, { x, y }, metre) {
  const [width, top] = [Math.max(25, 1.4 * metre), y - 0.75 * metre - 6];
  context.fillStyle = PAINT.ink;
  context.fillRect(x - width / 2 - 1, top - 1, width + 1, 6);
  context.fillStyle = fighter.hp > 40 ? "#8fe3a8" : PAINT.brass;
  for (let pip = 0; pip < fighter.hp / 20; pip++)
    context.fillRect(x + width * (pip / 5 - 0.5), top, width / 5 - 1, 4);
  const letters = [...fighter.name];
  const name = letters.length > 12 ? `${letters.slice(0, 11).join("")}…` : fighter.name;
  write(context, name, x, top - 4, metre > 20 ? 12 : 10, fighter.isMe ? PAINT.brass : PAINT.edge);
}

/** @type {(field: Field, scene: Scene) => void} */
export function paint(field, { time, fighters, tracers, hits }) {
  const { context, map, pixelsPerMetre: metre } = field;
  const { minX, minZ, maxX, maxZ } = map.bounds;
  const living = fighters.filter(({ hp }) => hp).sort((one, other) => Number(one.isMe) - Number(other.isMe));
  const me = living.find(({ isMe }) => isMe);
  const recentHits = running(hits, time, EFFECT_MS).flatMap((hit) =>
    fighters.filter(({ seat }) => seat === hit.target).map((fighter) => ({ ...hit, fighter })),
  );

  context.resetTransform();
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  Object.assign(context, { globalAlpha: 1, lineCap: "round", lineJoin: "round", textAlign: "center" });
  context.scale(devicePixelRatio, devicePixelRatio);
  context.save();
  context.setTransform(context.getTransform().multiply(field.view));
  context.beginPath();
  context.rect(minX, minZ, maxX - minX, maxZ - minZ);
  context.clip();
  if (me) {
    paintCover(context, map.walls, me);
    paintAim(
      context,
      map,
      me,
      living.filter(({ team }) => team !== me.team),
    );
  }
  for (const fighter of fighters) if (!fighter.hp && !fighter.hasLeft) paintFallen(context, fighter);
  for (const tracer of running(tracers, time, TRACER_MS)) paintTracer(context, tracer);
  for (const fighter of living) {
    paintFighter(
      context,
      fighter,
      recentHits.some((hit) => hit.fighter === fighter && time - hit.at < FLASH_MS),
    );
  }
  for (const { fighter, hp, age } of recentHits)
    if (!hp && !reducedMotion.matches) paintFall(context, fighter, age);
  context.restore();

  for (const fighter of living) paintLabel(context, fighter, field.toScreen(fighter), metre);
  for (const { fighter, damage, age } of recentHits) {
    const { x, y } = field.toScreen(fighter);
    context.globalAlpha = 1 - age ** 3;
    write(context, `−${damage}`, x + metre + 10, y - (reducedMotion.matches ? 0 : 26 * age), 14, PAINT.brass);
  }
}
