"""A report as the cache keeps it: the cases of its suite changes apart, since most commands show none."""

from msgspec import Struct

from workbench.cache import snapshots
from workbench.cache.store import Store
from workbench.model.findings import Report
from workbench.service.scanning.case_packs import Packs


class StoredReport(Struct, frozen=True):
    view: str  # the digest of what was scanned
    stamps: dict[str, str]  # by skill key: a digest of all that its versions depend on
    report: Report  # without the cases of its suite changes


class StoredCases(Struct, frozen=True):
    view: str
    packs: Packs


def load_report(store: Store, slot: str) -> StoredReport | None:
    return snapshots.load(store, slot, StoredReport)


def load_packs(store: Store, slot: str, stored: StoredReport) -> Packs | None:
    """None if they are damaged, or if another scan has replaced them since `stored` was loaded."""
    cases = snapshots.load(store, f"cases of the {slot}", StoredCases)
    return cases.packs if cases and cases.view == stored.view else None


def save_report(store: Store, slot: str, stored: StoredReport, packs: Packs) -> None:
    snapshots.save(store, {slot: stored, f"cases of the {slot}": StoredCases(stored.view, packs)})
