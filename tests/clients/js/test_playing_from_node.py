"""The JavaScript client, unpacked outside the checkout, from a sample that `tsc --strict` checks."""

import shutil
import subprocess
import tarfile

from tests.harness.machine import PATIENCE, ROOT, node_package, program


def test_a_typed_sample_plays_a_game_through_a_killed_server(start_server, tmp_path):
    def run(*command):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stdout + done.stderr

    run(program("npm"), "pack", ROOT / "clients" / "js")
    with tarfile.open(next(tmp_path.glob("*.tgz"))) as packed:
        packed.extractall(tmp_path, filter="data")
    (modules := tmp_path / "node_modules").mkdir()
    (tmp_path / "package").rename(modules / "gamehall-client")
    for name in ("ws", "@types"):
        (modules / name).symlink_to(node_package(name))
    shutil.copy(ROOT / "tests/clients/js/sample.mts", tmp_path)
    tsc = node_package("typescript") / "bin" / "tsc"
    run(
        program("node"),
        tsc,
        "--strict",
        "--skipLibCheck",
        "--lib",
        "es2022",
        "--module",
        "nodenext",
        "--target",
        "es2022",
        "--types",
        "node",
        "sample.mts",
    )

    server = start_server()
    with subprocess.Popen(
        [program("node"), "sample.mjs", server.url], cwd=tmp_path, stdout=subprocess.PIPE, text=True
    ) as client:
        try:
            assert [client.stdout.readline() for _ in range(2)] == ["refused wrong_state\n", "holding 7\n"]
            server.kill()
            server.start()
            assert client.communicate(timeout=3 * PATIENCE)[0].endswith("ended won\n")
        finally:
            client.kill()
