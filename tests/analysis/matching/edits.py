"""Reads a file of labelled edits, such as passages.yaml."""

from pathlib import Path

import yaml

from workbench.analysis.matching import Asked, ChangedText, limiting_passages
from workbench.model.scope import Outline

TUNED_ON = Path(__file__).with_name("passages.yaml")  # the rules were written against these


def labelled_edits(path, **options):
    """For each edit: its skill's name, whether it limits the failing case, and what is found in it."""
    for skill in yaml.load(path.read_text(), yaml.CSafeLoader):
        uses = "".join(f"- {use}\n" for use in skill["uses"])
        text = (
            f"---\nname: {skill['name']}\ndescription: {skill['description']}\n---\n\n"
            f"## When to use\n\n{uses}\n## Steps\n\n1. Read the request.\n2. Do the work.\n"
        )
        case = Asked("case", skill["input"], tuple(skill.get("expected", ())), skill.get("reason"))
        before = Outline(skill["name"], skill["description"])
        for label in ("limits", "harmless"):
            for edit in skill[label]:
                yield (
                    skill["name"],
                    label == "limits",
                    limiting_passages(_changed(text, edit), [case], before, **options),
                )


def _changed(text, edit):
    if isinstance(edit, dict):
        return [ChangedText(path, "", new) for path, new in edit.items()]
    new = f"{text}\n{edit}\n" if isinstance(edit, str) else text.replace(*edit)
    assert new != text, edit
    return [ChangedText("SKILL.md", text, new)]
