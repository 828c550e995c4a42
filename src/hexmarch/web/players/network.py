"""This machine's addresses on the local network. Finding them sends nothing."""

import os
from ipaddress import IPv4Address

import ifaddr


def lan_addresses() -> list[str]:
    """The likeliest first. `HEXMARCH_ADDRESS` names the one to use in place of them."""
    if chosen := os.environ.get("HEXMARCH_ADDRESS"):
        return [chosen]
    found = {IPv4Address(x.ip) for card in ifaddr.get_adapters() for x in card.ips if x.is_IPv4}
    usable = (ip for ip in found if not (ip.is_loopback or ip.is_link_local))
    return [str(ip) for ip in sorted(usable, key=_unlikeliness)]


def _unlikeliness(ip: IPv4Address) -> tuple[bool, int, IPv4Address]:
    """Home routers give out 192.168 or 10. Containers and tunnels tend to take the rest."""
    return ip.is_global, {192: 0, 10: 1}.get(ip.packed[0], 2), ip
