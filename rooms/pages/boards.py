"""What a page's scripts need to know of a game in order to mount its board."""

from django.templatetags.static import static

from gamehall.game import RealtimeGame, TurnGame
from gamehall.offer import Offer
from rooms.rules.plain import PLAIN


def board_data(offer: Offer | None, plain_title: str = "") -> dict[str, object]:
    """A game with no `board.js` gets the plain board. So does a plain room, which never shows one."""
    shown = offer or Offer(PLAIN, "plain", plain_title, "")
    game = shown.game
    return {
        "id": game.id,
        "title": str(shown.title),
        "script": shown.static("board.js") or static("table/plain_board.js"),
        "style": shown.static("board.css") or static("table/plain_board.css"),
        "isPlain": offer is None,
        "hasBots": game.has_bots,
        "hasTurns": isinstance(game, TurnGame),
        "isRealtime": isinstance(game, RealtimeGame),
        "stats": [(key, str(heading)) for key, heading in shown.stats],
        "teamNames": {team: str(name) for team, name in shown.team_names.items()},
        "sideNames": {side: str(name) for side, name in shown.side_names.items()},
    }
