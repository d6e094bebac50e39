"""What a page's scripts need to know of a game in order to mount its board."""

from django.templatetags.static import static

from gamehall.coaching.judging import can_be_judged
from gamehall.game import RealtimeGame, TurnGame
from gamehall.offer import Offer
from rooms.rules.plain import PLAIN


def board_data(offer: Offer | None, plain_title: str = "") -> dict[str, object]:
    """A game with no `board.js` gets a standard board. So does a plain room, which never shows one."""
    shown = offer or Offer(PLAIN, "plain", plain_title, "")
    game = shown.game
    fields = set(getattr(game.view_type, "__struct_fields__", ()))
    looks_like_cards = {"hand", "counts"} <= fields and not fields.isdisjoint({"trick", "last_play"})
    is_on_card_table = game.is_card_game or looks_like_cards
    standard = "cards/board" if is_on_card_table else "table/plain_board"
    return {
        "id": game.id,
        "title": str(shown.title),
        "script": shown.static("board.js") or static(f"{standard}.js"),
        "style": shown.static("board.css") or static(f"{standard}.css"),
        "isPlain": offer is None,
        "isOnCardTable": is_on_card_table,
        "hasTricks": "trick" in fields,
        "hasBots": game.has_bots,
        "hasCoach": can_be_judged(game),
        "hasTurns": isinstance(game, TurnGame),
        "isRealtime": isinstance(game, RealtimeGame),
        "stats": [(key, str(heading)) for key, heading in shown.stats],
        "teamNames": {team: str(name) for team, name in shown.team_names.items()},
        "sideNames": {side: str(name) for side, name in shown.side_names.items()},
    }
