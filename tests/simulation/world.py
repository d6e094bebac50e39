"""Time, processes and threads, all made up and run one step at a time, so that a seed decides everything."""

import asyncio
import heapq
import random
import time
from datetime import datetime
from functools import partial
from itertools import count

from django.utils import timezone
from greenlet import getcurrent, greenlet

EPOCH = 1_800_000_000


class World:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.now = 0.0
        self.current = None
        """The process that is running. Between steps there is none."""
        self.scheduler = getcurrent()
        self._steps, self._order = [], count()
        self._take_over_clocks_and_luck(random.Random(self.rng.random()))

    def later(self, seconds, step, process=None):
        heapq.heappush(self._steps, (self.now + max(0, seconds), next(self._order), process, step))

    def latency(self):
        return self.rng.expovariate(1000)

    def run(self, seconds, until=lambda: False):
        end = self.now + seconds
        while self._steps and self._steps[0][0] <= end:
            self.now, _, self.current, step = heapq.heappop(self._steps)
            if self.current is None:
                step()
            else:
                self.current.take(step)
            self.current = None
            if until():
                return
        self.now = end

    def sleep(self, seconds):
        """On a process's thread: let everything else run meanwhile."""
        self.later(seconds, getcurrent().switch, self.current)
        self.scheduler.switch()

    def _take_over_clocks_and_luck(self, luck):
        world = self

        class Clock(datetime):
            @classmethod
            def now(cls, tz=None):
                return datetime.fromtimestamp(EPOCH + world.now, tz)

        timezone.datetime = Clock
        time.monotonic = lambda: self.now
        time.time = lambda: EPOCH + self.now
        time.time_ns = lambda: round((EPOCH + self.now) * 1e6) * 1000
        random._urandom = luck.randbytes  # the source of `secrets` and of every SystemRandom


class Process(asyncio.BaseEventLoop):
    """An event loop with its threads. Its steps wait while it is paused, and a crash is a pause for good."""

    def __init__(self, world):
        self.world = world
        self._pauses = 0
        self._held = []
        super().__init__()

    def take(self, step):
        if self._pauses:
            self._held.append(step)
        else:
            self.enter()
            step()

    def enter(self):
        """Put in place whatever a real process would keep in its own globals."""

    def pause(self):
        self._pauses += 1

    def resume(self):
        self._pauses -= 1
        held, self._held = self._held, []
        for step in held:
            self.world.later(0, step, self)

    def start_thread(self, function, after=0):
        thread = greenlet(function, self.world.scheduler)
        self.world.later(after, thread.switch, self)
        return thread

    def wait_for(self, work, *arguments):
        """On one of its threads: run a coroutine function on its loop."""
        task, thread = self.create_task(work(*arguments)), getcurrent()
        task.add_done_callback(lambda _: self.world.later(0, thread.switch, self))
        self.world.scheduler.switch()
        return task.result()

    # What asyncio calls

    def is_running(self):
        return True

    def call_at(self, when, callback, *arguments, context=None):
        handle = asyncio.TimerHandle(when, callback, arguments, self, context)
        self.world.later(when - self.world.now, partial(self._run, handle), self)
        return handle

    def call_soon(self, callback, *arguments, context=None):
        return self.call_at(self.world.now, callback, *arguments, context=context)

    call_soon_threadsafe = call_soon

    def run_in_executor(self, executor, function, *arguments):
        future = self.create_future()

        def work():
            try:
                settle = partial(future.set_result, function(*arguments))
            except Exception as error:
                settle = partial(future.set_exception, error)
            self.call_later(self.world.latency(), lambda: future.done() or settle())

        self.start_thread(work, after=self.world.latency())
        return future

    def _run(self, handle):
        if not handle.cancelled():
            asyncio._set_running_loop(self)
            handle._run()
            asyncio._set_running_loop(None)


class Threading:
    """As much of the `threading` module as the heartbeat uses."""

    def __init__(self, world):
        class Thread:
            def __init__(self, target, **_):
                self._target = target

            def start(self):
                self._greenlet = world.current.start_thread(self._target)

            def is_alive(self):
                return not self._greenlet.dead

        class Event(asyncio.Event):
            def wait(self, seconds):
                if not self.is_set():
                    world.sleep(seconds)
                return self.is_set()

        self.Thread, self.Event = Thread, Event
