import sys

import pytest

SKILL = "skills/print/SKILL.md"
EVENTS = """
- {type: model_id, old: gpt-4, new: gpt-5}
- {type: auth_change, old: X-Quill-Key, new: OAuth}
"""


@pytest.fixture
def library(repo):
    repo.commit({SKILL: "Use `gpt-4`. \x1b[2J\n\nSend `X-Quill-Key`.\n\n<!-- --fast -->\n", "e.yaml": EVENTS})
    return repo


def test_contracts_as_json_and_text(library):
    listed = [
        (c["path"], c["line"], c["value"], c["family"], c["role"])
        for c in library.json("contracts")["contracts"]
    ]
    assert listed == [
        (SKILL, 1, "gpt-4", "model_id", "operational"),
        (SKILL, 3, "X-Quill-Key", "auth_scheme", "operational"),
        (SKILL, 5, "--fast", "cli_flag", "incidental"),
    ]
    text = library.workbench("contracts", "--all", "--family", "cli_flag").stdout
    assert "--fast  (incidental: comment)" in text
    assert "gpt-4" not in text


def test_drift_in_a_bare_repository(library, tmp_path):
    bare = library.clone(tmp_path / "bare.git", "--bare")
    violations = bare.json("drift", "--events", library.path / "e.yaml")["violations"]
    assert [(v["path"], v["line"], v["old"], v["new"], v["type"]) for v in violations] == [
        (SKILL, 1, "gpt-4", "gpt-5", "model_id"),
        (SKILL, 3, "X-Quill-Key", "OAuth", "auth_change"),
    ]


def test_violations_are_not_errors(library):
    done = library.workbench("drift", "--events", "e.yaml")
    assert done.returncode == 0
    assert done.stdout.endswith("2 violations in 1 skill, from 2 events.\n")


def test_the_patch_alone_goes_to_stdout(library):
    done = library.workbench("drift", "--events", "e.yaml", "--patch")
    assert f"repair {SKILL}:3" in done.stderr
    library.write({"fix.patch": done.stdout})
    library.git("apply", "fix.patch")
    assert (library.path / SKILL).read_text().startswith("Use `gpt-5`. \x1b[2J\n")


def test_with_nothing_to_check_against_drift_is_not_confirmed(library):
    done = library.workbench("drift")
    assert (done.returncode, done.stdout) == (0, "Drift is not confirmed: nothing was checked.\n")
    assert "--events" in done.stderr


def test_a_missing_events_file_is_named(library):
    done = library.workbench("drift", "--events", "absent.yaml")
    assert done.returncode == 2
    assert done.stderr.startswith("workbench: absent.yaml: No such file")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_file_name_that_is_not_utf8(library):
    library.write({"caf\udce9/SKILL.md": "Use `gpt-4`."})
    assert library.json("contracts")["contracts"][0]["path"] == "caf\udce9/SKILL.md"
    assert library.json("drift", "--events", "e.yaml")["violations"][0]["path"] == "caf\udce9/SKILL.md"
