import json
import os
import signal
import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.keys import make_key, public_line, running_agent
from tests.support.reviews import NOW
from workbench.model.records import ALLOWED_SIGNERS, REVOKED_KEYS
from workbench.review import codec, keys, store
from workbench.review.compose import blank_record
from workbench.review.keys import read_key
from workbench.review.ledger import Ledger, examine
from workbench.review.signing import PassphraseNeeded, SigningFailed, sign
from workbench.review.sshsig import NAMESPACE
from workbench.review.trust import Trust
from workbench.text.safe import visible

PAYLOAD = codec.encode(blank_record("trust", "ana", NOW, {"note": "Checked"}))
SCHEMA_1 = Path(__file__).parent / "schema_1"


def state(signers, signature, payload=PAYLOAD, revoked=b""):
    trust = Trust({ALLOWED_SIGNERS: signers.encode(), REVOKED_KEYS: revoked})
    return trust.verify(payload, signature, "ana", NOW).state


def ssh_keygen_accepts(folder, signers, signature, payload):
    (folder / "signers").write_text(signers + "\n")
    (folder / "signature").write_text(signature)
    command = ["ssh-keygen", "-Y", "verify", "-n", NAMESPACE, "-I", "ana", "-f", "signers", "-s", "signature"]
    return subprocess.run(command, cwd=folder, input=payload, capture_output=True).returncode == 0


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("ed25519", []),
        ("rsa", ["-b", "2048", "-m", "PEM"]),
        *(("ecdsa", ["-b", b]) for b in ("256", "384", "521")),
    ],
)
def test_verification_agrees_with_ssh_keygen(tmp_path, kind, options):
    key = make_key(tmp_path, "ana", kind, options=options)
    signers = f"ana {public_line(key)}"
    (good,) = sign([PAYLOAD], read_key(key))
    command = ["ssh-keygen", "-q", "-Y", "sign", "-n", "git", "-f", key]
    for_git = subprocess.run(command, input=PAYLOAD, capture_output=True, check=True).stdout.decode()
    flipped = good[:-45] + ("A" if good[-45] != "A" else "B") + good[-44:]
    trials = [(good, PAYLOAD), (good, PAYLOAD + b" "), (for_git, PAYLOAD), (flipped, PAYLOAD)]
    assert [state(signers, *trial) for trial in trials] == ["good", "bad", "bad", "bad"]
    assert [ssh_keygen_accepts(tmp_path, signers, *trial) for trial in trials] == [True, False, False, False]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("ben,ana", "good"),
        (f'"ana" namespaces="git,{NAMESPACE}"', "good"),
        ('ana valid-before="20990101"', "good"),
        ('ana valid-before="20200101"', "untrusted"),
        ('ana namespaces="git"', "untrusted"),
        ("ana cert-authority", "untrusted"),
        ("ben", "untrusted"),
        ("ana,*", "untrusted"),
        ("# ana", "untrusted"),
        ("ana,!ben", "good"),
        ("!b*,ana", "good"),
        ("ana,![a]na", "good"),
        ("ana,!ana", "untrusted"),
        ("ana,!a?a", "untrusted"),
        ("!ben", "untrusted"),
        (f'ana namespaces="{NAMESPACE}-run"', "untrusted"),
    ],
)
def test_a_line_of_allowed_signers_grants_only_what_it_says(tmp_path, line, expected):
    key = make_key(tmp_path, "ana")
    (signature,) = sign([PAYLOAD], read_key(key))
    assert state(f"{line} {public_line(key)}\r\n", signature) == expected
    if line != "ana,*":  # a wildcard is the one thing that we read more strictly
        assert ssh_keygen_accepts(tmp_path, f"{line} {public_line(key)}", signature, PAYLOAD) == (
            expected == "good"
        )


def test_a_listed_name_does_not_lend_itself_to_another_key(tmp_path):
    ana, eve = make_key(tmp_path, "ana"), make_key(tmp_path, "eve")
    (signature,) = sign([PAYLOAD], read_key(eve))
    assert state(f"ana {public_line(ana)}", signature) == "untrusted"
    assert state(f"ana {public_line(ana)}\neve {public_line(eve)}", signature) == "untrusted"
    assert state(f'ana valid-before="20990101" {public_line(ana)}', signature) == "untrusted"


def test_a_signature_by_a_certificate_is_checked_too(tmp_path):
    authority, key = make_key(tmp_path, "authority"), make_key(tmp_path, "ana")
    subprocess.run(["ssh-keygen", "-q", "-s", authority, "-I", "ana", "-n", "ana", f"{key}.pub"], check=True)
    command = ["ssh-keygen", "-q", "-Y", "sign", "-n", NAMESPACE, "-f", f"{key}-cert.pub"]
    signature = subprocess.run(command, input=PAYLOAD, capture_output=True, check=True).stdout.decode()
    for line in (f"ana cert-authority {public_line(authority)}", f"ana {public_line(f'{key}-cert')}"):
        assert (state(line, signature), state(line, signature, PAYLOAD + b" ")) == ("good", "bad")
        assert state(line, signature, revoked=public_line(key).encode()) == "revoked_key"
        assert state(line, signature, revoked=public_line(make_key(tmp_path, "ben")).encode()) == "good"


