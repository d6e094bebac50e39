"""The REST routes for matches, players, leaderboards and one's own data."""

from msgspec.structs import asdict
from rest_framework.request import Request

from accounts.api import signed_in
from accounts.authentication import BearerTokenEvenIfBanned, OwnSession
from accounts.envelope import Endpoint, takes
from gamehall.fields import Page, Password, Reference, Wire
from matches import history, personal_data, replays, wire
from matches.personal_data import PersonalData
from rooms import catalog


class GameQuery(Wire, frozen=True):
    game_id: Reference = ""
    """Only this game."""
    page: Page = 1
    """Which page, from 1."""


class MatchQuery(GameQuery, frozen=True):
    username: Reference = ""
    """Only this player's matches."""


class Deletion(Wire, frozen=True):
    password: Password = ""
    """A guest has none."""


class Matches(Endpoint):
    @takes(query=MatchQuery, gives=wire.MatchList)
    def get(self, request: Request, query: MatchQuery) -> wire.MatchList:
        """List matches, newest first. Those of locked rooms are listed for their players and staff."""
        user = history.find_user(query.username) if query.username else None
        found = history.page_of_matches(request.user, user, query.game_id, query.page)
        return wire.MatchList([wire.record(match) for match in found.items], found.page, found.page_count)


class OneMatch(Endpoint):
    @takes(gives=wire.MatchRecord)
    def get(self, request: Request, match: str) -> wire.MatchRecord:
        """One match, with its players, statistics and rounds."""
        return wire.record(history.find_match(match, request.user))


class MatchReplay(Endpoint):
    @takes(gives=wire.Replay)
    def get(self, request: Request, match: str) -> wire.Replay:
        """A finished match step by step, with all hands open."""
        found = history.find_match(match, request.user)
        replays.refuse_running(found)
        return replays.replay(found, history.chat_reader(found, request.user))


class MatchMarks(Endpoint):
    @takes(gives=wire.Marks)
    def get(self, request: Request, match: str) -> wire.Marks:
        """The game's comments on steps of a finished match, such as a move that threw away a forced win."""
        return wire.Marks(replays.marks(history.find_match(match, request.user)))


class OnePlayer(Endpoint):
    @takes(gives=wire.Profile)
    def get(self, request: Request, username: str) -> wire.Profile:
        """A player's totals and rating in each game."""
        user = history.find_user(username)
        return wire.profile(user, history.careers_of(user))


class Leaderboard(Endpoint):
    @takes(query=GameQuery, gives=wire.Leaderboard)
    def get(self, request: Request, query: GameQuery) -> wire.Leaderboard:
        """Everyone with a rated match of one game, best first. Programs and banned players are left out."""
        game_id = catalog.canonical_id(query.game_id) or catalog.default_among(catalog.offers()).game.id
        found = history.leaderboard(game_id, query.page)
        players = [
            wire.RankedPlayer(
                **asdict(wire.totals(career)), rank=rank, username=career.user.username, name=career.user.name
            )
            for rank, career in found.items
        ]
        return wire.Leaderboard(game_id, players, found.page, found.page_count)


class OwnData(Endpoint):
    authentication_classes = (BearerTokenEvenIfBanned, OwnSession)

    @takes(gives=PersonalData)
    def get(self, request: Request) -> dict[str, object]:
        """All that the server keeps about the caller. A banned player's token works here, and only here."""
        return personal_data.collect(signed_in(request))


class DeleteAccount(Endpoint):
    @takes(body=Deletion)
    def post(self, request: Request, body: Deletion) -> None:
        """Delete the caller's account. Their matches stay, under an anonymous name."""
        personal_data.delete_account(request._request, signed_in(request), body.password)
