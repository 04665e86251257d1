"""What `workbench run` measures."""

from typing import Literal

from msgspec import Struct

RunArm = Literal["before", "after", "control", "proposed"]
CaseVerdict = Literal[
    "fixed", "broken", "eased", "covered", "not_severe", "passing", "failing", "inconclusive"
]


class Counts(Struct, frozen=True, gc=False):
    """The trials of one case in one arm."""

    passes: int = 0
    fails: int = 0
    errors: int = 0


class Measurement(Struct, frozen=True):
    """What the runs of one change say about one case."""

    case: str
    verdict: CaseVerdict
    arms: dict[RunArm, Counts]
    note: str = ""  # the verdict in a sentence
