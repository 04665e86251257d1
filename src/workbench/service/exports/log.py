"""The audit trail as rows, for JSON and for a spreadsheet."""

import csv
import io
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import astuple

from workbench.model.review import LedgerEntry
from workbench.text.safe import csv_cell


class LogRow(Struct, frozen=True):
    id: str
    signature: str
    committed: bool
    stale: bool
    revoked_by: str | None
    problem: str
    key: str
    time: str | None = None
    kind: str | None = None
    signer: str | None = None
    skill: str | None = None
    alert: str | None = None
    gap: str | None = None
    finding: str | None = None
    target: str | None = None
    cases: tuple[str, ...] = ()
    fields: dict[str, str] = {}


def log_row(entry: LedgerEntry) -> LogRow:
    state = (
        entry.signature,
        entry.committed,
        entry.stale,
        entry.revoked_by,
        entry.problem,
        entry.fingerprint,
    )
    record = entry.record
    if record is None:
        return LogRow(entry.id, *state)
    about = record.about
    return LogRow(
        entry.id,
        *state,
        time=record.time,
        kind=record.kind,
        signer=record.signer,
        skill=about.skill if about else None,
        alert=about.alert if about else None,
        gap=about.gap if about else None,
        finding=about.finding if about else None,
        target=record.target,
        cases=tuple(case.id for case in record.cases),
        fields=record.fields,
    )


def log_csv(entries: Iterable[LedgerEntry]) -> str:
    sheet = io.StringIO()
    writer = csv.writer(sheet, lineterminator="\n")
    writer.writerow(LogRow.__struct_fields__)
    writer.writerows([csv_cell(_text(value)) for value in astuple(log_row(entry))] for entry in entries)
    return sheet.getvalue()


def _text(value: object) -> str:
    if isinstance(value, dict):
        return "\n".join(f"{name}: {text}" for name, text in value.items())
    if isinstance(value, tuple):
        return ", ".join(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)
