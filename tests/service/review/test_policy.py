import pytest

from tests.support import stories
from tests.support.keys import public_line
from tests.support.reviews import NOTE, exemption, override, with_reviewer, with_settings
from workbench.model.records import ALLOWED_SIGNERS, CONFIG, Draft
from workbench.review.compose import Refused
from workbench.service.review.owners import Ownership

SHORT = "policy:\n  max_override_days: 10\n"
NOT_ONES_OWN = "policy:\n  self_review: false\n"
TWO = "policy:\n  signers: 2\n"
BENS = """
policy:
  owners:
  - {glob: 'skills/*', reviewers: [ana]}
  - {glob: skills/receipt-reader, reviewers: [Ben]}
"""


def history_states(change):
    return [review.state for review in change.desk(base=None).state.alerts.values()]


def test_an_override_past_the_limit_is_refused(change):
    with_settings(change, SHORT)
    with pytest.raises(Refused, match="at most 10 days"):
        change.settle("override", override(11))
    change.settle("override", override(10))
    assert change.blockers() == []


def test_a_long_override_is_warned_of(change):
    answers = [Draft("ack", gap.id, NOTE) for gap in change.alert().gaps]
    warnings = [
        change.prepare(*answers, Draft("override", change.alert().id, override(n))).warnings for n in (90, 91)
    ]
    assert warnings[0] == ()
    assert "91 days" in warnings[1][0]


@pytest.mark.parametrize("policy", [SHORT, TWO, BENS])
def test_a_stricter_policy_binds_an_open_change_and_reopens_nothing_merged(change, policy):
    change.settle("override", override(20))
    unmerged = change.repo.git("rev-parse", "HEAD")
    change.repo.git("branch", "old-main", "main")
    change.merge()
    with_settings(change, policy)
    assert history_states(change) == ["settled"]
    change.repo.git("switch", "-q", "-C", "main", "old-main")
    change.repo.commit({CONFIG: policy})
    result = change.gate(head=unmerged)
    assert result.exit_status == 1
    assert "policy." in result.blockers[0].message or "1 more signer" in result.blockers[0].message


def test_a_record_that_broke_the_policy_of_its_time_stays_barred(change):
    change.settle("override", override(20))
    with_settings(change, SHORT)
    change.merge()
    assert history_states(change) == ["open"]


def test_an_author_cannot_sign_their_own_change_under_any_of_their_names(change):
    change.repo.git("switch", "-q", "main")
    change.repo.commit({ALLOWED_SIGNERS: f"ana,Author@example.org {public_line(change.key())}\n"})
    with_reviewer(change, "ben")
    change.settle()
    with_settings(change, NOT_ONES_OWN)
    (blocker,) = change.gate().blockers
    assert ("is an author" in blocker.message, blocker.signers) == (True, ("ben",))
    with pytest.raises(Refused, match="is an author"):
        change.settle()
    (rejection,) = change.sign(Draft("reject", change.alert().id, NOTE), who="ben")
    with pytest.raises(Refused, match="is an author"):
        change.sign(Draft("revoke", rejection.stem, NOTE))
    change.repo.commit()
    change.settle(who="ben")
    assert change.blockers() == []


def test_only_owners_decide_and_moving_the_skill_does_not_change_them(change):
    with_reviewer(change, "ben")
    with_settings(change, BENS)
    change.repo.git("mv", stories.FOLDER, "skills/till-reader")
    change.repo.commit()
    assert change.gate().blockers[0].signers == ("ben",)
    with pytest.raises(Refused, match="gives this skill to Ben"):
        change.settle()
    change.settle(who="ben")
    assert change.blockers() == []


def test_a_decision_waits_for_its_second_signer(change):
    with_reviewer(change, "ben")
    with_settings(change, TWO)
    endorsement = Draft("endorse", change.alert().id, NOTE)
    with pytest.raises(Refused, match="no decision"):
        change.sign(endorsement)
    change.settle()
    assert change.gate().blockers[0].commands[0].startswith("workbench endorse")
    assert change.desk().state.stagnant == set()
    with pytest.raises(Refused, match="you have signed"):
        change.sign(endorsement)
    (record,) = change.sign(endorsement, who="ben")
    assert change.blockers(worktree=True) == []
    change.sign(Draft("revoke", record.stem, NOTE), who="ben")
    assert change.blockers(worktree=True) == ["alert"]


def test_one_signer_rejects_but_does_not_overrule(change):
    with_reviewer(change, "ben")
    with_settings(change, TWO)
    (rejection,) = change.sign(Draft("reject", change.alert().id, NOTE), who="ben")
    change.settle(fields=exemption(overrules=rejection.stem))
    assert change.gate().reviews[0].state == "rejected"
    change.sign(Draft("endorse", change.alert().id, NOTE), who="ben")
    assert change.blockers(worktree=True) == []


def test_codeowners_says_whose_a_skill_is_unless_the_policy_does(change):
    with_reviewer(change, "ben@example.org")
    change.repo.git("switch", "-q", "main")
    change.repo.commit(
        {".github/CODEOWNERS": "* @ana\n/skills/[ @eve\n/skills/receipt-reader/ @Ben @shop/tills # @ana\n"}
    )
    owners = Ownership(change.library)
    assert owners.owners(stories.SKILL) == ("@Ben", "@shop/tills")
    assert [owners.is_mine("ana", path) for path in (stories.SKILL, "skills/other/SKILL.md")] == [False, True]
    assert change.gate(head="change").blockers[0].signers == ("ben@example.org", "ana")
    change.repo.commit({CONFIG: "policy:\n  owners:\n  - {glob: 'skills/**', reviewers: [ana]}\n"})
    assert Ownership(change.library).is_mine("ana", stories.SKILL)
