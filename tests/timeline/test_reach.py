"""A limit counts wherever an agent would read it."""

import pytest

from tests.support.pulls import failing_base, pull, verdicts
from tests.support.scans import history, scan, timeline
from tests.support.stories import FADED, FOLDER, SKILL, skill
from workbench.api import Library
from workbench.service.scanning import gathering
from workbench.timeline.symlinks import destination

NOTHING, LIMITS = "# Guide\n", f"# Guide\n\n## Not supported\n\n- {FADED}\n"
INNER = f"{FOLDER}/rules/SKILL.md"
OVERLAY = "flavours/kiosk/receipt-reader"


def link(repo, path, target):
    place = repo.path / path
    place.parent.mkdir(parents=True, exist_ok=True)
    place.unlink(missing_ok=True)
    place.symlink_to(target)


def excluded(repo, **view):
    facts = history(repo, **view).timelines[SKILL]
    return [(it.text, it.path) for it in facts.revisions[-1].change.exclusions_added]


@pytest.mark.parametrize("pointer", ["Read [this](rules/guide.md).", "Read `rules/guide.md`."])
def test_a_page_that_it_points_to_in_a_nested_skill_is_read(repo, pointer):
    repo.commit({SKILL: skill(tail=pointer), INNER: skill(name="rules"), f"{FOLDER}/rules/guide.md": NOTHING})
    repo.commit({f"{FOLDER}/rules/guide.md": LIMITS})
    assert excluded(repo) == [(FADED, "rules/guide.md")]


def test_links_are_followed_from_page_to_page(repo):
    pages = {f"{FOLDER}/references/a.md": "[b](../tests/b.md)", f"{FOLDER}/tests/b.md": "[c](c.md) [b](b.md)"}
    repo.commit({SKILL: skill(), f"{FOLDER}/tests/c.md": NOTHING} | pages)
    repo.commit({f"{FOLDER}/tests/c.md": LIMITS})
    assert excluded(repo) == [(FADED, "tests/c.md")]


@pytest.mark.parametrize(("folder", "is_page"), [("references", True), ("skills/inner", False)])
def test_a_bare_skill_file_among_its_files_is_one_of_its_pages(repo, folder, is_page):
    repo.commit({SKILL: skill()})
    repo.commit({f"{FOLDER}/{folder}/SKILL.md": LIMITS})
    assert excluded(repo) == [(FADED, f"{folder}/SKILL.md")] * is_page
    assert len(history(repo).timelines) == 2 - is_page


def test_a_nested_skills_own_boundary_is_not_the_outer_ones(repo):
    repo.commit({SKILL: skill(tail="Read [this](rules/SKILL.md)."), INNER: skill(name="rules")})
    repo.commit({INNER: skill(FADED, name="rules")})
    assert excluded(repo) == []


@pytest.mark.parametrize(("tail", "stops"), [("Follow [the rules](rules/SKILL.md).", True), ("", False)])
def test_a_nested_skill_that_it_follows_cannot_give_up_its_failing_case(repo, tail, stops):
    rules = "---\nname: rules\ndescription: House style.\n---\n\nWrite sums in bold.\n"
    failing_base(repo)
    repo.commit({SKILL: skill(tail=tail), INNER: rules})
    repo.commit({INNER: f"{rules}\n{FADED} are out of scope.\n"})
    outer = [it for it in Library.open(repo.path).scan(base="HEAD~1").versions if it.path == SKILL]
    assert any(not alert.advisory for version in outer for alert in version.alerts) == stops


@pytest.mark.parametrize("name", ["SKILL.md", "references/guide.md"])
def test_an_overlay_is_read_with_its_skill(repo, name):
    repo.commit({SKILL: skill(), f"{OVERLAY}/SKILL.md": NOTHING})
    repo.commit({f"{OVERLAY}/{name}": LIMITS})
    revision = timeline(repo).revisions[-1]
    assert excluded(repo) == [(FADED, f"../../{OVERLAY}/{name}")]
    assert [it.path for it in revision.files] == [f"{OVERLAY}/{name}"]


def test_an_overlay_may_come_and_go(repo):
    repo.commit({SKILL: skill()})
    repo.commit({f"{OVERLAY}/SKILL.md": LIMITS})
    assert [text for text, _ in excluded(repo)] == [FADED]
    repo.commit({f"{OVERLAY}/SKILL.md": None})
    assert list(timeline(repo).files) == [""]


LINKS = [("references/guide.md", "../../../shared/guide.md"), ("references", "../../shared")]


@pytest.mark.parametrize(("name", "target"), LINKS)
def test_an_edit_behind_a_symlink_is_an_edit_to_the_skill(repo, name, target):
    repo.commit({SKILL: skill(), "shared/guide.md": NOTHING})
    link(repo, f"{FOLDER}/{name}", target)
    repo.commit({SKILL: skill(tail="Read [this](references/guide.md)."), f"{FOLDER}/notes.md": "Sums"})
    assert timeline(repo).outline.faults == ()
    repo.commit({"shared/guide.md": LIMITS})
    assert excluded(repo) == [(FADED, "../../shared/guide.md")]
    repo.commit({"shared/guide.md": None})
    assert [it.subject for it in timeline(repo).revisions[-1].change.faults_added] == ["references/guide.md"]


