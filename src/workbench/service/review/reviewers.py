"""Setting up review, and changing who is trusted. Each step returns a batch for `signers.sign`."""

import re
import time
from pathlib import Path

from msgspec.structs import replace

from workbench.model.errors import WorkbenchError
from workbench.model.findings import Report
from workbench.model.history import UNCOMMITTED
from workbench.model.oversight import TrustedKey
from workbench.model.records import ALLOWED_SIGNERS, CONFIG, REVOKED_KEYS
from workbench.review import store
from workbench.review.compose import Refused, blank_record, identified
from workbench.review.fields import is_blank
from workbench.review.keys import read_key
from workbench.review.ledger import latest
from workbench.review.signer_lines import REVIEWER_OPTIONS, RUNNER_OPTIONS, Signer, parse_signer
from workbench.review.sshsig import PublicKey
from workbench.review.trust import Trust, digests
from workbench.service.library import Library
from workbench.service.review import sources
from workbench.service.review.forge import forge_files
from workbench.service.review.signers import Batch, Identity, candidate_keys, identify, working_tree
from workbench.service.settings import parse_settings

_NAME = re.compile(r"\w[\w.@+'-]*+(?: [\w.@+'-]++)*+")


def initialise(
    library: Library,
    reviewer: str,
    key: str | Path | None = None,
    backlog: Report | None = None,
    now: float | None = None,
    workflow: bool = False,
    code_owner: str | None = None,
) -> Batch:
    """Trust the first key. With `backlog`, one record signs off the history in that report.

    `workflow` adds the gate to GitHub Actions, and `code_owner` is given the review files in CODEOWNERS.
    """
    files = store.read_guarded(working_tree(library))
    if Trust(files).signers:
        raise WorkbenchError(f"{ALLOWED_SIGNERS} already lists a reviewer", "Use `workbench trust add`.")
    first, *others = candidate_keys(library, key)
    if others:
        raise WorkbenchError("the SSH agent holds several keys", "Name one with --key.")
    changed = {
        ALLOWED_SIGNERS: store.with_line(
            files.get(ALLOWED_SIGNERS, b""), _signer_line(reviewer, first.public)
        ),
        REVOKED_KEYS: files.get(REVOKED_KEYS, b""),  # ssh-keygen fails good signatures if this is missing
    }
    identity = Identity(reviewer, first)
    records = sign_off_backlog(backlog, identity, now=now).records if backlog else ()
    offered = forge_files(working_tree(library), workflow, code_owner)
    return Batch(identity, records, files=changed | offered, based_on=files, remember=True)


def sign_off_backlog(
    report: Report, identity: Identity, note: str | None = None, now: float | None = None
) -> Batch:
    """One record that settles all history so far, whatever is found in it later."""
    if report.base:
        raise Refused("a backlog record signs off history, never an open change", "Leave out --base.")
    merged = (version for version in report.versions if version.commit != UNCOMMITTED)
    alerts = sorted({alert.id for version in merged for alert in version.alerts})
    note = f"Alerts that were raised before review began: {len(alerts)}." if note is None else note
    if is_blank(note):
        raise Refused("backlog is incomplete: note is missing", field="note")
    record = blank_record("backlog", identity.name, now or time.time(), {"note": note})
    return Batch(identity, (identified(replace(record, covers=tuple(alerts))),))


