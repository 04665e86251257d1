"""One small, invented file in every eval format, by the path that it would have."""

import io
import json
import zipfile

import yaml

from workbench.evals.reader import read_eval_file

NOON = "2026-03-14T12:00:00Z"
NOON_SECONDS = 1773489600.0


def encode(path, content):
    if isinstance(content, bytes):
        return content
    if isinstance(content, str):
        return content.encode()
    if ".jsonl" in path:
        return "".join(json.dumps(row) + "\n" for row in content).encode()
    return (
        yaml.safe_dump(content, sort_keys=False) if ".yaml" in path else json.dumps(content, indent=1)
    ).encode()


def read(path, content=None, companions=None):
    beside = {other: encode(other, its) for other, its in (companions or BESIDE.get(path, {})).items()}
    return read_eval_file(path, encode(path, SAMPLES[path] if content is None else content), beside)


def fields(rows, *names):
    return [tuple(getattr(row, name) for name in names) for row in rows]


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), encode(name, content), method)
    return buffer.getvalue()


def checks(*verdicts):
    return [{"text": f"rule {n}", "passed": ok, "evidence": f"saw {n}"} for n, ok in enumerate(verdicts, 1)]


def trigger(query, wanted, rate):
    return {"query": query, "should_trigger": wanted, "trigger_rate": rate, "pass": (rate >= 0.5) == wanted}


def validator_arm(completed, score, **metrics):
    return {
        "metrics": {"taskCompleted": completed, "errorCount": 0, **metrics},
        "judgeResult": {"overallScore": score, "overallReasoning": "thin"},
    }


def promptfoo_row(success, cause, **more):
    test = {"vars": {"task": "Scale the soup", "units": "metric"}, "metadata": {"skill": "recipes"}}
    return {
        "success": success,
        "failureReason": cause,
        "testIdx": 0,
        "provider": {"id": "m1"},
        "testCase": test,
    } | more


INSPECT_HEADER = {"eval": {"task": "t", "model": "m1", "created": NOON, "revision": {"commit": "abc1234"}}}
INSPECT_SAMPLES = [
    {"id": 1, "epoch": 1, "input": "Scale the soup", "scores": {"judge": {"value": "C"}}},
    {
        "id": "bread",
        "epoch": 2,
        "input": [
            {"role": "system", "content": "Be brief"},
            {"role": "user", "content": [{"text": "Halve it"}]},
        ],
        "scores": {"judge": {"value": "P", "explanation": "yeast unchanged"}, "format": {"value": "C"}},
    },
    {"id": "jam", "epoch": 1, "input": "Jam", "scores": {"judge": {"value": 0.8}}},
    {"id": "pie", "epoch": 1, "input": "Pie", "scores": {}, "error": {"message": "sandbox died"}},
]

BESIDE = {
    "evals/soup/case.yaml": {
        "evals/soup/graders/salt.md": "---\ntype: llm\nweight: 2\n---\nDoubles the salt.\n"
    },
    "recipes/evals/soup/criteria.json": {"recipes/evals/soup/task.md": "Scale the soup\n"},
}

