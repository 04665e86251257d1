"""Seeded damage to well-formed skills. Whatever comes out must still point into the text."""

import random
import re

import pytest

from workbench.model import limits
from workbench.model.errors import Unreadable
from workbench.scope.change import compare
from workbench.scope.frontmatter import declared_name
from workbench.scope.reader import read_reference, read_skill
from workbench.scope.rules.catalogue import RULES
from workbench.scope.whole import SkillFiles, skill_change, skill_outline

EXAMPLES = [re.sub("[«»]", "", it) for rule in RULES for it in (*rule.examples, *rule.counter_examples)]
FIELDS = [it for it in EXAMPLES if re.match(r"[a-z_]+:", it)]
FIELDS += ["name: a-b", "paths: '*.{a,b}'", "allowed-tools: Bash(git:*)", "disable-model-invocation: true"]
NOISE = [
    *"()[]{}|`*\"'\\\n\t:,.—İß😀\u2028",
    "<!--",
    "-->",
    "\n---\n",
    "\n===\n",
    "\n```\n",
    "[a](b/c.md)",
    " only ",
]
RULE_NAMES = {rule.name for rule in RULES} | {
    "claim-qualified",
    "limited-to-paths",
    "model-invocation-disabled",
}


def damaged(text, rng):
    for _ in range(rng.randrange(6)):
        place = rng.randrange(len(text) + 1)
        text = text[:place] + rng.choice(NOISE) + text[place + rng.choice([0, 0, 1, 9]) :]
    return text


@pytest.mark.parametrize("read", [read_skill, read_reference])
@pytest.mark.parametrize("seed", range(4))
def test_damaged_text_is_read_and_compared(read, seed):
    rng = random.Random(seed)
    for _ in range(50):
        whole = "\n".join(["---", *rng.sample(FIELDS, 3), "---", "\n\n".join(rng.sample(EXAMPLES, 5))])
        texts = damaged(whole, rng), damaged(whole, rng)
        old, new = map(read, texts)
        change = compare(old, new)
        for clause in (*new.outline.exclusions, *new.outline.capabilities, *change.exclusions_added):
            assert 0 <= clause.start < clause.end <= len(texts[1])
            assert clause.line == texts[1].count("\n", 0, clause.start) + 1
        assert {clause.rule for clause in (*new.outline.exclusions, *change.exclusions_added)} <= RULE_NAMES
        assert read is read_reference or declared_name(texts[1]) == new.outline.name
        files = SkillFiles({"": old.outline, "a.md": new.outline}, ["", "a.md"])
        assert set(old.outline.exclusions) <= set(skill_outline(files).exclusions)
        assert skill_change(files, files, {"": compare(old, old)}) == type(change)()


@pytest.mark.parametrize("read", [read_skill, read_reference])
def test_too_many_clauses_are_refused(read):
    with pytest.raises(Unreadable, match="more than 2,000"):
        read("## Not for\n\n" + "- Tapes\n" * (limits.SCOPE_CLAUSES + 1))


@pytest.mark.parametrize("key", ["description", "paths", "allowed-tools"])
def test_a_field_past_the_limit_is_refused(key):
    with pytest.raises(Unreadable, match="longer than 50,000"):
        read_skill(f"---\n{key}: {'a' * (limits.SCOPE_FIELD_CHARACTERS + 1)}\n---\n")
