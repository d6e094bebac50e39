// The host's form for the table's name, lock and options, and for letting back those who were removed.

import { el, fill } from "../dom.js";
import { accepted, sentenceOf } from "../hall.js";
import { gettext } from "../i18n.js";
import { pointAtRefusedField, watchRating } from "../rooms/options.js";

const dialog = document.getElementById("settings-dialog");
const form = dialog.querySelector("form");
const notice = form.querySelector("[role=alert]");
const { password, locked } = form.elements;
const fields = [...form.elements].filter((field) => field.name && field !== password && field !== locked);
const read = (field) => (field.type === "checkbox" ? field.checked : field.value);

export function offerSettings(table) {
  let before;

  function fillIn() {
    const { room } = table.state;
    const current = { ...room, ...room.options };
    form.reset();
    for (const field of fields.filter(({ name }) => name in current)) {
      field[field.type === "checkbox" ? "checked" : "value"] = current[field.name] ?? "";
    }
    before = new Map(fields.map((field) => [field, read(field)]));
    locked.checked = room.isLocked;
    locked.closest("label").hidden = !room.isLocked;
    password.placeholder = room.isLocked ? gettext("Unchanged") : gettext("Optional");
    notice.hidden = true;
    form.dispatchEvent(new Event("input"));
  }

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
  form.addEventListener("submit", save);
  document.addEventListener(
    "click",
    ({ target }) => target.closest("[data-opens=settings-dialog]") && fillIn(),
  );

  return ({ room }, { named, seat }) => {
    const letBack = (person) => {
      const button = {
        class: "button small",
        type: "button",
        onclick: () => accepted(table.unkick(person.seat)),
      };
      return el(
        "li",
        { class: "row spread" },
        el("bdi", {}, named(person).name),
        el("button", button, gettext("Let back in")),
      );
    };
    fill(dialog.querySelector("ul"), room.kicked.map(letBack));
    document.getElementById("kicked").hidden = !room.kicked.length;
    if (seat !== room.hostSeat || room.phase === "playing") dialog.close();
  };
}
