// The Invite button on a player's profile.

import { byId, pageData } from "../dom.js";
import { toast } from "../toasts.js";
import { inviteButton } from "./list.js";

const place = byId("invite-player");
const person = { username: place.dataset.username ?? "" };
place.append(inviteButton(person, pageData("invite-target"), (refusal) => refusal && toast(refusal, "bad")));
