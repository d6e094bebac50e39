// Applying the event `party.changes`, which docs/parties.md describes.

/** @type {(value: unknown) => boolean} */
const isObject = (value) => typeof value === "object" && value !== null;

/**
 * A copy of `old` with the change applied.
 * @param {any} old
 * @param {any} change
 * @returns {any}
 */
export function changed(old, change) {
  if (!isObject(old) || !isObject(change) || Array.isArray(change)) return change;
  if (Array.isArray(old)) {
    return Array.from({ length: change.length }, (_, index) => {
      const item = change[index] ?? old[index];
      return Array.isArray(item) ? changed(old[item[0]], item[1]) : item;
    });
  }
  const fields = Object.entries(change).map(([name, value]) => [name, changed(old[name], value)]);
  return { ...old, ...Object.fromEntries(fields) };
}
