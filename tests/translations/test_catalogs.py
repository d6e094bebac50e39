"""Everything that people read is in every language, and no translation can break a page."""

import ast
import os
import re
import shutil
import subprocess
import sys
from functools import cache

import pytest
from babel.messages.pofile import read_po
from django.conf import settings
from django.utils.translation import to_locale

from tests.harness.machine import ROOT, program

ADVICE = "Run `make messages`, then fill in the empty entries under locale/ (see docs/translations.md)."
# Placeholders, lone percent signs and tags: what a translation must carry over unchanged.
MACHINERY = re.compile(r"%\(\w+\)\w|%.?|\{\w*\}|<[^>]*>|[<>&]")
LOCALES = [to_locale(code) for code, _ in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
DOMAINS = ("django", "djangojs")
FOLDERS = (*settings.PACKAGES, "static", "templates")

every_catalog = pytest.mark.parametrize(
    ("locale", "domain"), [(locale, domain) for locale in LOCALES for domain in DOMAINS]
)


def sources(*suffixes):
    return [path for each in FOLDERS for path in (ROOT / each).rglob("*") if path.suffix in suffixes]


def forms(text):
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


@cache
def entries(locale, domain, root=ROOT):
    with (root / "locale" / locale / "LC_MESSAGES" / f"{domain}.po").open("rb") as file:
        return {(*forms(each.id), each.context or ""): each for each in read_po(file) if each.id}


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    """By domain, the phrases that `makemessages` finds in a copy of the source."""
    program("xgettext")
    copy = tmp_path_factory.mktemp("source")
    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "manage.py", copy)
    (copy / "locale").mkdir()
    for domain in DOMAINS:
        command = [sys.executable, "manage.py", "makemessages", "--locale", "fr", "--domain", domain]
        subprocess.run(command, cwd=copy, env=os.environ | {"PYTHONPATH": ""}, check=True)
    return {domain: entries("fr", domain, copy) for domain in DOMAINS}


@every_catalog
def test_every_marked_phrase_is_translated(marked, locale, domain):
    done = {
        key for key, each in entries(locale, domain).items() if all(forms(each.string)) and not each.fuzzy
    }
    assert sorted(marked[domain].keys() - done) == [], f"Missing or fuzzy. {ADVICE}"


@every_catalog
def test_no_translation_outlives_its_phrase(marked, locale, domain):
    assert sorted(entries(locale, domain).keys() - marked[domain].keys()) == [], f"Stale. {ADVICE}"


@every_catalog
def test_a_translation_keeps_the_placeholders_and_markup(locale, domain):
    changed = [
        (entry.id, form)
        for entry in entries(locale, domain).values()
        for form in forms(entry.string)
        if form and sorted(MACHINERY.findall(form)) != sorted(MACHINERY.findall(forms(entry.id)[-1]))
    ]
    assert changed == []


@every_catalog
def test_a_translation_cannot_close_an_attribute(locale, domain):
    """Django does not escape what {% translate %} gives, so quotes are typographic ones."""
    quoted = [
        form
        for entry in entries(locale, domain).values()
        for form in forms(entry.string)
        if '"' in re.sub("<[^>]*>", "", form)
    ]
    assert quoted == []


@pytest.mark.parametrize(("domain", "suffix"), [("django", ".py"), ("djangojs", ".js")])
def test_the_extractor_finds_all_that_a_plain_search_finds(marked, domain, suffix):
    """Gettext does not look inside an f-string, for one."""
    marker = re.compile(r"""(?:\bn?gettext(?:_lazy|_noop)?|\b_)\(\s*(["'`])([^\\\n]*?)\1\s*[,)]""")
    found = {key[0] for key in marked[domain]}
    plain = {text for path in sources(suffix) for _, text in marker.findall(path.read_text("utf-8"))}
    assert len(plain) > 100
    assert sorted(plain - found) == [], "Give each marker a literal string, outside any f-string."


def test_a_script_translates_only_literals():
    computed = re.compile(
        r"^(?!\s*(?://|/?\*)).*(?<!function )\b[np]?gettext\(\s*(?:\w|`[^`]*\$\{)", re.MULTILINE
    )
    assert [path.name for path in sources(".js") if computed.search(path.read_text("utf-8"))] == []


def test_every_refusal_has_a_literal_template():
    computed = [
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for path in sources(".py")
        if path.name != "packing.py"  # which only carries one between workers
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call)
        and ast.unparse(node.func).rpartition(".")[2] == "Refusal"
        and not (len(node.args) == 2 and isinstance(node.args[1], ast.Constant))
    ]
    assert computed == [], "Only a literal can be translated: put what varies in %(holes)s."
