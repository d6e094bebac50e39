"""Time a season's page, reply and files at 200 people and 50 evenings: python -m benchmarks.seasons.

Everybody has played every evening, and the last one is still running, six rounds in. The figure is this
process's CPU time for one request, SQLite's work included, and the best of five.
"""

# ruff: noqa: PLC0415 (Django is set up only once the throwaway data directory exists)

import os
import sys
import tempfile
from datetime import timedelta
from random import Random

import django

from benchmarks.records import LIMIT_MS, best_ms

SIZES = ((20, 5), (20, 50), (200, 50))
ROUNDS, TABLE_SIZE = 6, 4


def grow(people, evenings):
    from django.utils import timezone

    from accounts.models import User
    from club.seasons.models import Evening, Player, Result, Season

    rng, key, now = Random(0), f"p{people}e{evenings}", timezone.now()
    users = [User.objects.create_user(f"{key}n{number}") for number in range(people)]
    season = Season.objects.create(id=key, name="Thursdays", organiser=users[0], best_of=evenings * 4 // 5)
    players = Player.objects.bulk_create(Player(season=season, user=user) for user in users)
    for weeks in range(evenings - 1, 0, -1):
        then = now - timedelta(weeks=weeks)
        evening = Evening.objects.create(season=season, starts_at=then, ended_at=then)
        points = [rng.randrange(ROUNDS * 1000) for _ in players]
        Result.objects.bulk_create(
            Result(evening=evening, player=player, points=each, is_champion=each == max(points))
            for player, each in zip(players, points, strict=True)
        )
    play_tonight(season, users, rng)
    return season


def play_tonight(season, users, rng):
    from club.parties.models import Member, Party, Place, Round, Table

    party = Party.objects.create(id=season.id, invite_code=season.id.upper(), name=season.name)
    season.evenings.create(starts_at=party.created_at, party=party)
    members = [Member.objects.create(party=party, user=user, name=user.name) for user in users]
    for number in range(1, ROUNDS + 1):
        played = Round.objects.create(party=party, number=number, game_id="hearts", seating="mixed", stage=0)
        rng.shuffle(members)
        for at in range(len(members) // TABLE_SIZE):
            room_id = f"{season.id}r{number}t{at}"
            table = Table.objects.create(room_id=room_id, round=played, number=at + 1, bots=0, is_over=True)
            Place.objects.bulk_create(
                Place(round=played, member=member, table=table, played=True, won=not seat)
                for seat, member in enumerate(members[at * TABLE_SIZE : (at + 1) * TABLE_SIZE])
            )


def main():
    from django.core.management import call_command
    from django.test import Client

    call_command("migrate", verbosity=0)
    paths = ("/seasons/{}", "/api/seasons/{}", "/seasons/{}/standings.csv", "/seasons/{}/calendar.ics")
    figures = {path: [] for path in paths}
    for size in SIZES:
        with django.db.transaction.atomic():
            season = grow(*size)
        client = Client(headers={"Host": "localhost"})
        client.force_login(season.organiser, "accounts.passwords.Backend")
        for path in paths:
            figures[path].append(best_ms(client, path.format(season.id)))
    print(
        f"{'ms of CPU, people x evenings':30}",
        *(f"{f'{people} x {evenings}':>9}" for people, evenings in SIZES),
    )
    for path, row in figures.items():
        print(f"{path.format('ID'):30}", *(f"{each:9.0f}" for each in row))
    return int(max(map(max, figures.values())) >= LIMIT_MS)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(DJANGO_SETTINGS_MODULE="config.settings", GAMEHALL_DATA_DIR=folder, DATABASE_URL="")
        django.setup()
        sys.exit(main())
