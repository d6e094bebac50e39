"""Run a script that uses the JavaScript client library, in Node."""

import asyncio
import subprocess

from tests.harness.machine import PATIENCE, ROOT, node_package, program


def in_node(script, *arguments):
    node_package("ws")
    imports = """import { connect } from "./clients/js/client/node.js";
                 import { readAddress } from "./clients/js/client/address.js";"""
    return [program("node"), "--input-type=module", "--eval", imports + script, *arguments]


async def output_of(command):
    done = await asyncio.to_thread(
        subprocess.run, command, cwd=ROOT, capture_output=True, text=True, timeout=PATIENCE, check=False
    )
    assert done.returncode == 0, done.stderr
    return done.stdout
