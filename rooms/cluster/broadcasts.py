"""Carries topics' messages to every worker, and notices when one was lost on the way."""

from rooms.cluster.bus import Bus
from rooms.cluster.messages import Published, Pulse
from rooms.live.topics import Topics


class Broadcasts:
    def __init__(self, bus: Bus, topics: Topics) -> None:
        self._bus = bus
        self._topics = topics
        self._sent = 0
        self._heard: dict[str, int] = {}

    def send(self, topic: str, data: object) -> None:
        self._sent += 1
        self._bus.broadcast(Published(self._sent, topic, data))

    def pulse(self, has_room: bool) -> None:
        self._bus.broadcast(Pulse(self._sent, has_room))

    def take(self, sender: str, message: Published | Pulse) -> None:
        is_news = isinstance(message, Published)
        latest = message.number if isinstance(message, Published) else message.published
        has_gap = latest != self._heard.get(sender, 0) + is_news
        self._heard[sender] = latest
        if isinstance(message, Published):
            self._topics.deliver(message.topic, message.data)
        if has_gap:
            self._topics.report_loss()
