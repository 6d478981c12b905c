"""Which addresses a public server may send a webhook to."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import Final

GLOBAL_UNICAST: Final = IPv6Network("2000::/3")
NAT64: Final = IPv6Network("64:ff9b::/96")
NOT_PUBLIC: Final = (
    IPv4Network("168.63.129.16/32"),  # Azure's host agent, which each machine reaches at this address.
    IPv4Network("192.0.0.0/24"),
    IPv4Network("192.88.99.0/24"),
    IPv6Network("3fff::/20"),
)
"""Beyond what `is_global` knows in every Python that we support."""


class AddressGuard:
    def __init__(self, allowed_networks: Iterable[str]) -> None:
        self._allowed = [ip_network(each) for each in allowed_networks]

    def allows(self, text: str) -> bool:
        try:
            address = ip_address(text)
        except ValueError:
            return False
        if isinstance(address, IPv6Address):
            address = address.ipv4_mapped or address
        return any(address in network for network in self._allowed) or _is_public(address)


def _is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv6Address):
        if carried := IPv4Address(address.packed[-4:]) if address in NAT64 else address.sixtofour:
            return _is_public(carried)
        if address not in GLOBAL_UNICAST:
            return False
    return address.is_global and not address.is_multicast and not any(address in each for each in NOT_PUBLIC)
