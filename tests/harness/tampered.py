"""`manage.py` with parts of the server changed from outside, as TAMPERING lists them.

The product has no switch for any of this.
"""

# ruff: noqa: PLC0415 (the product cannot be imported before Django is set up)

import os
import signal
import sys
from pathlib import Path

import django
from msgspec.structs import replace


def quick_clocks():
    """Every wait at 40%, for runs that must be short."""
    from rooms.cluster import timing

    for name in ("BEAT", "LEASE", "LEASE_VALID", "OVERDUE", "SWEEP", "RETRY"):
        setattr(timing, f"{name}_SECONDS", getattr(timing, f"{name}_SECONDS") * 0.4)


def endless_leases():
    """No stall makes a worker give up its rooms."""
    from rooms.cluster import timing

    timing.LEASE_SECONDS, timing.LEASE_VALID_SECONDS = 3600, 3000


def patient_stop():
    from club.notices import unsent
    from hosting.server import lifecycle

    unsent.STOP_SECONDS = lifecycle.DRAIN_SECONDS - 1


def another_release():
    """Its static files get another version."""
    django.__version__ += ".1"


def no_delayed_jobs():
    from rooms import hooks

    hooks.jobs[:] = [(seconds, job, 0) for seconds, job, _ in hooks.jobs]


def full_on_a_signal():
    """After SIGUSR1, the event loop seems late for good."""
    from hosting.admission import Governor

    signal.signal(
        signal.SIGUSR1, lambda *_: setattr(Governor, "note", lambda it, *_: setattr(it, "is_full", True))
    )


def lossy_bus():
    """Messages of the kinds that the file LOSSES names are dropped."""
    from rooms.cluster.bus import Bus

    queue, losses = Bus._queue, Path(os.environ["LOSSES"])

    def lossy(bus, to, message):
        if type(message).__name__ not in losses.read_text().split():
            queue(bus, to, message)

    Bus._queue = lossy


def no_lapse():
    """A worker never doubts its leases, so that only the fence in the database can stop it."""
    from rooms.cluster.heartbeat import Heartbeat

    Heartbeat.lease_is_valid = True
    Heartbeat._lapse = lambda _: None


def no_fence():
    from rooms.cluster import fence

    fence.hold_leases = lambda *_: None


def publish_first():
    """Save half a second after showing, as a server that writes behind does."""
    from rooms.cluster.owned_room import OwnedRoom
    from rooms.live.tasks import call_later

    commit, waiting = OwnedRoom.commit, {}

    def at_once(room, change, done):
        (draft,) = change.drafts
        is_seating = len(draft.table.seats) != len(draft.before.seats)  # its row is read straight back
        waiting.setdefault(room, []).append((change, done if is_seating else lambda _: None))
        call_later(0.5, lambda: commit(room, *waiting[room].pop(0)))
        if not is_seating:
            done(None)

    OwnedRoom.commit = at_once


def no_check_for_repeats():
    from rooms.rules import orders

    orders.is_repeat = lambda *_: False


def first_hand_for_all():
    from rooms.sockets import state

    for_seat = state.for_seat
    state.for_seat = lambda game, table, shared, seat: replace(
        for_seat(game, table, shared, table.seats[0].id), you=for_seat(game, table, shared, seat).you
    )


def a_seed_for_each_table():
    from club.parties import rounds

    open_table = rounds._open_table
    rounds._open_table = lambda plan, number, people, seed: open_table(plan, number, people, seed * number)


def finished_tables_on_show():
    from club.parties import secrecy
    from rooms import party_members

    secrecy.is_hidden = party_members._is_hidden = lambda _: False


if __name__ == "__main__":
    from django.core.management import execute_from_command_line

    sys.path[0] = str(Path(__file__).parents[2])
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    os.environ["PGAPPNAME"] = str(os.getpid())  # so that the database can tell who writes
    wanted = os.environ["TAMPERING"].split()
    if "quick_clocks" in wanted:  # before anything reads them
        globals()[wanted.pop(wanted.index("quick_clocks"))]()
    django.setup()
    for name in wanted:
        globals()[name]()
    execute_from_command_line()
