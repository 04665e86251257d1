"""All that a detector is told about one version."""

from collections.abc import Container, Mapping, Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from workbench.model.findings import Version
from workbench.model.settings import Settings

if TYPE_CHECKING:  # a repeat scan ranks alerts by kind, and must not load the readers to do so
    from workbench.analysis.steps import Step
    from workbench.model.drift import Violation


class VersionFacts(Struct, frozen=True):
    version: Version  # without its alerts
    step: "Step"
    last: "Step"  # the skill's latest
    settings: Settings
    quote: str  # where the author speaks of failing tests
    dangling_now: Mapping[str, Container[str]]  # by skill key: the targets that are missing today
    quarantined: Mapping[str, str]  # why each case enters quarantine here
    quarantined_now: Container[str]
    violations: "Sequence[Violation]"  # of known drift; only for the skill's latest version
    headline_rose: bool

    @property
    def narrows(self) -> bool:
        return bool(self.version.exclusions_added or self.version.capabilities_removed)
