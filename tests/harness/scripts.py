"""Runs a page's module that needs no DOM, in Node."""

import json
import shutil
import subprocess
from functools import cache

import msgspec
from django.conf import settings

from tests.harness.machine import program


@cache
def _static():
    """Every static folder in one, as a browser sees them."""
    merged = settings.DATA_DIR / "static"
    for each in settings.STATICFILES_DIRS:
        prefix, folder = each if isinstance(each, tuple) else ("", each)
        shutil.copytree(folder, merged / prefix, dirs_exist_ok=True)
    (merged / "package.json").write_text('{"type": "module"}')
    return merged


def in_node(module, function, cases):
    """What ``function``, a JavaScript ``(module, one) => ...``, gives for each case."""
    script = f"""
        import {{ json }} from "node:stream/consumers";
        import * as module from {json.dumps((_static() / module).as_uri())};
        const cases = await json(process.stdin);
        console.log(JSON.stringify(cases.map((one) => ({function})(module, one))));
    """
    command = [program("node"), "--input-type=module", "--eval", script]
    done = subprocess.run(command, input=msgspec.json.encode(cases), stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)
