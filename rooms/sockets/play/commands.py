"""The commands of /ws/play that every room takes. Each docstring is its entry in the API reference."""

from typing import Any

from django.contrib.auth.hashers import make_password
from django.utils import translation
from msgspec import Raw

from gamehall import wire
from gamehall.coaching.wording import Wording
from gamehall.game import RealtimeGame, TurnGame
from gamehall.refusal import Refusal
from rooms import actions, catalog, listing, seats
from rooms.live.blocking import hashing, query
from rooms.live.clock import now
from rooms.rules import commands, suspension
from rooms.sockets.peer import not_member
from rooms.sockets.play import messages
from rooms.sockets.play.peer import PlayPeer
from rooms.sockets.play.registry import command
from rooms.sockets.replies import Pong

LEAVE_IDS_KEPT = 8


@command("room.enter", messages.Entering)
async def enter(peer: PlayPeer, asked: messages.Entering) -> None:
    """Takes a seat, or returns to one's own."""
    user = peer.user
    await peer.settled()
    if peer.table and listing.is_named(peer.table, asked.room):  # it has given the password already
        seating = await actions.sit(user, peer.table.id)
    else:
        seating = await actions.join_room(user, asked.room, asked.password, peer.address)
    await peer.enter(seating.table.id, seating.seat.id)


@command("room.return", messages.Returning)
async def come_back(peer: PlayPeer, asked: messages.Returning) -> None:
    """Returns to one's own seat after a drop. Unlike `room.enter`, it never takes a new one."""
    await peer.settled()
    seat = await query(seats.of_user, peer.user.pk)
    if seat is None or not seat.is_in(asked.room):
        raise not_member()
    await peer.enter(seat.room_id, seat.id)


@command("room.watch", messages.Entering)
async def watch(peer: PlayPeer, asked: messages.Entering) -> None:
    """Shows the room without a seat."""
    await peer.settled()
    await peer.enter((await peer.admit_watcher(asked.room, asked.password)).id, None)
    await peer.settled()


@command("room.sit", messages.Sitting)
async def sit(peer: PlayPeer, asked: messages.Sitting) -> None:
    """A watcher asks for the next free seat, or withdraws. The request outlives a reload."""
    await peer.wait_for_seat(asked.wanted, peer.request_id)
    await peer.settled()


@command("room.stand")
async def stand(peer: PlayPeer, _: None) -> None:
    """Between games, a player becomes a watcher."""
    await peer.order(commands.Stand())
    await peer.settled()


@command("room.leave")
async def leave(peer: PlayPeer, _: None) -> None:
    """Gives up the seat, which in mid-game counts as a loss, or stops watching."""
    await peer.settled()
    if peer.request_id in peer.recent_leave_ids:
        return
    if peer.table and (peer.seat or peer.table.watcher(peer.watcher)):
        await peer.order(commands.Leave())
    elif table := peer.table:  # a player's second tab, which the room does not list
        peer.exit()
        peer.send("removed", messages.Removed("left", table.id))
    elif peer.user_id and (
        seat := await query(seats.of_user, peer.user_id)
    ):  # one that this socket never showed
        await actions.ask(seat.room_id, commands.Leave(), seat.id)
    if peer.request_id:
        peer.recent_leave_ids = (*peer.recent_leave_ids[1 - LEAVE_IDS_KEPT :], peer.request_id)


@command("room.ready", messages.Readiness)
async def ready(peer: PlayPeer, asked: messages.Readiness) -> None:
    """A table of at least `minPlayers` starts when all are ready, and any teams are whole."""
    await peer.order(commands.Ready(asked.ready))


@command("room.rematch")
async def rematch(peer: PlayPeer, _: None) -> None:
    """Asks to play again, which shows as `isReady`."""
    await peer.order(commands.Ready(ready=True))


@command("room.start")
async def start(peer: PlayPeer, _: None) -> None:
    """The host starts now. In Dou Dizhu, players who are not ready become watchers."""
    await peer.order(commands.Start())


@command("room.chat", messages.Saying)
async def chat(peer: PlayPeer, asked: messages.Saying) -> None:
    """Says something. While a game runs, a watcher's lines go to watchers only."""
    await peer.order(commands.Chat(asked.message))


