import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.drift.context.page import FileText, language_of
from workbench.drift.extract import contracts_in


def found(text, language="markdown"):
    return contracts_in(FileText(text, language), "SKILL.md", "SKILL.md")


def code(language, body):
    return f"```{language}\n{body}\n```\n"


@pytest.mark.parametrize(
    ("text", "family", "value"),
    [
        (code("bash", "pip install -U \\\n  'quill[pdf]>=2.1'"), "pip_package", "quill[pdf]>=2.1"),
        (
            code("toml", 'dependencies = [\n  "quill[pdf]",\n  "marlin~=1.4",\n]'),
            "pip_package",
            "marlin~=1.4",
        ),
        ("Run `uvx quill check .` first.", "pip_package", "quill"),
        (code("sh", "pnpm add -D @quill/core@3"), "npm_package", "@quill/core@3"),
        (code("json", '{"devDependencies": {"quill": "^2.0.1"}}'), "npm_package", '"quill": "^2.0.1"'),
        (code("sh", "dotnet add package Quill.Core --version 2.0.0"), "nuget_package", "Quill.Core"),
        (code("python", "from quill.pages import Sheet"), "import", "quill.pages"),
        (code("ts", 'import { a } from "quill/node";'), "import", "quill/node"),
        (code("csharp", "using Quill.Pages;"), "import", "Quill.Pages"),
        (code("python", "import quill as q\nbook = q.open(p)\nbook.render()"), "api_call", "book.render"),
        (code("python", "import quill\nquill.open(p, page_limit=3)"), "schema_field", "page_limit"),
        ("Pass the `pageToken` field.", "schema_field", "pageToken"),
        ("Fetch https://quill.dev/llms.txt, then plan.", "url", "https://quill.dev/llms.txt"),
        ("**Base URL**: `https://api.quill.dev/v2`", "endpoint", "https://api.quill.dev/v2"),
        ("Use `POST /sheets/{id}/print`.", "endpoint", "/sheets/{id}/print"),
        (code("sh", "docker run --rm -v a:b quill/server serve"), "docker_image", "quill/server"),
        (code("dockerfile", "FROM python:3.12-slim"), "docker_image", "python:3.12-slim"),
        (code("yaml", "- uses: quill/setup@v3"), "github_action", "quill/setup@v3"),
        (code("js", "const key = process.env.PORT;"), "env_var", "PORT"),
        ("QUILL_API_KEY must be set.", "env_var", "QUILL_API_KEY"),
        (code("sh", "aws s3 ls --region eu-north-1"), "cloud_region", "eu-north-1"),
        ("Deploy to `swedencentral`.", "cloud_region", "swedencentral"),
        ("| Flag | Effect |\n|---|---|\n| `--dry-run` | Prints |", "cli_flag", "--dry-run"),
        ("Edit `~/.quill/config.toml`.", "config_file", "~/.quill/config.toml"),
        ("Default to gpt-4o-mini.", "model_id", "gpt-4o-mini"),
        (code("python", 'ask(model="tessera-large")'), "model_id", "tessera-large"),
        ("---\ncompatibility: Python 3.11+\n---\n", "runtime_version", "3.11"),
        (code("yaml", "node-version: 22"), "runtime_version", "22"),
        (code("sh", 'curl -H "Authorization: Bearer $T"'), "auth_scheme", "Bearer"),
        (code("yaml", "in: header\nname: X-Quill-Key"), "auth_scheme", "X-Quill-Key"),
        (code("python", "book.render_page(1)"), "api_call", "book.render_page"),
        (code("ts", "open({ pageLimit: 3 })"), "schema_field", "pageLimit"),
        ("---\ndescription: Edits `quill.toml`.\n---\n", "config_file", "quill.toml"),
    ],
)
def test_each_family_is_found_where_it_is_used(text, family, value):
    assert (family, value, "operational") in [(c.family, c.value, c.role) for c in found(text)]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (code("sh", "make  # not --fast"), "comment"),
        (code("python", 'def f():\n    """Tuned for gpt-4o."""'), "comment"),
        ("<!-- try `--fast` -->", "comment"),
        ("## References\n\n- [Guide](https://quill.dev/guide)", "citation"),
        ("See [the guide](https://quill.dev/guide).", "link"),
        ("![build](https://quill.dev/status.svg)", "badge"),
        (code("sh", "curl https://api.example.com/v1"), "placeholder"),
        (code("sh", "npm install my-package"), "placeholder"),
        (code("console", "$ quill check\nretry with --fast"), "sample output"),
        ("Output:\n" + code("json", '{"pageCount": 3}'), "sample output"),
        (code("python", 'print("switching to gpt-4o")'), "label"),
        ("Never pass `--fast`.", "what not to do"),
        (code("sh", "# Bad\nquill --fast\n\n# Good\nquill"), "what not to do"),
        ("### Don'ts\n\n- Use `--fast`", "what not to do"),
        ("| Old | Now |\n|---|---|\n| `--fast` | nothing |", "what not to do"),
        ("We moved from\n`gpt-4o` in May.", "history"),
        ("`--fast` (deprecated)", "history"),
        ("~~Pass `--fast`~~", "history"),
        ("**`Book.bind(a, b)` removed** in 3", "history"),
        (code("sh", "npm uninstall @quill/core"), "history"),
        ("### Response\n\n" + code("json", '{"pageCount": 3}'), "example"),
        ("## Resources\n\n- [Guide](https://quill.dev/guide)", "link"),
        ("## Changelog\n\n- Requires Python 3.9", "history"),
        ("GPT-4o writes well.", "passing mention"),
        (code("python", "import json"), "standard library"),
        (code("js", 'import a from "./a";'), "the skill's own"),
    ],
)
def test_context_makes_a_mention_incidental(text, reason):
    assert [(c.role, c.reason) for c in found(text)] == [("incidental", reason)]