@pytest.mark.parametrize(("name", "target"), LINKS)
def test_a_symlink_alone_is_a_change_in_every_view(repo, name, target):
    repo.commit({SKILL: skill(), "shared/guide.md": LIMITS})
    link(repo, f"{FOLDER}/{name}", target)
    expected = [(FADED, "../../shared/guide.md")]
    assert excluded(repo, worktree=True) == expected
    repo.commit()
    assert excluded(repo) == expected
    repo.commit({"README.md": "Skills"})
    assert excluded(repo, base="HEAD~2") == expected


def test_a_symlink_that_is_turned_to_another_file_is_followed_there(repo):
    link(repo, f"{FOLDER}/guide.md", "../../shared/current.md")
    link(repo, "shared/current.md", "a.md")
    repo.commit({SKILL: skill(), "shared/a.md": NOTHING, "shared/b.md": LIMITS})
    link(repo, "shared/current.md", "b.md")
    repo.commit()
    assert excluded(repo) == [(FADED, "../../shared/b.md")]


@pytest.mark.parametrize("target", ["../../../outside.md", "{outside}", "guide.md", "..", "../other"])
def test_a_symlink_out_of_the_repository_to_a_skill_or_in_a_loop_adds_nothing(repo, target):
    outside = repo.path.parent / "outside.md"
    outside.write_text(LIMITS)
    repo.commit({SKILL: skill(), "skills/other/SKILL.md": skill(name="other"), "skills/notes.md": LIMITS})
    link(repo, f"{FOLDER}/guide.md", target.format(outside=outside))
    assert list(history(repo, worktree=True).timelines[SKILL].files) == [""]


def test_dots_after_a_link_start_from_where_it_leads():
    assert destination("a/b/../c", {"a/b": "../x/./y/"}, str) == "x/c"


def test_a_changelog_makes_a_version_and_is_no_part_of_the_skill(repo):
    repo.commit({SKILL: skill()})
    repo.commit({f"{FOLDER}/CHANGELOG.md": LIMITS, f"{FOLDER}/evals/CHANGELOG.md": "New cases"})
    first, second = timeline(repo).revisions
    assert [it.path for it in second.files] == [f"{FOLDER}/CHANGELOG.md"]
    assert second.own == first.own and second.content != first.content
    assert second.change.exclusions_added == ()


def test_a_changelog_cannot_give_up_a_failing_case(repo):
    failing_base(repo)
    version = pull(repo, {f"{FOLDER}/CHANGELOG.md": f"# 1.1\n\n- {FADED} are no longer supported.\n"})
    assert "blocking" in verdicts(version).values()


@pytest.mark.parametrize("change", [{SKILL: skill(FADED)}, {"shared/guide.md": f"{LIMITS}- Lottery slips\n"}])
def test_a_gate_that_reads_one_skill_also_reads_what_it_borrows(repo, monkeypatch, change):
    monkeypatch.setattr(gathering, "WORTH_A_FOCUS", 0)
    link(repo, f"{FOLDER}/guide.md", "../../shared/guide.md")
    repo.commit({SKILL: skill(), "skills/other/SKILL.md": skill(name="other"), "shared/guide.md": LIMITS})
    repo.commit(change)
    (focused,) = Library.open(repo.path).scan_change("HEAD~1").versions
    assert [new.clause.text for new in focused.exclusions_added] == ["Lottery slips"] * (SKILL not in change)


LINKED_SKILL = "skills/slips/SKILL.md"


def unread(repo, **view):
    return [(it.path, it.blocking) for it in scan(repo, **view).problems]


@pytest.mark.parametrize(
    ("path", "target", "hidden"),
    [
        (LINKED_SKILL, "../../docs/slips.md", "docs/slips.md"),
        ("skills/slips", "../tests/fixtures/slips", "tests/fixtures/slips/SKILL.md"),
    ],
)
def test_a_skill_behind_a_symlink_stops_the_change_that_links_or_edits_it(repo, path, target, hidden):
    repo.commit({SKILL: skill(), hidden: skill(name="slips")})
    link(repo, path, target)
    assert unread(repo, base="HEAD", worktree=True) == [(LINKED_SKILL, True)]
    repo.commit()
    assert unread(repo, base="HEAD~1") == [(LINKED_SKILL, True)]
    repo.commit({hidden: skill(FADED, name="slips")})
    assert unread(repo, base="HEAD~1") == [(LINKED_SKILL, True)]
    assert hidden in scan(repo).problems[0].message
    repo.commit({"README.md": "Skills"})
    assert unread(repo, base="HEAD~1") == [(LINKED_SKILL, False)]
    repo.commit({".review/config.yaml": f"ignore: [{path}]\n"})
    repo.commit({hidden: skill(name="slips")})
    assert unread(repo, base="HEAD~1") == []


@pytest.mark.parametrize(
    ("path", "target"),
    [
        (LINKED_SKILL, "../receipt-reader/SKILL.md"),
        ("skills/slips", "receipt-reader"),
        ("skills/slips", "../dist/receipt-reader"),
        (LINKED_SKILL, "gone.md"),
        ("tests/fixtures/slips/SKILL.md", "../../../docs/slips.md"),
    ],
    ids=["a skill", "its folder", "a mirror", "nothing", "from a fixture"],
)
def test_a_symlink_that_hides_no_skill_is_no_problem(repo, path, target):
    repo.commit({SKILL: skill(), "dist/receipt-reader/SKILL.md": skill(), "docs/slips.md": NOTHING})
    link(repo, path, target)
    repo.commit()
    assert unread(repo, base="HEAD~1") == []
