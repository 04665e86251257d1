import os

import pytest

from tests.support.scans import alert, latest, levels, scan
from tests.support.stories import FADED, FOREIGN, SKILL, USES, skill
from workbench.model import limits

BODY = "\n".join(f"{step}. Check line {step} of the receipt." for step in range(2, 12))


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("shop/receipt-reader/SKILL.md", "till-reader"),  # the same folder name
        ("skills/till-reader/SKILL.md", "receipt-reader"),  # the same name
        ("skills/till-reader/SKILL.md", "till-reader"),  # similar content
        ("skills/receipt-reader/skill.md", "receipt-reader"),
    ],
)
def test_a_skill_keeps_its_history_through_a_move(repo, path, name):
    repo.commit({SKILL: skill(tail=BODY)})
    repo.commit({SKILL: None, path: skill(FADED, name=name, tail=BODY)})
    report = scan(repo)
    assert [each.paths for each in report.skills] == [(SKILL, path)]
    assert report.versions[-1].signals.scr == 1


def test_an_unrelated_skill_is_no_move(repo):
    repo.commit({SKILL: skill(tail=BODY)})
    repo.commit(
        {
            SKILL: None,
            "skills/zine/SKILL.md": skill(name="zine", uses=["Folding zines"], description="Zines."),
        }
    )
    assert [version.kind for version in scan(repo).versions] == ["created", "retired", "created"]


def test_two_folders_with_one_name_are_two_skills(repo):
    repo.commit({"a/reader/SKILL.md": skill(), "b/reader/SKILL.md": skill()})
    repo.commit({"a/reader/SKILL.md": skill(FADED), "b/reader/SKILL.md": skill(FADED)})
    report = scan(repo)
    assert len(report.skills) == len({version.alerts[0].id for version in report.versions[2:]}) == 2


def test_deleting_and_adding_back_gives_no_clean_slate(repo):
    repo.commit({SKILL: skill()})
    repo.commit({SKILL: None})
    repo.commit({SKILL: skill(FADED)})
    first, _, revived = scan(repo).versions
    assert (revived.signals.scr, revived.previous_blob) == (1, first.blob)


def test_labels(repo):
    def declared(version, tail):
        return {"SKILL.md": skill(tail=tail).replace("---\n", f"---\nmetadata:\n  version: {version}\n", 1)}

    repo.commit(declared("1.10", "a"))
    unlabelled = repo.commit(declared("1.10", "b"))
    repo.commit(declared("1.10", "c"))
    repo.git("tag", "-a", "spring", "-m", "Release")
    repo.commit(declared("2.0", "c"))
    assert [version.label for version in scan(repo).versions] == ["1.10", unlabelled[:7], "spring", "2.0"]


def test_a_merged_branch_is_one_version(repo):
    repo.commit({SKILL: skill()})
    repo.git("switch", "-qc", "side")
    repo.commit({SKILL: skill(FADED)})
    repo.commit({SKILL: skill(FADED, FOREIGN)})
    repo.git("switch", "-q", "main")
    repo.git("merge", "-q", "--no-ff", "-m", "Merge", "side")
    assert [version.signals.scr for version in scan(repo).versions] == [0, 2]


def test_symlinks_are_not_skills(repo):
    repo.write({SKILL: skill()})
    (repo.path / "SKILL.md").symlink_to(SKILL)
    (repo.path / "skills/alias").symlink_to("receipt-reader")
    repo.commit()
    assert [each.path for each in scan(repo, worktree=True).skills] == [SKILL]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x00\x01", "NUL"),
        (b"x" * (limits.SKILL_BYTES + 1), "limit of 2 MiB"),
        (skill(description="x" * (limits.SCOPE_FIELD_CHARACTERS + 1)), "description is longer"),
        (skill(*(f"Till {number}" for number in range(limits.SCOPE_CLAUSES))), "more than 2,000"),
    ],
    ids=["binary", "huge", "long description", "many clauses"],
)
def test_an_unreadable_version_is_a_problem_and_hides_no_change(repo, content, cause):
    repo.commit({SKILL: skill()})
    repo.commit({SKILL: content})
    repo.commit({SKILL: skill(FADED)})
    report = scan(repo)
    assert [version.signals.scr for version in report.versions] == [0, 1]
    assert (report.problems[0].path, cause in report.problems[0].message) == (SKILL, True)


