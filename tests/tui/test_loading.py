"""The background jobs: scripted, and then with the real worker on real repositories."""

import asyncio
import os
import sys

import pytest

from tests.support import stories
from tests.support.reviews import NOTE, NOW, Reviewed
from tests.tui.driving import listed, opened, selected, settle, until, words
from tests.tui.invented import REPORT, finished, invented_app
from workbench.model.errors import WorkbenchError
from workbench.model.findings import Level, ScanProgress
from workbench.model.records import Draft
from workbench.service import worker
from workbench.service.messages import (
    Failed,
    JobRequest,
    Progressed,
    frame,
)
from workbench.tui import launch
from workbench.tui.app import Workbench
from workbench.tui.client import LibraryClient


def stand_in_worker(monkeypatch, code):
    monkeypatch.setattr(worker, "COMMAND", (sys.executable, "-c", code))


async def test_alerts_stream_in_and_the_cursor_stays_on_the_one_chosen():
    go_on = asyncio.Event()
    early = Progressed(ScanProgress("Judging", 2, 9, (REPORT.versions[2], REPORT.versions[-1])))
    app = invented_app(scan=[early, go_on, *finished(REPORT)])
    async with app.run_test() as pilot:
        await until(pilot, lambda: app.pane.current)
        assert "Judging 2/9" in words(app)
        await pilot.press("j")
        go_on.set()
        await settle(pilot)
        assert (selected(app), app.pane.list.cursor) == ("weakened", 3)


async def test_a_scan_can_be_cancelled_and_started_again():
    app = invented_app(scan=[asyncio.Event()])
    async with app.run_test() as pilot:
        await until(pilot, lambda: app.session.running)
        await pilot.press("C")
        assert "it was cancelled" in words(app)
        app.session.client.script["scan"] = finished(REPORT)
        await pilot.press("R")
        await settle(pilot)
        assert len(listed(app)) == 4


async def test_a_failed_rescan_says_why_and_keeps_the_last_report():
    async with opened(app := invented_app()) as pilot:
        app.session.client.script["scan"] = [Failed("config.yaml is broken", "Mend it.")]
        await pilot.press("R")
        await settle(pilot)
        assert "config.yaml is broken. Mend it." in words(app)
        assert len(listed(app)) == 4


async def test_a_real_library_is_scanned_and_scanned_again_when_it_changes(repo, monkeypatch):
    stories.start_failing(repo)
    repo.write({"msgspec.py": "raise SystemExit('the reviewed repository was imported')"})
    monkeypatch.chdir(repo.path)
    async with opened(app := Workbench(LibraryClient(repo.path))) as pilot:
        assert "Nothing needs a person." in words(app)
        await app.loader.check_repository()
        assert not app.session.running
        stories.bar_the_failure(repo)
        await app.loader.check_repository()
        await until(pilot, lambda: app.pane.entry)
        assert app.pane.entry.alert.level is Level.DEGENERATING_PROGRAMME
        assert f"+E - {stories.FADED}" in words(app)


async def test_drift_and_evals_come_from_the_worker(repo):
    stories.start_failing(repo)
    repo.commit(
        {
            stories.SKILL: stories.skill(tail="```sh\npip install slipscan==1.0\n```\n"),
            "events.yaml": "- {type: dependency_update, old: slipscan==1.0, new: slipscan==2.0}\n",
            ".review/config.yaml": "drift: {events: events.yaml}\n",
        }
    )
    async with opened(app := Workbench(LibraryClient(repo.path))) as pilot:
        await pilot.press("4")
        assert "- pip install slipscan==1.0" in words(app) and "+ pip install slipscan==2.0" in words(app)
        await pilot.press("tab")
        assert "+pip install slipscan==2.0" in words(app)
        await pilot.press("5")
        await settle(pilot)
        assert {item.case.case for item in app.pane.list.items} == {"total", "split", "faded"}
        for expected in ("not confirmed", "Agents highest rated first", "90–100", "mean score"):
            assert expected in words(app)
            await pilot.press("tab")


async def test_a_folder_that_is_no_library_ends_the_app_with_the_remedy(tmp_path):
    app = Workbench(LibraryClient(tmp_path))
    await app.run_async(headless=True)
    assert "holds no SKILL.md" in str(app.return_value)


def test_without_a_terminal_the_text_command_is_named(repo):
    with pytest.raises(WorkbenchError, match="workbench scan"):
        launch.run(repo.path)


async def test_a_worker_that_dies_is_reported_with_its_last_words(tmp_path, monkeypatch):
    stand_in_worker(monkeypatch, "raise MemoryError('no room')")
    messages = [message async for message in LibraryClient(tmp_path).run(JobRequest(b""))]
    assert messages == [Failed("the scan stopped unexpectedly: MemoryError: no room")]


async def test_closing_a_job_ends_the_workers_children_too(tmp_path, monkeypatch):
    os.mkfifo(pipe := tmp_path / "alive")
    watcher = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    hello = frame(Progressed(ScanProgress("Reading", 0, 0)))
    code = f"held = open({str(pipe)!r}, 'w')\nif os.fork(): os.write(1, {hello!r})\ntime.sleep(30)"
    stand_in_worker(monkeypatch, f"import os, time\n{code}")
    messages = LibraryClient(tmp_path).run(JobRequest(b""))
    await anext(messages)
    with pytest.raises(BlockingIOError):  # someone still holds the pipe
        os.read(watcher, 1)
    await asyncio.wait_for(messages.aclose(), 20)
    os.set_blocking(watcher, True)
    assert os.read(watcher, 1) == b""
    os.close(watcher)


async def test_a_record_signed_elsewhere_is_read_without_a_scan(repo, tmp_path):
    reviewed = Reviewed.with_open_change(repo, tmp_path)
    async with opened(app := Workbench(LibraryClient(repo.path), clock=lambda: NOW)):
        reviewed.sign(Draft("reject", reviewed.alert().id, NOTE))
        await app.loader.check_repository()
        assert not app.session.running and app.pane.review.state == "rejected"


async def test_the_runs_behind_a_skills_points_come_from_the_worker(repo):
    stories.start_failing(repo)
    async with opened(app := Workbench(LibraryClient(repo.path))) as pilot:
        await pilot.press("2", "tab")
        await until(pilot, lambda: "faded X" in words(app))
