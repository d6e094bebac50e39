// Calling the REST routes from a page, as its signed-in user.

import { hall, sentenceOf } from "./hall.js";

/**
 * Resolves to `{ data }`, or to `{ refusal }` with a sentence to show. It never rejects.
 * @param {string} method
 * @param {string} path
 * @param {Record<string, unknown>} [body]
 * @returns {Promise<{ data?: any, refusal?: string }>}
 */
export function callApi(method, path, body) {
  return hall.api(method, path, body).then(
    (data) => ({ data }),
    (refusal) => ({ refusal: sentenceOf(refusal) }),
  );
}
