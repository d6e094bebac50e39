"""Store rooms whose hosts have gone, as the checkout in the working directory would. It is quicker than REST.

python benchmarks/load/idle_rooms.py COUNT
"""

# ruff: noqa: PLC0415 (the product cannot be imported before Django is set up)

import os
import sys
from pathlib import Path

import django


def store(count):
    from django.db import transaction

    from accounts.models import User
    from gamehall.table import Settings
    from rooms import actions, catalog
    from rooms.live import clock, store
    from rooms.rules import opening

    game = catalog.game_for("doudizhu")
    size, options = game.configure({}, None, None)
    with transaction.atomic():
        hosts = [User.objects.create_user(f"idle{number}", is_guest=True) for number in range(count)]
        drafts = [
            opening.open_room(
                game,
                Settings(game.id, "Idle", f"I{host.pk:05}", *size),
                options,
                actions.new_seat(host),
                now=clock.now(),
                rng=clock.RNG,
            )
            for host in hosts
        ]
        store.write([store.Change(drafts)])


if __name__ == "__main__":
    sys.path[0] = str(Path.cwd())
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    store(int(sys.argv[1]))
