"""A bot for classic Dou Dizhu: gamehall-bot examples/bot.py --bots landlord"""

from gamehall_client import Move, State


def choose(state: State, legal: list[Move]) -> Move:
    if state["view"]["phase"] == "bidding":
        is_strong = sum(card["value"] >= 14 for card in state["view"]["hand"]) >= 5  # aces and better
        return max(legal, key=lambda move: move["points"] if is_strong else -move["points"])
    plays = [move for move in legal if move["kind"] == "play"]
    return min(plays, key=lambda play: (play["cards"][0]["value"], -len(play["cards"])), default=legal[0])
