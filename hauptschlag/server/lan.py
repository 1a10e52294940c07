"""The address at which the hall's phones reach this computer."""

import io
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr
import segno

# Adapters of containers, virtual machines and VPNs, which no phone in the hall can reach.
VIRTUAL = (
    *("br-", "docker", "lxc", "lxd", "podman", "veth", "virbr"),
    *("hyper-v", "vbox", "virtualbox", "vmnet", "vmware"),
    *("tailscale", "tap", "tun", "utun", "wg", "wireguard", "zt"),
)
WHITE_ON_BLACK = "\033[97;40m{}\033[0m"


def addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """The adapters' IPv4 addresses, the likeliest to be the hall's first."""
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL), IPv4Address(ip.ip))
        for adapter in adapters
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    ranked = sorted(
        (virtual, not address.is_private, not str(address).startswith("192.168."), str(address))
        for virtual, address in found
        if not address.is_loopback and not address.is_link_local
    )
    return [address for *_rank, address in ranked]


def qr_code(url: str, *, encoding: str, colours: bool) -> str:
    """The address as a QR code, in characters that a terminal with this encoding has."""
    try:
        "▀▄█".encode(encoding)
    except UnicodeEncodeError:
        compact = False
    else:
        compact = True
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, border=2, compact=compact)
    # The drawing is meant for a dark terminal, and older phones cannot read its negative.
    style = WHITE_ON_BLACK if colours else "{}"
    return "\n".join(style.format(line) for line in drawing.getvalue().splitlines())
