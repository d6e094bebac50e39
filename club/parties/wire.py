"""A party as clients read it, over REST and on the native socket."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Any, Literal

from club.parties import attendance, models
from club.parties.evening import Evening
from club.parties.rules.parts import Part
from club.parties.rules.points import rounded
from club.parties.rules.seating import Seating
from gamehall.fields import Wire
from rooms.models import Room, Seat


class PartyPerson(Wire, frozen=True):
    """Somebody who is or was in a party."""

    username: str
    """Names them in every other field and request."""
    name: str
    """Their name in this party and at its tables."""


class PartyMember(PartyPerson, frozen=True):
    """Somebody who is in the party."""

    is_online: bool
    """They have a socket in the party or at one of its tables."""
    sits_out: bool
    """The next round will not seat them."""
    is_missing: bool
    """They sit out because they were absent for a whole game, until they come back."""


class PartyTable(Wire, frozen=True):
    """One table of a round."""

    room_id: str
    """The room for `room.enter`, or for `room.watch`."""
    usernames: list[str]
    """The members who were seated here, in seating order."""
    is_over: bool
    """Its one game has ended, or it closed with none played."""
    has_started: bool
    """Its game has begun."""
    missing: list[str]
    """Those of `usernames` who are not at the table, until it is over."""
    winners: list[str]
    """Those of `usernames` who won here, which is a point unless the round is duplicate."""
    shares: list[float]
    """Once a duplicate round is over, the points of each of `usernames`. Otherwise empty."""
    forfeits: list[str]
    """Those of `usernames` who left or stayed away, once it is over."""
    is_void: bool
    """It is over with no result, as when the organiser ends it. A knockout plays it again."""
    bots: int
    """How many bots filled the table."""
    match_id: str | None
    """Its match in the records, once that has ended."""


class PartyRound(Wire, frozen=True):
    """One game, played at every table at once."""

    number: int
    """From 1."""
    game_id: str
    """The game at all of its tables."""
    seating: Seating
    """How its tables were made up."""
    stage: int
    """Its place in a knockout, from 1; otherwise 0."""
    duplicate: bool
    """Every table has the same cards. No table's result is shown until the round is over."""
    is_over: bool
    """Every table is over, so the next round can start."""
    tables: list[PartyTable]
    """In a Swiss round the leaders' table is first."""
    byes: list[str]
    """Those who get a point without playing, or half in a duplicate round, unless they are in `forfeits`."""
    forfeits: list[str]
    """Those of `byes` who have been away since the round began."""
    waiting: list[str]
    """Those who keep their place in the knockout while these tables are played again."""


class PartyStanding(PartyPerson, frozen=True):
    """One row of the standings."""

    rank: int
    """From 1; equals share one."""
    points: float
    """One for each win, bye and walkover, and up to one for a duplicate round. To three decimals."""
    attended: int
    """The rounds that they played or were there for a bye, which is the first tie-break."""
    played: int
    """The games that they played to the end."""
    won: int
    """The games that they won, byes not counted."""
    score: int
    """The second tie-break: the sum of their scores, negated in a game where the lowest wins."""
    opponents_points: float
    """The sum of their opponents' points, which is the third."""


class PartyYou(Wire, frozen=True):
    """The socket's own place in a party."""

    party_id: str
    """Which party."""
    is_member: bool
    """False for somebody who only looks on."""
    is_organiser: bool
    """They run the party."""
    sits_out: bool
    """The next round will not seat them."""
    is_knocked_out: bool
    """They played in the latest knockout, and can no longer win it."""
    round: int | None
    """The number of the latest round."""
    room_id: str | None
    """Their table in that round while it waits or plays, for `room.enter`."""
    outcome: Literal["won", "lost", "forfeited", "void", "bye", "played"] | None
    """What that round came to. `won` includes a walkover, `void` has no result, and `played` is duplicate."""
    share: float | None
    """Their points for that round, if it was duplicate and is over."""


class GameOptions(Wire, frozen=True):
    """What the organiser chose for the latest round of one game."""

    game_id: str
    """Which game."""
    options: list[list[Any]]
    """A pair of name and value for each that was given, `tableSize` too, without any set-up cards."""


