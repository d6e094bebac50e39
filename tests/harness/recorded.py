"""Sittings whose every change is stored as a server stores it, so that they leave records behind."""

import secrets

from accounts.models import User
from arena.gestures import Shoot
from gamehall.game import RealtimeGame
from gamehall.refusal import Refusal
from gamehall.table import Seat
from gamehall.testing.sitting import Sitting
from matches.models import Match
from rooms import catalog
from rooms.live import clock, store, transactions
from rooms.rules.commands import AddBot, Assign, Leave, Ready, Start
from rooms.rules.ids import new_id, new_invite_code

GAMES = ("doudizhu", "arena", "HOBULHO")
FOUR = ("ana", "ben", "cho", "dev")
SHORT = {"map": "open", "roundsToWin": 1, "roundSeconds": 4, "prepSeconds": 0, "intermissionSeconds": 0}


def user_named(name):
    return User.objects.named(name) or User.objects.create_user(name)


class RecordedSitting(Sitting):
    """Players are usernames, and one that does not exist yet is registered."""

    def __init__(self, game_id, *names, bots=0, seed=None, **options):
        self.ids, self.motion = {}, None
        game = catalog.game_for(game_id)
        options = (SHORT if game.teams else {}) | {"now": clock.now(), "most": len(names) + bots} | options
        super().__init__(game, *names, seed=secrets.randbits(32) if seed is None else seed, **options)
        for _ in range(bots):
            self.send(self.table.host, AddBot())

    @property
    def match(self):
        return Match.objects.get(id=self.table.current.id)

    def send(self, seat, command, **order):
        return super().send(self.ids.get(seat, seat), command, **order)

    def connect(self, name):
        return super().connect(self.ids.get(name, name))

    def drop(self, *names):
        return super().drop(*(self.ids.get(name, name) for name in names))

    def start(self):
        """In a team game, the first two seats face the last two."""
        table = self.table
        for seat, team in zip(table.seats, sorted(self.game.teams * 2), strict=False):
            self.send(table.host, Assign(seat.id, team))
        if self.game.starts_when_ready:
            for seat in table.humans:
                self.send(seat.id, Ready(True))
        else:
            self.send(table.host, Start())
        return self

    def step(self):
        """One move of a card game, or a quarter of a second in the arena, in which somebody may fire."""
        if self.motion is None:
            self.now += 1500
            self.send(self.game.turn(self.play).seat, self.game.on_timeout(self.table, self.rng))
            return
        for _ in range(5):
            self.wait(self.game.tick_ms / 1000)
            if self.table.playing:
                self._carry_out(lambda: self.motion.tick(self.table, self.now))
        if self.table.playing:
            shooter, target = self.rng.sample(self.play.fighters, 2)
            shot = Shoot.toward(shooter.pose.heading_to(target.pose))
            if not self.table.on_autopilot(shooter.seat):
                self._carry_out(lambda: self.motion.handle(self.table, shooter.seat, shot, self.now))

    def finish(self):
        while self.table.playing:
            self.step()
        return self

    def disperse(self):
        while not self.table.closed:
            self.send(self.table.humans[0].id, Leave())
        return self

    def crash(self, seconds):
        self.motion = None
        super().crash(seconds)

    def _carry_out(self, react):
        try:
            for order in react().orders:
                self.send(order.seat, order.command)
        except Refusal as refusal:
            if refusal.code not in ("wrong_state", "room_not_found", "not_member"):
                raise

    def _invite_code(self):
        return new_invite_code(self.rng)

    def _seat(self, name):
        user = user_named(name)
        self.ids[name] = new_id(self.rng)
        return Seat(self.ids[name], user.username, user.name, user.pk, user.alias, user.is_guest)

    def _adopt(self, draft):
        if draft.entries:
            draft.password_hash = "hash" if draft.table.settings.locked else None
            assert transactions.save([store.Change([draft])]) == [None]
        caused = super()._adopt(draft)
        if self.motion:
            self.motion.follow(self.table, draft.entries)
        elif self.table.playing and isinstance(self.game, RealtimeGame):
            self.motion = self.game.motion(self.table, self.now, self.rng)
        return caused


def played(game_id, *names, **options):
    """A whole match, after which everyone goes home."""
    return RecordedSitting(game_id, *names, **options).start().finish().disperse().match
