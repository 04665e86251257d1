import json
import struct
import zipfile
import zlib

import pytest
import zstandard

from tests.support.eval_samples import (
    INSPECT_HEADER,
    INSPECT_SAMPLES,
    NOON_SECONDS,
    SAMPLES,
    checks,
    fields,
    read,
    zipped,
)
from workbench.evals.paths import companions

GRADING = "recipes-workspace/iteration-2/eval-1-soup/old_skill/run-3/grading.json"
BENCHMARK = "recipes-workspace/iteration-2/benchmark.json"


def test_grading_takes_its_context_from_its_folders():
    assert fields(read(GRADING).results, "case", "status", "arm", "trial", "skill", "score", "reason") == [
        ("1", "fail", "old_skill", 3, "recipes", 0.5, "rule 2: saw 2")
    ]


def test_grading_prefers_the_metadata_beside_its_case():
    metadata = "recipes-workspace/iteration-2/eval-1-soup/eval_metadata.json"
    assert metadata in companions(GRADING)
    found = read(GRADING, companions={metadata: b'{"eval_id": 7, "prompt": "Scale the soup"}'})
    assert fields(found.results, "case", "input") == [("7", "Scale the soup")]


def test_broken_metadata_is_a_warning():
    found = read(GRADING, companions={companions(GRADING)[-1]: b"{"})
    assert found.results.first.case == "1"
    assert "eval_metadata.json cannot be read" in found.warnings[0]


@pytest.mark.parametrize(
    ("path", "run"),
    [
        ("w/iteration-1/without_skill/eval-4/grading.json", "w/iteration-1"),
        ("w/iteration-1/without_skill/eval-4-grading.json", "w/iteration-1"),
        ("w/iteration-1/eval-4-without_skill/grading.json", "w/iteration-1"),
        ("w/monday/eval-4/without_skill/run-1/grading.json", "w/monday"),
        ("w/monday/without_skill/eval-4/grading.json", "w/monday"),
    ],
)
def test_grading_layouts(path, run):
    graded = {"assertions": [{"expectation": "salt", "passed": "true", "reason": "there"}]}
    assert fields(read(path, graded).results, "case", "status", "arm", "run") == [
        ("4", "pass", "without_skill", run)
    ]


def test_a_benchmark_shares_its_run_with_the_grading_files():
    found = read(BENCHMARK)
    assert fields(found.results, "status", "arm", "score", "model", "time") == [
        ("pass", "with_skill", 1.0, None, NOON_SECONDS),
        ("fail", "without_skill", 0.25, None, NOON_SECONDS),
    ]
    assert (found.format, found.results.first.run) == ("benchmark", read(GRADING).results.first.run)


@pytest.mark.parametrize(
    "benchmark",
    [
        {"runs": [{"eval_id": "a", "with_skill": {"assertion_results": checks(False)}}]},
        {"per_case": [{"id": "a", "assertion_details": checks(True, False)}]},
        {"evals": [{"name": "a", "with_skill": {"pass_rate": "0.5"}}]},
        {"evals": {"eval-a": {"with_skill": {"passed": 1, "failed": 1}}}},
        {"configurations": [{"name": "with_skill", "evals": [{"eval_id": "a", "pass_rate": 0.5}]}]},
        [{"case_id": "a", "with_skill": {"pass": False}}],
    ],
)
def test_benchmarks_as_they_drift(benchmark):
    assert fields(read("benchmark.json", benchmark).results, "case", "status", "arm") == [
        ("a", "fail", "with_skill")
    ]


def test_a_benchmark_without_cases_gives_its_total():
    found = read(BENCHMARK, {"runs": [], "run_summary": {"with_skill": {"pass_rate": {"mean": 0.8}}}})
    assert (len(found.results), found.warnings, fields(found.totals, "rate", "skill")) == (
        0,
        (),
        [(0.8, "recipes")],
    )
    assert read(BENCHMARK, {"run_summary": {}}).warnings == ("it holds no result for any single case",)


def test_a_trigger_run_scores_silence_for_a_negative_case():
    assert fields(read("out/trigger.json").results, "status", "should_trigger", "score") == [
        ("pass", True, 1.0),
        ("fail", False, 0.25),
    ]


def test_a_trigger_loop_counts_each_query_once_and_only_the_best_description_as_the_skill():
    results = list(read("loop/2026-03-14_120000/results.json").results)
    assert fields(results, "case", "arm") == [
        (case, arm) for arm in ("old_skill", "with_skill", "other") for case in ("soup", "wine")
    ]
    assert len({result.run for result in results}) == 3
    assert results[0].time == NOON_SECONDS


def test_promptfoo_tells_errors_from_failed_checks():
    expected = [("pass", 1, None), ("fail", 2, "no salt"), ("error", 3, "socket closed")]
    assert fields(read("out/promptfoo.json").results, "status", "trial", "reason") == expected
    rows = SAMPLES["out/promptfoo.json"]["results"]["results"]
    assert fields(read("rows.jsonl", rows).results, "status", "trial", "reason") == expected


@pytest.mark.parametrize("path", ["logs/run.json", "logs/run.eval"])
def test_inspect(path):
    assert fields(
        read(path).results, "case", "status", "input", "score", "score_only", "reason", "commit"
    ) == [
        ("1", "pass", "Scale the soup", 1.0, False, None, "abc1234"),
        ("bread", "fail", "Halve it", 0.75, False, "yeast unchanged", "abc1234"),
        ("jam", "pass", "Jam", 0.8, True, None, "abc1234"),
        ("pie", "error", "Pie", None, False, "sandbox died", "abc1234"),
    ]


