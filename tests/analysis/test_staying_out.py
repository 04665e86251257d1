from msgspec.structs import replace

from tests.support.runs import stored_run
from tests.support.scans import latest
from tests.support.stories import CASES, FOLDER, SKILL, cases, skill
from workbench.analysis.arms.pool import Pool
from workbench.analysis.casebook import Tracked
from workbench.analysis.recorded import recorded_trials
from workbench.evals.suite import CaseKey
from workbench.model.evals import NOT_ACTIVATED, Case


def test_in_a_file_of_results_a_skill_that_rightly_stays_out_has_passed(repo):
    table = f"case,status,reason\nmileage,fail,{NOT_ACTIVATED}\n"
    suite = cases("mileage", mileage={"should_trigger": False})
    repo.commit({SKILL: skill(), CASES: suite, f"{FOLDER}/evals/results/run.csv": table})
    assert [outcome.passed for outcome in latest(repo).outcomes] == [True]


def test_the_counts_of_a_run_record_stand_whatever_reason_it_gives():
    case = Case("wine", "Pick a wine", should_trigger=False)
    run = stored_run(("own", case, 1, 2))
    rows = tuple(replace(row, reason=NOT_ACTIVATED) for row in run.record.trials)
    pool = Pool([replace(run, record=replace(run.record, trials=rows))])
    (trials,) = recorded_trials(pool, "own", {Tracked(CaseKey.of(case.id, case.input)): case}, None)
    assert (trials.outcome.passed, trials.outcome.passes, trials.outcome.fails) == (False, 1, 2)
