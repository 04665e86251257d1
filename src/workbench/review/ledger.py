"""A set of record files, verified and put in one order that does not depend on how they arrived."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from workbench.model.errors import Unreadable
from workbench.model.records import RECORDS_FOLDER, Record, RecordKind
from workbench.model.review import LedgerEntry, Signed
from workbench.review import codec
from workbench.review.dates import moment_of
from workbench.review.fields import incompleteness
from workbench.review.trust import Trust

CORRECTION_SECONDS = 24 * 3600  # a record revoked this soon was a slip, and uses up no allowance


def examine(name: str, data: bytes | Unreadable, trust: Trust, at: float | None = None) -> LedgerEntry:
    """Verify one file. A key's validity period is tested `at` that moment, by default the record's own."""
    path, record_id = f"{RECORDS_FOLDER}/{name}", codec.id_in(name)
    try:
        if isinstance(data, Unreadable):
            raise data
        if record_id is None:
            raise Unreadable("it is not named by a record's hash")
        payload, signature = codec.unseal(data)
        if codec.record_id(payload) != record_id:
            return LedgerEntry(record_id, path, None, "edited", "its text was edited after it was signed")
        record = codec.decode(payload)
    except Unreadable as error:
        return LedgerEntry(record_id or name, path, None, "unreadable", str(error))
    found = trust.verify(payload, signature, record.signer, at or moment_of(record.time))
    return LedgerEntry(record_id, path, record, found.state, found.problem, found.fingerprint)


class Ledger:
    """Made from what `examine` found. `entries` are oldest first, and `active` are those that count."""

    def __init__(self, examined: Iterable[LedgerEntry] = ()) -> None:
        self.examined = {entry.id: entry for entry in examined}
        self.revocations: dict[str, Signed] = {}  # by the id that each revokes
        self.entries = self._resolve(_in_order(self.examined))
        self.by_id = {entry.id: entry for entry in self.entries}
        self.sound = [
            Signed(entry.id, entry.record) for entry in self.entries if entry.record and entry.sound
        ]
        self._allowed = [signed for signed in self.sound if not self.by_id[signed.id].breach]
        self.active = [signed for signed in self._allowed if signed.id not in self.revocations]

    def adding(self, signed: Signed) -> "Ledger":
        """The ledger as it will be once a trusted reviewer has signed this record."""
        path = codec.path_of(signed.id)
        entry = LedgerEntry(signed.id, path, signed.record, "good", committed=False)
        return Ledger([*self.examined.values(), entry])

    def record(self, record_id: str) -> Record | None:
        """Whether or not it counts."""
        return self.by_id[record_id].record if record_id in self.by_id else None

    def of_kind(self, *kinds: RecordKind) -> list[Signed]:
        return [signed for signed in self.active if signed.record.kind in kinds]

    def used(self, kind: RecordKind) -> list[Signed]:
        """Active records, and revoked ones that had stood for a while: revoking does not reset a count."""
        return [each for each in self._allowed if each.record.kind == kind and not self._was_slip(each)]

    def faulty(self) -> list[LedgerEntry]:
        """A signed revocation is the way to set a faulty record aside."""
        return [entry for entry in self.entries if not entry.sound and not entry.revoked_by]

    def missing(self) -> dict[str, Signed]:
        """Records that are gone although a signer had seen them, each with one such signer's record."""
        return {
            seen: signed
            for signed in self.active
            for seen in signed.record.seen
            if seen not in self.by_id and seen not in self.revocations
        }

    def ancestors(self, *record_ids: str) -> set[str]:
        """Everything that the signers of these records had seen."""
        found: set[str] = set()
        waiting = list(record_ids)
        while waiting:
            record = self.record(waiting.pop())
            unvisited = set(record.seen) - found if record else set()
            found |= unvisited
            waiting += unvisited
        return found

    def _was_slip(self, signed: Signed) -> bool:
        revocation = self.revocations.get(signed.id)
        if revocation is None:
            return False
        return moment_of(revocation.record.time) - moment_of(signed.record.time) < CORRECTION_SECONDS

    def _resolve(self, ordered: list[LedgerEntry]) -> list[LedgerEntry]:
        """Apply vouching and revocation, newest first, as either may itself be vouched for or revoked."""
        vouched: set[str] = set()
        resolved = []
        for entry in reversed(ordered):
            record = entry.record
            if entry.signature == "untrusted" and entry.id in vouched:
                entry = replace(entry, signature="vouched", problem="")
            if record and entry.sound and (fault := incompleteness(record)):
                entry = replace(entry, problem=f"it is incomplete: {fault}")
            if record and entry.sound and not entry.breach and entry.id not in self.revocations:
                if record.kind == "revoke" and record.target:
                    self.revocations[record.target] = Signed(entry.id, record)
                elif record.kind == "trust":
                    vouched.update(record.covers)
            resolved.append(entry)
        return [
            replace(entry, revoked_by=self.revocations[entry.id].id)
            if entry.id in self.revocations
            else entry
            for entry in reversed(resolved)
        ]


def latest(records: Iterable[Signed]) -> tuple[str, ...]:
    """The ids that no other of these records had seen. Naming them names all."""
    records = list(records)
    seen = {earlier for signed in records for earlier in signed.record.seen}
    return tuple(sorted(signed.id for signed in records if signed.id not in seen))


def _in_order(entries: Mapping[str, LedgerEntry]) -> list[LedgerEntry]:
    """A record follows every record that it names; clocks only break ties. Hashes cannot form a cycle."""
    waits_for = {entry.id: {each for each in _named(entry) if each in entries} for entry in entries.values()}
    followers = defaultdict(list)
    for follower, earlier in waits_for.items():
        for each in earlier:
            followers[each].append(follower)
    ready = sorted(_sort_key(entry) for entry in entries.values() if not waits_for[entry.id])
    ordered = []
    while ready:
        _, record_id = heapq.heappop(ready)
        ordered.append(entries[record_id])
        for follower in followers[record_id]:
            waits_for[follower].remove(record_id)
            if not waits_for[follower]:
                heapq.heappush(ready, _sort_key(entries[follower]))
    return ordered


def _named(entry: LedgerEntry) -> tuple[str, ...]:
    record = entry.record
    if record is None:
        return ()
    vouched = record.covers if record.kind == "trust" else ()
    return (*record.seen, *record.supersedes, *vouched, record.target or "", record.fields.get("extends", ""))


def _sort_key(entry: LedgerEntry) -> tuple[str, str]:
    return entry.record.time if entry.record else "", entry.id
