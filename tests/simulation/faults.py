"""What goes wrong in a simulation. Each fault mends itself after a while, and they overlap."""

from collections import Counter

from django.db import OperationalError

from gamehall.refusal import Refusal

LONGEST_SECONDS = 12
WEIGHTS = {
    "crash": 2,
    "crash_at_a_commit": 2,
    "pause": 2,
    "drain": 1,
    "lost_messages": 3,
    "late_messages": 3,
    "repeated_messages": 3,
    "redis_away": 1,
    "subscriptions_cut": 1,
    "database_away": 1,
    "unknown_commit": 4,
    "dropped_sockets": 3,
    "full_worker": 1,
}


class Faults:
    def __init__(self, cluster):
        self.struck = Counter()
        self._cluster, self._world, self._rng = cluster, cluster.world, cluster.world.rng

    def strike(self):
        if workers := self._cluster.listening:
            [name] = self._rng.choices(list(WEIGHTS), WEIGHTS.values())
            self.struck[name] += 1
            getattr(self, name)(self._rng.choice(workers))

    def crash(self, worker):
        self._cluster.kill(worker)

    def crash_at_a_commit(self, worker):
        self._at_next_write(worker, lambda: self._cluster.kill(worker))

    def pause(self, worker):
        worker.pause()
        self._after_a_while(worker.resume)

    def drain(self, worker):
        self._cluster.drain(worker)

    def lost_messages(self, _):
        self._count_for_a_while(self._cluster.redis.mishaps, ["lost"])

    def late_messages(self, _):
        self._count_for_a_while(self._cluster.redis.mishaps, ["late"])

    def repeated_messages(self, _):
        self._count_for_a_while(self._cluster.redis.mishaps, ["repeated"])

    def redis_away(self, worker):
        self._count_for_a_while(self._cluster.redis.outages, self._one_or_all(worker))

    def subscriptions_cut(self, worker):
        affected = self._one_or_all(worker)
        self._cluster.redis.disconnect(lambda link: link.process in affected)

    def database_away(self, worker):
        self._count_for_a_while(self._cluster.store.outages, self._one_or_all(worker))

    def unknown_commit(self, worker):
        self._at_next_write(worker, lambda: None)

    def dropped_sockets(self, worker):
        lines = list(worker.lines)
        for line in self._rng.sample(lines, self._rng.randint(bool(lines), len(lines))):
            line.cut(is_silent=self._rng.random() < 0.3)

    def full_worker(self, worker):
        worker.hub.set_embargo("capacity", Refusal("capacity", "the hall is full"))
        self._after_a_while(lambda: worker.hub.set_embargo("capacity", None))

    def _at_next_write(self, worker, then):
        """The write may be stored or not, and the worker is not told which."""

        def trap(commit):
            if self._rng.random() < 0.7:
                commit()
            then()
            raise OperationalError("the connection was lost")

        self._cluster.store.traps[worker].append(trap)

    def _one_or_all(self, worker):
        return self._rng.choice([[worker], list(self._cluster.workers)])

    def _count_for_a_while(self, counter, keys):
        counter.update(keys)
        self._after_a_while(lambda: counter.subtract(keys))

    def _after_a_while(self, mend):
        self._world.later(LONGEST_SECONDS * self._rng.random() ** 2, mend)
