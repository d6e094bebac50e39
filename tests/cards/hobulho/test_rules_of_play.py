"""HOBULHO at the table: who takes a card, who goes out, and who attacks next."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from benchmarks.hobulho_bot import RIVALS, bot_wins
from cards.hobulho import bot
from cards.hobulho.game import GAME
from cards.hobulho.rules import Attack, Discarded, Downfall, Judge, Kind, Play, Player, Step, Toss
from gamehall.refusal import Refusal
from gamehall.testing.sitting import Sitting
from protocols.hobulho import view
from rooms.rules.commands import Leave, Start

CAKE, DURIAN, EGGPLANT, INSECT, MINT, PIZZA = Kind
LETTERS = {kind[0]: kind for kind in Kind}


def with_play(table, play):
    return replace(table, match=replace(table.match, play=play))


def position(**players):
    """Each player is "hand/face up", by the kinds' first letters. The first attacks."""
    sitting = Sitting(GAME, *players, most=6)
    first = next(iter(players))
    sitting.send(first, Start())
    dealt = (
        Player(name, *(tuple(map(LETTERS.get, part)) for part in cards.split("/")))
        for name, cards in players.items()
    )
    sitting.table = with_play(sitting.table, Play(tuple(dealt), first))
    return sitting


def downfalls(sitting):
    return {player.seat: player.downfall for player in sitting.play.players if player.downfall}


@pytest.mark.parametrize(
    ("claim", "verdict", "taker"),
    [(CAKE, True, "ann"), (CAKE, False, "bob"), (MINT, True, "bob"), (MINT, False, "ann")],
)
def test_whoever_loses_the_exchange_takes_the_card_and_attacks(claim, verdict, taker):
    game = position(ann="cc", bob="dd")
    game.send("ann", Attack("bob", claim, CAKE))
    game.send("bob", Judge(verdict))
    assert (game.play.player(taker).face_up, game.play.mover) == ((CAKE,), taker)


def test_after_a_toss_the_latest_claim_is_judged_and_every_lie_is_counted():
    game = position(ann="cc", bob="d", cat="e")
    game.send("ann", Attack("bob", PIZZA, CAKE))
    game.send("bob", Toss())
    game.send("bob", Attack("cat", MINT))
    game.send("cat", Judge(False))
    assert game.play.player("bob").face_up == (CAKE,)
    counts = [(each.bluffs_made, each.bluffs_caught, each.right_judgements) for each in game.play.players]
    assert counts == [(1, 0, 0), (1, 0, 0), (0, 1, 1)]


def test_a_third_of_a_kind_is_out_and_the_other_party_attacks():
    game = position(ann="cd", bob="d/cc", cat="e")
    game.send("ann", Attack("bob", CAKE, CAKE))
    game.send("bob", Judge(False))
    assert (downfalls(game), game.play.mover) == ({"bob": Downfall.THREE_OF_A_KIND}, "ann")


def test_if_the_other_party_has_no_card_either_the_next_survivor_attacks():
    game = position(ann="c", bob="d", cat="e/cc", dan="i")
    game.send("ann", Attack("cat", CAKE, CAKE))
    game.send("cat", Judge(False))
    assert downfalls(game) == {"cat": Downfall.THREE_OF_A_KIND, "ann": Downfall.EMPTY_HAND}
    assert game.play.mover == "bob"


def test_the_last_survivor_wins_even_with_an_empty_hand():
    game = position(ann="c", bob="d/cc")
    game.send("ann", Attack("bob", CAKE, CAKE))
    game.send("bob", Judge(False))
    assert game.table.current.result.winners == ("ann",)


@pytest.mark.parametrize(("leaver", "attacker"), [("ann", "bob"), ("bob", "ann"), ("cat", "bob")])
def test_when_a_party_or_the_last_target_exits_the_card_is_discarded(leaver, attacker):
    game = position(ann="cc", bob="d", cat="e")
    game.send("ann", Attack("bob", CAKE, CAKE))
    game.send("bob", Toss())
    assert Discarded() in game.send(leaver, Leave())
    state = view.public(game.table)
    assert (state.phase, state.turn_user_id, state.pending, state.reveal) == ("ATTACK", attacker, None, None)


def test_any_other_exit_leaves_the_turn_and_its_clock_alone():
    game = position(ann="cc", bob="d", cat="e")
    game.send("ann", Attack("bob", CAKE, CAKE))
    game.send("bob", Toss())
    game.send("bob", Attack("cat", MINT))
    deadline = GAME.deadline(game.table)
    game.wait(10)
    game.send("ann", Leave())
    assert (game.play.mover, game.play.step, GAME.deadline(game.table)) == ("cat", Step.DEFEND, deadline)