SAMPLES = {
    "recipes/evals/evals.json": {
        "skill_name": "recipes",
        "evals": [
            {"id": 1, "prompt": "Scale the soup", "expectations": ["doubles salt", "keeps order"]},
            {"id": "wine", "prompt": "Pick a wine", "should_trigger": False, "assertions": [{"text": "no"}]},
            {"id": 3, "prompt": "Halve the bread", "skip": "flaky oven"},
        ],
    },
    "recipes/queries.json": [
        {"id": 1, "query": "Scale the soup", "should_trigger": True},
        {"id": 2, "query": "Pick a wine", "should_trigger": "false"},
    ],
    "tests/kitchen/recipes/eval.yaml": {
        "scenarios": [
            {"name": "Soup", "prompt": "Scale the soup", "assertions": [{"type": "x"}], "rubric": ["a", "b"]},
            {"name": "Wine", "prompt": "Pick a wine", "expect_activation": False},
        ]
    },
    "evals/recipes/eval.vally.yaml": {
        "name": "suite",
        "tags": {"skill": "recipes"},
        "defaults": {"runs": 5},
        "scoring": {"threshold": 0.8},
        "stimuli": [
            {
                "name": "Soup",
                "turns": ["Scale the soup", "Now for six"],
                "graders": [{"type": "skill-invocation", "config": {"disallowed": ["cellar"]}}],
            },
            {"name": "Wine", "prompt": "Pick a wine", "constraints": {"reject_skills": ["recipes"]}},
        ],
    },
    "evals/recipes/tasks/soup.yaml": {
        "id": "soup",
        "inputs": {"prompt": "Scale the soup"},
        "expected": {"output_contains": ["salt", "leek"]},
    },
    "tests/tasks/recipes/soup.yaml": {
        "task_id": "soup",
        "initial_prompt": "Scale ${row.dish}",
        "dataset": {"rows": [{"id": "a", "dish": "broth"}, {"id": "b", "dish": "stew"}]},
        "success_criteria": [{"type": "judge", "pass_threshold": 0.7}, {"type": "file", "pass_threshold": 1}],
    },
    "tests/tasks/activation/recipes.jsonl": [
        {"id": "r1", "prompt": "Scale the soup", "expected_skill": "recipes"},
        {"id": "r2", "prompt": "Pick a wine", "expected_skill": ""},
    ],
    "tasks/soup.yaml": {"skill": "skills/recipes/SKILL.md", "input": "Scale the soup", "expect": ["a", "b"]},
    "promptfooconfig.yaml": {
        "prompts": ["{{task}}"],
        "providers": ["m1"],
        "evaluateOptions": {"repeat": 3},
        "defaultTest": {"assert": [{"type": "latency"}]},
        "tests": [
            {
                "vars": {"units": "metric", "task": "Scale the soup"},
                "threshold": 0.5,
                "assert": [{"type": "x"}],
            },
            {"description": "wine", "vars": {"task": "Pick a wine"}, "assert": [{"type": "not-skill-used"}]},
        ],
    },
    "recipes/evals/results/run.jsonl": [
        {
            "case": 1,
            "status": "PASSED",
            "timestamp": NOON,
            "score": 0.9,
            "judge_scores": [0.8, 1],
            "exploits": [],
        },
        {"case": "wine", "status": False, "reason": "fired", "should_trigger": False, "arm": "baseline"},
    ],
    "recipes/evals/results/run.csv": (
        "Nightly\r\n\r\nCase;Status;Score\r\nsoup;Passed;0,9\r\n;;\r\nwine;FAILED;10%\r\n"
    ),
    "recipes-workspace/iteration-2/eval-1-soup/old_skill/run-3/grading.json": {
        "expectations": checks(True, False)
    },
    "recipes-workspace/iteration-2/benchmark.json": {
        "metadata": {"skill_name": "recipes", "executor_model": "<model-name>", "timestamp": NOON},
        "runs": [
            {"eval_id": 1, "configuration": "with_skill", "run_number": 1, "expectations": checks(True)},
            {"eval_id": 1, "configuration": "without_skill", "result": {"passed": "1", "total": "4"}},
        ],
        "run_summary": {},
    },
    "out/trigger.json": {
        "skill_name": "recipes",
        "results": [trigger("Scale the soup", True, 1.0), trigger("Pick a wine", False, 0.75)],
    },
    "loop/2026-03-14_120000/results.json": {
        "best_description": "second",
        "history": [
            {
                "description": description,
                "train_results": [trigger("soup", True, 1.0)],
                "results": [trigger("soup", True, 1.0)],
                "test_results": [trigger("wine", False, 0.0)],
            }
            for description in ("first", "second", "third")
        ],
    },
    "out/promptfoo.json": {
        "evalId": "e",
        "results": {
            "timestamp": NOON,
            "results": [
                promptfoo_row(True, 0, score=1),
                promptfoo_row(False, 1, error="no salt", gradingResult={"reason": "no salt"}),
                promptfoo_row(False, 2, error="socket closed", score=0),
            ],
        },
    },
    "logs/run.json": INSPECT_HEADER | {"status": "success", "samples": INSPECT_SAMPLES},
    "logs/run.eval": zipped({"header.json": INSPECT_HEADER, "summaries.json": INSPECT_SAMPLES}),
    "out/junit.xml": f"""<?xml version="1.0"?>
<testsuites><testsuite timestamp="{NOON}"><properties><property name="skill" value="recipes"/></properties>
<testcase name="soup"><properties><property name="prompt" value="Scale it"/></properties></testcase>
<testcase classname="k" name="dish[Halve the bread]"><failure message="flat">no yeast</failure></testcase>
<testcase name="pie"><error message="oven"/></testcase>
<testcase name="jam"><skipped type="pytest.xfail" message="runny"/></testcase>
</testsuite></testsuites>""",
    "out/validator.json": {
        "model": "m1",
        "timestamp": NOON,
        "verdicts": [
            {
                "skillName": "recipes",
                "passed": False,
                "scenarios": [
                    {
                        "scenarioName": "Soup",
                        "withSkill": validator_arm(True, 5),
                        "baseline": validator_arm(False, 2),
                    },
                    {"scenarioName": "Pie", "skilledIsolated": validator_arm(False, 1, timedOut=True)},
                    {
                        "scenarioName": "Jam",
                        "skilledIsolated": validator_arm(True, 4),
                        "skillActivationIsolated": {"activated": False},
                        "skilledPlugin": validator_arm(True, 4),
                    },
                ],
            }
        ],
    },
    "results/1/results.jsonl": [
        {
            "type": "trial-result",
            "status": "success",
            "stimulus": "Soup",
            "trialIndex": 0,
            "evalFilePath": "evals/recipes/eval.yaml",
            "trajectory": {
                "stimulus": {"prompt": "Scale the soup"},
                "metadata": {"model": "m1", "startedAt": NOON},
            },
            "gradeResult": {
                "passed": False,
                "score": 0.5,
                "details": [{"passed": False, "evidence": "no salt"}],
            },
        },
        {
            "type": "trial-result",
            "status": "error",
            "stimulus": "Wine",
            "error": "quota",
            "gradeResult": None,
        },
        {"type": "run-summary", "passed": False},
    ],
    "runs/monday/default/soup/02/task.json": {
        "task_id": "soup",
        "variant_id": "default",
        "final_status": "FAILURE",
        "weighted_score": 0.4,
        "success_criteria_results": [{"score": 1, "details": "fine"}, {"score": 0, "details": "no salt"}],
    },
    "artifacts/soup/monday-2/result.yaml": (
        "task: soup\nrun: monday-2\nvariant: no_skill\nskill_version: 0123456\npass: false\n"
        "expects: {expect_1: pass, expect_2: fail}\n"
    ),
    "evals/soup/case.yaml": {
        "name": "scale-soup",
        "runs": 3,
        "execution": {"prompt": "Scale the soup", "allowed_tools": ["Read"]},
        "context": {"add_dirs": ["pantry"]},
        "graders": [
            {"type": "tool_used", "tool": "Skill", "input_match": r'"skill"\s*:\s*"(?:[\w-]+:)?recipes"'}
        ],
    },
    "evals/results/monday/aggregate-result.json": {
        "startedAt": NOON,
        "suite": {"threshold": 0.8, "modelOverride": "m1"},
        "cases": [
            {
                "name": "scale-soup",
                "arms": {
                    "with": [
                        {"score": 0.8, "graders": [{"passed": True}, {"passed": False, "scored": False}]},
                        {"score": 0, "graders": [{"name": "salt", "passed": False, "explanation": "none"}]},
                        {"score": 0, "error": "rate limit"},
                    ],
                    "without": [{"score": 0.5}],
                },
            }
        ],
    },
    "recipes/evals/soup/criteria.json": {
        "type": "weighted_checklist",
        "checklist": [{"name": "Salt", "description": "Doubles the salt", "max_score": 60}],
    },
    "recipes/trigger_tests.yaml": {
        "skill": "recipes",
        "should_trigger_prompts": [{"prompt": "Scale the soup", "reason": "plain"}],
        "should_not_trigger_prompts": ["Pick a wine"],
    },
    "out/waza.json": {
        "eval_id": "run-1",
        "skill": "recipes",
        "timestamp": NOON,
        "config": {"model_id": "m1"},
        "metrics": {},
        "tasks": [
            {
                "test_id": "soup",
                "status": "failed",
                "runs": [
                    {
                        "run_number": 1,
                        "status": "passed",
                        "validations": {"salt": {"passed": True, "score": 1}},
                    },
                    {"status": "failed", "validations": {"salt": {"passed": False, "feedback": "none"}}},
                ],
            },
            {"test_id": "pie", "status": "error"},
        ],
        "trigger_results": [{"prompt": "Pick a wine", "should_trigger": False, "did_trigger": True}],
        "baseline_outcome": {"tasks": [{"test_id": "soup", "status": "failed"}]},
    },
    "recipes/verdict.json": {
        "skillName": "recipes",
        "scenarios": [{"scenarioName": "Soup", "withSkill": validator_arm(True, 5)}],
    },
    "recipes/tests.csv": "task,__expected,__description\nScale the soup,contains: salt,soup\nChill it,icy,\n",
    "out/promptfoo.csv": (
        "Description,task,[m1] {{task}},Status,Score,Grader Reason,[m2] {{task}},Status,Score,Grader Reason\n"
        "soup,Scale the soup,Done,PASS,1.00,,Oops,FAIL,0.50,no salt\n"
        "Row #2,Chill it,,ERROR,0.00,,Done,PASS,1.00,\n"
    ),
    "out/promptfoo.xml": f"""<promptfoo><results><timestamp>{NOON}</timestamp>
<results><success>false</success><failureReason>1</failureReason><score>0.5</score>
<testCase><description>soup</description><vars><task>Scale the soup</task></vars></testCase>
<gradingResult><reason>no salt</reason><componentResults><pass>true</pass></componentResults>
<componentResults><pass>false</pass></componentResults></gradingResult></results>
</results></promptfoo>""",
    "recipes/BENCHMARK.md": """# Report

- Evaluation date: 2026-03-14
- Dataset: 12 evaluation tasks

| Measure | Num | `m1` | m2 (Baseline → Skill) |
|---|--:|--:|--:|
| Safety | 12 | 100% (+0%) | 100% |
| Correctness | 12 | 75% (+20%) | 55.0% → 95.5% (+40.5 points) |
""",
    "recipes/evals/results/history.csv": "date,passed,total\n2026-03-14,9,12\nTotal,9,12\n",
    "tests/recipes/soup.test.ts": """import { ask } from "../agent";
const SALT = "sea salt";
describe("recipes", () => {
  test.each(["Halve the bread dough", "Double the plum jam"])("takes %s", async (prompt) => {
    expect((await ask({ prompt })).skills).toContain("recipes");
  });
  it("scales soup", async () => {
    const reply = await ask({ prompt: "Scale the soup" });
    expect(reply.text).toContain(SALT);
    expect(reply.score).toBeGreaterThan(0.8);
    expect(reply.text).toMatch(/six (bowls|plates)/);
  });
});
""",
    "tests/recipes/test_soup.py": """import pytest

MARK = 0.8

def tidy(text):
    return text.strip()

@pytest.mark.parametrize("size", [2, 2.5])
@pytest.mark.parametrize("prompt", ["Halve the crème dough", pytest.param("Double the jam", id="jam")])
def test_takes(agent, prompt, size):
    assert agent.ask(prompt, size).used_skill

class TestSoup:
    def test_scales(self, agent):
        reply = tidy(agent.ask("Scale the soup"))
        assert "sea salt" in reply, "no salt"
        assert score(reply) >= MARK
""",
    "data/kitchen.json": {
        "entries": {
            "Quality": [
                {
                    "commit": {"id": "abc1234"},
                    "date": NOON_SECONDS * 1000,
                    "model": "m1",
                    "benches": [
                        {"name": "recipes/Soup - hot/cold - Skilled Quality", "value": 6.999999809},
                        {"name": "recipes/Soup - hot/cold - Vanilla Quality", "value": 4},
                        {"name": "recipes/Pie - Skilled Quality", "value": 9, "timedOut": True},
                        {"name": "recipes/Jam - Skilled Quality", "value": 9, "notActivated": True},
                        {"name": "Overall - Skilled Avg Quality", "value": 8},
                    ],
                }
            ]
        }
    },
}
