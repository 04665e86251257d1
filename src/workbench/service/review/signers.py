"""Who is signing, and turning prepared records into files."""

import contextlib
import os
from pathlib import Path

from msgspec import Struct

from workbench.model import limits
from workbench.model.errors import WorkbenchError
from workbench.model.records import ALLOWED_SIGNERS, RECORDS_FOLDER, REVOKED_KEYS, Draft
from workbench.model.review import Signed
from workbench.review import codec, signing, store
from workbench.review.keys import Key, find_agent, read_key
from workbench.review.ledger import examine
from workbench.review.trust import Trust, find_key
from workbench.service.library import Library
from workbench.service.review import sources
from workbench.service.review.chosen_key import remember_key, remembered_key
from workbench.service.review.drafts import Drafts


class NotInitialised(WorkbenchError):
    def __init__(self) -> None:
        super().__init__(
            "this library has no reviewers yet", "Run `workbench init --reviewer NAME --key PATH`."
        )


class Identity(Struct, frozen=True):
    name: str
    key: Key


class Batch(Struct, frozen=True):
    """Records that are ready to sign in one step. Nothing has been written yet."""

    identity: Identity
    records: tuple[Signed, ...]
    drafts: tuple[Draft, ...] = ()
    files: dict[str, bytes] = {}  # trust files that are written with the records
    based_on: dict[str, bytes] | None = None  # the trust files as they were read, for a change to them
    warnings: tuple[str, ...] = ()  # to show before signing
    remember: bool = False  # the key becomes the user's default for this library

    @property
    def payloads(self) -> list[bytes]:
        """The exact bytes that will be signed, one for each record."""
        return [codec.encode(signed.record) for signed in self.records]


def is_initialised(library: Library) -> bool:
    return bool(Trust(sources.guarded_files(library)).signers)


def identify(library: Library, key: str | Path | None = None, trust: Trust | None = None) -> Identity:
    """The reviewer who owns `key`; by default the one remembered, git's `user.signingkey` or the agent's."""
    trust = trust or Trust(sources.guarded_files(library))
    if not trust.signers:
        raise NotInitialised
    chosen = None if key else remembered_key(library)
    if chosen and (name := trust.name_of(chosen.public)) and not trust.is_revoked(chosen.public):
        return Identity(name, chosen)
    candidates = candidate_keys(library, key)
    listed = [(name, each) for each in candidates if (name := trust.name_of(each.public))]
    for name, candidate in listed:
        if not trust.is_revoked(candidate.public):
            return Identity(name, candidate)
    if listed:
        raise WorkbenchError(
            f"the key {listed[0][1].public.fingerprint} is in {REVOKED_KEYS}", "Use another."
        )
    if any(trust.name_of(each.public, runners=True) for each in candidates):
        raise WorkbenchError("that key is a runner's, which signs runs and nothing else", "Use a reviewer's.")
    raise WorkbenchError(
        f"{ALLOWED_SIGNERS} does not list {', '.join(each.public.fingerprint for each in candidates)}",
        "Name another key with --key, or ask a reviewer to run `workbench trust add NAME KEY`.",
    )


def candidate_keys(library: Library, key: str | Path | None = None) -> list[Key]:
    configured = library.repository.config("user.signingkey") if library.repository and not key else None
    if configured and not _is_ssh_key(configured):  # git also keeps GPG key ids there
        configured = None
    if source := key or configured:
        return [read_key(source)]
    agent = find_agent()
    if agent is None or not agent.keys:
        raise WorkbenchError(
            "there is no key to sign with: git's user.signingkey names none, and no SSH agent offers one",
            "Name one with --key, or run `ssh-add`.",
        )
    return [Key(public) for public in agent.keys]


def sign(library: Library, batch: Batch, interactive: bool = False) -> list[Path]:
    """Sign and store a batch, and return the records' files. Its drafts are kept until that has worked.

    Unless `interactive`, this never touches the terminal: it raises `PassphraseNeeded` instead.
    """
    root = working_tree(library)
    drafts = Drafts(library)
    for draft in batch.drafts:
        with contextlib.suppress(WorkbenchError):  # a full home folder must not stop the signing
            drafts.save(draft)
    records = _sealed(library, batch, interactive) if batch.records else {}
    store.write(root, batch.files | records, batch.based_on)
    for draft in batch.drafts:
        with contextlib.suppress(OSError):
            drafts.discard(draft.kind, draft.target)
    if batch.remember:
        remember_key(library, batch.identity.key)
    return [root / path for path in records]


def working_tree(library: Library) -> Path:
    library.require_repository()
    if library.root is None:
        raise WorkbenchError("a bare repository has no working tree to hold records", "Sign in a clone.")
    return library.root


def _sealed(library: Library, batch: Batch, interactive: bool) -> dict[str, bytes]:
    """A record can never be deleted, so each is checked as a reader would before it is stored."""
    trust = Trust(sources.guarded_files(library) | batch.files)
    payloads = batch.payloads
    files = {}
    for payload, signature in zip(
        payloads, signing.sign(payloads, batch.identity.key, interactive), strict=True
    ):
        name, data = codec.file_name(codec.record_id(payload)), codec.seal(payload, signature)
        problem = "it is too large" if len(data) > limits.RECORD_BYTES else examine(name, data, trust).problem
        if problem:
            raise WorkbenchError(f"the new record would not verify: {problem}", "Nothing was stored.")
        files[f"{RECORDS_FOLDER}/{name}"] = data
    return files


def _is_ssh_key(setting: str) -> bool:
    return bool(find_key(setting.removeprefix("key::"))) or os.path.isfile(os.path.expanduser(setting))
