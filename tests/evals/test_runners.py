"""Suites and results in the shapes that each runner leaves behind."""

import copy
import io
import json

import pytest

from tests.support.eval_samples import BESIDE, NOON_SECONDS, SAMPLES, encode, fields, read, trigger
from workbench.evals import reading
from workbench.evals.formats import fuller_format
from workbench.evals.reader import read_eval_file
from workbench.evals.yardstick import digest, edits
from workbench.model import limits
from workbench.model.errors import Unreadable

CASE, CRITERIA = "evals/soup/case.yaml", "recipes/evals/soup/criteria.json"


def test_a_plugin_case_takes_its_graders_from_its_folder():
    (case,) = read(CASE).cases
    assert fields([case], "id", "input", "skill", "checks", "trials") == [
        ("scale-soup", "Scale the soup", "recipes", 2, 3)
    ]
    assert (case.expected, case.files) == (("Doubles the salt.",), ("pantry",))
    eased = {path: text.replace("weight: 2", "weight: 0") for path, text in BESIDE[CASE].items()}
    assert [kind for kind, _ in edits(case, read(CASE, companions=eased).cases[0])] == ["loosened"]


def test_a_plugin_case_is_the_same_in_either_file():
    graders = {"evals/wine/graders/quiet.md": "---\ntype: tool_used\ntool: Skill\nmax: 0\n---\n"}
    (one,) = read("evals/wine/prompt.md", "---\nmax_turns: 8\n---\nPick a wine\n", graders).cases
    both = graders | {"evals/wine/prompt.md": "Pick a wine"}
    (other,) = read("evals/wine/case.yaml", {"execution": {"max_turns": 8}}, both).cases
    assert (one.id, one.should_trigger, digest(one)) == ("wine", False, digest(other))
    assert read("evals/wine/prompt.md", "Pick a wine", graders | {"evals/wine/case.yaml": "runs: 1"}) is None


@pytest.mark.parametrize(
    ("path", "content", "beside", "cause"),
    [
        (CASE, None, {"evals/soup/graders/a.md": "---\ntype: [\n---\n"}, "graders/a.md cannot be read"),
        (CASE, {"execution": {}}, None, "no prompt"),
        (CRITERIA, None, {"recipes/evals/soup/task.md": " "}, "task.md beside it is empty"),
    ],
)
def test_a_case_with_a_bad_part_cannot_be_read(path, content, beside, cause):
    with pytest.raises(Unreadable, match=cause):
        read(path, content, beside)


def test_plugin_results():
    results = read("evals/results/monday/aggregate-result.json").results
    assert fields(results, "status", "arm", "reason", "checks_passed", "checks_total") == [
        ("pass", "with_skill", None, 1, 1),
        ("fail", "with_skill", "salt: none", 0, 1),
        ("error", "with_skill", "rate limit", None, None),
        ("fail", "without_skill", None, None, None),
    ]


@pytest.mark.parametrize(
    ("change", "kinds"),
    [({"name": "Salty"}, []), ({"max_score": 10}, ["loosened"]), ({"description": "Has salt"}, ["altered"])],
)
def test_tessl(change, kinds):
    (case,) = read(CRITERIA).cases
    criteria = copy.deepcopy(SAMPLES[CRITERIA])
    criteria["checklist"][0] |= change
    assert (case.id, case.input) == ("soup", "Scale the soup")
    assert [kind for kind, _ in edits(case, read(CRITERIA, criteria).cases[0])] == kinds


def test_waza_triggers_and_results():
    assert fields(read("recipes/trigger_tests.yaml").cases, "id", "should_trigger", "skill") == [
        ("Scale the soup", True, "recipes"),
        ("Pick a wine", False, "recipes"),
    ]
    assert fields(read("out/waza.json").results, "case", "status", "arm", "reason", "checks_passed") == [
        ("soup", "pass", "with_skill", None, 1),
        ("soup", "fail", "with_skill", "salt: none", 0),
        ("pie", "error", "with_skill", None, None),
        ("soup", "fail", "without_skill", None, None),
        ("Pick a wine", "fail", "with_skill", "the skill triggered when it should not", None),
    ]