class TrustChange:
    """A change to the guarded files, by a reviewer whom `base` (by default HEAD) already trusts."""

    def __init__(
        self,
        library: Library,
        key: str | Path | None = None,
        base: str | None = None,
        note: str | None = None,
        now: float | None = None,
    ) -> None:
        self.library, self.note, self.now = library, note, now or time.time()
        self.files = store.read_guarded(working_tree(library))
        repository = library.require_repository()
        before = sources.Committed(repository, repository.resolve(base)) if base else sources.head_of(library)
        committed = Trust(before.read_guarded() if before else {})
        self.before = committed if committed.signers else Trust(self.files)  # `init` is not committed yet
        self.identity = identify(library, key, self.before)

    def add(self, name: str, key: str | Path, runner: bool = False) -> Batch:
        """A `runner` can sign runs and nothing else."""
        public, trust = read_key(key).public, Trust(self.files)
        if owner := trust.name_of(public, runners=True):
            raise Refused(f"that key is already listed for {owner}")
        if trust.is_revoked(public):
            raise Refused(f"that key is in {REVOKED_KEYS}", "Make a new one.")
        signers = store.with_line(self.files.get(ALLOWED_SIGNERS, b""), _signer_line(name, public, runner))
        return self._batch(
            {ALLOWED_SIGNERS: signers}, f"Trust {name} with {public.fingerprint}{' for runs' * runner}."
        )

    def remove(self, name: str, only: str | Path | None = None, revoke: bool = False) -> Batch:
        """Stop trusting a reviewer's keys, or `only` one. What they signed stands unless `revoke`."""
        wanted = read_key(only).public if only else None
        kept, removed = [], []
        for line in self.files.get(ALLOWED_SIGNERS, b"").decode("utf-8-sig", "replace").splitlines():
            signer = None if line.lstrip().startswith("#") else parse_signer(line)
            if signer is None or name not in signer.names or wanted not in (None, signer.key):
                kept.append(line)
                continue
            removed.append(signer.key)
            if others := tuple(each for each in signer.names if each != name):
                kept.append(replace(signer, names=others).line)
        if not removed:
            raise Refused(f"{ALLOWED_SIGNERS} has no such key for {name}", "See `workbench trust list`.")
        changed = {ALLOWED_SIGNERS: "".join(f"{line}\n" for line in kept).encode()}
        if revoke:
            changed[REVOKED_KEYS] = self._revoking(removed)
        keys = ", ".join(key.fingerprint for key in removed)
        return self._batch(changed, f"{'Revoke' if revoke else 'Remove'} {keys} of {name}.")

    def as_edited(self) -> Batch:
        """Sign the files as they are in the working tree."""
        return self._batch({}, "Approve the trust files and settings as they stand.")

    def _revoking(self, keys: list[PublicKey]) -> bytes:
        listing = self.files.get(REVOKED_KEYS, b"")
        if b"\0" in listing:
            raise Refused(f"{REVOKED_KEYS} is binary", "Use `ssh-keygen -k -u`, then `workbench trust sign`.")
        return store.with_line(listing, "\n".join(key.line for key in keys))

    def _batch(self, changed: dict[str, bytes], default_note: str) -> Batch:
        files = self.files | changed
        after = self._checked(files)
        was, _ = sources.read_ledger(self.library, self.before)
        will_be, _ = sources.read_ledger(self.library, after)
        orphans = (signed.id for signed in was.sound if will_be.by_id[signed.id].signature == "untrusted")
        note = default_note if self.note is None else self.note
        if is_blank(note):
            raise Refused("trust is incomplete: note is missing", field="note")
        record = replace(
            blank_record("trust", self.identity.name, self.now, {"note": note}),
            seen=latest(signed for signed in was.sound if signed.record.about is None),
            covers=tuple(sorted(orphans)),
            files=digests(files),
        )
        return Batch(self.identity, (identified(record),), files=changed, based_on=self.files)

    def _checked(self, files: dict[str, bytes]) -> Trust:
        parse_settings(files.get(CONFIG))
        trust, key = Trust(files), self.identity.key.public
        for problem in trust.problems:
            if problem.blocking:
                raise Refused(f"{problem.path}: {problem.message}", "Correct it first.")
        if trust.name_of(key) != self.identity.name or trust.is_revoked(key):
            raise Refused(
                "a key cannot sign its own removal, as that record would stop counting with it",
                "Add and merge the new key first and sign with that, or ask another reviewer.",
            )
        return trust


def trusted_keys(library: Library) -> list[TrustedKey]:
    trust = Trust(sources.guarded_files(library))
    return [
        TrustedKey(name, signer.key.fingerprint, trust.is_revoked(signer.key), signer.is_runner)
        for signer in trust.listed
        for name in signer.names
    ]


def is_plain_name(name: str) -> bool:
    return bool(_NAME.fullmatch(name))


def _signer_line(name: str, key: PublicKey, runner: bool = False) -> str:
    if not is_plain_name(name):
        raise Refused(f"reviewer {name!r} is not a plain name", "Use a name or an address.", "reviewer")
    return Signer((name,), RUNNER_OPTIONS if runner else REVIEWER_OPTIONS, key).line
