// A replay's stage: the game's own live board, shown one step at a time.

/** @import { Replay, State } from "gamehall-client" */
/** @import { GameInfo } from "../table/types.js" */
import { pageData } from "../dom.js";
import { mountBoard } from "../table/board.js";

/**
 * @param {HTMLElement} element
 * @param {Replay["steps"]} steps
 */
export async function createStage(element, steps) {
  /** @type {GameInfo} */
  const game = pageData("game-data");
  const board = await mountBoard(element, game, { mode: "replay", steps });
  // A step leaves out what has not changed: its room, or for a line of chat its whole frame.
  let state = /** @type {State} */ ({});
  const states = steps.map(({ at, frame }) => {
    state = { ...state, events: [], .../** @type {Partial<State> | null} */ (frame), serverTime: at };
    return state;
  });
  return {
    isRealtime: game.isRealtime,
    /** @param {number} index */
    draw: (index) => board.show(states[index], { isEntry: true }),
    /** @type {(index: number, fraction: number) => void} */
    drawBetween: (index, fraction) =>
      board.seek(steps[index].at + (steps[index + 1].at - steps[index].at) * fraction),
  };
}
