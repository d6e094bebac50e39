// Twin-stick touch: a thumb on the left half walks, and one on the right half aims and fires.

import { el, ownStrokes } from "../dom.js";

const REACH_PX = 44;
const DEAD_PX = 8;

function createStick(surface, name) {
  const element = el("div", { class: ["stick", name], "aria-hidden": true });
  surface.append(element);
  let centre;
  const place = (values) => {
    for (const [axis, pixels] of Object.entries(values)) element.style.setProperty(axis, `${pixels}px`);
  };
  const stick = {
    pointerId: null,
    /** The push, of length 0 to 1 in screen directions, or null at rest. */
    push: null,
    grab({ pointerId, clientX, clientY }) {
      const { left, top } = surface.getBoundingClientRect();
      stick.pointerId = pointerId;
      centre = { x: clientX, y: clientY };
      element.classList.add("held");
      place({ "--left": clientX - left, "--top": clientY - top });
    },
    drag({ clientX, clientY }) {
      const [x, y] = [clientX - centre.x, clientY - centre.y];
      const scale = Math.max(REACH_PX, Math.hypot(x, y));
      stick.push = Math.hypot(x, y) < DEAD_PX ? null : { x: x / scale, y: y / scale };
      place({ "--x": (x / scale) * REACH_PX, "--y": (y / scale) * REACH_PX });
    },
    release() {
      stick.pointerId = stick.push = null;
      element.classList.remove("held");
      place({ "--x": 0, "--y": 0 });
    },
  };
  return stick;
}

export function createSticks(surface) {
  const sticks = { walk: createStick(surface, "walk"), aim: createStick(surface, "aim") };
  const heldBy = ({ pointerId }) => Object.values(sticks).find((stick) => stick.pointerId === pointerId);
  ownStrokes(surface);
  surface.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    const { left, width } = surface.getBoundingClientRect();
    const stick = event.clientX < left + width / 2 ? sticks.walk : sticks.aim;
    if (stick.pointerId === null) stick.grab(event);
  });
  surface.addEventListener("pointermove", (event) => heldBy(event)?.drag(event));
  for (const name of ["pointerup", "pointercancel"]) {
    surface.addEventListener(name, (event) => heldBy(event)?.release());
  }
  return sticks;
}
