import json
import os
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workbench.drift.check import known_violations
from workbench.model.errors import WorkbenchError
from workbench.service import drift
from workbench.service.library import Library

SKILL = "skills/print/SKILL.md"
MODEL = {"type": "model_id", "old": "quill-2", "new": "quill-3.5", "evidence": "Retired in May."}
CONFIGURED = {".review/config.yaml": "drift:\n  events: ./changes.json\n"}


def library_with(repo, files, events=(MODEL,)):
    repo.commit({**CONFIGURED, "changes.json": json.dumps(events), **files})
    return Library.open(repo.path)


def apply(repo, patch):
    subprocess.run(["git", "apply", "--whitespace=nowarn"], cwd=repo.path, input=patch, check=True)


def test_references_and_scripts_are_covered_but_eval_material_is_not(repo):
    use = "Use `quill-2`.\n"
    covered = {
        SKILL: use,
        "skills/print/references/api.md": use,
        "skills/print/scripts/go.py": 'ask("quill-2")',
    }
    skipped = [
        "skills/print/evals/a.md",
        "skills/print/evals/b/SKILL.md",
        "skills/print/CHANGELOG.md",
        "README.md",
    ]
    report = drift.check(library_with(repo, covered | dict.fromkeys(skipped, use)))
    assert [(found.skill, found.path) for found in report.violations] == [(SKILL, path) for path in covered]


def test_a_skill_at_the_root_does_not_violate_its_own_events_file(repo):
    assert drift.check(library_with(repo, {"SKILL.md": "Nothing stale."})).violations == ()


def test_a_violation_opens_to_its_source(repo):
    library = library_with(repo, {SKILL: "---\nname: printer\n---\n\nUse `quill-2` here.\nThen stop.\n"})
    (found,) = known_violations(library.files(None), library.settings())
    assert (found.skill_name, found.line, found.column, found.span.first_line) == ("printer", 5, 6, 3)
    assert (found.span.before, found.span.text) == ("---\n\nUse `", "quill-2")
    assert found.citation == (
        f"Drift {found.id} at {SKILL}:5: Uses quill-2, which gave way to quill-3.5. "
        "Retired in May. (model_id in changes.json)"
    )


def test_ids_follow_content_not_position(repo):
    library = library_with(repo, {SKILL: "Use `quill-2`.\n\nUse `quill-2`.\n"})
    first = repo.git("rev-parse", "HEAD")
    repo.commit({SKILL: "# Print\n\nUse `quill-2`.\n\nUse `quill-2`.\n\nAlso use `quill-2`.\n"})
    before, after = (
        [v.id for v in known_violations(library.files(c), library.settings())] for c in (first, None)
    )
    assert after[:2] == before
    assert len(set(after)) == 3


def test_one_unreadable_file_hides_nothing(repo):
    report = drift.check(library_with(repo, {SKILL: b"\0", "skills/print/more.md": "Use `quill-2`."}))
    assert [problem.path for problem in report.problems] == [SKILL]
    assert [found.path for found in report.violations] == ["skills/print/more.md"]


@pytest.mark.parametrize("name", ["../outside.json", "link.json"])
def test_settings_cannot_name_events_outside_the_repository(repo, name):
    (repo.path.parent / "outside.json").write_text(json.dumps([MODEL]))
    os.symlink("../outside.json", repo.path / "link.json")
    library = library_with(repo, {SKILL: "x", ".review/config.yaml": f"drift: {{events: {name}}}"})
    with pytest.raises(WorkbenchError, match="not a file in the repository"):
        drift.check(library)


def test_a_large_library_keeps_its_order(repo):
    files = {f"s{number}/SKILL.md": f"Pass `--flag{number}`.\n" + "Words.\n" * 20_000 for number in range(6)}
    found = drift.contracts(library_with(repo, files)).contracts
    assert [contract.value for contract in found] == [f"--flag{number}" for number in range(6)]


