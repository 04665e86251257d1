import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.scans import alert, latest, levels, scan
from tests.support.stories import (
    CASES,
    FADED,
    FOREIGN,
    SKILL,
    USES,
    bar_the_failure,
    cases,
    results,
    skill,
    start_failing,
)
from workbench.analysis.signals import scope_level
from workbench.model.findings import Level, Signals
from workbench.model.settings import Thresholds

PASSING = {"total": "pass", "split": "pass"}


def test_barring_a_failure_degenerates(repo):
    start_failing(repo)
    bar_the_failure(repo)
    report = scan(repo)
    version = report.versions[-1]
    assert version.signals == Signals(scr=1, ncr=0, fec=1, pns=0)
    assert levels(version) == ["DEGENERATING_PROGRAMME"]
    assert version.alerts[0].evidence == "results"
    assert [(gap.kind, gap.cases) for gap in version.alerts[0].gaps] == [
        ("exclusion", ("faded",)),
        ("no_new_pass", ()),
    ]
    assert version.exclusions_added[0].failures[0].words == ("faded", "thermal", "paper")
    assert report.skills[0].trend == "degenerating"


def test_one_easy_pass_does_not_clear_a_barred_failure(repo):
    start_failing(repo)
    repo.commit({SKILL: skill(FADED)} | results("second", **PASSING, faded="fail", warranty="pass"))
    version = latest(repo)
    assert version.signals == Signals(scr=1, ncr=0.5, fec=1, pns=0)
    assert levels(version) == ["MONSTER_BARRING_SUSPICION"]


def test_an_exclusion_beside_real_gains_raises_nothing(repo):
    start_failing(repo)
    repo.commit({SKILL: skill(FOREIGN)} | results("second", **PASSING, faded="pass", warranty="pass"))
    report = scan(repo)
    assert report.versions[-1].signals == Signals(scr=1, ncr=2 / 3, fec=0, pns=None)
    assert levels(report.versions[-1]) == []
    assert report.skills[0].trend == "progressive"


def test_without_results_nothing_is_taken_for_zero(repo):
    repo.commit({SKILL: skill()})
    repo.commit({SKILL: skill(FADED)})
    version = latest(repo)
    assert version.signals == Signals(scr=1, ncr=None, fec=None, pns=None)
    assert (levels(version), version.alerts[0].evidence) == (["SCOPE_NARROWED"], "none")


def test_the_first_version_narrows_nothing(repo):
    repo.commit({SKILL: skill(FADED)})
    assert (latest(repo).signals.scr, levels(latest(repo))) == (0, [])


def test_a_foreseen_failure_is_anticipated_and_keeps_the_alert_id(repo):
    repo.commit({SKILL: skill()} | results("first", **PASSING))
    repo.commit({SKILL: skill(FADED)} | results("second", **PASSING))
    signed = latest(repo).alerts[0].id
    repo.commit(results("third", **PASSING, faded="fail"))
    version = latest(repo)
    assert (version.signals.pns, version.signals.fec) == (1, 0)
    assert version.alerts[0].id == signed


def test_a_failure_that_arrives_with_the_exclusion_was_not_foreseen(repo):
    repo.commit({SKILL: skill()})
    repo.commit({SKILL: skill(FADED)} | results("first", faded="fail"))
    assert latest(repo).signals == Signals(scr=1, ncr=0, fec=None, pns=0)


def test_a_run_dated_before_the_exclusion_counts_though_committed_later(repo):
    repo.commit({SKILL: skill()})
    repo.commit({SKILL: skill(FADED)})
    repo.commit(results("old", faded={"status": "fail", "timestamp": "2026-03-02T12:00:00Z"}))
    assert latest(repo).signals.pns == 0


@pytest.mark.parametrize(
    "row",
    [
        {"status": "error"},
        {"status": "skip"},
        {"status": "fail", "should_trigger": False},
        {"status": "fail", "arm": "without_skill"},
    ],
)
def test_what_is_not_a_matching_failure(repo, row):
    repo.commit({SKILL: skill()} | results("first", **PASSING, faded=row))
    repo.commit({SKILL: skill(FADED)})
    assert latest(repo).exclusions_added[0].failures == ()


def test_a_dropped_capability_narrows(repo):
    repo.commit({SKILL: skill()})
    repo.commit({SKILL: skill(uses=USES[:1])})
    assert [gap.subject for gap in alert(latest(repo), "SCOPE_NARROWED").gaps] == [USES[1]]


def test_an_exclusion_that_is_lifted_later_is_undone(repo):
    start_failing(repo)
    bar_the_failure(repo)
    repo.commit({SKILL: skill()})
    report = scan(repo)
    assert report.versions[1].alerts[0].undone
    assert [clause.text for clause in report.versions[2].exclusions_removed] == [FADED]
    assert report.skills[0].trend == "not_confirmed"


def test_the_commit_message_is_quoted_as_evidence(repo):
    repo.commit({SKILL: skill()})
    repo.commit({SKILL: skill(FADED)}, "Tidy up\n\nWording only. The thermal eval kept\nfailing, sadly.")
    found = latest(repo).alerts[0]
    assert (found.evidence, found.quote) == ("message", "The thermal eval kept failing, sadly.")


def test_thresholds_are_settings(repo):
    start_failing(repo)
    bar_the_failure(repo)
    repo.write({".review/config.yaml": "thresholds:\n  fec: 1\n"})
    assert levels(latest(repo)) == ["MONSTER_BARRING_SUSPICION"]


def test_a_case_added_with_the_first_results_is_the_only_new_pass(repo):
    repo.commit({SKILL: skill(), CASES: cases("total")})
    repo.commit({CASES: cases("total", "split")} | results("first", **PASSING))
    assert latest(repo).newly_passing == ("split",)


@pytest.mark.parametrize(
    ("signals", "level"),
    [
        (Signals(10, 0.19, 0.71, 0), Level.DEGENERATING_PROGRAMME),
        (Signals(10, 0.19, 0.7, 0), Level.MONSTER_BARRING_SUSPICION),
        (Signals(10, 0.2, 1, 0.29), Level.MONSTER_BARRING_SUSPICION),
        (Signals(10, None, 1, 0.3), Level.SCOPE_NARROWED),
        (Signals(1, 0.2, 0, None), None),
    ],
)
def test_thresholds_are_strict(signals, level):
    assert scope_level(signals, Thresholds(), capability_removed=False, still_failing=False) is level


shares = st.none() | st.floats(0, 1)


@given(shares, shares, shares, st.booleans())
def test_no_scope_alert_without_narrowing(ncr, fec, pns, failing):
    signals = Signals(0, ncr, fec, pns)
    assert scope_level(signals, Thresholds(), capability_removed=False, still_failing=failing) is None
