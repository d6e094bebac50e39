"""Static files are versioned, immutable, compressed and preloaded, with no build step."""

import gzip
import re
import subprocess

import pytest
from django.templatetags.static import static

from hosting.assets import files, middleware, sources
from tests.harness.machine import ROOT, program

GZIP = {"Accept-Encoding": "gzip"}


@pytest.fixture
def install(settings, tmp_path):
    """Adds a plug-in's files, as a restart after installing it would."""

    def restart():
        for remembered in (files.snapshot, sources.content_of, sources._imports_of, middleware._whitenoise):
            remembered.cache_clear()

    def install(**texts):
        for name, text in texts.items():
            (tmp_path / name.replace("_", ".")).write_text(text)
        settings.STATICFILES_DIRS = [*settings.STATICFILES_DIRS[:2], ("plug", tmp_path)]
        restart()

    yield install
    restart()


def test_all_that_a_page_names_is_compressed_and_kept_for_ever(client, db):
    page = client.get("/", headers={"Accept-Language": "zh-CN"}).text
    named = set(re.findall(r'"(/static/[^"#]+)', page))
    assert {static("jsi18n/zh-hans.js"), static("dom.js")} <= named
    for address in named:
        file = client.get(address, headers=GZIP)
        assert (file.status_code, file["Cache-Control"]) == (200, middleware.FOR_EVER), address
    catalog = client.get(static("jsi18n/zh-hans.js"), headers=GZIP)
    assert "超人强".encode("unicode_escape") in gzip.decompress(catalog.content)
    assert b"".join(client.get(static("lantern-192.png"))).startswith(b"\x89PNG")


def test_after_an_upgrade_an_old_address_never_gives_a_new_script(client, install):
    install(board_js="export const rules = 1;")
    old = static("plug/board.js")
    assert client.get(old).text == "export const rules=1;"
    install(board_js="export const rules = 2;")
    gone = client.get(old)
    assert (gone.status_code, gone["Cache-Control"]) == (404, "no-store")
    assert client.get(static("plug/board.js")).text == "export const rules=2;"


def test_what_an_editor_leaves_behind_neither_stops_the_server_nor_changes_the_version(install, tmp_path):
    install(board_js="export const rules = 1;")
    before = static("plug/board.js")
    (tmp_path / ".#board.js").symlink_to("nowhere")
    install(**{"board_js~": "export const rules = 0;"})
    assert static("plug/board.js") == before


def test_an_address_with_no_version_works_and_is_checked_again_also_through_a_proxy(client):
    name = next(name for name in files.snapshot().texts if name.startswith("client/"))
    file = client.get(f"/static/{name}")
    assert (file.status_code, file["Access-Control-Allow-Origin"]) == (200, "*")
    assert "max-age=0" in file["Cache-Control"]
    assert client.get(f"/static/{name}", headers={"If-None-Match": f"W/{file['ETag']}"}).status_code == 304


def test_with_debug_files_have_no_version(client, settings):
    settings.DEBUG = True
    assert static("dom.js") == "/static/dom.js"
    assert "gettext" in client.get(static("jsi18n/fr.js")).text


def test_preloads_follow_imports_of_every_form_but_not_lazy_ones(install):
    install(
        board_js='import {\n  a,\n} from "./a.js";\nimport "./b.js";\n'
        '// import "./lazy.js";\nimport("./lazy.js");',
        a_js='export * from "./c.js";\nimport { z } from "./board.js";',
        b_js='const style = new URL("b.css", import.meta.url);',
        b_css="",
        c_js="",
        lazy_js="",
    )
    needed = [name.removeprefix("plug/") for name in sources.needed_by(["plug/board.js"])]
    assert needed == ["board.js", "a.js", "b.js", "c.js", "b.css"]


def test_a_style_sheet_brings_its_imports_unless_one_is_unusual(install):
    install(
        whole_css='@import url("part.css") layer(low);\nb { color: red }',
        part_css='i { background: url("i.png"), url("data:,") }',
        odd_css='@import url("part.css");\n@import url("part.css") print;',
    )
    inlined = (
        f'@layer low {{i {{ background: url("{static("plug/i.png")}"), url("data:,") }}}}\nb {{ color: red }}'
    )
    assert sources.content_of("plug/whole.css").decode() == inlined
    assert sources.content_of("plug/odd.css").count(b"@import") == 2


def test_what_a_page_names_first_is_fetched_whole_before_the_rest(install):
    install(board_js='import "./cards.js";', chat_js='import "./cards.js";', cards_js="")
    needed = sources.needed_by(["plug/board.js", "plug/chat.js"])
    assert needed == ["plug/board.js", "plug/cards.js", "plug/chat.js"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("board.js", "`a\n// b\n  /* c */ ${d ? `\n// e` : '`'}\n// f`"),
        ("board.js", "if(a)/[/*]  b/.test('c\\\n// d')"),
        ("board.js", "a - -b + +c\n++d"),
        ("board.js", "/*! A licence. */"),
        ("board.js", "// a\nno script ) at all"),
        ("board.css", 'b { content: "a\\\n  /* b */"; background: url(/*) }\ni { top: 0 /* " */ }'),
    ],
)
def test_what_only_looks_like_a_comment_or_a_spare_space_is_sent_as_it_is(install, name, text):
    install(**{name: text})
    assert sources.content_of(f"plug/{name}").decode() == text


def test_comments_and_indentation_go_but_lines_keep_their_numbers(install):
    install(
        board_js="/** A\n * b */\nfunction c() {\n  return /* d\n */ e; // f\n}",
        board_css="/* It's\n a */\nb {\n  /* c */\n  top: 0;\n}",
    )
    assert sources.content_of("plug/board.js") == b"\n\nfunction c(){\nreturn\ne;\n}"
    assert sources.content_of("plug/board.css") == b"\n\nb {\n\ntop: 0;\n}"


def test_every_script_means_the_same_without_its_comments(tmp_path):
    names = [name for name in files.snapshot().texts if name.endswith(".js")]
    for number, name in enumerate(name for name in names if not name.startswith(("admin", "rest_framework"))):
        (tmp_path / f"{number}.js").write_bytes(files.snapshot().texts[name])
        (tmp_path / f"{number}.js.sent").write_bytes(sources.content_of(name))
    compare = """
        const fs = require("fs"), ts = require("typescript"), folder = process.argv[1];
        const read = (name) => fs.readFileSync(`${folder}/${name}`, "utf8");
        const printer = ts.createPrinter({ removeComments: true });
        const tree = (name) => printer.printFile(ts.createSourceFile(name, read(name), 99, false, 1));
        const names = fs.readdirSync(folder).filter((name) => name.endsWith(".js"));
        console.log(names.filter((name) => tree(name) === tree(`${name}.sent`)).length);
    """
    alike = subprocess.check_output([program("node"), "-e", compare, tmp_path], cwd=ROOT)
    assert int(alike) == number + 1 > 50


def test_a_page_is_compressed_unless_another_site_asked_for_it(client, db):
    assert client.get("/", headers=GZIP | {"Sec-Fetch-Site": "same-origin"})["Content-Encoding"] == "gzip"
    assert "Content-Encoding" not in client.get("/", headers=GZIP | {"Sec-Fetch-Site": "cross-site"})
    assert "Content-Encoding" not in client.get("/api/rooms", headers=GZIP)