@pytest.mark.parametrize(
    "eased", [{"graders": []}, {"config": {}}, {"metrics": [{"name": "done", "threshold": 0.5}]}]
)
def test_a_waza_task_has_the_defaults_of_its_suite(eased):
    suite = {"tasks": ["tasks/*"], "graders": [{"type": "text"}], "config": {"trials_per_task": 3}}
    suite["metrics"] = [{"name": "done", "threshold": 0.8}]
    old, new = (
        read("evals/recipes/tasks/soup.yaml", companions={"evals/recipes/eval.yaml": it}).cases[0]
        for it in (suite, suite | eased)
    )
    assert [kind for kind, _ in edits(old, new)] == ["loosened"]


def test_reports_of_totals():
    midnight = NOON_SECONDS - 12 * 3600
    assert fields(read("recipes/BENCHMARK.md").totals, "model", "rate", "count", "time", "line") == [
        ("m1", 0.75, 12, midnight, 9),
        ("m2", 0.955, 12, midnight, 9),
    ]
    down_the_side = (
        "| Agent | Baseline | Pass rate |\n|-|-|-|\n| m1 | 20% | 9/12 |\n| Without skill | | 5% |\n"
    )
    assert fields(read("BENCHMARK.md", down_the_side).totals, "model", "rate") == [("m1", 0.75)]
    assert fields(read("recipes/evals/results/history.csv").totals, "rate", "count", "time") == [
        (0.75, 12, midnight)
    ]


def report(count, *outcomes):
    tests = "".join(f'<testcase classname="t" name="soup">{outcome}</testcase>' for outcome in outcomes)
    return read("r.xml", f'<testsuites><testsuite tests="{count}">{tests}</testsuite></testsuites>').results


def test_the_attempts_of_a_retried_test_are_not_trials():
    assert fields(report(1, "", "", "<failure/>"), "case", "suite", "status") == [("soup", "t", "fail")]
    assert fields(report(1, "", "<failure/>", "<error/>"), "status") == [("fail",)]
    assert fields(report(1, "", ""), "status") == [("pass",)]
    assert fields(report(2, "", "<failure/>"), "status") == [("pass",), ("fail",)]


def scored(*values):
    samples = [{"id": n, "scores": {"judge": {"value": value}}} for n, value in enumerate(values, 1)]
    return read("log.json", {"eval": {"task": "soup"}, "samples": samples})


@pytest.mark.parametrize(
    ("values", "expected", "warnings"),
    [
        ([4, 1], [("pass", 0.8), ("fail", 0.2)], 1),
        ([85, 5], [("pass", 0.85), ("fail", 0.05)], 1),
        ([{"right": "C", "words": 212}, {"right": "I", "words": 1}], [("pass", 1), ("fail", 0)], 0),
        (["yes", "partial", False, ["C", "I"]], [("pass", 1), ("fail", 0.5), ("fail", 0), ("fail", 0.5)], 0),
        (["tasty", "bland", "C"], [("skip", None), ("skip", None), ("pass", 1)], 1),
        ([4000], [("skip", None)], 1),
    ],
)
def test_inspect_scores_of_every_kind(values, expected, warnings):
    found = scored(*values)
    assert (fields(found.results, "status", "score"), len(found.warnings)) == (expected, warnings)
    assert {row.suite for row in found.results} == {"soup"}


def test_promptfoo_rows_have_the_ids_of_their_tests():
    tests = [{"vars": {"task": ["Halve it", "Double it"]}}, {"vars": {"file": "file://ask.txt"}}]
    config = {"prompts": ["{{task}}"], "providers": ["m1"], "tests": tests}
    ran = [{"task": "Halve it"}, {"task": "Double it"}, {"file": "What the file says"}]
    rows = [{"success": True, "testCase": {"vars": variables}} for variables in ran]
    results = read("out.json", {"config": config, "results": {"results": rows}}).results
    ids = [case.id for case in read("promptfooconfig.yaml", config).cases]
    assert [row.case for row in results] == ids
    assert len(set(ids)) == 3


