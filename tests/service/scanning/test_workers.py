import os
import signal
import time
from pathlib import Path

import pytest

from tests.support.trials import wait_for
from workbench.api import Library
from workbench.service.scanning import workers
from workbench.service.scanning.workers import in_background, in_parallel


@pytest.fixture
def contents(repo, monkeypatch):
    monkeypatch.setattr(workers, "forkable_cores", lambda: 3)
    repo.commit({"notes.txt": "Oil the hinge."})
    return Library.open(repo.path).contents


def values(contents, work, count, **options):
    with in_parallel(contents, work, count, int, **options) as answers:
        return sorted((answer.task, answer.value) for answer in answers)


@pytest.mark.parametrize("count", [0, 1, 2, 1024, 2500])
@pytest.mark.parametrize("share", [0, 0.5, 1])
def test_every_task_is_answered_once(contents, count, share):
    answers = values(contents, lambda task: task * task, count, own_from=int(share * count))
    assert answers == [(task, task * task) for task in range(count)]


def test_a_fork_and_its_parent_each_begin_with_their_own_share(contents, tmp_path):
    parent = os.getpid()

    def work(task):
        mine, other = ("parent", "fork") if os.getpid() == parent else ("fork", "parent")
        if not (tmp_path / mine).exists():
            (tmp_path / mine).write_text(str(task))
        wait_for(tmp_path / other)
        return task

    assert len(values(contents, work, 8, forks=1, own_from=5)) == 8
    assert [(tmp_path / name).read_text() for name in ("fork", "parent")] == ["0", "5"]


def test_a_fork_works_while_its_parent_does_something_else(contents, tmp_path):
    def work():
        (tmp_path / "begun").touch()
        return os.getpid(), os.urandom(3 << 20)  # more than a pipe holds

    with in_background(contents, work, tuple[int, bytes]) as answer:
        wait_for(tmp_path / "begun")
        worker, data = answer()
    assert (worker != os.getpid(), len(data)) == (True, 3 << 20)


def test_the_task_of_a_killed_fork_is_done_by_its_parent(contents, tmp_path):
    parent = os.getpid()

    def work(task):
        if os.getpid() != parent:
            (tmp_path / "taken").touch()
            os.kill(os.getpid(), signal.SIGKILL)
        wait_for(tmp_path / "taken")
        return task

    assert values(contents, work, 6) == [(task, task) for task in range(6)]


def test_an_error_in_a_fork_is_raised_in_its_parent(contents, tmp_path):
    def work():
        (tmp_path / "begun").touch()
        raise LookupError("no such hinge")

    with pytest.raises(LookupError, match="no such hinge"), in_background(contents, work, int) as answer:
        wait_for(tmp_path / "begun")
        answer()


def test_work_goes_on_where_no_process_can_be_made(contents, monkeypatch):
    def refuse():
        raise BlockingIOError

    monkeypatch.setattr(os, "fork", refuse)
    assert values(contents, abs, 3) == [(0, 0), (1, 1), (2, 2)]


def test_leaving_early_ends_the_fork_and_its_git(contents, tmp_path):
    def work():
        contents.files("HEAD")["notes.txt"]
        children = Path(f"/proc/self/task/{os.getpid()}/children")
        git = children.read_text() if children.exists() else ""
        (tmp_path / "draft").write_text(f"{os.getpid()} {git}")
        (tmp_path / "draft").rename(tmp_path / "ids")
        time.sleep(600)

    with in_background(contents, work, int):
        wait_for(tmp_path / "ids")
    for process in (tmp_path / "ids").read_text().split():
        with pytest.raises(ProcessLookupError):
            os.kill(int(process), 0)
