// Keyboard, mouse and touch, read as one intent: which way to walk, where to aim, and whether to fire.

/** @import { Field } from "./field.js" */
/** @import { Intent } from "./types.js" */
import { targetOf } from "../dom.js";
import { headingOf } from "./ground.js";
import { createSticks } from "./sticks.js";

// By position, so W A S D is Z Q S D on a French keyboard, and an input method changes nothing.
/** @type {Record<string, string | undefined>} */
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

/**
 * A thumb may land anywhere on `touchArea`. Aborting `signal` stops listening to the keys.
 * @type {(field: Field, touchArea: HTMLElement, signal: AbortSignal) => () => Intent}
 */
export function createControls(field, touchArea, signal) {
  /** @type {<Name extends keyof WindowEventMap>(name: Name, listener: (event: WindowEventMap[Name]) => void) => void} */
  const listen = (name, listener) => window.addEventListener(name, listener, { signal });
  const surface = field.element;
  const sticks = createSticks(touchArea);
  /** @type {Set<string>} */
  const held = new Set();
  /** @type {PointerEvent | null} */
  let mouse = null;
  let isMouseDown = false;
  // A click can begin and end between two frames.
  let wasTapped = false;

  listen("keydown", (event) => {
    const action = KEYS[event.code];
    const keyUsers = action === "fire" ? "input, select, dialog, button, a" : "input, select, dialog";
    if (!action || event.ctrlKey || event.metaKey || event.altKey || targetOf(event, keyUsers)) return;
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

  /** @param {string} action */
  const is = (action) => [...held].some((code) => KEYS[code] === action);
  /** @type {(negative: string, positive: string) => number} */
  const axis = (negative, positive) => Number(is(positive)) - Number(is(negative));

  return function intent() {
    const pressed = { x: axis("left", "right"), y: axis("up", "down") };
    const length = Math.hypot(pressed.x, pressed.y) || 1;
    const fire = wasTapped || isMouseDown || is("fire") || sticks.aim.push !== null;
    wasTapped = false;
    return {
      walk: field.toMapDirection(sticks.walk.push ?? { x: pressed.x / length, y: pressed.y / length }),
      turn: axis("turnRight", "turnLeft"),
      target: mouse && field.placeAt(mouse),
      heading: sticks.aim.push && headingOf(field.toMapDirection(sticks.aim.push)),
      fire,
    };
  };
}
