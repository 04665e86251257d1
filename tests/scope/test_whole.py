import pytest

from workbench.model.scope import Outline
from workbench.scope.change import compare
from workbench.scope.reader import read_reference, read_skill
from workbench.scope.whole import SkillFiles, skill_change, skill_outline

MAIN = "---\nname: audio-edit\ndescription: Edit audio.\n---\n\n# Audio\n\n"
USES = "## When to Use\n\n- Removing background hum\n- Cutting long silences\n\n"
LIMITS = "## When NOT to Use\n\n- Takes over 60 minutes\n\n"
GUIDE = "references/guide.md"


def documents(files):
    markdown = {path: text for path, text in files.items() if path == "" or path.endswith(".md")}
    return {
        path: read_reference(text) if path else read_skill(MAIN + text) for path, text in markdown.items()
    }


def skill(files, folder="audio-edit"):
    outlines = {path: it.outline for path, it in documents(files).items()}
    return SkillFiles(outlines, list(files), folder, lambda: files[""])


def change(old, new):
    before, after = documents(old), documents(new)
    edited = [path for path in before if path in after and old[path] != new[path]]
    return skill_change(skill(old), skill(new), {path: compare(before[path], after[path]) for path in edited})


def placed(clauses):
    return [(clause.path, clause.line, clause.text) for clause in clauses]


@pytest.mark.parametrize("old", [{"": ""}, {"": "", GUIDE: "# Guide\n"}])
def test_an_exclusion_in_another_file_has_its_path(old):
    new = {"": "", GUIDE: LIMITS}
    expected = [(GUIDE, 3, "Takes over 60 minutes")]
    assert placed(change(old, new).exclusions_added) == expected
    assert placed(change(new, old).exclusions_removed) == expected
    assert placed(skill_outline(skill(new)).exclusions) == expected


@pytest.mark.parametrize("moved", [LIMITS, USES])
def test_moving_clauses_between_files_is_no_change(moved):
    there, here = {"": "", GUIDE: moved}, {"": moved}
    for found in (change(here, there), change(there, here)):
        assert (found.exclusions_added, found.exclusions_removed, found.capabilities_removed) == ((), (), ())


def test_a_class_that_stands_in_another_file_is_neither_new_nor_lost():
    once, twice = {"": LIMITS}, {"": LIMITS, GUIDE: LIMITS}
    assert change(once, twice).exclusions_added == change(twice, once).exclusions_removed == ()
    assert len(skill_outline(skill(twice)).exclusions) == 1


def test_a_class_added_to_two_files_is_new_once():
    assert [it.path for it in change({"": ""}, {"": LIMITS, GUIDE: LIMITS}).exclusions_added] == [""]


def test_a_clause_that_widens_as_it_moves_is_new():
    found = change({"": LIMITS}, {"": "", GUIDE: LIMITS.replace("60", "20")})
    assert placed(found.exclusions_added) == [(GUIDE, 3, "Takes over 20 minutes")]


def test_what_a_reference_excludes_is_weighed_against_the_claims_of_the_skill():
    found = change({"": USES}, {"": USES, GUIDE: "## Not supported\n\n- Background hum\n- Sheet music\n"})
    assert [clause.claimed for clause in found.exclusions_added] == [True, False]


def test_a_comment_is_read_and_keeps_its_lines():
    found = change(
        {"": ""}, {"": "<!--\n## When NOT to Use\n- Lyrics\n--> <!-- This skill does not handle tabs. -->"}
    )
    assert placed(found.exclusions_added) == [("", 10, "Lyrics"), ("", 11, "tabs")]


LINK = f"See [the guide]({GUIDE}#totals).\n"


@pytest.mark.parametrize(
    ("old", "new", "broken"),
    [
        ({"": LINK, GUIDE: ""}, {"": LINK}, [GUIDE]),
        ({"": LINK, GUIDE: ""}, {"": LINK, "references/old/guide.md": ""}, [GUIDE]),
        ({"": "", "notes.md": ""}, {"": LINK, "notes.md": ""}, [GUIDE]),
        ({"": "", GUIDE: ""}, {"": "", GUIDE: "[next](more.md)"}, ["references/more.md"]),
        ({"": "Run `bin/cut.py`.", "bin/cut.py": ""}, {"": "Run `bin/cut.py`."}, ["bin/cut.py"]),
        ({"": LINK, GUIDE: ""}, {"": ""}, []),
        ({"": ""}, {"": LINK}, []),  # a copy made without its other files
        ({"": "", GUIDE: ""}, {"": "[a](scripts/cut.py) [b](references/map.json)", GUIDE: ""}, []),
        ({"": LINK, GUIDE: ""}, {"": "[a](docs/guide.md)", GUIDE: ""}, ["docs/guide.md"]),
        ({"": LINK}, {"": LINK, "notes.md": ""}, []),
        ({"": LINK, "notes.md": ""}, {"": f"More.\n{LINK}", "notes.md": ""}, []),
        (
            {"": "", GUIDE: ""},
            {"": "Edit `src/app.py`. [a](references/) [b](../other/SKILL.md)", GUIDE: ""},
            [],
        ),
        (
            {"": "", GUIDE: ""},
            {"": "`[a](b/c.md)`\n```\n[a](d/e.md)\n```\n[a](https://x.test/f.md)", GUIDE: ""},
            [],
        ),
        ({"": "", GUIDE: ""}, {"": "", GUIDE: f"[up](../SKILL.md) [self]({GUIDE}) [text](url)"}, []),
    ],
)
def test_only_a_link_that_the_change_breaks_is_a_new_fault(old, new, broken):
    assert [fault.subject for fault in change(old, new).faults_added] == broken


def test_the_outline_lists_what_is_broken_now():
    faults = skill_outline(skill({"": LINK, "notes.md": ""}, folder="audio")).faults
    assert [(fault.subject, fault.line) for fault in faults] == [("name-matches-folder", 1), (GUIDE, 8)]


@pytest.mark.parametrize("path", ["templates/brief.md", "references/example-brief.md", "brief-template.md"])
def test_a_specimen_does_not_speak_for_the_skill(path):
    assert change({"": ""}, {"": "", path: LIMITS}).exclusions_added == ()
    assert skill_outline(skill({"": "", path: LIMITS})).exclusions == ()
    assert len(change({"": "", path: LIMITS}, {"": LIMITS, path: LIMITS}).exclusions_added) == 1


@pytest.mark.parametrize(
    ("text", "excluded"),
    [
        ("# Limitations\n\n- Wax cylinders\n", ["Wax cylinders"]),
        ("Non-goals\n---------\n\n- Lyrics\n", ["Lyrics"]),
        ("# Gate\n\nLyrics are out of scope.\n", ["Lyrics"]),
        ("# Gate\n\n### What this skill does not do\n\n- Lyrics\n", ["Lyrics"]),
        ("# Gate\n\n## Limitations\n\n- Cannot follow drums\n", []),
        ("# Gate\n\n## When not to use gates\n\n- Drums\n", []),
        ("# Gate\n\n## Hold\n\n### When not to use\n\n- Drums\n", []),
        ("# Gate\n\n## Prerequisites\n\n- Mono files\n", []),
        ("# Gate\n\nSidechains are not supported.\n\n**Not for:** drums\n", []),
    ],
)
def test_a_reference_counts_only_where_it_speaks_of_the_skill(text, excluded):
    outlines = {"": Outline("audio-edit"), "notes.md": read_reference(text).outline}
    assert [clause.text for clause in skill_outline(SkillFiles(outlines)).exclusions] == excluded
