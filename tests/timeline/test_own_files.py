import hashlib

import pytest

from tests.support.scans import history, timeline
from tests.support.stories import CASES, FADED, FOLDER, PROMPTS, SKILL, cases, results, skill
from workbench.api import Library
from workbench.model import limits

GUIDE, SCRIPT = f"{FOLDER}/references/guide.md", f"{FOLDER}/scripts/add.py"
LIMITS = f"# Guide\n\n## Not supported\n\n- {FADED}\n"


def changed(revision):
    return [change.path for change in revision.files]


@pytest.mark.parametrize(
    "name", ["scripts/add.py", "references/tests/advice.md", "assets/logo.png", "README.md"]
)
def test_any_file_of_a_skill_makes_a_version(repo, name):
    repo.commit({SKILL: skill()})
    repo.commit({f"{FOLDER}/{name}": "one"})
    repo.commit({f"{FOLDER}/{name}": None})
    first, second, third = timeline(repo).revisions
    assert changed(second) == changed(third) == [f"{FOLDER}/{name}"]
    assert (first.own, first.content) == (third.own, third.content)
    assert second.own != first.own and second.content != first.content
    assert second.previous_content_v1 == second.content_v1 == first.content


@pytest.mark.parametrize(
    "files",
    [
        {f"{FOLDER}/CHANGELOG.md": "Faster"},
        {f"{FOLDER}/evals/notes.md": "Slow"},
        {f"{FOLDER}/scripts/tests/data.txt": "1"},
        {f"{FOLDER}/logs/today.txt": "ok"},
        {f"{FOLDER}/nightly.jsonl": next(iter(results("any", faded="pass").values()))},
        {f"{FOLDER}/inner/SKILL.md": skill(name="inner"), f"{FOLDER}/inner/guide.md": LIMITS},
        {CASES: cases("total")},
    ],
    ids=lambda files: next(iter(files)),
)
def test_evals_results_and_nested_skills_are_not_its_own(repo, files):
    repo.commit({SKILL: skill()})
    repo.commit(files)
    assert list(timeline(repo).files) == [""]


def test_a_nested_skill_takes_its_files_and_leaves_them_again(repo):
    inner = f"{FOLDER}/references/SKILL.md"
    repo.commit({SKILL: skill(), GUIDE: "Add up."})
    repo.commit({inner: skill(name="inner")})
    repo.commit({inner: None})
    assert [changed(revision) for revision in timeline(repo).revisions[1:]] == [[GUIDE], [GUIDE]]


def test_a_skill_at_the_root_does_not_own_the_repositorys_paperwork(repo):
    paperwork = ["README.md", "LICENSE", ".gitignore", ".github/workflows/ci.yml", "uv.lock"]
    repo.commit({"SKILL.md": skill(), "scripts/add.py": "1"} | dict.fromkeys(paperwork, "text"))
    assert list(timeline(repo).files) == ["", "scripts/add.py"]


def test_a_move_changes_no_digest(repo):
    files = {SKILL: skill(), SCRIPT: "1", CASES: cases("total"), f"{FOLDER}/evals/grade.py": "MARK = 1"}
    repo.commit(files)
    repo.commit(dict.fromkeys(files) | {path.replace("skills/", "shop/"): it for path, it in files.items()})
    before, after = timeline(repo).revisions
    assert (after.kind, after.files, after.own, after.content) == ("moved", (), before.own, before.content)


def test_the_digest_of_schema_1_keeps_the_mistakes_of_its_release(repo):
    """That release gave the cases to the copy, which is nearer to them."""

    def digest(*paths):
        blobs = [repo.git("rev-parse", f"HEAD:{path}") for path in paths]
        return hashlib.sha256(" ".join(blobs).encode()).hexdigest()[:32]

    suite = cases("total").replace("{", '{"skill_name": "receipt-reader",', 1)
    repo.commit({"SKILL.md": skill(), "evals/evals.json": suite})
    with_cases = digest("SKILL.md", "evals/evals.json")
    repo.commit({"evals/workspace/baseline/SKILL.md": skill()})
    without_cases = digest("SKILL.md")
    repo.commit({"SKILL.md": skill(FADED)})
    first, last = timeline(repo).revisions
    assert (first.previous_content_v1, first.content_v1, first.content) == ("", with_cases, with_cases)
    assert (last.previous_content_v1, last.content_v1) == (without_cases, digest("SKILL.md"))
    assert last.content == digest("SKILL.md", "evals/evals.json")


