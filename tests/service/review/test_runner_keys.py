import pytest

from tests.support.reviews import NOTE, NOW
from workbench.model.errors import WorkbenchError
from workbench.model.records import Draft
from workbench.review import signing
from workbench.review.keys import read_key
from workbench.review.sshsig import NAMESPACE, RUN_NAMESPACE
from workbench.review.trust import Trust
from workbench.service.review import signers
from workbench.service.review.reviewers import trusted_keys
from workbench.service.review.sources import guarded_files


@pytest.fixture
def with_runner(change):
    change.change_trust("add", "ci", f"{change.key('ci')}.pub", runner=True)
    return change


def test_runs_are_signed_by_runners_and_reviewers_that_the_commit_trusts(with_runner):
    def found(who, commit="HEAD", payload=b"run", namespace=RUN_NAMESPACE):
        (signature,) = signing.sign([b"run"], read_key(with_runner.key(who)), namespace=namespace)
        result = Trust(guarded_files(with_runner.library, commit)).verify_run(payload, signature, NOW)
        return result.state, result.signer

    assert [found("ci"), found("ana"), found("eve")] == [("good", "ci"), ("good", "ana"), ("untrusted", "")]
    assert [found("ci", "main"), found("ci", payload=b"ran")] == [("untrusted", ""), ("bad", "")]
    assert found("ana", namespace=NAMESPACE) == ("bad", "")
    assert [(key.name, key.runner) for key in trusted_keys(with_runner.library)] == [
        ("ana", False),
        ("ci", True),
    ]


def test_a_runner_signs_nothing_else(with_runner):
    draft = Draft("reject", with_runner.alert().id, NOTE)
    with pytest.raises(WorkbenchError, match="signs runs and nothing else"):
        with_runner.sign(draft, who="ci")
    batch = with_runner.desk().prepare([draft], signers.Identity("ci", read_key(with_runner.key("ci"))))
    with pytest.raises(WorkbenchError, match=r"would not verify.*signs runs"):
        signers.sign(with_runner.library, batch)
