// All that stands round a table's board: the lineup, the chat, the log, the menus and the host's settings.

/** @import { State, Table } from "gamehall-client" */
/** @import { Scene } from "./shell.js" */
/** @import { GameInfo } from "./types.js" */
import { keepAwake } from "../awake.js";
import { byId, pageData } from "../dom.js";
import { openChat } from "./chat.js";
import { drawLineup } from "./lineup.js";
import { openLog } from "./log.js";
import { createNews } from "./news.js";
import { drawOptions } from "./options.js";
import { peopleOf } from "./people.js";
import { personMenus } from "./person.js";
import { followRole } from "./role.js";
import { offerSettings } from "./settings.js";
import { alertTurn, followTitle } from "./title.js";

/**
 * @param {Table} table
 * @param {GameInfo} game
 * @param {Scene["board"]} board It may have been showing the match for a while.
 */
export function surround(table, game, board) {
  const onPerson = personMenus(table, game, (blocked) => chat.keepOnly((line) => line.username !== blocked));
  const chat = openChat({
    me: pageData("room-data").username,
    say: (message, how) => table.chat(message, how),
    named: (line) => peopleOf(table.state, chat.speakers()).named(line),
    onPerson,
  });
  const [drawRole, drawSettings] = [followRole(table, game), offerSettings(table)];
  const news = createNews(openLog(board.describe));

  /**
   * @param {State} state
   * @param {{ isEntry: boolean }} how
   */
  function draw(state, { isEntry }) {
    const { seat } = state.you;
    const people = peopleOf(state, chat.speakers());
    const me = people.seated.find((each) => each.seat === seat);
    /** @type {Scene} */
    const scene = { ...people, game, board, seat, me, onPerson };
    followTitle(state.room);
    byId("needs-password").hidden = !state.room.isLocked;
    drawLineup(table, state, scene);
    drawOptions(state.room, scene);
    drawRole(state, scene);
    drawSettings(state, scene);
    chat.draw();
    news.state(state, scene, isEntry);
    alertTurn(board.table.isMyTurn);
    // A locked room's earlier chat is not given to everybody who may watch it.
    if (isEntry) table.chatHistory().then(chat.catchUp, () => {});
  }

  keepAwake();
  table.on("chat", chat.add);
  table.on("removed", () => alertTurn(false));
  const { state, events } = board.table;
  if (state) draw({ ...state, events }, { isEntry: true });
  return { draw, onEvent: news.event, onPerson, speakers: chat.speakers };
}
