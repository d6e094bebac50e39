// Twin-stick touch: a thumb on the left half walks, and one on the right half aims and fires.

/** @import { Point } from "./types.js" */
import { el, ownStrokes } from "../dom.js";

const RADIUS_PX = 44;
const DEAD_ZONE_PX = 8;

/**
 * @param {HTMLElement} surface
 * @param {string} name
 */
function createStick(surface, name) {
  const element = el("div", { class: ["stick", name], "aria-hidden": true });
  surface.append(element);
  let centre = { x: 0, y: 0 };
  /** @param {Record<string, number>} values */
  const place = (values) => {
    for (const [axis, pixels] of Object.entries(values)) element.style.setProperty(axis, `${pixels}px`);
  };
  const stick = {
    /** @type {number | null} */
    pointerId: null,
    /** @type {Point | null} Of length 0 to 1, or null at rest. */
    push: null,
    /** @param {PointerEvent} event */
    grab({ pointerId, clientX, clientY }) {
      const { left, top } = surface.getBoundingClientRect();
      stick.pointerId = pointerId;
      centre = { x: clientX, y: clientY };
      element.classList.add("held");
      place({ "--left": clientX - left, "--top": clientY - top });
    },
    /** @param {PointerEvent} event */
    drag({ clientX, clientY }) {
      const [x, y] = [clientX - centre.x, clientY - centre.y];
      const scale = Math.max(RADIUS_PX, Math.hypot(x, y));
      stick.push = Math.hypot(x, y) < DEAD_ZONE_PX ? null : { x: x / scale, y: y / scale };
      place({ "--x": (x / scale) * RADIUS_PX, "--y": (y / scale) * RADIUS_PX });
    },
    release() {
      stick.pointerId = stick.push = null;
      element.classList.remove("held");
      place({ "--x": 0, "--y": 0 });
    },
  };
  return stick;
}

/** @param {HTMLElement} surface */
export function createSticks(surface) {
  const sticks = { walk: createStick(surface, "walk"), aim: createStick(surface, "aim") };
  /** @param {PointerEvent} event */
  const heldBy = ({ pointerId }) => Object.values(sticks).find((stick) => stick.pointerId === pointerId);
  ownStrokes(surface);
  surface.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    const { left, width } = surface.getBoundingClientRect();
    const stick = event.clientX < left + width / 2 ? sticks.walk : sticks.aim;
    if (stick.pointerId === null) stick.grab(event);
  });
  surface.addEventListener("pointermove", (event) => heldBy(event)?.drag(event));
  for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
    surface.addEventListener(name, (event) => heldBy(event)?.release());
  }
  return sticks;
}
