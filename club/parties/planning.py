"""Work out a party's next round without starting it: who plays, at which tables, and who does not."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random

from accounts import usernames
from club.parties import evening, lookup
from club.parties.evening import Evening
from club.parties.models import Member
from club.parties.rules import duplicate, formats, knockout, seating
from club.parties.rules.formats import Format
from club.parties.rules.knockout import Stage
from club.parties.rules.seating import Layout, Seating
from gamehall import wire
from gamehall.game import AnyGame
from gamehall.refusal import Refusal
from rooms import offered
from rooms.models import Seat
from rooms.rules.teams import in_even_order

MOST_ROUNDS = 100


@dataclass(frozen=True)
class Choice:
    """What the organiser asks for."""

    game_id: str
    seating: Seating = Seating.MIXED
    table_size: int | None = None
    options: Mapping[str, object] = field(default_factory=dict)
    """The game's options as they were sent; the game reads them."""
    tables: Sequence[Sequence[str]] | None = None
    """Usernames in seating order, in place of the seating that would be worked out."""
    byes: Sequence[str] = ()
    duplicate: bool = False
    split: bool = False
    """For a duplicate round: make two tables of players who would fit at one."""


class Skipped(StrEnum):
    """Why a member is left out of a round."""

    SITS_OUT = "sitsOut"
    MISSING = "missing"
    SEATED_ELSEWHERE = "seatedElsewhere"
    KNOCKED_OUT = "knockedOut"
    WAITS = "waits"


@dataclass(frozen=True)
class Plan:
    evening: Evening
    """What it was worked out from."""
    starter: Member
    format: Format
    seating: Seating
    stage: Stage
    """Its number is 0 for any seating but a knockout."""
    tables: list[list[Member]]
    """None at all if the knockout is won by walkover."""
    byes: list[Member]
    skipped: dict[Member, Skipped]
    is_duplicate: bool
    chosen_options: dict[str, object]
    """For the party to remember, so they hold no set-up cards."""

    @property
    def duplicate_deals(self) -> int:
        return duplicate.deals_in(self.chosen_options) if self.is_duplicate else 0

    def seats_at(self, table: Sequence[Member]) -> int:
        """Bots take the spare ones. A duplicate round's tables are all of one size."""
        return self.format.seats_for(max(map(len, self.tables)) if self.is_duplicate else len(table))

    @property
    def number(self) -> int:
        return len(self.evening.rounds) + 1


def plan(party_id: str, user_id: int, choice: Choice, rng: Random) -> Plan:
    """It blocks."""
    party = lookup.find(party_id)
    starter = lookup.organiser_or_deputy(party, user_id)
    game = offered.find(choice.game_id).game
    if choice.duplicate:
        _refuse_unfit_for_duplicate(game, choice.seating)
    usual = {} if choice.duplicate else game.short_match
    chosen = formats.read(game, choice.table_size, {**usual, **choice.options})
    so_far = evening.read(party)
    refuse_in_mid_round(so_far)
    if len(so_far.rounds) >= MOST_ROUNDS:
        raise Refusal("too_many_rounds", "a party plays %(most)s rounds at most", most=MOST_ROUNDS)
    stage, skipped = _who_plays(so_far, choice.seating)
    players = [so_far.members[each] for each in stage.players]
    if stage.number > 1 and len(players) == 1:
        layout = Layout([], [])
    else:
        _refuse_too_few(stage, chosen)
        if choice.tables is None:
            layout = _worked_out(so_far, stage, chosen, choice, rng)
        else:
            layout = _as_arranged(players, chosen, choice)
    if choice.duplicate and len(layout.tables) < 2:
        raise Refusal(
            "too_few_players", "a duplicate round needs two tables or more: send split to make two out of one"
        )
    tables = [[so_far.members[each] for each in table] for table in layout.tables]
    byes = [so_far.members[each] for each in layout.byes]
    return Plan(
        so_far,
        starter,
        chosen,
        choice.seating,
        stage,
        tables,
        byes,
        skipped,
        choice.duplicate,
        _chosen_options(choice, chosen),
    )


def refuse_in_mid_round(so_far: Evening) -> None:
    if not so_far.is_between_rounds:
        raise Refusal("round_in_progress", "a round is being played: wait until every table is over")


