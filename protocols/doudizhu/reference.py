"""Every message of /api/ws, for the API reference."""

from typing import Any

from gamehall.fields import ChatText
from protocols.doudizhu import protocol
from rooms.sockets.reference import CREDENTIALS, PING, Protocol, Said
from rooms.sockets.replies import Error, Pong

REFERENCE = Protocol(
    name="doudizhu",
    title="Dou Dizhu",
    path="/api/ws",
    summary="Take a seat through POST /api/rooms or its join route, then open this socket.",
    query={
        "roomId": "The room's id or invite code.",
        "playerId": "The secret that opens a seat.",
        "token": CREDENTIALS,
        "watch": "Any value, in place of a playerId, to watch.",
    },
    command_frame=protocol.Request,
    event_frame=protocol.Event[Any],
    commands={
        "ready": Said(protocol.ReadyData, "The game starts when enough are seated and all are ready."),
        "play": Said(protocol.PlayData, "Plays cards, given in any order."),
        "pass": Said(None, "Passes. A player who leads cannot."),
        "chat": Said(ChatText, "Says something to the room."),
        "hint": Said(None, "Asks for a move, on one's own turn in an unrated game."),
        "kick": Said(protocol.KickData, "Removes a player, by public id, between games."),
        "leave": Said(None, "Gives up the seat. In mid-game this counts as a loss."),
        "watch": Said(protocol.WatchData, "Starts watching, on a socket opened with `watch`."),
        "sit": Said(None, "A watcher asks for the next free seat."),
        "ping": PING,
    },
    events={
        "state": Said(protocol.State, "The table, on connecting and after every change."),
        "gameOver": Said(protocol.GameOver, "Follows a game's final state."),
        "chat": Said(str, "Someone has spoken.", protocol.ChatEvent),
        "hint": Said(protocol.Hint, "Answers a hint. No cards means a pass."),
        "seated": Said(protocol.Seated, "A watcher has the seat that they asked for."),
        "error": Said(Error, "A command was refused, and changed nothing."),
        "pong": Said(Pong, "Answers a ping."),
    },
)
