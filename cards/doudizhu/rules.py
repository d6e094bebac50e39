"""One game of Dou Dizhu: its state, its moves, and the facts that they cause."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from cards.doudizhu_kit.combinations import ONLY_WITH_TRIOS, Values, beats, classify
from cards.doudizhu_kit.plays import Lead, Passed, Played, in_order, values_of
from gamehall import Fact, Left, Move, Refusal
from gamehall.cards import Hand, Pass, PlayCards
from gamehall.cards.climbing import check_move


class Player(Struct, frozen=True):
    seat: str
    hand: Hand
    has_passed: bool = False
    """Since the latest play."""
    has_left: bool = False
    plays: int = 0
    passes: int = 0
    bombs: int = 0


class Play(Struct, frozen=True):
    players: tuple[Player, ...]
    turn: int
    moves: int = 0
    lead: Lead | None = None
    played: Values = ()

    @property
    def mover(self) -> Player:
        return self.players[self.turn]

    def hand_of(self, seat: str | None) -> Hand:
        """A watcher has none."""
        for player in self.players:
            if player.seat == seat:
                return player.hand
        return ()

    @property
    def winner(self) -> Player | None:
        """The first to go out. Leaving is a loss, so a leaver's hand can only run out and drop away."""
        holding = 0
        for player in self.players:
            if player.hand:
                holding += 1
            elif not player.has_left:
                return player
        if holding == 1:
            return next((player for player in self.players if player.hand and not player.has_left), None)
        return None


def decide(play: Play, move: Move, trios: bool) -> Played | Passed:
    """The fact that the mover's move causes."""
    mover = play.mover
    check_move(move.cards if isinstance(move, PlayCards) else Pass(), mover.hand, leads=play.lead is None)
    if not isinstance(move, PlayCards):
        return Passed(mover.seat)
    combination = classify(values_of(move.cards), trios=True)
    if combination is None:
        raise Refusal("invalid_combination", "those cards make no combination")
    if combination.kind in ONLY_WITH_TRIOS and not trios:
        raise Refusal("invalid_combination", "in this room three of a kind goes with exactly one other card")
    if play.lead and not beats(combination, play.lead.combination):
        raise Refusal("too_low", "those cards do not beat the last play")
    return Played(mover.seat, in_order(move.cards), combination)


def apply(play: Play, fact: Fact) -> Play:
    match fact:
        case Played():
            return _after_play(play, fact)
        case Passed():
            return _after_pass(play)
        case Left(seat):
            players = (
                replace(each, has_left=True) if each.seat == seat.id else each for each in play.players
            )
            return replace(play, players=tuple(players))
    return play


def _after_play(play: Play, played: Played) -> Play:
    mover = play.mover
    players = _nobody_passed(play.players)
    players[play.turn] = replace(
        players[play.turn],
        hand=tuple([card for card in mover.hand if card not in played.cards]),
        plays=mover.plays + 1,
        bombs=mover.bombs + played.combination.is_bomb,
    )
    has_won = not players[play.turn].hand and not mover.has_left
    return Play(
        players=tuple(players),
        turn=play.turn if has_won else _next_holder(players, play.turn),
        moves=play.moves + 1,
        lead=Lead(play.turn, played.cards, played.combination),
        played=play.played + values_of(played.cards),
    )


def _after_pass(play: Play) -> Play:
    players = list(play.players)
    players[play.turn] = replace(play.mover, has_passed=True, passes=play.mover.passes + 1)
    turn, lead = _next_holder(players, play.turn), play.lead
    if lead and (turn == lead.player or players[turn].has_passed):
        players, lead = _nobody_passed(players), None
    return Play(tuple(players), turn, play.moves + 1, lead, play.played)


def _nobody_passed(players: Sequence[Player]) -> list[Player]:
    return [replace(player, has_passed=False) if player.has_passed else player for player in players]


def _next_holder(players: Sequence[Player], after: int) -> int:
    for step in range(1, len(players)):
        if players[index := (after + step) % len(players)].hand:
            return index
    return after
