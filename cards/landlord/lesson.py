"""A first deal of Dou Dizhu, in which the learner is a landlord with one of each common play."""

from django.utils.translation import gettext_lazy as _

from cards.landlord.moves import Bid, PlayAs
from gamehall import Lesson, Tip
from gamehall.cards import Pass, parse

HANDS = ("3♣ 4♣ 4♠ 5♦ 6♣ 7♦ 9♠ 10♥ J♥ J♦ J♣ Q♥ Q♠ 2♠", "3♥ 3♦ 4♥ 4♦ K♥ K♣ A♥", "3♠ 5♣ 6♥ 7♣ 8♦ 10♠ 10♦")
KITTY = "8♥ J♠ Q♦"

LESSON = Lesson(
    options={"deal": [parse(hand) for hand in HANDS], "kitty": parse(KITTY)},
    tips=(
        Tip(
            _(
                "The highest bidder is the landlord, who gets three more cards and plays alone against the "
                "two peasants. Your hand is strong: bid 3."
            ),
            Bid(3),
        ),
        Tip(
            _(
                "The first to play all their cards wins. You lead, so get rid of a weak one: tap the 3, "
                "then Play."
            ),
            PlayAs(parse("3♣")),
        ),
        Tip(
            _(
                "Each player beats the last play or passes. Cards rise from 3 to the ace, then the 2, then "
                "the jokers. Beat the ace with your 2."
            ),
            PlayAs(parse("2♠")),
        ),
        Tip(
            _(
                "Both passed, so you lead again, with any kind of play. Only a higher pair beats a pair: "
                "play both 4s."
            ),
            PlayAs(parse("4♣ 4♠")),
        ),
        Tip(
            _("You have no pair above kings. You may always pass, and play again later: tap Pass."),
            Pass(),
        ),
        Tip(
            _(
                "That peasant has two cards left, and if either goes out, both win. Four of a kind is a "
                "bomb, which beats any ordinary play: play the jacks!"
            ),
            PlayAs(parse("J♥ J♦ J♣ J♠")),
        ),
        Tip(
            _("Three of a kind may take one spare card along. Play your three queens with the 5."),
            PlayAs(parse("5♦ Q♥ Q♦ Q♠")),
        ),
        Tip(
            _("Five or more cards in a row make a straight. Sweep across 6 to 10, and play them to win."),
            PlayAs(parse("6♣ 7♦ 8♥ 9♠ 10♥")),
        ),
    ),
    closing=_(
        "In a real game you hold 17 cards, and each bomb doubles the score. The two jokers together "
        "beat everything. When in doubt, tap Hint."
    ),
)
