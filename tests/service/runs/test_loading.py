import subprocess
import sys

import pytest
from msgspec.structs import replace

from tests.support.keys import make_key, public_line
from tests.support.runs import run_record
from workbench.model import limits
from workbench.model.evals import Case
from workbench.review import codec
from workbench.review.keys import read_key
from workbench.review.trust import Trust
from workbench.service.library import Library
from workbench.service.run_records.loading import load_runs
from workbench.service.run_records.records import runs_folder, write_run

RECORD = run_record([("own", Case("route", "Plan a route"), 0, 6)])


def write(repo, record=RECORD, key=None):
    return repo.path / write_run(runs_folder(repo.path), record, Trust({}), key and read_key(key), False).path


def load(repo, base=None, uncommitted=False):
    base_tip = base and repo.git("rev-parse", base)
    return load_runs(Library.open(repo.path).contents, repo.git("rev-parse", "HEAD"), base_tip, uncommitted)


@pytest.fixture(autouse=True)
def first_commit(repo):
    repo.commit({"README.md": "Maps"})


def test_an_uncommitted_run_counts_only_where_asked(repo):
    write(repo)
    assert load(repo) == ((), ())
    assert [(run.record, run.committed) for run in load(repo, uncommitted=True)[0]] == [(RECORD, False)]
    repo.commit()
    assert [run.committed for run in load(repo, uncommitted=True)[0]] == [True]


@pytest.mark.parametrize("edit", [None, "edited"])
def test_a_change_cannot_hide_a_run_of_the_base(repo, edit):
    file = write(repo)
    repo.commit()
    repo.git("switch", "-q", "-c", "change")
    repo.commit({file: edit and file.read_text().replace('"fails":6', '"fails":0')})
    runs, problems = load(repo, "main")
    assert [run.record for run in runs] == [RECORD]
    assert [problem.blocking for problem in problems] == [bool(edit)]


def test_a_run_that_reached_the_base_later_counts_and_is_not_called_deleted(repo):
    repo.git("branch", "change")
    write(repo)
    repo.commit()
    repo.git("switch", "-q", "change")
    runs, problems = load(repo, "main")
    assert (len(runs), problems) == (1, ())


def test_an_uncommitted_edit_is_named_and_the_committed_run_counts(repo):
    file = write(repo)
    repo.commit()
    file.write_text(file.read_text().replace('"fails":6', '"fails":0'))
    runs, [problem] = load(repo, uncommitted=True)
    assert [run.record for run in runs] == [RECORD] and "edited" in problem.message


def test_trust_comes_from_the_base(repo, tmp_path):
    key = make_key(tmp_path, "ci")
    repo.git("switch", "-q", "-c", "change")
    write(repo, key=key)
    repo.commit({".review/allowed_signers": f"ci {public_line(key)}\n"})
    assert [run.signature for run in load(repo, "main")[0]] == ["untrusted"]
    assert [(run.signature, run.record.signer) for run in load(repo)[0]] == [("good", "ci")]
    repo.commit({".review/revoked_keys": public_line(key)})
    assert [run.signature for run in load(repo)[0]] == ["revoked_key"]


def resealed(data, old, new, signature=None):
    payload, signed = codec.unseal(data)
    payload = payload.replace(old, new)
    return codec.file_name(codec.record_id(payload)), codec.seal(
        payload, signed if signature is None else signature
    )


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: ("copy.json", data), "edited or renamed"),
        (lambda data: ("empty.json", b""), "not laid out"),
        (lambda data: ("huge.json", bytes(limits.RECORD_BYTES + 1)), "over the limit"),
        (lambda data: resealed(data, b'"fails":6', b'"fails":0'), "does not match"),
        (lambda data: resealed(data, b'"fails":6', b'"fails":0', ""), "signature was removed"),
        (lambda data: resealed(data, b'"fails":6', b'"fails":-6', ""), "not a run record"),
        (lambda data: resealed(data, b'"fails":6', b'"fails":10000000000', ""), "more trials"),
        (lambda data: resealed(data, b'"most":30', b'"most":1000000', ""), "not a run record"),
        (lambda data: resealed(data, b'"schema":1', b'"schema":2', ""), "Upgrade"),
    ],
)
def test_a_bad_record_is_named_and_hides_no_other(repo, tmp_path, spoil, words):
    good = write(repo, key=make_key(tmp_path, "ci"))
    name, data = spoil(good.read_bytes())
    good.with_name(name).write_bytes(data)
    runs, [problem] = load(repo, uncommitted=True)
    assert [run.id for run in runs] == [good.stem]
    assert problem.path.endswith(name) and words in problem.message
    assert "Split" not in problem.message


def test_a_link_is_not_followed(repo, tmp_path):
    file = write(repo)
    file.symlink_to(file.rename(tmp_path / "outside"))
    runs, [problem] = load(repo, uncommitted=True)
    assert not runs and "symlink" in problem.message


def test_a_record_with_hidden_characters_reads_back_whole(repo):
    record = replace(RECORD, skill='maps\n,"signature":"\x1b[2J')
    write(repo, record)
    assert [run.record for run in load(repo, uncommitted=True)[0]] == [record]


def test_a_library_without_runs_loads_no_code_for_them(repo):
    script = (
        "import sys; from workbench.service.library import Library\n"
        "from workbench.service.run_records.loading import load_runs\n"
        "assert load_runs(Library.open('.').contents, 'HEAD', None, True) == ((), ())\n"
        "assert 'workbench.review.trust' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], cwd=repo.path, check=True)
