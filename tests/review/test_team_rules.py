"""Policy and events, without git."""

import pytest
from msgspec.structs import replace

from tests.support.reviews import (
    NOTE,
    NOW,
    Folded,
    added,
    alerted,
    barring,
    exemption,
    finding,
    of_skill,
    override,
)
from workbench.model.records import Draft
from workbench.model.review import LedgerEntry
from workbench.model.settings import PathOwner, Policy
from workbench.review import batches
from workbench.review.batches import compose_all, spread
from workbench.review.compose import Refused, compose
from workbench.review.fold import Reviews
from workbench.review.ledger import Ledger
from workbench.review.options import options
from workbench.review.policy import Policies, long_overrides, owners_of
from workbench.review.search import marks

FAXES = finding("faxes", "faxes")
ALIASES = {"ana": {"ana", "Ana@example.org"}, "Ana@example.org": {"ana", "Ana@example.org"}}
NOT_ONES_OWN = Policy(self_review=False)


def under(folded, policy, then=None):
    folded.policies = Policies(policy, lambda _: then, lambda name: ALIASES.get(name, {name}))
    return folded


def by_ana(**fields):
    return Folded(alerted("b", "a", FAXES, emails=("ana@EXAMPLE.org",), **fields)).as_open_change()


def test_a_record_counts_if_it_meets_the_policy_of_its_time_or_of_today():
    folded = by_ana()
    folded.settle("b", "override", override(11))
    short, long = Policy(max_override_days=10), Policy(max_override_days=11)
    trials = [(long, short), (short, long), (short, short), (short, None)]
    assert [under(folded, *trial).states()[0] for trial in trials] == ["settled", "settled", "open", "open"]
    assert "at most 10 days" in folded.review().lapsed
    assert marks(folded.state().entries[-1]) == ["against policy", "uncommitted"]
    folded.sign("revoke", folded.ledger.sound[-1].id)
    assert folded.review().lapsed == ""
    folded.settle("b", "exempt", exemption(30))


def test_a_barred_override_uses_up_no_allowance_and_a_clock_set_ahead_hides_no_length():
    folded = by_ana()
    ahead = folded.settle("b", "override", override(105), day=100)
    assert under(folded, Policy(max_override_days=10)).states() == ["open"]
    assert (long_overrides([ahead], NOW)[0].split()[4], long_overrides([ahead], NOW + 14 * 86400)) == (
        "104",
        (),
    )
    assert long_overrides(folded.ledger.sound[:1], NOW) == ()
    folded.sign("override", "b", override(10))
    assert folded.states() == ["settled"]


def test_an_author_may_hold_their_change_back_but_not_ease_it():
    folded = under(Folded(barring(emails=("ana@example.org",))).as_open_change(), NOT_ONES_OWN)
    for kind in ("ack", "dispute"):
        with pytest.raises(Refused, match="ana is an author"):
            folded.sign(kind, "b1")
    folded.sign("match", "b", cases=("faded",))
    folded.sign("revoke", folded.sign("reject", "b").id)
    rejection = folded.sign("reject", "b", signer="ben")
    folded.versions = [barring("c", emails=("ana@example.org",))]
    with pytest.raises(Refused, match="ana is an author"):
        folded.sign("revoke", rejection.id)
    under(folded, Policy()).sign("revoke", rejection.id)
    assert (folded.states(), under(folded, NOT_ONES_OWN).states()) == (["open"], ["rejected"])


def test_authors_are_judged_before_a_merge_and_at_signing():
    folded = by_ana()
    folded.settle()
    assert under(folded, NOT_ONES_OWN).states() == ["open"]
    assert [folded.policies.may_sign(name, folded.versions[0]) for name in ("ana", "ben")] == [False, True]
    folded.base = None
    assert folded.states() == ["settled"]
    with pytest.raises(Refused, match="is an author"):
        folded.sign("accept", "b")


def test_owners_are_those_of_the_last_rule_for_where_the_skill_was():
    rules = (
        PathOwner("skills/*/SKILL.md", ("ana@example.org",)),
        PathOwner("old/*", ("eve",)),
        PathOwner("old/till", ("Ben",)),
    )
    policy = Policy(owners=rules)
    assert [owners_of(policy, f"{folder}/SKILL.md") for folder in ("old/till", "old/x", "new")] == [
        ("Ben",),
        ("eve",),
        (),
    ]
    for previous_path, owner, other in (
        (None, "ana", "ben"),
        ("old/till/SKILL.md", "ben", "ana"),
        ("new/SKILL.md", "ana", "ben"),
    ):
        folded = under(by_ana(previous_path=previous_path), policy)
        assert [folded.policies.may_sign(name, folded.versions[0]) for name in (owner, other)] == [
            True,
            False,
        ]
        folded.sign("ack", "faxes", signer=owner)
        with pytest.raises(Refused, match="gives this skill to"):
            folded.sign("accept", "b", signer=other)


def test_a_verdict_is_an_owners_to_give():
    folded = Folded(barring(suite_changes=(added("mileage"),))).answer()
    roadmap = folded.sign("roadmap", "b", {"plan": "Fuel", "issue": "#5"}, ("mileage",))
    under(folded, Policy(owners=(PathOwner("*", ("ana",)),)))
    with pytest.raises(Refused, match="gives this skill to"):
        folded.sign("verdict", roadmap.id, NOTE | {"result": "confirmed"}, signer="ben")


