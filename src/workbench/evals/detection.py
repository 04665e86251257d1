"""Asks the formats which of them a file is in. File names are shared, so content decides."""

import re
from collections.abc import Iterable
from functools import cache

from workbench.evals import paths
from workbench.evals.format import Format
from workbench.evals.formats import FORMATS
from workbench.evals.reading import Reading
from workbench.evals.values import Row
from workbench.model.eval_file import EvalFile

# A row of results often carries the definition of its case too, and never the other way round.
_AS_ROWS = [f.as_rows for f in sorted(FORMATS, key=lambda f: f.holds != "results") if f.as_rows]
_AS_DOCUMENT = [format.as_document for format in FORMATS if format.as_document]
_BY_NAME = {f.first_for: [f.as_document, *_AS_DOCUMENT] for f in FORMATS if f.first_for and f.as_document}
_YAML_WORDS = tuple(dict.fromkeys(word for format in FORMATS for word in format.yaml_words))
_SIGNATURES = [signature for format in FORMATS for signature in format.signatures]
_SIDE_FILES = {name for format in FORMATS for name in format.side_files}

_SIGNATURE_WITHIN_BYTES = 256 * 1024
_KEY = re.compile(rb"""\b(\w++)["']? ?:""")
_VERDICT = re.compile(rb"(?i)pass|fail|success|score|status|verdict|outcome|correct|grade|result")


def read_as_file(reading: Reading) -> EvalFile | None:
    for format in _offered(reading.syntax):
        if format.as_file and (found := format.as_file(reading)):
            return found
    return None


def read_as_document(document: Row, reading: Reading) -> EvalFile | None:
    for way in _BY_NAME.get(reading.name, _AS_DOCUMENT):
        if way.recognises(document):
            return way.read(document, reading)
    return None


def read_as_rows(sample: Iterable[object], rows: Iterable[object], reading: Reading) -> EvalFile | None:
    first = [row for row in sample if isinstance(row, dict)]
    way = next((way for way in _AS_ROWS if any(way.recognises(row, reading) for row in first)), None)
    return way.read(rows, reading) if way else None


def is_header(columns: Row, reading: Reading) -> bool:
    return any(way.is_header(columns, reading) for way in _AS_ROWS if way.is_header)


def worth_parsing_as_yaml(data: bytes) -> bool:
    return any(map(data.__contains__, _YAML_WORDS))


def is_side_file(reading: Reading) -> bool:
    """Whether a file that lies among results, and is in no format, was never meant to hold any."""
    if not paths.is_in_results_folder(reading.path) or paths.is_named_as_definitions(reading.path):
        return False
    is_silent = bool(reading.data.strip()) and not _VERDICT.search(reading.data, 0, _SIGNATURE_WITHIN_BYTES)
    return is_silent or reading.name in _SIDE_FILES


def resembles_evals(data: bytes) -> bool:
    """Whether a file that does not parse has the keys, or the columns, of some format."""
    top = data[:_SIGNATURE_WITHIN_BYTES].replace(b"\0", b"")
    keys = {key.decode() for key in _KEY.findall(top)}
    header = top.partition(b"\n")[0].decode(errors="replace").lower()
    columns = {cell.strip(' "\r') for cell in re.split(r"[,;\t|]", header)}
    return any(keys.issuperset(signature) or columns.issuperset(signature) for signature in _SIGNATURES)


@cache
def _offered(syntax: str) -> list[Format]:
    return [format for format in FORMATS if syntax in format.syntaxes]
