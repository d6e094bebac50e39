"""Every message of /ws/game, for the API reference."""

from typing import Any

from protocols.arena import protocol
from rooms.sockets.reference import CREDENTIALS, PING, Protocol, Said
from rooms.sockets.replies import Pong

REFERENCE = Protocol(
    name="arena",
    title="Arena",
    path="/ws/game",
    summary="Two against two. Units are metres, y is up, and a heading of 0 faces +z and 90 faces +x.",
    query={"token": CREDENTIALS, "watch": "Any value, to watch without credentials."},
    command_frame=protocol.Request,
    event_frame=protocol.Event[Any],
    commands={
        "match.create": Said(protocol.CreateData, "Opens a lobby, with the sender as its creator."),
        "match.join": Said(protocol.JoinData, "Joins a lobby. A member gets a snapshot, in any phase."),
        "match.leave": Said(None, "Leaves a lobby. In a launched match it only disconnects."),
        "match.abandon": Said(None, "Gives the place up for good, as a loss."),
        "team.assign": Said(protocol.AssignData, "The creator puts a member on a team, or on none."),
        "match.start": Said(None, "The creator starts, with two teams of two connected."),
        "match.addBot": Said(None, "The creator adds a bot."),
        "match.kick": Said(protocol.MemberData, "The creator removes a member from the lobby."),
        "match.transfer": Said(protocol.MemberData, "The creator hands their rights over."),
        "match.chat": Said(protocol.ChatData, "Says something to the room."),
        "match.rematch": Said(None, "After a match, joins or opens the lobby of the next one."),
        "match.watch": Said(protocol.JoinData, "Starts watching."),
        "match.sit": Said(None, "A watcher asks for the next free seat."),
        "player.move": Said(protocol.MoveData, "Moves, at up to 6 metres a second."),
        "player.shoot": Said(protocol.ShootData, "Fires, up to four times a second."),
        "ping": PING,
    },
    events={
        "match.created": Said(protocol.Created, "Confirms a new lobby. A snapshot follows."),
        "match.stateChanged": Said(protocol.Snapshot, "The whole match, on joining and in each new phase."),
        "match.playerJoined": Said(protocol.PlayerJoined, "A new member."),
        "match.playerLeft": Said(protocol.PlayerLeft, "A member has left or, once launched, dropped."),
        "match.seated": Said(protocol.Member, "A watcher has the seat that they asked for."),
        "match.chat": Said(protocol.Chat, "Someone has spoken."),
        "match.closed": Said(protocol.Closed, "The lobby has closed without a match."),
        "match.ended": Said(protocol.MatchEnded, "The result, sent after it has been saved."),
        "team.updated": Said(protocol.Teams, "Both teams, after an assignment or a departure."),
        "round.started": Said(protocol.RoundStarted, "Players may now move and shoot."),
        "round.ended": Said(protocol.RoundEnded, "A round's winner, or null for a draw."),
        "world.updated": Said(protocol.World, "Where everyone is: at most 20 a second, after movement."),
        "player.arrived": Said(protocol.Member, "A member has connected for the first time."),
        "player.connection": Said(protocol.Connection, "A member has dropped or returned."),
        "player.absent": Said(protocol.Member, "A member has been away for the grace period."),
        "player.corrected": Said(protocol.Corrected, "Tells a mover where they are, after a refused move."),
        "player.fired": Said(protocol.Fired, "A shot, with where it ended."),
        "player.damaged": Said(protocol.Damaged, "A hit."),
        "player.died": Said(protocol.Died, "A hit took the last hp."),
        "error": Said(protocol.Error, "A command was refused, and changed nothing."),
        "pong": Said(Pong, "Answers a ping."),
    },
)