class Party(Wire, frozen=True):
    """A group that outlives its tables."""

    party_id: str
    """Stands for `{party}` in a route, as does the invite code."""
    party_name: str
    """The name that it was given, or else that of whoever opened it."""
    invite_code: str
    """`/join/{inviteCode}` opens the party."""
    is_locked: bool
    """Joining takes a password."""
    organiser: str
    """The username of the member who runs it."""
    is_organiser_away: bool
    """The organiser has been away for the grace period, so any member may start a round."""
    members: list[PartyMember]
    """Who is in the party, in joining order."""
    removed: list[PartyPerson]
    """Those whom the organiser has removed, and can readmit."""
    round: PartyRound | None
    """The latest round, running or over."""
    standings: list[PartyStanding]
    """Best first, with those who played and then left."""
    bracket: list[PartyRound]
    """The rounds of the knockout that the latest round belongs to, or none."""
    contenders: list[str]
    """The usernames of those who are still in that knockout."""
    champion: str | None
    """The username of the last one left in that knockout."""
    is_walkover: bool
    """The champion's last rivals withdrew, so no final was played."""
    last_options: list[GameOptions]
    """For each game that the party has played, so that whoever starts the next round can start from them."""


def party(evening: Evening) -> Party:
    """It blocks."""
    found, knockout = evening.party, evening.knockout
    organiser = evening.members.get(found.organiser_id or 0)
    shown = rounds(evening, evening.bracket or evening.rounds[-1:])
    contenders = [evening.members[each].username for each in sorted(knockout.contenders)] if knockout else []
    last_options = {played.game_id: played.options for played in evening.rounds}
    online = attendance.online(found.id)
    return Party(
        party_id=found.id,
        party_name=found.name,
        invite_code=found.invite_code,
        is_locked=found.is_locked,
        organiser=organiser.username if organiser else "",
        is_organiser_away=attendance.is_away(organiser),
        members=[
            PartyMember(
                each.username,
                each.name,
                is_online=each.pk in online,
                sits_out=each.sits_out or each.is_missing,
                is_missing=each.is_missing,
            )
            for each in evening.current
        ],
        removed=[
            PartyPerson(each.username, each.name) for each in evening.removed.values() if not each.is_banned
        ],
        round=shown[-1] if shown else None,
        standings=standings(evening),
        bracket=shown if knockout else [],
        contenders=contenders,
        champion=contenders[0] if knockout and knockout.champion else None,
        is_walkover=bool(knockout and knockout.is_walkover),
        last_options=[
            GameOptions(game, sorted(map(list, chosen.items()))) for game, chosen in last_options.items()
        ],
    )


def standings(evening: Evening) -> list[PartyStanding]:
    return [
        PartyStanding(
            evening.members[row.member].username,
            evening.members[row.member].name,
            rank=row.rank,
            points=row.points,
            attended=row.attended,
            played=row.played,
            won=row.won,
            score=row.score,
            opponents_points=row.opponents_points,
        )
        for row in evening.standings
    ]


def rounds(evening: Evening, wanted: Collection[models.Round]) -> list[PartyRound]:
    """It blocks while a table is running."""
    seated: dict[tuple[int, int | None], list[Part]] = defaultdict(list)
    for part in evening.parts:
        seated[part.round, part.table].append(part)
    running = [table.room_id for each in wanted for table in evening.tables[each.number] if not table.is_over]
    started = set(
        Room.objects.filter(id__in=running).exclude(state=Room.State.WAITING).values_list("id", flat=True)
    )
    present = set(Seat.objects.filter(room__in=running, is_online=True).values_list("user", flat=True))

    def shown(table: models.Table, parts: list[Part], has_shares: bool) -> PartyTable:
        missing = (
            [] if table.is_over else [p for p in parts if evening.members[p.member].user_id not in present]
        )
        return PartyTable(
            room_id=table.room_id,
            usernames=_usernames(evening.members, parts),
            is_over=table.is_over,
            has_started=table.room_id in started or bool(table.match_id),
            missing=_usernames(evening.members, missing),
            winners=_usernames(evening.members, (part for part in parts if part.won)),
            shares=[rounded(part.points) for part in parts if has_shares],
            forfeits=_usernames(evening.members, (part for part in parts if part.forfeited)),
            is_void=table.is_over and not any(part.played for part in parts),
            bots=table.bots,
            match_id=table.match_id or None,
        )

    def shown_round(played: models.Round) -> PartyRound:
        unseated, is_over = seated[played.number, None], evening.is_over(played)
        return PartyRound(
            number=played.number,
            game_id=played.game_id,
            seating=Seating(played.seating),
            stage=played.stage,
            duplicate=played.is_duplicate,
            is_over=is_over,
            tables=[
                shown(each, seated[played.number, each.number], played.is_duplicate and is_over)
                for each in evening.tables[played.number]
            ],
            byes=_usernames(evening.members, (part for part in unseated if part.is_bye)),
            forfeits=_usernames(evening.members, (part for part in unseated if part.forfeited)),
            waiting=_usernames(evening.members, (part for part in unseated if part.waits)),
        )

    return list(map(shown_round, wanted))


def _usernames(members: Mapping[int, models.Member], parts: Iterable[Part]) -> list[str]:
    return [members[part.member].username for part in parts]
