"""From the first gap to the decision and the next alert, in one signing."""

from msgspec.structs import replace

from tests.support import stories
from tests.support.reviews import NOTE
from tests.tui.driving import listed, screen, words
from tests.tui.forms.reviewing import fill, press, previewed, records, reviewing, sign
from workbench.model.records import Draft
from workbench.tui.forms.record import match_form
from workbench.tui.forms.screen import FormScreen

NAMES = ("fuel-slips", "till-roll", "toll-slips", "tram-tickets")


def narrow(reviewed, *edits):
    """In place of the open change: one commit that makes each edit to a skill of its own."""
    repo = reviewed.repo
    paths = {name: f"skills/{name}/SKILL.md" for name in NAMES[: len(edits)]}
    repo.git("switch", "-q", "main")
    repo.commit({path: stories.skill(name=name) for name, path in paths.items()}, "Add skills")
    repo.git("switch", "-q", "-c", "narrowing")
    changed = zip(paths.items(), edits, strict=True)
    repo.commit({path: stories.skill(name=name, **edit) for (name, path), edit in changed}, "Claim less")


def signed(app):
    return sorted((each.kind, each.fields.get("note")) for each in records(app))


async def test_an_ordinary_alert_takes_four_command_keys_and_leads_to_the_next(reviewed):
    narrow(reviewed, {"uses": stories.USES[:1]}, {})
    reviewed.repo.commit(
        {"skills/fuel-slips/SKILL.md": stories.skill("Gift cards", name="fuel-slips", uses=stories.USES[:1])}
    )
    reviewed.repo.commit({"skills/till-roll/SKILL.md": stories.skill(stories.FOREIGN, name="till-roll")})
    async with reviewing(reviewed) as pilot:
        app, commands = pilot.app, []
        first, *_, second = listed(app)
        assert len(app.pane.gaps) == 2
        for key, text in (("c", "Moved to the web form"), ("enter", "Nobody asks for it"), ("enter", "")):
            await press(pilot, key, *text)
            commands.append(key)
        await sign(pilot)
        assert len([*commands, "y"]) == 4
        assert app.session.findings.review.state_of(first) == "settled"
        assert app.screen is app.main and app.pane.entry.alert.id == second
        assert signed(app) == [
            ("accept", "Nobody asks for it"),
            ("ack", "Moved to the web form"),
            ("ack", "Nobody asks for it"),
        ]


async def test_the_last_answer_leads_to_a_choice_of_decisions(reviewed):
    async with reviewing(reviewed) as pilot:
        await press(pilot, "a")
        await fill(pilot, "Read the run", "Nothing passes")
        assert "( ) exemption ( ) override ( ) reject (*) later" in words(pilot.app)
        assert "Your answers" in words(pilot.app) and "OPEN" not in words(pilot.app)
        assert "( ) accept" not in words(pilot.app)
        await press(pilot, "left", "enter")
        await fill(pilot, "It hides a failure")
        assert [each.record.kind for each in (await sign(pilot)).records] == ["ack", "ack", "reject"]


async def test_a_decision_is_never_signed_past_a_gap_that_was_skipped(reviewed):
    async with reviewing(reviewed) as pilot:
        await press(pilot, "x", "ctrl+n")
        await fill(pilot, "Second")
        assert "gap 1/2" in screen(pilot.app)
        await press(pilot, "ctrl+n", "ctrl+n")
        await fill(pilot, "The vendor left", "#4", "+30", "")
        assert [each.record.kind for each in (await previewed(pilot)).records] == ["ack"]


async def test_an_earlier_note_is_recalled(reviewed):
    reviewed.sign(Draft("ack", reviewed.alert().gaps[0].id, NOTE))
    async with reviewing(reviewed) as pilot:
        await press(pilot, "a", "ctrl+r", *NOTE["note"][:4], "enter", *"!", "ctrl+s")
        assert (await sign(pilot)).records[0].record.fields["note"] == NOTE["note"] + "!"


async def test_a_rejection_is_shown_first_and_a_decision_must_overrule_it(reviewed):
    narrow(reviewed, {"uses": stories.USES[:1]})
    async with reviewing(reviewed) as pilot:
        await press(pilot, "X")
        await fill(pilot, "We still need this")
        (rejection,) = (await sign(pilot)).records
        assert "Rejected by ana" in screen(pilot.app).split("[Diff]")[1].split("\n")[1]
        await press(pilot, "c")
        await fill(pilot, "It moved")
        await press(pilot, "down", *"Agreed in person", "enter")
        assert "must overrule each rejection" in words(pilot.app)
        await press(pilot, "space", "ctrl+s")
        assert (await sign(pilot)).records[-1].record.fields["overrules"] == rejection.short_id
        assert not pilot.app.session.findings.waiting


async def test_an_event_is_one_row_its_shared_fact_is_answered_once_and_one_decision_settles_it(reviewed):
    narrow(reviewed, *[{"uses": stories.USES[:1]}] * 4)
    async with reviewing(reviewed) as pilot:
        assert len(listed(pilot.app)) == 1
        await press(pilot, "c")
        assert "One answer covers fuel-slips, till-roll, toll-slips and tram-tickets" in words(pilot.app)
        await fill(pilot, "Bills go elsewhere")
        await previewed(pilot)
        assert words(pilot.app).count("4 records") == 2
        await sign(pilot)
        assert signed(pilot.app) == [
            (kind, "Bills go elsewhere") for kind in ("accept", "ack") for _ in NAMES
        ]
        assert not pilot.app.session.findings.waiting


async def test_one_key_opens_a_match_with_the_closest_near_miss_ticked(reviewed):
    async with reviewing(reviewed) as pilot:
        desk, review = pilot.app.session.findings.desk, pilot.app.pane.review
        (new,) = review.version.exclusions_added
        missed = replace(
            review.version, exclusions_added=(replace(new, failures=(), near_misses=new.failures),)
        )
        form = match_form(pilot.app, desk, replace(review, version=missed), "", tuple)
        await pilot.app.push_screen(FormScreen(form))
        await fill(pilot, "The same paper")
        assert [case.id for case in (await sign(pilot)).records[0].record.cases] == ["faded"]