def test_a_decision_needs_as_many_people_as_the_policy_says():
    folded = under(by_ana(), Policy(signers=3))
    rejection = folded.sign("reject", "b", signer="ben")
    decision = folded.settle("b", "exempt", exemption(overrules=rejection.id))
    review = folded.review()
    assert (review.state, review.awaiting, review.needs) == (
        "rejected",
        decision,
        f"2 more signers for exempt {decision.short_id}",
    )
    assert options(Reviews(folded.basis()), "b")[-1].kind == "endorse"
    with pytest.raises(Refused, match="you have signed"):
        folded.sign("endorse", "b", signer="Ana@example.org")
    folded.sign("endorse", "b", signer="ben")
    assert (folded.states(), folded.state().stagnant) == (["rejected"], set())
    assert under(folded.fork(), Policy(signers=3), Policy(signers=2)).states() == ["settled"]
    assert under(folded.fork(), Policy(signers=2), Policy(signers=3)).states() == ["settled"]
    folded.sign("endorse", "b", signer="eve")
    assert (folded.states(), folded.review().awaiting, len(folded.state().stagnant)) == (["settled"], None, 1)
    with pytest.raises(Refused, match="no decision"):
        folded.sign("endorse", "b", signer="joe")
    folded.sign("reject", "b")
    assert folded.statuses() == ["replaced"]


def test_two_signers_are_needed_from_the_first_decision_on():
    folded = under(by_ana(), Policy(signers=2))
    first = folded.settle()
    assert folded.states() == ["open"]
    assert folded.sign("exempt", "b", exemption(), signer="ben").record.supersedes == (first.id,)


@pytest.fixture
def event():
    """Three skills with one cause, and a fourth that has the same fact from another."""

    def member(name, event):
        gaps = (
            finding(f"{name}1", "faxes", shared="faxes"),
            finding(f"{name}2", "coins", shared=name),
            finding(f"{name}3", "x"),
        )
        (made,) = of_skill(name, alerted(name, "0", *gaps))
        return replace(made, alerts=(replace(made.alerts[0], event=event),))

    return Folded(member("a", "sync"), member("b", "sync"), member("c", "sync"), member("d", ""))


def targets(folded, kind, target, same=False, fields=NOTE):
    return [draft.target for draft in spread(Draft(kind, target, fields), Reviews(folded.basis()), same)]


def test_one_answer_covers_the_same_fact_throughout_its_event(event):
    assert [targets(event, "ack", gap, True) for gap in ("b1", "b2", "b3", "d1")] == [
        ["b1", "a1", "c1"],
        ["b2"],
        ["b3"],
        ["d1"],
    ]
    assert targets(event, "ack", "b1") == ["b1"]
    event.sign("dispute", "c1")
    assert targets(event, "ack", "a1", True) == ["a1", "b1"]


def test_one_decision_settles_what_is_left_of_an_event(event):
    assert (targets(event, "accept", "sy"), targets(event, "accept", "b", True)) == (["a", "b", "c"], ["b"])
    assert (
        targets(event, "accept", "nothing", fields={}) == targets(event, "revoke", "nothing") == ["nothing"]
    )
    event.settle("a")
    assert (targets(event, "accept", "sync"), targets(event, "reject", "sync")) == (
        ["b", "c"],
        ["a", "b", "c"],
    )
    rejection = event.sign("reject", "b", signer="ben")
    event.sign("reject", "c")
    decisions = spread(
        Draft("accept", "sync", NOTE | {"overrules": rejection.id[:8]}), Reviews(event.basis())
    )
    assert [draft.fields["overrules"] for draft in decisions] == [rejection.short_id, ""]
    answers = [Draft("ack", f"{name}{n}", NOTE) for name in "bc" for n in "123"]
    with pytest.raises(Refused, match=r"^skills/c/SKILL.md: accept is refused: 1 gap"):
        list(compose_all([*answers[:-1], *decisions], event.basis(), "ana"))
    with pytest.raises(Refused, match=r"^accept is refused: 3 gaps"):
        list(compose_all(decisions[:1], event.basis(), "ana"))
    for signed in compose_all(
        [*answers, *decisions, Draft("revoke", rejection.id, NOTE)], event.basis(), "ana"
    ):
        event.add(signed.record)
    assert event.states() == ["settled", "settled", "settled", "open"]
    assert targets(event, "accept", "sync") == ["a", "b", "c"]


def test_a_record_written_by_hand_cannot_reach_another_owners_skill():
    folded = Folded(alerted("b", "a", FAXES), *of_skill("till", alerted("d", "c", finding("coins", "coins"))))
    under(folded, Policy(owners=(PathOwner("skills/receipt-reader", ("ana",)),)))
    rejection, bens = folded.sign("reject", "b"), folded.settle("d", signer="ben").record
    folded.add(replace(bens, supersedes=(rejection.id, "0" * 64)))
    for about in (None, bens.about):
        folded.add(replace(bens, kind="revoke", target=rejection.id, about=about))
    assert folded.states() == ["rejected", "settled"]


def test_each_draft_is_checked_against_its_own_skill_and_the_shared_records(event, monkeypatch):
    event.answer("a").answer("b")
    event.ledger = Ledger([*event.ledger.entries, LedgerEntry("stray", "", None, "unreadable", "no")])
    sizes = []

    def counting(draft, basis, signer):
        sizes.append(len(basis.ledger.entries))
        return compose(draft, basis, signer)

    monkeypatch.setattr(batches, "compose", counting)
    drafts = [
        Draft("accept", "a", NOTE),
        Draft("ack", "c1", NOTE),
        Draft("revoke", event.ledger.sound[0].id, NOTE),
    ]
    assert (len(list(compose_all(drafts, event.basis(), "ana"))), sizes) == (3, [4, 1, 9])
