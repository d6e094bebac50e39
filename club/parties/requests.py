"""What the routes of parties take and give, besides the party itself."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from club.parties import wire
from club.parties.chat import PartyLine
from club.parties.membership import MOST_MEMBERS
from club.parties.planning import Skipped
from club.parties.rules.seating import Seating
from gamehall.fields import Name, Password, Reference, RoomName, Wire

Usernames = Annotated[list[Name], Meta(max_length=MOST_MEMBERS)]


class PartyJoining(Wire, frozen=True):
    """Who comes to a party."""

    player_name: Name | None = None
    """Their name in the party. With no credentials it is required, and makes a guest."""
    password: Password = ""
    """The party's password, if it is locked."""


class NewParty(PartyJoining, frozen=True):
    """A party to open. A password locks it."""

    party_name: RoomName = ""
    """By default, the organiser's name, or the season's."""
    season: Reference = ""
    """The id of a season that the caller organises. The party counts for it, and takes its password."""


class JoinedParty(wire.Party, frozen=True):
    """The party, and who the caller is in it."""

    username: str
    """The caller's."""
    token: str | UnsetType = UNSET
    """Only for a caller who has just become a guest."""


class SittingOut(Wire, frozen=True):
    """Whether to skip rounds."""

    out: bool = True
    """False plays again from the next round."""


class NewRound(Wire, frozen=True):
    """A round to seat. The game's own options stand beside these fields."""

    game_id: Reference
    """The game at every table."""
    seating: Seating = Seating.MIXED
    """`mixed` meets new people, `swiss` puts like points together, and `knockout` keeps the winners."""
    table_size: int | None = None
    """The most players at a table. By default, the game's usual size."""
    tables: Annotated[list[Usernames], Meta(max_length=MOST_MEMBERS)] | None = None
    """Usernames in seating order, in place of the seating that would be worked out."""
    byes: Usernames = []
    """With `tables`: who gets a point without playing."""
    duplicate: bool = False
    """For a card game at two tables or more: deal them all the same cards, and compare each seat's scores."""
    split: bool = False
    """With `duplicate`: if everybody would fit at one table, make two and fill them with bots."""


class PlannedTable(Wire, frozen=True):
    """A table that a round would have."""

    usernames: list[str]
    """In seating order. In a game of teams, the teams take turns."""
    bots: int
    """How many bots would fill it."""


class SkippedMember(Wire, frozen=True):
    """Somebody whom a round would leave out."""

    username: str
    """Who."""
    reason: Skipped
    """Why."""


class RoundPreview(Wire, frozen=True):
    """How a round could be seated now. Send its tables and byes back to get exactly this."""

    tables: list[PlannedTable]
    """In order."""
    byes: list[str]
    """The usernames of those who would get a point without playing."""
    skipped: list[SkippedMember]
    """The members who would not take part."""
    stage: int
    """Its place in a knockout, where 1 starts a new one; otherwise 0."""
    deals: int
    """For a duplicate round, how many it would play; otherwise 0."""
    walkover: str | None
    """The only contender who is free to play. Starting the round makes them champion, with no tables."""


class ChosenMember(Wire, frozen=True):
    """One of the party's people."""

    username: Name
    """Their username, which is not their name in the party."""


class ChosenTable(Wire, frozen=True):
    """One of the party's tables."""

    room_id: Reference
    """As in `round.tables`."""


class LeftParty(Wire, frozen=True):
    """The caller is no longer in the party."""

    party_id: str
    """Which party."""


class PartyChat(Wire, frozen=True):
    """What was said lately."""

    messages: list[PartyLine]
    """Oldest first."""
