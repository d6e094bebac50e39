"""Runs a page's module that needs no DOM, in Node."""

import json
import subprocess
from pathlib import Path

import msgspec

from tests.harness.machine import program

STATIC = Path(__file__).parents[2] / "static"


def in_node(module, function, cases):
    """What ``function``, a JavaScript ``(module, one) => ...``, gives for each case."""
    script = f"""
        import {{ json }} from "node:stream/consumers";
        import * as module from {json.dumps((STATIC / module).as_uri())};
        const cases = await json(process.stdin);
        console.log(JSON.stringify(cases.map((one) => ({function})(module, one))));
    """
    command = [program("node"), "--input-type=module", "--eval", script]
    done = subprocess.run(command, input=msgspec.json.encode(cases), stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)
