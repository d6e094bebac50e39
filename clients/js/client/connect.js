// Signing in and opening the socket, in one call.

import { Hall } from "./hall.js";

export async function connect(url, { name, username, password, ...options } = {}) {
  const hall = new Hall(url, options);
  // A refused token only closes a socket. Over REST it gets a sentence.
  if (hall.token) await hall.account();
  else if (username) hall.token = (await hall.api("POST", "auth/login", { username, password })).token;
  else if (name !== undefined) hall.token = (await hall.api("POST", "auth/guest", { name })).token;
  try {
    await hall.open({ failsFast: true });
  } catch (refusal) {
    hall.close();
    throw refusal;
  }
  return hall;
}
