import pytest

from benchmarks.drift_edits import generate
from workbench.drift.context.page import FileText
from workbench.drift.known import KnownChanges
from workbench.model.drift import Event, EventType


def matched(text, kind, old, new, subject=None):
    uses = KnownChanges([Event(EventType(kind), old, new, subject)]).uses(FileText(text))
    return [text[use.start : use.end] for use in uses]


@pytest.mark.parametrize(
    ("text", "kind", "old", "new"),
    [
        ("Use gpt-4.", "model_id", "gpt-4", "gpt-5"),
        ("请使用gpt-4模型", "model_id", "gpt-4", "gpt-5"),
        ("Use `vendor.quill-2`.", "model_id", "quill-2", "quill-3"),
        ("```\nFROM node:18-alpine\n```", "version_bump", "node:18", "node:22"),
        ("Run `python3.9 go.py`.", "version_bump", "3.9", "3.12"),
        ("Call `https://api.q.dev/v1/sheets`.", "url_change", "https://api.q.dev/v1", "https://api.q.dev/v2"),
        ("Run `quill print all`.", "api_migration", "quill print", "quill render"),
        ("Run `pip install quill-client`.", "dependency_update", "quill-client", "quill"),
        ("```sh\nq --status  # shows the status\n```", "api_migration", "--status", "status"),
        ("```python\nimport distutils\n```", "api_migration", "distutils", None),
        ("Call `https://api.example.com/v1`.", "url_change", "https://api.example.com/v1", "https://q.dev"),
        ("Written for Quill 1.85.", "version_bump", "1.85", "1.86"),
        ("```\nTool: quill_print\n```", "api_migration", "quill_print", "quill_render"),
        ("---\ndescription: Drives quill-2.\n---\n", "model_id", "quill-2", "quill-3"),
        ("Call `mcp__quill__print_all`.", "api_migration", "print_all", "render_all"),
        ("## Resources\n\n- [Guide](https://q.dev/a)", "url_change", "https://q.dev/a", "https://q.dev/b"),
        ('```py\nmodels = ["quill-2", "quill-3"]\n```', "model_id", "quill-2", "quill-3"),
        ('```py\nask("quill-2")  # or "quill-3"\n```', "model_id", "quill-2", "quill-3"),
    ],
)
def test_a_use_is_found(text, kind, old, new):
    assert matched(text, kind, old, new) == [old]


@pytest.mark.parametrize(
    ("text", "kind", "old", "new"),
    [
        ("Use `gpt-4o`, `gpt-4.1`, `gpt-4-turbo` or `chatgpt-4`.", "model_id", "gpt-4", "gpt-5"),
        ("Use `gpt-4-turbo`.", "version_bump", "gpt-4", "gpt-5"),
        ("Needs `1.2.3-rc1`, `11.2.3` or `1.2.3.4`.", "version_bump", "1.2.3", "2.0.0"),
        ("Open `https://q.dev.au`.", "url_change", "https://q.dev", "https://q.io"),
        ("Call `quill.pages.v2`.", "api_migration", "quill.pages", "quill.pages.v2"),
        ("Run `npm i @other/quill-ui`.", "dependency_update", "quill-ui", "quill-kit"),
        ("`quill-2` maps to `quill-3`.", "model_id", "quill-2", "quill-3"),
        ("Run `pip install quill-2`.", "model_id", "quill-2", "quill-3"),
        ("Wait 18 seconds, or `sleep 18`.", "version_bump", "18", "22"),
        ("```yaml\ntemperature: 1.5\n```", "version_bump", "1.5", "2.0"),
        ("Open `https://example.com/quill-2/a`.", "model_id", "quill-2", "quill-3"),
        ("Use the pipeline.", "schema_change", "pipeline", "tasks"),
        ("Pass `--fast-fail`.", "config_change", "--fast", "--quick"),
    ],
)
def test_other_tokens_and_other_kinds_are_left_alone(text, kind, old, new):
    assert matched(text, kind, old, new) == []


REPAIRED = "# Quill\n\n```sh\nquill --quick\n```\n\n"


@pytest.mark.parametrize(
    "note",
    [
        "Quill 4 dropped `--fast`.",
        "Scripts with `--fast` now fail.",
        "The server rejects `--fast`.",
        "Passing `--fast` doesn't work on Linux.",
        "`--fast` was how to do it before 4.0.",
        "## Common mistakes\n\n- Typing `--fast`",
        "```sh\n# Quill 3\nquill --fast\n```",
        "## Upgrading\n\n```sh\nquill --fast\n```",
    ],
)
def test_a_loose_cue_marks_a_note_only_beside_the_new_value(note):
    assert matched(REPAIRED + note, "config_change", "--fast", "--quick") == []
    assert matched(note, "config_change", "--fast", "--quick") == ["--fast"]


@pytest.mark.parametrize(
    "leftover",
    [
        "Pass `--fast` if the build fails.",
        "The cache was removed. Then pass `--fast`.",
        "- `--fast`: skips the index",
        "## Common mistakes\n\nFor large books, pass `--fast`.",
        "```sh\n# Print it\nquill --fast\n```",
    ],
)
def test_what_a_partial_repair_leaves_is_still_found(leftover):
    assert matched(REPAIRED + leftover, "config_change", "--fast", "--quick") == ["--fast"]


def test_a_header_is_found_in_another_letter_case():
    assert matched("Send `x-quill-key`.", "auth_change", "X-Quill-Key", None) == ["x-quill-key"]


def test_a_pin_is_found_where_a_manifest_splits_it():
    manifest = '```json\n{"dependencies": {"quill": "^1.2.0", "marlin": "1.2.0"}}\n```'
    assert matched(manifest, "version_bump", "quill@1.2.0", "quill@2.0.0") == ["1.2.0"]


def test_a_subject_narrows_a_bare_version():
    workflow = "```yaml\nnode-version: 18\njava-version: 18\n```"
    assert len(matched(workflow, "version_bump", "18", "22")) == 2
    assert len(matched(workflow, "version_bump", "18", "22", "Node")) == 1


def test_a_rewrapped_value_is_found():
    assert matched("Run `quill\nprint`.", "api_migration", "quill print", "quill render") == ["quill\nprint"]


def test_generated_edits_are_all_judged_rightly():
    edits = list(generate(seed=2, drifted_per_type=12, harmless_per_type=24))
    wrong = [e.text for e in edits if bool(KnownChanges([e.event]).uses(FileText(e.text))) != e.is_drifted]
    assert wrong == []
    assert {edit.event.type for edit in edits} == set(EventType)
    assert edits == list(generate(seed=2, drifted_per_type=12, harmless_per_type=24))
