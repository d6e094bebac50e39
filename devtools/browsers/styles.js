// Finds the CSS features that a style sheet uses, outside `@supports`.

/** @import { Identifier } from "@mdn/browser-compat-data" */
/** @import { CssNode, WalkContext } from "css-tree" */
/** @import { Finding } from "./support.js" */
import { parse, walk } from "css-tree";
import { lacking, mdn } from "./support.js";

// A browser that ignores these shows a page that is a little plainer, and works as well.
const COSMETIC = /^(cursor|overscroll-behavior|scrollbar-|text-wrap|-webkit-)/;
// MDN dates these properties' keywords by their latest form: in flex layout, or without a prefix.
const KEYWORDS_DATED_LATE = /^((align|justify|place)-\w+|user-select)$/;

const { properties, selectors, types, "at-rules": atRules } = mdn.css;
const functions = new Map([...spellings(types, /^<code>([\w-]+)\(\)/g)]);
const units = new Map([...spellings(types.length, /<code>(\w+)<\/code>/g)]);

/**
 * MDN gives a function's or a unit's spelling only in its description. The most general entry comes last.
 * @param {Identifier} group
 * @param {RegExp} spelling
 * @returns {Generator<[string, Identifier]>}
 */
function* spellings(group, spelling) {
  const features = Object.keys(group).flatMap((key) => (key === "__compat" ? [] : [group[key]]));
  for (const feature of features) yield* spellings(feature, spelling);
  for (const feature of features) {
    const description = feature.__compat?.description ?? "";
    for (const [, name] of description.matchAll(spelling)) yield [name, feature];
  }
}

/** @type {(node: CssNode, property?: string) => [string, Identifier | undefined] | undefined} */
function featureAt(node, property = "") {
  switch (node.type) {
    case "Declaration":
      return [node.property, properties[node.property]];
    case "Identifier":
      if (KEYWORDS_DATED_LATE.test(property)) return undefined;
      return [`${property}: ${node.name}`, properties[property]?.[node.name]];
    case "Function":
      return [`${node.name}()`, functions.get(node.name)];
    case "Dimension":
      return [node.unit, units.get(node.unit)];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`:${node.name}`, selectors[node.name]];
    case "NestingSelector":
      return ["nesting", selectors.nesting];
    case "Atrule":
      return [`@${node.name}`, atRules[node.name]];
    case "Feature":
      return [node.name, atRules.media[node.name]];
    case "FeatureRange":
      return ["a range in a media query", atRules.media.range_syntax];
  }
}

/** @param {string} text */
export function checkStyles(text) {
  /** @type {Finding[]} */
  const findings = [];

  /**
   * @this {WalkContext}
   * @param {CssNode} node
   */
  function visit(node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    if (node.type === "Declaration" && COSMETIC.test(node.property)) return walk.skip;
    const [name, feature] = featureAt(node, this.declaration?.property) ?? [""];
    const property = node.type === "Declaration" ? node.property : this.declaration?.property;
    const hasPrefixed = (/** @type {string} */ prefix) =>
      Boolean(this.block?.children.some((each) => "property" in each && each.property === prefix + property));
    const browsers = name.startsWith(":-") ? [] : lacking(feature, hasPrefixed);
    if (browsers.length) findings.push({ line: node.loc?.start.line ?? 0, name, browsers });
  }

  walk(parse(text, { positions: true, parseCustomProperty: true }), visit);
  return findings;
}
