import json

from tests.support import stories
from tests.support.reviews import NOTE, in_days, override
from tests.tui.driving import screen, until, words
from tests.tui.forms.reviewing import answer_every_gap, fill, press, previewed, records, reviewing, sign
from workbench.model.records import CONFIG, Draft


def bar_another_skill(repo):
    """A second skill on `main`, which the change narrows too."""
    path = "skills/till-roll/SKILL.md"
    repo.git("switch", "-q", "main")
    repo.commit({path: stories.skill(name="till-roll")}, "Add another skill")
    repo.git("switch", "-q", "change")
    repo.git("merge", "-q", "--no-edit", "main")
    repo.commit({path: stories.skill(stories.FOREIGN, name="till-roll")}, "Narrow it")


def answered(reviewed):
    reviewed.sign(*(Draft("ack", gap.id, NOTE) for gap in reviewed.alert().gaps))


async def test_an_exemption_and_an_override_signed_in_the_forms_pass_the_gate(reviewed):
    bar_another_skill(reviewed.repo)
    assert reviewed.gate().exit_status == 1
    async with reviewing(reviewed) as pilot:
        await answer_every_gap(pilot)
        await press(pilot, "x")
        await fill(pilot, "The vendor withdrew its reader", "#4", "+30", "")
        exemption = await sign(pilot)
        assert "The alert is settled" in words(pilot.app)

        await answer_every_gap(pilot)
        await press(pilot, "o")
        await fill(pilot, "Release day", "Run 2", in_days(5), "Currencies only", "Rates are fetched")
        await sign(pilot)
        assert "passes once the records are committed" in screen(pilot.app)
        decisions = [each for each in records(pilot.app) if each.kind != "ack"]
        assert {each.kind: each.fields["until"] for each in decisions} == {
            "exempt": in_days(30),
            "override": in_days(5),
        }
    stored = reviewed.repo.path / f".review/records/{exemption.records[0].id}.json"
    assert exemption.payloads[0] in stored.read_bytes()
    reviewed.repo.commit(message="Review")
    assert reviewed.gate().exit_status == 0


async def test_the_pull_request_view_keeps_the_thresholds_of_its_base(reviewed):
    reviewed.repo.commit({CONFIG: "thresholds: {ncr: 0.0, fec: 1.0}\n"}, "Lower the bar")
    async with reviewing(reviewed) as pilot:
        assert pilot.app.pane.entry.alert == reviewed.alert()
        assert pilot.app.pane.review.accept_refusal


async def test_a_decision_that_is_not_available_says_why(reviewed):
    async with reviewing(reviewed) as pilot:
        for key, reason in {
            "c": "too little newly passes",
            "r": "no case added by or after this change",
            "V": "needs a roadmap",
        }.items():
            await press(pilot, key)
            assert reason in words(pilot.app)
            assert pilot.app.screen is pilot.app.main


async def test_faults_show_while_typing_and_missing_fields_stop_the_signing(reviewed):
    answered(reviewed)
    async with reviewing(reviewed) as pilot:
        await press(pilot, "x", "down", "down", *in_days(400))
        assert "End date must be within a year" in words(pilot.app)
        assert "missing" not in words(pilot.app)
        await press(pilot, "ctrl+s")
        assert "External cause is missing" in words(pilot.app)
        assert pilot.app.screen.form.focus == "cause"


async def test_a_refusal_by_the_ledger_returns_to_the_form(reviewed):
    reviewed.settle("override", override())
    async with reviewing(reviewed) as pilot:
        await press(pilot, "3", "o")
        assert "Extends" in screen(pilot.app)
        await fill(pilot, "Still blocked", override()["evidence"], "+20", "Faded paper", "It passes", "")
        assert await previewed(pilot) is None
        assert "it must be new" in words(pilot.app)
        assert "Still blocked" in screen(pilot.app)


async def test_a_roadmap_lists_its_cases_with_warnings_and_closes_with_a_verdict(reviewed):
    cases = stories.cases("total", "split", "faded", "mileage", "warranty", mileage={"skip": True})
    reviewed.repo.commit({stories.CASES: cases}, "Add cases")
    answered(reviewed)
    async with reviewing(reviewed) as pilot:
        await press(pilot, "r")
        await until(pilot, lambda: "warranty is not yet measured" in words(pilot.app))
        assert "It is skipped" in words(pilot.app)
        await fill(pilot, "Read warranties")
        await press(pilot, "space", "down", "space", "enter")
        await fill(pilot, "#9")
        roadmap = (await sign(pilot)).records[0].record
        assert [case.id for case in roadmap.cases] == ["warranty"]

        await press(pilot, "3", "V", "right", "right", "enter")
        await fill(pilot, "It never passed")
        await sign(pilot)
        assert pilot.app.pane.current.status == "refuted"
        assert [each.alert.id for each in pilot.app.session.findings.waiting] == [roadmap.about.alert]


async def test_an_exemption_cites_a_drift_violation(reviewed):
    events = json.dumps([{"type": "model_id", "old": "atlas-2", "new": "atlas-3"}])
    reviewed.repo.commit(
        {
            stories.SKILL: stories.skill(stories.FADED, tail="\n```sh\nread-receipt --model atlas-2\n```\n"),
            "events.yaml": events,
            CONFIG: "drift: {events: events.yaml}\n",
        },
        "Name the model",
    )
    reviewed.merge()
    async with reviewing(reviewed, base=None) as pilot:
        await answer_every_gap(pilot)
        await press(pilot, "x")
        await until(pilot, lambda: "Cite drift" in screen(pilot.app))
        await fill(pilot, "The model was withdrawn", "#4", "+30", "")
        await press(pilot, "space", "enter")
        citation = pilot.app.session.drift.report.violations[0].citation
        assert (await sign(pilot)).records[0].record.fields["evidence"] == citation


async def test_a_match_a_rejection_and_its_revocation(reviewed):
    async with reviewing(reviewed) as pilot:
        app = pilot.app
        await press(pilot, "m", "space", "enter")
        await fill(pilot, "Same paper")
        assert [case.id for case in (await sign(pilot)).records[0].record.cases] == ["faded"]
        await press(pilot, "X")
        await fill(pilot, "This hides a failure")
        await sign(pilot)
        assert app.pane.review.state == "rejected"
        await press(pilot, "u")
        await fill(pilot, "Too hasty")
        await sign(pilot)
        assert app.pane.review.state == "open"


async def test_an_action_and_an_acceptance_settle_a_weakened_suite(reviewed):
    reviewed.merge()
    reviewed.repo.commit({stories.CASES: stories.cases("total", "split")}, "Drop a case")
    async with reviewing(reviewed) as pilot:
        await answer_every_gap(pilot)
        await press(pilot, "s")
        assert "Activity" in screen(pilot.app)
        await fill(pilot, "Nothing improved", "Restore the case", "3", "It passes")
        await sign(pilot)
        await press(pilot, "3")
        assert "0 of 3 attempts used" in words(pilot.app)
        await press(pilot, "c")
        await fill(pilot, "The case moved elsewhere")
        await sign(pilot)
        assert pilot.app.pane.current.status == "replaced"
