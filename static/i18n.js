// Translation, from the catalog that Django serves at /jsi18n/.

/**
 * @type {{
 *   gettext(text: string): string,
 *   ngettext(singular: string, plural: string, count: number): string,
 *   pgettext(context: string, text: string): string,
 * }}
 */
export const { gettext, ngettext, pgettext } = /** @type {any} */ (window).django;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
// No script needs more than two of the common accents on a letter, or more than five marks of any kind.
const STACKED_MARKS = /(\p{Script=Inherited}{2})\p{Script=Inherited}+|(\p{Mn}{5})\p{Mn}+/gu;

/**
 * Make a name safe inside a sentence: it can neither reorder the words round it nor overprint the line above.
 * @param {unknown} value
 */
function contained(value) {
  const text = String(value).replace(STACKED_MARKS, "$1$2");
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/**
 * Fill the named holes of a translated sentence: interpolate(gettext("%(name)s wins"), { name }).
 * @param {string} sentence
 * @param {Record<string, any>} values
 */
export function interpolate(sentence, values) {
  return sentence.replace(/%\((\w+)\)s/g, (_, hole) => contained(values[hole]));
}

/**
 * "a, b, c", with the page language's own separators.
 * @param {string[]} items
 */
export function listOf(items) {
  return new Intl.ListFormat(document.documentElement.lang, { style: "narrow" }).format(items.map(contained));
}
