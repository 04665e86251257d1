"""The ledger as the gate sees it: verified afresh, with the trust of the base."""

import shlex
from functools import cache

from workbench.model.errors import Unreadable
from workbench.model.oversight import Blocker
from workbench.model.records import ALLOWED_SIGNERS, CONFIG, GUARDED_FILES, RECORDS_FOLDER, SHORT_ID
from workbench.model.review import LedgerEntry
from workbench.review import codec, store
from workbench.review.ledger import Ledger, examine
from workbench.review.remedies import command
from workbench.review.trust import Trust, digests
from workbench.service.review.change import ProposedChange
from workbench.service.review.sources import Committed, ever_committed, uncommitted_records
from workbench.service.settings import parse_settings
from workbench.text.phrases import counted

_DISTRUSTED = ("untrusted", "revoked_key")


class GateLedger:
    """The records of the base's tip and of the change together, which is what a merge would hold.

    Trust comes from the tip and not from the merge base, so an old branch cannot use a revoked key.
    """

    def __init__(self, change: ProposedChange, now: float, with_uncommitted: bool = False) -> None:
        """`with_uncommitted` takes in the working tree's records, and none of its other edits."""
        self.repository = repository = change.repository
        self.base, self.now = change.base, now
        self.tip_commit, self.fork_commit, self.head_commit = change.tip, change.fork, change.head_commit
        self.tip = Committed(repository, self.tip_commit)
        same = self.fork_commit == self.tip_commit
        self.fork = self.tip if same else Committed(repository, self.fork_commit)
        head = Committed(repository, self.head_commit)
        self._read = cache(self.tip.read)
        root = change.library.root if change.worktree else None
        self.files = store.read_records(root) if root else self._records(head)
        self.guarded = store.read_guarded(root) if root else head.read_guarded()
        loose = {} if root else uncommitted_records(change.library)
        self.uncommitted = loose.keys() - self.files.keys() - self.tip.records.keys()
        if with_uncommitted:
            self.files |= {name: loose[name] for name in self.uncommitted}
        self.base_guarded = self.tip.read_guarded()
        self.trust, self.proposed_trust = Trust(self.base_guarded), Trust(self.guarded)
        self.blockers: list[Blocker] = []
        self.notes: list[str] = []
        self.ledger = self._verified()
        self._check_removals()
        self._check_guarded_files()

    def is_on_base(self, record_id: str) -> bool:
        return codec.file_name(record_id) in self.tip.records

    def _records(self, commit: Committed) -> dict[str, bytes | Unreadable]:
        return {name: self._read(blob) for name, blob in commit.records.items()}

    def _verified(self) -> Ledger:
        on_tip, on_fork = self._records(self.tip), self._records(self.fork)
        entries = {
            name: examine(name, data, self.trust)
            for name, data in on_tip.items()
            if codec.id_in(name) or name in self.files  # a stray file may simply be deleted
        }
        for name, data in self.files.items():
            if data in (on_tip.get(name), on_fork.get(name)):
                continue
            entry = examine(name, data, self.trust, at=self.now)  # a new record's own clock is not believed
            if name in entries and not entry.sound:
                self._fault(entry.path, f"this change alters it: {entry.problem}", self._restore(name))
            else:
                entries[name] = entry
        ledger = Ledger(entries.values())
        self._judge(ledger.faulty())
        return ledger

    def _judge(self, faulty: list[LedgerEntry]) -> None:
        lapsed = premature = 0
        for entry in faulty:
            name = entry.path.removeprefix(f"{RECORDS_FOLDER}/")
            if entry.signature in _DISTRUSTED and name in self.tip.records:
                lapsed += 1
            elif (
                entry.signature == "untrusted" and examine(name, self.files[name], self.proposed_trust).sound
            ):
                premature += 1
            else:
                remedy = command("revoke", entry.id) if codec.id_in(name) else _git("rm", "--", entry.path)
                self._fault(entry.path, entry.problem, remedy)
        if lapsed:
            records = counted(lapsed, "record")
            self.notes.append(f"Not counted: {records} on {self.base} by a key that it no longer trusts.")
        if premature:
            self.notes.append(
                f"Not counted: {counted(premature, 'record')} by a key that only this change trusts."
            )

    def _check_removals(self) -> None:
        merged = {name for name in self.fork.records if codec.id_in(name) and name not in self.files}
        for name in sorted(merged):
            self._fault(f"{RECORDS_FOLDER}/{name}", "this change removes it", self._restore(name))
        passing = ever_committed(self.repository, self.head_commit, f"^{self.tip_commit}")
        for record_id, commit in sorted(passing.items()):
            name = codec.file_name(record_id)
            if name not in self.files and name not in merged and record_id not in self.ledger.revocations:
                remedies = self._restore(name, commit), command("revoke", record_id)
                self._fault(f"{RECORDS_FOLDER}/{name}", "this change added it and then removed it", *remedies)
        for lost, witness in sorted(self.ledger.missing().items()):
            if lost not in passing:
                message = f"it is not committed, but record {witness.short_id} names it"
                self._fault(codec.path_of(lost), message, command("revoke", lost))

    def _check_guarded_files(self) -> None:
        for problem in dict.fromkeys((*self.trust.problems, *self.proposed_trust.problems)):
            if problem.blocking:
                self._fault(problem.path, problem.message)
            else:
                self.notes.append(f"{problem.path}: {problem.message}.")
        proposed = digests(self.guarded)
        before = digests(self.base_guarded if self.fork is self.tip else self.fork.read_guarded())
        if proposed in (before, digests(self.base_guarded)):
            return
        parse_settings(self.guarded.get(CONFIG))  # once merged, broken settings would stop every gate
        changed = [path for path in GUARDED_FILES if proposed[path] != before[path]]
        if not self.trust.signers:
            message = (
                f"{self.base} trusts no key yet, so nothing can vouch for this change to trust or settings: "
                f"an administrator must check and merge the first {ALLOWED_SIGNERS} (`workbench init`)"
            )
            self.blockers.append(Blocker("trust", changed[0], message))
        elif not self._is_approved(proposed):
            message = (
                f"a change to {' and '.join(changed)} needs a record signed by a key that {self.base} trusts"
            )
            remedy = f"workbench trust sign --base {shlex.quote(self.base)}"
            self.blockers.append(
                Blocker("trust", changed[0], message, (remedy,), signers=tuple(self.trust.reviewers))
            )

    def _is_approved(self, proposed: dict[str, str]) -> bool:
        """The approval must be new and follow all earlier ones, or an old one could bring back old files."""
        approvals = self.ledger.of_kind("trust")
        earlier = {each.id for each in approvals if codec.file_name(each.id) in self.fork.records}
        return any(
            each.record.files == proposed
            and not self.is_on_base(each.id)
            and earlier <= self.ledger.ancestors(each.id)
            for each in approvals
        )

    def _restore(self, name: str, commit: str | None = None) -> str:
        source = commit or (self.tip_commit if name in self.tip.records else self.fork_commit)
        return _git("checkout", source[:SHORT_ID], "--", f"{RECORDS_FOLDER}/{name}")

    def _fault(self, path: str, message: str, *commands: str) -> None:
        self.blockers.append(Blocker("ledger", path, message, commands))


def _git(*arguments: str) -> str:
    return shlex.join(("git", *arguments))
