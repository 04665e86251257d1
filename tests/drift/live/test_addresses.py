"""The guard as a pure function: nothing here resolves a name or opens a socket."""

import pytest

from workbench.drift.live.addresses import is_public, may_connect
from workbench.model.drift import LiveOptions

REFUSED = """127.0.0.1 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 0.0.0.0 224.0.0.1 192.0.0.192
255.255.255.255 ::1 :: fe80::1%eth0 fd00::1 fec0::1 ff0e::1 ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::a00:1
2002:a00:1:: 2001::1 words"""


@pytest.mark.parametrize("address", REFUSED.split())
def test_addresses_that_are_not_public(address):
    assert not is_public(address)


@pytest.mark.parametrize("address", ["93.184.1.1", "2a00::1", "::ffff:93.184.1.1", "64:ff9b::5db8:101"])
def test_public_addresses(address):
    assert is_public(address)


def test_only_the_users_options_open_a_private_address():
    assert not may_connect("mirror", "10.0.0.1", LiveOptions())
    assert not may_connect("other", "10.0.0.1", LiveOptions(allowed_hosts=("mirror",)))
    assert may_connect("mirror", "10.0.0.1", LiveOptions(allowed_hosts=("Mirror",)))
    assert may_connect("other", "10.0.0.1", LiveOptions(allow_private=True))
