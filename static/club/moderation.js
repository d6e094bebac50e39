// Report or block a player: the dialogs that the table, the party and a profile share.

import { callApi } from "../api.js";
import { confirmed } from "../dialogs.js";
import { el } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { toast } from "../toasts.js";

const MOST_CHARACTERS = 500;

const blocked = new Set();
let loading;

/** Isolated, so that a right-to-left name cannot reorder the sentence round it. */
const naming = (sentence, { name }) => interpolate(sentence, { name: `\u2068${name}\u2069` });

function adopt(list) {
  blocked.clear();
  for (const { username } of list.blocked) blocked.add(username);
}

/** The usernames that this visitor has blocked. The set keeps up with `toggleBlock`. */
export async function blockedUsernames() {
  loading ??= callApi("GET", "blocks").then(({ data }) => data && adopt(data));
  await loading;
  return blocked;
}

/** Resolves to whether the person is blocked afterwards. */
export async function toggleBlock(person) {
  const wasBlocked = (await blockedUsernames()).has(person.username);
  const question = {
    title: naming(gettext("Block %(name)s?"), person),
    text: gettext(
      "You will not see their chat, they cannot join a room that you host, and quick match keeps you apart. They are not told.",
    ),
    action: gettext("Block"),
  };
  if (!wasBlocked && !(await confirmed(question))) return false;
  const { data, refusal } = await callApi(wasBlocked ? "DELETE" : "POST", "blocks", {
    username: person.username,
  });
  if (refusal) {
    toast(refusal, "bad");
    return wasBlocked;
  }
  adopt(data);
  const news = wasBlocked ? gettext("%(name)s is no longer blocked.") : gettext("%(name)s is blocked.");
  toast(naming(news, person));
  return !wasBlocked;
}

/** `place` is `{ roomId }` or `{ partyId }`, whose latest chat goes with the report. */
export function report(person, place = {}) {
  const title = naming(gettext("Report %(name)s"), person);
  const reason = el("textarea", { id: "report-reason", rows: 3, maxlength: MOST_CHARACTERS, required: true });
  const problem = el("p", { class: "notice bad", role: "alert", hidden: true });
  const send = el("button", { class: "button primary" }, gettext("Send the report"));
  const help =
    place.roomId || place.partyId
      ? gettext("Only the admins see this, together with the latest chat.")
      : gettext("Only the admins see this.");

  async function submit(event) {
    event.preventDefault();
    send.disabled = true;
    const body = { ...place, username: person.username, reason: reason.value };
    const { refusal } = await callApi("POST", "reports", body);
    send.disabled = false;
    if (refusal) {
      Object.assign(problem, { textContent: refusal, hidden: false });
      return;
    }
    dialog.close();
    toast(gettext("Thank you. The admins have your report."));
  }

  const dialog = el(
    "dialog",
    { "aria-label": title, "data-insists": true, onclose: () => dialog.remove() },
    el("div", { class: "dialog-head" }, el("h2", {}, title)),
    el(
      "form",
      { class: "dialog-body stack", onsubmit: submit },
      problem,
      el(
        "div",
        { class: "field" },
        el("label", { for: reason.id }, gettext("What happened?")),
        reason,
        el("p", { class: "help" }, help),
      ),
      el(
        "div",
        { class: "row" },
        el("button", { class: "button", type: "button", "data-closes": true }, gettext("Cancel")),
        send,
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
}
