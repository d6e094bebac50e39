"""One of our deals, followed move by move in OpenSpiel: an oracle for the rules, and a rival for the bot."""

import pyspiel

from gamehall.cards import Card, Give, PlayCards
from gamehall.cards.tricks import Bid

FIRST_BID = 52
SUITS = {"hearts": (2, 1, 0, 3), "spades": (2, 1, 0, 3), "ohhell": (2, 1, 3, 0)}
"""Our suits, in the order in which each of its games numbers them."""
EXPLORATION = {"hearts": 10, "ohhell": 8}
"""The constant of UCT, on the scale of each game's points."""


class Mirror:
    def __init__(self, game, play, seed=0):
        self._id, self._seed = game.id, seed
        deal, options, players = play.deal, play.options, len(play.seats)
        # Its first player bids first. Its Hearts has no dealer.
        first = 0 if game.id == "hearts" else play.dealer + 1
        order = [(first + place) % players for place in range(players)]
        self.seats = [play.seats[player] for player in order]
        dealt = [
            self._number(card)
            for lap in zip(*(deal.hands[player] for player in order), strict=True)
            for card in lap
        ]
        size = len(deal.hands[0])
        if game.id == "hearts":
            name, chances = "hearts", [deal.gift_distance, *dealt]
            settings = {"jd_bonus": options.jack_of_diamonds, "qs_breaks_hearts": options.queen_breaks_hearts}
        elif game.id == "spades":
            name, settings, chances = "spades", {}, dealt
        else:
            name, settings = "oh_hell", {"players": players, "num_tricks_fixed": size}
            chances = [size, players - 1, *dealt, self._number(deal.turned_up)]
        self.state = pyspiel.load_game(name, settings).new_initial_state()
        for chance in chances:
            self.state.apply_action(chance)

    @property
    def mover(self):
        return self.seats[self.state.current_player()]

    def legal(self):
        """It gives one card at a time, so while passing these are the cards that may be given."""
        return {self._move(action) for action in self.state.legal_actions()}

    def follow(self, move):
        for action in (
            map(self._number, move.cards) if isinstance(move, PlayCards | Give) else [FIRST_BID + move.tricks]
        ):
            self.state.apply_action(action)

    def points(self):
        returns = [26 - each if self._id == "hearts" else each for each in self.state.returns()]
        return dict(zip(self.seats, returns, strict=True))

    def ismcts_move(self, simulations):
        if len(self.state.legal_actions()) == 1:
            return self._move(self.state.legal_actions()[0])
        self._seed += 1000
        bot = pyspiel.ISMCTSBot(
            self._seed,
            pyspiel.RandomRolloutEvaluator(1, self._seed),
            EXPLORATION[self._id],
            simulations,
            final_policy_type=pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
        )
        return self._move(bot.step(self.state))

    def _number(self, card):
        suit, rank = SUITS[self._id].index(card.suit), 0 if card.value == 15 else card.value - 2
        return 13 * suit + rank if self._id == "spades" else 4 * rank + suit

    def _move(self, action):
        if action >= FIRST_BID:
            return Bid(action - FIRST_BID)
        suit, rank = divmod(action, 13) if self._id == "spades" else divmod(action, 4)[::-1]
        return PlayCards((Card(SUITS[self._id][suit], rank + 2 if rank else 15),))
