import random
import sys
import tracemalloc

from msgspec.structs import replace

from tests.support.scores import INPUTS, LADDER, arms, graded, panel, run, windows
from workbench.analysis.discrimination import quarantines, roadmap_warnings
from workbench.model.discrimination import StreamedWindow
from workbench.model.settings import DiscriminationSettings

DAY = 86_400
FLAT = ((97, 98, 96, 98, 97, 96), (98, 96, 97, 96, 98, 97))
WEAK, GOOD = panel("greeting", *FLAT), panel("greeting", LADDER, LADDER)


def held(*rows, **settings):
    return [bool(each) for each in quarantines(windows(*rows), DiscriminationSettings(**settings))]


def test_two_low_windows_in_a_row_quarantine_and_a_good_one_releases():
    assert held(WEAK, GOOD, WEAK, WEAK, WEAK, GOOD) == [False, False, False, True, True, False]


def test_the_reason_names_both_windows():
    why = quarantines(windows(WEAK, WEAK), DiscriminationSettings())[1]["greeting"]
    assert why.endswith("below 0.50 in v1 (0.01) and v2 (0.01).")
    assert graded(WEAK, WEAK)["greeting"].quarantine == why


def test_only_a_case_at_a_time_is_unpacked():
    def peak_with(cases):
        def rows():
            return (replace(row, case=f"c{number}") for number in range(cases) for row in WEAK * 60)

        tracemalloc.start()
        try:
            streamed = [StreamedWindow(label, 0, rows()) for label in ("v1", "v2")]
            assert len(quarantines(streamed, DiscriminationSettings())[-1]) == cases
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    few, many = peak_with(2), peak_with(8)
    assert (many - few) / (6 * 60 * len(WEAK)) < sys.getsizeof(WEAK[0])


def test_a_thin_window_neither_counts_nor_releases():
    thin = [run("greeting", 100)]
    assert held(WEAK, thin, WEAK, thin, []) == [False, False, True, True, True]


def test_a_reworded_case_starts_afresh():
    reworded = panel("greeting", *FLAT, input="Draft a welcome for a colleague")
    respaced = panel("greeting", *FLAT, input=INPUTS["greeting"] + " \n")
    assert held(WEAK, respaced, reworded) == [False, True, False]


def test_the_threshold_is_a_setting():
    assert held(WEAK, WEAK, quarantine_below=0) == [False, False]


def test_too_little_data_never_quarantines():
    rich = {"judge_scores": (0.1, 0.9), "exploits": ("copied",) * 5, "archetype": "gave up", "reason": "no"}
    one_agent = [run("greeting", 50, **rich)] * 30 + [run("tax", 50, "another")]
    few_runs = panel("greeting", FLAT[0][:4], FLAT[1][:4])
    assert graded(few_runs)["greeting"].grade == "Reject"
    assert held(one_agent, one_agent) == held(few_runs, few_runs) == [False, False]


def test_a_sound_case_is_not_quarantined_by_bad_luck():
    chance = random.Random(0)

    def noisy_window():
        trials = [
            [min(100, max(0, mean + chance.gauss(0, 15))) for mean in (35, 52, 68, 85)] for _ in range(3)
        ]
        return panel("ledger", *trials)

    assert not any(held(*(noisy_window() for _ in range(200))))


def test_windows_can_be_periods_instead_of_versions():
    early, same_week, next_week = (panel("greeting", *FLAT, time=days * DAY) for days in (1, 2, 8))
    assert held(early, same_week, next_week, window_days=7) == [False, False, True]
    assert held(early + next_week, window_days=7) == [True]
    assert graded(early + next_week, window_days=7)["greeting"].window == "1970-01-08"


def warnings(case, rows, input=None):
    return roadmap_warnings(case, input or INPUTS[case], graded(rows).values(), INPUTS)


def test_a_roadmap_case_that_separates_agents_draws_no_warning():
    assert warnings("greeting", GOOD) == []


def test_a_roadmap_case_may_be_trivial():
    assert warnings("greeting", WEAK) == ["greeting is trivial: every agent scores 90 or more."]
    (warning,) = warnings("tax", arms("tax", [], [100] * 3))
    assert warning.endswith("without the skill.")


def test_a_roadmap_case_may_be_a_near_copy_and_unmeasured():
    copy, unmeasured = warnings("again", [], "Please reconcile my March ledger against this bank statement")
    assert copy.startswith("again is a near copy of ledger")
    assert unmeasured == "again is not yet measured: it has no results."


def test_a_roadmap_case_may_be_thinly_measured_or_poor():
    assert "not yet measured well enough" in warnings("tax", [run("tax", 100)])[0]
    assert "would prove little" in warnings("tax", panel("tax", *[LADDER[::-1]] * 2))[0]
