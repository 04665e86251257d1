"""What the reader needs to know about an eval format."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from workbench.evals.reading import Reading
from workbench.evals.values import Row
from workbench.model.eval_file import EvalFile


class AsDocument(NamedTuple):
    """How to tell and read a file that is one JSON or YAML mapping."""

    recognises: Callable[[Row], bool]
    read: Callable[[Row, Reading], EvalFile | None]


class AsRows(NamedTuple):
    """How to tell and read a list of records: an array, JSON Lines or a table."""

    recognises: Callable[[Row, Reading], bool]  # asked of each of the first few rows
    read: Callable[[Iterable[object], Reading], EvalFile]
    is_header: Callable[[Row, Reading], bool] | None = None  # asked of a table's columns; None for no table


class Format(NamedTuple):
    name: str  # as `EvalFile.format` has it
    holds: Literal["definitions", "results"]
    # These three make its row in the manual.
    title: str
    told_by: str
    description: str
    # For a format with a syntax of its own. It returns None for a file that is not in that format.
    as_file: Callable[[Reading], EvalFile | None] | None = None
    syntaxes: tuple[str, ...] = ()  # the extensions of the files that `as_file` is offered
    as_document: AsDocument | None = None
    as_rows: AsRows | None = None
    first_for: str = ""  # a file name for which it is asked before the other formats
    yaml_words: tuple[bytes, ...] = ()  # YAML is parsed only if it holds a word of some format
    signatures: tuple[tuple[str, ...], ...] = ()  # keys that together give away a file that does not parse
    side_files: tuple[str, ...] = ()  # what its runner writes beside the results
    repeats: str = ""  # the format whose files say more reliably what this one says of the same run
