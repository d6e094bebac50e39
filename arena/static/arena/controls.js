// Keyboard, mouse and touch, read as one intent: which way to walk, where to aim, and whether to fire.

import { headingOf } from "./ground.js";
import { createSticks } from "./sticks.js";

// By position, so W A S D is Z Q S D on a French keyboard, and an input method changes nothing.
const KEYS = {
  KeyW: "up",
  KeyA: "left",
  KeyS: "down",
  KeyD: "right",
  ArrowUp: "up",
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowRight: "right",
  KeyJ: "turnLeft",
  KeyL: "turnRight",
  Space: "fire",
};

/** A thumb may land anywhere on `touchArea`. The keys are the page's own again once `signal` is aborted. */
export function createControls(field, touchArea, signal) {
  const listen = (name, listener) => window.addEventListener(name, listener, { signal });
  const surface = field.element;
  const sticks = createSticks(touchArea);
  const held = new Set();
  let mouse = null;
  let isMouseDown = false;
  // A click can begin and end between two frames.
  let wasTapped = false;

  listen("keydown", (event) => {
    const action = KEYS[event.code];
    const owners = action === "fire" ? "input, select, dialog, button, a" : "input, select, dialog";
    if (!action || event.ctrlKey || event.metaKey || event.altKey || event.target.closest(owners)) return;
    event.preventDefault();
    held.add(event.code);
    if (action === "fire") wasTapped = true;
    if (action.startsWith("turn")) mouse = null;
  });
  listen("keyup", ({ code }) => held.delete(code));
  listen("blur", () => {
    held.clear();
    isMouseDown = false;
  });
  listen("pointermove", (event) => {
    mouse = event.pointerType === "mouse" ? event : null;
  });
  surface.addEventListener("pointerdown", (event) => {
    isMouseDown = wasTapped = event.pointerType === "mouse" && event.button === 0;
    mouse = event.pointerType === "mouse" ? event : null;
  });
  listen("pointerup", () => {
    isMouseDown = false;
  });
  surface.addEventListener("contextmenu", (event) => event.preventDefault());

  const is = (action) => [...held].some((code) => KEYS[code] === action);

  /** { walk, turn, fire }, with `target` (a place) from a mouse or `heading` from a stick. */
  return function intent() {
    const pressed = { x: is("right") - is("left"), y: is("down") - is("up") };
    const length = Math.hypot(pressed.x, pressed.y) || 1;
    const fire = wasTapped || isMouseDown || is("fire") || sticks.aim.push !== null;
    wasTapped = false;
    return {
      walk: field.wayOf(sticks.walk.push ?? { x: pressed.x / length, y: pressed.y / length }),
      turn: is("turnLeft") - is("turnRight"),
      target: mouse && field.placeAt(mouse),
      heading: sticks.aim.push && headingOf(field.wayOf(sticks.aim.push)),
      fire,
    };
  };
}
