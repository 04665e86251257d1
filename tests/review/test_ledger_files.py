"""Records as files, and as a set."""

import os
import subprocess
import sys
from datetime import date

import pytest
from msgspec.structs import replace

from tests.support.keys import make_key, public_line, running_agent
from tests.support.reviews import NOTE, NOW, Folded
from workbench.model import limits
from workbench.model.errors import Unreadable, WorkbenchError
from workbench.model.records import ALLOWED_SIGNERS, CONFIG, RECORDS_FOLDER, REVOKED_KEYS, Draft
from workbench.model.review import LedgerEntry
from workbench.review import codec, openssh, store
from workbench.review.compose import Refused, blank_record, identified
from workbench.review.dates import moment_of, year_after
from workbench.review.fields import LONGEST_TEXT, incompleteness, validate
from workbench.review.keys import Key, read_key
from workbench.review.ledger import Ledger, examine, latest
from workbench.review.signer_lines import parse_signer
from workbench.review.signing import sign
from workbench.review.sshsig import RUN_NAMESPACE, parse_key, parse_signature
from workbench.review.trust import Trust, digests

RECORD = blank_record("trust", "ana", NOW, NOTE)


def entry(signature="good", seconds=0, kind="trust", **fields):
    signed = identified(replace(blank_record(kind, "ana", NOW + seconds, NOTE), **fields))
    return LedgerEntry(signed.id, "", signed.record, signature, "" if signature == "good" else "no")


@pytest.fixture(scope="module")
def key(tmp_path_factory):
    return make_key(tmp_path_factory.mktemp("keys"), "ana")


def test_a_file_counts_only_whole_and_under_its_own_name(key):
    trust = Trust({ALLOWED_SIGNERS: f'ana valid-before="20270101" {public_line(key)}'.encode()})
    payload = codec.encode(RECORD)
    name, data = (
        codec.file_name(codec.record_id(payload)),
        codec.seal(payload, *sign([payload], read_key(key))),
    )
    assert examine(name, data, trust).sound
    assert "rule it out" in examine(name, data, trust, at=NOW * 2).problem
    faults = {
        "edited": (name, data.replace(b"failing", b"passing")),
        "not named": ("notes.json", data),
        "CRLF": (name, data.replace(b"\n", b"\r\n")),
        "not laid out": (name, data[:-1]),
        "laid out": (name, data[1:]),
        "not a JSON string": (name, data.replace(b'"signature":"', b'"signature":')),
        "unlucky": (name, Unreadable("unlucky")),
    }
    for fault, file in faults.items():
        assert fault in examine(*file, trust).problem
    assert (examine(*faults["not named"], trust).id, codec.id_at(codec.path_of("a" * 64))) == (
        "notes.json",
        "a" * 64,
    )


@pytest.mark.parametrize(
    "edit",
    [
        {"schema": 0},
        {"schema": 3},
        {"time": "1969-12-31T00:00:00Z"},
        {"time": "9000-01-01T00:00:00Z"},
        {"time": "2026-01-01"},
    ],
)
def test_a_record_of_an_unknown_schema_or_time_is_unreadable(edit):
    with pytest.raises(Unreadable):
        codec.decode(codec.encode(replace(RECORD, **edit)))


def test_dates():
    assert moment_of("1970-01-01T00:00:01Z") == 1
    assert [year_after(date(2028, 2, day)) for day in (28, 29)] == [date(2029, 2, 28)] * 2


def test_a_record_follows_those_that_it_names_whatever_the_clocks_say():
    first = entry(seconds=9)
    for naming in (
        {"seen": (first.id,)},
        {"supersedes": (first.id,)},
        {"covers": (first.id,)},
        {"target": first.id},
        {"fields": NOTE | {"extends": first.id}},
    ):
        second = entry(**naming)
        assert Ledger([second, first]).entries == [first, second]
    unrelated = entry(kind="backlog", covers=(first.id,))
    unreadable = LedgerEntry("z", "", None, "unreadable")
    assert Ledger([first, unrelated, unreadable]).entries == [unreadable, unrelated, first]


def test_only_a_sound_and_standing_record_vouches_or_revokes():
    orphan, forged = entry("untrusted"), entry("bad", 1)
    vouching = entry(seconds=2, covers=(orphan.id, forged.id))
    assert [each.signature for each in Ledger([orphan, forged, vouching]).entries] == [
        "vouched",
        "bad",
        "good",
    ]
    revoking = entry(seconds=3, kind="revoke", target=vouching.id)
    assert Ledger([orphan, vouching, revoking]).faulty() == [orphan]
    assert Ledger([orphan, entry(kind="backlog", covers=(orphan.id,))]).faulty() == [orphan]
    assert Ledger([vouching, entry("untrusted", kind="revoke", target=vouching.id)]).revocations == {}
    assert Ledger([vouching, entry(target=vouching.id)]).revocations == {}
    assert Ledger([forged, entry(kind="revoke", target=forged.id)]).faulty() == []