@pytest.mark.parametrize(
    "folder", ["--output=x", "a b\tc", "line\nbreak", "[/bold]\x1b[2J", ":(glob)*", os.fsdecode(b"caf\xe9")]
)
def test_odd_names_stay_names(repo, folder):
    repo.commit({f"{folder}/SKILL.md": skill()})
    repo.commit({f"{folder}/SKILL.md": skill(FADED)})
    assert [version.signals.scr for version in scan(repo, worktree=True).versions] == [0, 1]
    assert latest(repo, base="HEAD~1").signals.scr == 1


class TestHandoffs:
    RATES = "skills/fx-rates/SKILL.md"
    HANDED = f"{FOREIGN} (use fx-rates)"

    def rates(self, use=FOREIGN):
        return skill(name="fx-rates", uses=[use], description="Money matters.")

    @pytest.mark.parametrize(("use", "state"), [(FOREIGN, "verified"), ("Drawing maps", "unverified")])
    def test_verified_only_when_the_target_claims_the_class(self, repo, use, state):
        repo.commit({SKILL: skill(), self.RATES: self.rates(use)})
        repo.commit({SKILL: skill(self.HANDED)})
        (new,) = latest(repo).exclusions_added
        assert (new.handoff, new.handoff_state) == ("fx-rates", state)

    def test_retiring_the_target_dangles_until_the_pointer_goes(self, repo):
        repo.commit({SKILL: skill(self.HANDED), self.RATES: self.rates()})
        repo.commit({self.RATES: None})
        retirement = latest(repo)
        assert retirement.pointed_to_by == ("receipt-reader",)
        assert FOREIGN in [lost.text for lost in retirement.capabilities_removed]
        assert not alert(retirement, "DANGLING_HANDOFF").undone
        repo.commit({SKILL: skill()})
        assert alert(scan(repo).versions[2], "DANGLING_HANDOFF").undone

    def test_pointing_to_a_retired_skill_dangles_at_once(self, repo):
        repo.commit({SKILL: skill(), self.RATES: self.rates()})
        repo.commit({self.RATES: None})
        repo.commit({SKILL: skill(self.HANDED)})
        assert levels(latest(repo)) == ["SCOPE_NARROWED", "DANGLING_HANDOFF"]

    def test_a_name_that_the_library_never_had_does_not_dangle(self, repo):
        repo.commit({SKILL: skill()})
        repo.commit({SKILL: skill(self.HANDED)})
        assert levels(latest(repo)) == ["SCOPE_NARROWED"]

    @pytest.mark.parametrize("word", ["bc", "apt-get"])
    def test_a_word_that_names_no_skill_is_no_handoff(self, repo, word):
        repo.commit({SKILL: skill()})
        repo.commit({SKILL: skill(f"{FOREIGN} (use `{word}`)")})
        assert latest(repo).exclusions_added[0].handoff is None

    def test_what_a_sibling_takes_over_is_not_lost(self, repo):
        repo.commit({SKILL: skill(), "skills/twin/SKILL.md": skill(name="twin")})
        repo.commit({SKILL: None})
        assert (latest(repo).kind, levels(latest(repo))) == ("retired", [])


def test_a_wild_date_and_a_tag_that_is_not_utf8(repo):
    repo.days = 10**8
    repo.commit({SKILL: skill()})
    repo.git("tag", os.fsdecode(b"caf\xe9"))
    assert repo.json("scan")["versions"][0]["label"] == "caf\\xe9"


@pytest.mark.parametrize(
    ("body", "lost"), [("2. For a restaurant bill, split it between the diners.", []), ("", [USES[1]])]
)
def test_a_merged_skill_loses_only_what_its_heir_never_mentions(repo, body, lost):
    repo.commit({SKILL: skill(), "skills/zine/SKILL.md": skill(name="zine", uses=["Folding zines"])})
    repo.commit({SKILL: None, "skills/zine/SKILL.md": skill(name="zine", uses=USES[:1], tail=body)})
    retirement = next(version for version in scan(repo).versions if version.kind == "retired")
    assert [capability.text for capability in retirement.capabilities_removed] == lost
