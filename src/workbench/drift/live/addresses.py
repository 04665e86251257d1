"""Which addresses a live check may connect to. URLs come from the reviewed repository, so few may."""

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from workbench.model.drift import LiveOptions

_TRANSLATED = ip_network("64:ff9b::/96")  # NAT64: the last four bytes are an IPv4 address
_GLOBAL_UNICAST = ip_network("2000::/3")
_PROTOCOL_ASSIGNMENTS = ip_network("192.0.0.0/24")  # older Pythons call most of it global


def is_public(address: str) -> bool:
    """False for private, loopback, link-local, shared, multicast and reserved addresses, however wrapped."""
    try:
        return _is_public(ip_address(address))
    except ValueError:
        return False


def may_connect(host: str, address: str, options: LiveOptions) -> bool:
    allowed = (name.lower().strip("[]") for name in options.allowed_hosts)
    return options.allow_private or host.lower() in allowed or is_public(address)


def _is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv4Address):
        return address.is_global and not address.is_multicast and address not in _PROTOCOL_ASSIGNMENTS
    if address in _TRANSLATED:
        return _is_public(IPv4Address(address.packed[-4:]))
    if wrapped := address.ipv4_mapped or address.sixtofour:
        return _is_public(wrapped)
    return address in _GLOBAL_UNICAST and address.is_global and address.teredo is None
