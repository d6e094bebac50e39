"""Installed away from the checkout, from a wheel or a git URL, `gamehall serve` is the whole product."""

import ast
import re
import subprocess
import sys
from importlib.metadata import packages_distributions

import pytest
from django.conf import settings
from packaging.utils import canonicalize_name

from tests.harness.machine import ROOT, missing, program

PACKAGES = settings.PACKAGES


def python(*arguments):
    done = subprocess.run(
        [sys.executable, "-m", *map(str, arguments)], capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr


def wheel(folder):
    python("hatchling", "build", "--target", "wheel", "--directory", folder)
    return next(folder.glob("*.whl"))


def git_url(folder):
    program("git")
    return f"git+{ROOT.as_uri()}" if (ROOT / ".git").exists() else missing("this is not a git checkout")


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_gamehall_serves_pages_files_and_a_game(source, tmp_path, start_server, monkeypatch):
    monkeypatch.chdir(ROOT)
    site = tmp_path / "site"
    offline = [
        "--no-deps",
        "--no-index",
        "--no-build-isolation",
        "--no-compile",
        "--disable-pip-version-check",
    ]
    python("pip", "install", *offline, "--target", site, source(tmp_path))
    assert {path.name for path in site.iterdir() if path.suffix != ".dist-info"} == {"bin", *PACKAGES}
    assert len(list(site.glob("config/locale/*/*/*.mo"))) == len(list(ROOT.glob("locale/*/*/*.po")))

    command = [site / "bin" / "gamehall", "serve", "--port", "{port}"]
    server = start_server(command=command, cwd=tmp_path, PYTHONPATH=site)
    files = re.findall(r'"(/static/[^"#]+)', server.http.get("/").raise_for_status().text)
    assert files
    assert {server.http.get(file).status_code for file in files} == {200}
    chinese = {"Accept-Language": "zh-CN"}
    assert "斗地主" in server.http.get("/", headers=chinese).text
    assert "超人强".encode("unicode_escape") in server.http.get("/jsi18n/", headers=chinese).content

    king, three = {"suit": 0, "value": 13}, {"suit": 0, "value": 3}
    ana = server.api.create_room(playerName="Ana", maxPlayers=2, deal=[[king], [three]])
    ben = server.api.join_room(ana["roomId"], playerName="Ben")
    sockets = [
        server.socket("/api/ws", roomId=ana["roomId"], playerId=seat["playerId"]) for seat in (ana, ben)
    ]
    for socket in sockets:
        socket.send({"type": "ready", "data": {"ready": True}})
    sockets[0].wait_for("state", lambda state: state["data"]["state"] == 1)
    sockets[0].send({"type": "play", "data": {"cards": [king]}})
    assert sockets[0].wait_for("gameOver")["data"]["winnerId"] == ana["playerId"]


def test_all_that_the_server_imports_is_in_requirements_txt():
    pinned = set(re.findall(r"^([\w-]+)==", (ROOT / "requirements.txt").read_text(), re.MULTILINE))
    imported = set()
    for path in (path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.partition(".")[0])
    providers = packages_distributions()
    outside = imported - sys.stdlib_module_names - {*PACKAGES, "_typeshed"}
    assert "django" in outside
    assert [name for name in outside if not pinned & set(map(canonicalize_name, providers[name]))] == []
