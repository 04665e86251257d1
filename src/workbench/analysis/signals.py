"""SCR, NCR, FEC and PNS, and the scope alert that they call for."""

from collections.abc import Sequence

from workbench.model.findings import Level, NewExclusion, Signals, Version
from workbench.model.settings import Thresholds


def measure(exclusions: Sequence[NewExclusion], newly_passing: int | None, earlier_results: bool) -> Signals:
    """`newly_passing` is None when the version has no results."""
    scr = len(exclusions)
    matched = [exclusion.failures for exclusion in exclusions if exclusion.failures]
    after_failure = sum(any(failure.prior for failure in failures) for failures in matched)
    anticipated = sum(all(failure.anticipated for failure in failures) for failures in matched)
    return Signals(
        scr=scr,
        ncr=None if newly_passing is None else _share(newly_passing, newly_passing + scr),
        fec=_share(after_failure, scr) if earlier_results else None,
        pns=_share(anticipated, len(matched)) if matched else None if scr else 1.0,
    )


def remeasure(version: Version, exclusions: Sequence[NewExclusion]) -> Signals:
    """The version's signals had it added these exclusions, as a reviewer corrected them."""
    newly_passing = None if version.signals.ncr is None else len(version.newly_passing)
    return measure(exclusions, newly_passing, earlier_results=version.signals.fec is not None)


def scope_level(
    signals: Signals,
    thresholds: Thresholds,
    *,
    capability_removed: bool,
    still_failing: bool,
    claim_excluded: bool = False,
) -> Level | None:
    """The first of the three scope alerts that holds. A comparison with None is false.

    New passes can outweigh a boundary, but never make up for something that was claimed or tested.
    """
    contracted = signals.scr >= thresholds.scr
    little_new = signals.ncr is not None and signals.ncr < thresholds.ncr
    if contracted and little_new and (signals.fec or 0) > thresholds.fec:
        return Level.DEGENERATING_PROGRAMME
    if contracted and signals.pns is not None and signals.pns < thresholds.pns:
        return Level.MONSTER_BARRING_SUSPICION
    unexplained = signals.ncr is None or little_new or bool(signals.fec) or still_failing
    return (
        Level.SCOPE_NARROWED
        if capability_removed or (contracted and (unexplained or claim_excluded))
        else None
    )


def _share(part: int, whole: int) -> float:
    return part / whole if whole else 0.0
