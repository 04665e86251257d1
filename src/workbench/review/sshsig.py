"""OpenSSH's signature and public key formats (PROTOCOL.sshsig), read without starting a process."""

import base64
import hashlib
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from workbench.model.errors import Unreadable

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.hashes import HashAlgorithm

NAMESPACE = "skill-workbench"
RUN_NAMESPACE = "skill-workbench-run"  # its own, so that a run's signature can never pass for a record's

_MAGIC = b"SSHSIG"
_VERSION = (1).to_bytes(4)
_BEGIN, _END = "-----BEGIN SSH SIGNATURE-----\n", "-----END SSH SIGNATURE-----"
_ED25519, _RSA = b"ssh-ed25519", b"ssh-rsa"
_RSA_DIGESTS = {b"rsa-sha2-256": 256, b"rsa-sha2-512": 512}
_ECDSA_DIGESTS = {b"ecdsa-sha2-nistp256": 256, b"ecdsa-sha2-nistp384": 384, b"ecdsa-sha2-nistp521": 512}


class PublicKey(Struct, frozen=True):
    blob: bytes

    @property
    def kind(self) -> bytes:
        return self.blob[4 : 4 + int.from_bytes(self.blob[:4])]

    @property
    def line(self) -> str:
        return f"{self.kind.decode(errors='replace')} {base64.b64encode(self.blob).decode()}"

    @property
    def fingerprint(self) -> str:
        return "SHA256:" + base64.b64encode(hashlib.sha256(self.blob).digest()).decode().rstrip("=")


class Signature(Struct, frozen=True):
    key: PublicKey
    namespace: bytes
    hash_name: bytes
    algorithm: bytes
    value: bytes


def parse_key(kind: str, encoded: str) -> PublicKey | None:
    """The two words of a public key line."""
    try:
        key = PublicKey(base64.b64decode(encoded, validate=True))
    except ValueError:
        return None
    return key if key.kind == kind.encode(errors="replace") and len(key.blob) > len(kind) + 8 else None


def parse_signature(armoured: str) -> Signature:
    try:
        if not (armoured.startswith(_BEGIN) and armoured.rstrip("\n").endswith(_END)):
            raise ValueError
        body = armoured.rstrip("\n")[len(_BEGIN) : -len(_END)]
        blob = base64.b64decode(body.replace("\n", ""), validate=True)
        if not blob.startswith(_MAGIC + _VERSION):
            raise ValueError
        key, namespace, _reserved, hash_name, inner = _strings(blob[len(_MAGIC + _VERSION) :])
        # A hardware key appends its flags and counter, which only ssh-keygen reads.
        algorithm, value = _strings(inner[:-5] if inner[4:].startswith(b"sk-") else inner)
    except ValueError:
        raise Unreadable("its signature is not an SSH signature") from None
    return Signature(PublicKey(key), namespace, hash_name, algorithm, value)


def is_native(key: PublicKey) -> bool:
    """Whether `verifies` knows the key's type. Certificates and hardware keys are left to ssh-keygen."""
    return key.kind in (_ED25519, _RSA, *_ECDSA_DIGESTS)


@lru_cache(maxsize=8192)
def verifies(signature: Signature, message: bytes, namespace: str) -> bool:
    """Whether the signature's own key made it, over `message`, in `namespace`. Says nothing of trust."""
    from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm

    if signature.namespace != namespace.encode() or signature.hash_name not in (b"sha256", b"sha512"):
        return False
    digest = hashlib.new(signature.hash_name.decode(), message).digest()
    parts = (signature.namespace, b"", signature.hash_name, digest)
    try:
        _verify(signature, _MAGIC + b"".join(len(part).to_bytes(4) + part for part in parts))
    except (InvalidSignature, UnsupportedAlgorithm, ValueError):
        return False
    return True


def _verify(signature: Signature, signed: bytes) -> None:
    kind, key = signature.key.kind, _load(signature.key)
    if kind == signature.algorithm == _ED25519:
        key.verify(signature.value, signed)
    elif kind == _RSA and signature.algorithm in _RSA_DIGESTS:
        from cryptography.hazmat.primitives.asymmetric.padding import PKCS1v15

        key.verify(signature.value, signed, PKCS1v15(), _sha2(_RSA_DIGESTS[signature.algorithm]))
    elif kind == signature.algorithm and kind in _ECDSA_DIGESTS:
        from cryptography.hazmat.primitives.asymmetric import ec, utils

        r, s = map(int.from_bytes, _strings(signature.value))
        key.verify(utils.encode_dss_signature(r, s), signed, ec.ECDSA(_sha2(_ECDSA_DIGESTS[kind])))
    else:
        raise ValueError("the algorithm does not belong to the key")


@lru_cache(maxsize=256)
def _load(key: PublicKey) -> Any:
    if key.kind == _ED25519:  # the general loader takes twice as long to import
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

        _, point = _strings(key.blob)
        return Ed25519PublicKey.from_public_bytes(point)
    from cryptography.hazmat.primitives.serialization import load_ssh_public_key

    return load_ssh_public_key(key.line.encode())


def _sha2(bits: int) -> "HashAlgorithm":
    from cryptography.hazmat.primitives import hashes

    return hashes.SHA256() if bits == 256 else hashes.SHA384() if bits == 384 else hashes.SHA512()


def _strings(data: bytes) -> list[bytes]:
    """Split SSH's length-prefixed strings. No structure here has more than five."""
    strings: list[bytes] = []
    while data:
        end = 4 + int.from_bytes(data[:4])
        if end > len(data) or len(strings) == 5:
            raise ValueError("not a sequence of SSH strings")
        strings.append(data[4:end])
        data = data[end:]
    return strings
