"""The contents of `.review/config.yaml`. The manual's table of settings is generated from this file."""

from typing import Annotated

from msgspec import Meta, Struct

Share = Annotated[float, Meta(ge=0, le=1)]
Count = Annotated[int, Meta(ge=1)]


def _is(description: str) -> Meta:
    return Meta(description=description)


class SettingsGroup(Struct, frozen=True, forbid_unknown_fields=True):
    """A misspelt key is an error, because ignoring it would silently keep a default."""


class Thresholds(SettingsGroup, frozen=True):
    scr: Annotated[Count, _is("the fewest new exclusions that raise an alert")] = 1
    fec: Annotated[Share, _is("FEC above this is degenerating")] = 0.7
    ncr: Annotated[Share, _is("NCR below this is too little gain")] = 0.2
    pns: Annotated[Share, _is("PNS below this is a suspicion")] = 0.3
    progressive_ncr: Annotated[Share, _is("NCR above this is progressive")] = 0.5
    review_hours: Annotated[Count, _is("when a suspicion is due, after its commit")] = 48
    pass_score: Annotated[Share, _is("the pass mark where a result has a score and no verdict")] = 0.7


class ResultSource(SettingsGroup, frozen=True):
    ref: Annotated[str | None, _is("a branch that holds results, read with its history")] = None
    path: Annotated[str | None, _is("or a folder that does, in or beside the library")] = None
    glob: Annotated[str, _is("which of its files")] = "**"


class Owner(SettingsGroup, frozen=True):
    glob: Annotated[str, _is("eval files whose skill cannot be told from their name or place")]
    skill: Annotated[str, _is("the skill that they belong to")]


class GateSettings(SettingsGroup, frozen=True):
    block_on_drift: Annotated[bool, _is("`CONTRACT_DRIFT` blocks")] = False
    block_on_weak_eval: Annotated[bool, _is("`WEAK_EVAL` blocks")] = False
    block_on_advisory: Annotated[bool, _is("every other advisory alert blocks")] = False
    require_run: Annotated[bool, _is("a changed skill with cases needs a signed run, or a decision")] = False


class PathOwner(SettingsGroup, frozen=True):
    glob: Annotated[str, _is("skills, by path")]
    reviewers: Annotated[tuple[str, ...], _is("who alone may decide on them")]


class Policy(SettingsGroup, frozen=True):
    max_override_days: Annotated[Count | None, _is("the longest override")] = None
    self_review: Annotated[bool, _is("an author may decide on their own change")] = True
    signers: Annotated[Count, _is("how many reviewers a decision needs")] = 1
    owners: tuple[PathOwner, ...] = ()


class DriftSettings(SettingsGroup, frozen=True):
    events: Annotated[str | None, _is("the path of the [events file](drift.md)")] = None


class DiscriminationSettings(SettingsGroup, frozen=True):
    ratings: Annotated[dict[str, float], _is("each agent's [rating](discrimination.md)")] = {}
    reference_agent: Annotated[
        str | None, _is("the agent that should solve every case; unset, the highest rated")
    ] = None
    quarantine_below: Annotated[Share, _is("the index under which a case is quarantined")] = 0.5
    window_days: Annotated[Count | None, _is("a window's length; unset, it is a version with results")] = None


class Settings(SettingsGroup, frozen=True):
    thresholds: Thresholds = Thresholds()
    results: tuple[ResultSource, ...] = ()
    owners: tuple[Owner, ...] = ()
    ignore: Annotated[tuple[str, ...], _is("globs of paths that are neither skills nor evals")] = ()
    gate: GateSettings = GateSettings()
    drift: DriftSettings = DriftSettings()
    cdi: DiscriminationSettings = DiscriminationSettings()
    policy: Policy = Policy()
