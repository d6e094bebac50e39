"""Call a server's REST routes as an outside client does."""

import secrets
from dataclasses import dataclass

import httpx

from tests.harness.machine import PATIENCE

PASSWORD = "correct horse 9"


@dataclass(frozen=True)
class Account:
    username: str
    name: str
    token: str
    password: str | None = None


class Api:
    """Paths are relative to /api/. ``token`` is a token or an Account; other keywords are the JSON body."""

    def __init__(self, url):
        # No connection is kept, so that it outlives a restart of the server.
        self.http = httpx.Client(
            base_url=url,
            timeout=PATIENCE,
            trust_env=False,
            verify=False,
            limits=httpx.Limits(max_keepalive_connections=0),
        )

    def call(self, method, path, /, token=None, **request):
        """The envelope, whatever its status."""
        headers = {"Authorization": f"Bearer {getattr(token, 'token', token)}"} if token else {}
        reply = self.http.request(method, f"/api/{path.removeprefix('/api/')}", headers=headers, **request)
        envelope = reply.json()
        assert envelope["status"] == reply.status_code
        return envelope

    def get(self, path, /, token=None, **query):
        return self.call("GET", path, token, params=query or None)

    def post(self, path, /, token=None, **body):
        return self.call("POST", path, token, json=body)

    def delete(self, path, /, token=None, **body):
        return self.call("DELETE", path, token, json=body)

    def guest(self, name="Guest"):
        made = data_of(self.post("auth/guest", name=name))
        return Account(made["username"], name, made["token"])

    def user(self, username=None, password=PASSWORD):
        username = username or f"user{secrets.token_hex(4)}"
        made = data_of(self.post("auth/register", username=username, password=password))
        return Account(made["username"], username, made["token"], password)

    def create_room(self, token=None, **options):
        return data_of(self.post("rooms", token, **options))

    def join_room(self, room_id, token=None, **body):
        return data_of(self.post(f"rooms/{room_id}/join", token, **body))


def data_of(envelope):
    """The data of a reply that must have succeeded."""
    assert envelope["status"] == 200, envelope
    return envelope["data"]
