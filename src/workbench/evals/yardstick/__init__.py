"""A case's yardstick is all that decides its verdict. This package keeps it, compares it and shows it."""

from workbench.evals.yardstick.canonical import digest
from workbench.evals.yardstick.changes import differences, edits
from workbench.evals.yardstick.definition import Definition, definition_of

__all__ = ["Definition", "definition_of", "differences", "digest", "edits"]
