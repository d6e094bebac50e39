"""Nobody acts under another's userId, and a guest who drops can come back."""

import secrets

import pytest

from tests.harness.api import PASSWORD


def drop(client, witness):
    client.socket.drop()
    witness.hear(
        "room-state-notify",
        lambda room: any(each["userId"] == client.name and not each["isOnline"] for each in room["members"]),
    )


def test_a_token_speaks_for_its_user_alone(server, connect):
    account = server.api.guest("Ann")
    ann = connect(token=account.token)
    assert ann.code("room-create", userId="somebody", gameId="HOBULHO") == 9
    room = ann.do("room-create", gameId="HOBULHO")
    assert (room["host"], "token" in room) == (account.username, False)
    assert ann.code("room-exit", userId="somebody", roomId=room["roomId"]) == 9
    assert connect().code("room-exit", userId=account.username, roomId=room["roomId"]) == 9
    ann.do("room-exit", userId=account.username.upper(), roomId=room["roomId"])


def test_a_bad_token_is_turned_away(server, room_client):
    on_channels = room_client(server, token="nonsense")
    assert on_channels.hear("error-notify")["reason"] == "unauthorized"
    assert on_channels.socket.wait_closed() == 4401
    assert room_client(server, "polling", token="nonsense").hear("connect_error")["reason"] == "unauthorized"


def test_signing_out_closes_a_named_guests_socket(server, connect):
    ann = connect()
    server.api.post("auth/logout", ann.create()["token"])
    assert ann.hear("error-notify")["reason"] == "unauthorized"
    assert ann.socket.wait_closed() in (4401, "io server disconnect")


def test_a_name_is_held_while_its_guest_is_connected(server, room_client):
    ann = room_client(server)
    room = ann.create()
    assert ann.code("room-chat", userId="another", message="hello") == 9
    twin = room_client(server, name=ann.name)
    assert twin.code("room-join", userId=ann.name, roomId=room["roomId"]) == 9
    assert twin.code("room-exit", userId=ann.name, roomId=room["roomId"]) == 9
    ann.do("room-exit", roomId=room["roomId"])
    assert twin.code("room-create", userId=ann.name, gameId="HOBULHO") == 9

    ann.socket.close()
    second = twin.create()
    # The first bearer's token still works, but no longer under that name.
    earlier = room_client(server, token=room["token"])
    assert earlier.code("room-join", userId=ann.name, roomId=second["roomId"]) == 9
    assert earlier.do("room-join", roomId=second["roomId"])["userId"].startswith("guest-")


def test_of_five_who_want_one_name_at_once_one_gets_it(server, room_client):
    first = room_client(server)
    rivals = [first, *(room_client(server) for _ in range(4))]
    for rival in rivals:
        rival.socket.send({"event": "room-create-req", "data": {"userId": first.name, "gameId": "go"}})
    codes = sorted(rival.hear("room-create-resp")["response"]["error"]["code"] for rival in rivals)
    assert codes == ["0", "9", "9", "9", "9"]


def test_a_token_brings_a_guest_back_and_replaces_the_older_socket(connect):
    ann, bob = connect(), connect()
    room = ann.create()
    bob.join(room)
    back = connect(name=ann.name, token=room["token"])
    assert back.join(room)["users"] == [ann.name, bob.name]
    assert ann.socket.wait_closed() in (4409, "io server disconnect")
    assert bob.heard("room-join-notify") == []
    assert all(member["isOnline"] for member in bob.heard("room-state-notify")[-1]["members"])


def test_without_the_token_a_dropped_guests_seat_is_taken_over_but_not_the_hosts_rights(server, room_client):
    ann, bob = room_client(server), room_client(server)
    room = ann.create(isLocked=True, roomPw="pw")
    bob.join(room, roomPw="pw")
    drop(ann, bob)

    back = room_client(server, name=ann.name)
    assert back.code("room-create", userId=ann.name, gameId="HOBULHO") == 9
    assert back.code("room-join", userId=ann.name, roomId=room["roomId"], roomPw="guess") == 4
    joined = back.join(room, roomPw="pw")
    assert (joined["users"], joined["host"]) == ([ann.name, bob.name], bob.name)
    assert back.code("room-kick", targetId=bob.name) == 9
    assert server.api.get("auth/me", room["token"])["data"]["seat"] is None
    assert server.api.get("auth/me", joined["token"])["data"]["seat"]["roomId"] == room["roomId"]


def test_a_name_alone_does_not_open_the_room_of_a_host_who_was_alone(server, room_client):
    ann, watcher = room_client(server), room_client(server)
    room = ann.create()
    watcher.do("room-watch", roomId=room["roomId"])
    drop(ann, watcher)
    assert room_client(server).code("room-join", userId=ann.name, roomId=room["roomId"]) == 9
    assert room_client(server, token=room["token"]).do("room-join", roomId=room["roomId"])["host"] == ann.name


def test_a_name_alone_does_not_open_the_seat_of_a_guest_who_has_used_their_token(server, room_client):
    ann, bob = room_client(server), room_client(server)
    room = ann.create()
    token = bob.join(room)["token"]
    assert server.api.get("auth/me", token)["data"]["seat"]
    drop(bob, ann)
    assert room_client(server).code("room-join", userId=bob.name, roomId=room["roomId"]) == 9
    assert room_client(server, token=token).do("room-join", roomId=room["roomId"])["userId"] == bob.name


def test_in_a_running_game_only_the_token_opens_a_dropped_guests_hand(server, room_client):
    ann, bob = room_client(server), room_client(server)
    room = ann.create()
    bob.join(room)
    ann.do("HOBULHO-start")
    hand = ann.state["hand"]
    drop(ann, bob)

    thief = room_client(server)
    assert thief.code("room-join", userId=ann.name, roomId=room["roomId"]) == 9
    assert thief.code("HOBULHO-toss", userId=ann.name) == 9
    assert thief.code("room-join", userId=thief.name, roomId=room["roomId"]) == 11
    assert thief.heard("HOBULHO-state-notify") == []

    back = room_client(server, token=room["token"])
    back.do("room-chat", message="sent before joining again")
    assert back.state["hand"] == hand


@pytest.mark.parametrize("transport", ["channels", "websocket"])
def test_the_session_counts_only_from_our_own_origin(server, room_client, transport):
    account = server.api.user()
    server.http.get("/accounts/login/")
    form = {"username": account.username, "password": account.password}
    server.http.post(
        "/accounts/login/", data=form | {"csrfmiddlewaretoken": server.http.cookies["csrftoken"]}
    )
    cookie = "; ".join(f"{name}={value}" for name, value in server.http.cookies.items())
    server.http.cookies.clear()

    def page_at(origin):
        option = "additional_headers" if transport == "channels" else "extraHeaders"
        return room_client(server, transport, **{option: {"Origin": origin, "Cookie": cookie}})

    assert page_at("https://elsewhere.example").code("room-create", gameId="go") == 8
    assert page_at(server.url).do("room-create", gameId="go")["host"] == account.username


def test_an_account_takes_its_username_from_a_guest_who_is_not_seated(server, room_client):
    guest = room_client(server, name=f"ann{secrets.token_hex(4)}")
    room = guest.create()
    assert server.api.post("auth/register", username=guest.name, password=PASSWORD)["status"] == 400
    guest.do("room-exit", roomId=room["roomId"])
    server.api.user(guest.name)
    assert guest.code("room-create", userId=guest.name, gameId="go") == 9
    assert guest.do("room-create", gameId="go")["host"].startswith("guest-")
