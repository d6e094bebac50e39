// Translation, from the catalog that Django serves at /jsi18n/.

export const { gettext, ngettext, pgettext } = window.django;

/** Fill the named holes of a translated sentence: interpolate(gettext("%(name)s wins"), { name }). */
export function interpolate(sentence, values) {
  return sentence.replace(/%\((\w+)\)s/g, (_, hole) => String(values[hole]));
}

/** "a, b, c", with the page language's own separators. */
export function listOf(items) {
  return new Intl.ListFormat(document.documentElement.lang, { style: "narrow" }).format(items);
}
