"""All that a detector is told about one version."""

from collections.abc import Container, Mapping, Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from workbench.model.findings import Version
from workbench.model.settings import Settings

if TYPE_CHECKING:  # a repeat scan ranks alerts by kind, and must not load the readers to do so
    from workbench.analysis.arms.pool import Pool
    from workbench.analysis.failures import GivenUp
    from workbench.analysis.falls import Fall
    from workbench.analysis.steps import Step
    from workbench.model.drift import Violation


class VersionFacts(Struct, frozen=True):
    version: Version  # without its alerts
    step: "Step"
    last: "Step"  # the skill's latest
    settings: Settings
    given_up: "GivenUp"
    fall: "Fall | None"  # in committed results; a run's verdicts are in the version
    rose_by_the_suite: bool  # the pass rate rose only because the suite changed
    pool: "Pool"
    dangling_now: Mapping[str, Container[str]]  # by skill key: the targets that are missing today
    quarantined: Mapping[str, str]  # why each case enters quarantine here
    quarantined_now: Container[str]
    violations: "Sequence[Violation]"  # of known drift; only for the skill's latest version

    @property
    def quote(self) -> str:
        return self.step.quote

    @property
    def narrows(self) -> bool:
        return bool(self.version.exclusions_added or self.version.capabilities_removed)
