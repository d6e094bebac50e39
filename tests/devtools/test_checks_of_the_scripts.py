"""The two checks that `make lint` has of its own must fail when they should."""

import subprocess

import pytest
from django.core.management import CommandError, call_command

from devtools.management.commands import shapes
from tests.harness.machine import ROOT, node_package, program

SCRIPT = """\
document.createElement("form").reset();
document.createElement("canvas").getContext("2d")?.reset();
navigator.wakeLock?.request("screen");
navigator.wakeLock.request("screen");
AbortSignal.timeout(5);
const { checkVisibility } = document.body;
new CompressionStream("gzip");
"""
STYLES = """\
a { transform: translate(1px); height: 100dvh; color: rgb(0 0 0 / 50%); }
a { translate: 1px; }
a { color: color-mix(in srgb, red, blue); }
a { width: 1cqw; }
@media (width < 1px) { a { -webkit-user-select: none; user-select: none; } }
@supports selector(:has(a)) { a:has(b) { top: 0; } }
a:has(b) { user-select: none; }
"""


def test_what_the_oldest_browsers_lack_is_found_by_its_type_and_not_its_name(tmp_path):
    node_package("@mdn/browser-compat-data")
    (tmp_path / "tsconfig.json").write_text(
        '{"compilerOptions": {"checkJs": true, "strict": true, "lib": ["es2022", "dom"]}, "include": ["."]}'
    )
    (tmp_path / "a.js").write_text(SCRIPT)
    (tmp_path / "a.css").write_text(STYLES)
    command = [program("node"), ROOT / "devtools/browsers/check.js"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert [line.partition(" is missing")[0] for line in done.stdout.splitlines()[:-1]] == [
        'a.js:2: document.createElement("canvas").getContext("2d")?.reset',
        "a.js:4: navigator.wakeLock",
        "a.js:5: AbortSignal.timeout",
        "a.js:6: checkVisibility",
        "a.js:7: CompressionStream",
        "a.css:1: dvh",
        "a.css:2: translate",
        "a.css:3: color-mix()",
        "a.css:4: cqw",
        "a.css:5: a range in a media query",
        "a.css:7: :has",
        "a.css:7: user-select",
    ], done.stderr
    assert done.returncode == 1


def test_stale_shapes_fail_the_check_until_they_are_written_again(tmp_path, monkeypatch):
    monkeypatch.setattr(shapes, "CHECKOUT", tmp_path)
    for folder in ("clients/js/types", "clients/python/gamehall_client", "cards/snap/static/snap"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "tsconfig.json").touch()
    call_command("shapes")
    call_command("shapes", check=True)

    (tmp_path / "cards/snap/static/snap/board.js").touch()
    (tmp_path / "clients/js/types/wire.d.ts").write_text("export type State = {};")
    with pytest.raises(CommandError, match=r"wire\.d\.ts, tsconfig\.static\.json\. Run `make shapes`"):
        call_command("shapes", check=True)
