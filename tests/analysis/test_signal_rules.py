"""The arithmetic of the signals, at each boundary."""

import pytest
from msgspec.structs import replace

from tests.support.reviews import failure, version
from workbench.analysis.signals import measure, remeasure, scope_level
from workbench.model.findings import Level, NewExclusion, Signals
from workbench.model.scope import Exclusion
from workbench.model.settings import Thresholds

BEFORE = failure()
FORESEEN = replace(BEFORE, prior=False, anticipated=True)


def excluding(*failures):
    return NewExclusion(Exclusion("Faded paper", "not_for", 1, 0, 1), failures)


@pytest.mark.parametrize(
    ("exclusions", "newly_passing", "earlier_results", "expected"),
    [
        ([], 0, True, Signals(0, 0.0, 0.0, 1.0)),
        ([excluding()], None, False, Signals(1, None, None, None)),
        ([excluding(FORESEEN)], 3, True, Signals(1, 0.75, 0.0, 1.0)),
        ([excluding(FORESEEN, BEFORE)], 0, True, Signals(1, 0.0, 1.0, 0.0)),
        (
            [excluding(BEFORE), excluding(FORESEEN), excluding(), excluding()],
            1,
            True,
            Signals(4, 0.2, 0.25, 0.5),
        ),
    ],
)
def test_the_signals(exclusions, newly_passing, earlier_results, expected):
    assert measure(exclusions, newly_passing, earlier_results) == expected


def test_a_correction_confirms_nothing_that_was_not_measured():
    measured = version("b", "a", signals=Signals(2, 0.3, 0.5, 0.0), newly_passing=("total",))
    assert remeasure(measured, [excluding(BEFORE)]) == Signals(1, 0.5, 1.0, 0.0)
    assert remeasure(version("b", "a"), [excluding(BEFORE)]) == Signals(1, None, None, 0.0)


@pytest.mark.parametrize(
    ("signals", "given", "expected"),
    [
        (Signals(1, 0.19, 0.71, 0.0), "", Level.DEGENERATING_PROGRAMME),
        (Signals(1, 0.2, 0.71, 0.29), "", Level.MONSTER_BARRING_SUSPICION),
        (Signals(1, None, 1.0, 0.0), "", Level.MONSTER_BARRING_SUSPICION),
        (Signals(1, 0.19, 0.7, 0.3), "", Level.SCOPE_NARROWED),
        (Signals(1, 0.19, None, None), "", Level.SCOPE_NARROWED),
        (Signals(1, None, None, None), "", Level.SCOPE_NARROWED),
        (Signals(1, 0.5, 0.1, None), "", Level.SCOPE_NARROWED),
        (Signals(1, 0.2, 0.0, None), "", None),
        (Signals(1, 0.2, 0.0, None), "still_failing", Level.SCOPE_NARROWED),
        (Signals(1, 0.2, 0.0, None), "claim_excluded", Level.SCOPE_NARROWED),
        (Signals(0, 1.0, 0.0, 1.0), "capability_removed", Level.SCOPE_NARROWED),
        (Signals(0, 0.0, 1.0, 0.0), "still_failing", None),
    ],
)
def test_the_level_that_they_call_for(signals, given, expected):
    facts = {"capability_removed": False, "still_failing": False} | ({given: True} if given else {})
    assert scope_level(signals, Thresholds(), **facts) is expected
