"""All that is on record of a season. Only a running evening's party is read; the rest was copied."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from club.parties import namesakes
from club.seasons import results, scoring
from club.seasons.models import Evening, Result, Season
from rooms.rules import anonymity


@dataclass(frozen=True)
class Person:
    user_id: int | None
    username: str
    name: str


@dataclass(frozen=True)
class Record:
    season: Season
    evenings: list[Evening]
    """Earliest first."""
    people: dict[int, Person]
    """Those who have played and are not banned, by player."""
    points: dict[int, dict[int, int]]
    """By evening and then by player, in thousandths. An evening on which nobody has played is missing."""
    champions: dict[int, list[int]]
    """By evening, once it is over."""

    @cached_property
    def counted(self) -> list[Evening]:
        """The evenings in the table."""
        return [each for each in self.evenings if each.counts and each.pk in self.points]

    @cached_property
    def table(self) -> list[scoring.Row]:
        by_player: dict[int, dict[int, int]] = defaultdict(dict)
        for evening in (each.pk for each in self.counted):
            for player, points in self.points[evening].items():
                by_player[player][evening] = points
        listed = {player: by_player[player] for player in self.people if player in by_player}
        return scoring.table(listed, self.season.best_of)

    @cached_property
    def names(self) -> dict[int, str]:
        """By player, with namesakes told apart."""
        distinct = namesakes.distinct({each.username: each.name for each in self.people.values()})
        return {player: distinct[each.username] for player, each in self.people.items()}


def read(season: Season) -> Record:
    """It blocks."""
    evenings = list(season.evenings.select_related("party").order_by("starts_at", "pk"))
    points: dict[int, dict[int, int]] = defaultdict(dict)
    champions: dict[int, list[int]] = defaultdict(list)
    over = Result.objects.filter(evening__in=[each.pk for each in evenings if each.ended_at])
    for evening_id, player, earned in over.values_list("evening", "player", "points"):
        if earned is not None:
            points[evening_id][player] = earned
    won = over.filter(is_champion=True).exclude(player__user__is_banned=True)
    for evening_id, player in won.values_list("evening", "player"):
        champions[evening_id].append(player)
    for evening in evenings:
        if evening.party and not evening.ended_at:
            so_far = results.so_far(evening.party)
            for member, player in evening.results.values_list("member", "player"):
                if member in so_far:
                    points[evening.pk][player] = so_far[member].points
    played = set().union(*points.values())
    stored = season.players.exclude(user__is_banned=True).order_by("pk")
    people = {
        key: Person(user, username or f"{anonymity.DELETED}s{key}", name or anonymity.ANONYMOUS)
        for key, user, username, name in stored.values_list("pk", "user", "user__username", "user__name")
        if key in played
    }
    return Record(season, evenings, people, dict(points), dict(champions))
