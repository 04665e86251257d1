"""The Overrides and Ledger panes, and pictures of them and of the forms."""

import pytest

from tests.support import stories
from tests.support.repos import DAY
from tests.support.reviews import NOTE, NOW, Reviewed, override
from tests.tui.driving import listed, opened, screen, settle, until, words
from tests.tui.forms.reviewing import app_for, press, reviewing
from workbench.model.records import Draft
from workbench.service.review import signers
from workbench.service.review.reviewers import initialise
from workbench.tui.app import Workbench
from workbench.tui.client import LibraryClient


async def test_an_override_is_walked_through_step_by_step(reviewed):
    reviewed.settle("override", override())
    async with reviewing(reviewed) as pilot:
        await press(pilot, "3")
        shown = words(pilot.app)
        steps = ("What was overridden", "Reason", "Evidence", "Limit", "Scope", "Exit condition", "Who")
        assert all(f"{number} {step}" in shown for number, step in enumerate(steps, 1))
        assert "10 days left" in shown
        assert "Next to fall due: the override on receipt-reader" in shown
    async with opened(
        Workbench(LibraryClient(reviewed.repo.path, "main"), clock=lambda: NOW + 11 * DAY)
    ) as pilot:
        assert "Override on receipt-reader is expired" in words(pilot.app)


async def test_the_ledger_marks_stale_uncommitted_and_edited_records(reviewed):
    first, *_ = reviewed.settle()
    reviewed.repo.commit({stories.SKILL: stories.skill(stories.FADED, tail="2. Add up.")}, "Edit again")
    reviewed.sign(Draft("reject", reviewed.alert().id, {"note": "Hides the failure"}))
    first.write_bytes(first.read_bytes().replace(NOTE["note"].encode(), b"Changed"))
    async with reviewing(reviewed) as pilot:
        await press(pilot, "6")
        await until(pilot, lambda: "0 of 1 alert settled" in words(pilot.app))
        assert all(
            mark in screen(pilot.app) for mark in ("stale", "uncommitted", "edited", "ledger: 1 problem")
        )
        await press(pilot, "/", *"edited after", "enter")
        assert listed(pilot.app) == [first.stem]
        assert "broken by an edit" in words(pilot.app)


SCREENS = {
    "gap": ((80, 24), ("a", "up", "right", "down", *"It failed twice"), "What led to drawing the boundary"),
    "gap_wide": ((140, 40), ("d", *"Another kind of paper"), "Dispute as"),
    "override": ((80, 24), ("3", "o", *"Still blocked", "enter", "enter", *"soon"), "Limit must be a date"),
    "overrides_wide": ((140, 40), ("3",), "Exit condition"),
    "ledger": ((80, 24), ("6",), "1 of 1 alert settled"),
}


@pytest.mark.parametrize("name", SCREENS)
def test_screen(snap_compare, repo, tmp_path, name):
    """Each run has a new key, so it stays out of the pictures, and out of the commits whose ids they show."""
    size, keys, expected = SCREENS[name]
    stories.start_failing(repo)
    repo.git("switch", "-q", "-c", "change")
    stories.bar_the_failure(repo)
    reviewed = Reviewed(repo, tmp_path)
    repo.git("config", "user.signingkey", str(reviewed.key()))
    signers.sign(reviewed.library, initialise(reviewed.library, "ana", reviewed.key()))
    if not name.startswith("gap"):
        (alert,) = reviewed.desk().report.versions[0].alerts
        answers = (Draft("ack", gap.id, NOTE) for gap in alert.gaps)
        reviewed.sign(*answers, Draft("override", alert.id, override()))
    app = app_for(repo)

    async def arrive(pilot):
        await settle(pilot)
        await until(pilot, lambda: app.session.signer)
        await press(pilot, *keys)
        await until(pilot, lambda: expected in words(app))

    assert snap_compare(app, terminal_size=size, run_before=arrive)
