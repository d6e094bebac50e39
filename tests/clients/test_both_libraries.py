"""What the Python and the JavaScript library must do alike."""

import asyncio
import json
import ssl
import subprocess
import sys
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from gamehall_client import Refusal, connect
from gamehall_client.address import read_address
from tests.harness.libraries import in_node, output_of
from tests.harness.machine import program

LOCAL = [
    *("localhost:8000", "127.0.0.1:8000", "[::1]:8000", "laptop:8000", "pi.local", "hall.home.arpa"),
    *("192.168.1.20:8000", "10.0.0.5", "172.16.0.1", "[fd00::1]"),
]
PUBLIC = [
    *("games.example.org", "games.example.org:8443/hall", "localhost.example.org", "10.example.org"),
    *("127.0.0.1.example.org", "172.32.0.1", "[2a00::1]"),
]
ADDRESSES = {
    **{typed: f"http://{typed}" for typed in LOCAL},
    **{typed: f"https://{typed}" for typed in PUBLIC},
    " http://games.example.org/ ": "http://games.example.org",
    "WSS://games.example.org": "https://games.example.org",
}

NEVER_CHOOSES = "import threading\ndef choose(state, legal):\n    threading.Event().wait()\n"
CHOOSES_TOO_LATE = """
const hall = await connect(process.argv[1], { name: "Slow" });
const party = await hall.joinParty(process.argv[2]);
const ended = (table) => new Promise((resolve) => table.on("state", ({ result }) => result && resolve()));
for (const number of [1, 2]) {
  await new Promise((resolve) => party.on("party", ({ round }) => round?.number === number && resolve()));
  const table = await hall.enter(party.myRoomId);
  const { matchId } = await new Promise((resolve) =>
    table.on("state", async ({ result }) => {
      if (result) return resolve(result);
      if (!table.isMyTurn) return;
      await ended(table);
      await table.move({ kind: "pass" });
    }),
  );
  console.log(`${hall.url}/matches/${matchId}`);
}
hall.close();
"""


async def refusals_at(address):
    """What each library says."""
    with pytest.raises(Refusal) as refused:
        await connect(address, name="Ana")
    script = 'await connect(process.argv[1], { name: "Ana" }).catch((error) => console.log(error.message));'
    return [refused.value.message, await output_of(in_node(script, address))]


class Redirecting(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(301)
        self.send_header("Location", f"https://127.0.0.1:{self.server.server_port}{self.path}")
        self.end_headers()


@contextmanager
def redirecting_site(tls=None):
    with HTTPServer(("127.0.0.1", 0), Redirecting) as site:
        if tls:
            site.socket = tls.wrap_socket(site.socket, server_side=True)
        Thread(target=site.serve_forever, args=[0.01]).start()
        try:
            yield f"127.0.0.1:{site.server_port}"
        finally:
            site.shutdown()


async def test_an_address_with_no_scheme_gets_https_unless_it_is_local():
    script = "console.log(JSON.stringify(process.argv.slice(1).map(readAddress)));"
    assert json.loads(await output_of(in_node(script, *ADDRESSES))) == list(ADDRESSES.values())
    assert {typed: read_address(typed) for typed in ADDRESSES} == ADDRESSES


async def test_a_redirect_is_named_and_not_followed():
    with redirecting_site() as address:
        for said in await refusals_at(address):
            assert said.startswith(f"http://{address} redirects to https://{address}:")


async def test_a_bad_certificate_is_named(tmp_path):
    make = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=hall -keyout key -out cert"
    await asyncio.to_thread(
        subprocess.run, [program("openssl"), *make.split()], cwd=tmp_path, check=True, capture_output=True
    )
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    with redirecting_site(tls) as address:
        for said in await refusals_at(f"https://{address}"):
            assert "has no valid HTTPS certificate (self" in said


async def test_a_command_over_the_servers_limit_is_refused_and_the_socket_stays(server, settings):
    # The frame round the padding takes under a hundred bytes, and a Korean syllable at least three.
    paddings = ["x" * (settings.MAX_MESSAGE_BYTES - 100), "x" * settings.MAX_MESSAGE_BYTES, "한" * 6000, ""]
    expected = ["not_member", "too_large", "too_large", "not_member"]
    async with connect(server.url, name="Ana") as hall:
        link = await hall.connection.link()
        for padding, code in zip(paddings, expected, strict=True):
            with pytest.raises(Refusal) as refused:
                await hall.request("legal", {"padding": padding})
            assert refused.value.code == code
        assert await hall.connection.link() is link

    script = """
        const [, url, ...paddings] = process.argv;
        const hall = await connect(url, { name: "Ben" });
        const stop = hall.on("status", console.log);
        for (const padding of paddings)
          await hall.request("legal", { padding }).catch(({ code }) => console.log(code));
        stop();
        hall.close();"""
    assert (await output_of(in_node(script, server.url, *paddings))).split() == expected


@pytest.mark.parametrize("library", ["python", "node"])
async def test_a_bot_that_is_still_thinking_when_its_games_end_reports_both(server, tmp_path, library):
    (bot := tmp_path / "slow.py").write_text(NEVER_CHOOSES)
    async with connect(server.url, name="Ana") as hall:
        party = await hall.create_party()
        runner = "import sys; sys.path[0] = 'clients/python'; import gamehall_client.__main__"
        command = (
            [sys.executable, "-c", runner, bot, "--server", server.url, "--party", party.id, "--games", "2"]
            if library == "python"
            else in_node(CHOOSES_TOO_LATE, server.url, party.id)
        )
        printing = asyncio.create_task(output_of(command))
        await party.until(lambda state: [each["isOnline"] for each in state["members"]] == [True, True])
        links = []
        for _ in range(2):
            await party.start_round("doudizhu", table_size=2, hand_size=2, turn_seconds=1)
            result = await (await party.next_table()).play(lambda _, legal: legal[0])
            links.append(hall.match_url(result["matchId"]))
            await party.until(lambda state: state["round"]["isOver"])
        assert (await printing).split() == links
