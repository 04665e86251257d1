"""The contents of `.review/config.yaml`."""

from typing import Annotated

from msgspec import Meta, Struct

Share = Annotated[float, Meta(ge=0, le=1)]
Count = Annotated[int, Meta(ge=1)]


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    """A misspelt key is an error, because ignoring it would silently keep a default."""


class Thresholds(Section, frozen=True):
    scr: Count = 1
    fec: Share = 0.7
    ncr: Share = 0.2
    pns: Share = 0.3
    progressive_ncr: Share = 0.5
    review_hours: Count = 48
    pass_score: Share = 0.7


class ResultSource(Section, frozen=True):
    """Results kept outside the tree: on the branch `ref`, or in the folder `path`."""

    ref: str | None = None
    path: str | None = None
    glob: str = "**"


class Owner(Section, frozen=True):
    """Eval files that match `glob` belong to `skill`."""

    glob: str
    skill: str


class GateSettings(Section, frozen=True):
    block_on_drift: bool = False
    block_on_weak_eval: bool = False
    block_on_advisory: bool = False
    require_run: bool = False


class PathOwner(Section, frozen=True):
    """Only these reviewers decide on the skills whose path matches `glob`."""

    glob: str
    reviewers: tuple[str, ...]


class Policy(Section, frozen=True):
    max_override_days: Count | None = None
    self_review: bool = True
    signers: Count = 1  # how many reviewers a decision needs
    owners: tuple[PathOwner, ...] = ()


class DriftSettings(Section, frozen=True):
    events: str | None = None  # a path in the repository


class DiscriminationSettings(Section, frozen=True):
    ratings: dict[str, float] = {}
    reference_agent: str | None = None
    quarantine_below: Share = 0.5
    window_days: Count | None = None  # by default a window is a version with results


class Settings(Section, frozen=True):
    thresholds: Thresholds = Thresholds()
    results: tuple[ResultSource, ...] = ()
    owners: tuple[Owner, ...] = ()
    ignore: tuple[str, ...] = ()  # globs of paths that are neither skills nor evals
    gate: GateSettings = GateSettings()
    drift: DriftSettings = DriftSettings()
    cdi: DiscriminationSettings = DiscriminationSettings()
    policy: Policy = Policy()
