"""`gamehall solve 3455KK 345522`."""

from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from cards.doudizhu import notation, solver
from gamehall.refusal import Refusal


class Command(BaseCommand):
    help = (
        "Say who wins a Dou Dizhu endgame with both hands open, and with which move. "
        "Cards are 3 to 9, T or 10, J, Q, K, A, 2, B (small joker), R (big joker) and S (Super)."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "mover", help="the hand that moves first, such as 3455KK; quote it if it has spaces"
        )
        parser.add_argument("opponent", help="the other hand")
        parser.add_argument(
            "--to-beat", default="", metavar="CARDS", help="what the opponent has just played"
        )
        parser.add_argument("--trios", action="store_true", help="allow a trio alone or with a pair")
        parser.add_argument(
            "--seconds", type=float, default=solver.SECONDS, help="when to give up (default %(default)s)"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        seconds = options["seconds"]
        if not seconds > 0:
            raise CommandError("--seconds must be above 0")
        try:
            position = notation.read_position(
                options["mover"], options["opponent"], options["to_beat"], options["trios"]
            )
        except Refusal as refusal:
            raise CommandError(refusal.message) from None
        verdict = solver.solve(position, seconds)
        if verdict.winner is None:
            raise CommandError(f"undecided after {seconds:g} seconds: allow more with --seconds")
        mover, opponent = notation.write(position.mover), notation.write(position.opponent)
        if verdict.move is None:
            self.stdout.write(f"The opponent ({opponent}) wins, whatever the mover ({mover}) does.")
        else:
            self.stdout.write(f"The mover ({mover}) wins. Winning move: {notation.write_move(verdict.move)}")
