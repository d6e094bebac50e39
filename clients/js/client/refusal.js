// The one error that this library raises.

export class Refusal extends Error {
  name = "Refusal";

  /**
   * @param {{code: string, message: string, text?: string}} cause `text` is in the reader's language.
   * @param {number | null} status The HTTP status, if it came over REST.
   */
  constructor({ code, message, text = message }, status = null) {
    super(message);
    this.code = code;
    this.text = text;
    this.status = status;
  }
}
