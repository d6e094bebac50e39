// The host's form for the table's name, lock and options, and for letting back those who were removed.

/** @import { State, Table } from "gamehall-client" */
/** @import { Scene } from "./shell.js" */
import { byId, el, fill, find, targetOf } from "../dom.js";
import { accepted, sentenceOf } from "../hall.js";
import { gettext } from "../i18n.js";
import { once } from "../once.js";
import { offerStyles, pointAtRefusedField, watchRating } from "../rooms/options.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("settings-dialog"));
const form = find(dialog, "form");
const notice = find(form, "[role=alert]");
const inputs = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]:not([type=hidden])")]);
const [password, locked] = ["password", "locked"].flatMap((name) =>
  inputs.filter((input) => input.name === name),
);
const fields = inputs.filter((field) => field !== password && field !== locked);
/** @param {HTMLInputElement} field */
const read = (field) => (field.type === "checkbox" ? field.checked : field.value);

/**
 * @param {Table} table
 * @returns {(state: State, scene: Scene) => void}
 */
export function offerSettings(table) {
  /** @type {Map<HTMLInputElement, string | boolean>} */
  let before = new Map();

  function fillIn() {
    const { room } = table.state;
    /** @type {Record<string, unknown>} */
    const current = { ...room, ...room.options };
    form.reset();
    for (const field of fields.filter(({ name }) => name in current)) {
      if (field.type === "checkbox") field.checked = Boolean(current[field.name]);
      else field.value = String(current[field.name] ?? "");
    }
    before = new Map(fields.map((field) => [field, read(field)]));
    locked.checked = room.isLocked;
    locked.closest("label")?.toggleAttribute("hidden", !room.isLocked);
    password.placeholder = room.isLocked ? gettext("Unchanged") : gettext("Optional");
    notice.hidden = true;
    form.dispatchEvent(new Event("input"));
  }

  /** @param {SubmitEvent} event */
  async function save(event) {
    event.preventDefault();
    const changed = fields.filter((field) => read(field) !== before.get(field));
    const settings = Object.fromEntries(
      changed.map((field) => [field.name, read(field) === "" ? null : read(field)]),
    );
    if (password.value || (table.state.room.isLocked && !locked.checked)) settings.password = password.value;
    try {
      // Any change makes everybody unready, so none is sent for nothing.
      if (Object.keys(settings).length) await table.configure(settings);
      dialog.close();
    } catch (refusal) {
      Object.assign(notice, { textContent: sentenceOf(refusal), hidden: false });
      pointAtRefusedField(form);
    }
  }

  watchRating(form);
  offerStyles(form);
  form.addEventListener("submit", once(save));
  document.addEventListener("click", (event) => targetOf(event, "[data-opens=settings-dialog]") && fillIn());

  return ({ room }, { named, seat }) => {
    /** @param {(typeof room.kicked)[number]} person */
    const letBack = (person) => {
      const button = {
        class: "button small",
        type: "button",
        "data-key": `readmit ${person.seat}`,
        onclick: () => accepted(table.unkick(person.seat)),
      };
      return el(
        "li",
        { class: "row spread" },
        el("bdi", {}, named(person).name),
        el("button", button, gettext("Let back in")),
      );
    };
    fill(find(dialog, "ul"), room.kicked.map(letBack));
    byId("kicked").hidden = !room.kicked.length;
    if (seat !== room.hostSeat || room.phase === "playing") dialog.close();
  };
}
