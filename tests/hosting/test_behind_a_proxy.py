"""deploy/nginx.conf in a real nginx, and whose forwarded headers count."""

import re
import ssl
import subprocess

import httpx
import pytest

from tests.harness.machine import PATIENCE, ROOT, free_port, is_listening, program, wait_until
from tests.harness.sockets import Socket

FORWARDED = {"X-Forwarded-Host": "stranger.invalid"}


@pytest.fixture
def nginx(start_server, tmp_path):
    """The shipped file, with only its ports and paths changed."""
    executable, openssl, port = program("nginx"), program("openssl"), free_port()
    server = start_server(
        GAMEHALL_PUBLIC_URL=f"https://127.0.0.1:{port}", GAMEHALL_TRUSTED_PROXIES="127.0.0.1"
    )
    certify = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=gamehall"
    name = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([openssl, *certify.split(), *name], cwd=tmp_path, check=True, capture_output=True)

    site = (ROOT / "deploy" / "nginx.conf").read_text()
    for shipped, ours in {
        "127.0.0.1:8000": f"127.0.0.1:{server.port}",
        "listen 80;": f"listen 127.0.0.1:{free_port()};",
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/letsencrypt/live/games.example.org": str(tmp_path),
        "/var/log/nginx": str(tmp_path),
    }.items():
        assert shipped in site
        site = site.replace(shipped, ours)
    folders = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    whole = f"daemon off; master_process off; pid pid; events {{}} http {{ {folders}\n{site}}}"
    (tmp_path / "nginx.conf").write_text(whole)
    with subprocess.Popen([executable, "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"]) as process:
        try:
            wait_until(lambda: is_listening(port), "nginx")
            yield server, port, ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        finally:
            process.terminate()


def test_a_player_registers_and_sits_down_over_tls_and_no_log_holds_their_secret(nginx, tmp_path):
    server, port, trust = nginx
    origin = f"https://127.0.0.1:{port}"
    with httpx.Client(base_url=origin, verify=trust, timeout=PATIENCE, trust_env=False) as browser:
        page = browser.get("/accounts/register/", headers=FORWARDED).raise_for_status()
        csrf = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)[1]
        form = {"csrfmiddlewaretoken": csrf, "username": "ana", "password": "a long phrase 9"}
        form["repeat"] = form["password"]
        # With no Origin, Django asks for a Referer only if it knows that the request was secure.
        assert browser.post("/accounts/register/", data=form).status_code == 403
        signed_in = browser.post("/accounts/register/", data=form, headers={"Origin": origin})
        assert signed_in.status_code == 302
        assert all(
            "Secure" in cookie for cookie in signed_in.headers.get_list("Set-Cookie") if "sessionid" in cookie
        )
        assert browser.get("/api/auth/me").json()["data"]["username"] == "ana"

        browser.cookies.clear()
        assert browser.post("/api/rooms", content=bytes(200_000)).json()["reason"] == "too_large"
        room = browser.post("/api/rooms", json={"playerName": "Ben"}).json()["data"]
        path = f"/api/ws?roomId={room['roomId']}&playerId={room['playerId']}"
        with Socket(f"wss://127.0.0.1:{port}{path}", ssl=trust) as socket:
            socket.wait_for("state")
        assert (
            server.http.get("/", headers=FORWARDED).status_code == 400
        )  # believed, from the proxy's address

        for link in ("/setup/hush/", "/accounts/reset/1/hush/"):
            browser.get(link)
            browser.post(link)
        server.stop()
        assert browser.get(path).status_code == 502
    wait_until(lambda: '"GET /api/ws" 502' in (tmp_path / "gamehall.log").read_text(), "the access log")
    logs = server.log + "".join(log.read_text() for log in tmp_path.glob("*.log"))
    assert '"GET /setup"' in logs
    assert room["playerId"] not in logs and "hush" not in logs


def test_forwarded_headers_from_anyone_else_are_ignored(server):
    assert server.http.get("/", headers=FORWARDED).status_code == 200