def test_a_lost_record_is_missed_until_it_is_revoked():
    folded = Folded().answer()
    first, second = folded.ledger.sound
    assert latest([first, second]) == (second.id,)
    folded.ledger = Ledger(folded.ledger.entries[1:])
    assert (folded.ledger.missing(), folded.ledger.ancestors(second.id)) == ({first.id: second}, {first.id})
    folded.sign("revoke", first.short_id)
    folded.sign("revoke", "f" * 64)
    assert folded.ledger.missing() == {}
    with pytest.raises(Refused, match="already revokes"):
        folded.sign("revoke", first.id)
    with pytest.raises(Refused, match="not made from a draft"):
        folded.sign("backlog", "")


def test_what_makes_a_record_incomplete():
    def faults(kind, **fields):
        return [error.message for error in validate(Draft(kind, "", fields), NOW)]

    assert [incompleteness(replace(RECORD, kind=kind)) for kind in ("accept", "revoke", "trust")] == [
        "about is missing",
        "target is missing",
        "",
    ]
    assert [faults("accept", note="x" * length) == [] for length in (LONGEST_TEXT, LONGEST_TEXT + 1)] == [
        True,
        False,
    ]
    assert faults("accept", note="x", until="y") == ["until is no part of accept"]
    assert faults("verdict", note="x", result="won")[0].startswith("result must be one of")
    assert faults("roadmap", plan="x", issue="see 4") == [
        "case is missing",
        "issue must be one URL or issue number",
    ]
    assert faults("act", statement="x", action="x", exit_condition="x", limit="0") == [
        "limit must be a number of attempts or a date (YYYY-MM-DD)"
    ]
    assert faults("exempt", cause="x", issue="4", until="3") == ["until must be a date (YYYY-MM-DD)"]
    assert faults("ack", note="x", follow_up_answer="y")[0].startswith("voice is missing")
    with pytest.raises(Refused, match="note is missing") as refusal:
        Folded().sign("ack", "b1", {})
    assert refusal.value.field == "note"


def test_the_trust_files_are_read_line_by_line(key, tmp_path):
    ana, ben, ci = (
        public_line(key),
        public_line(make_key(tmp_path, "ben")),
        public_line(make_key(tmp_path, "ci")),
    )
    listed = (
        f'# Who\n\nana,a.k {ana}\nnonsense\na? {ana}\n"Ben Roy" {ben}\nci namespaces="{RUN_NAMESPACE}" {ci}\n'
    )
    trust = Trust({ALLOWED_SIGNERS: listed.encode(), REVOKED_KEYS: f"{ben}\nnonsense".encode()})
    assert [(each.message[:6], each.blocking) for each in trust.problems] == [
        ("line 4", False),
        ("line 5", False),
        ("line 2", True),
    ]
    assert (trust.reviewers, trust.aliases("a.k"), trust.aliases("ci")) == (
        ["ana", "a.k"],
        {"ana", "a.k"},
        {"ci"},
    )
    runner = read_key(ci).public
    assert [
        trust.name_of(read_key(ana).public),
        trust.name_of(runner),
        trust.name_of(runner, runners=True),
    ] == ["ana", None, "ci"]
    (run,), (record,) = (
        sign([b"x"], read_key(tmp_path / "ci"), namespace=space)
        for space in (RUN_NAMESPACE, "skill-workbench")
    )
    assert (trust.verify_run(b"x", run, NOW).signer, trust.verify(b"x", run, "ci", NOW).state) == (
        "ci",
        "bad",
    )
    assert "signs runs" in trust.verify(b"x", record, "ci", NOW).problem
    assert Trust({}).verify_run(b"x", run, NOW).problem.startswith("its key is not in")
    assert "belongs to ana" in trust.verify(b"x", *sign([b"x"], read_key(key)), "eve", NOW).problem
    bare = " ".join(ana.split()[:2])
    for line in (f'"Ana Kay,!b*" cert-authority {bare}', f"ana {bare}"):
        assert parse_signer(line).line == line
    assert digests({CONFIG: b"a\r\n"}) == digests({CONFIG: b"a\n", REVOKED_KEYS: b""}) != digests({})


def test_keys_and_signatures_that_are_malformed_are_refused(key, tmp_path):
    kind, encoded = public_line(key).split()[:2]
    assert [parse_key("ssh-rsa", encoded), parse_key(kind, f"{encoded}!"), parse_key(kind, encoded[:20])] == [
        None
    ] * 3
    (good,) = sign([b"x"], read_key(key))
    for bad in (
        good[1:],
        good[:-3],
        good.replace("U1NI", "U1NJ"),
        good.replace("\n", "\n!", 1),
        good[:99] + good[103:],
    ):
        with pytest.raises(Unreadable):
            parse_signature(bad)
    public = read_key(key).public
    (tmp_path / "alone.pub").write_text(public_line(key))
    assert [read_key(each) for each in (f"{key}.pub", tmp_path / "alone.pub", f"key::{kind} {encoded}")] == [
        Key(public, str(key)),
        Key(public),
        Key(public),
    ]
    (tmp_path / "text").write_text("Dear reader")
    for name, fault in (("text", "not an SSH key"), ("absent", "cannot read")):
        with pytest.raises(WorkbenchError, match=fault):
            read_key(tmp_path / name)


