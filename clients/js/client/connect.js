// Signing in and opening the socket, in one call.

import { Hall } from "./hall.js";

/**
 * @param {string} url
 * @param {{name?: string, username?: string, password?: string} & import("./hall.js").HallOptions} options
 * @returns {Promise<import("../types/index.js").Hall>}
 */
export async function connect(url, { name, username, password, ...options } = {}) {
  const hall = new Hall(url, options);
  // Over REST a wrong token is refused with a reason, where a socket would only close.
  if (hall.token) await hall.account();
  else if (username) await hall.signIn("login", { username, password });
  else if (name !== undefined) await hall.signIn("guest", { name });
  try {
    await hall.open({ failsFast: true });
  } catch (refusal) {
    hall.close();
    await hall.rooms(); // a socket never says why it failed, but REST names a redirect or a bad certificate
    throw refusal;
  }
  return hall;
}
