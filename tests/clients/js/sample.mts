// Plays a game of Dou Dizhu against a bot, and prints how far it has come.

import { connect, Refusal, type Result } from "gamehall-client";

const hall = await connect(process.argv[2], { name: "Ana" });
const table = await hall.create<{ hand: { value: number }[] }>({ gameId: "doudizhu", maxPlayers: 2, handSize: 7 });
const ended = new Promise<Result>((resolve) =>
  table.on("state", async (state) => {
    if (state.result) return resolve(state.result);
    if (!table.isMyTurn) return;
    console.log("holding", state.view?.hand.length);
    await table.move(await table.hint());
  }),
);
await table.move({ kind: "pass" }).catch((error) => error instanceof Refusal && console.log("refused", error.code));
// @ts-expect-error: a seat is text
table.kick.bind(table, 1);
await table.addBot();
await table.ready();
console.log("ended", (await ended).reason);
hall.close();
