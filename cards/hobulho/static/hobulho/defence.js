// The defender's choice: believe the claim, call it a bluff, or look and hand the card on.

/** @import { Pending, Table } from "./types.js" */
import { el } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { NAMES } from "./cards.js";

/** @type {(key: string, look: string | null, label: string, hint: string, onclick: () => unknown) => Element} */
function answer(key, look, label, hint, onclick) {
  const attributes = { class: ["button answer", look], type: "button", "data-key": key, onclick };
  return el("button", attributes, el("strong", {}, label), " ", el("small", {}, hint));
}

/** @type {(table: Table, pending: Pending, mayToss: boolean) => Element} */
export function defenceChoice(table, { path }, mayToss) {
  const { seat, claim } = path[path.length - 1];
  const holes = { name: table.name(seat), kind: NAMES[claim] };
  /** @param {boolean} verdict */
  const onJudge = (verdict) => table.move({ kind: "judge", verdict });
  const onToss = () => table.move({ kind: "toss" });
  return el(
    "fieldset",
    { class: "question next defence" },
    el("legend", {}, interpolate(gettext("%(name)s says “%(kind)s”. Do you believe it?"), holes)),
    el(
      "div",
      { class: "answers" },
      answer("true", "brass", gettext("True"), gettext("I believe it"), () => onJudge(true)),
      answer("bluff", "primary", gettext("Bluff"), gettext("It is a lie"), () => onJudge(false)),
      mayToss && answer("toss", null, gettext("Toss"), gettext("Look, pass it on"), onToss),
    ),
    el(
      "p",
      {},
      interpolate(gettext("Guess right and %(name)s takes the card. Guess wrong and you do."), holes),
    ),
  );
}
