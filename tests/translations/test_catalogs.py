"""Everything that people read is in every language, and no translation can break a page."""

import ast
import re
from functools import cache

import pytest
from django.conf import settings

from devtools.translations import catalogs
from devtools.translations.phrases import Phrase, phrases_in, sources

ROOT = settings.ASSETS_DIR
ADVICE = "Run `make messages`, then fill in the empty entries under locale/ (see docs/translations.md)."
# Placeholders, lone percent signs and tags: what a translation must carry over unchanged.
MACHINERY = re.compile(r"%\(\w+\)\w|%.?|\{\w*\}|<[^>]*>|[<>&]")

every_catalog = pytest.mark.parametrize(
    ("locale", "domain"),
    [(locale, domain) for locale in catalogs.locales() for domain in catalogs.DOMAINS],
)


@cache
def marked(domain):
    return set(catalogs.marked_phrases(ROOT, domain))


@cache
def entries(locale, domain):
    catalog = catalogs.read(catalogs.catalog_path(ROOT, locale, domain))
    return {Phrase(*catalogs.forms(each.id), context=each.context): each for each in catalog if each.id}


def texts(phrases):
    return sorted(phrase.text for phrase in phrases)


@every_catalog
def test_every_marked_phrase_is_translated(locale, domain):
    done = {phrase for phrase, entry in entries(locale, domain).items() if catalogs.is_translated(entry)}
    assert texts(marked(domain) - done) == [], f"Missing or fuzzy. {ADVICE}"


@every_catalog
def test_no_translation_outlives_its_phrase(locale, domain):
    assert texts(entries(locale, domain).keys() - marked(domain)) == [], f"Stale. {ADVICE}"


@every_catalog
def test_a_translation_keeps_the_placeholders_and_markup(locale, domain):
    changed = [
        (phrase.text, form)
        for phrase, entry in entries(locale, domain).items()
        for form in catalogs.forms(entry.string)
        if form and sorted(MACHINERY.findall(form)) != sorted(MACHINERY.findall(phrase.plural or phrase.text))
    ]
    assert changed == []


@every_catalog
def test_a_translation_cannot_close_an_attribute(locale, domain):
    """Django does not escape what {% translate %} gives, so quotes are typographic ones."""
    quoted = [
        form
        for entry in entries(locale, domain).values()
        for form in catalogs.forms(entry.string)
        if '"' in re.sub("<[^>]*>", "", form)
    ]
    assert quoted == []


@pytest.mark.parametrize("domain", catalogs.DOMAINS)
def test_the_extractor_finds_all_that_a_plain_search_finds(domain):
    marker = re.compile(r"""(?:gettext(?:_lazy|_noop)?\(|\b_\(|{% (?:block)?trans(?:late)?\b)\s*["'`%\w]""")
    unseen = {}
    for path in sources(ROOT, domain):
        source = re.sub(r"(?m)^\s*(//|/\*).*", "", path.read_text("utf-8"))
        if path.suffix == ".py":  # Python may also translate a variable that was marked elsewhere
            source = re.sub(r"(gettext|\b_)\(\w", "", source)
        if (extra := len(marker.findall(source)) - len(list(phrases_in(path)))) > 0:
            unseen[path.relative_to(ROOT).as_posix()] = extra
    assert unseen == {}, "Give each marker a literal string."


def test_every_refusal_has_a_literal_template():
    computed = [
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for path in sources(ROOT, "django")
        if path.suffix == ".py" and path.name != "packing.py"  # which only carries one between workers
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call)
        and ast.unparse(node.func).rpartition(".")[2] == "Refusal"
        and not (len(node.args) == 2 and isinstance(node.args[1], ast.Constant))
    ]
    assert computed == [], "Only a literal can be translated: put what varies in %(holes)s."


@pytest.mark.parametrize(
    ("name", "source", "found"),
    [
        (
            "nested.py",
            'Refusal("full", "no %(what)s", what=f"{gettext(\'seat\')}")',
            [Phrase("no %(what)s"), Phrase("seat")],
        ),
        (
            "literal.js",
            'say(`${pgettext("team", "Red")}: ${ngettext("a win", "wins", count)}`);',
            [Phrase("Red", context="team"), Phrase("a win", "wins")],
        ),
        (
            "page.html",
            "    <p>\n  {% blocktranslate count n=n %}One{% plural %}{{ n }}{% endblocktranslate %}",
            [Phrase("One", "%(n)s")],
        ),
    ],
)
def test_phrases_are_found_in_awkward_places(tmp_path, name, source, found):
    (tmp_path / name).write_text(source)
    assert list(phrases_in(tmp_path / name)) == found


def test_updating_keeps_translations_adds_new_phrases_and_drops_old_ones(tmp_path):
    path = tmp_path / "django.po"
    catalog = catalogs.update(path, "fr", {Phrase("Pass"): ["a.py"], Phrase("Fold"): ["a.py"]})
    catalog["Pass"].string, catalog["Fold"].string = "Passer", "Se coucher"
    catalogs.write(path, catalog)

    catalogs.update(path, "fr", {Phrase("Pass"): ["b.py"], Phrase("Play"): ["b.py"]})

    kept = {each.id: each.string for each in catalogs.read(path) if each.id}
    assert kept == {"Pass": "Passer", "Play": ""}
    assert "Fold" not in path.read_text()
