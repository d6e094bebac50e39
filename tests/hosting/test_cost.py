"""No input costs more than in proportion to its size: on any route, in any form, in any socket command."""

import gc
import json
import re
import time
import unicodedata
from urllib.parse import quote, urlencode

import msgspec
import pytest
from asgiref.sync import sync_to_async
from django.test import Client
from django.urls import URLResolver, get_resolver
from django.utils.regex_helper import normalize

from accounts.models import User
from config import routing
from devtools.reference.asyncapi import protocols
from gamehall import fields
from gamehall.refusal import Refusal
from rooms import hooks
from rooms.models import Seat
from tests.harness.hall import Hall, Phone

SIZE = 1_800
CHEAP_SECONDS = 0.05
"""At ten times the size, work that grows with the square takes several times as long as this."""
COMMON_FIELDS = ("q", "page", "next", "name", "code", "game", "gameId", "invitation", "token", "room")


def stacked_marks(size):
    """Normalising sorts them, and they are in the worst order."""
    return "a" + "\u0301" * (size // 2) + "\u0316" * (size // 2)


def worst_text(size):
    """Those marks, and then runs that make a careless pattern start again at each character."""
    runs = "".join(unit * (size // 4 // len(unit)) for unit in ("password", " ", "<a@.", "9"))
    return f"{stacked_marks(size)}{runs}!"


async def is_too_dear(send):
    """Whether ten times the text costs over ten times the CPU. A doubtful figure is taken again."""

    async def seconds(size):
        before = time.process_time()
        await send(worst_text(size))
        return time.process_time() - before

    for _ in range(3):
        if (large := await seconds(10 * SIZE)) < CHEAP_SECONDS or large < 10 * await seconds(SIZE):
            return False
    return True


async def too_dear(inputs):
    return [label for label, send in inputs if await is_too_dear(send)]


def field_names(shape):
    shapes = shape if isinstance(shape, tuple) else [shape]
    structs = [each for each in shapes if isinstance(each, type) and issubclass(each, msgspec.Struct)]
    return [field.encode_name for struct in structs for field in msgspec.structs.fields(struct)]


def one_at_a_time(names):
    """The first bad field ends a request, so each has its turn while the others hold something harmless."""
    for name in dict.fromkeys(names):
        yield name, lambda text, name=name: dict.fromkeys(names, "1") | {name: text}


def query_string(names, text):
    """Not escaped, which would cost the test more than the request costs the server."""
    return "&".join(f"{name}={text}" for name in names).encode().decode("latin-1")


def routes(patterns, prefix="/"):
    for pattern in patterns:
        template = prefix + normalize(pattern.pattern.regex.pattern)[0][0]
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, template)
        else:
            yield template, getattr(pattern, "endpoint", None)


@pytest.fixture
async def hall(transactional_db, settings, monkeypatch):
    settings.RATE_LIMITS = False
    monkeypatch.setattr(hooks, "jobs", [])
    hall = await Hall().start()
    gc.disable()  # one collection costs more than most requests
    yield hall
    gc.enable()
    await hall.stop()


class Visitor:
    """Finds the inputs of a route, as a signed-in ``user`` or as a stranger."""

    def __init__(self, user, holes):
        self.user, self.holes, self.client = user, holes, Client()

    def request(self, method, path, *arguments, **options):
        routing.http.lane_for({"method": method.upper(), "path": path})
        if not self.user:
            self.client.cookies.clear()
        elif "sessionid" not in self.client.cookies or not self.client.cookies["sessionid"].value:
            self.client.force_login(self.user)
        return getattr(self.client, method)(path, *arguments, **options)

    async def inputs(self, template, endpoint):
        ask = sync_to_async(self.request)
        holes = {hole: self.holes.get(hole, "1") for hole in re.findall(r"%\((\w+)\)s", template)}
        path = template % holes
        found = {
            f"<{hole}>": lambda text, hole=hole: ask("get", template % (holes | {hole: quote(text)}))
            for hole in holes
        }
        signatures = [getattr(getattr(endpoint, each, None), "signature", None) for each in ("get", "post")]
        query = field_names(signatures[0] and signatures[0].query) if endpoint else COMMON_FIELDS
        if path.startswith("/admin/"):
            query = ["q"]
        if query:
            found["?"] = lambda text: ask("get", path, QUERY_STRING=query_string(query, text))
        if signatures[1]:
            found["body"] = lambda text: ask("post", path, text, "application/json")
            for name, body in one_at_a_time(field_names(signatures[1].body)):
                found[name] = lambda text, body=body: ask(
                    "post", path, json.dumps(body(text), ensure_ascii=False), "application/json"
                )
        elif not endpoint:
            page = b"".join(await ask("get", path)).decode(errors="replace")
            typed = (
                r'<(?:input|textarea)(?![^>]*type="(?:checkbox|radio|hidden|submit|file)")[^>]* name="(\w+)"'
            )
            for name, form in one_at_a_time(re.findall(typed, page) or ([] if page else ["name"])):
                found[name] = lambda text, form=form: ask("post", path, form(text))
        return [(f"{template} {name}", send) for name, send in found.items()]


async def test_every_route_and_form(hall):
    host, _ = await hall.seat("doudizhu", 2)
    room = host.state["room"]
    holes = {
        "room": room["roomId"],
        "room_id": room["roomId"],
        "code": room["inviteCode"],
        "slug": "doudizhu",
    }
    visitor = Visitor(await sync_to_async(User.objects.create_superuser)("admin", password="x"), holes)
    inputs = [each for route in routes(get_resolver().url_patterns) for each in await visitor.inputs(*route)]
    for template in ("/accounts/register/", "/accounts/login/", "/admin/login/", "/join/%(code)s"):
        inputs += await Visitor(None, holes).inputs(template, None)
    ask = sync_to_async(visitor.request)
    inputs += [
        (header, lambda text, name=header: ask("get", "/api/auth/me", headers={name: text}))
        for header in ("Accept-Language", "Authorization", "Origin", "X-Forwarded-For")
    ]

    assert {"/api/auth/guest name", "/accounts/register/ password", "/admin/rooms/room/ ?"} <= dict(
        inputs
    ).keys()
    assert await too_dear(inputs) == []


async def test_every_socket_command(hall):
    inputs = []
    for protocol in protocols():
        host, _ = await hall.seat("doudizhu", 2)
        seat = await Seat.objects.aget(user=host.user)
        query = urlencode({"token": host._token, "roomId": seat.room_id, "playerId": seat.player_id})
        route = next(each for each in routing.sockets if each.resolve(protocol.path.removeprefix("/")))

        async def send(message, peer_type=route.callback.consumer_initkwargs["peer"], query=query):
            phone = Phone()
            phone.frames = []
            phone.peer = peer_type(phone, {"query_string": query.encode(), "headers": []})
            await phone.peer.connect()
            await phone.peer.receive(message)
            phone.peer.disconnect()
            assert "server_error" not in str(phone.frames), message

        def add(label, message, send=send, protocol=protocol):
            inputs.append((f"{protocol.path} {label}", lambda text: send(message(text))))

        key = protocol.name_field
        add(key, lambda text, key=key: {key: text})
        add("requestId", lambda text, key=key: {key: "ping", "requestId": text, "matchUid": text})
        for command, said in protocol.commands.items():
            for name, data in one_at_a_time(field_names(said.data)):
                add(
                    f"{command} {name}",
                    lambda text, head={key: command}, data=data: head | {"data": data(text)},
                )

    assert {"/ws/play room.watch room", "/ws/rooms room-chat-req message"} <= dict(inputs).keys()
    assert await too_dear(inputs) == []


async def test_the_measure_tells_quadratic_work_from_linear():
    async def careless(text):
        unicodedata.normalize("NFC", text)

    async def careful(text):
        fields.normalise("NFKC", text)

    assert await too_dear([("careless", careless), ("careful", careful)]) == ["careless"]


def test_a_name_is_refused_on_its_raw_length(monkeypatch):
    monkeypatch.setattr(fields, "normalise", pytest.fail)
    with pytest.raises(Refusal, match="too long"):
        fields.read_one(stacked_marks(32_000), fields.Name, "name")


@pytest.mark.parametrize(
    ("request_line", "lane"),
    [
        ("GET /api/matches/k3v9/marks", "searches"),
        ("GET /puzzles/hard/7/", "searches"),
        ("POST /api/doudizhu/solve", "searches"),
        ("GET /puzzles/editor/", "reads"),
        ("GET /accounts/login/", "reads"),
        ("POST /accounts/login/", "passwords"),
        ("POST /api/auth/register", "passwords"),
        ("POST /api/rooms/K7M2QX/join", "joins"),
        ("POST /api/rooms/K7M2QX/leave", "writes"),
        ("GET /static/site.css", "files"),
    ],
)
def test_a_route_has_its_lane(request_line, lane):
    method, path = request_line.split()
    assert routing.http.lane_for({"method": method, "path": path}).name == lane