def test_promptfoo_as_tables_and_xml():
    named, unnamed = read("recipes/tests.csv").cases
    assert fields(read("out/promptfoo.csv").results, "case", "model", "status", "score", "reason") == [
        ("soup", "m1", "pass", 1, None),
        ("soup", "m2", "fail", 0.5, "no salt"),
        (unnamed.id, "m1", "error", None, None),
        (unnamed.id, "m2", "pass", 1, None),
    ]
    assert named.expected == ("salt",)
    assert fields(
        read("out/promptfoo.xml").results, "case", "reason", "checks_passed", "checks_total", "time"
    ) == [("soup", "no salt", 1, 2, NOON_SECONDS)]
    junit = (
        '<testsuites name="promptfoo"><testcase classname="[m1] prompt 1" name="test 4: soup"/></testsuites>'
    )
    assert fields(read("r.xml", junit).results, "case", "model") == [("soup", "m1")]


@pytest.mark.parametrize(
    ("rates", "negative_rate", "is_suspect"),
    [([0, 0, 0], 0, True), ([0, 0], 0, False), ([0, 0, 0, 0.3], 0, False), ([0, 0, 0], 1, False)],
)
def test_a_run_in_which_nothing_activated_gives_no_outcome(rates, negative_rate, is_suspect):
    rows = [trigger(f"dish {n}", True, rate) for n, rate in enumerate(rates)]
    found = read("t.json", {"results": [*rows, trigger("wine", False, negative_rate)]})
    assert {row.status == "error" for row in found.results} == {is_suspect}
    assert len(found.warnings) == is_suspect


@pytest.mark.parametrize(("errors", "status"), [(4, "error"), (3, "pass")])
def test_nor_does_one_in_which_nearly_all_erred(errors, status):
    rows = [{"case": n, "status": "error" if n else "pass", "model": "m1"} for n in range(errors + 1)]
    found = read("r.jsonl", [*rows, {"case": 0, "status": "pass", "model": "m2"}])
    assert (found.results.first.status, [*found.results][-1].status) == (status, "pass")


@pytest.mark.parametrize(
    ("path", "counts"),
    [
        ("recipes-workspace/iteration-2/eval-1-soup/old_skill/run-3/grading.json", (1, 2)),
        ("recipes-workspace/iteration-2/benchmark.json", (1, 4)),
        ("runs/monday/default/soup/02/task.json", (1, 2)),
        ("artifacts/soup/monday-2/result.yaml", (1, 2)),
    ],
)
def test_checks_are_counted(path, counts):
    assert fields(read(path).results, "checks_passed", "checks_total")[-1] == counts


def test_a_summary_names_the_format_that_it_repeats():
    assert [fuller_format(name) for name in ("benchmark", "grading", "other")] == ["grading", None, None]


@pytest.mark.parametrize("path", ["recipes/evals/results/run.jsonl", "out/promptfoo.csv", "out/junit.xml"])
def test_a_large_file_is_read_as_a_stream(path, monkeypatch):
    class Piecemeal(io.BytesIO):
        def read(self, size=-1):
            assert size >= 0
            return super().read(size)

    data = encode(path, SAMPLES[path])
    monkeypatch.setattr(reading, "_START_BYTES", len(data) - 20)
    assert read_eval_file(path, Piecemeal(data)) == read(path)


@pytest.mark.parametrize(
    ("path", "content"),
    [
        ("r.jsonl", '{"case": 1, "status": "pass"}\n' * 30),
        ("r.json", json.dumps([{"case": 1, "status": "pass"}] * 30)),
        ("r.csv", "case,status\n" + "1,pass\n" * 30),
        ("r.xml", "<testsuite>" + '<testcase name="a"/>' * 30 + "</testsuite>"),
    ],
    ids=lambda value: value[:8],
)
def test_too_many_rows_are_refused_before_any_is_built(path, content, monkeypatch):
    monkeypatch.setattr(limits, "EVAL_ROWS", 25)
    for module in ("own_results", "junit"):
        monkeypatch.setattr(f"workbench.evals.formats.{module}.Result", None)
    with pytest.raises(Unreadable, match="more than 25 rows"):
        read(path, content)