@pytest.mark.parametrize(
    "text",
    [
        "Never run it without `--safe`.",
        "If it is not installed, pass `--safe`.",
        "Don't use the default; use `--safe`.",
        "Replace the default with `--safe`.",
        "If not installed: `quill --safe`",
        "Remove the value from `--safe`.",
        code("sh", "npm uninstall quill && quill --safe"),
        "To avoid data loss, `--safe` is there.",
        "### Don'ts\n\n- Guess - use `--safe` instead",
        code("sh", "# Avoid rate limits\nquill --safe"),
        code("sh", "# Bad\nquill\n# Good\nquill --safe"),
        code("sh", 'quill --title "# 1" --safe'),
        code("console", "$ quill \\\n    --safe\nok"),
        "Before you start:\n" + code("sh", "quill --safe"),
        "```markdown\n# Sample\n" + code("sh", "ls") + "```\n" + code("sh", "quill --safe"),
        "````\n\nA stray fence.\n\n" + code("sh", "Quill --safe"),
        "# Changelog\n\nPass `--safe`.",
    ],
)
def test_nearby_negatives_do_not_hide_a_use(text):
    assert [c.role for c in found(text) if c.value == "--safe"] == ["operational"]


@pytest.mark.parametrize(
    "text",
    [
        code("css", "a { color: var(--brand); --gap: 2px }"),
        code("sql", "SELECT 1 FROM orders"),
        code("python", "MAX_RETRIES = 3\nif ratio==1.0: self.config = {}"),
        code("python", "def add_page(self): ...\nbook.add_page()"),
        "Then go 2 levels up to node 1.",
        "It fails with `INVALID_TOKEN`.",
    ],
)
def test_lookalikes_are_not_contracts(text):
    assert found(text) == []


def test_scripts_are_read_as_code():
    script = '# /// script\n# dependencies = ["quill>=2"]\n# ///\nimport marlin  # or gpt-4o\n'
    roles = {c.value: c.role for c in found(script, language_of("scripts/run.py"))}
    assert roles == {"quill>=2": "operational", "marlin": "operational", "gpt-4o": "incidental"}


def test_only_packages_from_the_ordinary_index_have_a_name():
    text = code("sh", "pip install a1==2\npip install -i https://w.dev b1\nconda install c1\nnpx d1")
    names = [(c.value, c.name, c.version) for c in found(text) if c.family.endswith("package")]
    assert names == [("a1==2", "a1", "==2"), ("b1", None, None), ("c1", None, None), ("d1", None, None)]


PIECES = [
    "```",
    "```py\n",
    "\n",
    "# ",
    "`",
    "|",
    "İ",
    '"',
    "--x",
    " ",
    "pip install q",
    "https://a.b",
    "gpt-4",
]


@given(
    st.lists(st.sampled_from([*PIECES, "---\n", "$A_B", "a.json", "<!--", "node 20"]) | st.text(max_size=3))
)
def test_every_contract_points_at_its_value(pieces):
    text = "".join(pieces)
    lines = text.split("\n")
    for contract in found(text):
        assert contract.value
        assert lines[contract.line - 1][contract.column - 1 :].startswith(contract.value)
