// A room with no game of its own: its members, kept up to date.

import { fill } from "../dom.js";
import { memberList } from "../rooms/members.js";
import { joinRoomServer } from "../rooms/room_server.js";

const link = joinRoomServer({
  heard: {
    "room-state-notify": (state) => fill(document.getElementById("members"), memberList(state, link)),
  },
});
