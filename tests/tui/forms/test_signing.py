import threading

from tests.support import stories
from tests.support.keys import make_key, public_line, running_agent
from tests.tui.driving import opened, screen, until, words
from tests.tui.forms.reviewing import app_for, fill, press, previewed, records, reviewing, sign
from workbench.model.records import ALLOWED_SIGNERS
from workbench.service.review import signers
from workbench.service.review.drafts import Drafts


async def test_first_use_sets_up_review_and_goes_on_to_the_form(repo, isolated_user):
    (isolated_user / ".ssh").mkdir()
    key = make_key(isolated_user / ".ssh", "id_ed25519")
    stories.start_failing(repo)
    stories.bar_the_failure(repo)
    async with opened(app_for(repo, None)) as pilot:
        await press(pilot, "a")
        await until(pilot, lambda: "Keys found" in screen(pilot.app))
        await press(pilot, "ctrl+u", *"ana", "ctrl+s")
        await sign(pilot)
        assert "Acknowledge a gap" in screen(pilot.app)
        await press(pilot, *"Seen", "escape")
    assert public_line(key).split()[1] in (repo.path / ALLOWED_SIGNERS).read_text()
    async with opened(app_for(repo, None)) as pilot:  # git names no key, so the choice must have been kept
        await until(pilot, lambda: "ana (key)" in screen(pilot.app))
        await press(pilot, "a", "ctrl+s")
        await sign(pilot)
        assert [(each.signer, each.fields["note"]) for each in records(pilot.app)] == [("ana", "Seen")]


async def test_setting_up_offers_the_backlog_the_workflow_and_a_code_owner(repo, tmp_path):
    stories.start_failing(repo)
    stories.bar_the_failure(repo)
    async with opened(app_for(repo, None)) as pilot:
        await press(pilot, "I", "enter")
        await fill(pilot, str(make_key(tmp_path, "ana")))
        await press(pilot, "right", "enter", *"@maintainers", "enter", "right", "enter")
        await sign(pilot)
        assert "Nothing needs a person" in screen(pilot.app)
        assert [each.kind for each in records(pilot.app)] == ["backlog"]
    assert "workbench gate" in next((repo.path / ".github/workflows").iterdir()).read_text()
    assert "@maintainers" in next(repo.path.rglob("CODEOWNERS")).read_text()


async def test_a_dead_agent_loses_nothing_and_a_live_one_then_signs(reviewed, monkeypatch):
    reviewed.repo.git("config", "user.signingkey", f"key::{public_line(reviewed.key())}")
    async with reviewing(reviewed) as pilot:
        await until(pilot, lambda: "ana (agent)" in screen(pilot.app))
        await press(pilot, "X")
        await fill(pilot, "This hides a failure")
        await sign(pilot)
        assert "Not signed: no SSH agent answers" in words(pilot.app)
        assert [each.fields for each in Drafts(reviewed.library).all()] == [{"note": "This hides a failure"}]
        with running_agent(reviewed.key()) as (socket, _):
            monkeypatch.setenv("SSH_AUTH_SOCK", socket)
            await sign(pilot)
        assert pilot.app.pane.review.state == "rejected"


async def test_an_untrusted_key_is_named_and_another_can_be_chosen(reviewed, isolated_user):
    (isolated_user / ".ssh").mkdir()
    for suffix in ("", ".pub"):
        (isolated_user / f".ssh/work{suffix}").symlink_to(f"{reviewed.key()}{suffix}")
    reviewed.repo.git("config", "user.signingkey", str(reviewed.key("stranger")))
    async with reviewing(reviewed) as pilot:
        await press(pilot, "X")
        await fill(pilot, "No")
        assert await previewed(pilot) is None
        assert "does not list" in words(pilot.app)
        assert "--key" not in words(pilot.app)
        await press(pilot, "S", *"work", "enter", "enter")
        assert (await sign(pilot)).identity.name == "ana"


async def test_keys_typed_blind_neither_sign_nor_reach_the_form(reviewed, monkeypatch):
    answered, identify = threading.Event(), signers.identify
    monkeypatch.setattr(signers, "identify", lambda *given: answered.wait(60) and identify(*given))
    async with reviewing(reviewed) as pilot:
        await press(pilot, "X", *"No", "enter", "enter", "y")
        assert "finding your key" in screen(pilot.app)
        answered.set()
        batch = await previewed(pilot)
        assert batch.records[0].record.fields == {"note": "No"}
        assert records(pilot.app) == []
