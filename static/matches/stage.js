// A replay's stage: the game's own live board, shown one step at a time.

import { pageData } from "../dom.js";
import { mountBoard } from "../table/board.js";

export async function createStage(element, { steps }) {
  const game = pageData("game-data");
  const board = await mountBoard(element, game, { mode: "replay", steps });
  // A step leaves out what has not changed: its room, or for a line of chat its whole frame.
  let state = null;
  const states = steps.map(({ at, frame }) => {
    state = { ...state, events: [], ...frame, serverTime: at };
    return state;
  });
  return {
    pace: game.isRealtime ? "realtime" : "steps",
    draw: (_, { index }) => board.show(states[index], { isEntry: true }),
    between: (step, next, fraction) => board.seek(step.at + (next.at - step.at) * fraction),
  };
}
