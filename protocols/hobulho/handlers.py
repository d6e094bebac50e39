"""HOBULHO on the room server: its requests as commands, and its facts as notifications."""

from collections.abc import Sequence

from cards.hobulho.game import BluffTable
from cards.hobulho.rules import Attack, Judge, Toss, Tossed
from gamehall.facts import Entry
from protocols.hobulho import protocol, view
from protocols.hobulho.protocol import AskedAttack, AskedJudge, Looked
from protocols.room_server.extension import AskedMove, Extension, GameRequest
from protocols.room_server.protocol import Asked
from protocols.room_server.view import seat_named
from rooms.rules.commands import Start


def _attack(table: BluffTable, asked: AskedAttack) -> Attack:
    return Attack(seat_named(table.seats, asked.target_id), asked.claim, asked.card)


def _looked(entries: Sequence[Entry]) -> Looked:
    return Looked(next((entry.fact.card for entry in entries if isinstance(entry.fact, Tossed)), None))


EXTENSION = Extension(
    requests=(
        GameRequest("HOBULHO-start", "The host deals.", Asked, lambda *_: Start()),
        GameRequest(
            "HOBULHO-attack",
            "Hands a card over face down, with a claim. After a toss it takes no card.",
            AskedAttack,
            _attack,
        ),
        GameRequest(
            "HOBULHO-judge",
            "The defender says whether the latest claim is true.",
            AskedJudge,
            lambda _, asked: Judge(asked.verdict),
        ),
        GameRequest(
            "HOBULHO-toss",
            "The defender looks at the card, and must hand it on.",
            AskedMove,
            lambda *_: Toss(),
            Looked,
            _looked,
        ),
    ),
    notices=protocol.NOTICES,
    announce=view.announce,
    public=view.public,
    private=view.private,
)