def test_a_revoked_key_fails_in_either_form_of_list(tmp_path):
    for name, expected in (("ana", "revoked_key"), ("ben", "good")):
        revoked, key = make_key(tmp_path, name), make_key(tmp_path, "ana")
        subprocess.run(["ssh-keygen", "-q", "-k", "-f", tmp_path / "krl", f"{revoked}.pub"], check=True)
        for listing in (public_line(revoked).encode(), (tmp_path / "krl").read_bytes()):
            assert (
                state(f"ana {public_line(key)}", *sign([PAYLOAD], read_key(key)), revoked=listing) == expected
            )


def test_a_passphrase_is_asked_for_only_when_allowed(tmp_path, monkeypatch):
    key = make_key(tmp_path, "ana", passphrase="open sesame", options=["-a", "1"])
    askpass = tmp_path / "askpass"
    askpass.write_text('#!/bin/sh\necho asked >> "$0.log"; echo "$PHRASE"\n')
    askpass.chmod(0o755)
    for name, value in {
        "SSH_ASKPASS": askpass,
        "SSH_ASKPASS_REQUIRE": "force",
        "PHRASE": "open sesame",
    }.items():
        monkeypatch.setenv(name, str(value))
    with pytest.raises(PassphraseNeeded):
        sign([PAYLOAD], read_key(key))
    assert len(sign([PAYLOAD, b"another"], read_key(key), interactive=True)) == 2
    assert (tmp_path / "askpass.log").read_text() == "asked\n"
    monkeypatch.setenv("PHRASE", "wrong")
    with pytest.raises(SigningFailed, match="passphrase"):
        sign([PAYLOAD], read_key(key), interactive=True)


def test_an_agent_signs_and_a_silent_one_times_out(tmp_path, monkeypatch):
    key = make_key(tmp_path, "ana")
    with running_agent(key) as (socket, agent):
        monkeypatch.setenv("SSH_AUTH_SOCK", socket)
        assert state(f"ana {public_line(key)}", *sign([PAYLOAD], read_key(public_line(key)))) == "good"
        agent.send_signal(signal.SIGSTOP)
        monkeypatch.setattr(keys, "AGENT_TIMEOUT", 0.2)
        with pytest.raises(SigningFailed, match="no SSH agent answers"):
            sign([PAYLOAD], read_key(public_line(key)))
        assert len(sign([PAYLOAD], read_key(f"{key}.pub"))) == 1


def test_a_stale_agent_socket_is_refreshed_from_tmux(tmp_path, monkeypatch):
    with running_agent(make_key(tmp_path, "ana")) as (socket, _):
        (tmp_path / "tmux").write_text(f"#!/bin/sh\necho SSH_AUTH_SOCK={socket}\n")
        (tmp_path / "tmux").chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
        monkeypatch.setenv("TMUX", "attached")
        monkeypatch.setenv("SSH_AUTH_SOCK", str(tmp_path / "gone"))
        assert keys.find_agent().socket == socket


@given(st.text(min_size=1), st.text())
def test_any_text_survives_the_codec_as_json_with_nothing_hidden(note, signature):
    record = blank_record("trust", note, NOW, {"note": f'{note}\n,"signature":"\u202e\U000e0041'})
    data = codec.seal(codec.encode(record), signature)
    payload, read_signature = codec.unseal(data)
    assert (codec.decode(payload), read_signature) == (record, signature)
    assert json.loads(data)["record"]["signer"] == note
    assert visible(payload.decode()) == payload.decode()


@given(st.data())
def test_a_damaged_record_never_counts_as_another(data):
    name, original = data.draw(st.sampled_from(sorted(store.read_records(SCHEMA_1).items())))
    start = data.draw(st.integers(0, len(original)))
    damaged = (
        original[:start] + data.draw(st.binary(max_size=4)) + original[start + data.draw(st.integers(0, 9)) :]
    )
    trust = Trust(store.read_guarded(SCHEMA_1))
    entry = examine(name, damaged, trust)
    assert entry.problem or entry == examine(name, original, trust)


def test_a_later_schema_asks_for_an_upgrade():
    payload = b'{"schema": 99}\n'
    entry = examine(codec.file_name(codec.record_id(payload)), codec.seal(payload, ""), Trust({}))
    assert "Upgrade" in entry.problem


def test_schema_1_records_of_every_kind_still_open():
    trust = Trust(store.read_guarded(SCHEMA_1))
    ledger = Ledger(examine(name, data, trust) for name, data in store.read_records(SCHEMA_1).items())
    assert [entry.problem for entry in ledger.entries if not entry.sound] == []
    assert len({signed.record.kind for signed in ledger.sound}) == 13
    assert (len(ledger.revocations), ledger.missing()) == (1, {})