def test_an_attacker_who_exits_leaves_the_attack_to_the_other_party_or_the_next_seat():
    game = position(ann="c", bob="dd", cat="e", dan="i")
    game.send("ann", Leave())
    game.send("bob", Attack("dan", DURIAN, DURIAN))
    game.send("dan", Judge(True))
    game.send("bob", Leave())
    assert game.play.mover == "dan"


@pytest.mark.parametrize(
    "move",
    [
        Attack("ann", CAKE, CAKE),
        Attack("nobody", CAKE, CAKE),
        Attack("bob", CAKE, PIZZA),
        Attack("bob", CAKE),
        Judge(True),
        Toss(),
    ],
)
def test_an_attacker_cannot(move):
    with pytest.raises(Refusal):
        position(ann="c", bob="d").send("ann", move)


@pytest.mark.parametrize("seed", range(10))
def test_a_move_on_timeout_says_nothing_about_the_card(seed):
    def automatic_moves(hand):
        game = position(ann=hand, bob="d", cat="e")
        attack = GAME.on_timeout(game.table, Random(seed))
        game.send("ann", replace(attack, target="bob"))
        verdict = GAME.on_timeout(game.table, Random(seed))
        game.send("bob", Toss())
        return attack.claim, verdict, GAME.on_timeout(game.table, Random(seed))

    assert len({automatic_moves(letter) for letter in LETTERS}) == 1


def with_other_secrets(play, viewer, has_seen):
    """The same game, but for every card that the viewer cannot know."""

    def other(card):
        return MINT if card is CAKE else CAKE

    players = (
        each if each.seat == viewer else replace(each, hand=tuple(map(other, each.hand)), bluffs_made=99)
        for each in play.players
    )
    exchange = play.exchange
    if exchange and not exchange.judged and not has_seen:
        exchange = replace(exchange, card=other(exchange.card))
    return replace(play, players=tuple(players), exchange=exchange)


@given(players=st.integers(2, 6), seed=st.integers())
def test_with_exits_and_timeouts_every_game_ends_with_one_winner_and_no_card_leaks(players, seed):
    rng, names = Random(seed), "abcdef"[:players]
    game = Sitting(GAME, *names, most=6, seed=seed)
    game.send("a", Start())
    dealt = Counter(card for each in game.play.players for card in each.hand)
    assert dealt.total() == 8 * players and max(dealt.values()) <= 10
    looked, discarded = set(), []

    while game.table.playing:
        play, chance = game.play, rng.random()
        assert play.mover in play.survivors
        held = [card for each in play.players for card in each.hand + each.face_up]
        assert Counter(held + discarded + ([play.pending.card] if play.pending else [])) == dealt
        for viewer in (play.mover, rng.choice(names), "a watcher"):
            twin = with_play(game.table, with_other_secrets(play, viewer, viewer in looked))
            shown = [view.private(view.public(table), table, viewer) for table in (game.table, twin)]
            assert shown[0] == shown[1]
            if viewer == play.mover:
                assert bot.sight_of(play) == bot.sight_of(twin.current.play)

        if chance < 0.04:
            facts = game.send(rng.choice(game.table.seats).id, Leave())
        elif chance < 0.3:
            facts = game.wait((GAME.deadline(game.table) - game.now) / 1000)
        elif chance < 0.6 and play.step is Step.DEFEND and play.targets:
            facts = game.send(play.mover, Toss())
        else:
            facts = game.send(play.mover, GAME.bot(game.table, play.mover, rng.getrandbits(32))())
        if Discarded() in facts:
            discarded.append(play.pending.card)
        if game.play.pending is None:
            looked = set()
        elif game.play.turns != play.turns:
            looked.add(play.mover)

    assert list(game.table.current.result.winners) == game.play.survivors
    assert len(game.play.survivors) == 1
    game.crash(seconds=1)


def test_the_bot_beats_random_play():
    assert sum(bot_wins(RIVALS["random legal moves"], number) for number in range(200)) >= 130


def test_the_bot_believes_a_claim_that_would_be_fatal_to_doubt_and_doubts_an_impossible_one():
    def verdicts(bob):
        game = position(ann="cd", bob=bob)
        game.send("ann", Attack("bob", CAKE, DURIAN))
        return Counter(GAME.bot(game.table, "bob", seed)().verdict for seed in range(100))

    assert verdicts("d/cc")[True] > 90
    assert verdicts("cccccccc/cc")[False] > 95
