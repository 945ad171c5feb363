"""Tells an address on this machine from one elsewhere, without asking the network."""

import contextlib
import ipaddress
import socket
from urllib.parse import urlsplit


def is_loopback(url: str) -> bool:
    try:
        host = (urlsplit(url).hostname or "").rstrip(".")
        if host == "localhost" or host.endswith(".localhost"):
            return True
        # The system takes short forms too, such as 127.1.
        with contextlib.suppress(OSError):
            host = socket.inet_ntoa(socket.inet_aton(host))
        address = ipaddress.ip_address(host)
    except ValueError:
        return False
    address = getattr(address, "ipv4_mapped", None) or address
    return address.is_loopback or address.is_unspecified