@command("room.kick", messages.Target)
async def kick(peer: PlayPeer, asked: messages.Target) -> None:
    """The host removes someone between games. Any player may remove one who has stayed away."""
    await peer.order(commands.Kick(asked.seat))


@command("room.unkick", messages.Target)
async def unkick(peer: PlayPeer, asked: messages.Target) -> None:
    """The host lets back someone in `room.kicked`."""
    await peer.order(commands.Readmit(asked.seat))


@command("room.transfer", messages.Target)
async def transfer(peer: PlayPeer, asked: messages.Target) -> None:
    """The host hands the room on."""
    await peer.order(commands.Transfer(asked.seat))


@command("room.addBot")
async def add_bot(peer: PlayPeer, _: None) -> None:
    """The host seats a bot, which is always ready."""
    await peer.order(commands.AddBot())


@command("room.team", messages.Teaming)
async def team(peer: PlayPeer, asked: messages.Teaming) -> None:
    """The host puts a player on a team."""
    await peer.order(commands.Assign(asked.seat, asked.team))


@command("room.configure", messages.Configuring)
async def configure(peer: PlayPeer, asked: messages.Configuring) -> None:
    """The host changes the room between games, and everybody turns unready."""
    if peer.seat is None:
        raise not_member()
    options = {name: value for name, value in peer.data.items() if name not in asked.__struct_encode_fields__}
    password_hash = asked.password and await hashing(make_password, asked.password)
    if peer.data.get("password") == "":  # any other field that is left blank stays as it is
        password_hash = ""
    await peer.order(
        commands.Configure(asked.room_name, password_hash, asked.min_players, asked.max_players, options)
    )


@command("room.autoplay", messages.Autoplay)
async def autoplay(peer: PlayPeer, asked: messages.Autoplay) -> None:
    """Lets the bot play one's hand in an unrated game of turns, or takes it back."""
    await peer.order(commands.Delegate(asked.on))


@command("move", messages.Moving)
async def move(peer: PlayPeer, asked: messages.Moving) -> None:
    """Makes a move in the running game."""
    game = peer.feed.game
    if peer.seat is None:
        raise not_member()
    if peer.table and suspension.is_suspended(game, peer.table):
        raise suspension.game_unavailable()
    if not game.moves:
        raise Refusal("wrong_state", "this room's game takes no moves")
    await peer.ask(wire.read_kind(game.moves, asked.move, "move"), peer.request_id, asked.version)


@command("legal", gives=messages.Legal)
async def legal(peer: PlayPeer, _: None) -> messages.Legal | Raw:
    """Lists every move that is open to the asker now."""
    feed, seat = peer.feed, peer.seat
    if seat is None or not isinstance(feed.game, TurnGame):
        return messages.Legal([])
    table = (await peer.ask(commands.Look())).table
    if seat not in feed.game.to_move(table):
        return messages.Legal([])
    peer.charge(feed.legal_moves.cost(table, seat))
    return feed.legal_moves.answer(feed.game, table, seat)


@command("hint", gives=messages.Hint)
async def hint(peer: PlayPeer, _: None) -> messages.Hint:
    """Asks what the bot would do and why, on one's own turn in an unrated game."""
    (move, reason), table = await peer.hint(), (await peer.ask(commands.Look())).table
    offer = catalog.offer_for(table.settings.game_id)
    assert offer is not None
    with translation.override(peer.language):
        text = Wording(offer, {seat.id: seat.name for seat in table.current.players}).hint(reason)
    return messages.Hint(wire.write_kind(offer.game.moves, move), text)


@command("gesture", dict[str, Any])
async def gesture(peer: PlayPeer, asked: dict[str, Any]) -> None:
    """Real-time input, named by its `kind`: the arena's steps and shots."""
    game = peer.feed.game
    if not isinstance(game, RealtimeGame):
        raise Refusal("wrong_state", "only a real-time game takes gestures")
    made = wire.read_kind(game.gestures, asked, "data")
    await peer.ask(made.once() if peer.request_id else made, peer.request_id)


@command("ping", gives=Pong)
async def ping(peer: PlayPeer, _: None) -> Pong:
    """Asks for the server's time, and for the version of the last state that it sent."""
    return Pong(peer.version, now())
