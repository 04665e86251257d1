"""Drafts that the first release stored, in today's forms."""

import shutil

from tests.service.review.test_upgrade import ANSWER, RELEASED, write_history
from tests.support.reviews import Reviewed
from tests.tui.driving import words
from tests.tui.forms.reviewing import press, reviewing
from workbench.service.review import signers
from workbench.service.review.drafts import Drafts
from workbench.service.review.reviewers import initialise
from workbench.tui.forms.opening import open_form
from workbench.tui.place import FormPlace


def with_released_drafts(reviewed):
    drafts = Drafts(reviewed.library)
    shutil.copytree(RELEASED / "drafts", drafts.folder)
    return {draft.kind: draft.target for draft in drafts.all()}


async def test_a_form_that_was_open_under_the_release_opens_with_its_draft(repo, tmp_path):
    write_history(repo)
    reviewed = Reviewed(repo, tmp_path)
    signers.sign(reviewed.library, initialise(reviewed.library, "ana", reviewed.key()))
    ids = with_released_drafts(reviewed)
    async with reviewing(reviewed, base=None) as pilot:
        await open_form(pilot.app, FormPlace("ack", ids["exempt"], ids["ack"]))
        await pilot.pause()
        assert ANSWER["note"] in words(pilot.app)


async def test_a_draft_that_fits_no_gap_is_recalled_and_kept(reviewed):
    ids = with_released_drafts(reviewed)
    async with reviewing(reviewed) as pilot:
        await press(pilot, "a")
        assert "ctrl+r recalls its text" in words(pilot.app) and ANSWER["note"] not in words(pilot.app)
        await press(pilot, "ctrl+r", "enter")
    drafts = Drafts(reviewed.library)
    for target in (reviewed.alert().gaps[0].id, ids["ack"]):
        assert drafts.load("ack", target).fields["note"] == ANSWER["note"]
