import pytest

from tests.support.scans import history, timeline
from tests.support.stories import CASES, FADED, FOLDER, SKILL, cases, skill
from workbench.timeline.problems import problems_of

MIRROR = ".claude/skills/receipt-reader/SKILL.md"
OTHER_MIRROR = "dist/receipt-reader/SKILL.md"


def paths(repo):
    return [each.path for each in history(repo).timelines.values()]


def added(revision):
    return [(clause.text, clause.path) for clause in revision.change.exclusions_added]


@pytest.mark.parametrize("together", [True, False])
@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("receipt-reader-workspace/skill-snapshot/SKILL.md", skill()),
        ("experiments/baseline/SKILL.md", skill(uses=["Adding"], description="An early draft.")),
        ("old/receipt-reader/SKILL.md", skill()),
        (f"{FOLDER}/evals/cases/toy/SKILL.md", skill(name="toy")),
        ("tools/lint/fixtures/toy/SKILL.md", skill(name="toy")),
        ("docs/fr/receipt-reader/SKILL.md", skill(description="Lire les reçus.")),
        ("docs/skill.md", "---\ntitle: Skills\ndescription: How to write one.\n---\n"),
        ("flavours/web/receipt-reader/SKILL.md", "Use the browser for step 1.\n"),
        ("notes/Skill.md", "# What a skill is\n"),
    ],
    ids=lambda value: value[:40],
)
def test_a_copy_is_no_skill(repo, path, text, together):
    if not together:
        repo.commit({SKILL: skill()})
    repo.commit({SKILL: skill(), path: text})
    assert (paths(repo), list(history(repo).copies)) == ([SKILL], [path])


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("skills/evals/SKILL.md", "evals"),
        ("skills/baseline/SKILL.md", "baseline"),
        ("skills/fixtures/SKILL.md", "fixtures"),
        ("plugins/office-workspace/skills/receipt-reader/SKILL.md", "receipt-reader"),
        ("it/receipt-reader/SKILL.md", "receipt-reader"),
        (MIRROR, "receipt-reader"),
    ],
)
def test_a_skill_may_be_called_anything(repo, path, name):
    repo.commit({SKILL: skill(), path: f"---\nname: {name}\ndescription: Something else.\n---\n\nDo it.\n"})
    assert sorted(paths(repo)) == sorted([SKILL, path])


def test_a_page_called_skill_is_one_of_the_skills_files(repo):
    repo.commit({SKILL: skill()})
    repo.commit({f"{FOLDER}/modes/skill.md": f"# Modes\n\n## Not supported\n\n- {FADED}\n"})
    assert added(timeline(repo).revisions[-1]) == [(FADED, "modes/skill.md")]


@pytest.fixture
def mirrored(repo):
    suites = {CASES: cases("total"), MIRROR.replace("SKILL.md", "evals/evals.json"): cases("total")}
    repo.commit(dict.fromkeys([SKILL, MIRROR, OTHER_MIRROR], skill()) | suites)
    return repo


def test_mirrors_are_one_skill_with_one_suite(mirrored):
    mirrored.commit(dict.fromkeys([SKILL, MIRROR, OTHER_MIRROR], skill(FADED)))
    (only,) = history(mirrored).timelines.values()
    assert (only.path, only.mirrors, list(only.definition_blobs)) == (SKILL, [MIRROR, OTHER_MIRROR], [CASES])
    assert added(only.revisions[-1]) == [(FADED, "")]
    assert problems_of(history(mirrored)) == []


def test_a_mirror_that_falls_behind_is_noted_until_it_catches_up(mirrored):
    mirrored.commit({SKILL: skill(FADED), OTHER_MIRROR: skill(FADED)})
    assert [problem.path for problem in problems_of(history(mirrored))] == [MIRROR]
    mirrored.commit({MIRROR: skill(FADED)})
    assert (problems_of(history(mirrored)), len(timeline(mirrored).revisions)) == ([], 2)


def test_an_edit_to_a_mirror_alone_is_an_edit_to_the_skill(mirrored):
    mirrored.commit({MIRROR: skill(FADED)})
    first, second = timeline(mirrored).revisions
    assert added(second) == [(FADED, f"../../{MIRROR}")]
    assert [change.path for change in second.files] == [MIRROR]
    assert (second.own, second.content != first.content) == (first.own, True)
    assert mirrored.workbench("gate", "--base", "HEAD~1", "--format", "json").stdout.count(FADED)


def test_a_new_mirror_cannot_bring_an_exclusion_with_it(repo):
    repo.commit({SKILL: skill()})
    repo.commit({MIRROR: skill(FADED)})
    assert added(timeline(repo).revisions[-1]) == [(FADED, f"../../{MIRROR}")]


def test_a_skill_lives_while_a_mirror_does(mirrored):
    mirrored.commit({SKILL: None})
    survivor = timeline(mirrored)
    assert (survivor.retired, survivor.path, survivor.mirrors) == (False, MIRROR, [OTHER_MIRROR])
    mirrored.commit({MIRROR: None, OTHER_MIRROR: None})
    assert [revision.kind for revision in timeline(mirrored).revisions] == ["created", "moved", "retired"]


def test_mirrors_follow_a_rename(mirrored):
    old = [SKILL, MIRROR, OTHER_MIRROR]
    new = [path.replace("receipt-reader", "till") for path in old]
    mirrored.commit(dict.fromkeys(old) | dict.fromkeys(new, skill(name="till")))
    (only,) = history(mirrored).timelines.values()
    assert [only.path, *only.mirrors] == new
