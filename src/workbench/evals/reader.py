"""Tells an eval file by its content and hands it to the reader of its format."""

import io
from collections.abc import Iterable, Mapping
from itertools import islice
from types import MappingProxyType

from msgspec.structs import replace

from workbench.evals import detection, paths
from workbench.evals.encoding import as_utf8
from workbench.evals.formats import dashboard, own_results
from workbench.evals.json_loading import json_lines, load_json, opening
from workbench.evals.reading import Reading
from workbench.evals.values import Row, head, is_list, listed
from workbench.model import limits
from workbench.model.errors import Unreadable
from workbench.model.evals import EvalFile
from workbench.text.decoding import decode

_NO_COMPANIONS: Mapping[str, bytes] = MappingProxyType({})
_ROWS_TO_TELL_BY = 20


def read_eval_file(
    path: str, data: bytes, companions: Mapping[str, bytes] = _NO_COMPANIONS
) -> EvalFile | None:
    """Read the definitions or results in one file; None if it is not an eval file.

    `path` is POSIX and relative to the repository. `companions` holds those files named by
    `paths.companions` that exist. Nothing else is consulted. Raises `Unreadable` for a file that looks
    like an eval file, by its content or its place, and cannot be read.
    """
    reading = Reading(paths.enabled_path(path), data, companions)
    try:
        found = _read(reading)
    except RecursionError:
        raise Unreadable("it is nested too deeply") from None
    if found is None and paths.promises_evals(path):
        cause = "it is in no known eval format" if opening(reading.data) else "it is empty"
        raise Unreadable(cause, "Results need a `case` and a `status`; definitions an `id` and a `prompt`.")
    if found and found.cases and paths.is_parked(path):
        return replace(found, cases=tuple(replace(case, skipped=True) for case in found.cases))
    return found


def _read(reading: Reading) -> EvalFile | None:
    syntax = paths.syntax_of(reading.path)
    if len(reading.data) > limits.RESULTS_BYTES:
        cause = f"it is larger than {limits.RESULTS_BYTES // limits.MIB} MiB, the limit for results"
        return _give_up(reading, Unreadable(cause, "Split it by run."))
    if reading.data.startswith(b"PK\x03\x04"):
        return _read_archive(reading) if syntax == "eval" else None
    try:
        reading.data = as_utf8(reading.data)
    except Unreadable as error:
        return _give_up(reading, error)
    start = opening(reading.data)
    if start == b"<":
        return _read_xml(reading)
    if syntax in ("yaml", "yml"):
        return _read_yaml(reading)
    if not start:
        return None
    if syntax in ("jsonl", "ndjson"):
        return _read_json(reading) if start == b"[" else _read_lines(reading)
    if syntax == "json" or (start in (b"{", b"[") and syntax not in ("csv", "tsv")):
        return _read_json(reading)
    return _read_table(reading)


def _give_up(reading: Reading, error: Unreadable) -> EvalFile | None:
    """A file that does not parse is a problem only if it was meant as an eval file."""
    if paths.promises_evals(reading.path) or detection.resembles_evals(reading.data):
        raise error
    return None


def _read_archive(reading: Reading) -> EvalFile:
    from workbench.evals.formats import inspect_archive

    return inspect_archive.read(reading)


def _read_xml(reading: Reading) -> EvalFile | None:
    if b"<testsuite" not in reading.data:
        return None
    from workbench.evals.formats import junit

    return junit.read(reading)


def _read_yaml(reading: Reading) -> EvalFile | None:
    if not (detection.worth_parsing_as_yaml(reading.data) or paths.promises_evals(reading.path)):
        return None
    from workbench.text.yaml_loading import load_yaml

    try:
        document = load_yaml(decode(reading.data))
    except Unreadable as error:
        return _give_up(reading, error)
    return _read_document(document, reading)


def _read_json(reading: Reading) -> EvalFile | None:
    if found := dashboard.read_if_plain(reading):
        return found
    try:
        document = load_json(reading.data)
    except Unreadable as error:
        is_lines = error.cause == "line 2: not valid JSON: trailing characters"
        return _read_lines(reading) if is_lines else _give_up(reading, error)
    return _read_document(document, reading)


def _read_document(document: object, reading: Reading) -> EvalFile | None:
    if isinstance(document, dict):
        read = detection.document_reader(document, reading)
        if read and (found := read(document, reading)):
            return found
        wrapped = next((document[key] for key in ("results", "rows") if is_list(document.get(key))), None)
        if wrapped is None and not paths.is_in_results_folder(reading.path):
            return None
        document = [document] if wrapped is None else wrapped
    if document == [] and paths.is_named_as_definitions(reading.path):
        return reading.definitions("evals.json", ())
    return _read_rows(head(document), reading.located(listed(document), "query", "prompt", "case"), reading)


def _read_lines(reading: Reading) -> EvalFile | None:
    top = b"".join(
        islice((line for line in io.BytesIO(reading.data) if not line.isspace()), _ROWS_TO_TELL_BY)
    )
    sample = list(json_lines(Reading(reading.path, top, {})))
    if found := _read_rows(sample, json_lines(reading), reading):
        return found
    if any(isinstance(row, dict) for row in sample) and b"\n " not in top:
        return None
    # No line is a record: this is one indented document under the wrong extension, or it is broken.
    try:
        document = load_json(reading.data)
    except Unreadable as error:
        return _give_up(reading, error)
    return _read_document(document, reading)


def _read_table(reading: Reading) -> EvalFile | None:
    from workbench.evals.table_loading import table_rows

    def is_header(row: Row) -> bool:
        return own_results.has_columns(row, reading) or detection.is_definition_row(row, reading)

    rows = table_rows(reading, is_header)
    if rows is None:
        return None
    # The sample has a `Reading` of its own, so that its rows are not warned about twice.
    sample = list(
        islice(table_rows(Reading(reading.path, reading.data, {}), is_header) or (), _ROWS_TO_TELL_BY)
    )
    if not sample and paths.is_in_results_folder(reading.path):
        return own_results.read(rows, reading)
    return _read_rows(sample, rows, reading)


def _read_rows(sample: Iterable[object], rows: Iterable[object], reading: Reading) -> EvalFile | None:
    read = detection.row_reader([row for row in sample if isinstance(row, dict)], reading)
    return read(rows, reading) if read else None
