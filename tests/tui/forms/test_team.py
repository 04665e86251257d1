"""A pull request from start to finish, and what a team needs around it."""

from tests.support import stories
from tests.support.keys import public_line
from tests.support.reviews import NOTE, in_days
from tests.tui.driving import listed, screen, settle, until, words
from tests.tui.forms.reviewing import fill, press, previewed, records, reviewing, sign
from workbench.model.records import CONFIG, Draft
from workbench.service.review.reviewers import trusted_keys


async def showing(pilot, text):
    await until(pilot, lambda: text in words(pilot.app))


async def open_branch(pilot, name):
    await press(pilot, "7")
    await showing(pilot, f"1 needs a person {name}")
    await press(pilot, "enter")
    await settle(pilot)


async def exempt(pilot):
    await press(pilot, "x")
    await fill(pilot, "Read the run", "Nothing passes", "The vendor left", "#4", in_days(30), "")
    await sign(pilot)


async def test_a_branch_is_reviewed_and_its_records_committed_without_a_checkout(reviewed):
    repo = reviewed.repo
    repo.git("switch", "-q", "main")
    repo.write({"notes.txt": "mine, and not to be committed"})
    repo.git("add", "notes.txt")
    async with reviewing(reviewed, base=None) as pilot:
        await open_branch(pilot, "change")
        await showing(pilot, "gate: 1 needs a person")
        await exempt(pilot)
        await showing(pilot, "passes once the records are committed")
        assert "Nothing needs a person" not in words(pilot.app)
        before = repo.git("rev-parse", "change")
        await press(pilot, "P")
        await showing(pilot, "One commit of 3 files on change")
        await press(pilot, "escape")
        assert repo.git("rev-parse", "change") == before
        await press(pilot, "P")
        await showing(pilot, "y commit")
        await press(pilot, "y")
        await showing(pilot, "gate: passes")
    assert repo.git("branch", "--show-current").strip() == "main"
    assert repo.git("status", "--porcelain").split() == ["A", "notes.txt"]
    assert all(
        path.startswith(".review/records/")
        for path in repo.git("diff", "--name-only", "change^", "change").split()
    )


async def test_a_form_on_a_branch_comes_back_with_its_view(reviewed):
    reviewed.repo.git("switch", "-q", "main")
    async with reviewing(reviewed, base=None) as pilot:
        await open_branch(pilot, "change")
        await press(pilot, "a", *"Half a sen")
    async with reviewing(reviewed, base=None) as pilot:
        await showing(pilot, "Note Half a sen")


async def test_earlier_narrowings_stand_beside_this_one(reviewed):
    reviewed.settle()
    reviewed.merge()
    reviewed.repo.commit({stories.SKILL: stories.skill(stories.FADED, stories.FOREIGN)}, "Narrow it again")
    async with reviewing(reviewed, size=(100, 40)) as pilot:
        await showing(pilot, "Narrowed before 1 time")
        assert f"not: {stories.FADED}" in words(pilot.app) and "exempt by ana" in words(pilot.app)


async def test_after_a_small_push_the_diff_since_is_shown_and_one_step_signs_again(reviewed):
    reviewed.settle()
    reviewed.repo.commit({stories.SKILL: stories.skill(stories.FADED, tail="2. Add up.")}, "Edit again")
    async with reviewing(reviewed) as pilot:
        shown = words(pilot.app)
        assert "[Since signed]" in shown and "since ana signed" in shown and "2 gaps untouched." in shown
        assert "+ 2. Add up." in shown and "+E" not in shown
        await press(pilot, "A")
        assert [each.record.kind for each in (await sign(pilot)).records] == ["ack", "ack", "exempt"]
        assert not pilot.app.session.findings.waiting
        await press(pilot, "A")
        assert "Nothing here was signed before an edit" in words(pilot.app)


async def test_a_long_override_is_warned_of_before_it_is_signed(reviewed):
    reviewed.sign(*(Draft("ack", gap.id, NOTE) for gap in reviewed.alert().gaps))
    async with reviewing(reviewed) as pilot:
        await press(pilot, "o")
        await fill(pilot, "Release day", "Run 2", "+3285", "Faded paper", "It passes")
        (warning,) = (await previewed(pilot)).warnings
        assert warning in words(pilot.app)


async def test_the_backlog_is_signed_off_at_any_time_but_never_in_a_pull_request(reviewed):
    async with reviewing(reviewed) as pilot:
        await press(pilot, "B")
        assert "never an open change" in words(pilot.app) and pilot.app.screen is pilot.app.main
    async with reviewing(reviewed, base=None) as pilot:
        await press(pilot, "B", "enter")
        assert "Note is missing" in words(pilot.app)
        await fill(pilot, "Before my time")
        await sign(pilot)
        assert listed(pilot.app) == [] and records(pilot.app)[-1].kind == "backlog"


async def test_reviewers_are_added_and_removed_and_ledger_rows_name_the_signer(reviewed):
    async with reviewing(reviewed, base=None) as pilot:
        await press(pilot, "+")
        await fill(pilot, "ben", public_line(reviewed.key("ben")))
        await sign(pilot)
        await press(pilot, "6", "tab")
        assert "trust ana" in words(pilot.app) and "ben SHA256:" in words(pilot.app)
        await press(pilot, "-", "down", "space", "ctrl+s")
        await sign(pilot)
    assert [each.name for each in trusted_keys(reviewed.library)] == ["ana"]


async def test_mine_keeps_the_alerts_on_skills_that_the_reviewer_owns(reviewed):
    other = "skills/till-roll/SKILL.md"
    owners = "policy: {owners: [{glob: 'skills/till-roll/*', reviewers: [ana]}]}\n"
    reviewed.repo.commit({other: stories.skill(name="till-roll"), CONFIG: owners}, "Add a skill")
    reviewed.repo.commit({other: stories.skill(stories.FOREIGN, name="till-roll")}, "Narrow it")
    async with reviewing(reviewed, base=None) as pilot:
        await showing(pilot, "ana (key)")
        await press(pilot, *"fmine", "enter")
        assert (
            "till-roll" in screen(pilot.app)
            and "receipt-reader" not in screen(pilot.app).partition("[Diff]")[0]
        )


async def test_a_second_reviewer_endorses_a_decision_that_needs_two(reviewed):
    repo = reviewed.repo
    repo.git("switch", "-q", "main")
    repo.write({CONFIG: "policy: {signers: 2}\n"})
    reviewed.change_trust("add", "ben", f"{reviewed.key('ben')}.pub")
    repo.commit(message="Ask for two signers")
    repo.git("switch", "-q", "change")
    repo.git("merge", "-q", "--no-edit", "main")
    async with reviewing(reviewed) as pilot:
        await press(pilot, "E")
        assert "no decision on this alert is waiting" in words(pilot.app)
        await exempt(pilot)
        assert pilot.app.session.findings.waiting
        pilot.app.session.key = str(reviewed.key("ben"))
        await press(pilot, "E")
        await fill(pilot, "I agree")
        await sign(pilot)
        assert not pilot.app.session.findings.waiting
