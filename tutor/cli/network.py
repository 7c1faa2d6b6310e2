"""This computer's addresses on its networks, as the system lists them. Nothing is sent."""

import re
from ipaddress import IPv4Address

import ifaddr

# Containers, virtual machines and VPNs have networks that no phone in the room is on.
_VIRTUAL = re.compile(
    r"^(br-|docker|podman|lx[cd]|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt|tailscale)|virtual|vpn",
    re.IGNORECASE,
)


def room_addresses(port: int) -> list[str]:
    """The site's addresses on this port, with the likeliest to reach the room first."""
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return []
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), IPv4Address(entry.ip))
        for adapter in adapters
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    ]
    found.sort(key=lambda pair: (pair[0], not pair[1].is_private))
    return [f"http://{ip}:{port}" for _, ip in found if not (ip.is_loopback or ip.is_link_local)]
