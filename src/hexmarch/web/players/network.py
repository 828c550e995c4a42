"""This machine's addresses on the local network. Finding them sends nothing."""

import os
import re
from ipaddress import IPv4Address

# Windows describes an adapter in words. Linux and macOS give only a short name, such as `wlan0`.
_VIRTUAL = re.compile(
    r"virtual|vethernet|vmware|vmnet|vbox|parallels|docker|loopback|bluetooth"
    r"|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx|anyconnect"
    r"|^(br-|bridge\d|virbr|lx[cd]br|incusbr|podman|cni|veth|vnic|u?tun|tap|wg|zt|ppp|ipsec|feth)",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"wi-?fi|wireless|802\.11|^wl", re.IGNORECASE)


def lan_addresses() -> dict[str, str]:
    """Each with its network's name, and first those where phones are likeliest to be.

    `HEXMARCH_ADDRESS` names one in place of them.
    """
    if chosen := os.environ.get("HEXMARCH_ADDRESS"):
        return {chosen: "Chosen"}
    import ifaddr

    found = [
        (IPv4Address(entry.ip), (adapter.nice_name, entry.nice_name))
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if entry.is_IPv4
    ]
    found.sort(key=lambda pair: _unlikeliness(*pair))
    return {
        str(ip): _network_name(names)
        for ip, names in found
        if not (ip.is_loopback or ip.is_link_local)
    }


def _network_name(names: tuple[str, str]) -> str:
    if any(map(_VIRTUAL.search, names)):
        return f"{names[1]} (virtual)"
    return "Wi-Fi" if any(map(_WIRELESS.search, names)) else names[1]


def _unlikeliness(ip: IPv4Address, names: tuple[str, str]) -> tuple[int, ...]:
    return (
        any(map(_VIRTUAL.search, names)),
        ip.is_global,
        # A router keeps .1 for itself, so a computer that has it made that network up.
        ip.packed[-1] == 1,
        not any(map(_WIRELESS.search, names)),
        # Home routers give out 192.168 or 10. Containers and tunnels tend to take the rest.
        {192: 0, 10: 1}.get(ip.packed[0], 2),
        int(ip),
    )
