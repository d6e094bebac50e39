// Play one game of HOBULHO against a bot: npm ci, then node examples/hobulho_client.js http://127.0.0.1:8000

import { io } from "socket.io-client";

const server = (process.argv[2] ?? "http://127.0.0.1:8000").replace(/\/$/, "");

/** @type {(path: string, body: object, token?: string) => Promise<Record<string, string>>} */
async function post(path, body, token) {
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const reply = await fetch(`${server}/api/${path}`, { method: "POST", headers, body: JSON.stringify(body) });
  return (await reply.json()).data;
}

const { username, token } = await post("auth/guest", { name: "Example" });
const socket = io(server, { auth: { token } });

/**
 * Every `-req` gets exactly one `-resp`.
 * @param {string} name
 */
async function ask(name, data = {}) {
  const reply = await new Promise((resolve) =>
    socket.once(`${name}-resp`, resolve).emit(`${name}-req`, data),
  );
  if (reply.response.success !== "true") console.log("Refused:", reply.response.error.message);
  return reply;
}

socket.on("HOBULHO-state-notify", ({ turnUserId, phase, hand, players, version }) => {
  if (turnUserId !== username) return;
  if (phase === "DEFEND") return ask("HOBULHO-judge", { verdict: Math.random() < 0.5, version });
  const targetId = players.find(
    (/** @type {{userId: string}} */ player) => player.userId !== username,
  ).userId;
  ask("HOBULHO-attack", {
    targetId,
    card: hand[0],
    claim: Math.random() < 0.5 ? hand[0] : "durian",
    version,
  });
});

socket.on("HOBULHO-end-notify", async ({ winnerId, matchId }) => {
  console.log(winnerId === username ? "You won" : "The bot won", `${server}/matches/${matchId}`);
  await ask("room-exit", { roomId });
  socket.close();
});

const { roomId } = await ask("room-create", { gameId: "HOBULHO", roomSize: { min: "2", max: "2" } });
await post(`rooms/${roomId}/bots`, {}, token);
await ask("HOBULHO-start");
