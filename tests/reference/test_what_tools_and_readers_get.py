"""Every field and code has a sentence, and code generators take the documents."""

import ast
import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from django.conf import settings

from devtools.reference import asyncapi, docstrings, openapi
from devtools.reference.refusals import REFUSALS
from protocols.room_server.codes import Code
from rooms.live.messages import CloseCode
from tests.harness.machine import ROOT, node_package, program

DOCUMENTS = [openapi.document, asyncapi.document]


def objects(value, path=""):
    """Every schema of an object, however deep."""
    if isinstance(value, dict):
        if value.get("type") == "object" and "properties" in value:
            yield path, value
        for key, inner in value.items():
            yield from objects(inner, f"{path}/{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from objects(inner, path)


@pytest.mark.parametrize("document", DOCUMENTS)
def test_every_field_has_a_sentence(document):
    fields = {
        f"{path}: {name}": field.get("description", "")
        for path, schema in objects(document())
        for name, field in schema["properties"].items()
    }
    assert len(fields) > 200
    assert [name for name, sentence in fields.items() if not sentence.endswith(".")] == []


def test_every_parameter_has_a_sentence():
    operations = [each for methods in openapi.document()["paths"].values() for each in methods.values()]
    assert [each for one in operations for each in one["parameters"] if not each["description"]] == []


@pytest.mark.parametrize("document", DOCUMENTS)
def test_no_two_schemas_share_a_title(document):
    titles = Counter(schema["title"] for _, schema in objects(document()) if "title" in schema)
    assert [title for title, count in titles.items() if count > 1] == []


def test_the_list_of_refusals_is_that_of_the_source():
    raised = {
        node.args[0].value
        for package in settings.PACKAGES
        for path in (ROOT / package).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", None) == "Refusal"
        and isinstance(node.args[0], ast.Constant)
    }
    assert raised == set(REFUSALS)


@pytest.mark.parametrize("codes", [CloseCode, Code])
def test_every_numbered_code_has_a_sentence(codes):
    assert set(docstrings.of_fields(codes)) == {code.name for code in codes}


def generate(folder, *command):
    (folder / "openapi.json").write_text(json.dumps(openapi.document()))
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_a_generated_python_client_opens_a_room(tmp_path, server, monkeypatch):
    (tmp_path / "config.yml").write_text("post_hooks: []")
    generator = Path(sys.executable).with_name("openapi-python-client")
    options = "--path openapi.json --config config.yml --meta none --output-path generated --fail-on-warning"
    generate(tmp_path, generator, "generate", *options.split())
    monkeypatch.syspath_prepend(tmp_path)
    from generated import Client, models  # noqa: PLC0415
    from generated.api.default import post_rooms  # noqa: PLC0415

    asked = models.RoomRequest(player_name="Ana", game_id="landlord", turn_seconds=20)
    assert post_rooms.sync(client=Client(server.url), body=asked).data.game_id == "landlord"


def test_a_field_with_a_default_is_optional_in_generated_typescript(tmp_path):
    node_package("openapi-typescript")
    types = generate(tmp_path, program("node"), ROOT / "node_modules/.bin/openapi-typescript", "openapi.json")
    request = re.search(r"^ {8}RoomRequest: \{$(.*?)^ {8}\};", types, re.MULTILINE | re.DOTALL)[1]
    fields = re.findall(r"^ {12}(\w+\??):", request, re.MULTILINE)
    assert {"gameId?", "turnSeconds?"} <= set(fields)
    assert [name for name in fields if not name.endswith("?")] == []
