"""A first deal of Guandan, with a partner, a level card, a bomb and a wild card."""

from django.utils.translation import gettext_lazy as _

from cards.guandan.combinations import PlayAs
from gamehall import Lesson, Tip
from gamehall.cards import Pass, parse

HANDS = ("3♣ 4♣ 4♠ 5♦ 6♣ 8♥ 9♠ J♥ J♦ J♣ J♠ 2♠ 2♥", "3♦ 3♠ 7♣ 9♥ 9♦", "6♥ 10♥ Q♥ K♥ K♣", "3♥ 4♥ 8♠ A♦")

LESSON = Lesson(
    options={"deal": [parse(hand) for hand in HANDS], "deals": 1},
    tips=(
        Tip(
            _(
                "You and the player opposite are partners, in a race to play all your cards. You lead, so "
                "get rid of a weak one: tap the 3, then Play."
            ),
            PlayAs(parse("3♣")),
        ),
        Tip(
            _(
                "Each player beats the last play or passes. This deal's level card is the 2, which makes it "
                "higher than the ace: play the 2♠."
            ),
            PlayAs(parse("2♠")),
        ),
        Tip(
            _(
                "All passed, so you lead again, with any kind of play. Only a higher pair beats a pair: "
                "play both 4s."
            ),
            PlayAs(parse("4♣ 4♠")),
        ),
        Tip(
            _(
                "Those kings are your partner's. Leave the lead to them, and save your strong cards: tap "
                "Pass."
            ),
            Pass(),
        ),
        Tip(
            _(
                "An opponent has only two cards left. Four or more of a kind is a bomb, which beats any "
                "ordinary play: play the jacks!"
            ),
            PlayAs(parse("J♥ J♦ J♣ J♠")),
        ),
        Tip(
            _(
                "The level card of hearts is wild. Let your 2♥ stand for the 7, and go out with a straight "
                "from 5 to 9. Your partner then leads."
            ),
            PlayAs(parse("5♦ 6♣ 2♥ 8♥ 9♠")),
        ),
    ),
    closing=_(
        "In a real game you hold 27 cards. The first out wins the deal, and their side climbs 3, 2 "
        "or 1 levels as the partner comes second, third or last, from 2 up to A."
    ),
)
