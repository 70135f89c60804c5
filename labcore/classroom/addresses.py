"""The addresses at which learners can reach this machine, read from its own interfaces. No host is contacted."""

import ipaddress
import socket

import psutil

ADDRESS_VARIABLE = "LAB_CLASS_ADDRESS"  # set by `serve --classroom`, unless the host has set it
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "bridge", "vethernet")


def addresses_to_share(host: str, port: int, scheme: str = "http") -> list[str]:
    """The likeliest first."""
    hosts = (_own_addresses() or ["127.0.0.1"]) if host in ("0.0.0.0", "::") else [host]
    return [f"{scheme}://[{name}]:{port}" if ":" in name else f"{scheme}://{name}:{port}" for name in hosts]


def _own_addresses() -> list[str]:
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), ipaddress.IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    ranked = sorted(found, key=lambda pair: (pair[0], pair[1].is_link_local))
    return [str(address) for _, address in ranked if not address.is_loopback]
