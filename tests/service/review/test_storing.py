import errno
import multiprocessing
import os
import signal

import pytest

from tests.support.keys import running_agent
from tests.support.reviews import NOTE
from workbench.model import limits
from workbench.model.errors import WorkbenchError
from workbench.model.records import RECORDS_FOLDER, Draft
from workbench.review import codec
from workbench.review.keys import read_key
from workbench.service.review import signers
from workbench.service.review.audit import checkups, verify
from workbench.service.review.chosen_key import remember_key
from workbench.service.review.drafts import Drafts
from workbench.service.review.reviewers import TrustChange

FORK = multiprocessing.get_context("fork")


def notes(change, count):
    gap = change.alert().gaps[0].id
    return [Draft("ack", gap, {"note": f"Reading {number}"}) for number in range(count)]


def sound_records(change):
    ledger, problems = verify(change.library)
    assert problems == []
    return len(ledger.entries)


def test_what_is_shown_is_what_is_signed(change):
    batch = change.prepare(*notes(change, 2))
    assert change.repo.git("status", "--porcelain") == ""
    files = signers.sign(change.library, batch)
    assert [codec.unseal(file.read_bytes())[0] for file in files] == batch.payloads
    assert files[0].stat().st_mode == (change.repo.path / ".review/allowed_signers").stat().st_mode
    assert len(change.desk().state.uncommitted) == 2


def test_eight_processes_signing_at_once_lose_nothing(change):
    batches = [change.prepare(draft) for draft in notes(change, 8)]
    workers = [FORK.Process(target=signers.sign, args=(change.library, batch)) for batch in batches]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    assert sound_records(change) == 8


def sign_until_killed(library, batch, fatal_call):
    calls = iter(range(1000))

    def mortal(function):
        def call(*arguments):
            if next(calls) == fatal_call:
                os.kill(os.getpid(), signal.SIGKILL)
            return function(*arguments)

        return call

    os.fsync, os.replace = mortal(os.fsync), mortal(os.replace)
    signers.sign(library, batch)


def test_a_kill_at_any_point_leaves_no_half_record(change):
    batch = change.prepare(*notes(change, 2))
    counts = set()
    for fatal_call in range(100):
        worker = FORK.Process(target=sign_until_killed, args=(change.library, batch, fatal_call))
        worker.start()
        worker.join()
        counts.add(sound_records(change))
        assert "partial" not in change.repo.git("status", "--porcelain")
        if worker.exitcode == 0:
            break
    assert counts == {0, 1, 2}


def test_a_full_disk_loses_neither_a_record_nor_a_draft(change, monkeypatch):
    first, second = notes(change, 2)
    change.sign(first)
    batch = change.prepare(second)
    Drafts(change.library).save(second)

    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch, pytest.raises(WorkbenchError, match="No space"):
        patch.setattr(os, "fsync", full)
        signers.sign(change.library, batch)
    assert (sound_records(change), Drafts(change.library).all()) == (1, [second])
    signers.sign(change.library, batch)
    assert (sound_records(change), Drafts(change.library).all()) == (2, [])


def test_an_agent_that_dies_loses_no_draft(change, monkeypatch):
    remember_key(change.library, None)
    (draft,) = notes(change, 1)
    with running_agent(change.key("stranger"), change.key()) as (socket, _):
        monkeypatch.setenv("SSH_AUTH_SOCK", socket)
        batch = change.desk().prepare([draft], signers.identify(change.library))
    with pytest.raises(WorkbenchError, match="no SSH agent"):
        signers.sign(change.library, batch)
    assert (batch.identity.name, change.desk().draft("ack", draft.target)) == ("ana", draft)


def test_the_default_key_is_the_one_given_to_init_and_else_the_one_that_git_signs_with(change):
    assert signers.identify(change.library).key.file == str(change.key())
    remember_key(change.library, read_key(change.key("stranger")))
    change.repo.git("config", "user.signingkey", f"{change.key()}.pub")
    assert signers.identify(change.library).name == "ana"
    change.repo.git("config", "user.signingkey", "3AA5C34371567BD2")
    with pytest.raises(WorkbenchError, match="no key to sign with"):
        signers.identify(change.library)


def test_a_symlinked_records_folder_is_neither_read_nor_written(change, tmp_path):
    draft = Draft("reject", change.alert().id, NOTE)
    (tmp_path / "outside").mkdir()
    (change.repo.path / RECORDS_FOLDER).rmdir()
    (change.repo.path / RECORDS_FOLDER).symlink_to(tmp_path / "outside")
    with pytest.raises(WorkbenchError, match="symlink"):
        change.sign(draft)
    assert list((tmp_path / "outside").iterdir()) == []
    assert "symlink" in change.desk().state.problems[0].message


def test_a_committed_record_over_the_limit_is_named_without_advice_to_split_it(change):
    change.repo.commit({f"{RECORDS_FOLDER}/huge.json": " " * (limits.RECORD_BYTES + 1)})
    said = change.repo.workbench("gate", "--base", "main").stdout
    assert "huge.json" in said and "over the limit of 8 MiB" in said and "Split" not in said


def test_one_change_to_trust_cannot_overwrite_another(change):
    first, second = (
        TrustChange(change.library, change.key()).add(name, change.key(name)) for name in ("ben", "cy")
    )
    signers.sign(change.library, first)
    with pytest.raises(WorkbenchError, match="in the meantime"):
        signers.sign(change.library, second)
    assert signers.identify(change.library, change.key("ben")).name == "ben"


def test_a_draft_in_a_later_format_is_left_alone(change):
    drafts = Drafts(change.library)
    drafts.save(Draft("ack", "../gap", NOTE))
    (file,) = drafts.folder.iterdir()
    file.write_bytes(file.read_bytes().replace(b'"format":1', b'"format":2'))
    assert (drafts.all(), file.exists()) == ([], True)


def test_the_doctor_finds_records_that_git_would_ignore_or_convert(change):
    change.sign(*notes(change, 1))
    change.repo.write({".gitignore": "records/\n", ".review/.gitattributes": ""})
    found = [
        (each.topic, each.state) for each in checkups(change.library, change.key()) if each.state != "ok"
    ]
    assert found == [("git", "warning"), ("git", "problem"), ("ledger", "warning")]
