// Telling namesakes apart. Each gets a number from their username, so it is the same on every screen and visit.

const FEWEST_DIGITS = 2;
const MOST_DIGITS = 9;

// Somebody who calls themselves "Guest #47" is a namesake of every Guest.
/** @param {string} name */
const likeness = (name) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(\s*#\d+)+$/, "");

/** @param {string} username */
function digitsOf(username) {
  const hash = [...username].reduce(
    (sum, letter) => Math.imul(sum ^ (letter.codePointAt(0) ?? 0), 16777619),
    97,
  );
  return [...String(hash >>> 0).padStart(MOST_DIGITS, "0")].reverse().join("");
}

/**
 * From each person's username to their name, such as "Ana" or "Guest #47". Later entries win.
 * @param {{ username: string | null, name: string | null }[]} people
 * @returns {Map<string, string>}
 */
export function distinctNames(people) {
  const names = new Map(people.flatMap(({ username, name }) => (username ? [[username, name ?? ""]] : [])));
  /** @type {Map<string, string[]>} */
  const groups = new Map();
  for (const [username, name] of names)
    groups.set(likeness(name), [...(groups.get(likeness(name)) ?? []), username]);
  for (const group of groups.values()) {
    if (group.length === 1) continue;
    for (const username of group) {
      const digits = digitsOf(username);
      const isShared = (/** @type {number} */ length) =>
        group.some((other) => other !== username && digitsOf(other).startsWith(digits.slice(0, length)));
      let length = FEWEST_DIGITS;
      while (length < MOST_DIGITS && isShared(length)) length += 1;
      names.set(username, `${names.get(username)} #${digits.slice(0, length)}`);
    }
  }
  return names;
}