def _refuse_unfit_for_duplicate(game: AnyGame, how: Seating) -> None:
    if not game.is_card_game:
        raise Refusal("invalid_message", "this game cannot be played as a duplicate round")
    if how is Seating.KNOCKOUT:
        raise Refusal("invalid_message", "a duplicate round cannot be a knockout")


def _chosen_options(choice: Choice, chosen: Format) -> dict[str, object]:
    shown = wire.shown_options(chosen.game, chosen.options)
    asked = {name: value for name, value in shown.items() if choice.options.get(name) not in (None, "")}
    return asked | ({"tableSize": choice.table_size} if choice.table_size else {})


def _unavailable(so_far: Evening) -> dict[Member, Skipped]:
    seats = Seat.objects.filter(user__in=[member.user_id for member in so_far.current])
    elsewhere = set(seats.exclude(room__party=so_far.party.id).values_list("user", flat=True))
    skipped = {}
    for member in so_far.current:
        if member.sits_out:
            skipped[member] = Skipped.SITS_OUT
        elif member.is_missing or member.user is None or member.is_banned:
            skipped[member] = Skipped.MISSING
        elif member.user_id in elsewhere:
            skipped[member] = Skipped.SEATED_ELSEWHERE
    return skipped


def _who_plays(so_far: Evening, how: Seating) -> tuple[Stage, dict[Member, Skipped]]:
    skipped = _unavailable(so_far)
    available = [member.pk for member in so_far.current if member not in skipped]
    if how is not Seating.KNOCKOUT:
        return Stage(0, available), skipped
    stage = knockout.next_stage(so_far.knockout, available)
    for each in available:
        if each not in stage.players:
            skipped[so_far.members[each]] = Skipped.WAITS if each in stage.waiting else Skipped.KNOCKED_OUT
    return stage, skipped


def _refuse_too_few(stage: Stage, chosen: Format) -> None:
    if stage.number > 1 and not stage.players:
        raise Refusal(
            "too_few_players",
            "nobody who is left in the knockout is free to play: wait for them, or pick another seating",
        )
    if len(stage.players) < chosen.fewest_people:
        raise Refusal(
            "too_few_players",
            "a round needs at least %(least)s members who are free to play, and this one has %(count)s",
            least=chosen.fewest_people,
            count=len(stage.players),
        )


def _worked_out(so_far: Evening, stage: Stage, chosen: Format, choice: Choice, rng: Random) -> Layout:
    if stage.replays and all(chosen.can_seat(len(table)) for table in stage.replays):
        return Layout(list(stage.replays), [])
    points = {
        row.member: round(row.points * 1000) for row in so_far.standings
    }  # exact matching needs integers
    sizes = chosen.table_sizes(len(stage.players))
    if choice.duplicate and choice.split and len(sizes) == 1:
        sizes = [sizes[0] - sizes[0] // 2, sizes[0] // 2]
    tables, byes = seating.seat(stage.players, sizes, choice.seating, so_far.counted, points, rng=rng)
    return Layout([in_even_order(table, len(chosen.game.teams)) for table in tables], byes)


def _as_arranged(players: list[Member], chosen: Format, choice: Choice) -> Layout:
    tables, byes = choice.tables or (), choice.byes
    fewest = 1 if choice.duplicate else formats.FEWEST_MEMBERS  # a duplicate player's rivals sit elsewhere
    by_key = {usernames.key(member.username): member for member in players}

    def player(username: str) -> int:
        if (member := by_key.get(usernames.key(username))) is None:
            raise Refusal("bad_seating", "%(name)s is not free to play in this round", name=username)
        return member.pk

    layout = Layout([list(map(player, table)) for table in tables if table], list(map(player, byes)))
    placed = Counter(each for table in [*layout.tables, layout.byes] for each in table)
    for member in players:
        if placed[member.pk] != 1:
            raise Refusal("bad_seating", "%(name)s must have exactly one seat or bye", name=member.name)
    if not layout.tables or not all(chosen.can_seat(len(table), fewest) for table in layout.tables):
        raise Refusal(
            "bad_seating",
            "each table must seat from %(low)s to %(high)s people",
            low=fewest if choice.duplicate else chosen.fewest_people,
            high=chosen.most,
        )
    return layout
