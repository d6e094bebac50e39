// Report or block a player: what the table, the party and a profile share.

/** @import { Person, Replies } from "gamehall-client" */
import { confirmed, openDialog } from "../dialogs.js";
import { el, icon } from "../dom.js";
import { accepted, hall, sentenceOf } from "../hall.js";
import { gettext, interpolate } from "../i18n.js";
import { toast } from "../toasts.js";

/** @typedef {{roomId: string} | {partyId: string}} Place Its latest chat goes with a report. */
/** @typedef {[icon: string, label: string, action: () => unknown]} MenuItem */

const MOST_CHARACTERS = 500;

/**
 * The name is isolated, so that a right-to-left one cannot reorder the sentence.
 * @type {(sentence: string, person: Person) => string}
 */
const withName = (sentence, { name }) => interpolate(sentence, { name: `\u2068${name}\u2069` });

/** @param {Person} person */
async function isBlocked({ username }) {
  /** @type {Promise<Replies["GET /api/blocks"]>} */
  const asked = hall.api("GET", "blocks");
  const { blocked } = await asked.catch(() => ({ blocked: [] }));
  return blocked.some((each) => each.username === username);
}

/**
 * Resolves to whether they are blocked afterwards.
 * @param {Person} person
 */
export async function toggleBlock(person) {
  if (await isBlocked(person)) return !(await accepted(hall.unblock(person.username)));
  const text = gettext(
    "You will not see their chat, they cannot join a table that you host, and quick match will keep you apart.",
  );
  const question = { title: withName(gettext("Block %(name)s"), person), text, action: gettext("Block") };
  return (await confirmed(question)) && accepted(hall.block(person.username));
}

/**
 * @param {Person} person
 * @param {Place | null} place
 */
export function report(person, place = null) {
  const reason = el("textarea", { rows: 3, maxlength: MOST_CHARACTERS, required: true, autofocus: true });
  const problem = el("p", { class: "notice bad", role: "alert", hidden: true });
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    try {
      await hall.report({ ...place, username: person.username, reason: reason.value });
      dialog.close();
      toast(gettext("Thank you. The admins have your report."));
    } catch (refusal) {
      Object.assign(problem, { textContent: sentenceOf(refusal), hidden: false });
    }
  }
  const help = place
    ? gettext("Only the admins see this, together with the latest chat.")
    : gettext("Only the admins see this.");
  const dialog = openDialog(
    withName(gettext("Report %(name)s"), person),
    el(
      "form",
      { class: "dialog-body stack", onsubmit },
      problem,
      el("label", { class: "field" }, el("span", {}, gettext("What happened?")), reason),
      el("p", { class: "help" }, help),
      el("button", { class: "button primary" }, gettext("Send the report")),
    ),
  );
}

/**
 * Open the menu about somebody.
 * @param {{name: string, username?: string | null, seat?: string | null, isBot?: boolean}} somebody
 * @param {object} menu
 * @param {(MenuItem | false | null | undefined)[]} menu.actions They come first.
 * @param {Place} menu.place
 * @param {(username: string) => unknown} menu.onBlocked
 */
export function openPersonMenu(somebody, { actions, place, onBlocked }) {
  const person = { ...somebody, username: somebody.username ?? "" };
  /** @param {MenuItem} item */
  const item = ([picture, label, onclick]) =>
    el("button", { class: "button", "data-closes": true, onclick }, icon(picture), label);
  const isAccount = person.username !== "" && !person.username.includes("~");
  const isOther = isAccount && hall.me.username && person.username !== hall.me.username;
  const profile = {
    class: "button",
    href: `/players/${encodeURIComponent(person.username)}`,
    target: "_blank",
  };
  const toggle = async () => (await toggleBlock(person)) && onBlocked(person.username);
  const blocking = isOther && item(["block", gettext("Block"), toggle]);
  if (blocking)
    isBlocked(person).then((is) => is && blocking.replaceWith(item(["block", gettext("Unblock"), toggle])));
  openDialog(
    person.name,
    el(
      "div",
      { class: "dialog-body person-menu" },
      person.isBot && el("p", { class: "muted" }, gettext("One of the hall's own bots.")),
      actions.map((action) => action && item(action)),
      isAccount && el("a", profile, icon("user"), gettext("Profile")),
      isOther && item(["flag", gettext("Report"), () => report(person, place)]),
      blocking,
    ),
  );
}
