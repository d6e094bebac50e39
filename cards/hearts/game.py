"""Hearts: take no hearts and keep clear of the queen of spades, or else take them all."""

from cards.hearts.options import Options
from gamehall import Measure, Refusal, Size
from gamehall.cards import Dealing
from gamehall.cards.tricks import (
    HEARTS,
    SPADES,
    SUITS,
    Cards,
    Position,
    TrickGame,
    cards,
    each,
    highest,
    lowest,
)

QUEEN, JACK = cards("Q♠"), cards("J♦")
PENALTIES = HEARTS | QUEEN
ABOVE_QUEEN = cards("K♠ A♠")
MOON = 26
LEFT, RIGHT, ACROSS, KEEP = 1, 3, 2, 0


class Hearts(TrickGame[Options]):
    id = "hearts"
    size = Size(4, 4)
    options_type = Options
    measure = Measure("points", mistake=2, blunder=6)
    lowest_wins = True
    opening_card = cards("2♣")
    special_cards = QUEEN | JACK

    def target(self, options: Options) -> int:
        return options.target

    def gift_distance(self, dealing: Dealing[Options]) -> int:
        return (LEFT, RIGHT, ACROSS, KEEP)[(dealing.number - 1) % 4] if dealing.options.passing else KEEP

    def playable(self, position: Position[Options], hand: Cards) -> Cards:
        if position.led:
            is_first_trick = position.played == position.trick
            return hand & position.led or (is_first_trick and hand & ~PENALTIES) or hand
        is_broken = position.played & (PENALTIES if position.options.queen_breaks_hearts else HEARTS)
        return hand if is_broken else hand & ~HEARTS or hand

    def why_not_playable(self, position: Position[Options]) -> Refusal:
        if position.led:
            return Refusal("illegal_move", "no heart or queen of spades may be played to the first trick")
        return Refusal("illegal_move", "hearts cannot be led until they are broken")

    def card_points(self, options: Options, won: Cards) -> int:
        bonus = 10 if options.jack_of_diamonds and won & JACK else 0
        return (won & HEARTS).bit_count() + (13 if won & QUEEN else 0) - bonus

    def score(self, position: Position[Options]) -> list[int]:
        points = [self.card_points(position.options, won) for won in position.won]
        for player, won in enumerate(position.won):
            if shot_the_moon(won):
                return [own - MOON if other == player else own + MOON for other, own in enumerate(points)]
        return points

    def count_stats(self, position: Position[Options], player: int) -> dict[str, int]:
        won = position.won[player]
        return {"queens": int(bool(won & QUEEN)), "moons": int(shot_the_moon(won))}

    # How the bot thinks.

    def deal_worth(self, position: Position[Options], player: int) -> float:
        """Shooting the moon is as good as taking off 26."""
        return (MOON if shot_the_moon(position.won[player]) else 0) - self.score(position)[player]

    def quick_card(self, position: Position[Options], playable: Cards) -> Cards:
        # The king and the ace of spades are a danger for as long as they may catch the queen.
        dangers = 0 if position.played & ~position.trick & QUEEN else QUEEN | ABOVE_QUEEN
        safe = playable & ~dangers or playable
        if not position.led:
            can_hunt_queen = dangers and not playable & dangers
            return highest(can_hunt_queen and playable & SPADES) or lowest(safe)
        losing = playable & ~position.beating
        if position.options.jack_of_diamonds:
            if position.trick & JACK and playable & position.beating:
                return highest(playable)
            losing = losing & ~JACK or losing
        if losing & dangers:
            return losing & QUEEN or highest(losing & dangers)
        is_harmless = position.played == position.trick or not (
            position.waiting or position.trick & PENALTIES
        )
        if is_harmless:
            return highest(playable & ~QUEEN)
        if losing:
            return highest(losing)
        return lowest(safe) if position.waiting else highest(playable & ~QUEEN)

    def quick_gift(self, position: Position[Options], hand: Cards) -> list[Cards]:
        """High cards go, above all from short suits. Low spades stay, to guard against the queen."""
        dangers = {}
        for suit in SUITS:
            held = each(hand & suit)
            for card in held:
                if suit != SPADES:
                    dangers[card] = card.bit_length() - 5 * len(held)
                else:
                    dangers[card] = 100 if card >= QUEEN and len(held) < 5 else card.bit_length() - 60
        return sorted(dangers, key=dangers.__getitem__, reverse=True)


def shot_the_moon(won: Cards) -> bool:
    return won & PENALTIES == PENALTIES


GAME = Hearts()
