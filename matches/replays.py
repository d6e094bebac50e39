"""Read a match back from the journal, step by step."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec import json, to_builtins
from msgspec.structs import asdict, replace

from gamehall import facts
from gamehall.facts import Entry
from gamehall.game import AnyGame
from gamehall.offer import Offer
from gamehall.refusal import Refusal
from gamehall.table import AnyTable
from gamehall.wire import asked_options, events
from matches import narration, wire
from matches.models import Match
from rooms import catalog, chat, hooks, journal, party_members, transcript
from rooms.rules import codec, history
from rooms.sockets import state

_TALK = (facts.Chatted, facts.Watched, facts.Unwatched)
"""These leave the board as it is."""

MARKERS: dict[str, Callable[[Sequence[tuple[Entry, AnyTable]]], Mapping[int, str]]] = {}
"""By game id: comments on a finished match's steps, by their entry's ``seq``. May block or refuse."""


class Moment(NamedTuple):
    """One line of a timeline."""

    step: int
    elapsed_ms: int
    text: str
    is_chat: bool
    is_incident: bool


def refuse_running(match: Match) -> None:
    if match.is_running:
        party_members.refuse_while_hidden(match.room.party, match.room_id)
        raise Refusal("match_running", "the replay opens when the match has ended")
    if running_with_its_hands(match):
        raise Refusal("match_running", "this deal is being played again: the replay opens afterwards")


def running_with_its_hands(match: Match) -> Match | None:
    """The running match whose hands this one's moves would show: itself, or a repeat of its set-up deal."""
    if match.is_running:
        return match
    offer = catalog.offer_for(match.game_id)
    running = Match.objects.filter(room_id=match.room_id, ended_at=None).first()
    if offer and running and _secrets(offer.game, match) & _secrets(offer.game, running):
        return running
    return None


def _secrets(game: AnyGame, match: Match) -> set[tuple[str, bytes]]:
    """The secret options with which the match was set up."""
    return {
        (name, json.encode(value))
        for _, table in journal.steps(game, match.room_id, match.first_seq, match.first_seq)
        for name, value in asked_options(table.options).items()
        if name in game.secret_options and value
    }


def replay(match: Match, reader: chat.Reader | None, *, for_board: bool = False) -> wire.Replay:
    """Every hand is open in it, so the caller first calls `refuse_running` or checks a permission.

    With no ``reader`` it has no chat and no watchers.
    """
    offer = _offer(match)
    rest_frame = hooks.replay_frames.get(offer.game.id) or offer.frame or offer.game.open_view
    frame = _BoardFrames(offer.game) if for_board else lambda _, table: rest_frame(table)
    speakers = transcript.speakers(match.room_id) if reader else {}

    def is_told(fact: facts.Fact) -> bool:
        if reader and isinstance(fact, facts.Chatted):
            return chat.may_read(reader, speakers.get(fact.seat), is_aside=fact.aside)
        return reader is not None or not isinstance(fact, _TALK)

    steps = []
    for entry, table in steps_of(match):
        is_talk = isinstance(entry.fact, _TALK)
        text = narration.describe(offer, table, entry) if is_told(entry.fact) else None
        shown = None if is_talk else frame(entry, table)
        steps.append(wire.Step(entry.at, codec.kind_of(entry.fact), entry.seat, text, shown))
    return wire.Replay(**asdict(wire.record(match)), steps=steps)


class _BoardFrames:
    """Each step as the native `state` that a live board draws, without the room while that stays the same."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._room: object = None

    def __call__(self, entry: Entry, table: AnyTable) -> dict[str, object]:
        shown = state.public(self._game, table, events(self._game, [entry]), entry.at)
        frame: dict[str, object] = to_builtins(replace(shown, view=self._game.open_view(table)))
        if shown.room == self._room:
            del frame["room"]
        self._room = shown.room
        return frame


def marks(match: Match) -> list[wire.Mark]:
    """The game's own comments on a finished match."""
    refuse_running(match)
    if (comment := MARKERS.get(_offer(match).game.id)) is None:
        return []
    found = comment(list(steps_of(match)))
    return [wire.Mark(seq - match.first_seq, text) for seq, text in sorted(found.items())]


def timeline(match: Match) -> list[Moment]:
    """While its hands are in play, a match's moves are left out: their sentences may name a hidden card."""
    offer, hides_moves = _offer(match), running_with_its_hands(match)
    return [
        Moment(
            step=entry.seq - match.first_seq,
            elapsed_ms=entry.at - table.current.started_at,
            text=text,
            is_chat=isinstance(entry.fact, facts.Chatted),
            is_incident=isinstance(entry.fact, narration.INCIDENTS),
        )
        for entry, table in steps_of(match)
        if (not hides_moves or history.is_rooms_own(entry.fact))
        and not (match.withheld and isinstance(entry.fact, facts.MatchEnded))
        and (text := narration.describe(offer, table, entry))
    ]


def _offer(match: Match) -> Offer:
    if (offer := catalog.offer_for(match.game_id)) is None:
        raise Refusal("replay_unavailable", "this server no longer offers the game of this match")
    return offer


def kept_offer(match: Match) -> Offer:
    """The game of a match whose moves can still be read."""
    if match.is_pruned:
        raise Refusal("replay_unavailable", "the moves of this match are no longer kept, only its result")
    return _offer(match)


def steps_of(match: Match) -> Iterator[tuple[Entry, AnyTable]]:
    for entry, table in journal.steps(kept_offer(match).game, match.room_id, match.first_seq, match.last_seq):
        yield entry, table
        if isinstance(entry.fact, facts.MatchEnded):  # it ended, and the next began, since its row was read
            return
