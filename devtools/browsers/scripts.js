// Finds the browser APIs that a script uses. Only a type checker can tell `form.reset` from `context.reset`,
// which is why this is not an ESLint plug-in.

/** @import { Identifier } from "@mdn/browser-compat-data" */
/** @import { Finding } from "./support.js" */
import ts from "typescript";
import { lacking, mdn } from "./support.js";

const { builtins } = mdn.javascript;

/** @param {string} name */
const entryOf = (name) => mdn.api[name] ?? builtins[name] ?? builtins.Intl[name];

/**
 * The names under which MDN may list a type's members: its own, and those of its ancestors.
 * @param {ts.Type} type
 * @returns {string[]}
 */
function ownerNames(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(ownerNames);
  const name = type.getSymbol()?.name.replace(/^Readonly|Constructor$/, "") ?? "";
  const declared = /** @type {ts.TypeReference} */ (type).target ?? type;
  return [name, ...(declared.getBaseTypes() ?? []).flatMap(ownerNames)];
}

/**
 * `navigator.wakeLock?.request()` and `element.showPicker?.()` do nothing where the feature is missing,
 * and a script that has `if (navigator.share)` or `!navigator.share` is trusted to act on the answer.
 * @param {ts.Node} node
 */
function isGuarded(node) {
  const { parent } = node;
  if (
    ts.isOptionalChain(parent) &&
    parent.expression === node &&
    "questionDotToken" in parent &&
    parent.questionDotToken
  )
    return true;
  const test = new RegExp(`(if \\(|!)${node.getText().replace(/\W/g, "\\$&")}[);]`);
  return test.test(node.getSourceFile().text);
}

/**
 * @param {ts.Program} program
 * @param {ts.SourceFile} file
 */
export function checkScript(program, file) {
  const checker = program.getTypeChecker();
  /** @type {Finding[]} */
  const findings = [];

  /** @param {ts.Symbol | undefined} symbol */
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));

  /** @type {(owner: ts.Node, member: string) => Identifier | undefined} */
  function memberOf(owner, member) {
    const type = checker.getApparentType(checker.getTypeAtLocation(owner).getNonNullableType());
    if (!isBuiltIn(type.getProperty(member))) return undefined;
    const onInstance = ownerNames(type).map((name) => entryOf(name)?.[member]);
    return entryOf(owner.getText())?.[`${member}_static`] ?? onInstance.find(Boolean);
  }

  /** @type {(node: ts.Node) => Identifier | undefined} */
  function featureAt(node) {
    if (ts.isPropertyAccessExpression(node)) {
      // Setting a property that a browser lacks does no harm.
      const { parent } = node;
      if (ts.isBinaryExpression(parent) && parent.left === node && parent.operatorToken.getText() === "=")
        return undefined;
      // If the owner itself is missing, that is the finding.
      const isOwnerMissing = lacking(featureAt(node.expression)).length > 0;
      return isOwnerMissing ? undefined : memberOf(node.expression, node.name.text);
    }
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent))
      return memberOf(node.parent, (node.propertyName ?? node.name).getText());
    if (!ts.isIdentifier(node) || /** @type {ts.NamedDeclaration} */ (node.parent).name === node)
      return undefined;
    const global = entryOf(node.text) ?? mdn.api.Window[node.text];
    return global && isBuiltIn(checker.getSymbolAtLocation(node)) ? global : undefined;
  }

  /** @param {ts.Node} node */
  function visit(node) {
    const browsers = lacking(featureAt(node));
    const line = () => file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    if (browsers.length && !isGuarded(node)) findings.push({ line: line(), name: node.getText(), browsers });
    ts.forEachChild(node, visit);
  }

  ts.forEachChild(file, visit);
  return findings;
}
