"""Whole runs, with a real command in real git repositories."""

import json

import pytest

from tests.support.repos import Repo
from tests.support.trials import (
    FIX,
    GRADE,
    GRADER,
    NEEDS,
    needs_bubblewrap,
    plan,
    propose,
    run,
    skill,
    stored,
    suite,
    verdicts,
)
from workbench.model.errors import WorkbenchError
from workbench.model.runs import Counts
from workbench.service.library import Library
from workbench.service.runs.browsing import trials_of
from workbench.service.runs.describing import describe, size_of


@needs_bubblewrap
def test_a_fix_is_measured_in_the_sandbox_and_its_trials_can_be_opened(repo):
    propose(repo, FIX)
    report = run(repo, no_sandbox=False, jobs=2)
    assert verdicts(report) == {"roads": "passing", "ferries": "fixed"}
    roads, ferries = (found for _, found in report.measured)
    assert roads.arms == {"before": Counts(2), "after": Counts(2)}
    trials = trials_of(ferries, "before")
    assert len(trials) == ferries.arms["before"].fails
    assert (trials[0].reason, trials[0].transcript) == ("it lacks ['timetables']", "graded roads ferries\n")
    assert repo.git("status", "--porcelain") == "?? .review/"


def test_an_eased_test_and_new_cases(repo):
    needs = NEEDS | {"ferries": "junctions", "trams": "stops", "paths": "junctions"}
    propose(repo, skill("List the stops.\n") | suite(needs))
    assert verdicts(run(repo)) == {
        "roads": "passing",
        "ferries": "eased",
        "trams": "covered",
        "paths": "not_severe",
    }


def test_the_old_suite_keeps_the_old_runner(repo):
    propose(
        repo, skill("Nothing for roads.\n") | {"tools/grade.py": GRADER.replace('"fail" if lacks else ', "")}
    )
    assert verdicts(run(repo))["roads"] == "broken"


def test_a_skill_that_moved_meets_its_old_suite(repo):
    gone = dict.fromkeys(skill() | suite())
    propose(repo, gone | skill("Read the timetables.\n", folder="travel/maps") | suite(folder="travel/maps"))
    assert verdicts(run(repo))["ferries"] == "fixed"


def test_a_fix_behind_a_symlink_is_measured(repo):
    (repo.path / "skills/maps").mkdir(parents=True)
    (repo.path / "skills/maps/guide.md").symlink_to("../../shared/guide.md")
    base = {"shared/guide.md": "Be brief.\n", "tools/grade.py": GRADER.replace("SKILL.md", "guide.md")}
    propose(repo, {"shared/guide.md": "Read the timetables.\n"}, base)
    assert verdicts(run(repo))["ferries"] == "fixed"


def test_a_run_is_reused_while_its_content_stands(repo):
    propose(repo, FIX)
    run(repo)
    repo.git("reset", "-q", "--soft", "main")
    repo.commit(message="Squash")
    again = run(repo)
    assert (again.written, verdicts(again)["ferries"], stored(repo)[0].current) == ((), "fixed", True)
    repo.commit(suite(NEEDS | {"roads": "signs"}))
    assert not stored(repo)[0].current
    repo.commit(suite() | skill("Be brief.\n"))
    assert not stored(repo)[0].current
    assert {each.arm for each in run(repo).written[0].record.trials} == {"after"}


def test_shards_merge_into_the_whole_run(repo):
    propose(repo, FIX)
    assert [list(verdicts(run(repo, shard=f"{index}/3"))) for index in (1, 2, 3)] == [
        ["roads"],
        ["ferries"],
        [],
    ]
    assert size_of(plan(repo)).settled
    assert {each.run.record.plan.design.comparisons for each in stored(repo)} == {2}


def test_one_case_of_another_branch_or_of_the_working_tree(repo):
    propose(repo, FIX)
    repo.git("switch", "-q", "main")
    assert verdicts(run(repo, head="change", cases=("ferries",))) == {"ferries": "fixed"}
    repo.write(skill("Be brief.\n"))
    assert "Uncommitted edits" in describe(plan(repo, base=None))[-1]
    assert verdicts(run(repo, base=None, worktree=True)) == {"roads": "passing", "ferries": "failing"}


