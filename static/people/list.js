// A list of people, each with a button that invites them.

/** @import { InviteTarget, KnownPerson } from "gamehall-client" */
import { avatar, el, fill, icon } from "../dom.js";
import { hall, sentenceOf } from "../hall.js";
import { gettext } from "../i18n.js";

document.head.append(el("link", { rel: "stylesheet", href: new URL("people.css", import.meta.url) }));

const MOST_SHOWN = 50;
// After this, somebody who has not come may be asked again.
const INVITED_MS = 60_000;

/** @type {Map<string, number>} When this page invited each username. */
const invitedAt = new Map();

/**
 * @param {{ username: string }} person
 * @param {InviteTarget} target
 * @param {(refusal: string) => void} say Is given "" when the invitation has gone out.
 */
export function inviteButton({ username }, target, say) {
  const button = el("button", { class: "button small", "data-key": `invite-${username}`, onclick: invite });
  const left = () => (invitedAt.get(username) ?? -Infinity) + INVITED_MS - performance.now();

  function draw() {
    const isInvited = left() > 0;
    button.setAttribute("aria-disabled", String(isInvited));
    fill(button, icon(isInvited ? "check" : "invite"), isInvited ? gettext("Invited") : gettext("Invite"));
    if (isInvited) setTimeout(draw, left());
  }

  async function invite() {
    if (left() > 0) return;
    try {
      await hall.invite(username, target);
      invitedAt.set(username, performance.now());
      say("");
      draw();
    } catch (refusal) {
      say(sentenceOf(refusal));
    }
  }

  draw();
  return button;
}

/**
 * Fills `parent`, and returns the function that shows it the people. With no target there are no buttons.
 * @param {Element} parent
 * @param {number} shownAtFirst
 * @returns {(people: KnownPerson[], target: InviteTarget | null) => void}
 */
export function peopleList(parent, shownAtFirst) {
  const label = gettext("Find somebody");
  const search = el("input", { type: "search", placeholder: label, "aria-label": label, hidden: true });
  const list = el("ul", { class: "known-people" });
  const refusal = el("p", { class: "notice bad", role: "alert", hidden: true });
  const more = el("button", { class: "button quiet small", onclick: expand }, gettext("Show more"));
  let shown = {
    people: /** @type {KnownPerson[]} */ ([]),
    target: /** @type {InviteTarget | null} */ (null),
  };

  /** @param {string} text */
  const say = (text) => Object.assign(refusal, { textContent: text, hidden: !text });

  function expand() {
    search.hidden = false;
    draw();
  }

  /** @param {KnownPerson} person */
  function row(person) {
    const { username, name, isOnline } = person;
    const profile = { href: `/players/${encodeURIComponent(username)}`, "data-key": `profile-${username}` };
    return el(
      "li",
      { class: isOnline && "online" },
      avatar(name, false, username),
      el(
        "div",
        {},
        el("a", profile, el("bdi", {}, name)),
        el("span", { class: "small muted" }, isOnline ? gettext("Online") : gettext("Offline")),
      ),
      shown.target && inviteButton(person, shown.target, say),
    );
  }

  function draw() {
    const typed = search.value.trim().toLowerCase();
    const found = shown.people.filter((each) =>
      `${each.name} ${each.username}`.toLowerCase().includes(typed),
    );
    more.hidden = !search.hidden || found.length <= shownAtFirst;
    fill(list, found.slice(0, search.hidden ? shownAtFirst : MOST_SHOWN).map(row));
  }

  search.addEventListener("input", draw);
  fill(parent, search, refusal, list, more);
  return (people, target) => {
    if (JSON.stringify({ people, target }) === JSON.stringify(shown)) return;
    shown = { people, target };
    draw();
  };
}
