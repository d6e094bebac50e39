"""Nim on the room server, in the lobby and in the records."""

from examples.nim.game import GAME, NimTable, Take, Took
from rooms.catalog import Offer
from rooms.room_server.extension import AskedMove, Extension, GameRequest
from rooms.room_server.protocol import Asked, State, user_id
from rooms.rules.commands import Start


class AskedTake(AskedMove, frozen=True):
    count: int


class NimState(State, frozen=True):
    """The pile, after every change."""

    event = "nim-state-notify"
    sticks: int
    turn_user_id: str | None
    winner_id: str | None


def view(table: NimTable) -> NimState:
    match = table.current
    ids = {seat.id: user_id(seat) for seat in match.players}
    winners = match.result.winners if match.result else ()
    mover = ids[GAME.turn(match.play).seat] if table.playing else None
    return NimState(table.version, match.play.sticks, mover, ids[winners[0]] if winners else None)


OFFER = Offer(
    game=GAME,
    slug="nim",
    title="Nim",
    blurb="Take the last stick.",
    frame=view,
    describe=lambda _, fact: f"Sticks taken: {fact.count}" if isinstance(fact, Took) else None,
    room_server=Extension(
        requests=(
            GameRequest("nim-start", "The host starts a game.", Asked, lambda *_: Start()),
            GameRequest(
                "nim-take", "Takes one to three sticks.", AskedTake, lambda _, asked: Take(asked.count)
            ),
        ),
        notices=(NimState,),
        announce=lambda *_: None,
        public=view,
        private=lambda state, *_: state,  # nothing is hidden in Nim
    ),
)
