// Paints one moment on the field's canvas. It keeps nothing, so live play and replays can ask for any moment.

import { cast, direction, RADIUS } from "./ground.js";

export const EFFECT_MS = 700;
const TRACER_MS = 220;
const FLASH_MS = 110;
const FAR = 80;

const PAINT = { 1: "#2470d6", 2: "#d6321e", edge: "#fffcf4", ink: "#24150e", brass: "#ffd166" };
const FONT = getComputedStyle(document.documentElement).getPropertyValue("--font-text");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** How far each effect has run, from 0 to 1, for those that are running. */
function running(effects, time, lastsMs) {
  return effects
    .map((effect) => ({ ...effect, age: (time - effect.at) / lastsMs }))
    .filter(({ age }) => age >= 0 && age < 1);
}

function line(context, from, to, width, color) {
  context.beginPath();
  context.moveTo(from.x, from.z);
  context.lineTo(to.x, to.z);
  context.lineWidth = width;
  context.strokeStyle = color;
  context.stroke();
}

function ahead(from, heading, metres) {
  const { x, z } = direction(heading);
  return { x: from.x + x * metres, z: from.z + z * metres };
}

function outline(context, { x, z }, team, size = 1) {
  context.beginPath();
  if (team === 1) context.arc(x, z, RADIUS * size, 0, 2 * Math.PI);
  else
    for (const heading of [0, 90, 180, 270])
      context.lineTo(...Object.values(ahead({ x, z }, heading, 0.64 * size)));
  context.closePath();
}

/** Shade what the walls hide from a place: there is no shooting into it, nor being shot from it. */
function paintCover(context, walls, eye) {
  const beyond = ({ x, z }) => [x + (x - eye.x) * FAR, z + (z - eye.z) * FAR];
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
      for (const point of [[to.x, to.z], beyond(to), beyond(from)]) context.lineTo(...point);
      context.closePath();
    });
  }
  context.fillStyle = "#24150e26";
  context.fill();
}

function paintAim(context, map, me, enemies) {
  const end = cast(map, me, enemies);
  context.setLineDash([0.18, 0.32]);
  context.globalAlpha = end.isHit ? 1 : 0.55;
  line(context, ahead(me, me.heading, 1), end, end.isHit ? 0.1 : 0.07, end.isHit ? PAINT.edge : PAINT.ink);
  context.setLineDash([]);
  context.globalAlpha = 1;
}

function paintTracer(context, { origin, end, team, age }) {
  context.globalAlpha = 1 - age;
  line(context, origin, end, 0.24 * (1 - age), PAINT[team]);
  line(context, origin, end, 0.08, PAINT.edge);
  if (!stillness.matches) {
    for (let heading = 20; heading < 360; heading += 72) {
      line(context, ahead(end, heading, 0.6 * age), ahead(end, heading, 0.25 + 0.6 * age), 0.09, PAINT.brass);
    }
  }
  context.globalAlpha = 1;
}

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

function paintFighter(context, fighter, isFlashing) {
  context.globalAlpha = fighter.connected ? 1 : 0.6;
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

function paintFall(context, fighter, age) {
  context.globalAlpha = 1 - age;
  outline(context, fighter, fighter.team, 1 + 4 * Math.sqrt(age));
  context.lineWidth = 0.3 * (1 - age);
  context.strokeStyle = PAINT[fighter.team];
  context.stroke();
  context.globalAlpha = 1;
}

function write(context, text, x, y, size, color) {
  context.font = `700 ${size}px ${FONT}`;
  context.lineWidth = 3;
  context.strokeStyle = PAINT.ink;
  context.strokeText(text, x, y);
  context.fillStyle = color;
  context.fillText(text, x, y);
}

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

/**
 * `fighters` are players with { x, z, heading, isMe }; `tracers` are { at, origin, end, team };
 * `hits` are { at, target, damage, hp }.
 */
export function paint(field, { time, fighters, tracers, hits }) {
  const { context, map, pixelsPerMetre: metre } = field;
  const { minX, minZ, maxX, maxZ } = map.bounds;
  const living = fighters.filter(({ hp }) => hp).sort((one, other) => one.isMe - other.isMe);
  const me = living.find(({ isMe }) => isMe);
  const wounds = running(hits, time, EFFECT_MS).map((hit) => ({
    ...hit,
    fighter: fighters.find(({ seat }) => seat === hit.target),
  }));

  context.reset();
  Object.assign(context, { lineCap: "round", lineJoin: "round", textAlign: "center" });
  context.scale(devicePixelRatio, devicePixelRatio);
  context.save();
  context.setTransform(context.getTransform().multiply(field.view));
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
      wounds.some((wound) => wound.fighter === fighter && time - wound.at < FLASH_MS),
    );
  }
  for (const { fighter, hp, age } of wounds) if (!hp && !stillness.matches) paintFall(context, fighter, age);
  context.restore();

  for (const fighter of living) paintLabel(context, fighter, field.toScreen(fighter), metre);
  for (const { fighter, damage, age } of wounds) {
    const { x, y } = field.toScreen(fighter);
    context.globalAlpha = 1 - age ** 3;
    write(context, `−${damage}`, x + metre + 10, y - (stillness.matches ? 0 : 26 * age), 14, PAINT.brass);
  }
}
