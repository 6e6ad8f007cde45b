"""Which address of this computer a phone can reach. Nothing is sent to find out."""

import socket
from collections.abc import Iterable
from ipaddress import IPv4Address
from typing import NamedTuple

import psutil

from diaz_assist.errors import BadInput, Failure
from diaz_assist.page.words import say

LOOPBACK = "127.0.0.1"
# How the systems name the interfaces of containers, virtual machines and VPNs.
VIRTUAL_STARTS = (
    *("docker", "br-", "veth", "virbr", "lxc", "lxd", "incus", "cni", "podman", "flannel", "vboxnet", "vmnet"),
    *("tun", "tap", "utun", "wg", "ppp", "ipsec", "zt", "nordlynx", "bridge1", "awdl", "llw"),
)
VIRTUAL_WORDS = ("vpn", "virtual", "vmware", "tailscale", "zerotier", "wireguard", "bluetooth", "hamachi")


class Interface(NamedTuple):
    name: str
    address: str
    is_up: bool = True


def interfaces() -> list[Interface]:
    states = psutil.net_if_stats()
    return [
        Interface(name, each.address, name in states and states[name].isup)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == socket.AF_INET
    ]


def at_home(candidates: Iterable[Interface]) -> list[Interface]:
    """Those that a phone on the same network could reach. Raises `Failure` if there is none."""
    found = [each for each in candidates if each.is_up and _is_private(each.address) and not _is_virtual(each.name)]
    if not found:
        raise Failure(say("serving", "no-network"))
    return found


def _is_private(text: str) -> bool:
    address = IPv4Address(text)
    return address.is_private and not (address.is_loopback or address.is_link_local or address.is_unspecified)


def _is_virtual(name: str) -> bool:
    return name.lower().startswith(VIRTUAL_STARTS) or any(word in name.lower() for word in VIRTUAL_WORDS)


def checked(text: str) -> str:
    """An address that the player has given. It must be a single one that the internet cannot reach."""
    try:
        address = IPv4Address(text)
    except ValueError:
        raise BadInput(say("serving", "not-an-address", host=text)) from None
    if address.is_global or address.is_unspecified or address.is_multicast or address.is_reserved:
        raise BadInput(say("serving", "not-at-home", host=text))
    return str(address)
