// Who is about, in the lobby.

import { byId, pageData } from "../dom.js";
import { hall } from "../hall.js";
import { peopleList } from "./list.js";

const REFRESH_MS = 10_000;

const target = pageData("invite-target");
const show = peopleList(byId("people-list"), 6);

async function refresh() {
  const reply = document.hidden ? null : await hall.people().catch(() => null);
  if (!reply) return;
  show(reply.people, target.room || target.party ? target : null);
  byId("known-people").hidden = !reply.people.length;
}

refresh();
setInterval(refresh, REFRESH_MS);
document.addEventListener("visibilitychange", refresh);
