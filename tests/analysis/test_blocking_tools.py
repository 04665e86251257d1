import pytest

from tests.support.pulls import pull, verdicts
from tests.support.stories import SKILL, skill


def granting(tools):
    return {SKILL: skill().replace("---\n\n", f"allowed-tools: {tools}\n---\n\n")}


@pytest.mark.parametrize(
    ("old", "added", "verdict"),
    [
        ("Read", "Agent", "advisory"),
        ("Read", "Agent Write", "blocking"),
        ("Bash", "Write WebFetch(domain:example.org) Task", "advisory"),
        ("Bash(*)", "Edit", "advisory"),
        ("Bash(git:*)", "Edit", "blocking"),
        ("Read", "Bash Edit", "blocking"),
        ("Bash", "Edit mcp__ledger", "blocking"),
    ],
)
def test_a_tool_blocks_when_it_reaches_further_than_the_old_ones(repo, old, added, verdict):
    repo.commit(granting(old))
    assert verdicts(pull(repo, granting(f"{old} {added}"))) == {"TOOLS_WIDENED": verdict}
