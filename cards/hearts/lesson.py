"""A first deal of Hearts, with six cards each."""

from django.utils.translation import gettext_lazy as _

from gamehall import Lesson, Tip
from gamehall.cards import Give, PlayCards, parse

HANDS = ("2♣ K♣ A♣ 4♦ A♦ 3♥", "4♣ J♣ Q♣ 3♦ 10♦ 5♥", "5♣ 5♦ 9♦ J♦ 4♥ 9♥", "3♣ 8♣ 6♦ K♦ Q♠ A♥")

LESSON = Lesson(
    options={"deal": [parse(hand) for hand in HANDS], "deals": 1},
    tips=(
        Tip(
            _(
                "Points are bad in Hearts, and high cards collect them. So start by passing three on: tap "
                "K♣, A♣ and A♦, then Give."
            ),
            Give(parse("K♣ A♣ A♦")),
        ),
        Tip(
            _(
                "Everybody plays one card to a trick, and the highest of the first card's suit takes it. "
                "The 2♣ always opens: play it."
            ),
            PlayCards(parse("2♣")),
        ),
        Tip(
            _(
                "You must follow suit if you can. Only hearts and the Q♠ count, and this trick has none: a "
                "safe time to be rid of your K♦."
            ),
            PlayCards(parse("K♦")),
        ),
        Tip(
            _(
                "You took the trick, so you lead the next. Lead low, and somebody else will take it: play "
                "the 4♦."
            ),
            PlayCards(parse("4♦")),
        ),
        Tip(
            _(
                "You have no clubs, so you may play anything, and cannot take the trick. The Q♠ counts 13 "
                "points: give it away now!"
            ),
            PlayCards(parse("Q♠")),
        ),
        Tip(
            _("Each heart counts 1 point. Your A♥ would take this whole trick, so stay under with the 3♥."),
            PlayCards(parse("3♥")),
        ),
        Tip(
            _(
                "Even an ace takes nothing when another suit was led. Play your A♥, and finish with no "
                "points."
            ),
            PlayCards(parse("A♥")),
        ),
    ),
    closing=_(
        "In a real game you hold 13 cards, and the lowest score wins when somebody reaches 100. "
        "Take every heart and the Q♠, and the others get 26 each."
    ),
)
