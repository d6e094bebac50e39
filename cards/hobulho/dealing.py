"""Deal a game of HOBULHO, and deal its secrets again."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from cards.hobulho.rules import DECK, HAND_SIZE, Play, Player


def deal(seats: Sequence[str], rng: Random) -> Play:
    deck = rng.sample(DECK, HAND_SIZE * len(seats))
    hands = (tuple(sorted(deck[index :: len(seats)])) for index in range(len(seats)))
    return Play(tuple(map(Player, seats, hands)), mover=rng.choice(seats))


def redeal(play: Play, seat: str | None, rng: Random) -> Play:
    """Draw afresh all that a seat cannot know: other hands, an unseen card, and who has bluffed."""
    exchange = play.exchange
    unseen = Counter(DECK) - Counter(card for each in play.players for card in each.face_up)
    unseen -= Counter(card for each in play.players if each.seat == seat for card in each.hand)
    unjudged = exchange if exchange and not exchange.judged else None
    knows_card = unjudged is not None and seat in (*unjudged.claimants, *play.seen_by)
    if unjudged and knows_card:
        unseen[unjudged.card] -= 1
    deck = sorted(unseen.elements())
    rng.shuffle(deck)
    if unjudged and not knows_card:
        exchange = replace(unjudged, card=deck.pop())
    players = (
        each
        if each.seat == seat
        else replace(
            each, hand=tuple(sorted(deck.pop() for _ in each.hand)), bluffs_made=rng.randint(0, play.turns)
        )
        for each in play.players
    )
    return replace(play, players=tuple(players), exchange=exchange)
