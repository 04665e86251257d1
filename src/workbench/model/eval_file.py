"""What was read from one eval file."""

from msgspec import Struct

from workbench.model.evals import Case, Total
from workbench.model.results import NO_RESULTS, PackedResults


class EvalFile(Struct, frozen=True):
    """`warnings` name the rows that were left out."""

    format: str
    cases: tuple[Case, ...] = ()
    results: PackedResults = NO_RESULTS
    warnings: tuple[str, ...] = ()
    totals: tuple[Total, ...] = ()
