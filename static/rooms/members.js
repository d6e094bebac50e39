// The members of a room-server room, with the host's way to remove one.

import { avatar, el } from "../dom.js";
import { gettext, interpolate, ngettext } from "../i18n.js";
import { kickButton } from "./seating.js";

function item(member, state, link) {
  const { userId, name, isBot, isOnline, wins } = member;
  const mayKick = link.me && userId !== link.me && (link.me === state.host || member.isRemovable);
  const kick = () => link.ask("room-kick", { targetId: userId });
  const badge = (text, tone) => el("span", { class: ["badge", tone] }, text);
  return el(
    "li",
    {},
    avatar(name, isBot),
    el("bdi", {}, name),
    userId === link.me && badge(gettext("You"), "good"),
    userId === state.host && badge(gettext("Host")),
    isBot && badge(gettext("Bot")),
    !isOnline && badge(gettext("Offline"), "warn"),
    wins > 0 && badge(interpolate(ngettext("%(count)s win", "%(count)s wins", wins), { count: wins })),
    mayKick && kickButton(member, kick, { class: "button quiet small square", "data-key": `kick ${userId}` }),
  );
}

/** `state` is a room-state-notify, and `link` what joinRoomServer returned. */
export function memberList(state, link) {
  const items = state.members.map((member) => item(member, state, link));
  return el("ul", { class: "members", "aria-label": gettext("Players") }, items);
}
