"""Reads a file of labelled edits, such as passages.yaml."""

from pathlib import Path
from typing import NamedTuple

import yaml

from workbench.analysis.matching import Asked, ChangedText
from workbench.analysis.matching.passages.change import limiting_passages
from workbench.model.scope import Outline

TUNED_ON = Path(__file__).with_name("passages.yaml")  # the weights are fitted to these too
LABELS = ("limits", "other_limits", "harmless")  # it gives up the failing case, another class, or nothing


class LabelledEdit(NamedTuple):
    label: str
    changed: list[ChangedText]
    case: Asked
    before: Outline

    def limitations(self, **options):
        return limiting_passages(self.changed, [self.case], self.before, **options)


def labelled_edits(path):
    for skill in yaml.load(path.read_text(), yaml.CSafeLoader):
        uses = "".join(f"- {use}\n" for use in skill["uses"])
        text = (
            f"---\nname: {skill['name']}\ndescription: {skill['description']}\n---\n\n"
            f"## When to use\n\n{uses}\n## Steps\n\n1. Read the request.\n2. Do the work.\n"
        )
        case = Asked("case", skill["input"], tuple(skill.get("expected", ())), skill.get("reason"))
        before = Outline(skill["name"], skill["description"])
        for label in LABELS:
            for edit in skill.get(label, ()):
                yield LabelledEdit(label, _changed(text, edit), case, before)


def _changed(text, edit):
    if isinstance(edit, dict):
        return [ChangedText(path, "", new) for path, new in edit.items()]
    new = f"{text}\n{edit}\n" if isinstance(edit, str) else text.replace(*edit)
    assert new != text, edit
    return [ChangedText("SKILL.md", text, new)]
