"""The puzzles app's start-up."""

from django.apps import AppConfig


class PuzzlesConfig(AppConfig):
    name = "matches.puzzles"

    def ready(self) -> None:
        from cards.doudizhu.game import GAME  # noqa: PLC0415 (the models must be loaded first)
        from matches import replays  # noqa: PLC0415
        from matches.coach import working  # noqa: PLC0415
        from matches.puzzles import marks  # noqa: PLC0415

        replays.MARKERS[GAME.id] = marks.for_replay
        working.MARKERS[GAME.id] = marks.for_review
