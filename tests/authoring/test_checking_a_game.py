"""`gamehall.testing` passes the games that we ship, and fails one with a planted fault."""

from copy import copy
from functools import partial

import pytest
from msgspec.structs import replace

from examples.liars_dice.liars_dice import Call, Called, LiarsDice, Raised, Rolled
from examples.nim.game import GAME as NIM
from gamehall import Choice, Game
from gamehall.testing import check_game
from rooms import catalog

BRIEF = {
    "arena": {"games": 3, "roundsToWin": 1, "roundSeconds": 5, "prepSeconds": 0},
    "landlord": {"botLevel": "easy"},
    "guandan": {"games": 2, "seed": 1, "deals": 2},
    "hearts": {"games": 2, "seed": 1, "deals": 2},
    "spades": {"games": 2, "seed": 1, "deals": 1, "blindNil": True},
    "ohhell": {"games": 5, "deals": 2, "maxCards": 3},
}


@pytest.mark.parametrize(
    "game", [*(offer.game for offer in catalog.offers()), NIM, LiarsDice()], ids=lambda game: game.id
)
def test_a_game_ends_replays_and_keeps_its_secrets(game):
    check_game(game, **{"games": 6} | BRIEF.get(game.id, {}))


class ShowsEveryCup(LiarsDice):
    def own_view(self, view, table, seat):
        return self.open_view(table)


class ShowsTheSixes(LiarsDice):
    def view(self, table):
        return super().view(table) | {
            "sixes": sum(dice.count(6) for dice in table.current.play.cups.values())
        }


class TellsTheRoll(LiarsDice):
    events = (Raised, Called, Rolled)


class OffersOnlyWiseCalls(LiarsDice):
    def legal(self, table, seat):
        moves = super().legal(table, seat)
        return moves[1:] if len(moves) > 1 and is_true(table) else moves


class BotPeeks(LiarsDice):
    def bot(self, table, seat, seed):
        return partial(copy, self.legal(table, seat)[-1 if is_true(table) else 0])


class NeverEnds(LiarsDice):
    def outcome(self, table, now):
        return None

    def apply(self, play, fact, at):
        return replace(play, turns=play.turns + 1)


class Remembers(LiarsDice):
    applied = 0

    def apply(self, play, fact, at):
        self.applied += 1
        return replace(super().apply(play, fact, at), turns=self.applied)


class OffersACallFirst(LiarsDice):
    def legal(self, table, seat):
        return [Call()]

    def decide(self, table, seat, move, now, rng):
        return LiarsDice().decide(table, seat, move, now, rng)


class ForgetsTheLosers(LiarsDice):
    def outcome(self, table, now):
        result = super().outcome(table, now)
        return result and replace(result, standings=tuple(each for each in result.standings if each.won))


class SaysNothingOfSecrets(ShowsEveryCup):
    redeal = Game.redeal


class SearchPeeks(LiarsDice):
    def evaluate(self, table, seat, seed, budget=1, also=None):
        return partial(list, [Choice(self.legal(table, seat)[0], bool(is_true(table)))])


def test_a_game_must_declare_its_secrets_or_that_it_has_none():
    with pytest.raises(AssertionError, match="must write `redeal`"):
        check_game(SaysNothingOfSecrets())


def is_true(table):
    play = table.current.play
    return play.bid and sum(dice.count(play.bid.face) for dice in play.cups.values()) >= play.bid.count


@pytest.mark.parametrize(
    ("game", "complaint"),
    [
        (ShowsEveryCup, "the view leaks a secret to player"),
        (ShowsTheSixes, "the view leaks a secret to a watcher"),
        (TellsTheRoll, "an event leaks"),
        (OffersOnlyWiseCalls, "the list of legal moves leaks"),
        (BotPeeks, "the bot's move leaks"),
        (SearchPeeks, "the evaluation leaks"),
        (NeverEnds, "has not ended after 300 moves"),
        (Remembers, "replay to another state"),
        (OffersACallFirst, "was offered, and then refused"),
        (ForgetsTheLosers, "must name each player once"),
    ],
)
def test_a_faulty_game_is_told_its_fault_and_its_seed(game, complaint):
    with pytest.raises((AssertionError, ValueError), match=complaint) as caught:
        check_game(game(), most_moves=300)
    assert "check_game(game, games=1, seed=" in caught.value.__notes__[0]
