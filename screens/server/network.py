"""Where the server listens, and the addresses at which other devices find it."""

import errno
import ipaddress
import os
import socket

import ifaddr

from companion.ledger.refusal import Refusal

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
# The same port each evening keeps a tablet's bookmark good.
USUAL_PORTS = range(8550, 8570)
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "virtual",
    "vmware",
    "hyper-v",
    "tun",
    "utun",
    "wg",
)


def listen(interface: str, port: int | None) -> socket.socket:
    """A listening socket on `port`, or on the first usual port that is free."""
    if port is not None and not 0 <= port <= 65535:
        raise Refusal(f"There is no port {port}: ports go up to 65535.")
    for candidate in USUAL_PORTS if port is None else [port]:
        try:
            return socket.create_server((interface, candidate))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                reason = os.strerror(error.errno) if error.errno else error
                raise Refusal(f"Cannot listen on {interface}, port {candidate}: {reason}.") from error
    taken = f"Ports {USUAL_PORTS[0]} to {USUAL_PORTS[-1]} are" if port is None else f"Port {port} is"
    raise Refusal(f"{taken} in use by another program. Choose another with --port.")


def own_addresses() -> list[str]:
    """This machine's addresses on its networks, the likeliest to be the home Wi-Fi first."""
    found = [
        (any(word in adapter.nice_name.lower() for word in _VIRTUAL), ipaddress.IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    found.sort(key=lambda each: (each[0], not each[1].is_private, not str(each[1]).startswith("192.168.")))
    return [str(address) for _, address in found if not (address.is_loopback or address.is_link_local)]
