from msgspec.structs import replace

from tests.support.runs import stored_run
from workbench.analysis.arms.cells import cells_of
from workbench.analysis.arms.pool import Pool
from workbench.model.evals import Case
from workbench.model.runs import Counts, Design

ROUTE = Case("route", "Plan a route to the coast")
BROKEN = ("old", ROUTE, 6, 0), ("new", ROUTE, 0, 6)


def measured(*runs, pair=(ROUTE, ROUTE)):
    return Pool(runs).measure("old", "new", [pair])


def verdicts(*runs):
    return [each.verdict for each in measured(*runs)]


def test_runs_of_the_same_content_add_up():
    halves = [stored_run(("old", ROUTE, 3, 0), ("new", ROUTE, 0, 3)) for _ in range(2)]
    assert verdicts(halves[0]) == ["inconclusive"]
    [found] = measured(*halves)
    assert (found.verdict, found.arms["after"], found.runs) == (
        "broken",
        Counts(0, 6),
        (halves[0].id, halves[1].id),
    )


def test_a_record_counts_once():
    run = stored_run(("old", ROUTE, 3, 0), ("new", ROUTE, 0, 3))
    assert measured(run, run) == measured(run)


def test_a_lucky_rerun_does_not_hide_a_bad_one():
    assert verdicts(stored_run(*BROKEN), stored_run(("old", ROUTE, 2, 0), ("new", ROUTE, 2, 0))) != [
        "passing"
    ]


def test_a_run_with_another_model_does_not_hide_a_bad_one():
    fine = stored_run(("old", ROUTE, 9, 0), ("new", ROUTE, 9, 0), model="larger", signature="good")
    assert verdicts(stored_run(*BROKEN), fine) == ["broken"]


def test_unsigned_trials_cannot_dilute_signed_ones():
    padding = stored_run(("old", ROUTE, 200, 0), ("new", ROUTE, 200, 0))
    runs = stored_run(*BROKEN, signature="good"), padding
    assert verdicts(*runs) == ["broken"]
    assert [each.counts for each in Pool(runs).pooled("new", ROUTE)] == [Counts(0, 6)]


def test_other_models_and_runners_are_not_compared():
    for other in ({"model": "larger"}, {"runner": "agent other"}):
        assert verdicts(stored_run(BROKEN[0]), stored_run(BROKEN[1], **other)) == ["inconclusive"]


def test_a_later_run_moves_the_bar_neither_way():
    narrow, wide = (stored_run(*BROKEN, comparisons=number) for number in (1, 400))
    assert verdicts(narrow, stored_run(("new", ROUTE, 0, 1), comparisons=10**6)) == ["broken"]
    assert verdicts(wide, stored_run(("new", ROUTE, 0, 1))) == ["inconclusive"]


def test_trials_are_bound_to_the_skill_and_the_yardstick():
    pool, other = Pool([stored_run(*BROKEN)]), replace(ROUTE, input="Plan a walk")
    assert not pool.measure("old", "newer", [(ROUTE, ROUTE)])
    assert not pool.measure("old", "new", [(other, other)])
    assert not pool.pooled("new", other)


def test_an_outcome_has_its_reason_and_source():
    first, last = stored_run(("new", ROUTE, 0, 1)), stored_run(("new", ROUTE, 1, 0))
    [found] = Pool([last, first]).pooled("new", ROUTE)
    assert (found.counts, found.reason, found.source.path) == (Counts(1, 1), "wrong", last.path)


def test_only_trusted_judged_trials_cover_a_case():
    def uncovered(*counts, signature):
        return Pool([stored_run(("new", ROUTE, *counts), signature=signature)]).uncovered(
            "new", [ROUTE, replace(ROUTE, id="off", skipped=True)]
        )

    assert uncovered(0, 2, signature="good") == ()
    assert uncovered(2, 0, signature="untrusted") == uncovered(0, 0, 5, signature="good") == ("route",)


def test_the_base_is_tried_again_when_the_runner_answers_with_another_model():
    def answered_by(model, trials):
        run = stored_run(trials, model=model)
        return replace(run, record=replace(run.record, model=""))

    pool = Pool([answered_by("spring", ("old", ROUTE, 2, 0)), answered_by("autumn", ("new", ROUTE, 2, 0))])
    assert pool.wanted(cells_of("old", "new", (ROUTE, ROUTE)), Design(), "command test", "") == {"before"}


def test_the_arms_of_a_case():
    other, off = replace(ROUTE, input="Plan a walk"), replace(ROUTE, skipped=True)
    assert list(cells_of("old", "new", (ROUTE, other))) == ["before", "after", "control", "proposed"]
    assert (
        list(cells_of("old", "new", (ROUTE, off)))
        == list(cells_of("old", "new", (ROUTE, None)))
        == ["before", "after"]
    )
    assert list(cells_of("old", "new", (off, ROUTE))) == ["control", "proposed"]
    assert list(cells_of("", "new", (None, ROUTE))) == ["proposed"]
