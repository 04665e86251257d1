"""Signatures that ssh-keygen would not make here: a hardware key's, and malformed ones."""

import base64
import hashlib

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from workbench.model.records import ALLOWED_SIGNERS
from workbench.review.sshsig import NAMESPACE, PublicKey
from workbench.review.trust import Trust

PRIVATE = Ed25519PrivateKey.from_private_bytes(bytes(range(32)))
POINT = PRIVATE.public_key().public_bytes_raw()
PLAIN, HARDWARE = b"ssh-ed25519", b"sk-ssh-ed25519@openssh.com"


def strings(*parts):
    return b"".join(len(part).to_bytes(4) + part for part in parts)


SIGNED = b"SSHSIG" + strings(NAMESPACE.encode(), b"", b"sha512", hashlib.sha512(b"record").digest())


def state(key, inner, payload=b"record", overstated=0, ending="-----END SSH SIGNATURE-----\n"):
    blob = b"SSHSIG\0\0\0\1" + strings(key, NAMESPACE.encode(), b"", b"sha512")
    blob += (len(inner) + overstated).to_bytes(4) + inner
    armoured = f"-----BEGIN SSH SIGNATURE-----\n{base64.b64encode(blob).decode()}\n{ending}"
    trust = Trust({ALLOWED_SIGNERS: f"ana {PublicKey(key).line}".encode()})
    return trust.verify(payload, armoured, "ana", 0).state


def test_the_signature_of_a_hardware_key_is_checked():
    touched = b"\1" + (7).to_bytes(4)  # its flags and its counter
    value = PRIVATE.sign(hashlib.sha256(b"ssh:").digest() + touched + hashlib.sha256(SIGNED).digest())
    key, inner = strings(HARDWARE, POINT, b"ssh:"), strings(HARDWARE, value) + touched
    assert (state(key, inner), state(key, inner, b"another")) == ("good", "bad")


@pytest.mark.parametrize(
    ("algorithm", "harm", "expected"),
    [
        (PLAIN, {}, "good"),
        (b"rsa-sha2-256", {}, "bad"),
        (PLAIN, {"overstated": 1}, "bad"),
        (PLAIN, {"ending": "-----END SSH SIGNATURA-----\n"}, "bad"),
    ],
)
def test_a_true_signature_in_a_false_wrapping_is_bad(algorithm, harm, expected):
    assert state(strings(PLAIN, POINT), strings(algorithm, PRIVATE.sign(SIGNED)), **harm) == expected


def test_a_short_line_is_a_problem_and_a_binary_revocation_list_is_none():
    assert len(Trust({ALLOWED_SIGNERS: b"ana ssh-ed25519"}).problems) == 1
    assert Trust({".review/revoked_keys": b"SSHKRL\n\0rest"}).problems == []
