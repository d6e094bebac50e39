// The oldest browsers that the pages must work in, and which of them lack a feature, by MDN's data.

/** @import { BrowserName, CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data" */
import { createRequire } from "node:module";

/** @type {CompatData} */
export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

/**
 * docs/playing.md names these.
 * @type {[BrowserName, string][]}
 */
const OLDEST = [
  ["chrome", "100"],
  ["chrome_android", "100"],
  ["firefox", "100"],
  ["safari", "15.4"],
  ["safari_ios", "15.4"],
];

/** @typedef {{line: number, name: string, browsers: string[]}} Finding */

/** @type {(version: string, other: string) => boolean} */
const isAtMost = (version, other) =>
  version.replace("≤", "").localeCompare(other, "en", { numeric: true }) <= 0;

/**
 * The oldest browsers that lack a feature.
 * @param {Identifier | undefined} feature
 * @param {(prefix: string) => boolean} hasPrefixed Whether the code also uses the feature with this prefix.
 */
export function lacking(feature, hasPrefixed = () => false) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  /** @type {(statement: SimpleSupportStatement, version: string) => boolean} */
  const covers = (
    { version_added: added, version_removed: removed, flags, prefix, alternative_name },
    version,
  ) =>
    Boolean(added && isAtMost(added, version) && !(removed && isAtMost(removed, version))) &&
    !(flags || alternative_name || (prefix && !hasPrefixed(prefix)));
  const lacks = OLDEST.filter(
    ([browser, version]) => ![support[browser] ?? []].flat().some((each) => covers(each, version)),
  );
  return lacks.map((each) => each.join(" "));
}
