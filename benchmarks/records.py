"""Time every record page and admin list at 10,000 and 100,000 matches: python -m benchmarks.records.

One real match of each game is played, and its rows are copied by SQL. The figure is this process's CPU time
for one request, SQLite's work included, and the best of several, so that a busy machine matters little.
"""

# ruff: noqa: PLC0415 (Django is set up only once the throwaway data directory exists)

import os
import sys
import tempfile
import time

import django

SIZES = (10_000, 100_000)
RUNS = 5
LIMIT_MS = 200
MATCHES_A_USER = 10
OPEN_ROOMS = 100
JOURNALS_ONE_IN = 20


def copy_rows(model, source, **changed):
    """Insert a copy of each row ``t`` of the join ``source``, with some columns replaced by SQL."""
    columns = [
        field.column
        for field in model._meta.concrete_fields
        if field.column in changed or field is not model._meta.auto_field
    ]
    values = ", ".join(changed.get(column, f't."{column}"') for column in columns)
    names = ", ".join(f'"{column}"' for column in columns)
    table = model._meta.db_table
    with django.db.connection.cursor() as cursor:
        cursor.execute(f"INSERT INTO {table} ({names}) SELECT {values} FROM {source.format(table)}")


def grow(originals, start, end):
    """Matches of the last 30 days, a tenth of them locked, and a seventh played by user 1."""
    from accounts.models import User
    from matches.models import Career, Match, Player, Round
    from rooms.models import JournalEntry, Room

    def numbers(low, high):
        series = f"WITH RECURSIVE n(i) AS (SELECT {low} UNION ALL SELECT i + 1 FROM n WHERE i < {high - 1})"
        return f"({series} SELECT i FROM n) n CROSS JOIN {{}} t"

    people = numbers(100 + start // MATCHES_A_USER, 100 + end // MATCHES_A_USER)
    name = "'player' || i"
    copy_rows(User, f"{people} WHERE t.id = 1", id="i", username=name, username_key=name, name=name)
    copy_rows(Career, f"{people} WHERE t.user_id = 1", user_id="i", rating="1000 + abs(random() % 1000)")

    key, when = "printf('%016x', i * 2654435761 % 4294967296)", "'now', -(i * 7919 % 2592000) || ' seconds'"
    match = {"started_at": f"datetime({when})", "is_locked": "i % 10 = 0"}
    user = f"IIF(position = 0 AND i % 7 = 0, 1, 100 + (i * 31 + position) % {end // MATCHES_A_USER})"
    closed = f"IIF(i < {OPEN_ROOMS}, NULL, t.closed_at)"
    for turn, original in enumerate(originals):
        copies = f"{numbers(start, end)} WHERE i % {len(originals)} = {turn} AND"
        of_room, of_match = f"'{original.room_id}'", f"'{original.id}'"
        room = {"invite_code": "i", "created_at": match["started_at"], "closed_at": closed}
        copy_rows(Room, f"{copies} t.id = {of_room}", id=key, **room)
        copy_rows(Match, f"{copies} t.id = {of_match}", id=key, room_id=key, day=f"date({when})", **match)
        copy_rows(Player, f"{copies} match_id = {of_match}", match_id=key, user_id=user, **match)
        copy_rows(Round, f"{copies} match_id = {of_match}", match_id=key)
        copy_rows(JournalEntry, f"{copies} i % {JOURNALS_ONE_IN} = 0 AND room_id = {of_room}", room_id=key)


def visits(originals):
    """Who asks, and for what."""
    pages = ["/leaderboard", "/leaderboard?page=40", "/matches", "/matches?page=400", "/players/ana"]
    pages += ["/api/matches", "/api/matches?gameId=arena", "/api/matches?username=ana", "/api/leaderboard"]
    pages += ["/api/players/ana", f"/matches/{originals[1].id}"]
    pages += [f"/matches/{match.id}/replay" for match in originals]
    lists = ["", "matches/match/", "matches/match/?game=arena", "matches/match/?outcome__exact=won"]
    lists += [f"matches/match/?q={term}" for term in ("ana", "player999", "arena", originals[0].id)]
    lists += [f"matches/match/?q={originals[0].day}", f"matches/match/{originals[1].id}/change/"]
    lists += ["rooms/room/", "rooms/room/?status=closed", "rooms/seat/", "accounts/user/"]
    return [("ben", path) for path in pages] + [("root", f"/admin/{path}") for path in lists]


def best_ms(client, path):
    times = []
    for _ in range(RUNS):
        started = time.process_time()
        assert client.get(path).status_code == 200, path
        times.append(1000 * (time.process_time() - started))
    return min(times)


def main():
    from django.core.management import call_command
    from django.test import Client

    from accounts.models import User
    from tests.harness.recorded import FOUR, played

    call_command("migrate", verbosity=0)
    long_bout = {"roundsToWin": 3, "roundSeconds": 120}
    with django.db.transaction.atomic():
        games = {"doudizhu": {}, "arena": long_bout, "HOBULHO": {}}
        originals = [played(game, *FOUR, seed=game, **options) for game, options in games.items()]
    User.objects.create_superuser("root")
    clients = {name: Client(headers={"Host": "localhost"}) for name in ("ben", "root")}
    for name, client in clients.items():
        client.force_login(User.objects.named(name), "accounts.passwords.Backend")

    figures = {}
    for start, end in zip((0, *SIZES), SIZES, strict=False):
        with django.db.transaction.atomic():
            grow(originals, start, end)
        for who, path in visits(originals):
            figures.setdefault(path, []).append(best_ms(clients[who], path))

    for match in originals:
        print(f"{match.id}: {match.game_id}, {match.last_seq - match.first_seq + 1} steps")
    print(f"{'ms of CPU':52}{SIZES[0]:>9,}{SIZES[1]:>9,}   growth")
    for path, (small, large) in figures.items():
        print(f"{path:52}{small:9.0f}{large:9.0f}{large / small:9.1f}")
    return int(max(map(max, figures.values())) >= LIMIT_MS)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(DJANGO_SETTINGS_MODULE="config.settings", GAMEHALL_DATA_DIR=folder, DATABASE_URL="")
        django.setup()
        sys.exit(main())
