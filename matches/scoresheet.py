"""A match laid out for people: its result, and its statistics under their game's own headings."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from matches import narration
from matches.models import Match, Player
from rooms import catalog


class Figure(NamedTuple):
    heading: str
    value: int | None


class Line(NamedTuple):
    player: Player
    figures: list[Figure]


def figures(game_id: str, stats: Mapping[str, int]) -> list[Figure]:
    """A game that is no longer offered has only the keys of its statistics to head them."""
    offer = catalog.offer_for(game_id)
    headings = offer.stats if offer else [(key, key) for key in stats]
    return [Figure(str(heading), stats.get(key)) for key, heading in headings]


class Scoresheet:
    """The match must have been read with `history.with_details`."""

    def __init__(self, match: Match, user_id: int | None = None) -> None:
        self.match = match
        self.offer = catalog.offer_for(match.game_id)
        self.title = catalog.title_of(match.game_id)
        self.headline = narration.headline(match)
        self.players = list(match.players.all())
        self.own = next((each for each in self.players if user_id and each.user_id == user_id), None)
        """The player whose history is being shown."""

    @cached_property
    def lines(self) -> list[Line]:
        """Teams together; otherwise by place, with leavers last."""
        ordered = sorted(self.players, key=lambda each: (each.team or 0, not each.won, each.left, each.rank))
        return [Line(player, figures(self.match.game_id, player.stats)) for player in ordered]

    @property
    def has_teams(self) -> bool:
        return any(player.team is not None for player in self.players)

    @property
    def has_ratings(self) -> bool:
        return any(player.rating is not None for player in self.players)

    @property
    def score(self) -> str:
        """Rounds won by each team, the winner's first, such as 3 – 1."""
        winners = [each.winner_team for each in self.match.rounds.all()]
        teams = sorted({player.team for player in self.players if player.team is not None})
        teams.sort(key=lambda team: team != self.match.winner_team)
        return " – ".join(str(winners.count(team)) for team in teams) if winners else ""
