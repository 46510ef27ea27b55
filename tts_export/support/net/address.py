"""Which addresses a stranger's link may lead to."""

from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

_TRANSLATED = IPv6Network("64:ff9b::/96")
_UNICAST = IPv6Network("2000::/3")
# Some versions of Python call parts of these public, though no public server is in them.
_SPECIAL = ("192.0.0.", "192.88.99.", "2001:0000:", "2002:", "3fff:0")


def refusal(address: str) -> str | None:
    """What kind of place an IP address is, such as "a private network", or None if it is public."""
    try:
        ip = _unwrapped(ip_address(address))
    except ValueError:
        return "an address that can't be checked"
    if ip.is_loopback or ip.is_unspecified:
        return "this computer"
    if ip.is_link_local:
        return "a link-local address"
    is_unicast = not ip.is_multicast and (ip.version == 4 or ip in _UNICAST)
    if ip.is_global and is_unicast and not ip.exploded.startswith(_SPECIAL):
        return None
    return "a private network"


def _unwrapped(ip: IPv4Address | IPv6Address) -> IPv4Address | IPv6Address:
    """The IPv4 address that an IPv6 one stands for, if it does."""
    if isinstance(ip, IPv4Address):
        return ip
    return IPv4Address(ip.packed[-4:]) if ip in _TRANSLATED else ip.ipv4_mapped or ip
