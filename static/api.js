// Calling the REST routes from a page, as its signed-in user.

import { gettext } from "./i18n.js";

/** Resolves to `{ data }`, or to `{ refusal }` with a sentence to show. It never rejects. */
export async function callApi(method, path, body) {
  try {
    const response = await fetch(`/api/${path}`, {
      method,
      headers: { "Content-Type": "application/json", "X-CSRFToken": document.body.dataset.csrf },
      body: body && JSON.stringify(body),
    });
    const reply = await response.json();
    return response.ok ? { data: reply.data } : { refusal: reply.text ?? reply.message };
  } catch {
    return { refusal: gettext("The server cannot be reached. Try again in a moment.") };
  }
}
