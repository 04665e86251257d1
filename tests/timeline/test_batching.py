from workbench.model.history import Commit
from workbench.timeline.batching import (
    FULL_BATCH,
    MOST_IN_A_BATCH,
    SMALLEST_BATCH,
    batches_of,
    lineages,
    shares_of,
)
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
    files = [versions("a", FULL_BATCH - 1), versions("b", 5), versions("c", 4 * MOST_IN_A_BATCH + 1)]
    assert list(map(len, batches_of(files))) == [FULL_BATCH + 4, *[MOST_IN_A_BATCH] * 4, 1]


def test_batches_shrink_towards_the_end_and_a_few_jobs_stay_together():
    files = [[job] for job in versions("a", 20 * FULL_BATCH)]
    *sizes, last = map(len, batches_of(files))
    assert (sizes[0], sizes[-1]) == (FULL_BATCH, SMALLEST_BATCH)
    assert sizes == sorted(sizes, reverse=True)
    assert sum(sizes) + last == len(files)
    assert len(batches_of(files[:FULL_BATCH])) == 1


def test_no_job_is_done_twice():
    jobs = versions("a", 3)
    assert shares_of([jobs, jobs], done=jobs[:1]) == ([], [jobs[1:]])
    assert shares_of([jobs], done=jobs) == ([], [])


def test_skill_files_are_a_share_of_their_own_unless_there_is_little_to_do():
    skill = versions("a", FULL_BATCH - 2)
    reference, cases = PageJob("b", None, is_reference=True), EvalJob("evals.json", "c", None)
    assert shares_of([[reference], skill, [cases]], ()) == ([], [[reference, *skill, cases]])
    skill += versions("d", 1)
    assert shares_of([[reference], skill, [cases]], ()) == ([skill], [[reference, cases]])
