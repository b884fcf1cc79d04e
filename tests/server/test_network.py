import errno
import os
import socket
from types import SimpleNamespace

import pytest

import screens.server
from companion.refusal import Refusal
from screens.server import network


def adapters(monkeypatch, **addresses):
    found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in addresses.items()]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: found)


def test_a_port_in_use_is_a_refusal_that_names_it():
    with network.listen(network.LOOPBACK, 0) as other:
        port = other.getsockname()[1]
        with pytest.raises(Refusal, match=f"Port {port} is in use"):
            network.listen(network.LOOPBACK, port)


def test_with_no_port_named_a_busy_one_is_passed_over(monkeypatch):
    with network.listen(network.LOOPBACK, 0) as other:
        monkeypatch.setattr(network, "USUAL_PORTS", [other.getsockname()[1], 0])
        with network.listen(network.LOOPBACK, None) as ours:
            assert ours.getsockname() != other.getsockname()


def reserve(monkeypatch, *ports):
    """As Hyper-V does, on Windows."""
    create_server = socket.create_server

    def unless_reserved(address):
        if address[1] in ports:
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        return create_server(address)

    monkeypatch.setattr(socket, "create_server", unless_reserved)


def test_with_no_port_named_a_reserved_one_is_passed_over(monkeypatch):
    reserve(monkeypatch, 8550)
    monkeypatch.setattr(network, "USUAL_PORTS", [8550, 0])
    with network.listen(network.LOOPBACK, None) as ours:
        assert ours.getsockname()[1] != 8550


def test_with_every_usual_port_reserved_the_system_chooses_one(monkeypatch):
    reserve(monkeypatch, *network.USUAL_PORTS)
    with network.listen(network.LOOPBACK, None) as ours:
        assert ours.getsockname()[1] not in network.USUAL_PORTS


def test_a_reserved_port_that_was_asked_for_is_a_refusal_that_names_it(monkeypatch):
    reserve(monkeypatch, 8550)
    with pytest.raises(Refusal, match=r"Port 8550 is reserved.*--port"):
        network.listen(network.LOOPBACK, 8550)


@pytest.mark.parametrize("port", [-1, 65536])
def test_a_port_that_cannot_exist_is_a_refusal(port):
    with pytest.raises(Refusal, match="There is no port"):
        network.listen(network.LOOPBACK, port)


def test_the_home_wifi_comes_before_virtual_networks(monkeypatch):
    adapters(
        monkeypatch,
        lo="127.0.0.1",
        docker0="172.17.0.1",
        eth0="169.254.3.4",
        eth1="10.1.2.3",
        wlan0="192.168.1.20",
        wlan1=("fe80::1", 0, 3),
    )
    assert network.own_addresses() == ["192.168.1.20", "10.1.2.3", "172.17.0.1"]


@pytest.mark.parametrize(
    "virtual",
    [
        "bridge100",
        "vmenet0",
        "vnic0",
        "lxdbr0",
        "lxcbr0",
        "incusbr0",
        "podman0",
        "cni0",
        "tap0",
        "ppp0",
        "ipsec0",
        "tailscale0",
        "ztks5abcde",
        "vboxnet0",
        "ZeroTier One",
        "TAP-Windows Adapter V9",
        "Hyper-V Virtual Ethernet Adapter",
    ],
)
@pytest.mark.parametrize("wifi", ["en0", "wlp3s0", "Intel(R) Wi-Fi 6 AX201 160MHz"])
def test_a_virtual_network_comes_last_though_its_address_looks_like_home(monkeypatch, virtual, wifi):
    adapters(monkeypatch, **{virtual: "192.168.64.1", wifi: "10.0.0.7"})
    assert network.own_addresses() == ["10.0.0.7", "192.168.64.1"]


def test_sharing_with_no_network_is_a_refusal(monkeypatch, tmp_path):
    adapters(monkeypatch, lo="127.0.0.1")
    monkeypatch.delenv(screens.server.SHARE_ON, raising=False)
    with pytest.raises(Refusal, match="on no network"):
        screens.server.serve(tmp_path, port=0, share=True, open_browser=False)


@pytest.mark.parametrize(("share", "interface"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_only_sharing_asks_to_listen_beyond_loopback(monkeypatch, tmp_path, share, interface):
    def listen(interface, _port):
        raise Refusal(interface)

    adapters(monkeypatch, wlan0="192.168.1.20")
    monkeypatch.delenv(screens.server.SHARE_ON, raising=False)
    monkeypatch.setattr(network, "listen", listen)
    with pytest.raises(Refusal) as asked:
        screens.server.serve(tmp_path, port=None, share=share, open_browser=False)
    assert str(asked.value) == interface
