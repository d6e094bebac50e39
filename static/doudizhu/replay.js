// One step of a Dou Dizhu replay, drawn by the live table's own board.

import { createBoard } from "./board.js";

export function createStage(element) {
  const board = createBoard(element);
  return { draw: ({ frame }) => board.draw(frame) };
}
