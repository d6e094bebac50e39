"""A cluster of the product's own hubs, each in a made-up process."""

from functools import partial
from types import SimpleNamespace

from cards.landlord.bot import playing
from club import jobs
from club.parties import audience
from rooms.cluster import bus, heartbeat
from rooms.cluster.router import ClusterRouter
from rooms.live import blocking, hub, runtime, searches
from tests.simulation.redis import Redis
from tests.simulation.world import Process, Threading

SIZE = 3
_PER_PROCESS = ((audience, "_by_party"), (audience, "_by_peer"), (jobs, "_last_announcement"))


class Worker(Process):
    def __init__(self, world):
        super().__init__(world)
        self.hub = None
        self.is_listening = False
        self.lines = {}
        """Its clients' open connections."""
        self._globals = [(module, name, type(getattr(module, name))()) for module, name in _PER_PROCESS]
        self._starting = self.create_task(self._start())

    def enter(self):
        runtime.use(self.hub)
        for each in self._globals:
            setattr(*each)

    async def _start(self):
        self.hub = hub.Hub(ClusterRouter)
        self.enter()
        await self.hub.start()
        self.is_listening = True


class Cluster:
    def __init__(self, world, store):
        self.world, self.store, self.redis = world, store, Redis(world)
        hub.os = hub.socket = SimpleNamespace(getpid=lambda: 0, gethostname=lambda: "worker")
        searches.ProcessPoolExecutor = lambda *_: None  # a bot thinks on a thread, like all that blocks
        playing.DEALS = 0  # the bot's strength is not on trial here
        bus.RedisLink = self.redis.link
        heartbeat.threading = Threading(world)
        blocking.async_to_sync = lambda work: partial(world.current.wait_for, work)
        self.workers, self.dead = [], []
        for _ in range(SIZE):
            self._launch()

    @property
    def listening(self):
        return [worker for worker in self.workers if worker.is_listening]

    def kill(self, worker):
        """Its connections close, and a new worker starts in a few seconds."""
        if worker in self.workers:
            self.workers.remove(worker)
            self.dead.append(worker)
            worker.pause()
            self.redis.disconnect(lambda link: link.process is worker)
            for line in list(worker.lines):
                line.cut()
            self.world.later(self.world.rng.uniform(1, 5), self._launch)

    def drain(self, worker):
        worker.is_listening = False
        worker.create_task(worker.hub.stop()).add_done_callback(lambda _: self.kill(worker))

    def _launch(self):
        self.workers.append(worker := Worker(self.world))
        # As in a real process, a start that fails ends it.
        worker._starting.add_done_callback(lambda starting: starting.exception() and self.kill(worker))
