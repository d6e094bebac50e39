"""HOBULHO as a room plays it: set-up, dealing, results, and moves made by the server."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from random import Random

from msgspec.structs import replace

from cards.hobulho import bot, dealing, options, rules, view
from cards.hobulho.options import Options
from cards.hobulho.rules import Attack, Downfall, Judge, Kind, Play, Player, Step, Toss
from cards.hobulho.view import View
from gamehall import INTERRUPTED, Event, Fact, Move, Result, Size, Standing, Table, Turn, TurnGame

BluffTable = Table[Options, Play]

REVEAL_MS = 2400


class Hobulho(TurnGame[Options, Play]):
    id = "HOBULHO"
    size = Size(2, 6)
    quick_size = 3  # the fewest with whom a card can be tossed
    options_type = Options
    play_type = Play
    moves = {"attack": Attack, "judge": Judge, "toss": Toss}
    facts = (
        rules.Attacked,
        rules.Tossed,
        rules.HandedOn,
        rules.Judged,
        rules.Discarded,
        rules.WentOut,
        rules.GotAttack,
    )
    events = view.EVENTS
    view_type = View

    def configure(
        self, raw: Mapping[str, object], least: int | None, most: int | None
    ) -> tuple[Size, Options]:
        return self.fit(least, most), options.read(raw)

    def start(self, table: BluffTable, now: int, rng: Random) -> Play:
        return dealing.deal([seat.id for seat in table.seats], rng)

    def decide(self, table: BluffTable, seat: str, move: Move, now: int, rng: Random) -> Iterable[Fact]:
        return list(rules.decide(table.current.play, move))

    def apply(self, play: Play, fact: Fact, at: int) -> Play:
        return rules.apply(play, fact)

    def after_leaving(self, table: BluffTable, seat: str, now: int) -> Iterable[Fact]:
        return rules.after_exit(table.current.play, seat)

    def outcome(self, table: BluffTable, now: int) -> Result | None:
        play = table.current.play
        if len(play.survivors) > 1:
            return None
        was_beaten = any(player.downfall not in (None, Downfall.EXITED) for player in play.players)
        return _result(play, "won" if was_beaten else "forfeit", play.survivors[0])

    def interruption(self, table: BluffTable, now: int) -> Result:
        return _result(table.current.play, INTERRUPTED, None)

    def turn(self, play: Play) -> Turn:
        return Turn(play.mover, play.turns)

    def is_settled(self, table: BluffTable, seat: str) -> bool:
        return table.current.play.player(seat).downfall not in (None, Downfall.EXITED)

    def legal(self, table: BluffTable, seat: str) -> Iterable[Move]:
        return rules.legal(table.current.play)

    def view(self, table: BluffTable) -> View:
        return view.public(table.current.play)

    def own_view(self, shown: View, table: BluffTable, seat: str) -> View:
        play = table.current.play
        shown = view.with_card(shown, play) if seat in play.seen_by else shown
        return replace(shown, hand=play.player(seat).hand)

    def open_view(self, table: BluffTable) -> View:
        play = table.current.play
        hands = {player.seat: player.hand for player in play.players}
        return replace(view.with_card(view.public(play), play), hands=hands)

    def event(self, fact: Fact) -> Event | None:
        return view.event(fact)

    def redeal(self, play: Play, seat: str | None, rng: Random) -> Play:
        return dealing.redeal(play, seat, rng)

    def on_timeout(self, table: BluffTable, rng: Random) -> Move:
        """Never a toss, which would make the table wait for the same player a second time."""
        play = table.current.play
        if play.step is Step.DEFEND:
            return Judge(rng.random() < 0.5)
        target, claim = rng.choice(play.targets), rng.choice(list(Kind))
        return Attack(target, claim, None if play.pending else rng.choice(play.player(play.mover).hand))

    def reading_ms(self, play: Play) -> int:
        is_revealed = play.exchange is not None and play.exchange.judged is not None
        return REVEAL_MS if is_revealed else 0

    def bot(self, table: BluffTable, seat: str, seed: int) -> Callable[[], Move]:
        return partial(bot.choose, bot.sight_of(table.current.play), seed)


def _result(play: Play, reason: str, winner: str | None) -> Result:
    standings = (
        Standing(
            player.seat,
            won=player.seat == winner,
            rank=_rank(play, player) if winner else 0,
            stats={
                "bluffsMade": player.bluffs_made,
                "bluffsCaught": player.bluffs_caught,
                "rightJudgements": player.right_judgements,
                "cardsTaken": len(player.face_up),
            },
        )
        for player in play.players
    )
    return Result(reason, tuple(standings))


def _rank(play: Play, player: Player) -> int:
    """The later that somebody went out, the better."""
    return (player.place or len(play.players)) if player.downfall else 1


GAME = Hobulho()
