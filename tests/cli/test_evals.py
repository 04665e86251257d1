import json
import os
import subprocess
import sys

import pytest

from tests.support.eval_samples import SAMPLES, encode


@pytest.fixture
def evals(tmp_path):
    def run(path, content, *options, **environment):
        if content is not None:
            (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / path).write_bytes(encode(path, content))
        command = [sys.executable, "-m", "workbench", "evals", path, *options]
        return subprocess.run(
            command, cwd=tmp_path, env=os.environ | environment, capture_output=True, text=True
        )

    return run


def test_json_outside_a_repository_with_a_companion(evals, tmp_path):
    path = "recipes-workspace/iteration-2/eval-1-soup/old_skill/run-3/grading.json"
    folder = tmp_path / path.removesuffix("/old_skill/run-3/grading.json")
    folder.mkdir(parents=True)
    (folder / "eval_metadata.json").write_text('{"prompt": "Scale the soup"}')
    printed = json.loads(evals(path, SAMPLES[path], "--format", "json").stdout)
    assert (printed["format"], printed["cases"], printed["warnings"]) == ("grading", [], [])
    assert [(row["status"], row["input"]) for row in printed["results"]] == [("fail", "Scale the soup")]


def test_text_is_safe_and_warnings_go_to_stderr(evals):
    done = evals(
        "run.csv", "case,status,reason\ncrème,fail,\x1b[2Jcold\nwine,meh,\n", LC_ALL="C", PYTHONUTF8="0"
    )
    assert done.stdout.splitlines()[0] == "1 result (with skill: 1 fail), read as workbench"
    assert "\\x1b[2Jcold" in done.stdout
    assert "run.csv: line 3" in done.stderr


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "No such file"), ("{}", "holds no eval"), ('{"evals": [{"prompt": ', "cut short")],
)
def test_a_bad_file_is_named(evals, content, cause):
    done = evals("suite.json", content)
    assert done.returncode == 2
    assert "suite.json" in done.stderr and cause in done.stderr
