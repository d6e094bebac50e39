// Draws a replay's steps.

import { draw } from "./board.js";

export function createStage(element) {
  element.classList.add("nim");
  return { draw: (step) => draw(element, step.frame) };
}
