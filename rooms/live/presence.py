"""Which socket speaks for each seat of one room."""


class Presence:
    def __init__(self, own_protocol: str) -> None:
        self._own_protocol = own_protocol
        self._links: dict[tuple[str, str], str] = {}

    def online(self) -> set[str]:
        """The seats that have a socket on their game's own protocol."""
        return {seat for seat, protocol in self._links if protocol == self._own_protocol}

    def online_with(self, seat: str, protocol: str) -> set[str]:
        """Those that would have one, if this socket were attached."""
        return self.online() | ({seat} if protocol == self._own_protocol else set())

    def attach(self, seat: str, protocol: str, link: str) -> str | None:
        """Returns the older link that this one replaces."""
        older = self._links.get((seat, protocol))
        self._links[seat, protocol] = link
        return older if older != link else None

    def detach(self, link: str) -> None:
        self._links = {place: held for place, held in self._links.items() if held != link}
