from workbench.model.history import Commit
from workbench.timeline.batching import FEWEST_IN_A_BATCH, MOST_IN_A_BATCH, batches_of, lineages
from workbench.timeline.jobs import EvalJob, PageJob, Plan

COMMIT = Commit("c", 0, "", "")


def versions(name, count):
    return [PageJob(f"{name}{number}", None) for number in range(count)]


def test_a_file_is_followed_through_a_move_and_files_keep_their_order():
    first, moved = EvalJob("a.yaml", "1", None), EvalJob("b.yaml", "2", ("a.yaml", "1"))
    page, edited = PageJob("3", None), PageJob("4", "3")
    plans = [
        Plan(COMMIT, {}, {"a.yaml": first}),
        Plan(COMMIT, {"SKILL.md": page}, {}),
        Plan(COMMIT, {"SKILL.md": edited}, {"b.yaml": moved}),
    ]
    assert lineages(plans) == [[first, moved], [page, edited]]


def test_a_batch_ends_with_a_file_unless_that_has_very_many_versions():
    files = [versions("a", FEWEST_IN_A_BATCH - 1), versions("b", 5), versions("c", MOST_IN_A_BATCH + 1)]
    assert list(map(len, batches_of(files, ()))) == [FEWEST_IN_A_BATCH + 4, MOST_IN_A_BATCH, 1]


def test_no_job_is_done_twice():
    jobs = versions("a", 3)
    assert batches_of([jobs, jobs], done=jobs[:1]) == [jobs[1:]]
    assert batches_of([jobs], done=jobs) == []