def test_files_are_written_whole_and_read_without_following_links(tmp_path):
    assert (store.record_names(tmp_path), store.read_guarded(tmp_path)) == (set(), {})
    store.write(tmp_path, {f"{RECORDS_FOLDER}/a": b"a", CONFIG: b"{}", "deep/er/file": b"x"}, based_on={})
    records = tmp_path / RECORDS_FOLDER
    (records / ".hidden").touch()
    (records / "link").symlink_to(records / "a")
    for name, size in (("fits", limits.RECORD_BYTES), ("large", limits.RECORD_BYTES + 1)):
        (records / name).touch()
        os.truncate(records / name, size)
    read = store.read_records(tmp_path)
    assert {name: isinstance(data, bytes) for name, data in read.items()} == {
        "a": True,
        "fits": True,
        "large": False,
        "link": False,
    }
    assert store.read_records(tmp_path, ["a"]) == {"a": b"a"}
    assert sorted(os.listdir(records.parent)) == [".gitattributes", ".gitignore", "config.yaml", "records"]
    with pytest.raises(WorkbenchError, match="in the meantime"):
        store.write(tmp_path, {CONFIG: b"other"}, based_on={})
    (records.parent / ".gitignore").write_text("mine")
    store.write(tmp_path, {})
    assert (store.read_guarded(tmp_path), (records.parent / ".gitignore").read_text()) == (
        {CONFIG: b"{}"},
        "mine",
    )
    (tmp_path / "linked").symlink_to(tmp_path / "deep")
    with pytest.raises(WorkbenchError, match="linked is a symlink"):
        store.write(tmp_path, {"linked/er/file": b"y"})
    (tmp_path / "deep/link").symlink_to(records.parent)
    with pytest.raises(WorkbenchError, match="deep/link is a symlink"):
        store.write(tmp_path, {"deep/link/records/file": b"y"})
    with pytest.raises(WorkbenchError, match=r"cannot write.*: Is a directory\. "):
        store.write(tmp_path, {"deep/er": b"y"})
    (tmp_path / ALLOWED_SIGNERS).symlink_to(records / "a")
    with pytest.raises(WorkbenchError, match="symlink"):
        store.read_guarded(tmp_path)
    assert [store.with_line(start, "b") for start in (b"", b"a", b"a\n")] == [b"b\n", b"a\nb\n", b"a\nb\n"]


def test_a_locked_key_is_known_without_its_passphrase(tmp_path):
    for name, options in (("new", ["-a", "1"]), ("old", ["-m", "PEM"])):
        path = make_key(tmp_path, name, "ecdsa", "open sesame", options)
        public = read_key(public_line(path)).public
        assert read_key(path) == Key(public, str(path), locked=True)
        path.with_suffix(".pub").rename(tmp_path / f"{name}.txt")
        assert read_key(tmp_path / f"{name}.txt") == Key(public)
    assert read_key(tmp_path / "new").locked
    with pytest.raises(WorkbenchError, match="not an SSH key"):
        read_key(tmp_path / "old")
    bare = make_key(tmp_path, "bare", "ecdsa", options=["-m", "PEM"])
    bare.with_suffix(".pub").unlink()
    assert not read_key(bare).locked


def test_a_failed_signing_says_why(key, tmp_path, monkeypatch):
    def answering(status, stderr):
        monkeypatch.setattr(
            subprocess, "run", lambda *_, **__: subprocess.CompletedProcess([], status, b"", stderr)
        )

    found = read_key(key)
    with running_agent(make_key(tmp_path, "other")) as (socket, _):
        monkeypatch.setenv("SSH_AUTH_SOCK", socket)
        with pytest.raises(WorkbenchError, match="agent does not hold"):
            sign([b"x"], Key(found.public))
    for status, stderr, cause in (
        (-2, b"", "cancelled"),
        (1, b"", "exit status 1"),
        (1, b"a\nincorrect passphrase", "not the passphrase"),
    ):
        answering(status, stderr)
        with pytest.raises(WorkbenchError, match=cause):
            sign([b"x"], found)


def test_a_write_is_flushed_to_the_disk_before_it_takes_its_name(tmp_path, monkeypatch):
    present = []
    monkeypatch.setattr(os, "fsync", lambda _: present.append((tmp_path / "file").exists()))
    store.replace_all({tmp_path / "file": b"x"}, tmp_path)
    assert present == [False, True]


def test_only_an_interactive_program_keeps_the_terminal_and_may_take_its_time():
    leads = [sys.executable, "-Sc", "import os; print(os.getsid(0) == os.getpid())"]
    with pytest.raises(WorkbenchError, match="ssh-absent is not installed"):
        openssh.run(["ssh-absent", "-V"])
    assert openssh.run(leads).stdout == b"True\n"
    assert openssh.run(leads, interactive=True, timeout=0).stdout == b"False\n"
