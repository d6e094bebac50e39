// The list of a replay's steps that have words, with the game's marks on them.

/** @import { Replay } from "gamehall-client" */
import { el, fill, icon } from "../dom.js";

/** @type {(steps: Replay["steps"], index: number) => string} */
export function elapsed(steps, index) {
  const seconds = Math.floor(Math.max(0, steps[index].at - steps[0].at) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {string} text */
export function markNote(text) {
  return el("strong", { class: "mark-note" }, icon("hint"), text);
}

/**
 * @param {HTMLElement} list
 * @param {Replay["steps"]} steps
 * @param {(index: number) => void} onChoose
 */
export function createMoments(list, steps, onChoose) {
  const indexes = steps.flatMap((step, index) => (step.text ? [index] : []));
  const buttons = new Map(
    indexes.map((index) => [
      index,
      el(
        "button",
        { "data-kind": steps[index].kind, tabindex: -1, onclick: () => onChoose(index) },
        el("span", { class: "moment-time" }, elapsed(steps, index)),
        el("bdi", {}, steps[index].text),
      ),
    ]),
  );
  fill(
    list,
    [...buttons.values()].map((button) => el("li", {}, button)),
  );
  /** @type {HTMLElement | null} */
  let current = null;

  return {
    /** @param {number} index */
    before: (index) => indexes.filter((each) => each < index).pop() ?? 0,
    /** @param {number} index */
    after: (index) => indexes.find((each) => each > index) ?? steps.length - 1,
    /** @type {(index: number, text: string) => void} */
    mark: (index, text) => buttons.get(index)?.append(markNote(text)),
    /**
     * The list is one stop of the Tab key, and scrolls by itself without moving the page.
     * @param {number} index
     */
    show(index) {
      const button = buttons.get(index);
      if (!button || button === current) return;
      current?.removeAttribute("aria-current");
      current?.setAttribute("tabindex", "-1");
      button.setAttribute("aria-current", "step");
      button.removeAttribute("tabindex");
      if (list.contains(document.activeElement)) button.focus({ preventScroll: true });
      list.scrollTop = button.offsetTop - (list.clientHeight - button.offsetHeight) / 2;
      current = button;
    },
  };
}