def test_scope_is_read_from_every_page_and_may_move_between_them(repo):
    repo.commit({SKILL: skill()})
    repo.commit({GUIDE: LIMITS})
    repo.commit({GUIDE: None, SKILL: skill(FADED)})
    _, added, moved = timeline(repo).revisions
    assert [(it.text, it.path) for it in added.change.exclusions_added] == [(FADED, "references/guide.md")]
    assert (moved.change.exclusions_added, moved.change.exclusions_removed) == ((), ())


def test_a_page_among_tests_is_the_skills_own_once_it_is_linked(repo):
    page = f"{FOLDER}/tests/limits.md"
    repo.commit({SKILL: skill(tail="Read [the limits](./tests/limits.md)."), page: "# Guide\n"})
    repo.commit({page: LIMITS})
    assert [it.path for it in timeline(repo).revisions[1].change.exclusions_added] == ["tests/limits.md"]


def test_a_link_to_a_changelog_leads_somewhere_and_does_not_make_it_own(repo):
    repo.commit({SKILL: skill(), GUIDE: "Add up.", f"{FOLDER}/CHANGELOG.md": "Faster"})
    repo.commit({SKILL: skill(tail="See [what is new](CHANGELOG.md) and [more](references/more.md).")})
    facts = timeline(repo)
    assert [fault.subject for fault in facts.revisions[1].change.faults_added] == ["references/more.md"]
    assert "CHANGELOG.md" not in facts.files


def test_an_oversized_page_blocks_and_hides_nothing(repo):
    repo.commit({SKILL: skill(), GUIDE: "# Guide\n"})
    repo.commit({GUIDE: "x" * (limits.SKILL_BYTES + 1)})
    assert history(repo, base="HEAD~1").problems[GUIDE].blocking
    repo.commit({GUIDE: LIMITS})
    assert [it.text for it in timeline(repo).revisions[-1].change.exclusions_added] == [FADED]


def test_a_quotation_is_new_only_once(repo):
    quoted = f'# Guide\n\nWhen asked "{PROMPTS["total"]}", say 12.\n'
    repo.commit({SKILL: skill(), CASES: cases("total")})
    repo.commit({GUIDE: quoted})
    repo.commit({GUIDE: None, SKILL: skill(tail=quoted)})
    _, added, moved = timeline(repo).revisions
    assert [(it.text, it.path) for it in added.change.quotations] == [
        (PROMPTS["total"], "references/guide.md")
    ]
    assert moved.change.quotations == ()


def test_uncommitted_files_are_seen_and_served(repo):
    repo.commit({SKILL: skill(), SCRIPT: "one"})
    repo.write({SCRIPT: "two", GUIDE: LIMITS})
    revision = timeline(repo, worktree=True).revisions[-1]
    assert [Library.open(repo.path).text(change.new) for change in revision.files] == [LIMITS, "two"]


def test_a_file_that_a_filter_changes_on_its_way_into_git_is_no_edit(repo):
    repo.git("config", "filter.shout.clean", "tr a-z A-Z")
    repo.write({SKILL: skill(), SCRIPT: "one", ".gitattributes": "*.py filter=shout\n"})
    repo.commit()
    (repo.path / ".git/index").touch()
    assert len(timeline(repo, worktree=True).revisions) == 1


def test_a_retired_skill_that_returns_under_a_new_name_is_the_same_skill(repo):
    repo.commit({SKILL: skill()})
    repo.commit({SKILL: None})
    repo.commit({"skills/till/SKILL.md": skill(FADED, name="till")})
    (returned,) = history(repo).timelines.values()
    assert [it.text for it in returned.revisions[-1].change.exclusions_added] == [FADED]


def test_states_follow_a_skill_through_a_move(repo):
    repo.commit({SKILL: skill(), CASES: cases("total"), f"{FOLDER}/evals/grade.py": "MARK = 1"})
    repo.git("mv", "skills", "shop")
    repo.commit({"shop/receipt-reader/add.py": "1"})
    states = Library.open(repo.path).states(base="HEAD~1")
    before, after = states.before[SKILL], states.after[SKILL]
    assert (list(before.files), list(before.suite_files)) == ([SKILL], [CASES, f"{FOLDER}/evals/grade.py"])
    assert list(after.files) == ["shop/receipt-reader/SKILL.md", "shop/receipt-reader/add.py"]
    assert [case.id for file in after.cases.values() for case in file] == ["total"]
    assert before.own != after.own
