// The one error that this library raises.

export class Refusal extends Error {
  name = "Refusal";

  /** `text` is `message` in the reader's language; `status` is the HTTP status, if it came over REST. */
  constructor({ code, message, text = message }, status = null) {
    super(message);
    Object.assign(this, { code, text, status });
  }
}
