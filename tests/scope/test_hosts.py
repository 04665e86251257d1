import pytest

from workbench.scope.change import compare
from workbench.scope.reader import read_skill
from workbench.scope.whole import SkillFiles, skill_change


def skill(more="", name="audio-edit", description="Edit audio."):
    return read_skill(f"---\nname: {name}\ndescription: {description}\n{more}\n---\n\n# Audio\n")


@pytest.mark.parametrize(
    ("broken", "subject", "host"),
    [
        (skill(description="Use for: audio"), "valid-yaml", "Copilot"),
        (skill(description="a" * 1025), "description-length", "Copilot"),
        (skill(description=""), "has-description", "Agent Skills"),
        (skill(name=""), "has-name", "Agent Skills"),
        (read_skill("# Audio\n"), "frontmatter", "Agent Skills"),
        *(
            (skill(name=name), "name-form", "Agent Skills")
            for name in ("Audio", "a--b", "-a", "a_b", "a" * 65)
        ),
    ],
)
def test_a_fault_names_its_host_and_is_new_once(broken, subject, host):
    [fault] = compare(skill(), broken).faults_added
    assert (fault.subject, host in fault.text) == (subject, True)
    assert broken.outline.faults == (fault,)
    assert compare(broken, broken).faults_added == ()


@pytest.mark.parametrize(
    "description", ["a" * 1024, '"Use for: audio"', ">-\n  " + "a" * 511 + "\n  " + "a" * 512]
)
def test_a_sound_description_is_no_fault(description):
    assert skill(description=description, name="écoute-2").outline.faults == ()


def test_a_name_edited_away_from_its_folder_is_a_new_fault():
    old, new = (
        SkillFiles({"": skill(name=name).outline}, folder="audio-edit") for name in ("audio-edit", "mix")
    )
    assert [fault.subject for fault in skill_change(old, new, {}).faults_added] == ["name-matches-folder"]


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        ("", "disable-model-invocation: true", "model-invocation-disabled"),
        ("disable-model-invocation: false", "disable-model-invocation: 'True'", "model-invocation-disabled"),
        ("", 'paths: "takes/**/*.wav"', "limited-to-paths"),
        ('paths: "**/*.wav"', 'paths: "takes/**/*.wav"', "limited-to-paths"),
        ('paths: "takes/**"', 'paths: "takes/*"', "limited-to-paths"),
        ('paths: ["*.wav", "*.mp3"]', 'paths:\n  - "*.wav"', "limited-to-paths"),
        ('paths: "*.{wav,mp3}"', 'paths: "*.wav"', "limited-to-paths"),
    ],
)
def test_hiding_a_skill_excludes_what_it_claimed_and_showing_it_does_not(old, new, rule):
    [clause] = compare(skill(old), skill(new)).exclusions_added
    assert (clause.kind, clause.rule, clause.claimed, clause.line) == ("hidden", rule, True, 4)
    undone = compare(skill(new), skill(old))
    assert (undone.exclusions_added, undone.exclusions_removed) == ((), (clause,))


@pytest.mark.parametrize("line", ["disable-model-invocation: false", 'paths: "**"', "paths: []", "paths:"])
def test_a_key_that_hides_nothing_excludes_nothing(line):
    assert skill(line).outline.exclusions == ()


@pytest.mark.parametrize(
    ("old", "new", "added"),
    [
        ("Read", "Read Bash(*)", ("Bash(*)",)),
        ("Bash(git:*)", "Bash", ("Bash",)),
        ("Bash(git status:*)", "Bash(git:*)", ("Bash(git:*)",)),
        ("Bash(git:*)", "Bash(gitk:*)", ("Bash(gitk:*)",)),
        ("Read, Grep", "\n  - Read\n  - Write", ("Write",)),
        ("", "[Read]", ("Read",)),
        ("mcp__mixer__play", "mcp__mixer", ("mcp__mixer",)),
        ("Bash(*)", "Bash(git:*), Bash", ()),
        ("Bash(git:*)", "Bash(git *) Bash(git add:*) Bash(git)", ()),
        ("Read Grep", "[Grep, Read]", ()),
        ("mcp__mixer", "mcp__mixer__play", ()),
    ],
)
def test_tools_are_added_when_no_old_grant_covers_them(old, new, added):
    found = compare(skill(f"allowed-tools: {old}"), skill(f"allowed-tools: {new}"))
    assert (found.tools_added, found.tools_line) == (added, 4 if added else None)
