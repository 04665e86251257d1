"""Parses an eval file as far as it takes to tell its format, and hands it to that format."""

import io
from collections.abc import Mapping
from itertools import islice
from types import MappingProxyType
from typing import BinaryIO

from msgspec.structs import replace

from workbench.evals import detection, paths
from workbench.evals.encoding import as_utf8
from workbench.evals.json_loading import json_lines, load_json, opening
from workbench.evals.reading import Reading
from workbench.evals.table_loading import table_rows
from workbench.evals.values import Row, head, is_list, listed
from workbench.model import limits
from workbench.model.errors import Unreadable
from workbench.model.eval_file import EvalFile
from workbench.text.yaml_loading import load_yaml_revision

_NO_COMPANIONS: Mapping[str, bytes] = MappingProxyType({})
_ROWS_TO_TELL_BY = 20
_ZIP = b"PK\x03\x04"


def read_eval_file(
    path: str, data: bytes | BinaryIO, companions: Mapping[str, bytes] = _NO_COMPANIONS
) -> EvalFile | None:
    """Read the definitions or results in one file; None if it is not an eval file.

    `path` is POSIX and relative to the repository. Given an open file that can seek, a large table, JSON
    Lines or XML file is read as a stream. `companions` holds those files named by `paths.companions` that
    exist. Nothing else is consulted. Raises `Unreadable` for a file that looks like an eval file, by its
    content or its place, and cannot be read.
    """
    reading = Reading(paths.enabled_path(path), data, companions)
    try:
        found = _read(reading)
    except RecursionError:
        raise Unreadable("it is nested too deeply") from None
    if found is None and paths.promises_evals(path) and not detection.is_side_file(reading):
        cause = "it is in no known eval format" if opening(reading.data) else "it is empty"
        raise Unreadable(cause, "Results need a `case` and a `status`; definitions an `id` and a `prompt`.")
    if found and found.cases and paths.is_parked(path):
        return replace(found, cases=tuple(replace(case, skipped=True) for case in found.cases))
    return found


def _read(reading: Reading) -> EvalFile | None:
    syntax = reading.syntax
    if reading.size > limits.RESULTS_BYTES:
        cause = f"it is larger than {limits.RESULTS_BYTES // limits.MIB} MiB, the limit for results"
        return _give_up(reading, Unreadable(cause, "Split it by run."))
    if reading.data.startswith(_ZIP) or paths.is_source(reading.path):
        return detection.read_as_file(reading)
    try:
        reading.data = as_utf8(reading.data)
    except Unreadable as error:
        return _give_up(reading, error)
    start = opening(reading.data)
    if start == b"<":
        reading.syntax = "xml"
        return detection.read_as_file(reading)
    if found := detection.read_as_file(reading):
        return found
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
    is_promised = paths.promises_evals(reading.path) or paths.is_test_code(reading.path)
    if is_promised or detection.resembles_evals(reading.data):
        raise error
    return None


def _read_yaml(reading: Reading) -> EvalFile | None:
    if not (detection.worth_parsing_as_yaml(reading.data) or paths.promises_evals(reading.path)):
        return None
    try:
        document = load_yaml_revision(reading.data)
    except Unreadable as error:
        return _give_up(reading, error)
    return _read_document(document, reading)


def _read_json(reading: Reading) -> EvalFile | None:
    try:
        document = load_json(reading.whole())
    except Unreadable as error:
        is_lines = error.cause == "line 2: not valid JSON: trailing characters"
        return _read_lines(reading) if is_lines else _give_up(reading, error)
    return _read_document(document, reading)


def _read_document(document: object, reading: Reading) -> EvalFile | None:
    if isinstance(document, dict):
        if found := detection.read_as_document(document, reading):
            return found
        wrapped = next((document[key] for key in ("results", "rows") if is_list(document.get(key))), None)
        if wrapped is None and not paths.is_in_results_folder(reading.path):
            return None
        document = [document] if wrapped is None else wrapped
    if document == [] and paths.is_named_as_definitions(reading.path):
        document = {"evals": []}
        return detection.read_as_document(document, reading)
    rows = reading.located(listed(document), "query", "prompt", "case")
    return detection.read_as_rows(head(document), rows, reading)


def _read_lines(reading: Reading) -> EvalFile | None:
    top = b"".join(
        islice((line for line in io.BytesIO(reading.data) if not line.isspace()), _ROWS_TO_TELL_BY)
    )
    sample = list(json_lines(Reading(reading.path, top, {})))
    if found := detection.read_as_rows(sample, json_lines(reading), reading):
        return found
    if any(isinstance(row, dict) for row in sample) and b"\n " not in top:
        return None
    # No line is a record: this is one indented document under the wrong extension, or it is broken.
    try:
        document = load_json(reading.whole())
    except Unreadable as error:
        return _give_up(reading, error)
    return _read_document(document, reading)


def _read_table(reading: Reading) -> EvalFile | None:
    headers: list[Row] = []

    def is_header(columns: Row) -> bool:
        headers[:] = [columns]
        return detection.is_header(columns, reading)

    rows = table_rows(reading, is_header)
    if rows is None:
        return None
    # The sample has a `Reading` of its own, so that its rows are not warned about twice.
    top = Reading(reading.path, reading.data[: limits.YAML_BYTES], {})
    sample = list(islice(table_rows(top, is_header) or (), _ROWS_TO_TELL_BY))
    return detection.read_as_rows(sample or headers, rows, reading)
