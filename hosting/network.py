"""This machine's own names and addresses, read from its interfaces without sending anything."""

import socket
from ipaddress import IPv4Address, IPv6Address

import ifaddr

# Containers, virtual machines and tunnels have addresses that a phone in the room cannot reach.
VIRTUAL_INTERFACES = (
    "br-",
    "bridge",
    "docker",
    "tailscale",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "vmnet",
    "wg",
)


def own_names() -> list[str]:
    """Everything that a browser may call this machine in a Host header."""
    name = socket.gethostname().lower()
    addresses = [
        ip.ip if isinstance(ip.ip, str) else f"[{ip.ip[0]}]"
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    ]
    everywhere = "0.0.0.0"  # noqa: S104 (people paste the host they gave into the address bar)
    return [".localhost", "127.0.0.1", "[::1]", everywhere, name, f"{name.split('.')[0]}.local", *addresses]


def network_address(listening: IPv4Address | IPv6Address) -> str | None:
    """Where other devices find a server that listens on this address, or None if they cannot."""
    if listening.is_loopback:
        return None
    if not listening.is_unspecified:
        return f"[{listening}]" if listening.version == 6 else str(listening)
    candidates = [
        (adapter.nice_name.lower().startswith(VIRTUAL_INTERFACES), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return min(candidates)[-1] if candidates else None
