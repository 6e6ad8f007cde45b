"""The choice of address, on made-up lists of interfaces. Nothing here listens or connects."""

import pytest

from diaz_assist.cli import serve
from diaz_assist.errors import BadInput, Failure
from diaz_assist.page import addresses
from diaz_assist.page.addresses import Interface

NEVER = [
    Interface("lo", "127.0.0.1"),
    Interface("eth0", "192.168.0.7", is_up=False),
    Interface("eth1", "93.184.216.34"),
    Interface("eth2", "169.254.10.3"),
    Interface("docker0", "172.17.0.1"),
    Interface("br-3f2a9c", "172.18.0.1"),
    Interface("virbr0", "192.168.122.1"),
    Interface("tun0", "10.8.0.2"),
    Interface("utun4", "10.2.0.2"),
    Interface("wg0", "10.6.0.2"),
    Interface("tailscale0", "100.101.102.103"),
    Interface("vEthernet (WSL)", "172.22.16.1"),
    Interface("VirtualBox Host-Only Network", "192.168.56.1"),
    Interface("VMware Network Adapter VMnet8", "192.168.80.1"),
    Interface("ProtonVPN", "10.2.0.2"),
]


@pytest.mark.parametrize("name", ["wlan0", "wlp3s0", "en0", "enp0s31f6", "Wi-Fi", "Ethernet 2", "br0"])
def test_the_home_network_is_found_among_the_others(name, monkeypatch):
    monkeypatch.setattr(addresses, "interfaces", lambda: [*NEVER, Interface(name, "192.168.1.20")])
    assert serve.home_address() == "192.168.1.20"


def test_with_no_network_it_says_what_to_do():
    with pytest.raises(Failure, match=r"no home network\. Join the phone's Wi-Fi"):
        addresses.at_home(NEVER)


TWO = [Interface("eth0", "10.0.0.5"), Interface("wlan0", "192.168.1.20")]


def test_several_networks_are_listed_where_nobody_can_be_asked(monkeypatch):
    monkeypatch.setattr(addresses, "interfaces", lambda: TWO)
    monkeypatch.setattr(serve, "is_live", lambda *_: False)
    with pytest.raises(BadInput, match=r"10\.0\.0\.5 \(eth0\), 192\.168\.1\.20 \(wlan0\).*--host 10\.0\.0\.5"):
        serve.home_address()


def test_several_networks_are_asked_about_at_a_terminal(monkeypatch):
    monkeypatch.setattr(addresses, "interfaces", lambda: TWO)
    monkeypatch.setattr(serve, "is_live", lambda *_: True)
    monkeypatch.setattr("diaz_assist.terminal.picking.pick", lambda _, rows, **__: rows.index("192.168.1.20 (wlan0)"))
    assert serve.home_address() == "192.168.1.20"


@pytest.mark.parametrize("text", ["0.0.0.0", "93.184.216.34", "224.0.0.1", "255.255.255.255", "", "laptop", "::"])
def test_a_host_must_be_one_address_that_the_internet_cannot_reach(text):
    with pytest.raises(BadInput, match=r"such as 192\.168\.1\.20"):
        addresses.checked(text)


@pytest.mark.parametrize("text", ["127.0.0.2", "192.168.1.20", "100.101.102.103"])
def test_a_private_host_is_taken(text):
    assert addresses.checked(text) == text
