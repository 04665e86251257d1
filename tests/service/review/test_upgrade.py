"""The files in `released/` were written by the first release, on the history that `write_history` makes."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.support import stories
from tests.support.reviews import NOTE, NOW, Reviewed
from workbench.analysis.alerts.identity import alert, gap
from workbench.model.errors import WorkbenchError
from workbench.model.findings import Level, Place
from workbench.model.records import CONFIG, Draft
from workbench.service.review.desk import Desk
from workbench.service.review.drafts import Drafts

RELEASED = Path(__file__).parent / "released"
REFERENCE = f"{stories.FOLDER}/references/tills.md"
INSTALL = "\n```sh\npip install tillroll==1.2.0\n```\n"
EVENTS = '[{"type": "version_bump", "old": "tillroll==1.2.0", "new": "tillroll==2.0.0"}]'
ANSWER, CAUSE = {"note": "It failed before this edit"}, {"cause": "The scanner cannot see it"}


def write_history(repo):
    repo.write({REFERENCE: "Tills print the date first.", "events.json": EVENTS})
    repo.write({CONFIG: "drift:\n  events: events.json\n"})
    stories.start_failing(repo)
    repo.write(stories.results("second", total="pass", split="pass", faded="fail"))
    repo.commit({stories.SKILL: stories.skill(stories.FADED, tail=INSTALL)})


@pytest.fixture
def upgraded(repo, tmp_path):
    write_history(repo)
    shutil.copytree(RELEASED / "review", repo.path / ".review", dirs_exist_ok=True)
    repo.commit(message="Set up review")
    reviewed = Reviewed(repo, tmp_path)
    shutil.copytree(RELEASED / "drafts", Drafts(reviewed.library).folder)
    return reviewed


def review_of(desk, level):
    return next(each for each in desk.state.alerts.values() if each.alert.level is level)


def read_anew(upgraded, level, regap):
    """A desk whose readers see the scope alert otherwise."""
    report = upgraded.library.scan()
    *earlier, last = report.versions
    found = alert(last, level, "Said in other words.", regap(last, last.alerts[0].gaps))
    report = replace(report, versions=(*earlier, replace(last, alerts=(found,))))
    return Desk(upgraded.library, report, clock=lambda: NOW), found


def test_released_drafts_are_offered_on_their_gap_and_alert_until_discarded(upgraded):
    released = {draft.target for draft in Drafts(upgraded.library).all()}
    desk = upgraded.desk(base=None)
    found = review_of(desk, Level.DEGENERATING_PROGRAMME).alert
    assert released.isdisjoint({found.id, found.gaps[0].id})
    assert set(map(desk.current_id, released)) == {found.id, found.gaps[0].id}
    answer, decision = Draft("ack", found.gaps[0].id, ANSWER), Draft("exempt", found.id, CAUSE)
    assert (desk.draft("ack", answer.target), desk.draft("exempt", found.id)) == (answer, decision)
    assert desk.stranded_drafts("ack") == []
    desk.drafts.discard("ack", answer.target)
    assert upgraded.desk(base=None).drafts.all() == [decision]


def test_a_decision_is_found_under_another_level_and_beside_a_fact_in_a_reference(upgraded):
    def with_a_reference(version, gaps):
        return [*gaps, gap(version, "exclusion", "Faxes", "", place=Place(REFERENCE, "f" * 40, 0, 5))]

    desk, found = read_anew(upgraded, Level.SCOPE_NARROWED, with_a_reference)
    assert desk.draft("exempt", found.id).fields == CAUSE


def test_a_draft_on_a_fact_that_is_worded_differently_is_kept_and_offered_apart(upgraded):
    def reworded(version, _):
        return [gap(version, "exclusion", "illegible slips", "")]

    desk, found = read_anew(upgraded, Level.DEGENERATING_PROGRAMME, reworded)
    assert desk.draft("ack", found.gaps[0].id).fields == {}
    desk.drafts.save(Draft("ack", "0" * 16, NOTE))  # of today, on a change that is out of view
    offered = [
        [draft.fields for draft in desk.stranded_drafts(kind)] for kind in ("dispute", "exempt", "act")
    ]
    assert offered == [[ANSWER], [CAUSE], []]
    for file in (RELEASED / "drafts").iterdir():
        assert (desk.drafts.folder / file.name).read_bytes() == file.read_bytes()


@pytest.mark.parametrize("kind", ["ack", "dispute"])
def test_a_released_draft_never_replaces_a_newer_one(upgraded, kind):
    desk = upgraded.desk(base=None)
    newer = Draft(kind, review_of(desk, Level.DEGENERATING_PROGRAMME).alert.gaps[0].id, NOTE)
    Drafts(upgraded.library).save(newer)
    assert desk.draft(kind, newer.target) == newer
    assert [draft.fields for draft in desk.stranded_drafts("ack")] == [ANSWER]


def test_a_draft_that_cannot_be_moved_is_kept(upgraded, monkeypatch):
    def full_disk(*_):
        raise WorkbenchError("cannot save the draft")

    monkeypatch.setattr(Drafts, "save", full_disk)
    assert [draft.fields for draft in upgraded.desk(base=None).stranded_drafts("ack")] == [ANSWER]


@pytest.mark.parametrize(
    ("later", "state"),
    [
        ({}, "settled"),
        ({REFERENCE: "Tills print the total last."}, "settled"),
        ({stories.SKILL: stories.skill(stories.FADED, tail=f"2. Add up.{INSTALL}")}, "open"),
        ({"events.json": EVENTS.replace("2.0.0", "3.0.0")}, "open"),
    ],
)
def test_a_released_backlog_covers_the_drift_that_it_named_and_no_other(upgraded, later, state):
    upgraded.repo.commit(later)
    assert review_of(upgraded.desk(base=None), Level.CONTRACT_DRIFT).state == state
