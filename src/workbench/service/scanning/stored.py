"""A report as the cache keeps it."""

from msgspec import Struct

from workbench.model.findings import Report


class StoredReport(Struct, frozen=True):
    view: str  # the digest of what was scanned
    stamps: dict[str, str]  # by skill key: a digest of all that its versions depend on
    report: Report  # without the cases of its suite changes
    case_packs: dict[str, bytes]  # those, by skill key
