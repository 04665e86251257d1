import random

import pytest

from workbench.model.errors import Unreadable
from workbench.text.yaml_loading import load_yaml, load_yaml_revision


@pytest.mark.parametrize("seed", range(3))
def test_reading_by_entries_changes_no_answer(seed):
    lines = ["a: 1", "b:", "c: |", "d: 'open", "e: shut'", "f: [1,", "2]", "  g: 2", "- 3", "  text", ""]
    lines += ["# note", "h: &x 1", "i: *x", "---", "...", "{j: 1}", "k: |+", "plain", "? l", ": 4", "m: >-"]
    chance = random.Random(seed)

    def answer(load, text):
        try:
            return load(text)
        except Unreadable as error:
            return error.cause

    for _ in range(1500):
        text = "\n".join(chance.choices(lines, k=chance.randint(1, 5))) + chance.choice(["", "\n"])
        assert answer(load_yaml_revision, text.encode()) == answer(load_yaml, text), text
