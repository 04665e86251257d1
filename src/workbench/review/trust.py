"""Who may sign: `.review/allowed_signers`, less `.review/revoked_keys`."""

import hashlib
import time
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from msgspec import Struct

from workbench.model.errors import Problem, Unreadable
from workbench.model.records import ALLOWED_SIGNERS, GUARDED_FILES, REVOKED_KEYS
from workbench.model.review import SignatureState
from workbench.review import openssh, sshsig
from workbench.review.signer_lines import Signer, parse_signer
from workbench.review.sshsig import NAMESPACE, RUN_NAMESPACE, PublicKey, Signature

_KRL_MAGIC = b"SSHKRL\n\0"


class Verification(Struct, frozen=True):
    state: SignatureState
    problem: str = ""
    fingerprint: str = ""
    signer: str = ""  # when it is good


class Trust:
    """Built from the guarded files by path; a missing one is empty."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.problems: list[Problem] = []
        self.listed = self._read_signers(files.get(ALLOWED_SIGNERS, b""))
        self.signers = [signer for signer in self.listed if not signer.is_runner]  # the reviewers
        revoked = files.get(REVOKED_KEYS, b"")
        self._revocation_list = revoked if revoked.startswith(_KRL_MAGIC) else b""
        self._revoked = [] if self._revocation_list else self._read_revoked(revoked)

    @property
    def reviewers(self) -> list[str]:
        """The names of those who can sign a record."""
        usable = (signer for signer in self.signers if not self.is_revoked(signer.key))
        return list(dict.fromkeys(name for signer in usable for name in signer.names))

    def aliases(self, name: str) -> set[str]:
        """Every name under which one of this reviewer's keys may sign."""
        keys = {signer.key for signer in self.signers if name in signer.names}
        return {name, *(other for signer in self.signers if signer.key in keys for other in signer.names)}

    def name_of(self, key: PublicKey, runners: bool = False) -> str | None:
        signers = self.listed if runners else self.signers
        return next((signer.names[0] for signer in signers if signer.key == key), None)

    def is_revoked(self, key: PublicKey) -> bool:
        if key in self._revoked:
            return True
        if not self._revocation_list and sshsig.is_native(key):
            return False
        listing = self._revocation_list or "".join(f"{each.line}\n" for each in self._revoked).encode()
        return bool(listing) and _revoked_by_ssh_keygen(key, listing)

    def verify(self, payload: bytes, armoured: str, name: str, at: float) -> Verification:
        """A record. ssh-keygen fails alike for unlisted, revoked and misnamed keys; this says which."""
        return self._verify(payload, armoured, NAMESPACE, name, at)

    def verify_run(self, payload: bytes, armoured: str, at: float) -> Verification:
        """A run, which any reviewer or runner may sign."""
        return self._verify(payload, armoured, RUN_NAMESPACE, None, at)

    def _verify(
        self, payload: bytes, armoured: str, namespace: str, name: str | None, at: float
    ) -> Verification:
        try:
            signature = sshsig.parse_signature(armoured)
        except Unreadable as error:
            return Verification("bad", error.cause)
        key, fingerprint = signature.key, signature.key.fingerprint
        if not _is_genuine(signature, payload, armoured, namespace):
            return Verification("bad", "its signature does not match its text", fingerprint)
        if self.is_revoked(key):
            return Verification("revoked_key", f"its key is in {REVOKED_KEYS}", fingerprint)
        if name is None:
            name = self.name_of(key, runners=True) or ""
        if self._allows(key, payload, armoured, namespace, name, at):
            return Verification("good", "", fingerprint, name)
        return Verification("untrusted", self._distrust(key, name), fingerprint)

    def _allows(
        self, key: PublicKey, payload: bytes, armoured: str, namespace: str, name: str, at: float
    ) -> bool:
        entitled = self.listed if namespace == RUN_NAMESPACE else self.signers
        named = [signer for signer in entitled if name in signer.names]
        if any(signer.key == key and not signer.is_conditional for signer in named):
            return True
        conditional = [signer.line for signer in named if signer.is_conditional]
        if not conditional:
            return False
        when = time.strftime("%Y%m%d%H%M%S", time.localtime(at))
        arguments = ["-Y", "verify", "-n", namespace, "-I", name, f"-Overify-time={when}"]
        files = {"-f": "\n".join([*conditional, ""]).encode(), "-s": armoured.encode()}
        return _ssh_keygen_accepts(arguments, files, payload)

    def _distrust(self, key: PublicKey, name: str) -> str:
        listed = [signer for signer in self.listed if signer.key == key]
        if not listed:
            return f"its key is not in {ALLOWED_SIGNERS}"
        if all(signer.is_runner for signer in listed):
            return "its key is a runner's, which signs runs and nothing else"
        if any(name in signer.names for signer in listed):
            return f"the options on its key in {ALLOWED_SIGNERS} rule it out ({listed[0].options})"
        return f"its key belongs to {listed[0].names[0]}, not to {name}"

    def _read_signers(self, data: bytes) -> list[Signer]:
        signers = []
        for number, line in _lines(data):
            signer = parse_signer(line)
            if signer is None:
                self._note(ALLOWED_SIGNERS, f"line {number} is not `NAME [OPTIONS] TYPE KEY`")
            elif signer.has_wildcard:
                self._note(ALLOWED_SIGNERS, f"line {number} has a wildcard, so it grants nothing")
            elif signer.names:
                signers.append(signer)
        return signers

    def _read_revoked(self, data: bytes) -> list[PublicKey]:
        keys = []
        for number, line in _lines(data):
            if key := find_key(line):
                keys.append(key)
            else:
                self._note(REVOKED_KEYS, f"line {number} is not a public key", blocking=True)
        return keys

    def _note(self, path: str, message: str, blocking: bool = False) -> None:
        self.problems.append(Problem(path, message, blocking=blocking))