def test_a_dirty_inspect_run_names_no_commit():
    log = {"eval": {"revision": {"commit": "abc1234", "dirty": True}}, "samples": INSPECT_SAMPLES}
    assert read("log.json", log).results.first.commit is None


def test_an_interrupted_inspect_run_is_read_from_its_samples():
    archive = zipped({"_journal/start.json": INSPECT_HEADER, "samples/1_epoch_1.json": INSPECT_SAMPLES[0]})
    assert fields(read("run.eval", archive).results, "case", "status") == [("1", "pass")]


def test_an_inspect_member_in_several_zstandard_frames():
    content = json.dumps(INSPECT_SAMPLES).encode()
    frames = zstandard.compress(content[:50]) + zstandard.compress(content[50:])
    archive = bytearray(zipped({"header.json": INSPECT_HEADER, "summaries.json": frames}, zipfile.ZIP_STORED))
    entry = archive.rindex(b"PK\x01\x02")
    struct.pack_into("<H", archive, entry + 10, 93)
    struct.pack_into("<III", archive, entry + 16, zlib.crc32(content), len(frames), len(content))
    assert read("run.eval", bytes(archive)) == read("logs/run.eval")


def test_junit():
    results = read("out/junit.xml").results
    assert fields(results, "case", "status", "input", "reason", "line") == [
        ("soup", "pass", "Scale it", None, 3),
        ("dish[Halve the bread]", "fail", "Halve the bread", "flat\nno yeast", 4),
        ("pie", "error", None, "oven", 5),
        ("jam", "skip", None, "expected failure: runny", 6),
    ]
    assert set(fields(results, "skill", "time")) == {("recipes", NOON_SECONDS)}


def test_junit_from_skill_validator_warns_of_its_meaning():
    found = read(
        "r.xml", '<testsuite name="skill-validator"><testcase classname="recipes" name="Soup"/></testsuite>'
    )
    assert fields(found.results, "case", "skill") == [("Soup", "recipes")]
    assert "which arm scored higher" in found.warnings[0]


def test_skill_validator_ignores_the_verdict_on_improvement():
    assert fields(read("out/validator.json").results, "case", "arm", "status", "score") == [
        ("Soup", "with_skill", "pass", 1.0),
        ("Soup", "without_skill", "fail", 0.4),
        ("Pie", "with_skill", "error", 0.2),
        ("Jam", "with_skill", "fail", 0.8),
        ("Jam", "other", "pass", 0.8),
    ]


def test_a_lone_skill_validator_verdict():
    assert len(read("recipes/verdict.json", SAMPLES["out/validator.json"]["verdicts"][0]).results) == 5


def test_a_vally_trial_that_ran_can_still_fail():
    assert fields(read("results/1/results.jsonl").results, "case", "status", "reason", "skill", "trial") == [
        ("Soup", "fail", "no salt", "recipes", 0),
        ("Wine", "error", "quota", None, None),
    ]


def test_uipath():
    results = read("runs/monday/default/soup/02/task.json").results
    assert fields(results, "status", "reason", "arm", "trial", "run") == [
        ("fail", "no salt", "with_skill", 2, "runs/monday")
    ]


@pytest.mark.parametrize(
    ("ending", "status"),
    [
        ("SUCCESS", "pass"),
        ("TIMEOUT", "fail"),
        ("MAX_TURNS_EXHAUSTED", "fail"),
        ("TOKEN_BUDGET_EXCEEDED", "fail"),
        ("BUILD_FAILED", "error"),
        ("NOT_GRADED", "skip"),
    ],
)
def test_uipath_endings(ending, status):
    assert read("task.json", {"task_id": "soup", "final_status": ending}).results.first.status == status


def test_a_uipath_activation_result_goes_by_the_id_of_its_row():
    criteria = [{"criterion_type": "skill_triggered", "score": 0}]
    result = {"task_id": "routing/r1", "final_status": "FAILURE", "success_criteria_results": criteria}
    found = read("runs/monday/default/routing/r1/00/task.json", result)
    assert fields(found.results, "case", "run") == [("r1", "runs/monday")]


def test_ethskills_keeps_a_commit_that_looks_like_a_number():
    results = read("artifacts/soup/monday-2/result.yaml").results
    assert fields(results, "status", "arm", "commit", "trial", "reason") == [
        ("fail", "without_skill", "0123456", 2, "expect_2 not met")
    ]


def test_a_dashboard():
    results = read("data/kitchen.json").results
    assert fields(results, "case", "arm", "status", "score_only") == [
        ("Soup - hot/cold", "with_skill", "pass", True),
        ("Soup - hot/cold", "without_skill", "fail", True),
        ("Pie", "with_skill", "error", False),
        ("Jam", "with_skill", "fail", False),
    ]
    assert set(fields(results, "skill", "commit", "time")) == {("recipes", "abc1234", NOON_SECONDS)}


def test_a_bad_bench_costs_only_itself():
    found = read("d.json", json.dumps(SAMPLES["data/kitchen.json"]).replace('"value": 8', '"value": "high"'))
    assert found.results == read("data/kitchen.json").results
    assert "'high' is not a number" in found.warnings[0]
