"""A sitting whose every change is stored as a server stores it, so that it leaves records behind."""

import secrets

from accounts.models import User
from rooms.live import store
from rooms.rules.ids import new_id
from rooms.rules.table import Seat
from tests.harness.sitting import Sitting


def user_named(name):
    return User.objects.named(name) or User.objects.create_user(name)


class RecordedSitting(Sitting):
    """Players are usernames. One that does not exist yet is registered."""

    def __init__(self, game, *names, seed=None, **options):
        self.ids = {}
        super().__init__(game, *names, seed=secrets.randbits(32) if seed is None else seed, **options)

    def send(self, seat, command, **order):
        return super().send(self.ids.get(seat, seat), command, **order)

    def connect(self, name):
        return super().connect(self.ids.get(name, name))

    def drop(self, *names):
        return super().drop(*(self.ids.get(name, name) for name in names))

    def _seat(self, name):
        user = user_named(name)
        self.ids[name] = new_id(self.rng)
        return Seat(self.ids[name], user.username, user.name, user.pk, user.alias, user.is_guest)

    def _adopt(self, draft):
        if draft.entries:
            assert store.save([store.Commit(draft)]) == [None]
        return super()._adopt(draft)
