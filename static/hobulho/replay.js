// One step of a HOBULHO replay, drawn by the live table's own board.

import { createBoard } from "./board.js";

export function createStage(element) {
  const board = createBoard(element);
  return { draw: ({ frame }, { isPlaying }) => board.draw(frame, null, !isPlaying) };
}
