// The options in force at a table, in words: a line for the waiting room, and the whole list with the rules.

/** @import { Room } from "gamehall-client" */
/** @import { Option, Scene } from "./shell.js" */
import { el, fill, pageData } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";

/** @type {Option[]} */
const labelled = pageData("option-data");

/**
 * @param {Option} option
 * @param {Room} room
 */
function worded({ name, label, choices }, { options }) {
  const value = options[name];
  const plain = typeof value === "boolean" ? (value ? gettext("Yes") : gettext("No")) : String(value ?? "–");
  return interpolate(gettext("%(option)s: %(value)s"), {
    option: label,
    value: choices[String(value)] ?? plain,
  });
}

/**
 * @param {Room} room
 * @param {Scene} scene
 * @param {Option[]} listed
 */
function phrases(room, { board }, listed) {
  const seconds = room.options.turnSeconds;
  return [
    typeof seconds === "number" &&
      (seconds ? interpolate(gettext("%(seconds)s s a turn"), { seconds }) : gettext("No turn clock")),
    ...board.describeOptions(room.options),
    ...listed.map((option) => worded(option, room)),
    Boolean(room.options.isSetUp) && gettext("Set position"),
    room.isDuplicate && gettext("Duplicate"),
    room.isLocked && gettext("Locked"),
    room.rated ? gettext("Rated") : gettext("Not rated"),
  ].filter(Boolean);
}

/**
 * One line, which leaves out the options that are as usual.
 * @param {Room} room
 * @param {Scene} scene
 */
export function summariseOptions(room, scene) {
  const unusual = labelled.filter((option) => room.options[option.name] !== option.default);
  return phrases(room, scene, unusual).join(" · ");
}

/**
 * @param {Room} room
 * @param {Scene} scene
 */
export function drawOptions(room, scene) {
  const list = document.getElementById("options-in-force");
  if (list)
    fill(
      list,
      phrases(room, scene, labelled).map((phrase) => el("li", {}, phrase)),
    );
}