def test_neither_an_unchanged_skill_nor_one_without_cases_is_run(repo):
    propose(repo, skill(name="taxes", description="Files returns."))
    assert run(repo, command="false").measured == ()
    assert describe(plan(repo))[-1].endswith("No case was found for taxes.")


def test_without_an_exclusion(repo):
    propose(repo, skill(description="Plans journeys. Do not use for roads."))
    [version] = Library.open(repo.path).scan("main").versions
    gap = next(gap for alert in version.alerts for gap in alert.gaps if gap.place)
    assert verdicts(run(repo, without=gap.id)) == {"roads": "broken", "ferries": "failing"}
    with pytest.raises(WorkbenchError, match="no gap begins"):
        plan(repo, without="ffffffff")


def test_what_cannot_be_run_without(repo):
    def first_gap(level):
        alerts = [alert for version in Library.open(repo.path).scan().versions for alert in version.alerts]
        return next(
            gap.id for alert in alerts if alert.level == level for gap in alert.gaps if gap.place or gap.cases
        )

    propose(repo, skill(description="Do not use for roads."))
    with pytest.raises(WorkbenchError, match="hosts would drop maps"):
        plan(repo, base=None, without=(gap := first_gap("SCOPE_NARROWED")))
    repo.commit(skill() | suite({"roads": "junctions"}))
    with pytest.raises(WorkbenchError, match="no longer stands"):
        plan(repo, base=None, without=gap)
    with pytest.raises(WorkbenchError, match="not about an exclusion"):
        plan(repo, base=None, without=first_gap("SUITE_WEAKENED"))


def test_a_new_description_brings_in_its_nearest_siblings_triggers(repo):
    def sibling(name, description, query):
        triggers = json.dumps(
            [{"query": query, "should_trigger": True}, {"query": "Sing", "should_trigger": False}]
        )
        return skill(name=name, description=description) | {
            f"skills/{name}/evals/eval_queries.json": triggers
        }

    base = sibling("hotels", "Books hotel rooms.", "Find a hotel") | sibling(
        "taxes", "Files returns.", "Pay my tax"
    )
    propose(repo, FIX, base)
    assert len(plan(repo).skills[0].cases) == 2
    repo.commit(skill(description="Plans journeys and hotel stays."))
    [planned] = plan(repo).skills
    [borrowed] = planned.cases[2:]
    assert (borrowed.label.split("/")[0], borrowed.old.case.input) == ("hotels", "Find a hotel")
    row = json.dumps({"case": borrowed.old.case.id, "status": "%s"})
    status = "$(grep -q hotel skills/maps/SKILL.md && echo fail || echo pass)"
    command = f"printf '{row}' {status} > $WORKBENCH_OUT/r.jsonl"
    assert verdicts(run(repo, command=command, cases=(borrowed.label,))) == {borrowed.label: "broken"}
    [version] = Library.open(repo.path).scan("main").versions
    assert [alert.advisory for alert in version.alerts if alert.level == "REGRESSION"] == [False]


def test_only_the_gate_leaves_out_an_uncommitted_run(repo):
    propose(repo, skill("Nichts for roads.\n"))
    assert verdicts(run(repo))["roads"] == "broken"
    assert [repo.workbench("gate", "--base", "main", *more).returncode for more in ([], ["--worktree"])] == [
        0,
        1,
    ]


def test_a_plain_folder_can_be_run(tmp_path):
    folder = Repo(tmp_path / "plain")
    folder.write(FIX | suite() | {"tools/grade.py": GRADER})
    assert set(verdicts(run(folder, base=None)).values()) == {"passing"}
    assert [each.current for each in stored(folder)] == [True]


def test_a_note_names_its_skill_when_several_were_run(repo):
    propose(repo, skill(name="atlas") | suite(name="atlas"))

    def notes(*skills):
        printed = repo.workbench("run", *skills, "--no-sandbox", "--command", GRADE).stdout
        return sorted(line.partition(":")[0] for line in printed.splitlines() if "ferries: " in line)

    assert (notes(), notes("maps")) == (["atlas, ferries", "maps, ferries"], ["ferries"])
