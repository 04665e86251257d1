import re
import runpy
from pathlib import Path

import click
import pytest

from tests.support.stories import bar_the_failure, start_failing
from workbench.cli.main import workbench

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/commands.md").read_text()
RUNS = (ROOT / "docs/runs.md").read_text()
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def leaves(command, name="workbench"):
    if not isinstance(command, click.Group):
        return [(name, command)]
    context = click.Context(command)
    children = command.list_commands(context)
    return [
        leaf for child in children for leaf in leaves(command.get_command(context, child), f"{name} {child}")
    ]


@pytest.mark.parametrize(
    ("name", "command"), leaves(workbench), ids=lambda value: getattr(value, "name", value)
)
def test_every_command_and_flag_is_documented(name, command):
    flags = [option.opts[0] for option in command.params if isinstance(option, click.Option)]
    assert [words for words in (f"`{name}", *flags) if words not in MANUAL + RUNS] == []


def test_every_field_of_a_scan_is_documented(repo):
    start_failing(repo)
    bar_the_failure(repo)
    report = repo.json("scan")
    version = report["versions"][-1]
    fields = {*report, *version, *version["progress"], *version["exclusions_added"][0], *version["alerts"][0]}
    assert {field for field in fields if f"`{field}`" not in MANUAL} == set()


def links(page):
    """The file and the heading that each local link names."""
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", prose)
    return [(page.parent / (name or page.name), anchor) for name, anchor in found]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", re.sub(r"(?s)```.*?```", "", page.read_text()), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    assert [target for target, _ in links(page) if not target.exists()] == []
    assert [anchor for target, anchor in links(page) if anchor and anchor not in anchors(target)] == []


def test_pages_that_the_source_names_exist():
    named = {
        name for file in ROOT.glob("src/**/*.py") for name in re.findall(r"docs/[\w-]+\.md", file.read_text())
    }
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


@pytest.mark.parametrize("page", PAGES[1:], ids=lambda page: page.name)
def test_generated_tables_are_current(page):
    current = runpy.run_path(ROOT / "docs/tables.py")["current"]
    assert page.read_text() == current(page), "run `python docs/tables.py`"


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in PAGES[0].read_text()] == []
