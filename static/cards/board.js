// The board of a card game that brings no script: the card table, from its view, events and legal moves alone.

import { climbing, describeClimbing } from "./climbing.js";
import { createCardTable } from "./table.js";
import { describeTricks } from "./trick_words.js";
import { tricks } from "./tricks.js";

/**
 * @import { GameEvent } from "./cards.js"
 * @import { Table } from "./table.js"
 */

/** @param {Table} table */
const hasTricks = (table) => "trick" in table.state.view;

/** @type {(event: GameEvent, table: Table) => string | null} */
export const describe = (event, table) =>
  hasTricks(table) ? describeTricks(event, table) : describeClimbing(event, table);

/** @type {(root: HTMLElement, table: Table) => ReturnType<typeof createCardTable>} */
export const createBoard = (root, table) =>
  createCardTable(root, table, hasTricks(table) ? tricks(table) : climbing(table));