def find_key(line: str) -> PublicKey | None:
    """The public key in a line of a `.pub` file or of allowed_signers."""
    words = line.split()
    return next(filter(None, map(sshsig.parse_key, words, words[1:])), None)


def digests(files: Mapping[str, bytes]) -> dict[str, str]:
    """What a trust record signs. Line ends are left out, as a checkout may convert them."""
    return {
        path: hashlib.sha256(files.get(path, b"").replace(b"\r\n", b"\n")).hexdigest()
        for path in GUARDED_FILES
    }


def _lines(data: bytes) -> list[tuple[int, str]]:
    lines = enumerate(map(str.strip, data.decode("utf-8-sig", errors="replace").split("\n")), 1)
    return [(number, line) for number, line in lines if line and not line.startswith("#")]


def _is_genuine(signature: Signature, payload: bytes, armoured: str, namespace: str) -> bool:
    if sshsig.is_native(signature.key):
        return sshsig.verifies(signature, payload, namespace)
    # This proves only that the key in the signature made it; `_allows` decides whether that key counts.
    return _ssh_keygen_accepts(
        ["-Y", "check-novalidate", "-n", namespace], {"-s": armoured.encode()}, payload
    )


@lru_cache(maxsize=256)
def _revoked_by_ssh_keygen(key: PublicKey, listing: bytes) -> bool:
    """For a binary revocation list, and for a certificate, which falls with its key or its authority."""
    import tempfile

    with tempfile.TemporaryDirectory() as folder:
        revoked, candidate = Path(folder, "revoked"), Path(folder, "key.pub")
        revoked.write_bytes(listing)
        candidate.write_text(key.line + "\n")
        if not listing.startswith(_KRL_MAGIC):
            plain = revoked.rename(Path(folder, "plain"))
            openssh.run(["ssh-keygen", "-q", "-k", "-f", str(revoked), str(plain)])
        return openssh.run(["ssh-keygen", "-Q", "-f", str(revoked), str(candidate)]).returncode != 0


def _ssh_keygen_accepts(arguments: list[str], files: Mapping[str, bytes], payload: bytes) -> bool:
    """`files` holds the content of the file that each flag names."""
    import tempfile

    command = ["ssh-keygen", *arguments]
    with tempfile.TemporaryDirectory() as folder:
        for flag, content in files.items():
            Path(folder, flag).write_bytes(content)
            command += [flag, str(Path(folder, flag))]
        return openssh.run(command, payload).returncode == 0
