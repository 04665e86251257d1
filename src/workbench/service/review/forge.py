"""What makes the gate binding on GitHub: a workflow, and owners for the files that could switch it off."""

import os
import re
from pathlib import Path

from workbench.model.records import REVIEW_FOLDER
from workbench.review import store
from workbench.review.compose import Refused
from workbench.service.review.owners import CODEOWNERS_PATHS

WORKFLOW_PATH = ".github/workflows/skill-review.yml"
WORKFLOW = """\
name: Skill review
on: pull_request
permissions:
  contents: read
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: pip install "${SOURCE:?Set the repository variable WORKBENCH_SOURCE}"
        env:
          SOURCE: ${{ vars.WORKBENCH_SOURCE }}
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.pull_request.head.sha }}  # what the reviewer signed for
          fetch-depth: 0
          persist-credentials: false
      - run: workbench gate --base "origin/$GITHUB_BASE_REF" --format github
      - if: ${{ !cancelled() }}
        run: workbench gate --base "origin/$GITHUB_BASE_REF" --format markdown > "$GITHUB_STEP_SUMMARY"
"""

_OWNER = re.compile(r"@[\w-]+(/[\w.-]+)?|[\w.+'-]+@[\w.-]+")


def is_code_owner(name: str) -> bool:
    return bool(_OWNER.fullmatch(name))


def code_owner_lines(owner: str) -> list[str]:
    """Records are left without an owner, or every review would need a second one."""
    return [f"/.github/ {owner}", f"/{REVIEW_FOLDER}/* {owner}"]


def forge_files(root: Path, workflow: bool, code_owner: str | None) -> dict[str, bytes]:
    """A workflow that is already there is kept, and CODEOWNERS is only added to."""
    files = {}
    if workflow and not os.path.lexists(root / WORKFLOW_PATH):
        files[WORKFLOW_PATH] = WORKFLOW.encode()
    if code_owner is None:
        return files
    if not is_code_owner(code_owner):
        raise Refused(f"{code_owner!r} cannot stand in CODEOWNERS", "Give @user, @org/team or an address.")
    path, content = next(iter(store.read_present(root, CODEOWNERS_PATHS).items()), (CODEOWNERS_PATHS[0], b""))
    lines = code_owner_lines(code_owner) + [f"/{path} {code_owner}"] * (not path.startswith(".github/"))
    for line in lines:
        if line.encode() not in content.splitlines():
            content = store.with_line(content, line)
    return files | {path: content}