@pytest.mark.parametrize(
    ("path", "data"),
    [
        (SKILL, b"a\r\nUse `quill-2` or `quill-2`.\r\nb\r\n"),
        (SKILL, b"\xef\xbb\xbfUse `quill-2`."),
        (SKILL, b"Use `quill-2`.\nno final newline"),
        (SKILL, b"a\rb\rUse `quill-2`.\rc\nd\x0c\n"),
        (SKILL, b"Caf\xe9 \x81 uses `quill-2`.\n"),
        (SKILL, "😀 é\u2028 Use `quill-2`.\n".encode()),
        (SKILL, b"Use `quill-2`.\n" + b"-- filler\n" * 9 + b"Use `quill-2`.\n"),
        ("my skills/a b/SKILL.md", b"Use `quill-2`.\n"),
        ('-é/"q"\t\\\n/SKILL.md', b"Use `quill-2`.\n"),
    ],
)
def test_the_patch_applies_and_changes_no_other_byte(repo, path, data):
    library = library_with(repo, {path: data})
    repair = drift.repair(library, drift.check(library).violations)
    assert repo.git("status", "--porcelain") == ""
    apply(repo, repair.patch)
    assert (repo.path / path).read_bytes() == data.replace(b"quill-2", b"quill-3.5")
    assert repair.requests == drift.check(library).violations == ()


@settings(max_examples=15)
@given(
    st.lists(st.sampled_from([b" `quill-2` ", b"\n", b"\r\n", b"\r", b"\xc3\xa9", b"\xe9", b"+", b"\n" * 8]))
)
def test_any_mix_of_line_ends_and_encodings_is_patched_exactly(repo, pieces):
    data = b"`quill-2` " + b"".join(pieces)
    library = library_with(repo, {SKILL: data})
    apply(repo, drift.repair(library, drift.check(library).violations).patch)
    assert (repo.path / SKILL).read_bytes() == data.replace(b"quill-2", b"quill-3.5")


def test_incidental_mentions_are_not_patched(repo):
    library = library_with(repo, {SKILL: "Use `quill-2`.\n\n<!-- quill-2 -->\n"})
    apply(repo, drift.repair(library, drift.check(library).violations).patch)
    assert (repo.path / SKILL).read_text() == "Use `quill-3.5`.\n\n<!-- quill-2 -->\n"


@pytest.mark.parametrize(
    ("events", "encoding", "reason"),
    [
        ([MODEL | {"type": "auth_change"}], "utf-8", "authentication"),
        ([MODEL | {"new": None}], "utf-8", "no replacement"),
        ([MODEL | {"new": "a\nb"}], "utf-8", "several lines"),
        ([MODEL, MODEL | {"new": "marlin-1"}], "utf-8", "disagree"),
        ([MODEL | {"new": "q\x1b[2J"}], "utf-8", "characters"),
        ([MODEL | {"new": "模型"}], "cp1252", "characters"),
        ([MODEL], "utf-16", "UTF-16"),
    ],
)
def test_what_no_swap_will_mend_becomes_a_request(repo, events, encoding, reason):
    library = library_with(repo, {SKILL: "Café: use `quill-2`.\n".encode(encoding)}, events)
    repair = drift.repair(library, drift.check(library).violations)
    assert (repair.patch, repair.patched, len(repair.requests)) == (b"", (), len(events))
    assert reason in repair.requests[0].reason
    assert repair.requests[0].place == f"{SKILL}:1"


def test_a_swap_finds_its_place_after_a_decomposed_accent(repo):
    library = library_with(repo, {SKILL: "Cafe\u0301: use `quill-2`.\n"})
    apply(repo, drift.repair(library, drift.check(library).violations).patch)
    assert (repo.path / SKILL).read_text() == "Cafe\u0301: use `quill-3.5`.\n"


def test_a_swap_that_would_rebuild_the_old_value_is_refused(repo):
    event = {"type": "api_migration", "old": "q.v1", "new": "q"}
    library = library_with(repo, {SKILL: "Call `q.v1.v1`.\n"}, [event])
    (request,) = drift.repair(library, drift.check(library).violations).requests
    assert "would remain" in request.reason


def test_a_file_edited_since_the_check_is_not_patched(repo):
    library = library_with(repo, {SKILL: "Use `quill-2`.\n"})
    violations = drift.check(library).violations
    repo.write({SKILL: "Now use `quill-2`.\n"})
    (request,) = drift.repair(library, violations).requests
    assert "has changed" in request.reason
