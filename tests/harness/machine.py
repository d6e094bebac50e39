"""What tests need from this machine: programs, free ports and patience."""

import os
import random
import shutil
import socket
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = int(os.environ.get("GAMEHALL_TEST_PATIENCE") or 60)
"""Seconds. Only a failing test waits this long, so it can be generous enough for a busy machine."""


def missing(reason):
    """Skip for want of something, except in CI, which must run everything."""
    if os.environ.get("CI", "").lower() in ("true", "1"):
        pytest.fail(reason)
    pytest.skip(reason)


def program(*names, also_in=()):
    """The path of the first of these programs that is installed."""
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin", *map(str, also_in)])
    found = (shutil.which(name, path=path) for name in names)
    return next(filter(None, found), None) or missing(f"{names[0]} is not installed")


def node_package(name):
    """The folder of a package from package.json."""
    folder = ROOT / "node_modules" / name
    return folder if folder.is_dir() else missing(f"{name} is not installed: run `npm ci`")


def free_port():
    """From below the ephemeral range, so that no client takes it while its server restarts."""
    while True:
        port = random.SystemRandom().randrange(12_000, 32_000)
        try:
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            continue
        return port


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition, what="the condition", timeout=PATIENCE):
    """The first true value of ``condition()``."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited {timeout} s in vain for {what}"
        time.sleep(0.03)
    return value
