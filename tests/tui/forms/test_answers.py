import shutil

from textual import events

from tests.support import stories
from tests.support.reviews import NOTE
from tests.tui.driving import screen, until, words
from tests.tui.forms.reviewing import fill, press, previewed, records, reviewing, sign
from workbench.model.records import Draft
from workbench.review.voices import questions
from workbench.service.review.drafts import Drafts

HOSTILE = "[/bold] \x1b]52;c;eA==\x07 \u202eevil"


async def test_each_gap_needs_its_own_note(reviewed):
    async with reviewing(reviewed) as pilot:
        await press(pilot, "a", "enter")
        assert "Note is missing" in screen(pilot.app)
        assert stories.PROMPTS["faded"] in words(pilot.app)
        await fill(pilot, "Read the run")
        assert "1 to sign  gap 2/2" in screen(pilot.app)
        await press(pilot, "ctrl+s")
        await sign(pilot)
        assert [each.state for each in pilot.app.pane.review.gaps] == ["acknowledged", "open"]


async def test_a_lost_capability_is_shown_in_the_line_that_held_it(reviewed):
    reviewed.merge()
    reviewed.repo.commit({stories.SKILL: stories.skill(stories.FADED, uses=stories.USES[:1])}, "Claim less")
    async with reviewing(reviewed) as pilot:
        await press(pilot, "a")
        assert f"-C - {stories.USES[1]}" in screen(pilot.app)


async def test_questions_come_only_in_a_voice_that_the_reviewer_picked(reviewed):
    asked = questions("exclusion", "critical-examiner")
    async with reviewing(reviewed) as pilot:
        await press(pilot, "a")
        assert "?" not in screen(pilot.app).partition("gap 1/2")[2]
        await press(pilot, "up", "right", "right", "down")
        assert all(text in words(pilot.app) for text in (asked.probe, asked.explanation, asked.follow_up))
        await fill(pilot, "Nothing does", "A pass", "It hides a failure")
        assert questions("no_new_pass", "critical-examiner").probe in words(pilot.app)
        await press(pilot, "ctrl+s")
        (signed,) = (await sign(pilot)).records
    assert signed.record.fields == {
        "voice": "critical-examiner",
        "question": asked.probe,
        "answer": "Nothing does",
        "follow_up": asked.follow_up,
        "follow_up_answer": "A pass",
        "note": "It hides a failure",
    }


async def test_turning_an_acknowledgement_into_a_dispute_keeps_the_note(reviewed):
    async with reviewing(reviewed) as pilot:
        await press(pilot, "a", *"Other paper", "down", "right")
        assert [each.kind for each in Drafts(reviewed.library).all()] == ["dispute"]
        await press(pilot, "ctrl+s")
        (signed,) = (await sign(pilot)).records
        assert signed.record.fields == {"note": "Other paper", "as": "not-a-match"}
        assert pilot.app.pane.review.signals.fec == 0


async def test_a_stale_answer_is_offered_but_signed_only_once_confirmed(reviewed):
    reviewed.sign(*(Draft("ack", gap.id, NOTE) for gap in reviewed.alert().gaps))
    reviewed.repo.commit({stories.SKILL: stories.skill(stories.FADED, tail="2. Add up.")}, "Edit again")
    async with reviewing(reviewed) as pilot:
        await press(pilot, "a")
        assert NOTE["note"] in screen(pilot.app)
        assert "An edit made this text stale" in words(pilot.app)
        await press(pilot, "ctrl+n", "ctrl+s")
        (signed,) = (await previewed(pilot)).records
        assert signed.record.about.gap == pilot.app.pane.gaps[1].id


async def test_every_key_is_saved_and_the_form_reopens_where_it_was(reviewed):
    async with reviewing(reviewed) as pilot:
        await press(pilot, "a")
        await fill(pilot, "First note")
        await press(pilot, *"Half a sen")
        notes = {draft.fields["note"] for draft in Drafts(reviewed.library).all()}
        assert notes == {"First note", "Half a sen"}
    async with reviewing(reviewed) as pilot:
        await until(pilot, lambda: "gap 2/2" in screen(pilot.app))
        await fill(pilot, "tence", "")
        await sign(pilot)
        assert [each.fields["note"] for each in records(pilot.app)] == ["First note", "Half a sentence"]
    assert Drafts(reviewed.library).all() == []


async def test_a_closed_form_leaves_its_draft_in_sight_and_an_emptied_one_leaves_none(reviewed):
    async with reviewing(reviewed) as pilot:
        await press(pilot, "X", *"No", "escape")
        assert "unsigned draft: X opens it" in screen(pilot.app)
        await press(pilot, "X", "ctrl+u", "escape")
        assert "draft" not in screen(pilot.app)
    assert Drafts(reviewed.library).all() == []


async def test_a_draft_that_cannot_be_saved_can_still_be_signed(reviewed, isolated_user):
    shutil.rmtree(isolated_user / "state")
    (isolated_user / "state").write_text("not a folder")
    async with reviewing(reviewed) as pilot:
        await press(pilot, "a", *"Kept")
        assert "cannot save the draft" in words(pilot.app)
        await press(pilot, "ctrl+s")
        await sign(pilot)
        assert records(pilot.app)[0].fields == {"note": "Kept"}


async def test_hostile_text_in_a_note_stays_text_on_every_screen(reviewed):
    def is_harmless():
        shown = screen(pilot.app)
        return "[/bold]" in shown and "\\u202eevil" in shown and not {"\x1b", "\x07", "\u202e"} & set(shown)

    async with reviewing(reviewed) as pilot:
        await press(pilot, "a")
        await pilot.app.on_event(events.Paste(HOSTILE))
        await pilot.pause()
        assert is_harmless()
        await press(pilot, "ctrl+s")
        await previewed(pilot)
        assert is_harmless()
        await sign(pilot)
        assert records(pilot.app)[0].fields["note"] == HOSTILE
        for keys in (("tab", "tab"), ("6", "j"), ("tab", "z", "G")):
            await press(pilot, *keys)
            assert is_harmless()
