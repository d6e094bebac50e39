// The field on screen: the whole map fitted to its box, a floor in SVG, and a canvas for all that moves.

/** @import { ArenaMap, Place, Point, Wall } from "./types.js" */
import { el, svg } from "../dom.js";

const RIM = 0.35;
const MARGIN = RIM + 0.1;
const TILE_METRES = 2;

// From the map's (x, z) to the screen's (right, down). On a tall screen one's own side is at the bottom.
const WIDE = [1, 0, 0, 1];
const TALL = { 1: [0, -1, 1, 0], 2: [0, 1, -1, 0] };

/**
 * @param {Wall} box
 * @param {string} name
 */
function rectangle({ minX, minZ, maxX, maxZ }, name, margin = 0) {
  const size = { width: maxX - minX + 2 * margin, height: maxZ - minZ + 2 * margin };
  return svg("rect", {
    class: name,
    x: minX - margin,
    y: minZ - margin,
    rx: 0.1 + Math.max(0, margin),
    ...size,
  });
}

/** @param {Wall} bounds */
function tiles({ minX, minZ, maxX, maxZ }) {
  let lines = "";
  for (let x = minX + TILE_METRES / 2; x < maxX; x += TILE_METRES) lines += `M${x} ${minZ}V${maxZ}`;
  for (let z = minZ + TILE_METRES; z < maxZ; z += TILE_METRES) lines += `M${minX} ${z}H${maxX}`;
  return svg("path", { class: "paving", d: lines });
}

/** @param {ArenaMap["spawns"][number]} spawn */
function spawnMark({ team, position: { x, z } }) {
  const marks = { class: "spawn", "data-team": team };
  return team === 1
    ? svg("circle", { ...marks, cx: x, cy: z, r: 0.8 })
    : svg("path", { ...marks, d: `M${x} ${z - 0.95}l.95 .95-.95 .95-.95-.95z` });
}

/** @typedef {ReturnType<typeof createField>} Field */

/**
 * @param {ArenaMap} map
 * @param {number | undefined} team The viewer's.
 * @param {() => void} onResize
 */
export function createField(map, team, onResize) {
  const { minX, minZ, maxX, maxZ } = map.bounds;
  const middle = { x: (minX + maxX) / 2, z: (minZ + maxZ) / 2 };
  const [long, short] = [maxX - minX + 2 * MARGIN, maxZ - minZ + 2 * MARGIN];
  const floor = svg(
    "g",
    {},
    rectangle(map.bounds, "rim", RIM),
    rectangle(map.bounds, "floor"),
    tiles(map.bounds),
    svg("circle", { class: "ring", cx: middle.x, cy: middle.z, r: 3.6 }),
    map.spawns.map(spawnMark),
    map.walls.map((wall) => [rectangle(wall, "wall"), rectangle(wall, "wall-top", -0.2)]),
  );
  const canvas = el("canvas");
  const element = el("div", { class: "arena-field" }, svg("svg", { "aria-hidden": true }, floor), canvas);

  const field = {
    element,
    map,
    context: /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")),
    /** From metres to the element's CSS pixels. */
    view: new DOMMatrix(),
    pixelsPerMetre: 1,
    /** @type {(place: Place) => DOMPoint} */
    toScreen: ({ x, z }) => field.view.transformPoint({ x, y: z }),

    /**
     * The place under a pointer.
     * @type {(pointer: PointerEvent) => Place}
     */
    placeAt({ clientX, clientY }) {
      const { left, top } = element.getBoundingClientRect();
      const { x, y } = field.view.inverse().transformPoint({ x: clientX - left, y: clientY - top });
      return { x, z: y };
    },

    /**
     * A direction on the screen as one on the map, of the same length.
     * @type {(direction: Point) => Place}
     */
    toMapDirection({ x, y }) {
      const { a, b, c, d } = field.view;
      return { x: (a * x + b * y) / field.pixelsPerMetre, z: (c * x + d * y) / field.pixelsPerMetre };
    },
  };

  new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    if (!width || !height) return;
    const isTall = height > width;
    field.pixelsPerMetre = Math.min(Math.max(width, height) / long, Math.min(width, height) / short);
    field.view = new DOMMatrix([...(isTall ? TALL[team === 2 ? 2 : 1] : WIDE), width / 2, height / 2])
      .scale(field.pixelsPerMetre)
      .translate(-middle.x, -middle.z);
    floor.setAttribute("transform", field.view.toString());
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    onResize();
  }).observe(element);
  return field;
}
